/** The kinds of image that the stages pass on, the checks on a caller's picture, and distances between pixels. */

import { MazeError, quote } from "../../grid/errors.js";
import { BYTES_PER_PIXEL, type Pixels } from "../../grid/pixels.js";
import { MAX_CELLS } from "../../grid/position.js";
import { grouped } from "../../grid/words.js";
import { TRANSPARENCY } from "../thresholds.js";

export type { Pixels };

/** A place in a picture, counted from 0 at the top left. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** One byte for each pixel. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

/** A picture in two values, but for what is later marked as {@link OUTSIDE}. */
export interface BinaryImage extends Plane {
  /** The contrast with the background, from 0 to 255, at which a pixel is surely foreground. */
  readonly threshold: number;
  /** Whether the caller chose it, and so wants nothing fainter to count. */
  readonly isThresholdGiven: boolean;
}

/** A pixel that can be walked on. */
export const BACKGROUND = 0;
/** A pixel of a wall, or of anything else that is drawn. */
export const FOREGROUND = 1;
/** A blank pixel that is inside the hull of a maze, but no part of it. */
export const OUTSIDE = 2;

/** Bytes in a pixel. */
export const CHANNELS = BYTES_PER_PIXEL;
/** Which of them is the alpha. */
export const ALPHA = 3;
/** The highest value of a channel. */
export const FULL = 255;

/** Refuses a size past the limit. Call it before decoding. */
export function checkPictureSize(width: number, height: number): void {
  if (width * height <= MAX_CELLS) return;
  const size = `${grouped(width)} by ${grouped(height)} pixels`;
  throw new MazeError("too-large", `a picture of ${size} is past the limit of ${grouped(MAX_CELLS)}; scale it down`);
}

/** Returns a caller's picture if its size and its bytes agree. */
export function checkPixels(pixels: Pixels): Pixels {
  const { width, height, data } = pixels ?? {};
  if (![width, height].every((length) => Number.isInteger(length) && length > 0)) {
    const size = `width ${quote(width)} and height ${quote(height)}`;
    throw new MazeError("invalid-grid", `the picture has ${size}; both must be whole numbers above 0`);
  }
  checkPictureSize(width, height);
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  if (isBytes && data.length === width * height * CHANNELS) return { width, height, data };
  const needed = `${grouped(width * height * CHANNELS)} bytes of RGBA for ${width} by ${height} pixels`;
  const found = isBytes ? `has ${grouped(data.length)} bytes` : "is not a Uint8ClampedArray or a Uint8Array";
  throw new MazeError("invalid-grid", `the picture's data ${found}; give ${needed}`);
}

/** The picture laid over white, or over black if it is drawn in white. One with no transparency is not copied. */
export function flattened(pixels: Pixels): Pixels {
  const { width, height, data } = pixels;
  if (isOpaque(data)) return pixels;
  const ground = isInWhiteInk(data) ? 0 : FULL;
  const opaque = new Uint8ClampedArray(data);
  for (let at = 0; at < data.length; at += CHANNELS) {
    const cover = data[at + ALPHA] / FULL;
    for (let channel = at; channel < at + ALPHA; channel++) opaque[channel] = ground + (data[channel] - ground) * cover;
    opaque[at + ALPHA] = FULL;
  }
  return { width, height, data: opaque };
}

function isInWhiteInk(data: Pixels["data"]): boolean {
  let all = 0;
  let light = 0;
  let dark = 0;
  for (let at = 0; at < data.length; at += CHANNELS) {
    const cover = data[at + ALPHA];
    all += cover;
    if (Math.min(data[at], data[at + 1], data[at + 2]) > TRANSPARENCY.shades.light) light += cover;
    else if (Math.max(data[at], data[at + 1], data[at + 2]) < TRANSPARENCY.shades.dark) dark += cover;
  }
  return light > TRANSPARENCY.whiteInk.light * all && dark <= TRANSPARENCY.whiteInk.dark * all;
}

function isOpaque(data: Pixels["data"]): boolean {
  let alpha = FULL;
  for (let at = ALPHA, end = data.length; at < end; at += CHANNELS) alpha &= data[at];
  return alpha === FULL;
}

/** A picture's colours, one to a number, with red in the lowest byte. */
export function wordsOf({ data }: Pixels): Int32Array {
  const aligned = data.byteOffset % CHANNELS === 0 ? data : new Uint8Array(data);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / CHANNELS);
}

/** A plane of zeros. */
export function emptyPlane({ width, height }: Pick<Plane, "width" | "height">): Plane {
  return { width, height, values: new Uint8Array(width * height) };
}

/** The distance between two places. */
export function distanceBetween(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The nearest place that passes a test, at most `reach` steps away along each axis. It may test any coordinates. */
export function nearestWhere(from: Pixel, reach: number, passes: (at: Pixel) => boolean): Pixel | undefined {
  let nearest: Pixel | undefined;
  for (let ring = 0; ring <= (nearest ? Math.min(reach, distanceBetween(from, nearest)) : reach); ring++) {
    for (let down = -ring; down <= ring; down++) {
      for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : 2 * ring) {
        const at = { x: from.x + across, y: from.y + down };
        if ((!nearest || distanceBetween(from, at) < distanceBetween(from, nearest)) && passes(at)) nearest = at;
      }
    }
  }
  return nearest;
}

/** Of some places, the one that is farthest from another. */
export function farthestFrom(from: Pixel, places: readonly Pixel[]): Pixel {
  return places.reduce((farthest, place) =>
    distanceBetween(from, place) > distanceBetween(from, farthest) ? place : farthest,
  );
}

/** Of some places, the one that is nearest to another. */
export function nearestOf(from: Pixel, places: readonly Pixel[]): Pixel {
  return places.reduce((nearest, place) =>
    distanceBetween(from, place) < distanceBetween(from, nearest) ? place : nearest,
  );
}

/** The length of a line. */
export function lengthOf(line: readonly Pixel[]): number {
  return line.reduce((sum, at, index) => sum + distanceBetween(at, line[index - 1] ?? at), 0);
}

/**
 * Distances between colours, and segmentation by hue into the red, green and blue components that may be marks.
 * Each whole-picture pass is linear in the pixels.
 */

import { COLOUR } from "../thresholds.js";
import { type Component, Components } from "./connected-components.js";
import { CHANNELS, emptyPlane, FULL, type Pixels, type Plane, wordsOf } from "./images.js";

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

const LUMA = { red: 0.299, green: 0.587, blue: 0.114 };

/** The colour of a pixel, given its index. */
export function colourAt({ data }: Pixels, pixel: number): Rgb {
  const at = pixel * CHANNELS;
  return [data[at], data[at + 1], data[at + 2]];
}

/** How far a pixel is from a colour, in the channel where they differ most. From white, that is its darkest channel. */
export function distanceAt({ data }: Pixels, pixel: number, colour: Rgb): number {
  const at = pixel * CHANNELS;
  return Math.max(
    Math.abs(data[at] - colour[0]),
    Math.abs(data[at + 1] - colour[1]),
    Math.abs(data[at + 2] - colour[2]),
  );
}

/** {@link distanceAt}, for every pixel. */
export function distancesFrom(picture: Pixels, [red, green, blue]: Rgb): Plane {
  const plane = emptyPlane(picture);
  const { values } = plane;
  const words = wordsOf(picture);
  // Math.abs and Math.max branch, and on a fine maze or a noisy photo they are mostly mispredicted.
  for (let pixel = 0; pixel < words.length; pixel++) {
    const word = words[pixel];
    const reds = gap(word & FULL, red);
    values[pixel] = larger(reds, larger(gap((word >> 8) & FULL, green), gap((word >> 16) & FULL, blue)));
  }
  return plane;
}

function gap(a: number, b: number): number {
  const sign = (a - b) >> 31;
  return ((a - b) ^ sign) - sign;
}

function larger(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

/** Whether a colour from `wordsOf` has the same red, green and blue. */
function isGrey(word: number): boolean {
  return (word ^ (word >> 8)) << 16 === 0;
}

/** How far a pixel is from grey. */
export function chromaAt({ data }: Pixels, pixel: number): number {
  const at = pixel * CHANNELS;
  return Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]);
}

/** Whether a colour is as far from grey as a mark must be. */
export function isVivid(colour: Rgb): boolean {
  return Math.max(...colour) - Math.min(...colour) >= COLOUR.leastMarkChroma;
}

/** How bright a colour looks, from 0 to 255. */
export function lumaOf([red, green, blue]: Rgb): number {
  return LUMA.red * red + LUMA.green * green + LUMA.blue * blue;
}

/** The brightness of every pixel, or of one in each square of `step` pixels a side. */
export function lumaPlane(picture: Pixels, step = 1): Plane {
  const plane = emptyPlane({ width: Math.ceil(picture.width / step), height: Math.ceil(picture.height / step) });
  const { width, height, values } = plane;
  const { data } = picture;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0, at = y * step * picture.width * CHANNELS; x < width; x++, at += step * CHANNELS)
      values[pixel++] = LUMA.red * data[at] + LUMA.green * data[at + 1] + LUMA.blue * data[at + 2];
  }
  return plane;
}

/** The components of green, of red and of blue in a picture, in that order and each largest first. */
export type HueComponents = readonly (readonly Component[])[];

/** Finds everything that has the colour of a mark. */
export function findHueComponents(picture: Pixels): HueComponents {
  const hues = emptyPlane(picture);
  const isSeen = COLOUR.hues.map(() => false);
  const words = wordsOf(picture);
  for (let pixel = 0; pixel < words.length; pixel++) {
    if (isGrey(words[pixel])) continue;
    const chroma = chromaAt(picture, pixel);
    const hue = chroma < COLOUR.leastChroma ? -1 : hueAt(picture, pixel, chroma);
    if (hue < 0) continue;
    hues.values[pixel] = hue + 1;
    isSeen[hue] = true;
  }
  return COLOUR.hues.map((_, hue) => (isSeen[hue] ? new Components(hues, hue + 1, 8).largest : []));
}

/** The colour in a component's box that is farthest from grey. */
export function purestColour(picture: Pixels, { left, top, right, bottom }: Component): Rgb {
  let purest = top * picture.width + left;
  for (let y = top; y < bottom; y++) {
    for (let pixel = y * picture.width + left; pixel < y * picture.width + right; pixel++) {
      if (chromaAt(picture, pixel) > chromaAt(picture, purest)) purest = pixel;
    }
  }
  return colourAt(picture, purest);
}

function hueAt({ data }: Pixels, pixel: number, chroma: number): number {
  const at = pixel * CHANNELS;
  for (let hue = 0; hue < COLOUR.hues.length; hue++) {
    const { channel, towardNext, towardLast } = COLOUR.hues[hue];
    const next = data[at + ((channel + 1) % 3)];
    const last = data[at + ((channel + 2) % 3)];
    const isStrongest = data[at + channel] > Math.max(next, last);
    if (isStrongest && next - last <= towardNext * chroma && last - next <= towardLast * chroma) return hue;
  }
  return -1;
}

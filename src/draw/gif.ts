/**
 * An animation as a looping GIF89a. Each frame is painted whole and stored by frame differencing: only its dirty
 * rectangle, with unchanged pixels transparent. Time is the pixels times the frames, which a budget bounds.
 */

import gifenc from "gifenc";
import { MazeError } from "../grid/errors.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { checkOptionNames } from "../grid/options.js";
import { recordingOf, type TraceEvent } from "../queries/trace.js";
import { type Animation, schedule, searchAnimation } from "./animation.js";
import { LIMITS } from "./picture-limits.js";
import { PICTURE_OPTION_NAMES, type PictureOptions, type SceneSpec, sceneSpecOf } from "./picture-options.js";
import { BACKGROUND_INDEX, type IndexedPicture, Painter, SPARE_INDEX } from "./raster/painter.js";
import { buildScene } from "./scene/scene.js";
import type { Box } from "./vector-path.js";

/** How to animate a search. The route, exits and heat map are shown in the last frame. */
export interface GifOptions extends PictureOptions {
  /** What `trace` or `traceExits` returned for this maze, or a list of its events. Without it, the GIF is a still picture. */
  readonly trace?: Iterable<TraceEvent> | undefined;
}

/** Milliseconds for which the answer is shown. */
export const ANSWER_MILLISECONDS = 3000;
/** A large maze gets fewer frames, to keep the pixels painted in all within this. */
const PIXEL_BUDGET = 90_000_000;
/** A cell that is not square takes about as long to paint as this many pixels. */
const SLANTED_CELL_PIXELS = 200;
const FEWEST_FRAMES = 12;

/**
 * Animates a search as the bytes of a GIF file. It plays for ten seconds at most, then holds the answer.
 *
 * @example
 * toGif(maze, { trace: trace(maze, { algorithm: "a-star" }), route: solve(maze) });
 */
export function toGif(maze: Maze, options: GifOptions = {}): Uint8Array {
  checkOptionNames(options, ["trace", ...PICTURE_OPTION_NAMES]);
  const { trace, ...picture } = options;
  if (trace !== undefined && picture.print) {
    throw new MazeError("invalid-option", [
      { option: "print" },
      " draws a still picture, so it takes no ",
      { option: "trace" },
    ]);
  }
  const recording = trace === undefined ? undefined : recordingOf(maze, trace);
  const spec = gifSceneSpec(maze, picture);
  return renderGif(spec, recording && searchAnimation(spec.maze, recording));
}

/** Checks a GIF's options and size, which is worth doing before any work is recorded. */
export function gifSceneSpec(maze: Maze, options: PictureOptions): SceneSpec {
  return sceneSpecOf(maze, options, LIMITS.gif);
}

/** Makes a GIF of any animation, ending on the scene of `spec`. */
export function renderGif(
  spec: SceneSpec,
  animation?: Animation,
  report?: (done: number, total: number) => void,
): Uint8Array {
  const { maze, cellSize, palette, wallWidth } = spec;
  const still = buildScene(maze, spec);
  const [painter, writer] = [new Painter(still), new GifWriter()];
  // Painting this first gives the frame that is seen longest the first pick of colours.
  const answer = painter.paint(still);
  if (!animation) {
    writer.add(answer, ANSWER_MILLISECONDS);
    return writer.encode(spec.isTransparent);
  }
  const { stops, delay } = schedule(animation, affordableFrames(paintingCost(maze, answer.indexes.length)));
  for (const [frame, steps] of stops.entries()) {
    const shown = animation.after(steps);
    writer.add(
      painter.paint(buildScene(shown.maze, { cellSize, palette, wallWidth, progress: shown.progress })),
      delay,
    );
    report?.(frame, stops.length);
  }
  const last = animation.after(animation.steps);
  const progress = spec.heat ? undefined : last.progress;
  writer.add(painter.paint(buildScene(last.maze, { ...spec, progress })), ANSWER_MILLISECONDS);
  return writer.encode();
}

/** The most frames to give an animation that paints so many pixels in each. */
export function affordableFrames(pixels: number): number {
  return Math.max(FEWEST_FRAMES, Math.floor(PIXEL_BUDGET / pixels));
}

function paintingCost(maze: Maze, pixels: number): number {
  const { shape, rows, columns } = terrainOf(maze);
  return pixels + (shape === "square" ? 0 : rows * columns * SLANTED_CELL_PIXELS);
}

interface GifFrame extends Box {
  readonly indexes: Uint8Array;
  delay: number;
}

/** The disposal method that leaves a frame in place under the next. */
const DO_NOT_DISPOSE = 1;
/** A frame's position follows its eight-byte graphic control extension and the image separator. */
const IMAGE_POSITION_OFFSET = 9;
const BLACK = [0, 0, 0];

/** The frames of a GIF. Each after the first holds only the pixels that changed, in the smallest box round them. */
export class GifWriter {
  readonly #frames: GifFrame[] = [];
  #last: IndexedPicture | undefined;

  /** Adds a picture, to be shown for some milliseconds. All must share one table of colours. */
  add(picture: IndexedPicture, delay: number): void {
    const { width, height, indexes } = picture;
    const change = this.#last ? frameDifference(this.#last.indexes, picture) : { x: 0, y: 0, width, height, indexes };
    if (change) this.#frames.push({ ...change, delay });
    else this.#frames[this.#frames.length - 1].delay += delay;
    this.#last = picture;
  }

  /** The bytes of the file, which loops for ever. A still picture may leave its background out. */
  encode(isTransparent = false): Uint8Array {
    const encoder = (gifenc.GIFEncoder ?? gifenc)();
    const colours = Array.from({ length: SPARE_INDEX + 1 }, (_, index) => this.#last?.colours[index] ?? BLACK);
    for (const { x, y, width, height, indexes, delay } of this.#frames) {
      const start = encoder.bytesView().length;
      const transparentIndex = isTransparent ? BACKGROUND_INDEX : SPARE_INDEX;
      const options = { delay, dispose: DO_NOT_DISPOSE, transparent: isTransparent || start > 0, transparentIndex };
      encoder.writeFrame(indexes, width, height, { ...options, palette: start === 0 ? colours : undefined });
      if (start === 0) continue;
      // gifenc puts every frame at the top left.
      const position = new DataView(encoder.bytesView().buffer, start + IMAGE_POSITION_OFFSET);
      position.setUint16(0, x, true);
      position.setUint16(2, y, true);
    }
    encoder.finish();
    return encoder.bytes();
  }
}

function frameDifference(before: Uint8Array, after: IndexedPicture): Omit<GifFrame, "delay"> | undefined {
  const box = dirtyRectangle(before, after);
  if (!box) return undefined;
  const indexes = new Uint8Array(box.width * box.height);
  for (let y = 0, place = 0; y < box.height; y++) {
    const first = (box.y + y) * after.width + box.x;
    for (let pixel = first; pixel < first + box.width; pixel++) {
      indexes[place++] = after.indexes[pixel] === before[pixel] ? SPARE_INDEX : after.indexes[pixel];
    }
  }
  return { ...box, indexes };
}

function dirtyRectangle(before: Uint8Array, { width, height, indexes }: IndexedPicture): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let first = 0;
    while (first < width && before[row + first] === indexes[row + first]) first++;
    if (first === width) continue;
    let end = width;
    while (before[row + end - 1] === indexes[row + end - 1]) end--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, end), y + 1];
  }
  return bottom > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

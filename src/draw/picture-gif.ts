/**
 * A search played over the picture that its maze was read from, as a GIF. The picture is quantised once, to half of the
 * colour table; the other half holds the same colours tinted, for the floor that the search has entered.
 */

import * as gifenc from "gifenc";
import type { Pixels } from "../grid/pixels.js";
import type { Cell } from "../grid/position.js";
import { type Animation, schedule } from "./animation.js";
import { ANSWER_MILLISECONDS, affordableFrames, GifWriter } from "./gif.js";
import { channelsOf, LIGHT, mix } from "./palette.js";
import { SPARE_INDEX } from "./raster/painter.js";

/** A picture before and after its maze is solved. */
export interface PictureViews {
  readonly unsolved: Pixels;
  readonly solved: Pixels;
  /** The maze's cell under each pixel. */
  readonly cells: ArrayLike<Cell>;
}

const PLAIN_COLOURS = Math.floor(SPARE_INDEX / 2);
/** The opacity of the tint. */
const TINT = 0.45;

/** Makes a GIF that tints the picture as the search spreads, and ends on the solved picture. */
export function renderPictureGif(
  { unsolved, solved, cells }: PictureViews,
  animation?: Animation,
  report?: (done: number, total: number) => void,
): Uint8Array {
  const { quantize, applyPalette } = { ...gifenc.default, ...gifenc };
  const plain = quantize(solved.data, PLAIN_COLOURS);
  const colours = [...plain, ...plain.map((colour) => mix(colour, channelsOf(LIGHT.active), TINT))];
  const writer = new GifWriter();
  const add = (indexes: Uint8Array, delay: number): void => writer.add({ ...solved, indexes, colours }, delay);
  if (animation) {
    const backdrop = applyPalette(unsolved.data, plain);
    const { stops, delay } = schedule(animation, affordableFrames(backdrop.length));
    for (const [frame, steps] of stops.entries()) {
      const { states } = animation.after(steps).progress;
      add(
        backdrop.map((index, pixel) => (states[cells[pixel]] ? index + plain.length : index)),
        delay,
      );
      report?.(frame, stops.length);
    }
  }
  add(applyPalette(solved.data, plain), ANSWER_MILLISECONDS);
  return writer.encode();
}

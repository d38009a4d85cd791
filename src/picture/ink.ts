import { IntList } from "../core/int-list.js";
import { contrastWith } from "./contrast.js";
import type { Ground } from "./grounds.js";
import { emptyPlane, type Pixels, type Plane } from "./pixels.js";
import { histogramOf, type Samples, splitOf } from "./samples.js";

/** A picture in two values. */
export interface Ink extends Plane {
  /** The contrast with the floor, from 0 to 255, at which a pixel is surely ink. */
  readonly threshold: number;
}

/** A pixel that can be walked on. */
export const CLEAR = 0;
/** A pixel of a wall, or of anything else that is drawn. */
export const INKED = 1;
/** A blank pixel that is inside the hull of a maze, but no part of it. */
export const OUTSIDE = 2;
const FAINT = 3;

/** As shares of the threshold: how far a thin line must stand out from both sides, and what is faint ink in a photo. */
const LEAST_RIDGE = 0.38;
const LEAST_FAINT = 0.7;
const RIDGE_REACH = 2;

/** Tells ink from floor. Faint ink counts where it joins strong ink, so a thin or pale stretch of wall does not leak. */
export function findInk(picture: Pixels, samples: Samples, ground: Ground, given?: number): Ink {
  const contrast = contrastWith(picture, ground);
  const { values } = contrast;
  const threshold = given ?? splitOf(histogramOf(samples, (pixel) => values[pixel]));
  const strong = Math.ceil(threshold);
  const pale = Math.ceil(threshold * (ground.isUneven ? LEAST_FAINT : 1));
  const ridge = Math.ceil(threshold * LEAST_RIDGE);
  const ink = emptyPlane(picture);
  const faint = new IntList();
  for (let pixel = 0; pixel < values.length; pixel++) {
    const value = values[pixel];
    if (value >= strong) ink.values[pixel] = INKED;
    else if (value >= pale || (value >= ridge && ridgeHeight(contrast, pixel) >= ridge)) faint.push(pixel);
  }
  keepJoined(ink, faint.view());
  return { ...ink, threshold };
}

function ridgeHeight({ width, values }: Plane, pixel: number): number {
  const beside = (offset: number): number => Math.max(values[pixel - offset] ?? 0, values[pixel + offset] ?? 0);
  return values[pixel] - Math.min(beside(RIDGE_REACH), beside(RIDGE_REACH * width));
}

function keepJoined({ width, values }: Plane, faint: Int32Array): void {
  const around = [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1];
  const joined = new IntList();
  for (const pixel of faint) {
    if (around.some((offset) => values[pixel + offset] === INKED)) joined.push(pixel);
    values[pixel] = FAINT;
  }
  while (joined.length > 0) {
    const pixel = joined.pop();
    if (values[pixel] === INKED) continue;
    values[pixel] = INKED;
    for (const offset of around) if (values[pixel + offset] === FAINT) joined.push(pixel + offset);
  }
  for (const pixel of faint) if (values[pixel] === FAINT) values[pixel] = CLEAR;
}

/**
 * Finds the sheet that a maze is drawn on, so that the table or the mat round it is not weighed as part of the maze.
 * A sheet is a convex patch that is lighter, or darker, than all that borders it. The picture is scaled down first.
 */

import { lumaPlane } from "../image/colour.js";
import { Components, hullOfComponents } from "../image/connected-components.js";
import { otsuThreshold } from "../image/histogram.js";
import { areaOf, boundaryOf, type ConvexHull, hullOf, middleOf } from "../image/hull.js";
import { distanceBetween, FULL, type Pixel, type Pixels, type Plane } from "../image/images.js";
import { SHEET } from "../thresholds.js";

/** A sheet, and whether it is lighter than what it lies on. */
interface Sheet {
  readonly hull: ConvexHull;
  readonly isLight: boolean;
}

/** The sheet, if the picture shows one. */
export function findSheet(picture: Pixels): Sheet | undefined {
  const step = Math.ceil(Math.max(picture.width, picture.height) / SHEET.workingSide);
  const luma = lumaPlane(picture, step);
  const histogram = new Float64Array(FULL + 1);
  for (const value of luma.values) histogram[value]++;
  const split = otsuThreshold(histogram);
  const shades = { ...luma, values: luma.values.map((value) => Number(value >= split)) };
  for (const shade of [1, 0]) {
    const patches = new Components(shades, shade, 8);
    const widest = patches.largest.filter((patch) => areaOf(patch) >= SHEET.leastArea * luma.values.length);
    for (const patch of widest.sort((a, b) => areaOf(b) - areaOf(a))) {
      const hull = hullOfComponents(patches, [patch.label], luma);
      if (isFilled(shades, shade, hull) && hasEdge(luma, shade ? 1 : -1, hull))
        return { hull: enlarged(hull, step, picture), isLight: shade === 1 };
    }
  }
  return undefined;
}

function isFilled({ width, values }: Plane, shade: number, { top, lefts, rights }: ConvexHull): boolean {
  let surplus = 0;
  lefts.forEach((left, row) => {
    for (let x = left; x < rights[row]; x++)
      surplus += Number(values[(top + row) * width + x] === shade) - SHEET.leastFill;
  });
  return surplus > 0;
}

/** Beyond a sheet the table goes on, whereas beyond the floor of a maze there is only its outer wall. */
function hasEdge({ width, height, values }: Plane, sign: number, hull: ConvexHull): boolean {
  const middle = middleOf(hull);
  const beyond = (at: Pixel, distance: number): number | undefined => {
    const share = distance / distanceBetween(at, middle);
    const x = Math.round(at.x + (at.x - middle.x) * share);
    const y = Math.round(at.y + (at.y - middle.y) * share);
    return x >= 0 && x < width && y >= 0 && y < height ? sign * values[y * width + x] : undefined;
  };
  const boundary = boundaryOf(hull);
  const steps = boundary.flatMap((at) => {
    const outside = SHEET.beyond.map((times) => beyond(at, times * SHEET.edge.reach));
    const inside = Math.max(...[0, 1, 2].map((depth) => beyond(at, -depth) ?? 0));
    return outside.includes(undefined) ? [] : [inside - Math.max(...(outside as number[]))];
  });
  const sharp = steps.filter((step) => step >= SHEET.edge.step).length;
  return steps.length > SHEET.leastSeen * boundary.length && sharp >= SHEET.edge.share * steps.length;
}

function enlarged({ top, lefts, rights }: ConvexHull, step: number, { width, height }: Pixels): ConvexHull {
  const fullLefts = new Int32Array(height).fill(width);
  const fullRights = new Int32Array(height);
  for (let row = SHEET.inset; row < lefts.length - SHEET.inset; row++) {
    const left = Math.max(lefts[row - SHEET.inset], lefts[row + SHEET.inset]) + SHEET.inset;
    const right = Math.min(rights[row - SHEET.inset], rights[row + SHEET.inset]) - SHEET.inset;
    if (left < right) [fullLefts[(top + row) * step], fullRights[(top + row) * step]] = [left * step, right * step];
  }
  return hullOf(fullLefts, fullRights);
}

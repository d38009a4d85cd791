/**
 * The 3-4 chamfer distance transform (Borgefors, "Distance transformations in digital images", 1986). It gives each
 * pixel about three times its Euclidean distance from the nearest zero, in place, in two linear passes.
 */

/** The length of a straight step in a chamfer distance. */
export const PIXEL_STEP = 3;
const DIAGONAL_STEP = 4;

/** Lowers each value to its distance from a zero, in one sweep down the plane and one back up. */
export function distanceTransform(values: Uint8Array | Uint16Array, width: number): void {
  for (let row = 0; row < values.length; row += width) sweepRow(values, row, width, 1, row > 0 ? -width : 0);
  const last = values.length - 1;
  for (let end = last; end >= 0; end -= width) sweepRow(values, end, width, -1, end < last ? width : 0);
}

/** `behind` leads to the row that was swept last. For the first it is 0, which changes nothing. */
function sweepRow(values: Uint8Array | Uint16Array, first: number, width: number, step: number, behind: number): void {
  let before = values[first + behind];
  let over = before;
  let latest = values[first];
  for (let count = 1, at = first; count <= width; count++, at += step) {
    const after = count < width ? values[at + behind + step] : over;
    latest = Math.min(values[at], Math.min(latest, over) + PIXEL_STEP, Math.min(before, after) + DIAGONAL_STEP);
    values[at] = latest;
    before = over;
    over = after;
  }
}

/** The length of a straight step in a chamfer distance. */
export const PIXEL_STEP = 3;
const DIAGONAL_STEP = 4;

/** Lowers each value to its distance from a zero. Turning the plane over lets one sweep serve for both ways. */
export function spreadDistances(values: Uint8Array | Uint16Array, width: number): void {
  for (let sweep = 0; sweep < 2; sweep++, values.reverse()) {
    for (let row = 0; row < values.length; row += width) {
      for (let x = 0, at = row; x < width; x++, at++) {
        let least = x > 0 ? Math.min(values[at], values[at - 1] + PIXEL_STEP) : values[at];
        if (row > 0) least = Math.min(least, values[at - width] + PIXEL_STEP);
        if (row > 0 && x > 0) least = Math.min(least, values[at - width - 1] + DIAGONAL_STEP);
        if (row > 0 && x + 1 < width) least = Math.min(least, values[at - width + 1] + DIAGONAL_STEP);
        values[at] = least;
      }
    }
  }
}

import { CLEAR } from "./ink.js";
import { type Outline, outlineOf } from "./outline.js";
import { Patches } from "./patches.js";
import type { Sighting } from "./sighting.js";

/**
 * Where a margin has the colour of the walls, an opening is only a notch in it. This gives the box that the maze
 * would have without that margin: out to the end of a notch, and one wall past the floor on a side that has none.
 */
export function insideSurround({ ink, outline, gauge }: Sighting): Outline | undefined {
  const [floor] = new Patches(ink, CLEAR, "sides", outline).largest;
  if (!floor) return undefined;
  const { left, top, right, bottom } = floor;
  const wallBeyond = (first: number, step: number, length: number): number => {
    let clear = 0;
    for (let at = 0; at < length; at++) if (ink.values[first + at * step] === CLEAR) clear++;
    return clear > length / 2 ? gauge.wall : 0;
  };
  const { width, height } = ink;
  return outlineOf({
    left: Math.max(0, left - wallBeyond(top * width + left, width, bottom - top)),
    top: Math.max(0, top - wallBeyond(top * width + left, 1, right - left)),
    right: Math.min(width, right + wallBeyond(top * width + right - 1, width, bottom - top)),
    bottom: Math.min(height, bottom + wallBeyond((bottom - 1) * width + left, 1, right - left)),
  });
}

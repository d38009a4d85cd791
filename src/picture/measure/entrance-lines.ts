/** Erases the faint lines that may close a maze's entrances, as they do where a pointer stands outside. */

import { holds } from "../image/hull.js";
import type { BinaryImage } from "../image/images.js";
import { POINTERS } from "../thresholds.js";
import { strongerThan } from "./binarise.js";
import type { Layout } from "./layout.js";

/** The walls without their faint ink, but only in the outer wall and beside a pointer. */
export function withoutFaintOuterWall(layout: Layout): BinaryImage {
  const { binary, hull, pointers, widths } = layout;
  const bold = strongerThan(layout, POINTERS.entranceLine.level * binary.threshold).values;
  const values = binary.values.slice();
  const depth = widths.wall + 2;
  const reach = POINTERS.entranceLine.reach * widths.corridor;
  for (const { left, top, right, bottom } of pointers.filter(({ isInside }) => !isInside)) {
    for (let y = Math.max(0, top - reach); y < Math.min(binary.height, bottom + reach); y++) {
      for (let x = Math.max(0, left - reach); x < Math.min(binary.width, right + reach); x++) {
        const isOuter = [-depth, depth].some((by) => !holds(hull, x + by, y) || !holds(hull, x, y + by));
        if (isOuter) values[y * binary.width + x] = bold[y * binary.width + x];
      }
    }
  }
  return { ...binary, values };
}

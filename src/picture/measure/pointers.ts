/** Finds free-standing ink: an arrow, a word, a dot or a figure. It points at an end without being read. */

import type { Component } from "../image/connected-components.js";
import { isBlob } from "../image/connected-components.js";
import { type BoundingBox, type ConvexHull, gapBetween, holds, longerSide, shorterSide } from "../image/hull.js";
import { POINTERS } from "../thresholds.js";
import type { Widths } from "./widths.js";

/** Some ink that stands apart from the walls. */
export interface Pointer extends BoundingBox {
  /** Whether it is inside the hull of the walls. */
  readonly isInside: boolean;
  readonly isDot: boolean;
}

/** Gathers the components that are no walls into pointers. Those nearer than their own size are one, as in a word. */
export function findPointers(loose: readonly Component[], hull: ConvexHull, { wall, corridor }: Widths): Pointer[] {
  const thinnest = Math.max(
    POINTERS.thinnest.pixels,
    POINTERS.thinnest.corridors * corridor,
    POINTERS.thinnest.walls * wall,
  );
  const isSmall = (box: BoundingBox): boolean => longerSide(box) <= POINTERS.longest * longerSide(hull);
  const parts = new Set(loose.filter((part) => shorterSide(part) >= thinnest && isSmall(part)));
  if (parts.size > POINTERS.mostParts) return [];
  const pointers: Pointer[] = [];
  for (const first of parts) {
    const word = new Set([first]);
    for (const letter of word) {
      parts.delete(letter);
      const reach = Math.min(longerSide(letter), 2 * corridor);
      for (const other of parts) if (gapBetween(letter, other) < Math.min(reach, longerSide(other))) word.add(other);
    }
    const box = [...word].reduce<BoundingBox>(boxRound, first);
    const isInside = holds(hull, box.left, box.top) && holds(hull, box.right - 1, box.bottom - 1);
    const isDot = word.size === 1 && isBlob(first);
    // Inside, a lone stroke that spans a corridor is a slanting wall.
    const isShort = Math.hypot(box.right - box.left, box.bottom - box.top) < corridor;
    if (isSmall(box) && (!isInside || isDot || isShort || word.size >= POINTERS.fewestLetters))
      pointers.push({ ...box, isInside, isDot });
  }
  return pointers;
}

function boxRound(a: BoundingBox, b: BoundingBox): BoundingBox {
  const left = Math.min(a.left, b.left);
  const top = Math.min(a.top, b.top);
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}

/**
 * Bounding boxes and convex hulls. A hull is returned as one span for each row, in time linear in the rows, by the
 * monotone chain (Andrew, "Another efficient algorithm for convex hulls in two dimensions", 1979).
 */

import type { Pixel, Plane } from "./images.js";

/** A rectangle of pixels. `right` and `bottom` lie just past it. */
export interface BoundingBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A convex part of a picture, with the box round it. Row `y` runs from `lefts[y - top]` up to `rights[y - top]`. */
export interface ConvexHull extends BoundingBox {
  readonly lefts: Int32Array;
  readonly rights: Int32Array;
}

/** The hull of a box. */
export function hullOfBox({ left, top, right, bottom }: BoundingBox): ConvexHull {
  const [lefts, rights] = [left, right].map((x) => new Int32Array(bottom - top).fill(x));
  return { left, top, right, bottom, lefts, rights };
}

/** The hull of a whole picture. */
export function hullOfImage({ width, height }: Pick<Plane, "width" | "height">): ConvexHull {
  return hullOfBox({ left: 0, top: 0, right: width, bottom: height });
}

/** The convex hull of what lies from `lefts[y]` up to `rights[y]` in each row. An empty row has a right of 0. */
export function hullOf(lefts: Int32Array, rights: Int32Array): ConvexHull {
  const rows = [...rights.keys()].filter((y) => rights[y] > 0);
  const hullLefts = lowerEnvelope(rows, (y) => lefts[y]);
  const hullRights = lowerEnvelope(rows, (y) => -rights[y]).map((x) => -x);
  return {
    left: hullLefts.reduce((least, x) => Math.min(least, x)),
    top: rows[0],
    right: hullRights.reduce((most, x) => Math.max(most, x)),
    bottom: rows[0] + hullLefts.length,
    lefts: hullLefts,
    rights: hullRights,
  };
}

/** One side of Andrew's monotone chain, filled in for every row and rounded inward. */
function lowerEnvelope(rows: readonly number[], xOf: (y: number) => number): Int32Array {
  const between = (from: number, to: number, y: number): number =>
    xOf(from) + ((xOf(to) - xOf(from)) * (y - from)) / (to - from);
  const chain: number[] = [];
  for (const y of rows) {
    for (
      let last = chain.length - 1;
      last > 0 && xOf(chain[last]) >= between(chain[last - 1], y, chain[last]);
      last--
    ) {
      chain.pop();
    }
    chain.push(y);
  }
  const envelope = new Int32Array(rows[rows.length - 1] - rows[0] + 1).fill(xOf(rows[0]));
  for (let link = 1; link < chain.length; link++) {
    for (let y = chain[link - 1] + 1; y <= chain[link]; y++) {
      envelope[y - rows[0]] = Math.ceil(between(chain[link - 1], chain[link], y));
    }
  }
  return envelope;
}

/** Whether a pixel is inside a hull. */
export function holds({ top, bottom, lefts, rights }: ConvexHull, x: number, y: number): boolean {
  return y >= top && y < bottom && x >= lefts[y - top] && x < rights[y - top];
}

/** Whether a pixel is inside a box. */
export function isInBox({ left, top, right, bottom }: BoundingBox, x: number, y: number): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

/** Whether any of a box is inside a hull. */
export function overlaps({ top, bottom, lefts, rights }: ConvexHull, box: BoundingBox): boolean {
  for (let y = Math.max(top, box.top); y < Math.min(bottom, box.bottom); y++) {
    if (box.right > lefts[y - top] && box.left < rights[y - top]) return true;
  }
  return false;
}

/** The outermost pixels inside a hull. */
export function boundaryOf({ top, bottom, lefts, rights }: ConvexHull): Pixel[] {
  const boundary: Pixel[] = [];
  for (let y = top, row = 0; y < bottom; y++, row++) {
    const isEnd = y === top || y === bottom - 1;
    const innerLeft = Math.max(lefts[row] + 1, lefts[row - 1], lefts[row + 1]);
    const innerRight = Math.min(rights[row] - 1, rights[row - 1], rights[row + 1]);
    for (let x = lefts[row]; x < rights[row]; x++) {
      if (!isEnd && x === innerLeft) x = Math.max(x, innerRight);
      boundary.push({ x, y });
    }
  }
  return boundary;
}

/** The length of a box's longer side. */
export function longerSide({ left, top, right, bottom }: BoundingBox): number {
  return Math.max(right - left, bottom - top);
}

/** The length of a box's shorter side. */
export function shorterSide({ left, top, right, bottom }: BoundingBox): number {
  return Math.min(right - left, bottom - top);
}

/** Whether one box has another inside it, with room on every side. */
export function surrounds(outer: BoundingBox, inner: BoundingBox): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}

/** How many pixels a box has. */
export function areaOf({ left, top, right, bottom }: BoundingBox): number {
  return (right - left) * (bottom - top);
}

/** The pixel in the middle of a box. */
export function middleOf({ left, top, right, bottom }: BoundingBox): Pixel {
  return { x: (left + right - 1) >> 1, y: (top + bottom - 1) >> 1 };
}

/** The share that a hull fills of the circle round it, about the middle of its box: 1 for a disc. */
export function roundnessOf(hull: ConvexHull): number {
  const { x, y } = middleOf(hull);
  let area = 0;
  let radius = 0;
  hull.lefts.forEach((left, row) => {
    const right = hull.rights[row];
    area += right - left;
    radius = Math.max(radius, Math.hypot(Math.max(x - left, right - 1 - x), hull.top + row - y));
  });
  return area / (Math.PI * radius ** 2);
}

/** The gap between two boxes, along the axis where it is wider. It is negative if they overlap. */
export function gapBetween(a: BoundingBox, b: BoundingBox): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

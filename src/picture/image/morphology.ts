/**
 * Erosion, dilation and closing (Serra, "Image Analysis and Mathematical Morphology", 1982). Each returns a new image.
 * By a disc, it is a threshold on the distance transform. By a square or a disc, the cost is linear in the pixels
 * whatever the radius.
 */

import { CONCAVITY } from "../thresholds.js";
import { Components } from "./connected-components.js";
import { distanceTransform, PIXEL_STEP } from "./distance-transform.js";
import type { ConvexHull } from "./hull.js";
import {
  BACKGROUND,
  type BinaryImage,
  emptyPlane,
  FOREGROUND,
  FULL,
  OUTSIDE,
  type Pixel,
  type Plane,
} from "./images.js";

/** Greyscale erosion: each value becomes the least in a square round it. */
export function erode(plane: Plane, radius: number): Plane {
  return filterRowsIntoColumns(filterRowsIntoColumns(plane, 0, radius), 0, radius);
}

/** Greyscale dilation: each value becomes the greatest in a square round it. */
export function dilate(plane: Plane, radius: number): Plane {
  return filterRowsIntoColumns(filterRowsIntoColumns(plane, FULL, radius), FULL, radius);
}

/**
 * The least of each window along the rows, or the greatest where `flip` inverts the values. Any window spans two
 * stretches of its own length, so their running minima give it (van Herk, "A fast algorithm for local minimum and
 * maximum filters on rectangular and octagonal kernels", 1992).
 */
function filterRowsIntoColumns({ width, height, values }: Plane, flip: number, radius: number): Plane {
  const turned = emptyPlane({ width: height, height: width });
  const span = 2 * radius + 1;
  const row = new Uint8Array(Math.ceil((width + 2 * radius) / span) * span).fill(FULL);
  const since = row.slice();
  const until = row.slice();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) row[radius + x] = values[y * width + x] ^ flip;
    for (let first = 0; first < row.length; first += span) {
      for (let at = first, least = FULL; at < first + span; at++) since[at] = least = Math.min(least, row[at]);
      for (let at = first + span - 1, least = FULL; at >= first; at--) until[at] = least = Math.min(least, row[at]);
    }
    for (let x = 0; x < width; x++) turned.values[x * height + y] = Math.min(until[x], since[x + span - 1]) ^ flip;
  }
  return turned;
}

/** A binary image whose concavities are marked as outside, and the floor pixels that border them. */
interface Concavities {
  readonly binary: BinaryImage;
  readonly border: readonly Pixel[];
}

/**
 * Finds the concavities of a maze that is not convex: all that a morphological closing of the walls, by a disc about two
 * corridors wide, leaves joined to the edge of the picture.
 *
 *     ┌───────┐
 *     │  ┌────┘
 *     │  │      ◯
 *     │  └────┐
 *     └───────┘
 */
export function markConcavities(binary: BinaryImage, hull: ConvexHull, corridor: number): Concavities {
  const radius = Math.min(CONCAVITY.largestDisc, Math.ceil(CONCAVITY.discRadius * corridor));
  const reach = radius * PIXEL_STEP;
  const margin = radius + 1;
  const width = hull.right - hull.left + 2 * margin;
  const height = hull.bottom - hull.top + 2 * margin;
  const eachPixel = (visit: (pixel: number, padded: number) => void): void => {
    for (let y = hull.top, row = 0; y < hull.bottom; y++, row++) {
      const shift = (row + margin) * width + margin - hull.left;
      for (let x = hull.lefts[row]; x < hull.rights[row]; x++) visit(y * binary.width + x, shift + x);
    }
  };
  const distances = new Uint16Array(width * height).fill(reach);
  eachPixel((pixel, padded) => {
    if (binary.values[pixel] === FOREGROUND) distances[padded] = 0;
  });
  distanceTransform(distances, width);
  measureFromDisc(distances, width, reach);
  const values = binary.values.slice();
  const border: Pixel[] = [];
  eachPixel((pixel, padded) => {
    if (values[pixel] !== BACKGROUND) return;
    if (distances[padded] < reach) values[pixel] = OUTSIDE;
    else if (distances[padded] < reach + PIXEL_STEP)
      border.push({ x: pixel % binary.width, y: Math.floor(pixel / binary.width) });
  });
  return { binary: { ...binary, values }, border };
}

/** Turns distances from the walls into distances from anywhere that the disc's centre can get to from outside. */
function measureFromDisc(distances: Uint16Array, width: number, reach: number): void {
  const fits = emptyPlane({ width, height: distances.length / width });
  for (let at = 0; at < distances.length; at++) if (distances[at] >= reach) fits.values[at] = 1;
  const places = new Components(fits, 1, 4);
  const reached = places.labelAt({ x: 0, y: 0 });
  distances.fill(reach + PIXEL_STEP);
  places.eachRun((label, y, left, right) => {
    if (label === reached) distances.fill(0, y * width + left, y * width + right);
  });
  distanceTransform(distances, width);
}

/** A plane scaled down, with the mean of each square block. */
export function blockMeans({ width, height, values }: Plane, block: number): Plane {
  const means = emptyPlane({ width: Math.ceil(width / block), height: Math.ceil(height / block) });
  for (let index = 0; index < means.values.length; index++) {
    const left = (index % means.width) * block;
    const top = Math.floor(index / means.width) * block;
    const right = Math.min(width, left + block);
    const bottom = Math.min(height, top + block);
    let sum = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += values[y * width + x];
    means.values[index] = sum / ((right - left) * (bottom - top));
  }
  return means;
}

import { PIXEL_STEP, spreadDistances } from "./chamfer.js";
import { CLEAR, INKED, type Ink, OUTSIDE } from "./ink.js";
import type { Outline } from "./outline.js";
import { Patches } from "./patches.js";
import { emptyPlane, type Pixel } from "./pixels.js";

/** Ink whose bays are marked as outside, and the floor pixels that border them. */
interface Shore {
  readonly ink: Ink;
  readonly shore: readonly Pixel[];
}

/** In corridor widths: too large for a door, but small enough for a gap of two cells. */
const BALL_RADIUS = 0.9;
const LARGEST_BALL = 2000;

/**
 * Finds the bays of a maze that is not convex: all that a ball can touch as it rolls round the outside.
 *
 *     ┌───────┐
 *     │  ┌────┘
 *     │  │ bay  ◯
 *     │  └────┐
 *     └───────┘
 */
export function markBays(ink: Ink, outline: Outline, corridor: number): Shore {
  const radius = Math.min(LARGEST_BALL, Math.ceil(BALL_RADIUS * corridor));
  const reach = radius * PIXEL_STEP;
  const margin = radius + 1;
  const [width, height] = [outline.right - outline.left + 2 * margin, outline.bottom - outline.top + 2 * margin];
  const eachPixel = (visit: (pixel: number, padded: number) => void): void => {
    for (let y = outline.top, row = 0; y < outline.bottom; y++, row++) {
      const shift = (row + margin) * width + margin - outline.left;
      for (let x = outline.lefts[row]; x < outline.rights[row]; x++) visit(y * ink.width + x, shift + x);
    }
  };
  const distances = new Uint16Array(width * height).fill(reach);
  eachPixel((pixel, padded) => {
    if (ink.values[pixel] === INKED) distances[padded] = 0;
  });
  spreadDistances(distances, width);
  measureFromBall(distances, width, reach);
  const values = ink.values.slice();
  const shore: Pixel[] = [];
  eachPixel((pixel, padded) => {
    if (values[pixel] !== CLEAR) return;
    if (distances[padded] < reach) values[pixel] = OUTSIDE;
    else if (distances[padded] < reach + PIXEL_STEP)
      shore.push({ x: pixel % ink.width, y: Math.floor(pixel / ink.width) });
  });
  return { ink: { ...ink, values }, shore };
}

/** Turns distances from ink into distances from anywhere that the ball's centre can get to, from the top left. */
function measureFromBall(distances: Uint16Array, width: number, reach: number): void {
  const fits = emptyPlane({ width, height: distances.length / width });
  for (let at = 0; at < distances.length; at++) if (distances[at] >= reach) fits.values[at] = 1;
  const places = new Patches(fits, 1, "sides");
  const reached = places.labelAt({ x: 0, y: 0 });
  distances.fill(reach + PIXEL_STEP);
  places.eachRun((label, y, left, right) => {
    if (label === reached) distances.fill(0, y * width + left, y * width + right);
  });
  spreadDistances(distances, width);
}

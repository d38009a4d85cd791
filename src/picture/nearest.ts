import { apart, type Pixel } from "./pixels.js";

/** The nearest place that passes a test, at most `reach` steps away along each axis. It may test any coordinates. */
export function nearestWhere(from: Pixel, reach: number, passes: (at: Pixel) => boolean): Pixel | undefined {
  let nearest: Pixel | undefined;
  for (let ring = 0; ring <= (nearest ? Math.min(reach, apart(from, nearest)) : reach); ring++) {
    for (let down = -ring; down <= ring; down++) {
      for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : 2 * ring) {
        const at = { x: from.x + across, y: from.y + down };
        if ((!nearest || apart(from, at) < apart(from, nearest)) && passes(at)) nearest = at;
      }
    }
  }
  return nearest;
}

/** Of some places, the one that is farthest from another. */
export function farthestFrom(from: Pixel, places: readonly Pixel[]): Pixel {
  return places.reduce((farthest, place) => (apart(from, place) > apart(from, farthest) ? place : farthest));
}

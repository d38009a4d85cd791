/** How the picture that a maze was read from lies in the maze's plane, so that one camera serves both. */

import type { Box } from "../../src/draw/vector-path.js";
import { latticeOf } from "../../src/grid/search-space.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { extentOf } from "../../src/grid/shapes/shapes.js";
import type { Maze } from "../../src/index.js";
import { type PicturePlacement, placementOf } from "../../src/picture/build/placement.js";
import { linePixelsOver } from "../../src/picture/build/route-line.js";
import { clamp } from "./plane.js";

/** All that there is to see: a maze's picture, or else its cells. */
export function boundsOf(maze: Maze): Box {
  const placement = placementOf(maze);
  if (!placement) {
    const { x: width, y: height } = extentOf(latticeOf(maze.terrain));
    return { x: 0, y: 0, width, height };
  }
  const [corner, pitch] = [fromPixel(placement, { x: -0.5, y: -0.5 }), pitchOf(placement)];
  return { ...corner, width: placement.width / pitch.x, height: placement.height / pitch.y };
}

/** Where the middle of a pixel is in the plane. */
export function fromPixel(placement: PicturePlacement, { x, y }: Point): Point {
  const pitch = pitchOf(placement);
  return { x: (x - placement.xs[0]) / pitch.x + 0.5, y: (y - placement.ys[0]) / pitch.y + 0.5 };
}

/** The pixel under a point of the plane, if the maze is a picture's and the point is outside its cells. */
export function marginPixelAt(maze: Maze, { x, y }: Point): Point | undefined {
  const placement = placementOf(maze);
  if (!placement || (x >= 0 && x <= maze.columns && y >= 0 && y <= maze.rows)) return undefined;
  const pitch = pitchOf(placement);
  return {
    x: clamp(Math.round(placement.xs[0] + (x - 0.5) * pitch.x), 0, placement.width - 1),
    y: clamp(Math.round(placement.ys[0] + (y - 0.5) * pitch.y), 0, placement.height - 1),
  };
}

/** The width in the plane of a route that is drawn over the picture. */
export function lineWidthOver(placement: PicturePlacement): number {
  return linePixelsOver(placement) / pitchOf(placement).x;
}

/** Pixels from one cell to the next. A lone row is taken to be as tall as its cells are wide, and so for a column. */
function pitchOf({ xs, ys, width, height }: PicturePlacement): Point {
  const [x, y] = [xs, ys].map((middles) => (middles[middles.length - 1] - middles[0]) / (middles.length - 1));
  const usual = x || y || Math.max(width, height);
  return { x: x || usual, y: y || usual };
}

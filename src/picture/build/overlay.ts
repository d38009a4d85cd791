import { type Colour, channelsOf, LIGHT } from "../../draw/palette.js";
import { drawEndsOver, drawRouteOver } from "../../draw/raster/composite.js";
import type { Maze } from "../../grid/maze.js";
import type { Route } from "../../queries/route.js";
import type { Hypothesis } from "../decide/rules.js";
import { holds } from "../image/hull.js";
import { BACKGROUND, CHANNELS, FULL, OUTSIDE, type Pixels } from "../image/images.js";
import type { PictureReading } from "../read-picture.js";
import { nearestIndex, type PicturePlacement, pixelAt, routePixels } from "./placement.js";
import { linePixelsOver } from "./route-line.js";

/** The radius of an end's marker, as a multiple of a route's width. */
const END_RADIUS = 1.2;
const IGNORED_FOREGROUND = "#a9afb8";

/** What is to be shown over a picture. */
export interface Overlay {
  /** The reading's maze, perhaps with other ends. */
  readonly maze: Maze;
  readonly route?: Route | undefined;
  /** Shows the walls as they were understood, in place of the picture itself. */
  readonly showWalls?: boolean | undefined;
}

/** A copy of the picture with the route on it, or with only the ends where there is no route. */
export function viewOf({ picture, hypothesis }: PictureReading, { maze, route, showWalls }: Overlay): Pixels {
  const view = showWalls ? wallsOf(hypothesis) : { ...picture, data: new Uint8ClampedArray(picture.data) };
  drawAnswerOver(view, { maze, route }, hypothesis.widths.corridor);
  return view;
}

/** Paints a route over a picture whose corridors are so many pixels wide, or only the ends where there is no route. */
export function drawAnswerOver(view: Pixels, { maze, route }: Overlay, corridor: number): void {
  const width = linePixelsOver({ width: view.width, height: view.height, corridor });
  if (route) drawRouteOver(view, routePixels(maze, route), Math.max(1, width));
  else {
    const [starts, goals] = [maze.start ? [maze.start] : [], maze.goals].map((ends) =>
      ends.map((at) => pixelAt(maze, at)),
    );
    drawEndsOver(view, { starts, goals }, Math.max(1, END_RADIUS * width));
  }
}

/** The cell under each pixel of a picture that is shown at another size. */
export function cellsUnder(placement: PicturePlacement, { width, height }: Pixels): Int32Array {
  const nearest = (middles: Int32Array, length: number, fullLength: number): number[] =>
    Array.from({ length }, (_, index) => nearestIndex(middles, ((index + 0.5) * fullLength) / length));
  const [columns, rows] = [
    nearest(placement.xs, width, placement.width),
    nearest(placement.ys, height, placement.height),
  ];
  return new Int32Array(width * height).map(
    (_, pixel) => rows[Math.floor(pixel / width)] * placement.xs.length + columns[pixel % width],
  );
}

/** Walls are dark and floor is white. All that is outside the maze is grey. */
function wallsOf({ binary: { width, height, values }, hull }: Hypothesis): Pixels {
  const [wall, floor, ignored, outside] = [LIGHT.wall, LIGHT.background, IGNORED_FOREGROUND, LIGHT.border].map(wordOf);
  const words = new Uint32Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (values[pixel] === OUTSIDE) words[pixel] = outside;
      else if (holds(hull, x, y)) words[pixel] = values[pixel] === BACKGROUND ? floor : wall;
      else words[pixel] = values[pixel] === BACKGROUND ? outside : ignored;
    }
  }
  return { width, height, data: new Uint8ClampedArray(words.buffer, 0, words.length * CHANNELS) };
}

function wordOf(colour: Colour): number {
  return new Uint32Array(Uint8Array.of(...channelsOf(colour), FULL).buffer)[0];
}

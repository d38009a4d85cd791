/** A student's own route or exits, drawn over the maze. */

import { traceDisc } from "../../src/draw/scene/route-layers.js";
import { type Layer, type PathSink, tracePolyline } from "../../src/draw/vector-path.js";
import { latticeOf } from "../../src/grid/search-space.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import type { Maze } from "../../src/index.js";
import type { PaintRequest } from "./scene-layers.js";
import { inUnits } from "./scene-layers.js";

/** The cells that an answer names. */
export interface AnswerMarks {
  readonly cells: Int32Array;
  /** Whether they were listed as a route. The marks on a drawing have no order, and nor have exits. */
  readonly isInOrder: boolean;
}

/** The line's width and a dot's radius: in units, or in CSS pixels where that is more. */
const SIZE = { units: 0.17, leastPixels: 2 };

/** A line through a listed route, or else a dot on each cell. */
export function answerLayer(drawing: PaintRequest, { cells, isInOrder }: AnswerMarks): Layer {
  const { maze, palette } = drawing;
  const size = Math.max(SIZE.units, inUnits(drawing, SIZE.leastPixels));
  const points = centresOf(maze, cells);
  if (isInOrder) {
    return { colour: palette.route, stroke: { width: size, cap: "round" }, trace: (pen) => tracePolyline(pen, points) };
  }
  const trace = (pen: PathSink): void => {
    for (const point of points) traceDisc(pen, point, size);
  };
  return { colour: palette.route, trace };
}

function centresOf({ terrain }: Maze, cells: Int32Array): Point[] {
  const lattice = latticeOf(terrain);
  return Array.from(cells, (cell) => lattice.centre(cell));
}

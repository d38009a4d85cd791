/** Where things are in a maze's own plane, in which neighbouring cells are about one unit apart. */

import type { CellWindow } from "../../src/draw/scene/context.js";
import { type Box, bearing, distance, pointAt, sweepBetween } from "../../src/draw/vector-path.js";
import type { Direction } from "../../src/grid/direction.js";
import { type Cell, cellAt, NO_CELL } from "../../src/grid/position.js";
import { latticeOf } from "../../src/grid/search-space.js";
import { ringSize } from "../../src/grid/shapes/circle.js";
import { FULL_TURN, type Lattice, type Point } from "../../src/grid/shapes/lattice.js";
import { extentOf, sideOf } from "../../src/grid/shapes/shapes.js";
import type { Maze } from "../../src/index.js";

/** A cell and one of its sides: what a click or a key acts on. */
export interface Spot {
  readonly cell: Cell;
  readonly side: Direction;
}

/** Rows and columns interlock in some shapes, so a window found by proportion needs this many more each way. */
const SLACK = 2;

/** The rows and columns that hold every cell in a box. */
export function windowOver(maze: Maze, { x, y, width, height }: Box): CellWindow {
  const extent = extentOf(latticeOf(maze.terrain));
  if (maze.shape === "circle") {
    const across = [x - maze.rows, maze.rows - x - width];
    const down = [y - maze.rows, maze.rows - y - height];
    const nearest = Math.hypot(Math.max(0, ...across), Math.max(0, ...down));
    const farthest = Math.hypot(Math.min(...across), Math.min(...down));
    return { top: nearest - SLACK, bottom: farthest + SLACK, left: 0, right: maze.columns };
  }
  const [columnsPerUnit, rowsPerUnit] = [maze.columns / extent.x, maze.rows / extent.y];
  return {
    top: y * rowsPerUnit - SLACK,
    bottom: (y + height) * rowsPerUnit + SLACK,
    left: x * columnsPerUnit - SLACK,
    right: (x + width) * columnsPerUnit + SLACK,
  };
}

/** The cell under a point, or the nearest to it. */
export function cellNear(maze: Maze, point: Point): Cell {
  const lattice = latticeOf(maze.terrain);
  if (maze.shape === "circle") {
    const hub = lattice.centre(0);
    const row = indexWithin(distance(hub, point), maze.rows);
    const turnsFromNorth = (bearing(hub, point) / FULL_TURN + 1 / 4 + 1) % 1;
    return cellAt(maze, { row, column: Math.floor(turnsFromNorth * ringSize(row)) });
  }
  const extent = extentOf(lattice);
  const guess = cellAt(maze, {
    row: indexWithin((point.y / extent.y) * maze.rows, maze.rows),
    column: indexWithin((point.x / extent.x) * maze.columns, maze.columns),
  });
  const around = lattice.sides(guess).map((side) => lattice.neighbour(guess, side));
  const cells = [guess, ...around.filter((cell) => cell !== NO_CELL)];
  return nearestOf(cells, (cell) => distance(point, lattice.centre(cell)));
}

/** The cell under a point, with the side that is nearest. */
export function spotNear(maze: Maze, point: Point): Spot {
  const [lattice, cell] = [latticeOf(maze.terrain), cellNear(maze, point)];
  return { cell, side: nearestOf(lattice.sides(cell), (side) => distance(point, middleOf(lattice, { cell, side }))) };
}

/** The middle of a cell's side. */
export function middleOf(lattice: Lattice, { cell, side }: Spot): Point {
  const { from, to, around } = sideOf(lattice, cell, side);
  if (!around) return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return pointAt(around, distance(around, from), bearing(around, from) + sweepBetween(around, from, to) / 2);
}

/** A number brought within some bounds. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The first of the items that are least far. */
export function nearestOf<Item>(items: readonly Item[], howFar: (item: Item) => number): Item {
  return items.reduce((best, item) => (howFar(item) < howFar(best) ? item : best));
}

function indexWithin(value: number, count: number): number {
  return clamp(Math.floor(value), 0, count - 1);
}

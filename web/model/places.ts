/** Rows and columns: where they lie in the plane, and lists of them. */

import { cellAt, isSame } from "../../src/grid/position.js";
import { latticeOf } from "../../src/grid/search-space.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { extentOf } from "../../src/grid/shapes/shapes.js";
import type { Maze, Position } from "../../src/index.js";
import { placementOf } from "../../src/picture/build/placement.js";
import { clamp } from "./plane.js";

/** The middle of a cell. A position off a square maze is shown on the nearest part of its border. */
export function pointOf(maze: Maze, at: Position): Point | undefined {
  const lattice = latticeOf(maze.terrain);
  if (lattice.contains(at.row, at.column)) return lattice.centre(cellAt(maze, at));
  if (maze.shape !== "square") return undefined;
  const { x, y } = extentOf(lattice);
  return { x: clamp(at.column + 1 / 2, 0, x), y: clamp(at.row + 1 / 2, 0, y) };
}

/** Whether a maze has straight rows and columns to number. A picture that was read as pixels has none. */
export function hasRowsAndColumns(maze: Maze): boolean {
  return maze.shape !== "circle" && placementOf(maze)?.kind !== "pixels";
}

/** The least of 1, 2, 5, 10, 20 and so on that is no less than a number. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/** Whether two lists hold the same places, in the same order. */
export function areSamePlaces(some: readonly Position[], others: readonly Position[]): boolean {
  return some.length === others.length && some.every((at, index) => isSame(at, others[index]));
}

/** A maze's start as a list, like its goals. */
export function startsOf({ start }: Maze): Position[] {
  return start ? [start] : [];
}

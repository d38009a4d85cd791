import { hasBit } from "../grid/bit-grid.js";
import { directionsIn } from "../grid/direction.js";
import { locate, outsideError } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { cellAt, checkPosition, isInside, type Position, positionOf } from "../grid/position.js";
import { latticeOf, spaceOf } from "../grid/search-space.js";
import { costToEnter } from "../grid/terrain.js";

/** The positions that one legal step or link from `at` reaches. A wall has none. */
export function neighbours(maze: Maze, at: Position): Position[] {
  const { terrain, lattice, rules, linksFrom } = spaceOf(terrainOf(maze));
  const cell = locate(lattice, "at", at);
  const cells = directionsIn(rules.openDirections(cell)).map((direction) => lattice.neighbour(cell, direction));
  cells.push(...(linksFrom?.get(cell) ?? []).map(({ to }) => to));
  // On a narrow map with joined edges, two directions can lead to one cell.
  return Array.from(new Set(cells), (next) => positionOf(terrain, next));
}

/** Whether a position is floor, not wall. In a circle, the columns past the end of a ring are not floor. */
export function isFloor(maze: Maze, at: Position): boolean {
  const terrain = terrainOf(maze);
  const { row, column } = checkPosition("at", at);
  if (!isInside(terrain, row, column)) throw outsideError(latticeOf(terrain), "at", at);
  return hasBit(terrain.floor, row, column);
}

/** What it costs to enter a position, or Infinity where it is not floor. */
export function costAt(maze: Maze, at: Position): number {
  return isFloor(maze, at) ? costToEnter(maze.terrain, cellAt(maze, at)) : Infinity;
}

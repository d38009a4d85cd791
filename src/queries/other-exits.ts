import { hasDirection } from "../grid/direction.js";
import { exitTest, isOpening } from "../grid/exits.js";
import type { Maze } from "../grid/maze.js";
import { type Cell, cellAt, NO_CELL, type Position } from "../grid/position.js";
import { clearanceOf, latticeOf } from "../grid/search-space.js";
import { isSet, type Terrain } from "../grid/terrain.js";
import { findExits } from "./find-exits.js";

/** The exits that a route from a start may head for: all in reach, but for the opening that the start stands in. */
export function findOtherExits(maze: Maze, start: Position): Position[] {
  const entrance = openingAt(maze.terrain, cellAt(maze, start));
  return findExits(maze, start).filter((exit) => !entrance.has(cellAt(maze, exit)));
}

/** The cells of the opening that a cell stands in, however wide it is. A cell that is no exit has none. */
export function openingAt(terrain: Terrain, cell: Cell): Set<Cell> {
  const { walls, style } = terrain;
  const [lattice, clearance, isExit] = [latticeOf(terrain), clearanceOf(terrain), exitTest(terrain)];
  // Among thin walls, the two gaps must also face the same way.
  const areInLine = (one: Cell, other: Cell): boolean =>
    style === "tiles" ||
    lattice.sides(one).some((side) => [one, other].every((each) => isOpening(terrain, lattice, each, side)));
  const opening = new Set(isExit(cell) ? [cell] : []);
  for (const one of opening) {
    for (const side of lattice.sides(one)) {
      const next = lattice.neighbour(one, side);
      if (next === NO_CELL || (walls && hasDirection(walls[one], side))) continue;
      if (isSet(clearance, next) && isExit(next) && areInLine(one, next)) opening.add(next);
    }
  }
  return opening;
}

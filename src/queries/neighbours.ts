import { hasBit } from "../grid/bit-grid.js";
import { directionsIn } from "../grid/direction.js";
import { locate, locateAll, outsideError } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { checkList } from "../grid/options.js";
import { type Cell, cellAt, checkPosition, isInside, type Position, positionOf } from "../grid/position.js";
import { latticeOf, type SearchSpace, spaceOf } from "../grid/search-space.js";
import { costToEnter, isSet } from "../grid/terrain.js";

/** The positions that one legal step or link from `at` reaches. A wall has none. */
export function neighbours(maze: Maze, at: Position): Position[] {
  const space = spaceOf(terrainOf(maze));
  const cells = cellsAfter(space, locate(space.lattice, "at", at));
  // On a narrow map with joined edges, two directions can lead to one cell.
  return Array.from(new Set(cells), (next) => positionOf(space.terrain, next));
}

/** Whether the unit can stand on every position of a path, and get from each to the next. An empty path is no way at all. */
export function isPathOpen(space: SearchSpace, path: readonly Position[]): boolean {
  const cells = locateAll(space.lattice, "path", checkList("path", path));
  const canStart = cells.length > 0 && isSet(space.clearance, cells[0]);
  return canStart && cells.slice(1).every((cell, step) => cellsAfter(space, cells[step]).includes(cell));
}

function cellsAfter({ lattice, rules, linksFrom }: SearchSpace, cell: Cell): Cell[] {
  const cells = directionsIn(rules.openDirections(cell)).map((direction) => lattice.neighbour(cell, direction));
  return cells.concat(linksFrom?.get(cell)?.map(({ to }) => to) ?? []);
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

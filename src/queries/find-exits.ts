import { hasBit } from "../grid/bit-grid.js";
import { exitTest } from "../grid/exits.js";
import { locateStart } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { checkChoice, checkOptionNames } from "../grid/options.js";
import { type Cell, type Position, positionOf } from "../grid/position.js";
import { clearanceOf, spaceOf } from "../grid/search-space.js";
import type { Terrain } from "../grid/terrain.js";
import { checkAlgorithm, quickestToVisitAll, search } from "../planner/searches.js";
import { isFourConnected } from "../search/components.js";
import { floodFill } from "../search/flood-fill.js";
import type { SearchResult } from "../search/problem.js";
import { Target } from "../search/target.js";
import { plainProblem } from "./query.js";

const EXIT_ALGORITHMS = ["recursive", "stack", "breadth-first"] as const;

/** How to look for exits. */
export interface ExitOptions {
  /** Lists the exits in the order that this search finds them. Unset, they come row by row, found the fastest way. */
  readonly algorithm?: (typeof EXIT_ALGORITHMS)[number] | undefined;
}

/**
 * Lists every exit that can be reached from a position. Among tiles, an exit is a floor tile on the perimeter;
 * among thin walls, it is a cell with a gap in the outer wall. The start may be one itself.
 */
export function findExits(maze: Maze, from: Position, options: ExitOptions = {}): Position[] {
  const terrain = terrainOf(maze);
  checkOptionNames(options, ["algorithm"]);
  const { algorithm } = options;
  if (algorithm !== undefined) checkChoice("algorithm", algorithm, EXIT_ALGORITHMS);
  const start = locateStart(terrain, "from", from);
  if (algorithm === undefined && isFourConnected(terrain)) return floodedExits(terrain, from);
  const exits = exitsAmong(terrain, exploreAll(terrain, start, algorithm).record.visited());
  if (algorithm === undefined) exits.sort((a, b) => a - b);
  return exits.map((cell) => positionOf(terrain, cell));
}

/** Visits all that can be reached from a cell. */
export function exploreAll(terrain: Terrain, start: Cell, algorithm?: (typeof EXIT_ALGORITHMS)[number]): SearchResult {
  const space = spaceOf(terrain);
  const problem = plainProblem(space, start, new Target(space.lattice));
  if (algorithm) checkAlgorithm(algorithm, problem);
  return search(problem, algorithm ?? quickestToVisitAll(problem));
}

function exitsAmong(terrain: Terrain, cells: Int32Array): Cell[] {
  const isExit = exitTest(terrain);
  const exits: Cell[] = [];
  for (let index = 0; index < cells.length; index++) if (isExit(cells[index])) exits.push(cells[index]);
  return exits;
}

function floodedExits(terrain: Terrain, from: Position): Position[] {
  const clearance = clearanceOf(terrain);
  const unreached = floodFill(clearance, from);
  const [lastRow, lastColumn] = [terrain.rows - terrain.unitSize, terrain.columns - terrain.unitSize];
  const exits: Position[] = [];
  for (let row = 0; row <= lastRow; row++) {
    const step = row === 0 || row === lastRow ? 1 : Math.max(1, lastColumn);
    for (let column = 0; column <= lastColumn; column += step) {
      if (hasBit(clearance, row, column) && !hasBit(unreached, row, column)) exits.push({ row, column });
    }
  }
  return exits;
}

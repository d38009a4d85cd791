/** Distance fields: one search whose answer can be looked up at any cell. */

import { locate, locateStart } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { checkOptionNames } from "../grid/options.js";
import { type Position, positionOf } from "../grid/position.js";
import { spaceOf } from "../grid/search-space.js";
import { indexCells, shortestPathTree } from "../search/shortest-path-tree.js";
import { avoidedCells, checkBudget, type Query } from "./query.js";

/** What it costs to reach each cell. */
export interface DistanceField {
  /** The cheapest cost to a position, or Infinity where it was not reached. */
  at(position: Position): number;
  /** Every position reached, cheapest first. */
  cells(): Position[];
}

/** How far to measure. */
export interface DistanceOptions {
  /** Reach only the cells that cost up to and including this much. */
  readonly budget?: number | undefined;
  /** As in a query. */
  readonly avoid?: Query["avoid"];
}

/**
 * Measures the cheapest cost to every cell from one position, or from the nearest of several.
 *
 * @example
 * distances(map, knight, { budget: 6 }).cells(); // where it can move this turn
 */
export function distances(
  maze: Maze,
  from: Position | readonly Position[],
  options: DistanceOptions = {},
): DistanceField {
  const terrain = terrainOf(maze);
  checkOptionNames(options, ["budget", "avoid"]);
  const budget = checkBudget(options.budget);
  const sources = Array.isArray(from)
    ? Array.from(from, (at, index) => locateStart(terrain, `from[${index}]`, at))
    : [locateStart(terrain, "from", from as Position)];
  const space = spaceOf(terrain);
  const { cells, costs } = shortestPathTree(space, sources, budget, avoidedCells(space, options.avoid, sources));
  const indexOf = indexCells(terrain, cells);
  const { lattice } = space;
  return {
    at(position: Position): number {
      const index = indexOf(locate(lattice, "position", position));
      return index < 0 ? Infinity : costs[index];
    },
    cells: () => Array.from(cells, (cell) => positionOf(terrain, cell)),
  };
}

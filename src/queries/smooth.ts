/**
 * Post-smoothing, or string pulling (Botea, Müller and Schaeffer, "Near optimal hierarchical path-finding", 2004):
 * drops each turn whose neighbours can see each other. Takes one line-of-sight test for each turn.
 */
import { directionToward, horizontalPart, isDiagonal, verticalPart } from "../grid/direction.js";
import { MazeError, quote } from "../grid/errors.js";
import type { Graph } from "../grid/graph.js";
import { splitAtLinks } from "../grid/links.js";
import { locateAll } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { checkList, checkOptionNames } from "../grid/options.js";
import { type Cell, type Position, positionOf } from "../grid/position.js";
import { type SearchSpace, spaceOf } from "../grid/search-space.js";
import { costToEnter, type Terrain } from "../grid/terrain.js";
import type { Avoided } from "../search/avoided.js";
import { canGoRound, lineCost } from "../search/line-of-sight.js";
import { isCheaper } from "../search/rounding.js";
import { avoidedCells, type Query } from "./query.js";
import { avoidedBy, type Route } from "./route.js";
import { checkHasLines } from "./sight.js";

/** A place where a route turns, and what the route costs up to there, measured along the ground. */
interface Bend {
  readonly cell: Cell;
  readonly cost: number;
}

/** What a smoothed route must keep to. */
export interface SmoothOptions {
  /** As in a query. It defaults to that of the route's own query, which a copy of a route no longer knows. */
  readonly avoid?: Query["avoid"];
}

/**
 * Straightens a route into fewer positions, joined by lines that touch no wall, not even at a corner.
 * A shortcut is never dearer than the part that it replaces, so it does not cross a swamp or an avoided cell.
 * Both ends of a link are kept. So is a squeeze between two walls, which only `diagonal: "always"` allows, and a step
 * that cuts a corner, where going round would take more positions than the route has.
 */
export function smooth(maze: Maze, route: Route, options: SmoothOptions = {}): Position[] {
  const terrain = checkHasLines("smooth", terrainOf(maze));
  checkOptionNames(options, ["avoid"]);
  const space = spaceOf(terrain);
  const path = locateAll(space.lattice, "route.path", checkList("route.path", route?.path));
  const avoid = options.avoid === undefined ? avoidedBy(route) : avoidedCells(space, options.avoid, path.slice(0, 1));
  const stretches = splitAtLinks(space, path).map((stretch) => Array.from(stretch));
  const clear = stretches.flatMap((stretch) => straighten(space, avoid, clearOfCorners(space.graph, avoid, stretch)));
  return clear.length <= path.length ? clear : stretches.flatMap((stretch) => straighten(space, avoid, stretch));
}

function straighten({ terrain, graph }: SearchSpace, avoid: Avoided, path: readonly Cell[]): Position[] {
  const bends = bendsOf(terrain, graph, avoid, path);
  const kept = bends.slice(0, 1);
  for (let next = 2; next < bends.length; next++) {
    const anchor = kept[kept.length - 1];
    const shortcut = lineCost(terrain, graph, anchor.cell, bends[next].cell, avoid);
    if (isCheaper(bends[next].cost, anchor.cost + shortcut)) kept.push(bends[next - 1]);
  }
  if (bends.length > 1) kept.push(bends[bends.length - 1]);
  return kept.map(({ cell }) => positionOf(terrain, cell));
}

/** Turns each diagonal step that clips a wall's corner into the two straight steps round it. */
function clearOfCorners(graph: Graph, avoid: Avoided, path: readonly Cell[]): Cell[] {
  return path.flatMap((cell, step) => {
    if (step + 1 === path.length) return [cell];
    const [from, to] = [positionOf(graph.lattice, cell), positionOf(graph.lattice, path[step + 1])];
    const direction = directionToward(to.row - from.row, to.column - from.column);
    if (!graph.isOpen(cell, direction) || graph.step(cell, direction) !== path[step + 1]) {
      throw new MazeError("invalid-option", `the step from ${quote(from)} to ${quote(to)} is not open in this maze`);
    }
    if (!isDiagonal(direction)) return [cell];
    const parts = [verticalPart(direction), horizontalPart(direction)];
    const ways = parts.filter((first, index) => canGoRound(graph, cell, first, parts[1 - index]));
    return ways.length === 1 && !avoid.has(graph.step(cell, ways[0])) ? [cell, graph.step(cell, ways[0])] : [cell];
  });
}

function bendsOf(terrain: Terrain, { lattice }: Graph, avoid: Avoided, path: readonly Cell[]): Bend[] {
  const bends: Bend[] = [];
  let cost = 0;
  for (const [step, cell] of path.entries()) {
    if (step > 0)
      cost += lattice.straightLine(path[step - 1], cell) * costToEnter(terrain, cell) + (avoid.get(cell) ?? 0);
    const isEnd = step === 0 || step + 1 === path.length;
    const runsStraightOn = !isEnd && isMidway(terrain, path[step - 1], cell, path[step + 1]);
    if (!runsStraightOn) bends.push({ cell, cost });
  }
  return bends;
}

function isMidway({ columns }: Terrain, before: Cell, cell: Cell, after: Cell): boolean {
  return before + after === 2 * cell && (before % columns) + (after % columns) === 2 * (cell % columns);
}

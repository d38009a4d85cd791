import type { Maze } from "../core/maze.js";
import { type Route, WalkedRoute } from "../core/route.js";
import { isSet } from "../core/terrain.js";
import { costOf, type Walk } from "../core/walk.js";
import { footings } from "../maze/footing.js";
import { chooseSearch } from "./algorithms.js";
import type { Findings } from "./findings.js";
import { type Algorithm, type Problem, poseProblem, type Query } from "./query.js";
import { comesFirst, isCheaper } from "./rounding.js";

/**
 * Finds a cheapest route, or returns undefined where there is none.
 *
 * @example
 * solve(map, { from: { row: 0, column: 0 }, to: { row: 1, column: 3 } })?.path;
 */
export function solve(maze: Maze, query: Query = {}): Route | undefined {
  const problem = poseProblem(maze, query);
  return solveProblem(problem, query.algorithm);
}

/** {@link solve}, for a query that has been checked. */
export function solveProblem(problem: Problem, algorithm: Algorithm | undefined): Route | undefined {
  const search = chooseSearch(problem, algorithm);
  if (isHopeless(problem)) return undefined;
  const findings = search(problem);
  if (findings.walk) return routeOf(problem, findings.walk);
  return problem.closest ? closestRoute(problem, findings) : undefined;
}

/** Prices a walk and makes it a route. */
export function routeOf({ terrain, lattice, turnCost }: Problem, walk: Walk, arrived = true): Route {
  const cost = costOf(terrain, lattice, walk) + turnCost * Math.max(0, walk.legs.length - 1);
  return new WalkedRoute(lattice, walk, cost, arrived);
}

/** Spares a search of the whole map for a click on a wall. */
function isHopeless({ terrain, target, closest }: Problem): boolean {
  if (closest || target.within > 0) return target.goals.length === 0;
  return !target.goals.some((goal) => isSet(footings.of(terrain), goal));
}

/** The search has been everywhere that it could, so the cell nearest a goal is among those that it visited. */
function closestRoute(problem: Problem, findings: Findings): Route | undefined {
  const distances = Float64Array.from(findings.visited(), (cell) => problem.target.distanceFrom(cell));
  const nearest = distances.reduce((least, distance) => Math.min(least, distance));
  let best: Route | undefined;
  let bestTurns = 0;
  for (let visit = 0; visit < distances.length; visit++) {
    if (isCheaper(nearest, distances[visit])) continue;
    const walk = findings.walkTo(visit);
    const route = routeOf(problem, walk, false);
    if (!best || comesFirst(route.cost, walk.legs.length, best.cost, bestTurns)) {
      [best, bestTurns] = [route, walk.legs.length];
    }
  }
  return best;
}

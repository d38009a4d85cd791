import type { Maze } from "../core/maze.js";
import type { Cell } from "../core/position.js";
import { type Route, WalkedRoute } from "../core/route.js";
import { isSet } from "../core/terrain.js";
import { costOf, type Walk } from "../core/walk.js";
import { footings } from "../maze/footing.js";
import { chooseSearch } from "./algorithms.js";
import { nearestUsable, nearestVisits } from "./closest.js";
import type { Findings } from "./findings.js";
import { type Algorithm, type Problem, poseProblem, type Query } from "./query.js";
import { comesFirst } from "./rounding.js";

/**
 * Finds a cheapest route, or returns undefined where there is none.
 *
 * @example
 * solve(map, { from: { row: 0, column: 0 }, to: { row: 1, column: 3 } })?.path;
 */
export function solve(maze: Maze, query: Query = {}): Route | undefined {
  return solveProblem(poseProblem(maze, query), query.algorithm);
}

/** {@link solve}, for a query that has been checked. */
export function solveProblem(problem: Problem, algorithm: Algorithm | undefined): Route | undefined {
  const { terrain, target, closest } = problem;
  const search = chooseSearch(problem, algorithm);
  const canStand = (cell: Cell): boolean => isSet(footings.of(terrain), cell);
  // A click on a wall must not cost a search of the whole map.
  const isHopeless = target.within === 0 && !target.goals.some(canStand);
  if (target.goals.length === 0 || (isHopeless && !closest)) return undefined;
  if (!closest) {
    const { walk } = search(problem);
    return walk && routeOf(problem, walk);
  }

  const hopeful = { ...problem, closest: false, target: (isHopeless && nearestUsable(problem, canStand)) || target };
  const findings = chooseSearch(hopeful, algorithm)(hopeful);
  if (findings.walk) return routeOf(problem, findings.walk, !isHopeless);
  return closestRoute(problem, findings.skipsCells ? search(problem) : findings);
}

/** Prices a walk and makes it a route. */
export function routeOf({ terrain, lattice, turnCost }: Problem, walk: Walk, arrived = true): Route {
  const cost = costOf(terrain, lattice, walk) + turnCost * Math.max(0, walk.legs.length - 1);
  return new WalkedRoute(lattice, walk, cost, arrived);
}

/** The search has been everywhere that it could, so the cell nearest a goal is among those that it visited. */
function closestRoute(problem: Problem, findings: Findings): Route {
  return nearestVisits(findings, problem.target)
    .map((visit) => findings.walkTo(visit))
    .map((walk) => ({ route: routeOf(problem, walk, false), legs: walk.legs.length }))
    .reduce((best, next) => (comesFirst(next.route.cost, next.legs, best.route.cost, best.legs) ? next : best)).route;
}

import type { Maze } from "../grid/maze.js";
import { cellsOf, costOf, countTurns } from "../grid/walk.js";
import { type Answer, finish, solving } from "../planner/solving.js";
import type { Problem } from "../search/problem.js";
import { isCheaper } from "../search/rounding.js";
import { poseProblem, type Query } from "./query.js";
import { type Route, WalkedRoute } from "./route.js";

/**
 * Finds a cheapest route, or returns undefined where there is none.
 *
 * @example
 * solve(map, { from: { row: 0, column: 0 }, to: { row: 1, column: 3 } })?.path;
 */
export function solve(maze: Maze, query: Query = {}): Route | undefined {
  const problem = poseProblem(maze, query);
  return routeOf(problem, finish(solving(problem, query.algorithm)));
}

/** Prices an answer and makes it a route, unless it is past the budget. */
export function routeOf({ space, turnCost, avoid, budget }: Problem, answer: Answer | undefined): Route | undefined {
  if (!answer) return undefined;
  const { walk, arrived } = answer;
  let cost = costOf(space.terrain, space.lattice, walk) + (turnCost && turnCost * countTurns(walk));
  if (avoid.size > 0) for (const cell of cellsOf(space.lattice, walk)) cost += avoid.get(cell) ?? 0;
  return isCheaper(budget, cost) ? undefined : new WalkedRoute(space.lattice, walk, cost, arrived, avoid);
}

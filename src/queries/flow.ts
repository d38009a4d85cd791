/** Flow fields: one search backward from the goals, after which any number of travellers look up their next step. */

import { locate } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { badOption, checkOptionNames, checkWholeNumber } from "../grid/options.js";
import { type Cell, NO_CELL, type Position, positionOf } from "../grid/position.js";
import { type SearchSpace, spaceOf } from "../grid/search-space.js";
import type { Lattice } from "../grid/shapes/lattice.js";
import { Field, type FieldProblem } from "../planner/field.js";
import { cellsWithin } from "../search/target.js";
import { type Job, jobOf } from "./jobs.js";
import { avoidedCells, checkBudget, hasCost, type Query, targetOf } from "./query.js";

/** The way to the best goal from everywhere at once. */
export interface FlowField {
  /** A best step toward the best goal. Undefined on that goal, and where there is no route. */
  next(position: Position): Position | undefined;
  /** The cost from a position to the best goal, that goal's own cost included, or Infinity where there is no route. */
  at(position: Position): number;
}

/** A position, or one with a cost that is added on arriving there. A negative cost draws travellers from further away. */
export type FlowGoal = Position | { readonly at: Position; readonly cost: number };

/** As in a query. */
export type FlowOptions = Pick<Query, "within" | "avoid" | "budget">;

/**
 * Searches once, so that any number of travellers can look up their next step.
 *
 * @example
 * const toPlayer = flow(map, player);
 * for (const zombie of zombies) zombie.at = toPlayer.next(zombie.at) ?? zombie.at;
 */
export function flow(maze: Maze, to: FlowGoal | readonly FlowGoal[], options: FlowOptions = {}): FlowField {
  const job = startFlow(maze, to, options);
  job.advance(Infinity);
  return job.result as FlowField;
}

/** Starts what `flow` does, as a job. */
export function startFlow(maze: Maze, to: FlowGoal | readonly FlowGoal[], options: FlowOptions = {}): Job<FlowField> {
  const space = spaceOf(terrainOf(maze));
  const field = new Field(poseField(space, to, options));
  return jobOf(field, () => flowFieldOf(space.lattice, () => field));
}

/** Checks a field's goals and options, and turns their positions into cells. */
export function poseField(space: SearchSpace, to: FlowGoal | readonly FlowGoal[], options: FlowOptions): FieldProblem {
  checkOptionNames(options, ["within", "avoid", "budget"]);
  const within = checkWholeNumber("within", options.within ?? 0, 0);
  const ends = new Map<Cell, number>();
  for (const [index, goal] of (Array.isArray(to) ? to : [to]).entries()) {
    const name = Array.isArray(to) ? `to[${index}]` : "to";
    const { at, cost = 0 } = hasCost(goal) ? goal : { at: goal };
    if (!Number.isFinite(cost)) throw badOption(`${name}.cost`, cost, "a finite number");
    for (const cell of cellsWithin(targetOf(space, [locate(space.lattice, name, at)], within)))
      ends.set(cell, Math.min(cost, ends.get(cell) ?? Infinity));
  }
  return { space, ends, avoid: avoidedCells(space, options.avoid, []), budget: checkBudget(options.budget) };
}

/** The public face of a field. `current` gives the field, up to date. */
export function flowFieldOf(lattice: Lattice, current: () => Field): FlowField {
  return {
    at: (position) => current().costFrom(locate(lattice, "position", position)),
    next(position: Position): Position | undefined {
      const next = current().next(locate(lattice, "position", position));
      return next === NO_CELL ? undefined : positionOf(lattice, next);
    },
  };
}

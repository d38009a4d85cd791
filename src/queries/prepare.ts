/** The planner: a map with what makes its queries fast, kept true as the map is edited. */

import { createMaze, type Maze, terrainOf } from "../grid/maze.js";
import { checkOptionNames } from "../grid/options.js";
import type { Position } from "../grid/position.js";
import { spaceOf } from "../grid/search-space.js";
import { Field } from "../planner/field.js";
import { LiveJob } from "../planner/live-job.js";
import { LiveMap } from "../planner/live-map.js";
import { copySpace } from "../planner/map-editor.js";
import { type Change, type DoorChange, readChanges } from "./edit.js";
import { type FlowField, type FlowGoal, type FlowOptions, flowFieldOf, poseField } from "./flow.js";
import { type Job, poseJob, routeJob } from "./jobs.js";
import { costAt, isPathOpen } from "./neighbours.js";
import { poseProblem, type Query } from "./query.js";
import type { Route } from "./route.js";
import { routeOf } from "./solve.js";

/** A maze made ready for many queries. */
export interface Planner {
  /** The map as it now is. A `Maze` never changes, so the first read after an edit makes a copy of the map. */
  readonly maze: Maze;
  /** Takes any query that `solve` does, and gives a route of the same cost. */
  solve(query?: Query): Route | undefined;
  /** The same, as a job. One that is under way when the planner is edited answers for the new map. */
  startSolve(query?: Query): Job<Route>;
  /** Gives what `flow` does, but this field follows the planner's edits. It repairs what they change when it is next read. */
  flow(to: FlowGoal | readonly FlowGoal[], options?: FlowOptions): FlowField;
  /** Gives what `costAt` does for the map as it now is, with no copy of the map. */
  costAt(at: Position): number;
  /** Whether every step of a path can still be taken. It takes time only for the length of the path. */
  isOpen(path: readonly Position[]): boolean;
  /** Changes the map as `edit` does, in place. */
  edit(changes: readonly (Change | DoorChange)[]): void;
}

/**
 * Works out in advance what makes later queries fast. It pays where one map serves many.
 *
 * @example
 * const planner = prepare(map);
 * planner.solve({ from, to });
 */
export function prepare(maze: Maze, options: Record<string, never> = {}): Planner {
  checkOptionNames(options, []);
  const map = new LiveMap(spaceOf(terrainOf(maze)));
  const ends = { start: maze.start, goals: maze.goals };
  // This maze changes with every edit, so it is never handed out.
  const changing = createMaze(map.space.terrain, ends);
  let copy: Maze | undefined = maze;
  // Closures, so that a method works when passed by itself or called through a framework's Proxy.
  return {
    get maze(): Maze {
      copy ??= createMaze(copySpace(map.space).terrain, ends);
      return copy;
    },
    solve(query: Query = {}): Route | undefined {
      const problem = poseProblem(changing, query);
      return routeOf(problem, map.solve(problem, query.algorithm));
    },
    startSolve(query: Query = {}): Job<Route> {
      const problem = poseJob(changing, query);
      return routeJob(problem, new LiveJob(map, problem, query.algorithm));
    },
    flow: (to, flowOptions = {}) => followingField(map, new Field(poseField(map.space, to, flowOptions))),
    costAt: (at) => costAt(changing, at),
    isOpen: (path) => isPathOpen(map.space, path),
    edit(changes): void {
      if (map.edit(readChanges(map.space, changes))) copy = undefined;
    },
  };
}

function followingField({ space, log }: LiveMap, field: Field): FlowField {
  let { version } = log;
  field.advance(Infinity);
  return flowFieldOf(space.lattice, () => {
    if (version !== log.version) field.follow(log.since(version));
    version = log.version;
    return field;
  });
}

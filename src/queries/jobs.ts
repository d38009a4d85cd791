/** Searches that pause, so that a game can spread them over its frames. */

import { MazeError, quote } from "../grid/errors.js";
import type { Maze } from "../grid/maze.js";
import { badOption } from "../grid/options.js";
import { type Answering, Run, solving } from "../planner/solving.js";
import { jobScratch } from "../search/job-scratch.js";
import type { Pausable, Problem } from "../search/problem.js";
import { poseProblem, type Query } from "./query.js";
import type { Route } from "./route.js";
import { routeOf } from "./solve.js";

/** Work that is done a little at a time. One that is dropped needs no closing. */
export interface Job<Result> {
  /** Expands about so many cells. Returns true once the work is done. */
  advance(cells: number): boolean;
  /** Undefined until the work is done. */
  readonly result: Result | undefined;
}

/** Makes a job of some work, and of the way to get its result. Once that is got, all the work's memory is let go. */
export function jobOf<Result>(work: Pausable, resultOf: () => Result | undefined): Job<Result> {
  let unfinished: { work: Pausable; resultOf: typeof resultOf } | undefined = { work, resultOf };
  const job = {
    result: undefined as Result | undefined,
    advance(cells: number): boolean {
      if (!(cells > 0) || typeof cells !== "number") throw badOption("cells", cells, "a positive number");
      if (unfinished?.work.advance(cells)) {
        job.result = unfinished.resultOf();
        unfinished = undefined;
      }
      return !unfinished;
    },
  };
  return job;
}

/**
 * Starts what `solve` does, as a job.
 *
 * @example
 * const job = startSolve(map, { from, to });
 * while (!job.advance(2000)) await nextFrame();
 */
export function startSolve(maze: Maze, query: Query = {}): Job<Route> {
  const problem = poseJob(maze, query);
  return routeJob(problem, new Run(solving(problem, query.algorithm)));
}

/** Poses a problem with scratch memory of its own, so that no other search disturbs it. */
export function poseJob(maze: Maze, query: Query): Problem {
  const problem = poseProblem(maze, query);
  if (query.algorithm === "stack" || query.algorithm === "recursive")
    throw new MazeError("invalid-option", `algorithm ${quote(query.algorithm)} cannot pause; use solve or trace`);
  return { ...problem, scratch: jobScratch(maze.rows * maze.columns) };
}

/** The job whose result is the route that some work finds. */
export function routeJob(problem: Problem, work: Answering): Job<Route> {
  return jobOf(work, () => routeOf(problem, work.answer));
}

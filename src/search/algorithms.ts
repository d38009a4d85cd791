import { MazeError, quote } from "../core/errors.js";
import { checkChoice } from "../core/options.js";
import { diagonalFactor, hasOneCost } from "../core/terrain.js";
import type { Walk } from "../core/walk.js";
import { graphs } from "../maze/graphs.js";
import { breadthFirstSearch } from "./breadth-first.js";
import { CheapestFirstSearch } from "./cheapest-first.js";
import { backtrackingFindings, type Findings, trailFindings } from "./findings.js";
import type { Algorithm, Problem } from "./query.js";
import { recursiveSearch } from "./recursive.js";
import { stackSearch } from "./stack.js";
import { Trail } from "./trail.js";

interface Search {
  readonly run: (problem: Problem) => Findings;
  /** The query options that it has no way to respect. */
  readonly cannotHonour: readonly ("closest" | "fewestTurns" | "turnCost")[];
}

const SEARCHES: Record<Algorithm, Search> = {
  stack: { run: runStack, cannotHonour: ["closest", "fewestTurns", "turnCost"] },
  recursive: { run: runRecursive, cannotHonour: ["closest", "fewestTurns", "turnCost"] },
  "breadth-first": { run: runBreadthFirst, cannotHonour: ["fewestTurns", "turnCost"] },
  dijkstra: { run: (problem) => runCheapestFirst(problem, false), cannotHonour: [] },
  "a-star": { run: (problem) => runCheapestFirst(problem, true), cannotHonour: [] },
};

/** The name of every search. */
export const ALGORITHMS = Object.keys(SEARCHES) as Algorithm[];

/** The search to use: the named one if it can honour the problem, or else the fastest exact one. */
export function chooseSearch(problem: Problem, named: Algorithm | undefined): Search["run"] {
  if (named === undefined) return SEARCHES[fastestExact(problem)].run;
  const search = SEARCHES[checkChoice("algorithm", named, ALGORITHMS)];
  const option = search.cannotHonour.find((name) => problem[name]);
  if (option)
    throw new MazeError("invalid-option", `algorithm ${quote(named)} cannot honour ${option}; leave it unset`);
  return search.run;
}

function fastestExact({ terrain, fewestTurns, turnCost }: Problem): Algorithm {
  const stepsCostTheSame = hasOneCost(terrain) && diagonalFactor(terrain) === 1 && !fewestTurns && turnCost === 0;
  return stepsCostTheSame ? "breadth-first" : "a-star";
}

function startTrail({ terrain, start, avoid }: Problem): Trail {
  return new Trail(graphs.of(terrain), [start], avoid);
}

function runStack(problem: Problem): Findings {
  const trail = startTrail(problem);
  const stack = stackSearch(trail, problem.start, (cell) => problem.target.has(cell));
  return backtrackingFindings(trail, stack.length > 0);
}

function runRecursive(problem: Problem): Findings {
  const trail = startTrail(problem);
  const arrived = recursiveSearch(trail, problem.start, (cell) => problem.target.has(cell));
  return backtrackingFindings(trail, arrived);
}

function runBreadthFirst(problem: Problem): Findings {
  const trail = startTrail(problem);
  return trailFindings(trail, breadthFirstSearch(graphs.of(problem.terrain), trail, problem.target));
}

function runCheapestFirst(problem: Problem, guided: boolean): Findings {
  const { terrain, start, target, avoid, turnCost, fewestTurns } = problem;
  const graph = graphs.of(terrain);
  const search = new CheapestFirstSearch({
    terrain,
    graph,
    starts: [start],
    target,
    guided,
    avoid,
    turnCost,
    fewestTurns,
  });
  const { frontier } = search;
  const walkTo = (visit: number): Walk => search.walkTo(frontier.settled.items[visit]);
  const walk = search.run() ? walkTo(frontier.settled.length - 1) : undefined;
  return { walk, visited: () => frontier.visited(), walkTo };
}

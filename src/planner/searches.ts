/** The table of searches: what each cannot honour, how each is run, and which is the fastest for a problem. */
import { MazeError, quote } from "../grid/errors.js";
import { checkChoice } from "../grid/options.js";
import { NO_CELL } from "../grid/position.js";
import { cheapestCost, hasOneCost, isPlainGrid } from "../grid/terrain.js";
import { costOf, type Walk } from "../grid/walk.js";
import { AStar } from "../search/a-star.js";
import { breadthFirstSearch } from "../search/breadth-first.js";
import { CanonicalAStar } from "../search/canonical-a-star.js";
import { directWalk } from "../search/direct.js";
import { Heuristic } from "../search/heuristic.js";
import { JumpPointSearch } from "../search/jump-point.js";
import { suitsStops } from "../search/jump-stops.js";
import { isMostlyCorridors, stepsCostTheSame } from "../search/openness.js";
import type { Pausable, Problem, Search, SearchResult } from "../search/problem.js";
import { recursiveSearch } from "../search/recursive.js";
import { isCheaper } from "../search/rounding.js";
import { SearchTree } from "../search/search-tree.js";
import { stackSearch } from "../search/stack.js";
import { Target } from "../search/target.js";

/**
 * A way to search. `"stack"` and `"recursive"` find any route, and `"breadth-first"` one with the fewest steps;
 * all three ignore costs. The others find a cheapest route; `"jump-point"` needs a plain tile grid with one cost.
 */
export type Algorithm = "stack" | "recursive" | "breadth-first" | "dijkstra" | "a-star" | "jump-point";

/** What a problem may ask beyond the way from one cell to another, by the name that an error gives it. */
const DEMANDS = {
  closest: (problem: Problem): boolean => problem.closest !== undefined,
  fewestTurns: (problem: Problem): boolean => problem.fewestTurns,
  turnCost: (problem: Problem): boolean => problem.turnCost > 0,
  within: (problem: Problem): boolean => problem.target.within > 0,
  avoid: (problem: Problem): boolean => problem.avoid.size > 0,
  "a cost on avoided cells": ({ avoid }: Problem): boolean =>
    avoid.size > 0 && [...avoid.values()].some(Number.isFinite),
  budget: (problem: Problem): boolean => problem.budget < Infinity,
  links: (problem: Problem): boolean => problem.space.terrain.links !== undefined,
  "several goals": (problem: Problem): boolean => problem.target.goals.length > 1,
  "differing costs": (problem: Problem): boolean => !hasOneCost(problem.space.terrain),
  "thin walls, wrap or cells that are not square": (problem: Problem): boolean => !isPlainGrid(problem.space.terrain),
};

type Demand = keyof typeof DEMANDS;

interface SearchEntry {
  readonly start: (problem: Problem) => Search;
  readonly cannotHonour: readonly Demand[];
}

const NEEDS_COSTS: readonly Demand[] = ["fewestTurns", "turnCost", "budget", "links", "a cost on avoided cells"];
/** So many buckets span the cheapest step. With fewer, A* expands many cells twice; with less than one, without limit. */
const BUCKETS_PER_STEP = 8;
/** Breadth-first search makes room for all that a slice could reach, so its slices are kept to this many cells. */
const LONGEST_SLICE = 256;

const SEARCHES: Record<Algorithm, SearchEntry> = {
  stack: { start: runStack, cannotHonour: ["closest", ...NEEDS_COSTS] },
  recursive: { start: runRecursive, cannotHonour: ["closest", ...NEEDS_COSTS] },
  "breadth-first": { start: startBreadthFirst, cannotHonour: NEEDS_COSTS },
  dijkstra: { start: (problem) => startAStar(problem), cannotHonour: [] },
  "a-star": {
    start: (problem) => startAStar(problem, new Heuristic(problem.space, problem.start, problem.target)),
    cannotHonour: [],
  },
  "jump-point": {
    start: (problem) => new JumpPointSearch(problem),
    cannotHonour: (Object.keys(DEMANDS) as Demand[]).filter((demand) => demand !== "budget"),
  },
};

/** The name of every search. */
export const ALGORITHMS = Object.keys(SEARCHES) as Algorithm[];

/** Refuses a named search for what was asked of it, even where the answer would not have needed that. */
export function checkAlgorithm(algorithm: Algorithm, problem: Problem): void {
  const demand = unmetDemand(checkChoice("algorithm", algorithm, ALGORITHMS), problem);
  if (demand)
    throw new MazeError("invalid-option", `algorithm ${quote(algorithm)} cannot honour ${demand}; leave it unset`);
}

/** Starts the named search. */
export function startSearch(problem: Problem, algorithm: Algorithm): Search {
  return SEARCHES[algorithm].start(problem);
}

/** Starts whatever finds a cheapest route soonest. */
export function startFastest(problem: Problem): Pausable & Pick<Search, "walk"> {
  const { space, start, target, avoid, landmarks, keepsLabels } = problem;
  const { terrain } = space;
  if (!keepsLabels && suitsBreadthFirst(problem)) return startBreadthFirst(problem);
  const heuristic = (): Heuristic => new Heuristic(space, start, target, landmarks?.(target));
  if (turnsMatter(problem)) return startAStar(problem, heuristic());
  const walk = findDirect(problem);
  if (walk) return { walk, advance: () => true };
  if (
    !keepsLabels &&
    isPlainGrid(terrain) &&
    (suitsStops(terrain, target, avoid) || !unmetDemand("jump-point", problem))
  )
    return new JumpPointSearch(problem);
  return startCanonical(problem, heuristic());
}

/** The direct walk to the only goal, where there is one, it is within the budget, and no link could beat it. */
function findDirect({ space, start, target, avoid, budget }: Problem): Walk | undefined {
  const { terrain, lattice } = space;
  if (target.only === NO_CELL || terrain.shape !== "square" || terrain.wrap) return undefined;
  const walk = directWalk(space, start, target.only, avoid);
  const most = walk && terrain.links ? Math.min(budget, new Heuristic(space, start, target).at(start)) : budget;
  return walk && !isCheaper(most, costOf(terrain, lattice, walk)) ? walk : undefined;
}

/** Starts a search that visits all that is in reach, for a problem whose target is not. */
export function startSurvey(problem: Problem): Search {
  if (problem.keepsLabels && !turnsMatter(problem))
    return startCanonical(problem, new Heuristic(problem.space, problem.start, new Target(problem.space.lattice)));
  return startSearch(problem, quickestToVisitAll(problem));
}

/** Whether a search must tell apart the directions from which it enters a cell. */
export function turnsMatter({ fewestTurns, turnCost }: Problem): boolean {
  return fewestTurns || turnCost > 0;
}

/** Runs the named search, or else the fastest exact one that has a name, to its end. */
export function search(problem: Problem, algorithm = fastestExact(problem)): SearchResult {
  const started = startSearch(problem, algorithm);
  started.advance(Infinity);
  return started;
}

/** The search that is quickest to visit all that is in reach. */
export function quickestToVisitAll(problem: Problem): Algorithm {
  const needsCosts = DEMANDS.budget(problem) || DEMANDS.links(problem) || DEMANDS["a cost on avoided cells"](problem);
  return needsCosts ? "dijkstra" : "breadth-first";
}

/** The first thing that a problem asks and a search cannot honour, in words. */
export function unmetDemand(algorithm: Algorithm, problem: Problem): Demand | undefined {
  return SEARCHES[algorithm].cannotHonour.find((demand) => DEMANDS[demand](problem));
}

/** Of the searches that have a name, the one that finds a cheapest route soonest. */
function fastestExact(problem: Problem): Algorithm {
  if (suitsBreadthFirst(problem)) return "breadth-first";
  return unmetDemand("jump-point", problem) ? "a-star" : "jump-point";
}

/** Breadth-first search is the quickest for each cell, and in corridors there is no ground to skip or to aim across. */
function suitsBreadthFirst(problem: Problem): boolean {
  const { space, target } = problem;
  return (
    stepsCostTheSame(space) && (isMostlyCorridors(space) || !target.canGuide) && !unmetDemand("breadth-first", problem)
  );
}

function startTree({ space, start, avoid, scratch }: Problem): SearchTree {
  return new SearchTree(space.graph, [start], scratch.tree(), avoid);
}

/** The classroom searches do not pause, so they are over once started. */
function over(tree: SearchTree, arrived: boolean): Search {
  return { walk: arrived ? tree.walkToLast() : undefined, record: tree, backtrack: tree, advance: () => true };
}

function runStack(problem: Problem): Search {
  const tree = startTree(problem);
  return over(tree, stackSearch(tree, problem.start, (cell) => problem.target.has(cell)).length > 0);
}

function runRecursive(problem: Problem): Search {
  const tree = startTree(problem);
  return over(
    tree,
    recursiveSearch(tree, problem.start, (cell) => problem.target.has(cell)),
  );
}

function startBreadthFirst(problem: Problem): Search {
  const tree = startTree(problem);
  const started = {
    walk: undefined as Search["walk"],
    record: tree,
    advance(count: number): boolean {
      let arrived: boolean | undefined;
      for (let left = count; left > 0 && arrived === undefined; left -= LONGEST_SLICE)
        arrived = breadthFirstSearch(problem.space.graph, tree, problem.target, Math.min(left, LONGEST_SLICE));
      if (arrived) started.walk = tree.walkToLast();
      return arrived !== undefined;
    },
  };
  return started;
}

function startAStar(problem: Problem, heuristic?: Heuristic): Search {
  const { space, start, target, avoid, budget, turnCost, fewestTurns, scratch } = problem;
  return new AStar(
    { space, starts: [start], target, avoid, budget, turnCost, fewestTurns, heuristic },
    scratch.nodes(),
  );
}

function startCanonical({ space, start, target, avoid, budget, scratch }: Problem, heuristic: Heuristic): Search {
  const labels = scratch.labels();
  labels.begin(start, cheapestCost(space.terrain) / BUCKETS_PER_STEP, heuristic, target);
  return new CanonicalAStar({ space, target, heuristic, avoid, budget }, labels);
}

/** A map that may be edited, with what makes its queries fast, and the order in which a query tries each of those. */
import type { Cell } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { isSet } from "../grid/terrain.js";
import { costOf, type Walk } from "../grid/walk.js";
import { hasRuns, regions } from "../search/components.js";
import { type Bound, Heuristic } from "../search/heuristic.js";
import type { Pausable, Problem } from "../search/problem.js";
import { cellsWithin, nearestUsable, type Target } from "../search/target.js";
import { LandmarkTables } from "./alt.js";
import { EditLog } from "./edit-log.js";
import { type Changes, MapEditor } from "./map-editor.js";
import type { RouteIndex } from "./route-index.js";
import { type Algorithm, turnsMatter } from "./searches.js";
import { type Answer, finish, Run, type Solving, solving } from "./solving.js";
import { buildStructure } from "./structures.js";

/** Up to this many goals are routed to one by one; more are quicker in a single search. */
const MOST_GOALS = 16;
/** A `within` that takes in more cells than this has too many to list before the search. */
const MOST_LISTED = 2000;
/** A goal within so many steps is mostly found in less time than it takes to choose landmarks or to ask an index. */
const NEARBY_STEPS = 32;
/** If it has not been after so many expansions, the way is longer than it looks. */
const NEARBY_WORK = 3000;
/** An index answers in about the time of so many expansions, so a search gets no more where there is one. */
const NEARBY_WORK_WITH_INDEX = 100;
/** A search that has expanded this share of the cells may well have no route, and labelling by runs is quick beside it. */
const LABELLING_SHARE = 1 / 4;
/** A bound below this share of the true cost is slack. */
const TIGHT_SHARE = 0.8;
/** For each cell that a search with a slack bound reaches, stale landmarks get this much work. Missing ones get 1. */
const REFRESH_SHARE = 1 / 8;

/** The state of a planner. */
export class LiveMap {
  /** The map as it now is. It stays the same object through every edit. */
  readonly space: SearchSpace;
  readonly log: EditLog;
  readonly #editor: MapEditor;
  readonly #landmarks: LandmarkTables;
  #index: RouteIndex | undefined;

  constructor(original: SearchSpace) {
    // With the graph built first, the copy shares the work.
    const { open } = original.graph;
    this.#editor = new MapEditor(original);
    this.space = this.#editor.space;
    this.log = new EditLog(open.length);
    this.#landmarks = new LandmarkTables(this.space);
    this.space.get(regions);
    this.#index = buildStructure(original, this.#landmarks).index;
  }

  /** Returns whether anything changed. */
  edit(changes: Changes): boolean {
    const edit = this.#editor.apply(changes);
    if (!edit) return false;
    this.#index = undefined;
    this.#landmarks.noteEdit(edit);
    this.log.add(edit);
    return true;
  }

  /** Answers a problem at once. */
  solve(problem: Problem, algorithm?: Algorithm): Answer | undefined {
    const atOnce = algorithm || isNearby(problem) ? undefined : this.#byIndex(problem);
    const answer = atOnce ?? finish(this.#solving(problem, algorithm));
    // Labelling cell by cell is too slow for a job's frame, but no slower than the search that has just failed.
    if (!answer && problem.budget === Infinity && !hasRuns(this.space.terrain) && this.#mayArrive(problem))
      this.space.get(regions);
    return answer;
  }

  /** The same, as searches that can pause. Those gain most from landmarks, so they pay ahead for repairing them. */
  solving(problem: Problem, algorithm?: Algorithm): Solving {
    this.#landmarks.noteSearch(this.space.graph.open.length);
    return this.#solving(problem, algorithm);
  }

  *#solving(problem: Problem, algorithm?: Algorithm): Solving {
    if (algorithm) return yield* solving(problem, algorithm);
    if (isNearby(problem)) {
      const nearby = new Trial(solving(problem), this.#index ? NEARBY_WORK_WITH_INDEX : NEARBY_WORK);
      yield nearby;
      if (nearby.isOver) return nearby.run.answer;
    }
    return this.#byIndex(problem) ?? (yield* this.#searches(problem));
  }

  #mayArrive({ target, avoid }: Problem): boolean {
    return target.goals.some((goal) => isSet(this.space.clearance, goal) && !avoid.has(goal));
  }

  /** The answer of the subgoal graph or the corridor graph, where that can give one. */
  #byIndex(problem: Problem): Answer | undefined {
    const { start, target, closest, avoid, budget } = problem;
    const index = this.#index;
    if (!index || turnsMatter(problem) || avoid.size > 0 || target.within > 0) return undefined;
    if (closest && budget < Infinity) return undefined;
    const isInReach = reachTest(problem);
    const inReach = target.goals.filter(isInReach);
    const arrived = inReach.length > 0;
    const goals = arrived || !closest ? inReach : (nearestUsable(closest, isInReach)?.goals ?? []);
    if (goals.length === 0 || goals.length > MOST_GOALS) return undefined;
    const cost = (walk: Walk): number => costOf(this.space.terrain, this.space.lattice, walk);
    const walks = goals.map((goal) => index.find(start, goal));
    return { walk: walks.reduce((best, next) => (cost(next) < cost(best) ? next : best)), arrived };
  }

  /** Tries the cheap things first, and each for about as long as the next would take to set up. */
  *#searches(problem: Problem): Solving {
    const { space, target, closest } = problem;
    const knowsRegions = space.peek(regions) !== undefined;
    if (!canList(target) || !(knowsRegions || hasRuns(space.terrain))) return yield* this.#guided(problem);
    const labelsFirst = knowsRegions || (closest && !this.#mayArrive(problem));
    const trial = new Trial(this.#guided(problem), labelsFirst ? 0 : space.graph.open.length * LABELLING_SHARE);
    yield trial;
    if (trial.isOver) return trial.run.answer;
    if (cellsWithin(target).some(reachTest(problem))) {
      yield trial.run;
      return trial.run.answer;
    }
    if (!closest) return undefined;
    const nearest = nearestUsable(closest, reachTest(problem));
    const answer = nearest && (yield* this.#guided({ ...problem, closest: undefined, target: nearest }));
    return answer ? { ...answer, arrived: false } : yield* this.#guided(problem);
  }

  /** The searches for a problem, guided by landmarks. A slack bound then pays toward measuring those afresh. */
  *#guided(problem: Problem): Solving {
    const landmarks = this.#landmarks;
    // Ties between turns are broken by less than a landmark's rounding.
    if (problem.fewestTurns || !canList(problem.target)) return yield* solving(problem);
    yield landmarks.repair(problem.start, cellsWithin(problem.target));
    let boundAtStart = Infinity;
    const boundFor = (target: Target): Bound | undefined => {
      const bound = landmarks.bound(problem.start, cellsWithin(target));
      boundAtStart = new Heuristic(this.space, problem.start, target, bound).at(problem.start);
      return bound;
    };
    const { version } = this.log;
    const answer = yield* solving({ ...problem, landmarks: boundFor });
    if (boundAtStart === Infinity) return answer;
    const { scratch } = problem;
    const reached = turnsMatter(problem) ? scratch.nodes().closed.length : scratch.labels().visited().length;
    landmarks.noteSearch(reached);
    if (!answer || version !== this.log.version || turnsMatter(problem)) return answer;
    if (boundAtStart >= TIGHT_SHARE * costOf(this.space.terrain, this.space.lattice, answer.walk)) return answer;
    const work = reached * (landmarks.areMissing ? 1 : REFRESH_SHARE);
    // A job gives one slice at most, so that its answer is not kept waiting.
    yield {
      advance(count: number): boolean {
        landmarks.refresh(Math.min(count, work));
        return true;
      },
    };
    return answer;
  }
}

/** Runs some searches, but only for so many expansions in all. */
class Trial implements Pausable {
  readonly run: Run;
  /** Whether the searches ended within that work. If not, `run` can go on. */
  isOver = false;
  #workLeft: number;

  constructor(searches: Solving, work: number) {
    this.run = new Run(searches);
    this.#workLeft = work;
  }

  advance(count: number): boolean {
    const work = Math.min(count, this.#workLeft);
    this.#workLeft -= work;
    this.isOver = work > 0 && this.run.advance(work);
    return this.isOver || this.#workLeft <= 0;
  }
}

function isNearby({ space, start, target }: Problem): boolean {
  return target.canGuide && target.goals.some((goal) => space.lattice.fewestSteps(start, goal) <= NEARBY_STEPS);
}

function canList({ within, mostCells }: Target): boolean {
  return within === 0 || mostCells <= MOST_LISTED;
}

function reachTest({ space, start }: Problem): (cell: Cell) => boolean {
  const regionOf = space.get(regions);
  const region = regionOf(start);
  return (cell) => isSet(space.clearance, cell) && regionOf(cell) === region;
}

/** The searches that answer one problem, in an order that a caller can run at once or a little at a time. */
import type { Cell } from "../grid/position.js";
import { isSet } from "../grid/terrain.js";
import type { Walk } from "../grid/walk.js";
import type { Pausable, Problem, Search } from "../search/problem.js";
import { nearestOf, nearestUsable, type Target } from "../search/target.js";
import { type Algorithm, startFastest, startSearch, startSurvey } from "./searches.js";

/** A walk, and whether it ends at the target or only as near as it can. */
export interface Answer {
  readonly walk: Walk;
  readonly arrived: boolean;
}

/** Yields each search that a problem needs, and goes on once the caller has run it. */
export type Solving = Generator<Pausable, Answer | undefined>;

/** Work that can pause, and that ends with an answer or with none. */
export interface Answering extends Pausable {
  readonly answer: Answer | undefined;
}

/** The searches that answer a problem. */
export function* solving(problem: Problem, algorithm?: Algorithm): Solving {
  const { space, start, target, closest, avoid } = problem;
  const searchFor = (aim: Target): Pausable & Pick<Search, "walk"> => {
    const aimed = closest ? { ...problem, closest: undefined, target: aim } : problem;
    return algorithm ? startSearch(aimed, algorithm) : startFastest(aimed);
  };

  // A click on a wall, or on another unit, must not cost a search of the whole map.
  const canStand = (cell: Cell): boolean =>
    cell === start || (isSet(space.clearance, cell) && avoid.get(cell) !== Infinity);
  if (target.goals.length === 0) return undefined;
  const aim = target.within > 0 || target.goals.some(canStand) ? target : closest && nearestUsable(closest, canStand);
  let search = aim && searchFor(aim);
  if (search) yield search;
  if (search?.walk || !closest) return search?.walk && { walk: search.walk, arrived: aim === target };

  const survey = startSurvey(problem);
  yield survey;
  search = searchFor(nearestOf(closest, survey.record.visited()));
  yield search;
  return search.walk && { walk: search.walk, arrived: false };
}

/** Runs some searches one after another. None is started before the first call of `advance`. */
export class Run implements Answering {
  answer: Answer | undefined;
  readonly #searches: Solving;
  #search: Pausable | undefined;

  constructor(searches: Solving) {
    this.#searches = searches;
  }

  advance(count: number): boolean {
    while (!this.#search || this.#search.advance(count)) {
      const step = this.#searches.next();
      if (step.done) {
        this.answer = step.value;
        return true;
      }
      this.#search = step.value;
    }
    return false;
  }
}

/** Runs each search to its end. */
export function finish(searches: Solving): Answer | undefined {
  const run = new Run(searches);
  run.advance(Infinity);
  return run.answer;
}

/**
 * A search that pauses while its map is edited, and answers for the map as it is when the search ends.
 * It runs on through the edits, and then catches up with them. Canonical A* repairs its labels and goes on from those.
 * The other searches cannot be repaired, and start again unless their route is sure to be still the best.
 */
import { isSet } from "../grid/terrain.js";
import { cellsOf } from "../grid/walk.js";
import { jobScratch } from "../search/job-scratch.js";
import type { Problem } from "../search/problem.js";
import type { LiveMap } from "./live-map.js";
import type { Edit } from "./map-editor.js";
import { repairLabels } from "./repair.js";
import { type Algorithm, turnsMatter } from "./searches.js";
import { type Answer, type Answering, Run } from "./solving.js";

/** A job may catch up so many times at its caller's pace. Each later time doubles the pace, so that every job ends. */
const FREE_CATCH_UPS = 2;
/** A repair cannot pause, so a job that would lose more labels than this starts again. */
const MOST_LOST_LABELS = 8000;

/** One job of a planner. */
export class LiveJob implements Answering {
  answer: Answer | undefined;
  readonly #map: LiveMap;
  readonly #algorithm: Algorithm | undefined;
  #problem: Problem;
  #run: Run | undefined;
  /** The version of the map on which the run began. */
  #version = 0;
  #catchUps = 0;

  constructor(map: LiveMap, problem: Problem, algorithm: Algorithm | undefined) {
    this.#map = map;
    this.#problem = problem;
    this.#algorithm = algorithm;
  }

  advance(count: number): boolean {
    const { space, log } = this.#map;
    // A unit that a building has landed on has no route.
    if (!isSet(space.clearance, this.#problem.start)) return true;
    this.#run ??= this.#startRun();
    while (this.#run.advance(count * 2 ** Math.max(0, this.#catchUps - FREE_CATCH_UPS))) {
      const edits = log.since(this.#version);
      if (edits && this.#stillHolds(this.#run.answer, edits)) {
        this.answer = this.#run.answer;
        return true;
      }
      this.#catchUp(edits);
      this.#run = this.#startRun();
    }
    return false;
  }

  #startRun(): Run {
    this.#version = this.#map.log.version;
    return new Run(this.#map.solving(this.#problem, this.#algorithm));
  }

  /** If costs have only risen, a search that skips no cell has found a route that none can beat, unless it was touched. */
  #stillHolds(answer: Answer | undefined, edits: readonly Edit[]): boolean {
    if (edits.length === 0) return true;
    const skipsCells = this.#algorithm ? this.#algorithm === "jump-point" : !turnsMatter(this.#problem);
    if (skipsCells || !answer?.arrived || edits.some(({ hasCostDecrease }) => hasCostDecrease)) return false;
    const touched = new Set(edits.flatMap((edit) => edit.touched));
    return !cellsOf(this.#map.space.lattice, answer.walk).some((cell) => touched.has(cell));
  }

  #catchUp(edits: readonly Edit[] | undefined): void {
    const { space, scratch } = this.#problem;
    const isRepaired = edits && repairLabels(space, space, scratch.labels(), edits, MOST_LOST_LABELS);
    this.#problem = {
      ...this.#problem,
      keepsLabels: true,
      scratch: isRepaired ? scratch : jobScratch(space.graph.open.length),
    };
    this.#catchUps++;
  }
}

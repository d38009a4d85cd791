/** A flow field: one search backward from the goals, whose labels then give every cell its cost and its next step. */
import type { Cell } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { cheapestCost, isSet } from "../grid/terrain.js";
import type { Avoided } from "../search/avoided.js";
import { CanonicalAStar, type Moves } from "../search/canonical-a-star.js";
import { Labels, SOURCE } from "../search/labels.js";
import type { Pausable } from "../search/problem.js";
import { reversedGraph, reversedLinks } from "../search/reversed.js";
import type { Edit } from "./map-editor.js";
import { repairLabels } from "./repair.js";

/** Past this share of the map, clearing labels and finding them again is slower than making a new field. */
const MOST_LOST_SHARE = 1 / 4;

/** A field to make. */
export interface FieldProblem {
  readonly space: SearchSpace;
  /** Each cell at which a traveller may stop, with what stopping there adds. One that is a wall counts once it is floor. */
  readonly ends: ReadonlyMap<Cell, number>;
  readonly avoid: Avoided;
  readonly budget: number;
}

/** The labels of a field. They are right once `advance` has returned true. */
export class Field implements Pausable {
  readonly #problem: FieldProblem;
  readonly #labels: Labels;

  constructor(problem: FieldProblem) {
    const { rows, columns } = problem.space.terrain;
    this.#problem = problem;
    this.#labels = new Labels(rows * columns);
    this.#begin();
  }

  advance(count: number): boolean {
    const { space, avoid, budget } = this.#problem;
    return new CanonicalAStar({ space, backward: this.#moves(), avoid, budget }, this.#labels).advance(count);
  }

  /** Catches up with some edits of its map, or starts afresh where they are not known or undo much of the field. */
  follow(edits: readonly Edit[] | undefined): void {
    const mostLost = this.#labels.marks.length * MOST_LOST_SHARE;
    const cleared = edits && repairLabels(this.#problem.space, this.#moves(), this.#labels, edits, mostLost);
    if (edits && cleared) {
      for (const cells of [cleared, ...edits.map(({ touched }) => touched)])
        for (const cell of cells) this.#setOutFrom(cell);
    } else {
      this.#labels.marks.fill(0);
      this.#begin();
    }
    this.advance(Infinity);
  }

  /** The cost from a cell to the best goal, or Infinity. */
  costFrom(cell: Cell): number {
    return this.#labels.marks[cell] ? this.#labels.costs[cell] : Infinity;
  }

  /** The cell to step to, or NO_CELL. */
  next(cell: Cell): Cell {
    return this.#labels.cameFrom(cell, this.#problem.space.graph);
  }

  #begin(): void {
    // Buckets no wider than the cheapest step never have Dijkstra's algorithm expand a cell twice.
    this.#labels.open.reset(cheapestCost(this.#problem.space.terrain));
    for (const cell of this.#problem.ends.keys()) this.#setOutFrom(cell);
  }

  #setOutFrom(cell: Cell): void {
    const { space, ends, budget } = this.#problem;
    const cost = ends.get(cell);
    if (cost === undefined || cost > budget || !isSet(space.clearance, cell)) return;
    if (this.#labels.improve(cell, cost, 0, SOURCE)) this.#labels.open.push(cell, cost);
  }

  #moves(): Moves {
    const { space } = this.#problem;
    return { graph: space.get(reversedGraph), linksFrom: space.get(reversedLinks) };
  }
}

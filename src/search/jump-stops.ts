/**
 * The cells at which a jump must halt though no wall ends there: the goals, and each costly or avoided cell with its
 * eight neighbours. The pruning rule looks only at a cell's neighbours, so it still holds everywhere else. This is the
 * idea of weighted jump point search (Carlson and others, "Optimal pathfinding on weighted grid maps", 2023), cut down
 * for a map whose floor nearly all costs the same.
 *
 *     . . s s s
 *     → → s 4 s
 *     . . s s s
 */

import { hasBit } from "../grid/bit-grid.js";
import { IntList } from "../grid/collections.js";
import { COLUMN_STEP, DIRECTION_COUNT, EVERY_WAY, isDiagonal, ROW_STEP } from "../grid/direction.js";
import { type Cell, positionOf } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { costToEnter, diagonalFactor, summariseCosts, type Terrain } from "../grid/terrain.js";
import type { Avoided } from "./avoided.js";
import { JumpMasks } from "./jump-masks.js";
import { isCheaper } from "./rounding.js";
import type { Target } from "./target.js";

/** With more than one stop in this many floor cells, little is left to jump over. */
const CELLS_PER_STOP = 16;

/**
 * For each direction, the neighbours that an unusual cell there forces: itself, and the diagonals beside a straight one,
 * which the rule would have reached through it.
 */
const FORCED_BY = ROW_STEP.map((down, toward) =>
  ROW_STEP.reduce((set, rowStep, other) => {
    const isBeside = !isDiagonal(toward) && rowStep * down + COLUMN_STEP[other] * COLUMN_STEP[toward] > 0;
    return isBeside ? set | (1 << other) : set;
  }, 1 << toward),
);

/** Whether a problem on a plain grid has few enough stops for jumps to pay, and rules under which they are exact. */
export function suitsStops(terrain: Terrain, target: Target, avoid: Avoided): boolean {
  // Where a diagonal ties with two straight steps, the ways out of a stop can each be pruned in favour of the other.
  if (!isCheaper(diagonalFactor(terrain), 2)) return false;
  const queryStops = avoid.size * (1 + DIRECTION_COUNT) + target.mostCells;
  const share = summariseCosts(terrain).unusualShare + queryStops / (terrain.rows * terrain.columns);
  return share * CELLS_PER_STOP <= 1;
}

/** Derives the tables of jump point search, for a plain grid. */
export function jumpStops(space: SearchSpace): JumpStops {
  return new JumpStops(space);
}

/** The stops of a map, and those of one query at a time, which are undone for the next. */
export class JumpStops {
  /** For each cell, the directions to try whatever the rule says. A cell with any is a stop. */
  readonly forced: Uint8Array;
  /** How many stops each row and each column has. */
  readonly inRow: Int32Array;
  readonly inColumn: Int32Array;
  readonly masks: JumpMasks;
  /** The cost of the cells that are not stops. */
  readonly usualCost: number;
  readonly #space: SearchSpace;
  /** Each cell that the query has changed, and what it forced before. */
  readonly #undo = new IntList();

  constructor(space: SearchSpace) {
    const { terrain } = space;
    const { usual, unusualShare } = summariseCosts(terrain);
    this.#space = space;
    this.forced = new Uint8Array(terrain.rows * terrain.columns);
    this.inRow = new Int32Array(terrain.rows);
    this.inColumn = new Int32Array(terrain.columns);
    this.masks = new JumpMasks(space);
    this.usualCost = usual;
    for (let cell = 0; unusualShare > 0 && cell < this.forced.length; cell++) this.surroundIfUnusual(cell);
  }

  /** Makes lasting stops at and round a cell, if its cost is not the usual one. No query's stops may be in. */
  surroundIfUnusual(cell: Cell): void {
    if (costToEnter(this.#space.terrain, cell) === this.usualCost) return;
    this.#surround(cell);
    this.#undo.length = 0;
  }

  /** Takes out the last query's stops. */
  undo(): void {
    const undo = this.#undo;
    while (undo.length > 0) this.set(undo.pop(), undo.pop());
  }

  /** Puts in a query's stops, in place of the last one's. */
  reset({ goals, within }: Target, avoid: Avoided): void {
    this.undo();
    for (const cell of avoid.keys()) this.#surround(cell);
    for (const goal of goals) {
      const { row, column } = positionOf(this.#space.terrain, goal);
      for (let down = -within; down <= within; down++)
        for (let right = -within; right <= within; right++) this.#force(row + down, column + right, EVERY_WAY);
    }
  }

  #surround(cell: Cell): void {
    const { terrain } = this.#space;
    const { row, column } = positionOf(terrain, cell);
    // A wall keeps whatever level it last had.
    if (!hasBit(terrain.floor, row, column)) return;
    this.#force(row, column, EVERY_WAY);
    for (let toward = 0; toward < DIRECTION_COUNT; toward++) {
      const ways = terrain.diagonal === "never" ? EVERY_WAY : FORCED_BY[toward];
      this.#force(row - ROW_STEP[toward], column - COLUMN_STEP[toward], ways);
    }
  }

  #force(row: number, column: number, ways: number): void {
    const { clearance } = this.#space;
    if (column < 0 || column >= clearance.columns || !hasBit(clearance, row, column)) return;
    const cell = row * clearance.columns + column;
    const before = this.forced[cell];
    if ((ways & ~before) === 0) return;
    this.#undo.push(before);
    this.#undo.push(cell);
    this.set(cell, before | ways);
  }

  /** Says which directions a cell forces. */
  set(cell: Cell, ways: number): void {
    const change = Math.sign(ways) - Math.sign(this.forced[cell]);
    this.forced[cell] = ways;
    if (change === 0) return;
    const { row, column } = positionOf(this.#space.terrain, cell);
    this.inRow[row] += change;
    this.inColumn[column] += change;
    this.masks.rows.toggleStop(row, column);
    this.masks.columns.toggleStop(column, row);
  }
}

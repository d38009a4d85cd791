/**
 * Places subgoals (Uras, Koenig and Hernández, 2013): the floor cells at the convex corners of walls, which are the
 * only places where a shortest path must turn. Returns them as bits, found 32 cells at a time.
 * A path that bends round the first kind runs between top left and bottom right; round the second, the other way.
 *
 *     falling   . #     rising   # .
 *               S .              . S
 */

import {
  type BitGrid,
  BitRanks,
  leftNeighbours,
  lowestBit,
  mapWords,
  rightNeighbours,
  rowStart,
  WORD_BITS,
  WORD_SHIFT,
} from "../../grid/bit-grid.js";

/** The subgoals at which a path from top left to bottom right may have to turn. Transposing a floor keeps each kind. */
export function fallingSubgoals(floor: BitGrid): Int32Array {
  return mapWords(
    floor,
    (index) => subgoalsOf(floor, index, -1, rightNeighbours) | subgoalsOf(floor, index, 1, leftNeighbours),
  );
}

/** The subgoals at which a path from bottom left to top right may have to turn. */
export function risingSubgoals(floor: BitGrid): Int32Array {
  return mapWords(
    floor,
    (index) => subgoalsOf(floor, index, -1, leftNeighbours) | subgoalsOf(floor, index, 1, rightNeighbours),
  );
}

/** The subgoals of both kinds. */
export function allSubgoals(floor: BitGrid): Int32Array {
  const rising = risingSubgoals(floor);
  return fallingSubgoals(floor).map((falling, index) => falling | rising[index]);
}

function subgoalsOf({ words, stride }: BitGrid, index: number, rowStep: number, beside: typeof leftNeighbours): number {
  const otherRow = index + rowStep * stride;
  return words[index] & words[otherRow] & beside(words, index) & ~beside(words, otherRow);
}

/** The subgoals of a floor, numbered row by row. */
export class Subgoals {
  readonly count: number;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly #bits: BitGrid;
  readonly #ranks: BitRanks;

  constructor(floor: BitGrid) {
    this.#bits = { ...floor, words: allSubgoals(floor) };
    this.#ranks = new BitRanks(this.#bits.words);
    this.count = this.#ranks.total;
    this.rows = new Int32Array(this.count);
    this.columns = new Int32Array(this.count);
    for (let row = 0, subgoal = 0; row < floor.rows; row++) {
      for (let word = 0; word < floor.stride; word++) {
        for (let bits = this.#bits.words[rowStart(floor, row) + word]; bits !== 0; bits &= bits - 1, subgoal++) {
          this.rows[subgoal] = row;
          this.columns[subgoal] = word * WORD_BITS + lowestBit(bits);
        }
      }
    }
  }

  /** The number of the subgoal at a cell. */
  at(row: number, column: number): number {
    return this.#ranks.countThrough(rowStart(this.#bits, row) + (column >> WORD_SHIFT), column) - 1;
  }
}

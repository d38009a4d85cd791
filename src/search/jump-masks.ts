/**
 * Bit masks of where straight jumps stop (Harabor and Grastien, "Improving jump point search", 2014), built in one pass
 * over the floor's words. A jump stops where a wall beside it ends, since the cell behind that wall is a forced
 * neighbour. One that must go round the corner stops past it; one that may cut the corner stops beside it.
 *
 *     # # . .        # # . .
 *     → → J .        → J . .
 */

import { type BitGrid, leftNeighbours, rightNeighbours, rowStart, transpose, WORD_SHIFT } from "../grid/bit-grid.js";
import { type Direction, DOWN, LEFT, RIGHT, UP } from "../grid/direction.js";
import type { SearchSpace } from "../grid/search-space.js";
import { type Ray, type RayMasks, raysOver } from "./ray.js";

/** Where jumps stop on a floor, as words laid out like its own. A transposed floor gives the other two directions. */
export class RowMasks implements RayMasks {
  readonly floor: BitGrid;
  /** The cells on which a jump along the row has no reason to stop. */
  readonly forward: Int32Array;
  readonly backward: Int32Array;
  /** The cells from which a jump across the rows ends on a jump point, not a wall: for each word, one up and one down. */
  readonly leadsToJumpPoint: Int32Array;
  readonly cutsCorners: boolean;
  /** The cells at which a jump halts though no wall ends there. */
  readonly #stops: Int32Array;

  constructor(floor: BitGrid, cutsCorners: boolean) {
    const { length } = floor.words;
    this.floor = floor;
    this.cutsCorners = cutsCorners;
    this.forward = new Int32Array(length);
    this.backward = new Int32Array(length);
    this.#stops = new Int32Array(length);
    this.leadsToJumpPoint = new Int32Array(2 * length);
    this.maskWords(rowStart(floor, 0), rowStart(floor, floor.rows));
    this.followColumns(0, floor.stride);
  }

  /** Works out where the jumps along the rows stop, for the words from `first` up to `end`. */
  maskWords(first: number, end: number): void {
    for (let index = first; index < end; index++) this.#maskWord(index);
  }

  /** Works out what the jumps across the rows find, for the words of every row from `first` up to `end`. */
  followColumns(first: number, end: number): void {
    const { floor } = this;
    for (let row = 0; row < floor.rows; row++) {
      // What a jump finds follows from what one from the next row finds, so each way is filled against its flow.
      for (let word = first; word < end; word++) {
        this.#passBack(UP, rowStart(floor, row) + word, -floor.stride);
        this.#passBack(DOWN, rowStart(floor, floor.rows - 1 - row) + word, floor.stride);
      }
    }
  }

  /** Makes the jumps along a row halt at a cell, or no longer halt there. */
  toggleStop(row: number, column: number): void {
    const index = rowStart(this.floor, row) + (column >> WORD_SHIFT);
    this.#stops[index] ^= 1 << column;
    this.#maskWord(index);
  }

  /** Which of up and down find a jump point from a cell, as a set of directions. */
  jumpsFrom(row: number, column: number): number {
    const index = 2 * (rowStart(this.floor, row) + (column >> WORD_SHIFT));
    return ((this.leadsToJumpPoint[index] >> column) & 1) | (((this.leadsToJumpPoint[index + 1] >> column) & 1) << 1);
  }

  #maskWord(index: number): void {
    const { words, stride } = this.floor;
    const above = index - stride;
    const below = index + stride;
    const byLeft =
      this.#forced(words[above], leftNeighbours(words, above)) |
      this.#forced(words[below], leftNeighbours(words, below));
    const byRight =
      this.#forced(words[above], rightNeighbours(words, above)) |
      this.#forced(words[below], rightNeighbours(words, below));
    const passable = words[index] & ~this.#stops[index];
    this.forward[index] = passable & ~(this.cutsCorners ? byRight : byLeft);
    this.backward[index] = passable & ~(this.cutsCorners ? byLeft : byRight);
  }

  #passBack(way: Direction, index: number, ahead: number): void {
    const { words } = this.floor;
    const other = this.cutsCorners ? index + ahead : index - ahead;
    const stops =
      this.#forced(leftNeighbours(words, index), leftNeighbours(words, other)) |
      this.#forced(rightNeighbours(words, index), rightNeighbours(words, other));
    this.leadsToJumpPoint[2 * (index - ahead) + way] = words[index] & (stops | this.leadsToJumpPoint[2 * index + way]);
  }

  /** Where there are forced neighbours, given the cells beside a jump, and those one ahead of them (cutting corners) or one behind (not). */
  #forced(beside: number, next: number): number {
    return this.cutsCorners ? ~beside & next : beside & ~next;
  }
}

/** Where the straight jumps of a terrain stop, in all four directions. */
export class JumpMasks {
  /** Indexed by direction. */
  readonly rays: readonly Ray[];
  readonly rows: RowMasks;
  /** The same for the transposed floor. */
  readonly columns: RowMasks;

  constructor({ terrain, clearance }: SearchSpace) {
    const cutsCorners = terrain.diagonal === "cut-corners" || terrain.diagonal === "always";
    this.rows = new RowMasks(clearance, cutsCorners);
    this.columns = new RowMasks(transpose(clearance), cutsCorners);
    this.rays = raysOver(this.rows, this.columns);
  }

  /** The set of directions in which a jump from a cell finds a jump point. Most find only a wall, and need not be made. */
  jumpsFrom(row: number, column: number): number {
    const horizontal = this.columns.jumpsFrom(column, row);
    return this.rows.jumpsFrom(row, column) | ((horizontal & 1) << LEFT) | ((horizontal >> 1) << RIGHT);
  }
}

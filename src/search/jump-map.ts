import { type BitGrid, leftNeighbours, rightNeighbours, rowStart, WORD_SHIFT } from "../core/bit-grid.js";
import { type Direction, DOWN, LEFT, RIGHT } from "../core/direction.js";
import type { Terrain } from "../core/terrain.js";
import { transpose } from "../core/transpose.js";
import { footings } from "../maze/footing.js";
import { type Ray, type Runways, raysOver } from "./rays.js";

// A jump stops where a wall beside it ends, since only there can a shortest route turn.
// One that must go round the corner stops past it; one that may cut the corner stops beside it.
//
//     # # . .        # # . .
//     → → J .        → J . .

/** Where the straight jumps of a terrain stop, and which of them stop at a jump point rather than a wall. */
export class JumpMap {
  /** Indexed by direction. */
  readonly rays: readonly Ray[];
  readonly cutsCorners: boolean;
  readonly #stride: number;
  readonly #turnedStride: number;
  readonly #down: Int32Array;
  readonly #up: Int32Array;
  readonly #right: Int32Array;
  readonly #left: Int32Array;

  constructor(terrain: Terrain) {
    const floor = footings.of(terrain);
    const turned = transpose(floor);
    const cuts = terrain.diagonal === "cut-corners" || terrain.diagonal === "always";
    this.cutsCorners = cuts;
    this.rays = raysOver(floor, turned, (lines) => runways(lines, cuts));
    this.#stride = floor.stride;
    this.#turnedStride = turned.stride;
    this.#down = prospects(floor, floor.stride, cuts);
    this.#up = prospects(floor, -floor.stride, cuts);
    this.#right = prospects(turned, turned.stride, cuts);
    this.#left = prospects(turned, -turned.stride, cuts);
  }

  /** Whether a jump from a cell would find a jump point. Most find only a wall, and need not be made. */
  findsJumpPoint(row: number, column: number, direction: Direction): boolean {
    if (direction === RIGHT || direction === LEFT) {
      const words = direction === RIGHT ? this.#right : this.#left;
      return (words[(column + 1) * this.#turnedStride + 1 + (row >> WORD_SHIFT)] & (1 << row)) !== 0;
    }
    const words = direction === DOWN ? this.#down : this.#up;
    return (words[(row + 1) * this.#stride + 1 + (column >> WORD_SHIFT)] & (1 << column)) !== 0;
  }
}

/** The floor along a grid's rows on which a jump has no reason to stop. */
function runways(floor: BitGrid, cutsCorners: boolean): Runways {
  const { words, stride } = floor;
  const forward = new Int32Array(words.length);
  const backward = new Int32Array(words.length);
  for (let index = rowStart(floor, 0), end = rowStart(floor, floor.rows); index < end; index++) {
    const above = index - stride;
    const below = index + stride;
    const wallToLeft =
      wallEnds(words[above], leftNeighbours(words, above), cutsCorners) |
      wallEnds(words[below], leftNeighbours(words, below), cutsCorners);
    const wallToRight =
      wallEnds(words[above], rightNeighbours(words, above), cutsCorners) |
      wallEnds(words[below], rightNeighbours(words, below), cutsCorners);
    forward[index] = words[index] & ~(cutsCorners ? wallToRight : wallToLeft);
    backward[index] = words[index] & ~(cutsCorners ? wallToLeft : wallToRight);
  }
  return { forward, backward };
}

/** The cells from which a jump across the rows, `ahead` words at a time, finds a jump point. Each row follows from the next. */
function prospects(floor: BitGrid, ahead: number, cutsCorners: boolean): Int32Array {
  const { words } = floor;
  const found = new Int32Array(words.length);
  const [first, last] = [rowStart(floor, 0), rowStart(floor, floor.rows) - 1];
  for (let count = 0; count <= last - first; count++) {
    const index = ahead > 0 ? last - count : first + count;
    const other = cutsCorners ? index + ahead : index - ahead;
    const stops =
      wallEnds(leftNeighbours(words, index), leftNeighbours(words, other), cutsCorners) |
      wallEnds(rightNeighbours(words, index), rightNeighbours(words, other), cutsCorners);
    found[index - ahead] = words[index] & (stops | found[index]);
  }
  return found;
}

/** The stops, given the cells beside a jump, and those one ahead of them (cutting corners) or one behind (not). */
function wallEnds(beside: number, next: number, cutsCorners: boolean): number {
  return cutsCorners ? ~beside & next : beside & ~next;
}

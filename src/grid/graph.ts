import { type BitGrid, leftNeighbours, rightNeighbours, rowStart, WORD_BITS } from "./bit-grid.js";
import {
  type Direction,
  DOWN,
  DOWN_LEFT,
  DOWN_RIGHT,
  directionsIn,
  hasDirection,
  horizontalPart,
  isDiagonal,
  LEFT,
  opposite,
  RIGHT,
  UP,
  UP_LEFT,
  UP_RIGHT,
  verticalPart,
} from "./direction.js";
import { type Cell, NO_CELL } from "./position.js";
import type { Lattice } from "./shapes/lattice.js";
import { type DiagonalRule, isSet, type Terrain } from "./terrain.js";

/**
 * The ways out of each cell, and where they lead.
 * A border, a wall, a one-way door and a corner rule are all just cleared bits, so no search checks bounds.
 */
export class Graph {
  /** For each cell, the set of directions in which one may step. */
  readonly open: Uint8Array;
  readonly lattice: Lattice;
  readonly #offsets: Int32Array | undefined;

  constructor(lattice: Lattice, open: Uint8Array) {
    this.lattice = lattice;
    this.open = open;
    this.#offsets = lattice.offsets;
  }

  /** Whether one may step from `cell` in this direction. */
  isOpen(cell: Cell, direction: Direction): boolean {
    return hasDirection(this.open[cell], direction);
  }

  /** Where an open direction leads. */
  step(cell: Cell, direction: Direction): Cell {
    return this.#offsets ? cell + this.#offsets[direction] : this.lattice.neighbour(cell, direction);
  }

  /** The direction that undoes a step taken from `cell`. */
  wayBack(cell: Cell, direction: Direction): Direction {
    return this.#offsets ? opposite(direction) : this.lattice.wayBack(cell, direction);
  }
}

/** The one definition of which steps a terrain allows, a cell at a time. */
export class StepRules {
  readonly terrain: Terrain;
  readonly lattice: Lattice;
  readonly clearance: BitGrid;

  constructor(terrain: Terrain, lattice: Lattice, clearance: BitGrid) {
    this.terrain = terrain;
    this.lattice = lattice;
    this.clearance = clearance;
  }

  /** The set of directions in which one may step from a cell. */
  openDirections(cell: Cell): number {
    if (!isSet(this.clearance, cell)) return 0;
    let open = 0;
    for (const direction of this.lattice.moves(cell)) {
      if (this.#allows(cell, direction)) open |= 1 << direction;
    }
    return open;
  }

  #allows(cell: Cell, direction: Direction): boolean {
    const next = this.lattice.neighbour(cell, direction);
    if (next === NO_CELL || next === cell || !isSet(this.clearance, next) || this.#isWalled(cell, direction))
      return false;
    if (this.terrain.diagonal === "never" || !isDiagonal(direction)) return true;
    const [vertical, horizontal] = [verticalPart(direction), horizontalPart(direction)];
    const oneWayRound = this.#canGoRound(cell, vertical, horizontal);
    const otherWayRound = this.#canGoRound(cell, horizontal, vertical);
    return this.terrain.diagonal === "around-corners" ? oneWayRound && otherWayRound : oneWayRound || otherWayRound;
  }

  /** Whether two straight steps could stand in for a diagonal. "always" squeezes past tiles, but not through thin walls. */
  #canGoRound(cell: Cell, first: Direction, second: Direction): boolean {
    const beside = this.lattice.neighbour(cell, first);
    if (this.#isWalled(cell, first) || this.#isWalled(beside, second)) return false;
    return this.terrain.diagonal === "always" || isSet(this.clearance, beside);
  }

  #isWalled(cell: Cell, direction: Direction): boolean {
    const { walls, wrap } = this.terrain;
    if (!walls || !wrap) return walls !== undefined && hasDirection(walls[cell], direction);
    // Across two joined rows, two directions lead to one cell, and a wall on either is a wall on both.
    const next = this.lattice.neighbour(cell, direction);
    return directionsIn(walls[cell]).some((side) => this.lattice.neighbour(cell, side) === next);
  }
}

/** The graph of every step that some rules allow. */
export function buildGraph(rules: StepRules): Graph {
  return new Graph(rules.lattice, openDirections(rules));
}

function openDirections(rules: StepRules): Uint8Array {
  const { shape, rows, columns, wrap, walls, diagonal } = rules.terrain;
  if (shape !== "square" || (walls && diagonal !== "never")) {
    return new Uint8Array(rows * columns).map((_, cell) => rules.openDirections(cell));
  }
  const open = squareDirections(rules.clearance, diagonal);
  if (walls) for (let cell = 0; cell < open.length; cell++) open[cell] &= ~walls[cell];
  // Joining the edges changes only the cells on them.
  for (let row = 0; wrap && row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, columns - 1);
    for (let cell = row * columns; cell < (row + 1) * columns; cell += step) open[cell] = rules.openDirections(cell);
  }
  return open;
}

/** A cell, and those one move from it, walls ignored. */
export function cellsAround(lattice: Lattice, cell: Cell, directions = lattice.moves(cell)): Cell[] {
  const cells = [cell];
  for (const direction of directions) {
    const near = lattice.neighbour(cell, direction);
    if (near !== NO_CELL) cells.push(near);
  }
  return cells;
}

/** Multiplying four bits by this, and masking, moves each to the bottom of its own byte. */
const SCATTER = 0x00204081;

/** What `StepRules` would give for every cell of a square tile grid, but worked out 32 cells at a time. */
function squareDirections(floor: BitGrid, rule: DiagonalRule): Uint8Array {
  const cellCount = floor.rows * floor.columns;
  // A row's last word spills past its end: into the next row, which is written later, or into this slack.
  const view = new DataView(new ArrayBuffer(cellCount + WORD_BITS));
  for (let row = 0; row < floor.rows; row++) {
    let index = rowStart(floor, row);
    for (let cell = row * floor.columns; cell < (row + 1) * floor.columns; cell += WORD_BITS, index++) {
      writeStraight(floor, index, view, cell);
      if (rule !== "never") addDiagonals(floor, index, rule, view, cell);
    }
  }
  return new Uint8Array(view.buffer, 0, cellCount);
}

function writeStraight({ words, stride }: BitGrid, index: number, view: DataView, cell: number): void {
  const here = words[index];
  const up = here & words[index - stride];
  const down = here & words[index + stride];
  const right = here & rightNeighbours(words, index);
  const left = here & leftNeighbours(words, index);
  for (let bit = 0; bit < WORD_BITS; bit += 4) {
    const vertical = (scatter(up, bit) << UP) | (scatter(down, bit) << DOWN);
    view.setInt32(cell + bit, vertical | (scatter(right, bit) << RIGHT) | (scatter(left, bit) << LEFT), true);
  }
}

function addDiagonals(
  { words, stride }: BitGrid,
  index: number,
  rule: DiagonalRule,
  view: DataView,
  cell: number,
): void {
  const [here, above, below] = [words[index], words[index - stride], words[index + stride]];
  const [right, left] = [rightNeighbours(words, index), leftNeighbours(words, index)];
  const upRight = here & rightNeighbours(words, index - stride) & passes(rule, above, right);
  const upLeft = here & leftNeighbours(words, index - stride) & passes(rule, above, left);
  const downRight = here & rightNeighbours(words, index + stride) & passes(rule, below, right);
  const downLeft = here & leftNeighbours(words, index + stride) & passes(rule, below, left);
  for (let bit = 0; bit < WORD_BITS; bit += 4) {
    const upward = (scatter(upRight, bit) << UP_RIGHT) | (scatter(upLeft, bit) << UP_LEFT);
    const downward = (scatter(downRight, bit) << DOWN_RIGHT) | (scatter(downLeft, bit) << DOWN_LEFT);
    view.setInt32(cell + bit, view.getInt32(cell + bit, true) | upward | downward, true);
  }
}

/** The columns in which the two cells beside a diagonal step let it through. */
function passes(rule: DiagonalRule, oneSide: number, otherSide: number): number {
  if (rule === "always") return -1;
  return rule === "around-corners" ? oneSide & otherSide : oneSide | otherSide;
}

/** Four bits of a word, from `bit` upward, as four bytes of 0 or 1. */
function scatter(word: number, bit: number): number {
  return Math.imul((word >>> bit) & 0xf, SCATTER) & 0x01010101;
}

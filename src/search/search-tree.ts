import type { Direction } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import { addSteps, type Leg, type Walk } from "../grid/walk.js";
import { NOTHING_AVOIDED } from "./avoided.js";

/** A cell's mark is 0 until it is visited, then 1 + the direction that leads back, or this where nothing does. */
const NO_WAY_BACK = 255;
/** Past one visited cell in this many, wiping every mark is quicker than undoing each. */
const WIPE_RATIO = 16;

/** The arrays behind a search tree. */
export class TreeMemory {
  /** Indexed by `slotOf`. */
  marks: Uint8Array;
  order: Int32Array;
  /** How many cells at the front of `order` are marked. */
  count = 0;
  /** How many of those a breadth-first search is done with. */
  expanded = 0;

  constructor(cellCount: number) {
    this.marks = new Uint8Array(cellCount);
    this.order = new Int32Array(cellCount);
  }

  /** Where a cell's mark is kept. */
  slotOf(cell: Cell): number {
    return cell;
  }

  /** Makes sure that so many more cells can be marked. Only a job's memory ever has to grow. */
  makeRoom(_cells: number): void {}

  clear(): void {
    if (this.count * WIPE_RATIO > this.marks.length) this.marks.fill(0);
    else for (let index = 0; index < this.count; index++) this.marks[this.slotOf(this.order[index])] = 0;
    this.count = 0;
  }
}

/**
 * The visited set and the parent pointers of a search, in one byte a cell, and the order of its visits.
 * It is good until another tree is made in the same memory.
 */
export class SearchTree {
  readonly #graph: Graph;
  readonly memory: TreeMemory;
  /** Avoided cells are marked as if visited before the search began; real visits start here. */
  readonly #firstVisit: number;

  constructor(
    graph: Graph,
    starts: readonly Cell[],
    memory = new TreeMemory(graph.open.length),
    avoid = NOTHING_AVOIDED,
  ) {
    this.#graph = graph;
    this.memory = memory;
    this.memory.clear();
    this.memory.makeRoom(avoid.size + starts.length);
    for (const cell of avoid.keys()) this.#mark(cell, NO_WAY_BACK);
    this.#firstVisit = this.memory.expanded = this.memory.count;
    for (const cell of starts) if (!this.#markOf(cell)) this.#mark(cell, NO_WAY_BACK);
  }

  /** How many cells have been visited. */
  get length(): number {
    return this.memory.count - this.#firstVisit;
  }

  /** The cell of the nth visit. */
  at(visit: number): Cell {
    return this.memory.order[this.#firstVisit + visit];
  }

  /** Every visited cell, in order. */
  visited(): Int32Array {
    return this.memory.order.subarray(this.#firstVisit, this.memory.count);
  }

  /** Whether a step from `cell` is open and leads to a cell not yet visited. */
  canStep(cell: Cell, direction: Direction): boolean {
    return this.#graph.isOpen(cell, direction) && this.#markOf(this.#graph.step(cell, direction)) === 0;
  }

  /** Takes a step, marks the cell that it leads to as visited, and returns that cell. */
  step(cell: Cell, direction: Direction): Cell {
    const next = this.#graph.step(cell, direction);
    this.#mark(next, this.#graph.wayBack(cell, direction) + 1);
    return next;
  }

  /** The cell from which a visited cell was entered, or NO_CELL for a start. */
  cameFrom(cell: Cell): Cell {
    const mark = this.#markOf(cell);
    return mark === NO_WAY_BACK ? NO_CELL : this.#graph.step(cell, mark - 1);
  }

  /** The way from a start to the cell visited last. */
  walkToLast(): Walk {
    return this.walkTo(this.at(this.length - 1));
  }

  /** The way from a start to a visited cell, found by following the parents. */
  walkTo(end: Cell): Walk {
    const legs: Leg[] = [];
    let cell = end;
    while (this.#markOf(cell) !== NO_WAY_BACK) {
      const back = this.#markOf(cell) - 1;
      addSteps(legs, this.#graph.wayBack(cell, back), 1);
      cell = this.#graph.step(cell, back);
    }
    return { start: cell, legs: legs.reverse() };
  }

  #markOf(cell: Cell): number {
    return this.memory.marks[this.memory.slotOf(cell)];
  }

  #mark(cell: Cell, mark: number): void {
    this.memory.marks[this.memory.slotOf(cell)] = mark;
    this.memory.order[this.memory.count++] = cell;
  }
}

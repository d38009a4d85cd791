/**
 * The working memory of a search that pauses. A game may hold hundreds of these, so each keeps its cells in slots that
 * a hash table hands out, and its memory follows the cells that it has touched instead of the size of the map.
 */
import { doubled, IntList, once } from "../grid/collections.js";
import type { Cell } from "../grid/position.js";
import type { Heuristic } from "./heuristic.js";
import { CLOSED, Labels, SOURCE } from "./labels.js";
import { NodePool } from "./node-pool.js";
import type { Scratch } from "./scratch.js";
import { TreeMemory } from "./search-tree.js";
import type { Target } from "./target.js";

/** Cells get their slots in pages of 2 to this power, so that neighbours in a row share a lookup and a cache line. */
const PAGE_BITS = 3;
const PAGE = 1 << PAGE_BITS;
/** One expansion reaches fewer new pages than this, however its runs fall. */
const PAGES_PER_EXPANSION = 64;
const FIRST_TABLE_BITS = 6;
/** Fibonacci hashing (Knuth, "Sorting and Searching", 1973) multiplies by 2³² over the golden ratio. */
const GOLDEN = 0x9e3779b9 | 0;

/** Makes the scratch of one job. */
export function jobScratch(cellCount: number): Scratch {
  return {
    tree: once(() => new SparseTree(cellCount)),
    labels: once(() => new SparseLabels()),
    nodes: once(() => new SparseNodes(PAGE)),
  };
}

/** Numbers the cells that are asked for, by open addressing with linear probing. */
class Slots {
  /** The pages that have slots, in order. */
  readonly pages = new IntList();
  /** 1 + a page's place in that order, or 0. It is kept at most half full. */
  #table = new Int32Array(1 << FIRST_TABLE_BITS);
  #shift = 32 - FIRST_TABLE_BITS;

  of(cell: Cell): number {
    const page = cell >> PAGE_BITS;
    const place = this.#table[this.#find(page)] || this.#add(page);
    return ((place - 1) << PAGE_BITS) | (cell & (PAGE - 1));
  }

  #find(page: number): number {
    const table = this.#table;
    const { items } = this.pages;
    let index = Math.imul(page, GOLDEN) >>> this.#shift;
    while (table[index] !== 0 && items[table[index] - 1] !== page) index = (index + 1) & (table.length - 1);
    return index;
  }

  #add(page: number): number {
    const { pages } = this;
    if (2 * pages.length >= this.#table.length) {
      this.#table = new Int32Array(2 * this.#table.length);
      this.#shift--;
      for (let place = 0; place < pages.length; place++) this.#table[this.#find(pages.items[place])] = place + 1;
    }
    this.#table[this.#find(page)] = pages.length + 1;
    pages.push(page);
    return pages.length;
  }
}

class SparseNodes extends NodePool {
  readonly #slots = new Slots();

  protected override slotOf(cell: Cell): number {
    const slot = this.#slots.of(cell);
    if (slot >= this.firstNode.length) this.firstNode = doubled(this.firstNode);
    return slot;
  }
}

class SparseTree extends TreeMemory {
  readonly #slots = new Slots();
  readonly #cellCount: number;

  constructor(cellCount: number) {
    super(PAGE);
    this.#cellCount = cellCount;
  }

  override slotOf(cell: Cell): number {
    return this.#slots.of(cell);
  }

  override makeRoom(cells: number): void {
    const slots = Math.min((this.#slots.pages.length + cells) * PAGE, this.#cellCount + PAGE);
    while (this.marks.length < slots) this.marks = doubled(this.marks);
    while (this.order.length < Math.min(this.count + cells, this.#cellCount)) this.order = doubled(this.order);
  }
}

/** All of a job's searches set out from one start, so each goes on from the labels that the last one left. */
class SparseLabels extends Labels {
  readonly #slots = new Slots();

  constructor() {
    super(PAGE);
  }

  override slotOf(cell: Cell): number {
    const slot = this.#slots.of(cell);
    this.#grow(slot + 1);
    return slot;
  }

  override makeRoom(): boolean {
    const before = this.marks;
    this.#grow((this.#slots.pages.length + PAGES_PER_EXPANSION) * PAGE);
    return this.marks !== before;
  }

  #grow(slots: number): void {
    while (this.marks.length < slots) {
      this.marks = doubled(this.marks);
      this.costs = doubled(this.costs);
    }
  }

  override begin(start: Cell, bucketWidth: number, heuristic: Heuristic, target: Target): void {
    this.open.reset(bucketWidth);
    this.improve(start, 0, 0, SOURCE);
    this.#forEachReached((cell, slot) => {
      if (target.has(cell)) {
        this.marks[slot] &= ~CLOSED;
        // It goes ahead of the cells that tie with it, which then need not be expanded.
        this.open.push(cell, this.costs[slot] - bucketWidth);
      } else if (this.marks[slot] < CLOSED) this.open.push(cell, this.costs[slot] + heuristic.at(cell));
    });
  }

  override visited(): Int32Array {
    const cells = new IntList();
    this.#forEachReached((cell) => cells.push(cell));
    return cells.view();
  }

  #forEachReached(visit: (cell: Cell, slot: number) => void): void {
    const { items, length } = this.#slots.pages;
    for (let slot = 0; slot < length * PAGE; slot++)
      if (this.marks[slot] !== 0) visit((items[slot >> PAGE_BITS] << PAGE_BITS) | (slot & (PAGE - 1)), slot);
  }
}

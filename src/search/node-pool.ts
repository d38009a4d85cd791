import FlatQueue from "flatqueue";
import { doubled, IntList } from "../grid/collections.js";
import { type Direction, NO_DIRECTION } from "../grid/direction.js";
import type { Cell } from "../grid/position.js";

/** A cell that a search has touched: an index into a pool's arrays. */
export type Node = number;

/** The parent of a start, and what an empty open list yields. */
export const NO_NODE: Node = -1;

const FIRST_CAPACITY = 64;

/**
 * What a best-first search knows: a node for each cell that it has touched, and the open and closed lists.
 * Where turns matter, a cell has several nodes in a row, called lanes: one for each direction of arrival.
 */
export class NodePool {
  /** The nodes reached but not yet expanded, by f-value. */
  readonly open = new FlatQueue<Node>();
  /** The nodes whose costs are final, in the order that they became so. */
  readonly closed = new IntList();
  cells = new Int32Array(FIRST_CAPACITY);
  /** The g-values: the cheapest known cost from a start. */
  costs = new Float64Array(FIRST_CAPACITY);
  turns = new Int32Array(FIRST_CAPACITY);
  parents = new Int32Array(FIRST_CAPACITY);
  headings = new Int32Array(FIRST_CAPACITY);
  #isClosed = new Int32Array(FIRST_CAPACITY);
  /** For each cell, by its slot, 1 + its first node, or 0 until it is touched. */
  protected firstNode: Int32Array;
  #count = 0;
  #lanes = 1;

  constructor(cellCount: number) {
    this.firstNode = new Int32Array(cellCount);
  }

  /** Undoes the last search, in time for the nodes that it made. */
  reset(lanes = 1): this {
    for (let node = 0; node < this.#count; node++) this.firstNode[this.slotOf(this.cells[node])] = 0;
    this.#count = 0;
    this.#lanes = lanes;
    this.open.clear();
    this.closed.length = 0;
    return this;
  }

  /** A cell's first node, made now, at an infinite cost, if the cell is new. */
  nodeOf(cell: Cell): Node {
    const slot = this.slotOf(cell);
    this.firstNode[slot] ||= this.#addNodes(cell) + 1;
    return this.firstNode[slot] - 1;
  }

  protected slotOf(cell: Cell): number {
    return cell;
  }

  #addNodes(cell: Cell): Node {
    const first = this.#count;
    this.#count += this.#lanes;
    if (this.#count > this.cells.length) this.#grow();
    for (let node = first; node < this.#count; node++) {
      this.cells[node] = cell;
      this.costs[node] = Infinity;
      this.#isClosed[node] = 0;
    }
    return first;
  }

  /** Queues a cell from which the search sets out. */
  start(cell: Cell): void {
    const node = this.nodeOf(cell);
    this.reach(node, NO_NODE, NO_DIRECTION, 0);
    this.turns[node] = 0;
    this.open.push(node, 0);
  }

  /** Records a better way to a node. The caller then queues it. */
  reach(node: Node, parent: Node, heading: Direction, cost: number): void {
    this.parents[node] = parent;
    this.headings[node] = heading;
    this.costs[node] = cost;
  }

  /** Moves the best open node to the closed list and returns it, or NO_NODE when there are none. */
  closeNext(): Node {
    for (let node = this.open.pop(); node !== undefined; node = this.open.pop()) {
      // A node is queued again each time a better way to it is found; only its first turn counts.
      if (this.#isClosed[node]) continue;
      this.#isClosed[node] = 1;
      this.closed.push(node);
      return node;
    }
    return NO_NODE;
  }

  /** The cells of the closed nodes, in order. */
  visited(): Int32Array {
    return this.closed.view().map((node) => this.cells[node]);
  }

  #grow(): void {
    this.cells = doubled(this.cells);
    this.costs = doubled(this.costs);
    this.turns = doubled(this.turns);
    this.parents = doubled(this.parents);
    this.headings = doubled(this.headings);
    this.#isClosed = doubled(this.#isClosed);
  }
}

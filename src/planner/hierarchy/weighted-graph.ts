import { doubled } from "../../grid/collections.js";

/** The `middle` of an edge of the original graph, which bypasses no node. */
export const NO_MIDDLE = -1;

const FIRST_CAPACITY = 4;

/**
 * An undirected weighted graph, as adjacency arrays that can change. A node's edges lie side by side in three shared
 * arrays, from `first[node]` up to `end[node]`, and move to the back when they outgrow their capacity.
 */
export class WeightedGraph {
  readonly count: number;
  readonly first: Int32Array;
  readonly end: Int32Array;
  /** The node that each edge leads to. */
  targets: Int32Array;
  costs: Float64Array;
  /** The node that each shortcut bypasses, or NO_MIDDLE. */
  middles: Int32Array;
  readonly #limit: Int32Array;
  #used = 0;

  constructor(count: number) {
    this.count = count;
    this.first = new Int32Array(count);
    this.end = new Int32Array(count);
    this.#limit = new Int32Array(count);
    const capacity = (count + 1) * FIRST_CAPACITY * 2;
    this.targets = new Int32Array(capacity);
    this.costs = new Float64Array(capacity);
    this.middles = new Int32Array(capacity);
  }

  /** How many edges a node has. */
  degree(node: number): number {
    return this.end[node] - this.first[node];
  }

  /** The index of the edge from one node to another, or -1. */
  find(from: number, to: number): number {
    for (let edge = this.first[from], end = this.end[from]; edge < end; edge++) {
      if (this.targets[edge] === to) return edge;
    }
    return -1;
  }

  /** Joins two nodes both ways, in place of any edge that they had. */
  join(one: number, other: number, cost: number, middle: number): void {
    this.#set(one, other, cost, middle);
    this.#set(other, one, cost, middle);
  }

  /** Removes the edge from one node to another, but not the edge back. */
  removeArc(from: number, to: number): void {
    const edge = this.find(from, to);
    const last = --this.end[from];
    this.targets[edge] = this.targets[last];
    this.costs[edge] = this.costs[last];
    this.middles[edge] = this.middles[last];
  }

  #set(from: number, to: number, cost: number, middle: number): void {
    let edge = this.find(from, to);
    if (edge < 0) {
      if (this.end[from] === this.#limit[from]) this.#grow(from);
      edge = this.end[from]++;
    }
    this.targets[edge] = to;
    this.costs[edge] = cost;
    this.middles[edge] = middle;
  }

  #grow(node: number): void {
    const degree = this.degree(node);
    const capacity = Math.max(FIRST_CAPACITY, 2 * degree);
    while (this.#used + capacity > this.targets.length) {
      this.targets = doubled(this.targets);
      this.costs = doubled(this.costs);
      this.middles = doubled(this.middles);
    }
    for (let from = this.first[node], to = this.#used; from < this.end[node]; from++, to++) {
      this.targets[to] = this.targets[from];
      this.costs[to] = this.costs[from];
      this.middles[to] = this.middles[from];
    }
    this.first[node] = this.#used;
    this.end[node] = this.#used + degree;
    this.#used += capacity;
    this.#limit[node] = this.#used;
  }
}

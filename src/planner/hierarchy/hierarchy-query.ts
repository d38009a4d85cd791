/**
 * The query of a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008) that has a core, steered by
 * landmarks as in Core-ALT (Bauer and others, "Combining Hierarchical and Goal-Directed Speed-Up Techniques", 2010).
 * Returns a shortest path, still packed. It visits only nodes above the two endpoints, and part of the core.
 *
 * Two A* searches climb, sharing one open list. The backward one stops at the core; the forward one crosses it.
 *
 *     core        o → o → o → m        they meet at m
 *               ↗               ↖
 *             o                   o
 *           ↗                       ↖
 *     start                           goal
 */

import FlatQueue from "flatqueue";
import { IntList } from "../../grid/collections.js";
import { fValue, isCheaper } from "../../search/rounding.js";
import type { Arc, Endpoint, Hierarchy, PackedPath } from "./hierarchy.js";
import { LandmarkHeuristic, type Landmarks } from "./landmarks.js";

/** A node as one of the two searches sees it: `2 * node + side`. */
type Label = number;

const FORWARD = 0;
const BACKWARD = 1;
const NO_LABEL: Label = -1;

/** Finds shortest paths between two endpoints, which may move between one query and the next. */
export class HierarchyQuery {
  readonly #hierarchy: Hierarchy;
  /** For each side, where its search begins, and its heuristic toward the other endpoint. */
  readonly #sources: readonly Endpoint[];
  readonly #heuristics: readonly LandmarkHeuristic[];
  readonly #open = new FlatQueue<Label>();
  /** The labels whose costs the next query must reset. */
  readonly #touched = new IntList();
  /** A*'s g-values and h-values. */
  readonly #costs: Float64Array;
  readonly #estimates: Float64Array;
  readonly #parents: Int32Array;
  readonly #parentEdges: Int32Array;
  #bestCost = Infinity;
  #meetingNode = 0;

  constructor(hierarchy: Hierarchy, landmarks: Landmarks, start: Endpoint, goal: Endpoint) {
    const labelCount = 2 * hierarchy.count;
    this.#hierarchy = hierarchy;
    this.#sources = [start, goal];
    this.#heuristics = [new LandmarkHeuristic(landmarks, goal), new LandmarkHeuristic(landmarks, start)];
    this.#costs = new Float64Array(labelCount).fill(Infinity);
    this.#estimates = new Float64Array(labelCount);
    this.#parents = new Int32Array(labelCount);
    this.#parentEdges = new Int32Array(labelCount);
  }

  /** A shortest path between the endpoints as they now stand. They must be connected. */
  run(): PackedPath {
    while (this.#touched.length > 0) this.#costs[this.#touched.pop()] = Infinity;
    this.#open.clear();
    this.#bestCost = Infinity;
    this.#begin(FORWARD);
    this.#begin(BACKWARD);
    this.#search();
    return this.#pathThrough(this.#meetingNode);
  }

  #begin(side: number): void {
    const source = this.#sources[side];
    this.#heuristics[side].selectActive(source);
    for (let index = 0; index < source.neighbours.length; index++) {
      const node = source.neighbours.items[index];
      this.#relax(2 * node + side, source.edgeCost(node), NO_LABEL, 0);
    }
  }

  #search(): void {
    const { first, targets, costs: edgeCosts } = this.#hierarchy;
    const open = this.#open;
    const costs = this.#costs;
    while (open.length > 0) {
      // The first meeting need not be the best: the search ends only when no open label could better it.
      const f = open.peekValue() as number;
      if (f >= this.#bestCost) return;
      const label = open.pop() as Label;
      const cost = costs[label];
      // A label is queued again each time a better path to it is found; the older entries are stale.
      if (f > fValue(cost, this.#estimates[label])) continue;
      for (let edge = first[label >> 1], end = first[(label >> 1) + 1]; edge < end; edge++) {
        const next = 2 * targets[edge] + (label & 1);
        if (isCheaper(cost + edgeCosts[edge], costs[next])) this.#relax(next, cost + edgeCosts[edge], label, edge);
      }
    }
  }

  #relax(label: Label, cost: number, parent: Label, edge: number): void {
    const costs = this.#costs;
    const node = label >> 1;
    const side = label & 1;
    if (costs[label] === Infinity) {
      const mayExpand = side === FORWARD || this.#hierarchy.isCore[node] === 0;
      this.#touched.push(label);
      this.#estimates[label] = mayExpand ? this.#heuristics[side].estimate(node) : Infinity;
    }
    costs[label] = cost;
    this.#parents[label] = parent;
    this.#parentEdges[label] = edge;
    if (cost + costs[label ^ 1] < this.#bestCost) {
      this.#bestCost = cost + costs[label ^ 1];
      this.#meetingNode = node;
    }
    const f = fValue(cost, this.#estimates[label]);
    if (f < this.#bestCost) this.#open.push(label, f);
  }

  #pathThrough(node: number): PackedPath {
    const parents = this.#parents;
    const arcs: Arc[] = [];
    let up = 2 * node + FORWARD;
    for (; parents[up] !== NO_LABEL; up = parents[up]) arcs.push(2 * this.#parentEdges[up]);
    arcs.reverse();
    let down = 2 * node + BACKWARD;
    for (; parents[down] !== NO_LABEL; down = parents[down]) arcs.push(2 * this.#parentEdges[down] + 1);
    return { firstNode: up >> 1, arcs, lastNode: down >> 1 };
  }
}

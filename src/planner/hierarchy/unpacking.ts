/**
 * Path unpacking (Geisberger, Sanders, Schultes and Delling, 2008). Returns the parts of a route that an edge of the
 * hierarchy stands for, in time linear in their number. An original edge has its parts given. A shortcut is two edges
 * of the node that it bypasses, which both lead upward, so the first is travelled backward.
 *
 *     u ======= w
 *       ↖     ↗          u to w  =  (v to u, backward) + (v to w)
 *          v
 */

import { IntList } from "../../grid/collections.js";
import type { Arc, Hierarchy } from "./hierarchy.js";
import { NO_MIDDLE, type WeightedGraph } from "./weighted-graph.js";

/** A piece of a route, such as a straight leg or a corridor. Flipping its lowest bit turns it round. */
export type Part = number;

/** A shortcut with more parts than this is kept as its two halves, so that memory grows only with the edges. */
const MOST_STORED_PARTS = 64;

/** The path that each edge of a hierarchy stands for. Copying stored parts is much quicker than unpacking recursively. */
export class EdgeUnpacker {
  /** For each edge, where its stored parts start and end; or, for a long one, its two halves, each as `~arc`. */
  readonly #spans: Int32Array;
  readonly #stored = new IntList();
  readonly #pending = new IntList();
  readonly #append: (parts: Part[], part: Part) => void;

  /** `partsOf` gives an original edge's parts. `append` adds an edge's first part to a route, and may merge the two. */
  constructor(
    { order, first, targets }: Hierarchy,
    graph: WeightedGraph,
    partsOf: (from: number, to: number) => readonly Part[],
    append: (parts: Part[], part: Part) => void,
  ) {
    this.#append = append;
    this.#spans = new Int32Array(2 * targets.length);
    const edgeBetween = (from: number, to: number): number => first[from] + graph.find(from, to) - graph.first[from];
    // A shortcut's halves belong to the node that it bypasses, which comes earlier in the order.
    for (const node of order) {
      for (let edge = first[node]; edge < first[node + 1]; edge++) {
        const target = targets[edge];
        const middle = graph.middles[graph.first[node] + edge - first[node]];
        if (middle === NO_MIDDLE) this.#store(edge, partsOf(node, target));
        else this.#storeShortcut(edge, edgeBetween(middle, node), edgeBetween(middle, target));
      }
    }
  }

  /** Adds an arc's parts to a list. */
  unpack(parts: Part[], arc: Arc): void {
    const spans = this.#spans;
    const pending = this.#pending;
    pending.push(arc);
    while (pending.length > 0) {
      const next = pending.pop();
      const backward = next & 1;
      const span = next - backward;
      if (spans[span] >= 0) {
        this.#copy(parts, spans[span], spans[span + 1], backward);
      } else {
        pending.push(~spans[span + 1 - backward] ^ backward);
        pending.push(~spans[span + backward] ^ backward);
      }
    }
  }

  #copy(parts: Part[], start: number, end: number, backward: number): void {
    const stored = this.#stored.items;
    this.#append(parts, stored[backward ? end - 1 : start] ^ backward);
    if (backward) for (let index = end - 2; index >= start; index--) parts.push(stored[index] ^ 1);
    else for (let index = start + 1; index < end; index++) parts.push(stored[index]);
  }

  #storeShortcut(edge: number, first: number, second: number): void {
    const down: Arc = 2 * first + 1;
    const up: Arc = 2 * second;
    if (this.#partCount(first) + this.#partCount(second) > MOST_STORED_PARTS) {
      this.#spans[2 * edge] = ~down;
      this.#spans[2 * edge + 1] = ~up;
      return;
    }
    const parts: Part[] = [];
    this.unpack(parts, down);
    this.unpack(parts, up);
    this.#store(edge, parts);
  }

  #partCount(edge: number): number {
    return this.#spans[2 * edge] < 0 ? MOST_STORED_PARTS : this.#spans[2 * edge + 1] - this.#spans[2 * edge];
  }

  #store(edge: number, parts: readonly Part[]): void {
    this.#spans[2 * edge] = this.#stored.length;
    for (const part of parts) this.#stored.push(part);
    this.#spans[2 * edge + 1] = this.#stored.length;
  }
}

/**
 * Hub labels (Abraham, Delling, Goldberg and Werneck, "Hierarchical Hub Labelings for Shortest Paths", 2012). A node's
 * label lists its distance to each hub: a node that is the highest on all the shortest paths to it. Any two labels share
 * a hub on a shortest path, so a query reads a few short lists and searches nothing.
 *
 *     s: { s 0, a 2, h 5 }
 *     t: { t 0, a 9, h 3 }        d(s, t) = 5 + 3, through h
 */

import { IntList } from "../../grid/collections.js";
import { isCheaper } from "../../search/rounding.js";
import type { Arc, Endpoint, Hierarchy, PackedPath } from "./hierarchy.js";

/** Building gives up after looking at this many entries for each that it may keep. */
const WORK_PER_ENTRY = 40;

/** The labels of a hierarchy with no core, and the scratch of their queries. */
export class HubLabels {
  readonly #hierarchy: Hierarchy;
  /** A node's entries run from `first[node]` up to `end[node]`. */
  readonly #first: Int32Array;
  readonly #end: Int32Array;
  /** For each entry, its hub, the distance to that, and the first edge on the way. */
  readonly #hubs: Int32Array;
  readonly #costs: Float64Array;
  readonly #edges: Int32Array;
  #entryCount = 0;
  /** The hubs gathered from some labels; for each, the least cost, and where that came from. */
  readonly #gathered = new IntList();
  readonly #least: Float64Array;
  readonly #via: Int32Array;

  private constructor(hierarchy: Hierarchy, capacity: number) {
    this.#hubs = new Int32Array(capacity);
    this.#costs = new Float64Array(capacity);
    this.#edges = new Int32Array(capacity);
    this.#hierarchy = hierarchy;
    this.#first = new Int32Array(hierarchy.count);
    this.#end = new Int32Array(hierarchy.count);
    this.#least = new Float64Array(hierarchy.count).fill(Infinity);
    this.#via = new Int32Array(hierarchy.count);
  }

  /** Labels every node from the top down, or gives up where that would take more than so many entries. */
  static build(hierarchy: Hierarchy, mostEntries: number): HubLabels | undefined {
    const labels = new HubLabels(hierarchy, mostEntries);
    let work = 0;
    for (let index = hierarchy.count - 1; index >= 0; index--) {
      work += labels.#label(hierarchy.order[index]);
      // Lower nodes seldom have shorter labels, so the mean so far tells early that they will not fit.
      const expected = (labels.#entryCount * hierarchy.count) / (hierarchy.count - index);
      if (expected > mostEntries || work > mostEntries * WORK_PER_ENTRY) return undefined;
    }
    return labels;
  }

  /** A shortest path between two endpoints, which must be connected. */
  find(start: Endpoint, goal: Endpoint): PackedPath {
    const hubs = this.#hubs;
    const costs = this.#costs;
    const least = this.#least;
    this.#forget();
    for (let index = 0; index < start.neighbours.length; index++) {
      const node = start.neighbours.items[index];
      this.#gather(node, start.edgeCost(node), node);
    }
    let best = Infinity;
    let hub = 0;
    let lastNode = 0;
    for (let index = 0; index < goal.neighbours.length; index++) {
      const node = goal.neighbours.items[index];
      const toGoal = goal.edgeCost(node);
      for (let entry = this.#first[node], end = this.#end[node]; entry < end; entry++) {
        const cost = least[hubs[entry]] + costs[entry] + toGoal;
        if (cost >= best) continue;
        best = cost;
        hub = hubs[entry];
        lastNode = node;
      }
    }
    const firstNode = this.#via[hub];
    const arcs = this.#climb(firstNode, hub);
    const fromGoal = this.#climb(lastNode, hub);
    for (let index = fromGoal.length - 1; index >= 0; index--) arcs.push(fromGoal[index] + 1);
    return { firstNode, arcs, lastNode };
  }

  /** A node's hubs are among those of its upward neighbours. Returns how many entries it looked at. */
  #label(node: number): number {
    const { first, targets, costs } = this.#hierarchy;
    let work = 0;
    this.#forget();
    for (let edge = first[node]; edge < first[node + 1]; edge++) this.#gather(targets[edge], costs[edge], edge);
    this.#first[node] = this.#entryCount;
    for (let index = 0; index < this.#gathered.length; index++) {
      const hub = this.#gathered.items[index];
      if (!this.#isCovered(hub)) this.#add(hub, this.#least[hub], this.#via[hub]);
      work += this.#end[hub] - this.#first[hub];
    }
    this.#add(node, 0, 0);
    this.#end[node] = this.#entryCount;
    return work;
  }

  /** Whether a gathered hub is as near by way of a higher one. A label's last entry is the node itself. */
  #isCovered(hub: number): boolean {
    const hubs = this.#hubs;
    const costs = this.#costs;
    const least = this.#least;
    const direct = least[hub];
    for (let entry = this.#first[hub], end = this.#end[hub] - 1; entry < end; entry++) {
      if (!isCheaper(direct, least[hubs[entry]] + costs[entry])) return true;
    }
    return false;
  }

  #gather(node: number, costToNode: number, via: number): void {
    const hubs = this.#hubs;
    const costs = this.#costs;
    const least = this.#least;
    for (let entry = this.#first[node], end = this.#end[node]; entry < end; entry++) {
      const hub = hubs[entry];
      const cost = costToNode + costs[entry];
      if (cost >= least[hub]) continue;
      if (least[hub] === Infinity) this.#gathered.push(hub);
      least[hub] = cost;
      this.#via[hub] = via;
    }
  }

  #forget(): void {
    while (this.#gathered.length > 0) this.#least[this.#gathered.pop()] = Infinity;
  }

  /** The arcs from a node up to one of its hubs, which is a hub of every node on the way. */
  #climb(from: number, hub: number): Arc[] {
    const arcs: Arc[] = [];
    for (let node = from; node !== hub; ) {
      let entry = this.#first[node];
      while (this.#hubs[entry] !== hub) entry++;
      arcs.push(2 * this.#edges[entry]);
      node = this.#hierarchy.targets[this.#edges[entry]];
    }
    return arcs;
  }

  #add(hub: number, cost: number, edge: number): void {
    const entry = this.#entryCount++;
    this.#hubs[entry] = hub;
    this.#costs[entry] = cost;
    this.#edges[entry] = edge;
  }
}

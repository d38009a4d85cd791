/**
 * Lower bounds from landmarks and the triangle inequality: ALT (Goldberg and Harrelson, "Computing the Shortest Path:
 * A* Search Meets Graph Theory", 2005). They see walls, so they steer A* far better than a straight line does.
 *
 *     L ------- v ------- t        d(v, t) >= |d(L, t) - d(L, v)|, and equal where v is on the way from L to t
 *
 * Each landmark costs one search of the hierarchy, and one number for each node.
 */

import FlatQueue from "flatqueue";
import { DisjointSets } from "../../grid/collections.js";
import { isCheaper } from "../../search/rounding.js";
import type { Endpoint, Hierarchy } from "./hierarchy.js";

/** The distances between a few far-flung nodes and all the others. */
export interface Landmarks {
  readonly count: number;
  /** Indexed by `node * count + landmark`. */
  readonly distances: Float64Array;
}

/** Consulting more landmarks than this for each node costs more than it saves. */
const ACTIVE_LANDMARKS = 3;

/** Chooses `count` landmarks in each connected component, by farthest selection, and measures them all together. */
export function selectLandmarks(hierarchy: Hierarchy, count: number): Landmarks {
  const distances = new Float64Array(hierarchy.count * count);
  if (count === 0) return { count, distances };
  const components = componentsOf(hierarchy);
  // The first landmark is the node farthest from an arbitrary one, and each later one the farthest from all before.
  let nearest = distancesFrom(hierarchy, farthest(components, new Float64Array(hierarchy.count)));
  for (let landmark = 0; landmark < count; landmark++) {
    const costs = distancesFrom(hierarchy, farthest(components, nearest));
    if (landmark === 0) nearest = costs;
    for (let node = 0; node < hierarchy.count; node++) {
      distances[node * count + landmark] = costs[node];
      if (costs[node] < nearest[node]) nearest[node] = costs[node];
    }
  }
  return { count, distances };
}

/** For each node, the one that stands for its component. */
function componentsOf({ count, first, targets, order }: Hierarchy): Int32Array {
  const sets = new DisjointSets(count);
  for (let node = 0; node < count; node++) {
    for (let edge = first[node]; edge < first[node + 1]; edge++) sets.join(node, targets[edge]);
  }
  return order.map((_, node) => sets.find(node));
}

/** The node of each component that has the highest cost. */
function farthest(components: Int32Array, costs: Float64Array): number[] {
  const best = components.slice();
  for (let node = 0; node < components.length; node++) {
    if (costs[node] > costs[best[components[node]]]) best[components[node]] = node;
  }
  const nodes: number[] = [];
  for (let node = 0; node < components.length; node++) if (components[node] === node) nodes.push(best[node]);
  return nodes;
}

/**
 * The distance from some sources to every node: Dijkstra's algorithm up and across the core, then one sweep down.
 * This is PHAST (Delling, Goldberg, Nowatzyk and Werneck, 2011).
 */
function distancesFrom(hierarchy: Hierarchy, sources: readonly number[]): Float64Array {
  const { order, isCore, first, targets, costs: edgeCosts } = hierarchy;
  const costs = new Float64Array(hierarchy.count).fill(Infinity);
  const queue = new FlatQueue<number>();
  for (const source of sources) {
    costs[source] = 0;
    queue.push(source, 0);
  }
  while (queue.length > 0) {
    const cost = queue.peekValue() as number;
    const node = queue.pop() as number;
    if (cost > costs[node]) continue;
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      if (!isCheaper(cost + edgeCosts[edge], costs[targets[edge]])) continue;
      costs[targets[edge]] = cost + edgeCosts[edge];
      queue.push(targets[edge], cost + edgeCosts[edge]);
    }
  }
  for (let index = order.length - 1; index >= 0; index--) {
    const node = order[index];
    if (isCore[node]) continue;
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      costs[node] = Math.min(costs[node], costs[targets[edge]] + edgeCosts[edge]);
    }
  }
  return costs;
}

/** A*'s heuristic toward one endpoint: the best of its own lower bound and those of the active landmarks. */
export class LandmarkHeuristic {
  readonly #landmarks: Landmarks;
  readonly #target: Endpoint;
  /** Each active landmark gives the bound `sign * its distance to a node + offset`. */
  readonly #active: Int32Array;
  readonly #signs: Float64Array;
  readonly #offsets: Float64Array;

  constructor(landmarks: Landmarks, target: Endpoint) {
    const activeCount = Math.min(ACTIVE_LANDMARKS, landmarks.count);
    this.#landmarks = landmarks;
    this.#target = target;
    this.#active = new Int32Array(activeCount);
    this.#signs = new Float64Array(activeCount);
    this.#offsets = new Float64Array(activeCount);
  }

  /** Makes active the landmarks that give the highest bounds at the source: those most nearly in line with both ends. */
  selectActive(source: Endpoint): void {
    const { distances, count } = this.#landmarks;
    const atTarget = this.#target.neighbours.items[0] * count;
    const atSource = source.neighbours.items[0] * count;
    for (let slot = 0, chosen = 0; slot < this.#active.length; slot++) {
      let best = 0;
      let highest = -1;
      for (let landmark = 0; landmark < count; landmark++) {
        const bound = Math.abs(distances[atSource + landmark] - distances[atTarget + landmark]);
        if (bound <= highest || chosen & (1 << landmark)) continue;
        best = landmark;
        highest = bound;
      }
      chosen |= 1 << best;
      this.#activate(slot, best, distances[atSource + best] > distances[atTarget + best] ? 1 : -1);
    }
  }

  /** A lower bound on the distance from a node to the target. */
  estimate(node: number): number {
    const { distances, count } = this.#landmarks;
    let best = this.#target.lowerBound(node);
    for (let slot = 0; slot < this.#active.length; slot++) {
      const bound = this.#signs[slot] * distances[node * count + this.#active[slot]] + this.#offsets[slot];
      if (bound > best) best = bound;
    }
    return best;
  }

  /** The target is no node, so the offset is the largest that keeps the bound true at each of its neighbours. */
  #activate(slot: number, landmark: number, sign: number): void {
    const { distances, count } = this.#landmarks;
    const { neighbours } = this.#target;
    let offset = Infinity;
    for (let index = 0; index < neighbours.length; index++) {
      const node = neighbours.items[index];
      const slack = this.#target.edgeCost(node) - sign * distances[node * count + landmark];
      if (slack < offset) offset = slack;
    }
    this.#active[slot] = landmark;
    this.#signs[slot] = sign;
    this.#offsets[slot] = offset;
  }
}

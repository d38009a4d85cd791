import type { IntList } from "../../grid/collections.js";
import type { WeightedGraph } from "./weighted-graph.js";

/**
 * A contraction hierarchy: the upward graph, in compressed sparse rows.
 * A node's edges run from `first[node]` up to `first[node + 1]`.
 * They lead upward, or within the core, both ways. Every shortest path climbs, crosses the core, and descends.
 */
export interface Hierarchy {
  readonly count: number;
  /** Every node, from the first contracted to those of the core. */
  readonly order: Int32Array;
  /** 1 for each node of the core. */
  readonly isCore: Uint8Array;
  readonly first: Int32Array;
  readonly targets: Int32Array;
  readonly costs: Float64Array;
}

/** An edge and a way along it: `2 * edge`, plus 1 to travel it backward. */
export type Arc = number;

/** A path whose shortcuts have not been unpacked, from a neighbour of the start to a neighbour of the goal. */
export interface PackedPath {
  readonly firstNode: number;
  readonly arcs: readonly Arc[];
  readonly lastNode: number;
}

/** The start or the goal of a query: a point outside the graph, joined to some of its nodes. */
export interface Endpoint {
  /** The nodes that it is joined to. There must be at least one. */
  readonly neighbours: IntList;
  /** The cost of the edge that joins it to one of those. */
  edgeCost(neighbour: number): number;
  /** A consistent lower bound on its distance to any node. */
  lowerBound(node: number): number;
}

/** Packs a graph in which these nodes have been contracted. Each node's edges keep their order. */
export function packHierarchy(graph: WeightedGraph, contracted: Int32Array): Hierarchy {
  const { count } = graph;
  const isCore = new Uint8Array(count).fill(1);
  const order = new Int32Array(count);
  const first = new Int32Array(count + 1);
  order.set(contracted);
  for (let index = 0; index < contracted.length; index++) isCore[contracted[index]] = 0;
  for (let node = 0, placed = contracted.length; node < count; node++) {
    if (isCore[node]) order[placed++] = node;
    first[node + 1] = first[node] + graph.degree(node);
  }

  const targets = new Int32Array(first[count]);
  const costs = new Float64Array(first[count]);
  for (let node = 0; node < count; node++) {
    for (let from = graph.first[node], to = first[node]; to < first[node + 1]; from++, to++) {
      targets[to] = graph.targets[from];
      costs[to] = graph.costs[from];
    }
  }
  return { count, order, isCore, first, targets, costs };
}

import type { Network } from "./network.js";

/**
 * A contracted network, packed for searching. A corner's links run from `first[corner]` up to `first[corner + 1]`.
 * They lead upward, or within the core, both ways. Every shortest route climbs, crosses the core, and descends.
 */
export interface Hierarchy {
  readonly count: number;
  /** Every corner, from the first taken out to those of the core. */
  readonly order: Int32Array;
  /** 1 for each corner of the core. */
  readonly isCore: Uint8Array;
  readonly first: Int32Array;
  readonly targets: Int32Array;
  readonly costs: Float64Array;
}

/** Packs a network from which these corners have been taken out. Each corner's links keep their order. */
export function packHierarchy(network: Network, taken: Int32Array): Hierarchy {
  const { count } = network;
  const isCore = new Uint8Array(count).fill(1);
  const order = new Int32Array(count);
  const first = new Int32Array(count + 1);
  order.set(taken);
  for (let index = 0; index < taken.length; index++) isCore[taken[index]] = 0;
  for (let corner = 0, placed = taken.length; corner < count; corner++) {
    if (isCore[corner]) order[placed++] = corner;
    first[corner + 1] = first[corner] + network.degree(corner);
  }

  const targets = new Int32Array(first[count]);
  const costs = new Float64Array(first[count]);
  for (let corner = 0; corner < count; corner++) {
    for (let from = network.first[corner], to = first[corner]; to < first[corner + 1]; from++, to++) {
      targets[to] = network.targets[from];
      costs[to] = network.costs[from];
    }
  }
  return { count, order, isCore, first, targets, costs };
}

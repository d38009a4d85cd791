import { IntList, once } from "../grid/collections.js";
import type { SearchSpace } from "../grid/search-space.js";
import { Labels } from "./labels.js";
import { NodePool } from "./node-pool.js";
import { TreeMemory } from "./search-tree.js";

/** The working memory of one search at a time. Each part is made when first asked for. */
export interface Scratch {
  /** For a search that counts steps. */
  tree(): TreeMemory;
  /** For the fastest search that weighs costs. */
  labels(): Labels;
  /** For a search that takes its nodes in exact order. */
  nodes(): NodePool;
}

/**
 * Derives the scratch that a map's searches share. They run to the end without calling a user's code, so none overlap.
 * Each undoes what the last one wrote instead of clearing it, so a short query on a large map is quick.
 */
export function sharedScratch({ terrain: { rows, columns } }: SearchSpace): Scratch {
  return {
    tree: once(() => new TreeMemory(rows * columns)),
    labels: once(() => new Labels(rows * columns, new IntList())),
    nodes: once(() => new NodePool(rows * columns)),
  };
}

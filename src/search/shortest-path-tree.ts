/** The shortest-path tree of some sources: by Dijkstra's algorithm, or by breadth-first search where steps cost the same. */

import type { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL, type Size } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { cheapestCost } from "../grid/terrain.js";
import { AStar } from "./a-star.js";
import type { Avoided } from "./avoided.js";
import { breadthFirstSearch } from "./breadth-first.js";
import { stepsCostTheSame } from "./openness.js";
import { sharedScratch } from "./scratch.js";
import { SearchTree } from "./search-tree.js";
import { Target } from "./target.js";

/** Every cell that a search with no goal reached, cheapest first. The lists are the caller's to keep. */
export interface ShortestPathTree {
  readonly cells: Int32Array;
  readonly costs: Float64Array;
}

/** Finds the cheapest cost from some sources to every cell that is in reach for the budget. */
export function shortestPathTree(
  space: SearchSpace,
  sources: readonly Cell[],
  budget: number,
  avoid: Avoided,
): ShortestPathTree {
  const { terrain, graph, lattice } = space;
  const scratch = space.get(sharedScratch);
  if (budget === Infinity && avoid.size === 0 && stepsCostTheSame(space)) {
    return breadthFirstTree(graph, new SearchTree(graph, sources, scratch.tree()), cheapestCost(terrain));
  }
  const nodes = scratch.nodes();
  new AStar({ space, starts: sources, target: new Target(lattice), budget, avoid }, nodes).advance(Infinity);
  return { cells: nodes.visited(), costs: Float64Array.from(nodes.closed.view(), (node) => nodes.costs[node]) };
}

function breadthFirstTree(graph: Graph, tree: SearchTree, stepCost: number): ShortestPathTree {
  breadthFirstSearch(graph, tree, new Target(graph.lattice));
  const cells = tree.visited().slice();
  const costs = new Float64Array(cells.length);
  // Breadth-first search takes cells in the order that it found them, so parents come in order too.
  let parentVisit = 0;
  for (let visit = 0; visit < cells.length; visit++) {
    const parent = tree.cameFrom(cells[visit]);
    if (parent === NO_CELL) continue;
    while (cells[parentVisit] !== parent) parentVisit++;
    costs[visit] = costs[parentVisit] + stepCost;
  }
  return { cells, costs };
}

/** With fewer than one listed cell in this many, a hash table is smaller and quicker to make than an array. */
const SPARSE_RATIO = 32;

/** Makes the function that finds a cell's index in a list, or -1, in memory that follows the list's length. */
export function indexCells({ rows, columns }: Size, cells: Int32Array): (cell: Cell) => number {
  if (cells.length * SPARSE_RATIO < rows * columns) {
    const indexes = new Map<Cell, number>();
    for (let index = 0; index < cells.length; index++) indexes.set(cells[index], index);
    return (cell) => indexes.get(cell) ?? -1;
  }
  const indexesFromOne = new Int32Array(rows * columns);
  for (let index = 0; index < cells.length; index++) indexesFromOne[cells[index]] = index + 1;
  return (cell) => indexesFromOne[cell] - 1;
}

/**
 * Node contraction (Geisberger, Sanders, Schultes and Delling, "Contraction Hierarchies", 2008). Returns an order of
 * the nodes, and adds the shortcuts with which every shortest path can first climb that order and then descend it.
 *
 * To contract v is to remove it and keep all other distances. Two of its neighbours need a shortcut unless they have
 * a witness: a path that avoids v and costs no more.
 *
 *     a --1-- v --1-- b          a ======2====== b      a, b: no witness, so a shortcut
 *             |       |          ‖               |      a, c: likewise
 *             2       1    =>    3               1      b, c: 3 through v, but the edge of 1 is a witness
 *             |       |          ‖               |
 *             c ------+          c --------------+
 *
 * Time is linear in a limit that the caller sets. In a dense graph shortcuts multiply, so the nodes that are left when
 * the work is spent stay uncontracted, as the core.
 */

import { IntList } from "../../grid/collections.js";
import { isCheaper } from "../../search/rounding.js";
import type { WeightedGraph } from "./weighted-graph.js";

/** A node with more edges than this stays in the core. */
const MAX_DEGREE = 24;
/** So does one with a greater edge difference: the shortcuts that contracting it adds, less the edges that go. */
const MAX_EDGE_DIFFERENCE = 12;
/** Once a round contracts less than this share of the nodes, the next allows an edge difference of one more. */
const SLOW_ROUND = 0.05;
/** The limits are so many times wider for a core that is small enough to finish. */
const FINISHING_LEEWAY = 5;

/** How many edges contraction may look at for each cell of the map. It is what keeps `prepare` linear. */
export const WORK_PER_CELL = 40;
/** A core of this few nodes is worth finishing, since only a hierarchy without one can have labels. */
export const SMALL_CORE = 1000;

/**
 * Contracts a graph in place, and returns the contracted nodes in order.
 * Each keeps its own edges, which then all lead upward: to nodes that outlasted it.
 * Once only `smallCore` nodes are left, it tries harder to leave none.
 */
export function contract(graph: WeightedGraph, workLimit: number, smallCore = 0): Int32Array {
  const contraction = new Contraction(graph, workLimit);
  let core = new Int32Array(graph.count).map((_, node) => node);
  let threshold = -1;
  for (let round = 1; core.length > 0; round++) {
    if (core.length <= smallCore) contraction.leeway = FINISHING_LEEWAY;
    if (threshold > MAX_EDGE_DIFFERENCE * contraction.leeway || !contraction.hasWorkLeft()) break;
    const before = core.length;
    core = core.filter((node) => !contraction.tryToContract(node, round, threshold));
    if (before - core.length <= before * SLOW_ROUND) threshold++;
  }
  return contraction.contracted.view();
}

class Contraction {
  readonly contracted = new IntList();
  /** What the limits are multiplied by. */
  leeway = 1;
  readonly #graph: WeightedGraph;
  readonly #witnessSearch: WitnessSearch;
  readonly #workLimit: number;
  /** The last round in which each node lost a neighbour. */
  readonly #changedIn: Int32Array;
  /** The last round in which each node's contraction was simulated, and the edge difference that it showed. */
  readonly #simulatedIn: Int32Array;
  readonly #edgeDifference: Int32Array;

  constructor(graph: WeightedGraph, workLimit: number) {
    this.#graph = graph;
    this.#witnessSearch = new WitnessSearch(graph);
    this.#workLimit = workLimit;
    this.#changedIn = new Int32Array(graph.count);
    this.#simulatedIn = new Int32Array(graph.count);
    this.#edgeDifference = new Int32Array(graph.count);
  }

  hasWorkLeft(): boolean {
    return this.#witnessSearch.work < this.#workLimit * this.leeway;
  }

  /** Each round contracts an independent set (no two neighbours), which keeps the hierarchy shallow. */
  tryToContract(node: number, round: number, threshold: number): boolean {
    const degree = this.#graph.degree(node);
    if (this.#changedIn[node] === round || degree > MAX_DEGREE * this.leeway || !this.hasWorkLeft()) return false;
    if (this.#simulatedIn[node] > this.#changedIn[node] && this.#edgeDifference[node] > threshold) return false;
    this.#simulatedIn[node] = round;
    this.#edgeDifference[node] = this.#witnessSearch.find(node) - degree;
    if (degree > 0 && this.#edgeDifference[node] > threshold) return false;
    this.#contract(node, round);
    return true;
  }

  #contract(node: number, round: number): void {
    const graph = this.#graph;
    const { shortcuts } = this.#witnessSearch;
    for (let edge = graph.first[node]; edge < graph.end[node]; edge++) {
      graph.removeArc(graph.targets[edge], node);
      this.#changedIn[graph.targets[edge]] = round;
    }
    while (shortcuts.length > 0) {
      const one = shortcuts.pop();
      const other = shortcuts.pop();
      graph.join(graph.targets[one], graph.targets[other], graph.costs[one] + graph.costs[other], node);
    }
    this.contracted.push(node);
  }
}

/** Simulates the contraction of a node, to learn which shortcuts it needs. */
class WitnessSearch {
  /** The shortcuts last found, each as two of the node's edges. */
  readonly shortcuts = new IntList();
  /** How many edges have been looked at in all. */
  work = 0;
  readonly #graph: WeightedGraph;
  /** The cost of the edge to each node from the search's source, and otherwise Infinity. */
  readonly #oneHop: Float64Array;

  constructor(graph: WeightedGraph) {
    this.#graph = graph;
    this.#oneHop = new Float64Array(graph.count).fill(Infinity);
  }

  /**
   * Finds each two neighbours that have no witness, and returns how many there are. The search has a hop limit of 2:
   * missing a longer witness costs a needless shortcut, never a wrong path.
   */
  find(node: number): number {
    const { first, end, targets, costs } = this.#graph;
    this.shortcuts.length = 0;
    for (let one = first[node]; one + 1 < end[node]; one++) {
      const from = targets[one];
      for (let edge = first[from]; edge < end[from]; edge++) this.#oneHop[targets[edge]] = costs[edge];
      this.#oneHop[node] = Infinity;
      for (let other = one + 1; other < end[node]; other++) {
        if (this.#hasWitness(targets[other], costs[one] + costs[other])) continue;
        this.shortcuts.push(one);
        this.shortcuts.push(other);
      }
      for (let edge = first[from]; edge < end[from]; edge++) this.#oneHop[targets[edge]] = Infinity;
      this.work += end[from] - first[from];
    }
    return this.shortcuts.length / 2;
  }

  #hasWitness(to: number, cost: number): boolean {
    const { first, end, targets, costs } = this.#graph;
    if (!isCheaper(cost, this.#oneHop[to])) return true;
    this.work += end[to] - first[to];
    for (let edge = first[to]; edge < end[to]; edge++) {
      if (!isCheaper(cost, this.#oneHop[targets[edge]] + costs[edge])) return true;
    }
    return false;
  }
}

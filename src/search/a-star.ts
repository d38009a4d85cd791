/**
 * A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost paths", 1968), and with
 * no heuristic, Dijkstra's algorithm (1959). Expands cells in order of f-value, so each is reached by a cheapest route.
 * Takes time in proportion to n log n for the n cells that it touches.
 */
import { lowestBit } from "../grid/bit-grid.js";
import { DIRECTION_COUNT, isDiagonal } from "../grid/direction.js";
import type { Cell } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { costToEnter, diagonalFactor, type Link } from "../grid/terrain.js";
import { addSteps, type Leg, LINK_LEG, type Walk } from "../grid/walk.js";
import type { Heuristic } from "./heuristic.js";
import { NO_NODE, type Node, NodePool } from "./node-pool.js";
import type { Problem, Search } from "./problem.js";
import { comesFirst, fValue, fValueByTurns, isCheaper } from "./rounding.js";

/** How A* is to run. */
export interface AStarPlan
  extends Pick<Problem, "target">,
    Partial<Pick<Problem, "budget" | "avoid" | "turnCost" | "fewestTurns">> {
  readonly space: Pick<SearchSpace, "terrain" | "graph"> & Partial<Pick<SearchSpace, "linksFrom">>;
  readonly starts: readonly Cell[];
  /** Favours cells that lie toward the target. That is all that turns Dijkstra's algorithm into A*. */
  readonly heuristic?: Heuristic | undefined;
}

/** The heading of a node that was reached by a link, which is also its lane. */
const BY_LINK = DIRECTION_COUNT;

/** One run of A*, or with no heuristic, of Dijkstra's algorithm. */
export class AStar implements Search {
  walk: Walk | undefined;
  readonly record: NodePool;
  readonly #space: AStarPlan["space"];
  readonly #plan: AStarPlan;
  readonly #turnCost: number;
  readonly #budget: number;
  readonly #turnsMatter: boolean;

  constructor(plan: AStarPlan, nodes = new NodePool(plan.space.graph.open.length)) {
    this.#plan = plan;
    const { terrain, graph, linksFrom } = plan.space;
    // An edit puts new links in the space, and a search that is under way must still find those that it took.
    this.#space = { terrain, graph, linksFrom };
    this.#turnCost = plan.turnCost ?? 0;
    this.#budget = plan.budget ?? Infinity;
    this.#turnsMatter = Boolean(plan.fewestTurns || plan.turnCost);
    this.record = nodes.reset(this.#turnsMatter ? BY_LINK + 1 : 1);
    for (const cell of plan.starts) nodes.start(cell);
  }

  advance(count: number): boolean {
    const nodes = this.record;
    const { target } = this.#plan;
    const { linksFrom } = this.#space;
    for (let expanded = 0; expanded < count; expanded++) {
      const node = nodes.closeNext();
      if (node === NO_NODE) return true;
      const cell = nodes.cells[node];
      if (target.has(cell)) {
        this.walk = this.walkTo(node);
        return true;
      }
      this.#expand(node, cell);
      if (linksFrom)
        for (const { to, cost } of linksFrom.get(cell) ?? []) this.#relax(node, to, BY_LINK, nodes.costs[node] + cost);
    }
    return false;
  }

  /** The way from a start to a closed node. */
  walkTo(end: Node): Walk {
    const { parents, headings, cells } = this.record;
    const [legs, links]: [Leg[], Link[]] = [[], []];
    let node = end;
    for (; parents[node] !== NO_NODE; node = parents[node]) {
      if (headings[node] !== BY_LINK) addSteps(legs, headings[node], 1);
      else {
        legs.push(LINK_LEG);
        links.push(this.#space.linksFrom?.get(cells[parents[node]])?.find(({ to }) => to === cells[node]) as Link);
      }
    }
    return { start: cells[node], legs: legs.reverse(), links: links.reverse() };
  }

  #expand(node: Node, cell: Cell): void {
    const nodes = this.record;
    const { graph, terrain } = this.#space;
    const [costSoFar, diagonal] = [nodes.costs[node], diagonalFactor(terrain)];
    for (let open = graph.open[cell]; open !== 0; open &= open - 1) {
      const direction = lowestBit(open);
      const next = graph.step(cell, direction);
      const cost = costSoFar + costToEnter(terrain, next) * (isDiagonal(direction) ? diagonal : 1);
      this.#relax(node, next, direction, cost);
    }
  }

  /** Queues a cell if this is the best way to it yet. Taking a link, or leaving one, is no turn. */
  #relax(parent: Node, cell: Cell, heading: number, costBeforeTurn: number): void {
    const nodes = this.record;
    const { heuristic, fewestTurns, avoid } = this.#plan;
    const last = nodes.headings[parent];
    const turn = this.#turnsMatter && last !== heading && last >= 0 && last !== BY_LINK && heading !== BY_LINK ? 1 : 0;
    const cost = costBeforeTurn + turn * this.#turnCost + (avoid?.size ? (avoid.get(cell) ?? 0) : 0);
    if (cost === Infinity) return;
    const turns = fewestTurns ? nodes.turns[parent] + turn : 0;
    const node = nodes.nodeOf(cell) + (this.#turnsMatter ? heading : 0);
    if (!comesFirst(cost, turns, nodes.costs[node], fewestTurns ? nodes.turns[node] : 0)) return;
    nodes.reach(node, parent, heading, cost);
    nodes.turns[node] = turns;
    const estimate = heuristic ? heuristic.at(cell) : 0;
    if (isCheaper(this.#budget, cost + estimate)) return;
    nodes.open.push(node, fewestTurns ? fValueByTurns(cost, estimate, turns) : fValue(cost, estimate));
  }
}

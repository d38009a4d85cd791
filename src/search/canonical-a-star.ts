/**
 * Canonical A* (Sturtevant and Rabin, "Canonical orderings on grids", 2016), for maps with costs. With no heuristic it
 * is Dijkstra's algorithm, which fields and landmarks use. It skips each neighbour that the cell before could reach for
 * no more (see `patches.ts`), so most cells look at one neighbour and not eight.
 *
 * The open list is only roughly sorted, so a cell is expanded again whenever its cost falls. That also lets a search go
 * on from labels that were repaired after an edit.
 */
import { lowestBit } from "../grid/bit-grid.js";
import { HORIZONTAL, isDiagonal, opposite, STRAIGHTS } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { costToEnter, diagonalFactor, type Link, type Terrain } from "../grid/terrain.js";
import { addSteps, type Leg, LINK_LEG, type Walk } from "../grid/walk.js";
import { type Avoided, NOTHING_AVOIDED } from "./avoided.js";
import { NO_ITEM } from "./bucket-queue.js";
import { BY_LINK, CLOSED, type Labels, SOURCE } from "./labels.js";
import {
  AT_EDGE,
  cellKinds,
  IN_PATCH,
  markAvoided,
  NEAR_AVOIDED,
  ONWARD_AT_EDGE,
  ONWARD_WITH_DIAGONALS,
  ONWARD_WITHOUT_DIAGONALS,
  sortCell,
} from "./patches.js";
import type { Search } from "./problem.js";
import { TOLERANCE } from "./rounding.js";
import type { Heuristic, Target } from "./target.js";

/** A longer run saves little more queueing, and labels many cells that are never needed. */
const LONGEST_RUN = 8;
/** A new way must save this share of its last step. Less is rounding, and not worth expanding a cell again. */
const LEAST_GAIN = 1e-11;

/** The steps and links that a search takes. */
export type Moves = Pick<SearchSpace, "graph" | "linksFrom">;

/** How the search is to run. */
export interface CanonicalPlan {
  readonly space: SearchSpace;
  readonly target?: Target;
  readonly heuristic?: Heuristic;
  /** The map's moves turned round, for a search from the goals. Each step then pays for the cell that it leaves. */
  readonly backward?: Moves;
  readonly budget?: number;
  readonly avoid?: Avoided;
}

/** Carries some labels forward, from the cells that are open in them. */
export class CanonicalAStar implements Search {
  walk: Walk | undefined;
  readonly record: Labels;
  readonly #terrain: Terrain;
  readonly #graph: Graph;
  readonly #linksFrom: Moves["linksFrom"];
  readonly #target: Target | undefined;
  readonly #heuristic: Heuristic | undefined;
  readonly #isBackward: boolean;
  readonly #avoid: Avoided;
  /** Missing where no neighbour can be skipped: with thin walls, wrap or cells that are not square. */
  readonly #kinds: Uint8Array | undefined;
  readonly #hasDiagonals: boolean;
  readonly #budget: number;
  /** The best cell of the target so far. */
  #end = NO_CELL;
  /** No higher f-value is of use: the budget, and then the cost of the best end. */
  #bound = Infinity;

  constructor(
    { space, target, heuristic, backward, budget = Infinity, avoid = NOTHING_AVOIDED }: CanonicalPlan,
    labels: Labels,
  ) {
    const { terrain } = space;
    const { graph, linksFrom } = backward ?? space;
    this.record = labels;
    this.#terrain = terrain;
    this.#graph = graph;
    this.#linksFrom = linksFrom;
    this.#target = target;
    this.#heuristic = heuristic;
    this.#isBackward = backward !== undefined;
    this.#avoid = avoid;
    this.#kinds = terrain.shape === "square" && !terrain.walls && !terrain.wrap ? space.get(cellKinds) : undefined;
    this.#hasDiagonals = terrain.diagonal !== "never";
    this.#budget = this.#bound = Math.min(budget + budget * TOLERANCE, Number.MAX_VALUE);
  }

  /** Expands up to so many cells. Returns true once the search is over. */
  advance(count: number): boolean {
    // The kinds are shared with other searches, so this one's marks are in them only while it runs.
    this.#markAvoided(NEAR_AVOIDED);
    const isOver = this.#search(count);
    this.#markAvoided(0);
    if (isOver && this.#end !== NO_CELL) this.walk = this.#walkTo(this.#end);
    return isOver;
  }

  #markAvoided(mark: number): void {
    if (this.#kinds && this.#avoid.size > 0) markAvoided(this.#kinds, this.#terrain.columns, this.#avoid.keys(), mark);
  }

  #search(count: number): boolean {
    const labels = this.record;
    const { open } = labels;
    for (let expanded = 0; expanded < count; ) {
      const cell = open.pop();
      if (cell === NO_ITEM || open.isPast(this.#bound)) return true;
      const slot = labels.slotOf(cell);
      const mark = labels.marks[slot];
      const cost = labels.costs[slot];
      if (mark >= CLOSED || mark === 0) continue;
      if (this.#end !== NO_CELL && cost + (this.#heuristic?.(cell) ?? 0) > this.#bound) continue;
      if (this.#target?.has(cell)) {
        this.#end = cell;
        this.#bound = cost - cost * TOLERANCE;
        continue;
      }
      labels.marks[slot] = mark + CLOSED;
      const kind = this.#kindOf(cell);
      if (kind === IN_PATCH) expanded += this.#expandInPatch(cell, slot, mark);
      else if (kind === AT_EDGE) this.#expandAtEdge(cell, slot, mark);
      else this.#expand(cell, slot);
      expanded++;
    }
    return false;
  }

  #kindOf(cell: Cell): number {
    const kinds = this.#kinds;
    if (!kinds) return 0;
    kinds[cell] ||= sortCell(this.#terrain, this.#graph.open, cell);
    return kinds[cell];
  }

  /**
   * Steps along the canonical paths out of a cell in a patch. One that has just one way on has a few of its cells
   * expanded without being queued, as in bounded jump point search. Returns how many were.
   */
  #expandInPatch(from: Cell, slot: number, mark: number): number {
    const labels = this.record;
    const offsets = this.#graph.lattice.offsets as Int32Array;
    const entry = costToEnter(this.#terrain, from);
    const costSoFar = labels.costs[slot];
    const runs = this.#hasDiagonals ? STRAIGHTS : HORIZONTAL;
    const onward = this.#hasDiagonals ? ONWARD_WITH_DIAGONALS[mark] : ONWARD_WITHOUT_DIAGONALS[mark] & STRAIGHTS;
    let expanded = 0;
    for (let ways = onward; ways !== 0; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const step = isDiagonal(direction) ? entry * this.#terrain.diagonalCost : entry;
      const back = opposite(direction) + 1;
      let cost = costSoFar;
      for (let cell = from, left = ((runs >> direction) & 1) * LONGEST_RUN; ; left--, expanded++) {
        cell += offsets[direction];
        cost += step;
        const goesOn = left > 0 && this.#kindOf(cell) === IN_PATCH && !this.#target?.has(cell);
        if (cost > this.#budget || !labels.improve(cell, cost, step * LEAST_GAIN, goesOn ? back + CLOSED : back)) break;
        if (goesOn) continue;
        labels.open.push(cell, this.#heuristic ? cost + this.#heuristic(cell) : cost);
        break;
      }
    }
    return expanded;
  }

  /** Steps out of a square cell with no link and nothing avoided near it. With the above, it carries most searches. */
  #expandAtEdge(cell: Cell, slot: number, mark: number): void {
    const labels = this.record;
    const terrain = this.#terrain;
    const offsets = this.#graph.lattice.offsets as Int32Array;
    const costSoFar = labels.costs[slot];
    for (let ways = this.#graph.open[cell] & ONWARD_AT_EDGE[mark]; ways !== 0; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const next = cell + offsets[direction];
      const entry = costToEnter(terrain, this.#isBackward ? cell : next);
      const step = isDiagonal(direction) ? entry * terrain.diagonalCost : entry;
      const cost = costSoFar + step;
      if (cost <= this.#budget && labels.improve(next, cost, step * LEAST_GAIN, opposite(direction) + 1))
        labels.open.push(next, this.#heuristic ? cost + this.#heuristic(next) : cost);
    }
  }

  /** Takes every step and link out of any cell. */
  #expand(cell: Cell, slot: number): void {
    const terrain = this.#terrain;
    const graph = this.#graph;
    const diagonal = diagonalFactor(terrain);
    for (let ways = graph.open[cell]; ways !== 0; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const next = graph.step(cell, direction);
      const step = costToEnter(terrain, this.#isBackward ? cell : next) * (isDiagonal(direction) ? diagonal : 1);
      this.#relax(cell, slot, next, step, graph.wayBack(cell, direction) + 1);
    }
    if (this.#linksFrom)
      for (const link of this.#linksFrom.get(cell) ?? [])
        if (this.#relax(cell, slot, link.to, link.cost, BY_LINK)) this.record.links.set(link.to, link);
  }

  #relax(cell: Cell, slot: number, next: Cell, step: number, mark: number): boolean {
    const labels = this.record;
    const extra = this.#avoid.size > 0 ? (this.#avoid.get(this.#isBackward ? cell : next) ?? 0) : 0;
    const cost = labels.costs[slot] + step + extra;
    if (cost > this.#budget || !labels.improve(next, cost, step * LEAST_GAIN, mark)) return false;
    labels.open.push(next, this.#heuristic ? cost + this.#heuristic(next) : cost);
    return true;
  }

  #walkTo(end: Cell): Walk {
    const labels = this.record;
    const legs: Leg[] = [];
    const links: Link[] = [];
    let cell = end;
    for (
      let mark = labels.markOf(cell);
      mark !== SOURCE;
      cell = labels.cameFrom(cell, this.#graph), mark = labels.markOf(cell)
    ) {
      if (mark !== BY_LINK) addSteps(legs, this.#graph.wayBack(cell, mark - 1), 1);
      else {
        legs.push(LINK_LEG);
        links.push(labels.links.get(cell) as Link);
      }
    }
    return { start: cell, legs: legs.reverse(), links: links.reverse() };
  }
}

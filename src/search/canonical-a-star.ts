/**
 * Canonical A* (Sturtevant and Rabin, "Canonical orderings on grids", 2016), for maps with costs. With no heuristic it
 * is Dijkstra's algorithm, which fields and landmarks use. It skips each neighbour that the cell before could reach for
 * no more (see `patches.ts`), so most cells look at one neighbour and not eight.
 *
 * The open list is only roughly sorted, so a cell is expanded again whenever its cost falls. That also lets a search go
 * on from labels that were repaired after an edit.
 */
import { lowestBit } from "../grid/bit-grid.js";
import { isDiagonal, opposite } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { costToEnter, diagonalFactor, type Link, type Terrain } from "../grid/terrain.js";
import { addSteps, type Leg, LINK_LEG, type Walk } from "../grid/walk.js";
import { type Avoided, NOTHING_AVOIDED } from "./avoided.js";
import { NO_ITEM } from "./bucket-queue.js";
import type { Heuristic } from "./heuristic.js";
import { BY_LINK, CLOSED, type Labels, SOURCE } from "./labels.js";
import {
  AT_EDGE,
  cellKinds,
  hasPatches,
  IN_PATCH,
  markSpecial,
  ONWARD_AT_EDGE,
  SPECIAL,
  sortCell,
  WITH_DIAGONALS,
  WITHOUT_DIAGONALS,
} from "./patches.js";
import type { Search } from "./problem.js";
import { TOLERANCE } from "./rounding.js";
import type { Target } from "./target.js";

/** A longer run saves little more queueing, and labels many cells that are never needed. */
const LONGEST_RUN = 6;
/** A new way must save this share of its last step. Less is rounding, and not worth expanding a cell again. */
const LEAST_GAIN = 1e-11;

/** The inner loop counts its work in small whole numbers, which are quicker than Infinity. */
const LONGEST_SLICE = 1 << 20;
/** What that loop returns when it stops between two cells, so that where a job pauses cannot change its route. */
const PAUSED = -2;
const NO_COSTS = { levels: [1], levelOf: undefined };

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
  /** How much of the work that `advance` was last given is left. */
  workLeft = 0;
  readonly #terrain: Terrain;
  readonly #graph: Graph;
  readonly #linksFrom: Moves["linksFrom"];
  readonly #target: Target | undefined;
  readonly #heuristic: Heuristic | undefined;
  readonly #isBackward: boolean;
  readonly #avoid: Avoided;
  /** Missing where no neighbour can be skipped. */
  readonly #kinds: Uint8Array | undefined;
  readonly #budget: number;
  /** The best cell of the target so far. */
  #end = NO_CELL;

  constructor(
    { space, target, heuristic, backward, budget = Infinity, avoid = NOTHING_AVOIDED }: CanonicalPlan,
    labels: Labels,
  ) {
    const { graph, linksFrom } = backward ?? space;
    this.record = labels;
    this.#terrain = space.terrain;
    this.#graph = graph;
    this.#linksFrom = linksFrom;
    this.#target = target;
    this.#heuristic = heuristic;
    this.#isBackward = backward !== undefined;
    this.#avoid = avoid;
    this.#kinds = hasPatches(space.terrain, target) ? space.get(cellKinds) : undefined;
    this.#budget = Math.min(budget + budget * TOLERANCE, Number.MAX_VALUE);
    labels.open.limit = this.#budget;
    labels.lastSearch = this;
  }

  /** Expands up to so many cells. Returns true once the search is over. */
  advance(count: number): boolean {
    const kinds = this.#kinds;
    // The kinds are shared with other searches, so this one's marks are in them only while it runs.
    if (kinds) markSpecial(kinds, this.#terrain.columns, this.#avoid, this.#target, SPECIAL);
    let cell = 0;
    for (this.workLeft = count; this.workLeft > 0; this.workLeft--) {
      cell = kinds && this.#end === NO_CELL ? this.#expandPlainCells(kinds) : this.record.open.pop();
      if (cell === NO_ITEM) break;
      if (cell !== PAUSED) this.#visit(cell);
    }
    if (kinds) markSpecial(kinds, this.#terrain.columns, this.#avoid, this.#target, 0);
    if (cell === NO_ITEM && this.#end !== NO_CELL) this.walk = this.#walkTo(this.#end);
    return cell === NO_ITEM;
  }

  /**
   * Expands cells with no link, goal or avoided cell near them, and returns the first that it leaves to `#visit`. Where a
   * patch has just one way on, a few cells are expanded without being queued, as in bounded jump point search.
   * This loop carries most searches of a game. Split into calls, it takes a third longer.
   */
  #expandPlainCells(kinds: Uint8Array): Cell {
    const { record: labels } = this;
    const { costs, marks, open, reached } = labels;
    const { levels, levelOf } = this.#terrain.costs ?? NO_COSTS;
    const { onward, runs } = this.#terrain.diagonal === "never" ? WITHOUT_DIAGONALS : WITH_DIAGONALS;
    const { diagonalCost } = this.#terrain;
    const opens = this.#graph.open;
    const offsets = this.#graph.lattice.offsets as Int32Array;
    for (let work = Math.min(this.workLeft, LONGEST_SLICE) | 0, all = work; ; work--) {
      const from = work <= 0 || labels.makeRoom() ? PAUSED : open.pop();
      const kind = from < 0 ? SPECIAL : kinds[from] || sortCell(this.#terrain, opens, kinds, from);
      if (kind > AT_EDGE) {
        this.workLeft -= all - work;
        return from;
      }
      const fromSlot = labels.slotOf(from);
      const mark = marks[fromSlot];
      if (mark >= CLOSED || mark === 0) continue;
      marks[fromSlot] += CLOSED;
      for (let ways = opens[from] & (kind === IN_PATCH ? onward : ONWARD_AT_EDGE)[mark]; ways !== 0; ways &= ways - 1) {
        const direction = lowestBit(ways);
        const offset = offsets[direction];
        const entry = levelOf ? levels[levelOf[this.#isBackward ? from : from + offset]] : 1;
        const step = isDiagonal(direction) ? entry * diagonalCost : entry;
        let left = kind === IN_PATCH ? ((runs >> direction) & 1) * LONGEST_RUN : 0;
        for (let cell = from + offset, cost = costs[fromSlot] + step; cost <= this.#budget; cell += offset, work--) {
          const slot = labels.slotOf(cell);
          if (marks[slot] === 0) reached?.push(cell);
          else if (cost + step * LEAST_GAIN >= costs[slot]) break;
          const goesOn = left-- > 0 && (kinds[cell] || sortCell(this.#terrain, opens, kinds, cell)) === IN_PATCH;
          costs[slot] = cost;
          marks[slot] = opposite(direction) + (goesOn ? 1 + CLOSED : 1);
          if (!goesOn) open.push(cell, this.#heuristic ? cost + this.#heuristic.at(cell) : cost);
          cost = goesOn ? cost + step : Infinity;
        }
      }
    }
  }

  /** Ends at any cell, or expands it. */
  #visit(cell: Cell): void {
    const labels = this.record;
    const slot = labels.slotOf(cell);
    const cost = labels.costs[slot];
    if (labels.marks[slot] >= CLOSED || labels.marks[slot] === 0) return;
    if (this.#end !== NO_CELL && cost + (this.#heuristic?.at(cell) ?? 0) > labels.open.limit) return;
    if (this.#target?.has(cell)) {
      this.#end = cell;
      labels.open.limit = cost - cost * TOLERANCE;
    } else {
      labels.marks[slot] += CLOSED;
      this.#expand(cell, slot);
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
    labels.open.push(next, this.#heuristic ? cost + this.#heuristic.at(next) : cost);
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

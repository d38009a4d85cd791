/**
 * ALT: A*, landmarks and the triangle inequality (Goldberg and Harrelson, "Computing the shortest path: A* search meets
 * graph theory", 2005). If a landmark L reaches the cell v and the goal t, the way from v to t costs at least
 *
 *     cost(L, t) - cost(L, v)            L ────── v ────── t
 *
 * The bound survives any rise in costs, so only a fall needs repair (Delling and Wagner, "Landmark-based routing in
 * dynamic graphs", 2007). Rises do slacken it, so tables are measured afresh in turn, a little at a time.
 */
import type { Cell } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { cheapestCost, costToEnter, isSet, summariseCosts } from "../grid/terrain.js";
import { CanonicalAStar } from "../search/canonical-a-star.js";
import { regions } from "../search/components.js";
import type { Bound } from "../search/heuristic.js";
import { CLOSED, Labels, SOURCE } from "../search/labels.js";
import type { Pausable } from "../search/problem.js";
import type { Edit } from "./map-editor.js";

const MOST_LANDMARKS = 16;
const ACTIVE_LANDMARKS = 6;
/** A larger map gets fewer landmarks, so that their tables fit in this. */
const TABLE_BYTES = 200_000_000;
/** One call gives repairs at most so many expansions. A door in a maze can change a whole table, and must not stall a frame. */
const REPAIR_WORK = 48_000;
/** A job's slice gives them at least so many, or a small edit in every frame could hold the job up. */
const LEAST_REPAIR_WORK = 500;
/** Each cell that a query reaches pays for this much repair. Where edits need more, searching without landmarks is quicker. */
const REPAIR_SHARE = 3 / 4;
/** Credit is saved for an edit that changes much, up to so many times the number of cells. */
const MOST_CREDIT = 2;
/** Landmarks are chosen from about so many cells. */
const SAMPLED_CELLS = 4096;
/** A region with a smaller share of those gets no landmarks. A bridge to one would make half of every table cheaper. */
const LEAST_REGION_SHARE = 1 / 32;

/** The landmark tables of a map that may change. */
export class LandmarkTables {
  readonly #space: SearchSpace;
  readonly #tables: Labels[] = [];
  /** The tables that have open cells, and give no true bound until those are expanded. */
  readonly #unfinished = new Set<Labels>();
  readonly #count: number;
  /** The table that is being measured, to take the place of the one at `#turn`. */
  #fresh: Labels | undefined;
  #turn = 0;
  /** How many tables are missing, or older than the last edit. */
  #stale: number;
  /** The repair work that queries have paid for. */
  #credit: number;

  constructor(space: SearchSpace) {
    const { rows, columns } = space.terrain;
    const room = Math.floor(TABLE_BYTES / (rows * columns * Float64Array.BYTES_PER_ELEMENT));
    this.#space = space;
    this.#count = this.#stale = Math.min(MOST_LANDMARKS, room);
    this.#credit = rows * columns;
  }

  /** Whether some tables have never been measured. */
  get areMissing(): boolean {
    return this.#tables.length < this.#count;
  }

  /** Spends about so many expansions on the tables that are missing or stale. */
  refresh(count: number): void {
    while (this.#stale > 0) {
      this.#fresh ??= this.#startTable();
      this.#expand(this.#fresh, count);
      if (this.#unfinished.has(this.#fresh)) return;
      this.#unfinished.delete(this.#tables[this.#turn]);
      this.#tables[this.#turn] = this.#fresh;
      this.#fresh = undefined;
      this.#turn = (this.#turn + 1) % this.#count;
      this.#stale--;
      if (count < Infinity) return;
    }
  }

  /** Opens the cells at an edit. The repair waits until a query wants that table. */
  noteEdit({ touched, hasCostDecrease }: Edit): void {
    if (hasCostDecrease) for (const table of this.#tables) this.#unfinished.add(table);
    for (const { marks, costs, open } of this.#unfinished) {
      for (const cell of touched) {
        if (marks[cell] >= CLOSED) open.push(cell, costs[cell]);
        // The way by which it was reached may be gone, so no neighbour may be skipped.
        if (marks[cell] !== 0) marks[cell] = SOURCE;
      }
    }
    this.#stale = this.#count;
  }

  /** Lets later queries do repairs in proportion to a search that reached so many cells. */
  noteSearch(cellCount: number): void {
    this.#credit = Math.min(this.#credit + cellCount * REPAIR_SHARE, MOST_CREDIT * this.#space.graph.open.length);
  }

  /** Repairs the tables that suit a trip, while there is credit. The best comes first, since half a repair is of no use. */
  repair(start: Cell, goals: readonly Cell[]): Pausable {
    const wanted = this.#unfinished.size > 0 ? bestFor(this.#tables, start, goals) : [];
    const isUnfinished = (table: Labels): boolean => this.#unfinished.has(table);
    return {
      advance: (count): boolean => {
        const stopAt = Math.max(0, this.#credit - Math.min(Math.max(count, LEAST_REPAIR_WORK), REPAIR_WORK));
        for (const table of wanted.filter(isUnfinished))
          if (this.#credit > stopAt) this.#credit -= this.#expand(table, this.#credit - stopAt);
        return count >= REPAIR_WORK || this.#credit <= 0 || !wanted.some(isUnfinished);
      },
    };
  }

  /** A bound on the cost to the nearest goal, from the best of the tables that need no repair. */
  bound(start: Cell, goals: readonly Cell[]): Bound | undefined {
    const finished = this.#tables.filter((table) => !this.#unfinished.has(table));
    const active = bestFor(finished, start, goals);
    if (active.length === 0) return undefined;
    const [a, b = a, c = a, d = a, e = a, f = a] = active.map(({ costs }) => costs);
    const [toA, toB = toA, toC = toA, toD = toA, toE = toA, toF = toA] = active.map((table) => leastCost(table, goals));
    return (at): number => Math.max(toA - a[at], toB - b[at], toC - c[at], toD - d[at], toE - e[at], toF - f[at]);
  }

  /** Gives a table up to so much work, and returns how much it took. */
  #expand(table: Labels, count: number): number {
    const search = new CanonicalAStar({ space: this.#space }, table);
    if (search.advance(count)) this.#unfinished.delete(table);
    return count - search.workLeft;
  }

  /** Starts a table, in each large region, from the cell that is farthest from all other landmarks. */
  #startTable(): Labels {
    const { terrain } = this.#space;
    const others = this.#tables.filter((_, index) => index !== this.#turn);
    const table = new Labels(terrain.rows * terrain.columns);
    table.open.reset(cheapestCost(terrain));
    table.costs.fill(Infinity);
    for (const cells of candidates(this.#space)) {
      const distances = cells.map((cell) =>
        others.reduce((least, { costs }) => Math.min(least, costs[cell]), Infinity),
      );
      const farthest = cells[distances.indexOf(Math.max(...distances))];
      table.improve(farthest, 0, 0, SOURCE);
      table.open.push(farthest, 0);
    }
    this.#unfinished.add(table);
    return table;
  }
}

/** The six active landmarks of a trip: those whose bounds are highest at its start. */
function bestFor(tables: readonly Labels[], start: Cell, goals: readonly Cell[]): Labels[] {
  return tables
    .map((table) => ({ table, bound: leastCost(table, goals) - table.costs[start] }))
    .filter(({ bound }) => Number.isFinite(bound))
    .sort((one, other) => other.bound - one.bound)
    .slice(0, ACTIVE_LANDMARKS)
    .map(({ table }) => table);
}

function leastCost({ costs }: Labels, goals: readonly Cell[]): number {
  return goals.reduce((least, goal) => Math.min(least, costs[goal]), Infinity);
}

/**
 * Some cells of each large region, on ground of no more than the usual cost if it has any. Every way from a hilltop
 * crosses the hill, so any road laid there would change the whole of that landmark's table.
 */
function candidates(space: SearchSpace): Cell[][] {
  const { terrain, clearance } = space;
  const cellCount = terrain.rows * terrain.columns;
  const [regionOf, { usual }] = [space.get(regions), summariseCosts(terrain)];
  const byRegion = new Map<number, Cell[]>();
  let sampled = 0;
  // An odd step does not fall in with the lattice of a maze.
  for (let cell = 0; cell < cellCount; cell += Math.floor(cellCount / SAMPLED_CELLS) | 1) {
    if (!isSet(clearance, cell)) continue;
    byRegion.get(regionOf(cell))?.push(cell) ?? byRegion.set(regionOf(cell), [cell]);
    sampled++;
  }
  return [...byRegion.values()]
    .filter((cells) => cells.length >= sampled * LEAST_REGION_SHARE)
    .map((cells) => {
      const cheap = cells.filter((cell) => costToEnter(terrain, cell) <= usual);
      return cheap.length > 0 ? cheap : cells;
    });
}

import { cellsAround } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { Lattice } from "../grid/shapes/lattice.js";
import { type Nearest, nearestAmong } from "./nearest.js";
import { isCheaper } from "./rounding.js";

/** Past this many goals, measuring to each from every cell costs more than it saves. */
const FEW_GOALS = 16;

/** Where a search may stop: any cell at most `within` steps from a goal, walls ignored. */
export class Target {
  readonly goals: readonly Cell[];
  readonly within: number;
  /** The one cell that will do, or NO_CELL where there are several or none. */
  readonly only: Cell;
  readonly lattice: Lattice;
  readonly #cells: ReadonlySet<Cell> | undefined;
  #bySteps: Nearest | undefined;
  #byLine: Nearest | undefined;

  constructor(lattice: Lattice, goals: readonly Cell[] = [], within = 0) {
    this.lattice = lattice;
    this.goals = goals;
    this.within = within;
    this.only = within === 0 && goals.length === 1 ? goals[0] : NO_CELL;
    this.#cells = within === 0 && goals.length > 1 ? new Set(goals) : undefined;
  }

  /** Whether a search may stop here. */
  has(cell: Cell): boolean {
    if (this.within > 0) return this.#isNear(cell);
    return this.#cells ? this.#cells.has(cell) : cell === this.only;
  }

  /** Whether there are few enough goals to steer by. */
  get canGuide(): boolean {
    return this.goals.length <= FEW_GOALS;
  }

  /** No more cells than this will do. */
  get mostCells(): number {
    return this.goals.length * (2 * this.within + 1) ** 2;
  }

  /** The straight-line distance to the nearest goal, or the limit if that is less. */
  distanceFrom(cell: Cell, limit = Infinity): number {
    this.#byLine ??= nearestAmong(this.goals, (from, to) => this.lattice.straightLine(from, to));
    return this.#byLine(cell, limit);
  }

  #isNear(cell: Cell): boolean {
    this.#bySteps ??= nearestAmong(this.goals, (from, to) => this.lattice.fewestSteps(from, to));
    return this.#bySteps(cell, this.within + 1) <= this.within;
  }
}

/** Every cell at which a search may stop. */
export function cellsWithin(target: Target): readonly Cell[] {
  const { lattice, goals, within } = target;
  if (within === 0) return goals;
  const cells = new Set(goals);
  for (const cell of cells)
    for (const near of cellsAround(lattice, cell)) if (!cells.has(near) && target.has(near)) cells.add(near);
  return [...cells];
}

/** Past this many cells round the goals, searching the whole map is about as quick. */
const MOST_CELLS_AROUND = 10_000;

/**
 * The usable cells that lie nearest the goals in a straight line, found by looking outward from the goals.
 * Undefined where none is near. Every cell has a neighbour nearer the goal, except among rings, so the look misses none.
 */
export function nearestUsable(target: Target, isUsable: (cell: Cell) => boolean): Target | undefined {
  const { lattice } = target;
  if (lattice.shape === "circle" || !target.canGuide) return undefined;
  const seen = new Set(target.goals);
  const usable: Cell[] = [];
  let nearest = Infinity;
  for (const cell of seen) {
    const distance = target.distanceFrom(cell);
    if (isCheaper(nearest, distance)) continue;
    if (isUsable(cell)) {
      nearest = Math.min(nearest, distance);
      usable.push(cell);
      continue;
    }
    for (const side of lattice.sides(cell)) seen.add(lattice.neighbour(cell, side));
    seen.delete(NO_CELL);
    if (seen.size > MOST_CELLS_AROUND) return undefined;
  }
  return nearestOf(target, usable);
}

/** Those of some cells that lie nearest a goal in a straight line. */
export function nearestOf(target: Target, cells: Iterable<Cell>): Target {
  let found: Cell[] = [];
  let nearest = Infinity;
  for (const cell of cells) {
    const distance = target.distanceFrom(cell, nearest + 1);
    if (isCheaper(distance, nearest)) [nearest, found] = [distance, []];
    if (!isCheaper(nearest, distance)) found.push(cell);
  }
  return new Target(target.lattice, found);
}

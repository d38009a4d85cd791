import { cellsAround } from "../grid/graph.js";
import { type Cell, NO_CELL, positionOf } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import type { Lattice } from "../grid/shapes/lattice.js";
import { cheapestCost, diagonalFactor, type Terrain } from "../grid/terrain.js";
import { octileDistance } from "../grid/walk.js";
import { type Nearest, nearestAmong } from "./nearest.js";
import { isCheaper } from "./rounding.js";

/** A lower bound on the cost from a cell to the target, which no step lowers by more than its own cost. */
export type Heuristic = (cell: Cell) => number;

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

/** The distance to the nearest goal if there were no walls, at the cheapest cost; or by way of links, if that is less. */
export function plainHeuristic(space: SearchSpace, start: Cell, target: Target): Heuristic {
  if (!target.canGuide) return () => 0;
  const { terrain } = space;
  const onFoot = leastCostTo(space, target.goals, target.within);
  if (!terrain.links) return onFoot;
  // A route by links walks to one, and from one. No cell is nearer to a link than the start is, less its way from the start.
  const toStart = leastCostTo(space, [start], 0);
  let toLink = Infinity;
  let fromLink = Infinity;
  for (const { from, to, cost } of terrain.links) {
    toLink = Math.min(toLink, toStart(from));
    if (cost < fromLink) fromLink = Math.min(fromLink, cost + onFoot(to));
  }
  return (cell) => {
    const least = onFoot(cell);
    return least <= fromLink ? least : Math.min(least, fromLink + Math.max(0, toLink - toStart(cell)));
  };
}

function leastCostTo({ terrain, lattice }: SearchSpace, goals: readonly Cell[], within: number): Heuristic {
  const cheapest = cheapestCost(terrain);
  const slack = within * diagonalFactor(terrain);
  if (goals.length === 1 && terrain.shape === "square" && !terrain.wrap)
    return octileHeuristic(terrain, goals[0], cheapest, slack);
  return (cell) => {
    let least = Infinity;
    for (let index = 0; index < goals.length; index++) least = Math.min(least, lattice.leastCost(cell, goals[index]));
    return cheapest * Math.max(0, least - slack);
  };
}

/** The same for the usual game's map, with no call and one division. */
function octileHeuristic(terrain: Terrain, goal: Cell, cheapest: number, slack: number): Heuristic {
  const { columns } = terrain;
  const { row, column } = positionOf(terrain, goal);
  const diagonalCost = terrain.diagonal === "never" ? 2 : terrain.diagonalCost;
  return (cell) => {
    const own = (cell / columns) | 0;
    return cheapest * Math.max(0, octileDistance(own - row, cell - own * columns - column, diagonalCost) - slack);
  };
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

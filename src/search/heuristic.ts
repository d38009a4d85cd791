/** A*'s estimate of the cost that is still to go. */
import type { Cell } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { cheapestCost, diagonalFactor, type Link } from "../grid/terrain.js";
import { octileDistance } from "../grid/walk.js";
import type { Target } from "./target.js";

/** A lower bound on the cost from a cell to a target, which no step lowers by more than its own cost. */
export type Bound = (cell: Cell) => number;

/**
 * The distance to the nearest goal if there were no walls, at the cheapest cost; or by way of links, if that is less.
 * Given another bound, it is the higher of the two. It is one class for every map, so that the searches can inline it.
 */
export class Heuristic {
  readonly #space: SearchSpace;
  readonly #start: Cell;
  readonly #goals: readonly Cell[];
  readonly #other: Bound | undefined;
  readonly #cheapest: number;
  readonly #slack: number;
  readonly #cheapestLink: number;
  /** For the usual game's map, with one goal on square cells. Otherwise `#columns` is 0. */
  readonly #columns: number;
  readonly #goalRow: number;
  readonly #goalColumn: number;
  readonly #diagonalCost: number;
  #byLinks: Bound | undefined;

  constructor(space: SearchSpace, start: Cell, target: Target, other?: Bound) {
    const { terrain, lattice, linksFrom } = space;
    const goals = target.canGuide ? target.goals : [];
    this.#space = space;
    this.#start = start;
    this.#goals = goals;
    this.#other = other;
    this.#cheapest = cheapestCost(terrain);
    this.#slack = target.within * diagonalFactor(terrain);
    // Links are kept cheapest first.
    this.#cheapestLink = linksFrom?.values().next().value?.[0].cost ?? Infinity;
    this.#columns = goals.length === 1 && terrain.shape === "square" && !terrain.wrap ? terrain.columns : 0;
    this.#goalRow = lattice.rowOf(goals[0] ?? 0);
    this.#goalColumn = (goals[0] ?? 0) % terrain.columns;
    this.#diagonalCost = terrain.diagonal === "never" ? 2 : terrain.diagonalCost;
  }

  /** The estimate for a cell. */
  at(cell: Cell): number {
    let least = this.#onFoot(cell);
    if (least > this.#cheapestLink) {
      this.#byLinks ??= this.#linkBound();
      least = Math.min(least, this.#byLinks(cell));
    }
    return this.#other ? Math.max(least, this.#other(cell)) : least;
  }

  #onFoot(cell: Cell): number {
    const columns = this.#columns;
    const row = columns && (cell / columns) | 0;
    const distance = columns
      ? octileDistance(row - this.#goalRow, cell - row * columns - this.#goalColumn, this.#diagonalCost)
      : this.#toNearestGoal(cell);
    return distance > this.#slack ? this.#cheapest * (distance - this.#slack) : 0;
  }

  #toNearestGoal(cell: Cell): number {
    let least = this.#goals.length > 0 ? Infinity : 0;
    for (const goal of this.#goals) least = Math.min(least, this.#space.lattice.leastCost(cell, goal));
    return least;
  }

  /** A route by links walks to one, and from one. No cell is nearer to a link than the start is, less its way from there. */
  #linkBound(): Bound {
    const { terrain, lattice } = this.#space;
    let toLink = Infinity;
    let fromLink = Infinity;
    for (const { from, to, cost } of terrain.links as Link[]) {
      toLink = Math.min(toLink, lattice.leastCost(this.#start, from));
      fromLink = Math.min(fromLink, cost + this.#onFoot(to));
    }
    return (cell): number => fromLink + this.#cheapest * Math.max(0, toLink - lattice.leastCost(this.#start, cell));
  }
}

/**
 * A*'s estimate of the cost that is still to go. A route's last steps lie near its goal, so they are priced at the
 * cheapest floor that is that near, and not at the cheapest on the map. For a goal in a swamp, that is far closer.
 *
 *     1 4 4 4 4        the last two steps cost 8 each, the one before at least 4, and any others at least 1
 *     4 8 8 8 8
 *     4 8 8 G 8
 */
import type { Cell } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { cheapestCost, costToEnter, diagonalFactor, type Link } from "../grid/terrain.js";
import { octileDistance } from "../grid/walk.js";
import type { Target } from "./target.js";

/** A lower bound on the cost from a cell to a target, which no step lowers by more than its own cost. */
export type Bound = (cell: Cell) => number;

/** The floor is looked at no further than this from the goal. */
const WIDEST_LOOK = 48;

/**
 * The cost to the nearest goal if there were no walls; or by way of links, if that is less. Given another bound, it is
 * the higher of the two. It is one class for every map, so that the searches can inline it.
 */
export class Heuristic {
  readonly #space: SearchSpace;
  readonly #start: Cell;
  readonly #target: Target;
  readonly #other: Bound | undefined;
  readonly #cheapestLink: number;
  /** For the usual game's map, with one goal on square cells. Otherwise `#columns` is 0. */
  readonly #columns: number;
  readonly #goalRow: number;
  readonly #goalColumn: number;
  readonly #diagonalCost: number;
  /** Pairs, for each whole distance from the goal: the cost so far, and the cost for each further unit of distance. */
  readonly #prices: number[];
  #byLinks: Bound | undefined;

  constructor(space: SearchSpace, start: Cell, target: Target, other?: Bound) {
    const { terrain, lattice, linksFrom } = space;
    this.#space = space;
    this.#start = start;
    this.#target = target;
    this.#other = other;
    // Links are kept cheapest first.
    this.#cheapestLink = linksFrom?.values().next().value?.[0].cost ?? Infinity;
    this.#columns = target.only >= 0 && terrain.shape === "square" && !terrain.wrap ? terrain.columns : 0;
    this.#goalRow = lattice.rowOf(target.only);
    this.#goalColumn = target.only % terrain.columns;
    this.#diagonalCost = terrain.diagonal === "never" ? 2 : terrain.diagonalCost;
    this.#prices = this.#priceRings(this.#columns && Math.min(this.#distance(start), WIDEST_LOOK));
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
    const distance = this.#distance(cell);
    const prices = this.#prices;
    const ring = Math.min(distance | 0, (prices.length >> 1) - 1);
    return prices[2 * ring] + (distance - ring) * prices[2 * ring + 1];
  }

  #distance(cell: Cell): number {
    const columns = this.#columns;
    if (!columns) return this.#toNearestGoal(cell);
    const row = (cell / columns) | 0;
    return octileDistance(row - this.#goalRow, cell - row * columns - this.#goalColumn, this.#diagonalCost);
  }

  #toNearestGoal(cell: Cell): number {
    const { goals, within, canGuide } = this.#target;
    const { terrain, lattice } = this.#space;
    let least = canGuide && goals.length > 0 ? Infinity : 0;
    for (let index = 0; least > 0 && index < goals.length; index++)
      least = Math.min(least, lattice.leastCost(cell, goals[index]));
    return Math.max(0, least - within * diagonalFactor(terrain));
  }

  /** Looks at square rings round the goal until it meets the map's cheapest floor. A ring may spill into the next row. */
  #priceRings(reach: number): number[] {
    const { terrain, graph, linksFrom } = this.#space;
    const { costs, columns } = terrain;
    const goal = this.#target.only;
    const cheapest = cheapestCost(terrain);
    const prices: number[] = [];
    // No route passes through a cell that has no way out, such as a wall.
    const look = (cell: Cell): number =>
      cell === goal || (cell >= 0 && cell < graph.open.length && (graph.open[cell] !== 0 || linksFrom?.has(cell)))
        ? costToEnter(terrain, cell)
        : Infinity;
    let sum = 0;
    for (let ring = 0, least = Infinity; costs && ring < reach && least > cheapest; ring++) {
      for (let along = -ring; along <= ring; along++) {
        const across = ring * columns + along;
        const down = along * columns + ring;
        least = Math.min(least, look(goal - across), look(goal + across), look(goal - down), look(goal + down));
      }
      prices.push(sum, Math.max(least, cheapest));
      sum += Math.max(least, cheapest);
    }
    prices.push(sum, cheapest);
    return prices;
  }

  /** A route by links walks to one, and from one. No cell is nearer to a link than the start is, less its way from there. */
  #linkBound(): Bound {
    const { terrain, lattice } = this.#space;
    const cheapest = cheapestCost(terrain);
    let toLink = Infinity;
    let fromLink = Infinity;
    for (const { from, to, cost } of terrain.links as Link[]) {
      toLink = Math.min(toLink, lattice.leastCost(this.#start, from));
      fromLink = Math.min(fromLink, cost + this.#onFoot(to));
    }
    return (cell): number => fromLink + cheapest * Math.max(0, toLink - lattice.leastCost(this.#start, cell));
  }
}

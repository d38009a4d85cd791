import { type BitGrid, fullBits, hasBit } from "./bit-grid.js";
import { badOption, checkChoice, checkNumber, checkWholeNumber } from "./options.js";
import { type Cell, positionOf, type Size } from "./position.js";

/** The shape of a maze's cells. */
export type Shape = "square" | "hex" | "triangle" | "circle";

/** Every diagonal rule, from the strictest. */
export const DIAGONAL_RULES = ["never", "around-corners", "cut-corners", "always"] as const;

/**
 * When a diagonal step is allowed: `"never"`; `"around-corners"`, where both cells beside the step are floor;
 * `"cut-corners"`, where at least one is; or `"always"`.
 */
export type DiagonalRule = (typeof DIAGONAL_RULES)[number];

/** Every way to join a map's edges. */
export const WRAPS = ["columns", "rows", "both"] as const;

/** Which edges are joined: `"columns"` the left and right, `"rows"` the top and bottom, or `"both"`. */
export type Wrap = (typeof WRAPS)[number];

/** What it costs to enter each cell. Maps have few distinct costs, so a cell holds an index into a short list. */
export interface Costs {
  /** The distinct costs. */
  readonly levels: readonly number[];
  /** How many floor cells have each of them. */
  readonly counts: readonly number[];
  /** For each floor cell, its index in `levels`. */
  readonly levelOf: Uint8Array | Uint32Array;
}

/** One step from a cell to any other, one way, at this cost in all: stairs, a ladder or a portal. */
export interface Link {
  readonly from: Cell;
  readonly to: Cell;
  readonly cost: number;
}

/**
 * A maze without its ends, as plain data; its `SearchSpace` holds what is derived from it.
 * The terrain of a `Maze` never changes. Only a `MapEditor` writes to one, which is its private copy.
 */
export interface Terrain extends Size {
  readonly shape: Shape;
  /**
   * In `"tiles"`, a cell that is not floor is a solid wall.
   * In `"lines"`, every wall is thin, and a cell that is not floor is left out of the maze.
   */
  readonly style: "tiles" | "lines";
  readonly floor: BitGrid;
  /**
   * For each cell, the set of directions in which it cannot be left. A thin wall is set in the cells on both
   * sides; a one-way step in only one. In `"lines"` it holds the outer wall too, so an opening is a missing bit.
   */
  readonly walls: Uint8Array | undefined;
  /** Missing where every cell costs 1. */
  readonly costs: Costs | undefined;
  readonly diagonal: DiagonalRule;
  readonly diagonalCost: number;
  readonly wrap: Wrap | undefined;
  readonly unitSize: number;
  /** Missing where there are none. A link with a wall at either end cannot be taken. */
  readonly links?: readonly Link[] | undefined;
}

/** A terrain of solid tiles. Spread it to set a rule: `{ ...tileTerrain(floor), diagonal }`. */
export function tileTerrain(floor: BitGrid): Terrain {
  return {
    shape: "square",
    style: "tiles",
    rows: floor.rows,
    columns: floor.columns,
    floor,
    walls: undefined,
    costs: undefined,
    diagonal: "never",
    diagonalCost: Math.SQRT2,
    wrap: undefined,
    unitSize: 1,
  };
}

/** A terrain of thin walls. `floor` leaves cells out: those under a mask, or past the end of a ring. */
export function lineTerrain(size: Size, walls: Uint8Array, shape: Shape = "square", floor = fullBits(size)): Terrain {
  return { ...tileTerrain(floor), shape, style: "lines", walls };
}

/** Whether a cell's bit is set: `isSet(terrain.floor, cell)` tells floor from wall. */
export function isSet(bits: BitGrid, cell: Cell): boolean {
  const { row, column } = positionOf(bits, cell);
  return hasBit(bits, row, column);
}

/** What it costs to enter a floor cell. */
export function costToEnter({ costs }: Terrain, cell: Cell): number {
  return costs ? costs.levels[costs.levelOf[cell]] : 1;
}

/** What a search asks of a terrain's costs as a whole. */
export interface CostSummary {
  readonly cheapest: number;
  /** The cost that the most floor has. */
  readonly usual: number;
  /** The share of the floor that has any other cost. */
  readonly unusualShare: number;
}

const ALL_ONES: CostSummary = { cheapest: 1, usual: 1, unusualShare: 0 };
const summaries = new WeakMap<Costs, CostSummary>();

/** Sums up a terrain's costs. The summary is kept, since every cell of a height map may have a cost of its own. */
export function summariseCosts({ costs }: Terrain): CostSummary {
  const known = costs ? summaries.get(costs) : ALL_ONES;
  if (known) return known;
  const { levels, counts } = costs as Costs;
  let [cheapest, usual, cells] = [Infinity, 0, 0];
  for (let level = 0; level < levels.length; level++) {
    if (counts[level] > 0) cheapest = Math.min(cheapest, levels[level]);
    if (counts[level] > counts[usual]) usual = level;
    cells += counts[level];
  }
  const summary = { cheapest, usual: levels[usual], unusualShare: cells && 1 - counts[usual] / cells };
  summaries.set(costs as Costs, summary);
  return summary;
}

/** The cost of the cheapest floor. */
export function cheapestCost(terrain: Terrain): number {
  return summariseCosts(terrain).cheapest;
}

/** Whether all the floor costs the same. */
export function hasOneCost(terrain: Terrain): boolean {
  return summariseCosts(terrain).unusualShare === 0;
}

/** What a diagonal direction multiplies a step's cost by. Only square cells have longer diagonals. */
export function diagonalFactor(terrain: Terrain): number {
  return terrain.diagonal === "never" ? 1 : terrain.diagonalCost;
}

/** Whether the floor bits alone say where one may step, which is what the word-at-a-time searches need. */
export function isPlainGrid(terrain: Terrain): boolean {
  return terrain.shape === "square" && !terrain.walls && !terrain.wrap && !terrain.links;
}

/** Returns a terrain if its movement rules are valid, alone and together. */
export function checkRules(terrain: Terrain): Terrain {
  const { shape, diagonal, wrap, unitSize } = terrain;
  checkChoice("diagonal", diagonal, DIAGONAL_RULES);
  checkNumber("diagonalCost", terrain.diagonalCost, 1, 2);
  checkWholeNumber("unitSize", unitSize, 1, Math.min(terrain.rows, terrain.columns));
  if (wrap !== undefined) checkChoice("wrap", wrap, WRAPS);

  if (shape !== "square" && diagonal !== "never") throw badOption("diagonal", diagonal, `"never" in a ${shape} maze`);
  if (unitSize > 1 && (shape !== "square" || wrap || terrain.walls)) {
    throw badOption("unitSize", unitSize, "1 with thin walls, wrap or cells that are not square");
  }
  const joinsOddRows = wrap !== "columns" && terrain.rows % 2 === 1;
  if (wrap && shape !== "square" && (shape !== "hex" || joinsOddRows)) {
    throw badOption("wrap", wrap, `unset in a ${shape} maze${shape === "hex" ? " with an odd number of rows" : ""}`);
  }
  return terrain;
}

import { type Direction, DOWN, directionToward, isDiagonal, LEFT, RIGHT, UP } from "./direction.js";
import type { Cell } from "./position.js";
import type { Lattice } from "./shapes/lattice.js";
import { cheapestCost, costToEnter, diagonalFactor, hasOneCost, type Link, type Terrain } from "./terrain.js";

/** Some steps in one direction, packed as `steps << 3 | direction`. */
export type Leg = number;

/** A route in its smallest form: a start, and straight legs with a turn between each and the next. */
export interface Walk {
  readonly start: Cell;
  readonly legs: readonly Leg[];
  /** The link that each LINK_LEG stands for, in order. */
  readonly links?: readonly Link[];
  /** How many steps it has, given only where they all cost the same. Then `legs` need not be read until a caller asks. */
  readonly equalSteps?: number;
}

/** The leg that is a link. It has no steps of its own. */
export const LINK_LEG: Leg = 0;

const DIRECTION_BITS = 3;
const DIRECTION_MASK = 7;

/** Packs a leg. */
export function leg(direction: Direction, steps: number): Leg {
  return (steps << DIRECTION_BITS) | direction;
}

/** Which way a leg runs. */
export function directionOf(packed: Leg): Direction {
  return packed & DIRECTION_MASK;
}

/** How many steps a leg has. */
export function stepsOf(packed: Leg): number {
  return packed >> DIRECTION_BITS;
}

/** Adds steps to a list of legs, lengthening the last leg where it runs the same way. */
export function addSteps(legs: Leg[], direction: Direction, steps: number): void {
  const last = legs.length - 1;
  if (last >= 0 && legs[last] !== LINK_LEG && directionOf(legs[last]) === direction)
    legs[last] += steps << DIRECTION_BITS;
  else legs.push(leg(direction, steps));
}

/** How many steps a walk has. */
export function countSteps(walk: Walk): number {
  if (walk.equalSteps) return walk.equalSteps;
  const { legs, links } = walk;
  let steps = links?.length ?? 0;
  for (let index = 0; index < legs.length; index++) steps += stepsOf(legs[index]);
  return steps;
}

/** How often a walk changes direction. Taking a link, or leaving one, is no turn. */
export function countTurns({ legs }: Walk): number {
  return legs.filter((packed, index) => index > 0 && packed !== LINK_LEG && legs[index - 1] !== LINK_LEG).length;
}

/** Every cell of a walk, both ends included. */
export function cellsOf(lattice: Lattice, walk: Walk): Int32Array {
  const cells = new Int32Array(countSteps(walk) + 1);
  const { offsets } = lattice;
  let [count, taken] = [0, 0];
  cells[0] = walk.start;
  for (const packed of walk.legs) {
    if (packed === LINK_LEG && walk.links) cells[++count] = walk.links[taken++].to;
    const direction = directionOf(packed);
    for (const end = count + stepsOf(packed); count < end; count++) {
      cells[count + 1] = offsets ? cells[count] + offsets[direction] : lattice.neighbour(cells[count], direction);
    }
  }
  return cells;
}

/** What a walk costs, apart from its turns and avoided cells. */
export function costOf(terrain: Terrain, lattice: Lattice, walk: Walk): number {
  const cheapest = cheapestCost(terrain);
  const isOneCost = hasOneCost(terrain);
  if (walk.equalSteps) return walk.equalSteps * cheapest;
  const { legs, links = [] } = walk;
  // Straight and diagonal steps are summed apart, so that equally short routes get exactly equal costs.
  let straight = 0;
  let diagonal = 0;
  let ofLinks = 0;
  for (let index = 0, taken = 0, cell = walk.start; index < legs.length; index++) {
    const direction = directionOf(legs[index]);
    const steps = stepsOf(legs[index]);
    let cost = isOneCost ? steps : 0;
    if (legs[index] === LINK_LEG) {
      ofLinks += links[taken].cost;
      cell = links[taken++].to;
    }
    for (let left = isOneCost ? 0 : steps; left > 0; left--) {
      cell = lattice.offsets ? cell + lattice.offsets[direction] : lattice.neighbour(cell, direction);
      cost += costToEnter(terrain, cell);
    }
    // Multiplying is quicker than a branch that a winding route makes hard to predict.
    const slanted = cost * +isDiagonal(direction);
    diagonal += slanted;
    straight += cost - slanted;
  }
  return (straight + diagonal * diagonalFactor(terrain)) * (isOneCost ? cheapest : 1) + ofLinks;
}

/**
 * Adds the canonical path across open ground (Sturtevant and Rabin, "Canonical orderings on grids", 2016): of all the
 * shortest ones, the one that goes diagonally first and then straight. Without diagonals it goes vertically first.
 */
export function addCanonicalPath(legs: Leg[], rowChange: number, columnChange: number, hasDiagonals: boolean): void {
  const rows = Math.abs(rowChange);
  const columns = Math.abs(columnChange);
  const diagonalSteps = hasDiagonals ? Math.min(rows, columns) : 0;
  if (diagonalSteps > 0) addSteps(legs, directionToward(rowChange, columnChange), diagonalSteps);
  if (rows > diagonalSteps) addSteps(legs, rowChange < 0 ? UP : DOWN, rows - diagonalSteps);
  if (columns > diagonalSteps) addSteps(legs, columnChange < 0 ? LEFT : RIGHT, columns - diagonalSteps);
}

/** What a canonical path costs. A `diagonalCost` of 2 makes it the Manhattan distance, for a map without diagonals. */
export function octileDistance(rowChange: number, columnChange: number, diagonalCost: number): number {
  const rows = Math.abs(rowChange);
  const columns = Math.abs(columnChange);
  return Math.abs(rows - columns) + Math.min(rows, columns) * diagonalCost;
}

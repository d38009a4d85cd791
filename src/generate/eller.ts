/**
 * Eller's algorithm (Marlin Eller, 1982; described in Buck, "Mazes for Programmers", 2015). Carves a spanning tree of a
 * whole rectangle of squares. Takes nearly linear time, and memory for one row.
 *
 *     | a   a | b | c   c |      join some neighbours that are in different sets
 *     +---+   +   +   +---+      carve down at least once from each set
 *     | d | a | b | c | e |      the other cells of the next row begin new sets
 */

import { DisjointSets } from "../grid/collections.js";
import { DOWN, RIGHT } from "../grid/direction.js";
import type { Cell } from "../grid/position.js";
import type { Carving } from "./carving.js";
import type { Random } from "./random.js";

const CHANCE_ACROSS = 0.5;
const CHANCE_DOWN = 0.25;

/** Carves a row at a time, knowing only which cells of that row are connected through the rows above. */
export function eller(carving: Carving, random: Random): void {
  const { rows, columns } = carving.grid.lattice;
  let connected = new DisjointSets(columns);
  for (let row = 0; row < rows; row++) {
    const isLast = row === rows - 1;
    for (let column = 0; column + 1 < columns; column++) {
      // The last row must join all that is still apart.
      const isWanted = isLast || random.chance(CHANCE_ACROSS);
      if (isWanted && connected.join(column, column + 1)) carving.carve(row * columns + column, RIGHT);
    }
    if (!isLast) connected = carveDown(carving, random, row * columns, connected);
  }
}

/** Carves down at least once from each set of a row, and returns the sets of the next row. */
function carveDown(carving: Carving, random: Random, rowStart: Cell, connected: DisjointSets): DisjointSets {
  const { columns } = carving.grid.lattice;
  const below = new DisjointSets(columns);
  const columnGoingDown = oneOfEachSet(connected, columns, random);
  for (let column = 0; column < columns; column++) {
    const chosen = columnGoingDown[connected.find(column)];
    if (column !== chosen && !random.chance(CHANCE_DOWN)) continue;
    carving.carve(rowStart + column, DOWN);
    below.join(chosen, column);
  }
  return below;
}

/** For each set's representative, one of its members at random. */
function oneOfEachSet(sets: DisjointSets, columns: number, random: Random): Int32Array {
  const chosen = new Int32Array(columns);
  const seen = new Int32Array(columns);
  for (let column = 0; column < columns; column++) {
    const leader = sets.find(column);
    if (random.below(++seen[leader]) === 0) chosen[leader] = column;
  }
  return chosen;
}

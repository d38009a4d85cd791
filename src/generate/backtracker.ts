/**
 * The recursive backtracker: a randomised depth-first search (Buck, "Mazes for Programmers", 2015).
 * Carves a spanning tree of long, winding corridors with few dead ends. Takes linear time, and a few bytes for each cell:
 * each remembers the direction of its parent, so there is no stack.
 */

import { DOWN, directionsIn, LEFT, opposite, RIGHT, STRAIGHT, UP } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import type { Cell } from "../grid/position.js";
import type { Carving } from "./carving.js";
import type { Random } from "./random.js";

/** A draw below this picks evenly among one, two, three or four directions. */
const DRAW_RANGE = 12;

/** Carves onward at random until stuck, then backs up to the last cell with an unvisited neighbour. */
export function backtracker(carving: Carving, random: Random): void {
  const graph = carving.grid;
  const first = carving.anyCell(random);
  if (graph.lattice.offsets && !carving.log) {
    const draws = random.directionDraws(countCells(graph.open) - 1, DRAW_RANGE);
    carveByOffsets(graph.open, carving.passages.open, graph.lattice.offsets, first, draws);
    return;
  }
  const toUnvisited = graph.open.slice();
  const wayBack = new Uint8Array(graph.open.length);
  markVisited(first, graph, toUnvisited);

  for (let cell = first; cell !== first || toUnvisited[first] !== 0; ) {
    if (toUnvisited[cell] === 0) cell = graph.step(cell, wayBack[cell]);
    else {
      const direction = random.direction(toUnvisited[cell]);
      const back = graph.wayBack(cell, direction);
      cell = carving.carve(cell, direction);
      wayBack[cell] = back;
      markVisited(cell, graph, toUnvisited);
    }
  }
}

/** Clears each neighbour's direction to this cell, which is quicker than checking the neighbours at every step. */
function markVisited(cell: Cell, graph: Graph, toUnvisited: Uint8Array): void {
  for (const direction of directionsIn(graph.open[cell])) {
    toUnvisited[graph.step(cell, direction)] &= ~(1 << graph.wayBack(cell, direction));
  }
}

function countCells(open: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < open.length; cell++) if (open[cell] !== 0) count++;
  return count;
}

/** For each set of straight directions and each draw, the direction that the draw picks. */
const PICKS = /* @__PURE__ */ Uint8Array.from({ length: DRAW_RANGE << STRAIGHT.length }, (_, index) => {
  const members = directionsIn(Math.floor(index / DRAW_RANGE));
  return members[(index % DRAW_RANGE) % members.length];
});

/** The same maze among squares and triangles, at twice the speed: no step makes a call or a division. */
function carveByOffsets(
  open: Uint8Array,
  passages: Uint8Array,
  offsets: Int32Array,
  first: Cell,
  draws: Uint8Array,
): void {
  // With a spare row at each end, a cell can update the entries on all four sides without a bounds check.
  const columns = offsets[DOWN];
  const toUnvisited = new Uint8Array(open.length + 2 * columns);
  const wayBack = new Uint8Array(open.length);
  toUnvisited.set(open, columns);
  for (let cell = first, step = 0; step < draws.length; step++) {
    const here = cell + columns;
    toUnvisited[here - columns] &= ~(1 << DOWN);
    toUnvisited[here + columns] &= ~(1 << UP);
    toUnvisited[here - 1] &= ~(1 << RIGHT);
    toUnvisited[here + 1] &= ~(1 << LEFT);
    while (toUnvisited[cell + columns] === 0) cell += offsets[wayBack[cell]];
    const direction = PICKS[toUnvisited[cell + columns] * DRAW_RANGE + draws[step]];
    passages[cell] |= 1 << direction;
    cell += offsets[direction];
    passages[cell] = 1 << opposite(direction);
    wayBack[cell] = opposite(direction);
  }
}

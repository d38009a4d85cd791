/**
 * Lays a winding route between two cells, with room beside it for wrong turns. It is a randomised depth-first search
 * whose steps are whole patches of cells, each grown at random from where the search entered it (Eden, "A
 * Two-dimensional Growth Process", 1961). The route uses a few cells of each patch. Takes linear time.
 *
 *     S → a   b   b
 *     a   ↓   b → b → c       the route crosses patches a, b and c,
 *     a   a → b   b   ↓       and their other cells stay free
 *             c   c   G
 */

import { IntList } from "../grid/collections.js";
import { DIRECTION_COUNT, directionsIn } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { Random } from "./random.js";
import type { MazeEnds } from "./start-and-goal.js";

/** The cells of a route from the start to the goal, through patches of `patchCells` cells. */
export function windingRoute(grid: Graph, { start, goal }: MazeEnds, patchCells: number, random: Random): Int32Array {
  const parents = new Int32Array(grid.open.length).fill(NO_CELL);
  // Each is `cell * DIRECTION_COUNT + direction`. Those from `firstOfPatch` on lead out of the latest patch.
  const steps = new IntList();
  let firstOfPatch = 0;
  let cellsLeft = patchCells;
  const enter = (cell: Cell, parent: Cell): void => {
    parents[cell] = parent;
    cellsLeft--;
    for (const direction of directionsIn(grid.open[cell])) {
      if (parents[grid.step(cell, direction)] === NO_CELL) steps.push(cell * DIRECTION_COUNT + direction);
    }
  };

  enter(start.cell, start.cell);
  while (parents[goal.cell] === NO_CELL) {
    if (steps.length === firstOfPatch) {
      // The patch has no way on, so the search backs up to an earlier one.
      firstOfPatch--;
      cellsLeft = 0;
    }
    const step = random.take(steps.items, steps.length--, firstOfPatch);
    const cell = Math.floor(step / DIRECTION_COUNT);
    const next = grid.step(cell, step % DIRECTION_COUNT);
    if (parents[next] !== NO_CELL) continue;
    if (cellsLeft === 0) {
      firstOfPatch = steps.length;
      cellsLeft = patchCells;
    }
    enter(next, cell);
  }
  return pathTo(goal.cell, parents);
}

function pathTo(goal: Cell, parents: Int32Array): Int32Array {
  const path = new IntList();
  path.push(goal);
  while (parents[path.top()] !== path.top()) path.push(parents[path.top()]);
  return path.view().reverse();
}

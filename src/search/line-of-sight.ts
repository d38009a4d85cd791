/**
 * Line of sight, by walking every cell that a line crosses (Amanatides and Woo, "A fast voxel traversal algorithm for
 * ray tracing", 1987), in whole numbers. Takes time in proportion to the line's length.
 */
import { type Direction, DOWN, hasDirection, LEFT, RIGHT, UP } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { type Cell, positionOf } from "../grid/position.js";
import { costToEnter, type Terrain } from "../grid/terrain.js";
import { NOTHING_AVOIDED } from "./avoided.js";

/**
 * What a straight line between two cells' centres costs at most: its length, at the price of the dearest cell
 * that it enters, and what avoided cells add. Infinity where it touches a wall, even at a corner. Square cells only.
 */
export function lineCost(terrain: Terrain, graph: Graph, from: Cell, to: Cell, avoid = NOTHING_AVOIDED): number {
  const [a, b] = [positionOf(terrain, from), positionOf(terrain, to)];
  const [rows, columns] = [Math.abs(b.row - a.row), Math.abs(b.column - a.column)];
  const [vertical, horizontal] = [b.row < a.row ? UP : DOWN, b.column < a.column ? LEFT : RIGHT];
  let dearest = 0;
  let extra = 0;
  // Positive where the line meets the next column's edge before the next row's; 0 where it meets their corner.
  let columnsLead = columns - rows;
  for (let cell = from; cell !== to; ) {
    const [crossesRow, crossesColumn] = [columnsLead <= 0, columnsLead >= 0];
    const isClear =
      crossesRow && crossesColumn
        ? canGoRound(graph, cell, vertical, horizontal) && canGoRound(graph, cell, horizontal, vertical)
        : graph.isOpen(cell, crossesRow ? vertical : horizontal);
    if (!isClear) return Infinity;
    if (crossesRow) [cell, columnsLead] = [graph.step(cell, vertical), columnsLead + 2 * columns];
    if (crossesColumn) [cell, columnsLead] = [graph.step(cell, horizontal), columnsLead - 2 * rows];
    dearest = Math.max(dearest, costToEnter(terrain, cell));
    extra += avoid.get(cell) ?? 0;
  }
  return dearest * Math.hypot(rows, columns) + extra;
}

/** Whether two straight steps, in this order, are both open. */
export function canGoRound(graph: Graph, cell: Cell, first: Direction, second: Direction): boolean {
  return graph.isOpen(cell, first) && hasDirection(graph.open[graph.step(cell, first)], second);
}

import { clearBit, copyBits, countBits, setBit } from "../core/bit-grid.js";
import { Graph } from "../core/graph.js";
import { createMaze, type Maze, terrainOf } from "../core/maze.js";
import { checkList } from "../core/options.js";
import { type Cell, NO_CELL, type Position, positionOf } from "../core/position.js";
import { isSet, type Terrain } from "../core/terrain.js";
import { lattices } from "../shapes/shapes.js";
import { CostTable } from "./cost-table.js";
import { graphs } from "./graphs.js";
import { checkCost } from "./grid-cells.js";
import { locate } from "./locate.js";
import { StepRules } from "./step-rules.js";

/** A new cost for one cell. Infinity makes it a wall, and any other cost makes it floor. */
export interface Change {
  readonly at: Position;
  readonly cost: number;
}

/** With more than one changed cell in this many, building a new graph is quicker than patching the old one. */
const PATCH_RATIO = 16;

/**
 * Makes a new maze with some cells changed. The old one stays as it was.
 *
 * @example
 * const doorShut = edit(map, [{ at: door, cost: Infinity }]);
 */
export function edit(maze: Maze, changes: readonly Change[]): Maze {
  const before = terrainOf(maze);
  const lattice = lattices.of(before);
  const costs = new Map<Cell, number>();
  for (const [index, change] of checkList("changes", changes).entries()) {
    costs.set(locate(lattice, `changes[${index}].at`, change?.at), checkCost(`changes[${index}].cost`, change.cost));
  }
  const after = changed(before, costs);
  const graph = graphs.peek(before);
  if (graph && before.unitSize === 1 && (costs.size - 1) * PATCH_RATIO < graph.open.length) {
    graphs.keep(after, patched(graph, after, costs.keys()));
  }
  return createMaze(after, { start: maze.start, goals: maze.goals });
}

function changed(before: Terrain, costs: ReadonlyMap<Cell, number>): Terrain {
  const floor = copyBits(before.floor);
  const table = costTableFor(before, [...costs.values()]);
  for (const [cell, cost] of costs) {
    const { row, column } = positionOf(before, cell);
    if (isSet(floor, cell)) table?.remove(cell);
    if (cost === Infinity) {
      clearBit(floor, row, column);
    } else {
      setBit(floor, row, column);
      table?.add(cell, cost);
    }
  }
  return { ...before, floor, costs: table?.finish() };
}

function costTableFor(before: Terrain, newCosts: readonly number[]): CostTable | undefined {
  if (before.costs) return new CostTable(before.costs);
  if (newCosts.every((cost) => cost === 1 || cost === Infinity)) return undefined;
  return CostTable.plain(before.rows * before.columns, countBits(before.floor.words));
}

/** A change to a cell can open or close only steps that leave it or one of its neighbours. */
function patched({ lattice, open: before }: Graph, terrain: Terrain, cells: Iterable<Cell>): Graph {
  const open = before.slice();
  const rules = new StepRules(terrain);
  for (const cell of cells) {
    for (const near of [cell, ...lattice.moves(cell).map((direction) => lattice.neighbour(cell, direction))]) {
      if (near !== NO_CELL) open[near] = rules.openDirections(near);
    }
  }
  return new Graph(lattice, open);
}

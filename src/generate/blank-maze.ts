import type { BitGrid } from "../grid/bit-grid.js";
import { type Direction, directionsIn, STRAIGHT } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { LatticeSpec } from "../grid/shapes/lattice.js";
import { isSet, lineTerrain, type Terrain } from "../grid/terrain.js";
import { chooseFloor, gridGraph } from "./floor.js";
import type { MaskBitmap } from "./mask.js";
import { type MazeEnds, maskedEnds, plainEnds } from "./start-and-goal.js";

/** A value that no set of directions has. */
const NO_SET = -1;

/** All of a maze that does not depend on its seed. */
export interface BlankMaze extends MazeEnds {
  readonly layout: LatticeSpec;
  readonly floor: BitGrid;
  /** Every passage that could be carved. */
  readonly grid: Graph;
}

/** Lays out the cells and the ends of a maze. */
export function createBlankMaze(
  layout: LatticeSpec,
  bitmap: MaskBitmap | undefined,
  warn: (message: string) => void,
): BlankMaze {
  const floor = chooseFloor(layout, bitmap, warn);
  const grid = gridGraph(layout.shape, floor);
  const ends = bitmap ? maskedEnds(layout.shape, floor, grid.lattice) : plainEnds(layout.shape, grid.lattice);
  return { layout, floor, grid, ...ends };
}

/** The terrain with a wall on every side of every cell, but for the passages carved and the two openings. */
export function buildWalls(blank: BlankMaze, passages: Graph): Terrain {
  const { layout, floor, grid, start, goal } = blank;
  const { lattice } = grid;
  const walls = innerWalls(grid.open, passages.open);
  const toggleOuterWall = (cell: Cell, side: Direction): void => {
    const beyond = lattice.neighbour(cell, side);
    walls[cell] ^= 1 << side;
    if (beyond !== NO_CELL) walls[beyond] ^= 1 << lattice.wayBack(cell, side);
  };

  // Most squares have a neighbour on all four sides, and so have no outer wall to look for.
  const enclosed = layout.shape === "square" ? (1 << STRAIGHT.length) - 1 : NO_SET;
  const { open } = grid;
  for (
    let cell = nextCellUnlike(open, 0, enclosed);
    cell < open.length;
    cell = nextCellUnlike(open, cell + 1, enclosed)
  ) {
    if (!isSet(floor, cell)) continue;
    const sides = lattice.sides(cell);
    if (directionsIn(open[cell]).length === sides.length) continue;
    for (const side of sides) if (!grid.isOpen(cell, side)) toggleOuterWall(cell, side);
  }
  if (start.opening !== undefined) toggleOuterWall(start.cell, start.opening);
  const isSameOpening = goal.cell === start.cell && goal.opening === start.opening;
  if (goal.opening !== undefined && !isSameOpening) toggleOuterWall(goal.cell, goal.opening);
  return lineTerrain(layout, walls, layout.shape, floor);
}

function innerWalls(possible: Uint8Array, carved: Uint8Array): Uint8Array {
  const walls = new Uint8Array(possible.length);
  for (let cell = 0; cell < walls.length; cell++) walls[cell] = possible[cell] & ~carved[cell];
  return walls;
}

/** The first cell from `from` on whose set of directions is not the `usual` one, or else the count of cells. */
function nextCellUnlike(open: Uint8Array, from: Cell, usual: number): Cell {
  let cell = from;
  while (cell < open.length && open[cell] === usual) cell++;
  return cell;
}

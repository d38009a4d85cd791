import { type BitGrid, bitsWhere, hasBit } from "../grid/bit-grid.js";
import { IntList } from "../grid/collections.js";
import { type Direction, DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, UP, UP_LEFT, UP_RIGHT } from "../grid/direction.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { Lattice } from "../grid/shapes/lattice.js";
import { isSet, type Shape } from "../grid/terrain.js";
import { breadthFirstTree } from "./breadth-first-tree.js";
import { quantise } from "./dimensions.js";
import { gridGraph } from "./floor.js";

/** One end of a maze. */
export interface End {
  readonly cell: Cell;
  /** The side that is open to the outside. The centre of a circle has none. */
  readonly opening: Direction | undefined;
}

/** Both ends of a maze. */
export interface MazeEnds {
  readonly start: End;
  readonly goal: End;
}

type OutsideTest = (cell: Cell) => boolean;

// The best side first.
const START_SIDES = [UP, UP_LEFT, UP_RIGHT, LEFT, RIGHT, DOWN, DOWN_LEFT, DOWN_RIGHT];
const GOAL_SIDES = [DOWN_RIGHT, DOWN_LEFT, RIGHT, DOWN, LEFT, UP, UP_RIGHT, UP_LEFT];

/** The ends of a maze with no mask: opposite corners, or the rim and the centre of a circle. */
export function plainEnds(shape: Shape, lattice: Lattice): MazeEnds {
  const { rows, columns } = lattice;
  const [start, goal] = shape === "circle" ? [(rows - 1) * columns, 0] : [0, rows * columns - 1];
  return withOpenings(lattice, start, goal, (cell) => cell === NO_CELL);
}

/** The ends of a maze under a mask: two cells on its outer border, far apart in a straight line. */
export function maskedEnds(shape: Shape, floor: BitGrid, lattice: Lattice): MazeEnds {
  const isOutside = outsideTest(shape, floor, lattice);
  const border = cellsFacing(lattice, floor, isOutside);
  const one = furthest(lattice, border, border[0]);
  const other = furthest(lattice, border, one);
  const [first, last] = [Math.min(one, other), Math.max(one, other)];
  return shape === "circle"
    ? withOpenings(lattice, last, first, isOutside)
    : withOpenings(lattice, first, last, isOutside);
}

function furthest(lattice: Lattice, cells: Int32Array, from: Cell): Cell {
  const origin = quantise(lattice.centre(from));
  const squaredDistance = (cell: Cell): number => {
    const { x, y } = quantise(lattice.centre(cell));
    return (x - origin.x) * (x - origin.x) + (y - origin.y) * (y - origin.y);
  };
  return cells.reduce((best, cell) => (squaredDistance(cell) > squaredDistance(best) ? cell : best));
}

/** A test that is true for the space round a maze, and false for its cells and for the holes in it. */
function outsideTest(shape: Shape, floor: BitGrid, lattice: Lattice): OutsideTest {
  const leftOut = bitsWhere(lattice, (row, column) => lattice.contains(row, column) && !hasBit(floor, row, column));
  const isOutside = new Uint8Array(lattice.rows * lattice.columns);
  const onEdge = cellsFacing(lattice, leftOut, (cell) => cell === NO_CELL);
  for (const cell of breadthFirstTree(gridGraph(shape, leftOut), onEdge).order) isOutside[cell] = 1;
  return (cell) => cell === NO_CELL || isOutside[cell] === 1;
}

/** Those of some cells that have a side to the outside. */
function cellsFacing(lattice: Lattice, cells: BitGrid, isOutside: OutsideTest): Int32Array {
  const found = new IntList();
  for (let cell = 0; cell < lattice.rows * lattice.columns; cell++) {
    if (isSet(cells, cell) && lattice.sides(cell).some((side) => isOutside(lattice.neighbour(cell, side))))
      found.push(cell);
  }
  return found.view();
}

function withOpenings(lattice: Lattice, start: Cell, goal: Cell, isOutside: OutsideTest): MazeEnds {
  const endAt = (cell: Cell, choices: readonly Direction[]): End => {
    const openings = choices.filter(
      (side) => lattice.sides(cell).includes(side) && isOutside(lattice.neighbour(cell, side)),
    );
    // A gap in the maze's very edge is one that every format can hold.
    return { cell, opening: openings.find((side) => lattice.neighbour(cell, side) === NO_CELL) ?? openings[0] };
  };
  return { start: endAt(start, START_SIDES), goal: endAt(goal, GOAL_SIDES) };
}

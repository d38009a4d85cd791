import { MazeError } from "./errors.js";
import { type Cell, cellAt, checkPosition, describeSize, type Position } from "./position.js";
import { spaceOf } from "./search-space.js";
import type { Lattice } from "./shapes/lattice.js";
import { isSet, type Terrain } from "./terrain.js";

/** The cell at a caller's position, which must be inside the maze. `name` is what the caller called it. */
export function locate(lattice: Lattice, name: string, given: Position | undefined): Cell {
  const at = checkPosition(name, given);
  if (lattice.contains(at.row, at.column)) return cellAt(lattice, at);
  throw outsideError(lattice, name, at);
}

/** The error for a position off the maze, which suggests swapping its parts where that would fit. */
export function outsideError(lattice: Lattice, name: string, at: Position): MazeError {
  const swapped = { row: at.column, column: at.row };
  const hint = lattice.contains(swapped.row, swapped.column) ? `; did you mean ${shown(swapped)}?` : "";
  return new MazeError("outside", `${name} ${shown(at)} is outside this maze of ${describeSize(lattice)}${hint}`);
}

/** The cells at one position or a list of them. */
export function locateAll(lattice: Lattice, name: string, given: Position | readonly Position[] | undefined): Cell[] {
  if (!Array.isArray(given)) return [locate(lattice, name, given as Position | undefined)];
  return Array.from(given, (at, index) => locateItem(lattice, name, index, at));
}

/** The same for an item of a list. Its name is put together only for an error, since a list may hold a whole crowd. */
export function locateItem(lattice: Lattice, list: string, index: number, at: Position, field = ""): Cell {
  const isValid = Number.isInteger(at?.row) && Number.isInteger(at.column) && lattice.contains(at.row, at.column);
  return isValid ? cellAt(lattice, at) : locate(lattice, `${list}[${index}]${field}`, at);
}

/** The cell at a position where the unit must be able to stand. */
export function locateStart(terrain: Terrain, name: string, at: Position | undefined): Cell {
  const { lattice, clearance } = spaceOf(terrain);
  const cell = locate(lattice, name, at);
  if (isSet(clearance, cell)) return cell;
  const cause = isSet(terrain.floor, cell) ? `has no room for a unit of size ${terrain.unitSize}` : "is a wall";
  throw new MazeError("blocked", `${name} ${shown(at as Position)} ${cause}; start on floor`);
}

function shown({ row, column }: Position): string {
  return `{ row: ${row}, column: ${column} }`;
}

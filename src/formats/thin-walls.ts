import { type BitGrid, bitsWhere, countBits, emptyBits, hasBit, setBit } from "../grid/bit-grid.js";
import { COLUMN_STEP, type Direction, hasDirection, opposite, ROW_STEP, STRAIGHT } from "../grid/direction.js";
import { MazeError } from "../grid/errors.js";
import { isOpening } from "../grid/exits.js";
import { allEnds, createMaze, type Maze } from "../grid/maze.js";
import { checkSize, isInside, type Position, type Size } from "../grid/position.js";
import { latticeOf } from "../grid/search-space.js";
import { lineTerrain, type Terrain, tileTerrain } from "../grid/terrain.js";
import { border as borderOf } from "./ends.js";
import type { Warn } from "./format.js";

// Thin walls and tiles are two ways to write one maze. Each cell, each side and each corner post is a tile:
//
//     +--+--+      #####
//     |     |      #   #
//     +--+  +      ### #

/** The error for a maze that a format cannot hold without a change to its passages. */
export function cannotHold(what: string): MazeError {
  return new MazeError("invalid-option", `this format cannot hold ${what}; json holds any maze`);
}

/** R by C cells with thin walls become 2R+1 by 2C+1 tiles. Too many are refused. */
export function sizeAsTiles({ rows, columns }: Size): Size {
  const size = { rows: 2 * rows + 1, columns: 2 * columns + 1 };
  checkSize(size);
  return size;
}

/** A square maze as solid tiles. */
export function asTiles(maze: Maze): Maze {
  if (!maze.terrain.walls) return maze;
  const size = sizeAsTiles(maze);
  const walls = closedSides(maze.terrain);
  const floor = emptyBits(size);
  for (let row = 0, cell = 0; row < maze.rows; row++) {
    for (let column = 0; column < maze.columns; column++, cell++) {
      if (!hasBit(maze.terrain.floor, row, column)) continue;
      setBit(floor, 2 * row + 1, 2 * column + 1);
      for (const side of STRAIGHT) {
        if (!hasDirection(walls[cell], side))
          setBit(floor, 2 * row + 1 + ROW_STEP[side], 2 * column + 1 + COLUMN_STEP[side]);
      }
    }
  }
  return moved(maze, tileTerrain(floor), ({ row, column }) => ({ row: 2 * row + 1, column: 2 * column + 1 }));
}

/** A square maze with thin walls, each set on both of its sides. Tiles must lie on a lattice of cells and posts. */
export function asThinWalls(maze: Maze, warn: Warn): Maze {
  const { terrain } = maze;
  if (terrain.walls) return createMaze(lineTerrain(terrain, closedSides(terrain), "square", terrain.floor), maze);
  const border = [1, 0].find((width) => isLattice(terrain.floor, width));
  if (border === undefined) throw cannotHold("tiles that are not a regular lattice of cells, walls and posts");
  const size = { rows: (maze.rows + 1) / 2 - border, columns: (maze.columns + 1) / 2 - border };
  const isBetween = (tile: number, tiles: number): boolean => tile % 2 !== border && tile > 0 && tile < tiles - 1;
  const isMoved = ({ row, column }: Position): boolean =>
    isBetween(row, maze.rows) || isBetween(column, maze.columns) || !hasBit(terrain.floor, row, column);
  if (allEnds(maze).some(isMoved)) warn("an end that lies on a wall or between two cells is moved into a cell");
  const cellOf = (tile: number): number => Math.max(0, (tile - border) >> 1);
  const thin = latticeTerrain(terrain.floor, size, border);
  return moved(maze, thin, ({ row, column }) => ({ row: cellOf(row), column: cellOf(column) }));
}

/** A square maze with thin walls, with every gap closed in some sides of its outer wall: by default, all four. */
export function enclosed(maze: Maze, sides: readonly Direction[] = STRAIGHT): Maze {
  const { terrain, columns } = maze;
  const walls = wallsOf(terrain).slice();
  for (const { row, column } of borderOf(maze)) {
    for (const side of sides) {
      if (!isInside(maze, row + ROW_STEP[side], column + COLUMN_STEP[side])) walls[row * columns + column] |= 1 << side;
    }
  }
  return createMaze({ ...terrain, walls }, maze);
}

/** Whether a maze of thin walls has cells left out, as a mask leaves them. */
export function hasLeftOutCells({ style, floor, rows, columns }: Terrain): boolean {
  return style === "lines" && countBits(floor.words) < rows * columns;
}

/** How many ways lead out of a square maze: floor tiles on its border, or gaps in its outer wall. */
export function countGaps(terrain: Terrain): number {
  const { style, floor, columns } = terrain;
  const lattice = latticeOf(terrain);
  let gaps = 0;
  for (const { row, column } of hasLeftOutCells(terrain) ? everyPosition(terrain) : borderOf(terrain)) {
    if (!hasBit(floor, row, column)) continue;
    if (style === "tiles") gaps++;
    else for (const side of STRAIGHT) if (isOpening(terrain, lattice, row * columns + column, side)) gaps++;
  }
  return gaps;
}

function* everyPosition({ rows, columns }: Size): Generator<Position> {
  for (let row = 0; row < rows; row++) for (let column = 0; column < columns; column++) yield { row, column };
}

/** The thin walls of a terrain, of which tiles have none. */
export function wallsOf({ walls, rows, columns }: Terrain): Uint8Array {
  return walls ?? new Uint8Array(rows * columns);
}

function moved({ start, goals }: Maze, terrain: Terrain, move: (at: Position) => Position): Maze {
  return createMaze(terrain, { start: start && move(start), goals: goals.map(move) });
}

/** Each cell's walls, with those that a missing cell or the edge of a tile map implies. */
function closedSides(terrain: Terrain): Uint8Array {
  const { rows, columns, floor, style } = terrain;
  const walls = wallsOf(terrain);
  const closed = new Uint8Array(rows * columns);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const isFloor = hasBit(floor, row, column);
      if (style === "tiles" && walls[cell] >> STRAIGHT.length) throw cannotHold("a wall across a diagonal step");
      for (const side of STRAIGHT) {
        const nextRow = row + ROW_STEP[side];
        const nextColumn = column + COLUMN_STEP[side];
        const isWall = hasDirection(walls[cell], side);
        const joinsFloor = isFloor && hasBit(floor, nextRow, nextColumn);
        if (joinsFloor && isWall !== hasDirection(walls[nextRow * columns + nextColumn], opposite(side))) {
          throw cannotHold("one-way steps");
        }
        const mayBeOpen = joinsFloor || (isFloor && style === "lines" && !isInside(floor, nextRow, nextColumn));
        if (isWall || !mayBeOpen) closed[cell] |= 1 << side;
      }
    }
  }
  return closed;
}

/** Whether every post is wall, and every side that is floor has floor cells beside it. `border` is 1 with an outer wall. */
function isLattice(floor: BitGrid, border: number): boolean {
  const { rows, columns } = floor;
  if (rows % 2 === 0 || columns % 2 === 0 || Math.min(rows, columns) <= border) return false;
  const isSolid = (row: number, column: number): boolean => isInside(floor, row, column) && !hasBit(floor, row, column);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!hasBit(floor, row, column)) continue;
      const offRow = (row + border) % 2;
      const offColumn = (column + border) % 2;
      if (offRow && offColumn) return false;
      if (isSolid(row - offRow, column - offColumn) || isSolid(row + offRow, column + offColumn)) return false;
    }
  }
  return true;
}

function latticeTerrain(tiles: BitGrid, size: Size, border: number): Terrain {
  const walls = new Uint8Array(size.rows * size.columns);
  for (let row = border, cell = 0; row < tiles.rows; row += 2) {
    for (let column = border; column < tiles.columns; column += 2, cell++) {
      for (const side of STRAIGHT) {
        if (!hasBit(tiles, row + ROW_STEP[side], column + COLUMN_STEP[side])) walls[cell] |= 1 << side;
      }
    }
  }
  const floor = bitsWhere(size, (row, column) => hasBit(tiles, 2 * row + border, 2 * column + border));
  return lineTerrain(size, walls, "square", floor);
}

/** Gives each wall on one side of a square to the square beyond it as well. A file need only tell of a wall once. */
export function mirrorSides({ rows, columns }: Size, walls: Uint8Array, side: Direction): void {
  const view = new DataView(walls.buffer, walls.byteOffset, walls.length);
  const offset = ROW_STEP[side] * columns + COLUMN_STEP[side];
  const run = columns - Math.abs(COLUMN_STEP[side]);
  const lastRow = rows - Math.max(0, ROW_STEP[side]);
  for (let row = Math.max(0, -ROW_STEP[side]); row < lastRow; row++) {
    const first = row * columns + Math.max(0, -COLUMN_STEP[side]);
    mirrorRun(view, first, first + run, offset, side);
  }
}

const LOW_BIT_OF_EACH_BYTE = 0x01010101;

/** Works on four squares at a time, then on the few that are left. */
function mirrorRun(view: DataView, first: number, end: number, offset: number, side: Direction): void {
  const back = opposite(side);
  let cell = first;
  for (; cell + 4 <= end; cell += 4) {
    const closed = (view.getInt32(cell, true) >> side) & LOW_BIT_OF_EACH_BYTE;
    view.setInt32(cell + offset, view.getInt32(cell + offset, true) | (closed << back), true);
  }
  for (; cell < end; cell++) {
    view.setUint8(cell + offset, view.getUint8(cell + offset) | (((view.getUint8(cell) >> side) & 1) << back));
  }
}

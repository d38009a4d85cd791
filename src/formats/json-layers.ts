/** The parts of a json file that have a value for each cell, as a list of rows: `floor`, `walls` and `costs`. */

import { TextLine } from "../draw/text-drawing.js";
import { type BitGrid, bitsWhere, emptyBits, hasBit, setBit } from "../grid/bit-grid.js";
import { CostTable } from "../grid/costs.js";
import { hasDirection } from "../grid/direction.js";
import { MazeError, quote } from "../grid/errors.js";
import type { Cell } from "../grid/position.js";
import { latticeOf } from "../grid/search-space.js";
import { ringSize } from "../grid/shapes/circle.js";
import type { Lattice, LatticeSpec } from "../grid/shapes/lattice.js";
import { type Costs, costToEnter, isSet, type Terrain } from "../grid/terrain.js";
import { counted } from "../grid/words.js";
import { floorText } from "./tile-rows.js";

const HEX_DIGITS = "0123456789abcdef";

/** The error for a part of a json file that is not what it `must` be. */
export function badField(name: string, value: unknown, must: string): MazeError {
  return new MazeError("syntax", `${name} is ${value === undefined ? "missing" : quote(value)}, but must be ${must}`);
}

/** Reads `floor`: `.` for floor and `#` for none. Where it is missing, every cell is floor. */
export function readFloor(layout: LatticeSpec, given: unknown): BitGrid {
  if (given === undefined) return bitsWhere(layout, cellTest(layout));
  const rows = checkRows<string>(layout, "floor", given, "character");
  const floor = emptyBits(layout);
  for (const [row, text] of rows.entries()) {
    for (let column = 0; column < text.length; column++) {
      if (text[column] === ".") setBit(floor, row, column);
      else if (text[column] !== "#") throw badField(`floor[${row}][${column}]`, text[column], '"." or "#"');
    }
  }
  return floor;
}

/** Reads `walls`: for each cell a hexadecimal number, with a bit for each of its ways out that is closed. */
export function readWalls(lattice: Lattice, layout: LatticeSpec, given: unknown): Uint8Array {
  const digits = digitsPerCell(layout);
  const rows = checkRows<string>(layout, "walls", given, "character", digits);
  const walls = new Uint8Array(layout.rows * layout.columns);
  for (const [row, text] of rows.entries()) {
    for (let index = 0, cell = row * layout.columns; index < text.length; index += digits, cell++) {
      const moves = lattice.moves(cell);
      const low = HEX_DIGITS.indexOf(text[index + digits - 1]);
      const closed = digits === 1 ? low : (HEX_DIGITS.indexOf(text[index]) << 4) | low;
      if (closed >> moves.length !== 0) {
        const must = `from 0 to ${((1 << moves.length) - 1).toString(16)}`;
        throw badField(`cell ${index / digits} of walls[${row}]`, text.slice(index, index + digits), must);
      }
      for (let bit = 0; bit < moves.length; bit++) walls[cell] |= ((closed >> bit) & 1) << moves[bit];
    }
  }
  return walls;
}

/** Reads `costs`: what it costs to enter each floor cell, and 0 for the others. */
export function readCosts(layout: LatticeSpec, floor: BitGrid, given: unknown): Costs | undefined {
  const rows = checkRows<readonly number[]>(layout, "costs", given, "number");
  const table = CostTable.plain(layout.rows * layout.columns);
  for (const [row, costs] of rows.entries()) {
    for (const [column, cost] of costs.entries()) {
      const isFloor = hasBit(floor, row, column);
      if (isFloor ? !(Number.isFinite(cost) && cost > 0) : cost !== 0) {
        throw badField(`costs[${row}][${column}]`, cost, isFloor ? "a positive number" : "0, as it is not floor");
      }
      if (isFloor) table.add(row * layout.columns + column, cost);
    }
  }
  return table.finish();
}

/** The layers that a terrain needs, each as a way to write one of its rows. */
export function layerWriters(terrain: Terrain): { name: string; writeRow: (row: number) => string }[] {
  const writers = {
    floor: terrain.style === "lines" && hasAllFloor(terrain) ? undefined : floorRow,
    walls: terrain.walls && wallsRow,
    costs: terrain.costs && costsRow,
  };
  return Object.entries(writers).flatMap(([name, write]) =>
    write ? [{ name, writeRow: (row): string => write(terrain, row) }] : [],
  );
}

function floorRow(terrain: Terrain, row: number): string {
  return `"${floorText(terrain.floor, row, ".#").slice(0, cellsInRow(terrain, row))}"`;
}

function wallsRow(terrain: Terrain, row: number): string {
  const lattice = latticeOf(terrain);
  const cells = cellsInRow(terrain, row);
  const digits = digitsPerCell(terrain);
  const line = new TextLine(cells * digits);
  for (let column = 0, cell = row * terrain.columns; column < cells; column++, cell++) {
    const closed = closedMoves(lattice, cell, terrain.walls?.[cell] ?? 0);
    if (digits > 1) line.put(column * digits, HEX_DIGITS.charCodeAt(closed >> 4));
    line.put((column + 1) * digits - 1, HEX_DIGITS.charCodeAt(closed & 0xf));
  }
  return `"${line}"`;
}

function closedMoves(lattice: Lattice, cell: Cell, directions: number): number {
  return lattice
    .moves(cell)
    .reduce((bits, move, bit) => (hasDirection(directions, move) ? bits | (1 << bit) : bits), 0);
}

function costsRow(terrain: Terrain, row: number): string {
  const costOf = (cell: Cell): number => (isSet(terrain.floor, cell) ? costToEnter(terrain, cell) : 0);
  return JSON.stringify(
    Array.from({ length: cellsInRow(terrain, row) }, (_, column) => costOf(row * terrain.columns + column)),
  );
}

function hasAllFloor(terrain: Terrain): boolean {
  for (let row = 0; row < terrain.rows; row++) {
    for (let column = cellsInRow(terrain, row) - 1; column >= 0; column--) {
      if (!hasBit(terrain.floor, row, column)) return false;
    }
  }
  return true;
}

function cellTest(layout: LatticeSpec): (row: number, column: number) => boolean {
  const sizes = Int32Array.from({ length: layout.rows }, (_, row) => cellsInRow(layout, row));
  return (row, column) => column < sizes[row];
}

function cellsInRow({ shape, columns }: LatticeSpec, row: number): number {
  return shape === "circle" ? ringSize(row) : columns;
}

/** One digit has a bit for each of four ways out. */
function digitsPerCell({ shape, diagonal }: LatticeSpec): number {
  return shape === "triangle" || (shape === "square" && diagonal === "never") ? 1 : 2;
}

function checkRows<Row>(
  layout: LatticeSpec,
  name: string,
  rows: unknown,
  item: "character" | "number",
  perCell = 1,
): Row[] {
  if (!Array.isArray(rows) || rows.length !== layout.rows)
    throw badField(name, rows, `a list of ${counted(layout.rows, "row")}`);
  for (const [index, row] of rows.entries()) {
    const length = cellsInRow(layout, index) * perCell;
    if ((item === "number" ? Array.isArray(row) : typeof row === "string") && row.length === length) continue;
    throw badField(
      `${name}[${index}]`,
      row,
      `${item === "number" ? "a list" : "a string"} of ${counted(length, item)}`,
    );
  }
  return rows;
}

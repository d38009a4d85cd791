import { IntList } from "../grid/collections.js";
import { type Direction, DOWN, hasDirection, LEFT, RIGHT, STRAIGHT, UP } from "../grid/direction.js";
import { quote } from "../grid/errors.js";
import { createMaze, type Ends, type Maze } from "../grid/maze.js";
import { checkSize, positionOf, type Size } from "../grid/position.js";
import { lineTerrain } from "../grid/terrain.js";
import { counted } from "../grid/words.js";
import { checkCover, shareWalls } from "./cell-lists.js";
import { hasEnds, haveSameEnds } from "./ends.js";
import type { Format, ParseResult, Warn } from "./format.js";
import { badLine, below, filledLines, type Line, sampleOf, type Text } from "./text/lines.js";
import type { Source } from "./text/source.js";
import { wallsOf } from "./thin-walls.js";

/** The side that each column tells of, in the order that pyamaze writes them. */
const SIDES: Readonly<Record<string, Direction>> = { E: RIGHT, W: LEFT, N: UP, S: DOWN };
const CELL = "CELL";
const SEPARATORS = /[\s",;()]+/;
/** Five names, of which one is `cell`. A first column with no name is a table's index. */
const HEADER = /^(?=.*cell)[\s",;]*(?:(?:cell|[ewns])(?:[\s",;]+|$)){5}$/i;
/** Enough of it to show what the file is meant as. */
const LIKE_HEADER = /^(?=.*\bcell\b)(?=(?:.*[,;\t][ "]*[ewns]\b){3})/i;

/** The table that the Python package pyamaze saves: a line for each cell, with 1 for each side that is open. */
export const pyamaze: Format = {
  style: "lines",
  // pyamaze follows any open side, even out of the maze.
  closedSides: STRAIGHT,
  detect: (source) => findHeader(source) !== undefined,
  read,
  write,
};

/** One line of the table, counted from 0. */
interface CellLine {
  readonly row: number;
  readonly column: number;
  readonly sides: number;
}

function read(source: Source): ParseResult {
  const { names, body } = readHeader(source);
  const rows = new IntList();
  const columns = new IntList();
  const sides = new IntList();
  const size = { rows: 1, columns: 1 };
  for (const line of filledLines(body)) {
    const entry = readEntry(body, line, names);
    rows.push(entry.row);
    columns.push(entry.column);
    sides.push(entry.sides);
    size.rows = Math.max(size.rows, entry.row + 1);
    size.columns = Math.max(size.columns, entry.column + 1);
    checkSize(size, { line: line.number });
  }
  const cells = rows.view().map((row, entry) => row * size.columns + columns.items[entry]);
  const describe = (cell: number): string => nameOf(size, cell);
  checkCover(body, size, cells, describe);
  const walls = new Uint8Array(cells.length);
  for (const [entry, cell] of cells.entries()) walls[cell] = sides.items[entry];
  const warnings = shareWalls(size, walls, describe);
  return { maze: createMaze(lineTerrain(size, walls), usualEnds(size)), ends: "custom", warnings };
}

/** In pyamaze an agent starts at the bottom right, and the goal is the top left. */
function usualEnds({ rows, columns }: Size): Ends {
  return { start: { row: rows - 1, column: columns - 1 }, goals: [{ row: 0, column: 0 }] };
}

function nameOf(size: Size, cell: number): string {
  const { row, column } = positionOf(size, cell);
  return `(${row + 1}, ${column + 1})`;
}

function findHeader(source: Source): Line | undefined {
  return source.find(HEADER) ?? source.find(LIKE_HEADER);
}

/** The name of each number on a line. The cell has two, and an index has an empty name. */
function readHeader(source: Source): { names: string[]; body: Text } {
  const header = findHeader(source) ?? source.opening[0];
  const sample = sampleOf(source.text, header);
  const names = sample.toUpperCase().split(SEPARATORS).filter(Boolean);
  if (!HEADER.test(sample) || new Set(names).size < names.length)
    throw badLine(header, "the header needs the names cell, E, W, N and S, each once, and no others");
  const index = /^[\s"]*[,;]/.test(sample) ? [""] : [];
  return {
    names: [...index, ...names.flatMap((name) => (name === CELL ? [CELL, CELL] : name))],
    body: below(source.text, header),
  };
}

function readEntry(body: Text, line: Line, allNames: readonly string[]): CellLine {
  const fields = sampleOf(body, line).split(SEPARATORS).filter(Boolean);
  // A spreadsheet's empty first column looks like an index in the header alone.
  const names = allNames[0] === "" && fields.length < allNames.length ? allNames.slice(1) : allNames;
  if (fields.length !== names.length)
    throw badLine(line, `this line has ${counted(fields.length, "value")}, but needs a row, a column and four sides`);
  const [row, column] = fields.slice(names.indexOf(CELL)).map(Number);
  if (![row, column].every((place) => Number.isInteger(place) && place >= 1))
    throw badLine(line, "a cell's row and column must be whole numbers, counted from 1");
  let sides = 0;
  for (const [name, side] of Object.entries(SIDES)) {
    const field = fields[names.indexOf(name)];
    if (Number(field) === 0) sides |= 1 << side;
    else if (Number(field) !== 1)
      throw badLine(line, `${name} is ${quote(field)}, but must be 1 for open or 0 for a wall`);
  }
  return { row: row - 1, column: column - 1, sides };
}

function write(maze: Maze, warn: Warn): Iterable<string> {
  if (hasEnds(maze) && !haveSameEnds(maze, usualEnds(maze)))
    warn("this format has no ends, so they are dropped; its route runs from the bottom right to the top left");
  return tableLines(maze);
}

/** pyamaze takes the size from the last line. */
function* tableLines({ rows, columns, terrain }: Maze): Generator<string> {
  const walls = wallsOf(terrain);
  yield `  cell  ,${Object.keys(SIDES)}`;
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const cell = row * columns + column;
      const isOpen = (side: Direction): boolean => !hasDirection(walls[cell], side);
      yield `"${nameOf(terrain, cell)}",${Object.values(SIDES).map(isOpen).map(Number)}`;
    }
  }
}

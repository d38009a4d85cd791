import { IntList } from "../grid/collections.js";
import { DOWN, LEFT, RIGHT, UP } from "../grid/direction.js";
import { MazeError } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { type Cell, checkSize, MAX_CELLS, positionOf, type Size } from "../grid/position.js";
import { lineTerrain } from "../grid/terrain.js";
import { counted } from "../grid/words.js";
import { checkCover, shareWalls } from "./cell-lists.js";
import { hasEnds, haveSameEnds, mouseEnds } from "./ends.js";
import type { Format, ParseResult, ReadOptions, Warn } from "./format.js";
import { eachField, numberAt } from "./text/delimited.js";
import { badLine, filledLines, firstLines, type Line, sampleOf, type Text } from "./text/lines.js";
import type { Source } from "./text/source.js";
import { wallsOf } from "./thin-walls.js";

// Both micromouse formats list the cells column by column from the bottom left, so X, Y is at `X * rows + Y`.

/** The walls that a cell's bits stand for, from the lowest: north, east, south, west. */
const COMPASS = [UP, RIGHT, DOWN, LEFT];

/** The maze whose cells, in micromouse order, have these compass bits. */
function fromCompass(size: Size, cells: Uint8Array): ParseResult {
  const walls = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    walls[cellOf(size, index)] = COMPASS.reduce((sides, side, bit) => sides | (((cells[index] >> bit) & 1) << side), 0);
  }
  const warnings = shareWalls(size, walls, (cell) => {
    const { row, column } = positionOf(size, cell);
    return `X ${column}, Y ${size.rows - 1 - row}`;
  });
  return { maze: createMaze(lineTerrain(size, walls), mouseEnds(size)), ends: "custom", warnings };
}

/** The compass bits of a maze's cells, in micromouse order. */
function toCompass(maze: Maze, warn: Warn): Uint8Array {
  if (hasEnds(maze) && !haveSameEnds(maze, mouseEnds(maze))) {
    warn("this format has no ends, so they are dropped; its route runs from the bottom left to the centre");
  }
  const walls = wallsOf(maze.terrain);
  return walls.map((_, index) =>
    COMPASS.reduce((bits, side, bit) => bits | (((walls[cellOf(maze, index)] >> side) & 1) << bit), 0),
  );
}

function cellOf({ rows, columns }: Size, index: number): Cell {
  return (rows - 1 - (index % rows)) * columns + Math.floor(index / rows);
}

const MAZ_SIDE = 16;
const MAZ_SIZE = { rows: MAZ_SIDE, columns: MAZ_SIDE };
const MAZ_CELLS = MAZ_SIDE * MAZ_SIDE;
const WALL_BITS = 0x0f;
/** A cut or half-size file of up to this many bytes is refused as a maz, which tells more than "binary" would. */
const LONGEST_LOOKALIKE = 1024;

/** The binary micromouse format: a byte for each of 16 by 16 cells. */
export const maz: Format = {
  style: "lines",
  isEnclosed: true,
  size: MAZ_SIZE,
  detect: detectMaz,
  read: readMaz,
  write: toCompass,
};

function detectMaz({ bytes }: Source): boolean {
  if (bytes.length > LONGEST_LOOKALIKE) return false;
  const characters = String.fromCharCode(...bytes);
  // Text can have the same length, and even the same low bits.
  if (/^[\0\t\n\r -~]*$/.test(characters) && !/^\0{256}$/.test(characters)) return false;
  if (bytes.every((byte) => byte <= WALL_BITS)) return true;
  // Some simulators keep flags of their own in the high bits. Then only walls that all agree show a maze.
  return bytes.length === MAZ_CELLS && fromCompass(MAZ_SIZE, bytes).warnings.length === 0;
}

function readMaz({ bytes }: Source): ParseResult {
  if (bytes.length === MAZ_CELLS) return fromCompass(MAZ_SIZE, bytes);
  throw new MazeError("syntax", `a maz file has ${MAZ_CELLS} bytes, but this has ${counted(bytes.length, "byte")}`);
}

/** The numbers on each line: X, Y and four walls. */
export const NUM_FIELDS = 6;

const SIX_NUMBERS = /^[\s"]*\d+(?:[\s",;]+\d+){5}[\s",;]*$/;
/** Within this many lines, a num file has an X or a Y past 1, or else ends. */
export const LINES_TO_DETECT = 5;

/** The micromouse simulator's format: a line `X Y N E S W` for each cell. */
export const num: Format = { style: "lines", isEnclosed: true, detect: detectNum, read: readNum, write: writeNum };

const FOUR_WALLS = /^\D*\d+\D+\d+(?:\D+[01]){4}\D*$/;

/** Lines of six numbers are a matrix, unless they name different cells and then four walls. */
function detectNum({ sections: { pairs, body } }: Source, { wall }: ReadOptions): boolean {
  const samples = firstLines(body, LINES_TO_DETECT).map((line) => sampleOf(body, line));
  if (pairs.length > 0 || wall !== undefined || !SIX_NUMBERS.test(samples[0] ?? "")) return false;
  const places = samples.map((sample) => (sample.match(/\d+/g) ?? []).slice(0, 2).map(Number));
  const areMost = (count: number): boolean => 3 * count >= 2 * samples.length;
  if (places.flat().some((value) => value > 1))
    return (
      areMost(samples.filter((sample) => FOUR_WALLS.test(sample)).length) && areMost(new Set(places.map(String)).size)
    );
  const span = (axis: number): number => 1 + Math.max(...places.map((place) => place[axis]));
  return new Set(places.map(String)).size === places.length && places.length === span(0) * span(1);
}

function readNum({ sections: { body } }: Source): ParseResult {
  const xs = new IntList();
  const ys = new IntList();
  const walls = new IntList();
  const size = { rows: 1, columns: 1 };
  for (const line of filledLines(body)) {
    const [x, y, ...sides] = numbersOf(body, line);
    xs.push(x);
    ys.push(y);
    walls.push(sides.reduce((bits, isWall, bit) => bits | (isWall << bit), 0));
    size.rows = Math.max(size.rows, y + 1);
    size.columns = Math.max(size.columns, x + 1);
    checkSize(size, { line: line.number });
  }
  const indexes = xs.view().map((x, entry) => x * size.rows + ys.items[entry]);
  const hint = ["; if these are rows of tiles, give ", { option: "inputFormat", value: "matrix" }];
  checkCover(body, size, indexes, (index) => `X ${Math.floor(index / size.rows)}, Y ${index % size.rows}`, hint);
  const cells = new Uint8Array(indexes.length);
  for (let entry = 0; entry < indexes.length; entry++) cells[indexes[entry]] = walls.items[entry];
  return fromCompass(size, cells);
}

function numbersOf(text: Text, line: Line): number[] {
  const numbers: number[] = [];
  let count = 0;
  eachField(text, line, (start, end) => {
    if (++count > NUM_FIELDS) return;
    const value = numberAt(text, line, start, end);
    const isPlace = count <= 2;
    if (!Number.isInteger(value) || value < 0 || value > (isPlace ? MAX_CELLS : 1)) {
      const reason = isPlace ? "X and Y must be whole numbers, counted from 0" : "a wall must be 0 or 1";
      throw badLine(line, reason, start);
    }
    numbers.push(value);
  });
  if (count === NUM_FIELDS) return numbers;
  throw badLine(line, `this line has ${counted(count, "number")}, but needs six: X Y N E S W`);
}

function writeNum(maze: Maze, warn: Warn): Iterable<string> {
  return cellLines(maze, toCompass(maze, warn));
}

function* cellLines({ rows }: Size, cells: Uint8Array): Generator<string> {
  for (let index = 0; index < cells.length; index++) {
    yield `${Math.floor(index / rows)} ${index % rows} ${COMPASS.map((_, bit) => (cells[index] >> bit) & 1).join(" ")}`;
  }
}

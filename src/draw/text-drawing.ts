/**
 * A maze as lines of ASCII: a character for each tile, or a box for each thin-walled square. Time is linear in the
 * characters, and lines are made one at a time, so memory is one line and a byte for each cell.
 *
 *     #####      +---+---+
 *     S**#F      | S   * |
 *     ##***      +---+   +
 */

import { hasBit } from "../grid/bit-grid.js";
import {
  COLUMN_STEP,
  type Direction,
  DOWN,
  hasDirection,
  LEFT,
  opposite,
  RIGHT,
  ROW_STEP,
  UP,
} from "../grid/direction.js";
import { MazeError } from "../grid/errors.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { checkOptionNames, checkSwitch } from "../grid/options.js";
import { isInside } from "../grid/position.js";
import type { Terrain } from "../grid/terrain.js";
import type { Route } from "../queries/route.js";
import { routeCells, withEndsOf } from "../queries/route.js";
import { markCells } from "./text-marks.js";

/** How to draw a maze as text. */
export interface TextOptions {
  /** Marked with `*`, from `S` to `F`. */
  readonly route?: Route | undefined;
  /** Draws each square of a thin-walled maze one character wide, not five. */
  readonly compact?: boolean | undefined;
}

/** JavaScript's longest string is a little over twice this. */
const LONGEST_TEXT = 270_000_000;

/** Draws a maze as text, with a newline after each line: thin walls as `+`, `-` and `|`, and tiles as `#`. */
export function toText(maze: Maze, options: TextOptions = {}): string {
  checkOptionNames(options, ["route", "compact"]);
  let text = "";
  for (const line of textLines(maze, options)) {
    text += `${line}\n`;
    if (text.length > LONGEST_TEXT) throw new MazeError("too-large", "this drawing is too large for one string");
  }
  return text;
}

/** The lines of {@link toText}, one at a time, so that a drawing of any size can be written out. */
export function textLines(maze: Maze, { route, compact }: TextOptions = {}): Iterable<string> {
  const cells = route ? routeCells(maze, route) : undefined;
  const marks = markCells(route && cells ? withEndsOf(maze, cells, route.arrived) : maze, cells);
  return markedLines(maze, marks, checkSwitch("compact", compact));
}

/** Whether a maze can be drawn as text: thin walls can be only between squares. */
export function hasTextDrawing(maze: Maze): boolean {
  return maze.shape === "square" || !terrainOf(maze).walls;
}

/** Draws a maze with any marks: for each cell a character code, or 0. */
export function markedLines(maze: Maze, marks: Uint8Array, compact = false): Iterable<string> {
  const terrain = terrainOf(maze);
  if (!terrain.walls) return tileLines(terrain, marks);
  if (terrain.shape === "square") return squareLines(terrain, marks, compact ? TINY : ROOMY);
  throw new MazeError("invalid-option", `a ${terrain.shape} maze with thin walls has no text drawing; draw it as SVG`);
}

const WALL = "#".charCodeAt(0);

/** Draws one character for each tile, a line at a time. Hex tiles are spaced out, so that odd rows can shift by half. */
export function* tileLines({ rows, columns, floor, shape }: Terrain, marks?: Uint8Array): Generator<string> {
  const pitch = shape === "hex" ? 2 : 1;
  for (let row = 0; row < rows; row++) {
    const line = new TextLine(columns * pitch);
    const indent = row % pitch;
    for (let column = 0; column < columns; column++) {
      const mark = marks ? marks[row * columns + column] : 0;
      line.put(indent + column * pitch, mark || (hasBit(floor, row, column) ? 0 : WALL));
    }
    yield line.toString();
  }
}

/** The inside of one square, in characters. Both are odd, so that a mark can be centred. */
export interface SquareSize {
  readonly width: number;
  readonly height: number;
}

/** The classroom's squares. */
const ROOMY: SquareSize = { width: 5, height: 3 };
/** The squares of micromouse contest files. */
export const NARROW: SquareSize = { width: 3, height: 1 };
/** The smallest squares that can hold a mark. */
const TINY: SquareSize = { width: 1, height: 1 };

/** Draws square cells with thin walls as `+`, `-` and `|`, a line at a time. */
export function* squareLines(terrain: Terrain, marks: Uint8Array, size: SquareSize): Generator<string> {
  for (let row = 0; row < terrain.rows; row++) {
    yield horizontalWallLine(terrain, row, UP, size.width);
    const plain = size.height > 1 ? insideLine(terrain, row, size.width, undefined) : "";
    for (let line = 0; line < size.height; line++) {
      yield line === size.height >> 1 ? insideLine(terrain, row, size.width, marks) : plain;
    }
  }
  yield horizontalWallLine(terrain, terrain.rows - 1, DOWN, size.width);
}

function horizontalWallLine(terrain: Terrain, row: number, side: Direction, width: number): string {
  const line = new TextLine(terrain.columns * (width + 1) + 1);
  const wall = "-".repeat(width);
  line.write(0, "+");
  for (let column = 0; column < terrain.columns; column++) {
    const left = column * (width + 1);
    if (hasWall(terrain, row, column, side)) line.write(left + 1, wall);
    line.write(left + width + 1, "+");
  }
  return line.toString();
}

function insideLine(terrain: Terrain, row: number, width: number, marks: Uint8Array | undefined): string {
  const line = new TextLine(terrain.columns * (width + 1) + 1);
  const solid = "#".repeat(width);
  if (hasWall(terrain, row, 0, LEFT)) line.write(0, "|");
  for (let column = 0; column < terrain.columns; column++) {
    const left = column * (width + 1);
    if (!hasBit(terrain.floor, row, column)) line.write(left + 1, solid);
    if (marks) line.put(left + 1 + (width >> 1), marks[row * terrain.columns + column]);
    if (hasWall(terrain, row, column, RIGHT)) line.write(left + width + 1, "|");
  }
  return line.toString();
}

/** A side is drawn where it is closed both ways, or where it parts floor from what is not floor. */
function hasWall(terrain: Terrain, row: number, column: number, side: Direction): boolean {
  const { walls, floor, columns } = terrain;
  const [nextRow, nextColumn] = [row + ROW_STEP[side], column + COLUMN_STEP[side]];
  const isClosed = !hasBit(floor, row, column) || (!!walls && hasDirection(walls[row * columns + column], side));
  if (!isInside(terrain, nextRow, nextColumn)) return isClosed;
  if (!hasBit(floor, row, column) || !hasBit(floor, nextRow, nextColumn)) return true;
  return isClosed && !!walls && hasDirection(walls[nextRow * columns + nextColumn], opposite(side));
}

const BLANK = 0x20;
const decoder = new TextDecoder();

/** One line of a text drawing, built as bytes because a wide maze has millions of characters to place. */
export class TextLine {
  readonly #bytes: Uint8Array;

  constructor(width: number) {
    this.#bytes = new Uint8Array(width).fill(BLANK);
  }

  /** Places an ASCII character by its code. 0 leaves the place as it is. */
  put(index: number, code: number): void {
    if (code !== 0) this.#bytes[index] = code;
  }

  /** Places ASCII text. */
  write(index: number, text: string): void {
    for (let offset = 0; offset < text.length; offset++) this.#bytes[index + offset] = text.charCodeAt(offset);
  }

  toString(): string {
    return decoder.decode(this.#bytes);
  }
}

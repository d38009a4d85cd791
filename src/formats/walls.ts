import { TextLine } from "../draw/text-drawing.js";
import { type Direction, DOWN, LEFT, opposite, RIGHT, UP } from "../grid/direction.js";
import { MazeError, type Warning } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import type { Size } from "../grid/position.js";
import { lineTerrain } from "../grid/terrain.js";
import { counted, either } from "../grid/words.js";
import { solve } from "../queries/solve.js";
import { haveSameEnds, headerEnds } from "./ends.js";
import type { Format, ParseResult, ReadOptions, Warn } from "./format.js";
import {
  type HeaderPair,
  headerLines,
  type Order,
  orderFitting,
  statedEnds,
  statedSize,
  withHeader,
  wrongRowCount,
} from "./text/header.js";
import { FULL_HEADER } from "./text/line-kinds.js";
import { badCharacter, badLine, codeTable, filledLines, indentOf, type Text, trimmedLength } from "./text/lines.js";
import type { Source } from "./text/source.js";
import { mirrorSides, wallsOf } from "./thin-walls.js";

/** Which two walls of a square its character gives. `|` is the vertical wall alone, and `_` the horizontal one. */
interface WallAlphabet {
  readonly vertical: Direction;
  readonly horizontal: Direction;
  readonly both: string;
  /** The first is the one that is written. */
  readonly neither: string;
  readonly usualOrder: Order;
}

const TOP_RIGHT: WallAlphabet = { vertical: RIGHT, horizontal: UP, both: "7", neither: "*", usualOrder: "rows-first" };
const BOTTOM_LEFT: WallAlphabet = {
  vertical: LEFT,
  horizontal: DOWN,
  both: "L",
  neither: "-.",
  usualOrder: "columns-first",
};
const FOREIGN = 0x80;

/** The stack solver's format: one character for the top and right walls of each square. */
export const walls = formatOf(TOP_RIGHT, BOTTOM_LEFT);
/** The same, for the left and bottom walls. */
export const wallsLeft = formatOf(BOTTOM_LEFT, TOP_RIGHT);

function formatOf(variant: WallAlphabet, other: WallAlphabet): Format {
  return {
    style: "lines",
    isEnclosed: true,
    closedSides: [opposite(variant.vertical), opposite(variant.horizontal)],
    hasOneGoal: true,
    detect: (source, options) => detect(source, options, variant, other),
    read: (source, options) => read(source, options, variant),
    write: (maze, warn) => write(maze, warn, variant),
  };
}

function detect(
  source: Source,
  { wall = "" }: ReadOptions,
  { both, neither }: WallAlphabet,
  other: WallAlphabet,
): boolean {
  const { sections, histogram } = source;
  const alphabet = `${both}|_${neither}`;
  if (histogram.of(wall) > 0 || histogram.of(other.both + other.neither) > histogram.of(both + neither)) return false;
  const foreign = histogram.ofOthers(alphabet);
  if (sections.pairs.length < FULL_HEADER) return histogram.of(both) > 0 && foreign === 0;
  // A header with no rows is cut short. Three lines of 0 and 1 are a matrix.
  if (sections.body.bytes.length === 0) return sections.pairs[0].first > 1 && sections.pairs[0].second > 1;
  // A few foreign characters are typing errors, which the reader names. Many make it another format.
  if (histogram.of(`${both}|_`) > 0) return histogram.of(alphabet) >= foreign;
  // What is left has no walls at all, or is tiles.
  if (histogram.of(neither) === 0 || foreign > 0) return false;
  const { first, second } = sections.pairs[0];
  if (neither === TOP_RIGHT.neither) return histogram.of(" ") === 0 || histogram.of(neither) === first * second;
  return orderFitting(sections.pairs[0], shapeOf(source.grid), "rows-first") === "columns-first";
}

function read({ sections: { pairs }, grid }: Source, options: ReadOptions, variant: WallAlphabet): ParseResult {
  if (pairs.length < FULL_HEADER) {
    const reason = "the header needs three lines of two numbers: the size, the start and the finish";
    throw new MazeError("syntax", reason, { line: grid.firstLine });
  }
  const body = shapeOf(grid);
  const order = options.order ?? orderFitting(pairs[0], body, variant.usualOrder);
  const size = statedSize(pairs[0], order);
  if (body.rows !== size.rows) throw wrongRowCount(pairs[0], size, body);
  const terrain = lineTerrain(size, readSquares(grid, size, variant));
  const maze = createMaze(terrain, statedEnds(pairs, order));
  const isOrderAssumed = options.order === undefined && size.rows === size.columns;
  const warnings = isOrderAssumed ? orderWarnings(maze, pairs, order) : [];
  return { maze, ends: "stated", order, header: headerMeaning(pairs, order), warnings };
}

function headerMeaning(pairs: readonly HeaderPair[], order: Order): string[] {
  const [one, other] = order === "rows-first" ? ["row", "column"] : ["column", "row"];
  const meanings = [
    `${one}s and ${other}s`,
    ...["start", "finish"].map((end) => `the ${end}'s ${one} and ${other}, from 0`),
  ];
  return pairs.map(({ first, second }, index) => `${first} ${second}: ${meanings[index]}`);
}

/** A square body fits both orders, so the usual one is a guess. That matters where the other gives different ends. */
function orderWarnings(maze: Maze, pairs: readonly HeaderPair[], order: Order): Warning[] {
  const other = order === "rows-first" ? "columns-first" : "rows-first";
  const swapped = createMaze(maze.terrain, statedEnds(pairs, other));
  if (haveSameEnds(maze, swapped)) return [];
  const otherSteps = solve(swapped)?.steps;
  const answer =
    otherSteps === undefined ? "there is no route" : `the shortest route has ${counted(otherSteps, "step")}`;
  const reason = [
    `a square maze does not show its header's order, so it is read ${order.replace("-", " ")}; with `,
    { option: "order", value: other },
    ` the ends are different, and ${answer}`,
  ];
  return [{ reason, place: { line: pairs[1].line.number } }];
}

function shapeOf(grid: Text): Size {
  let rows = 0;
  let columns = 0;
  for (const line of filledLines(grid)) if (rows++ === 0) columns = trimmedLength(line) - indentOf(line);
  return { rows, columns };
}

function readSquares(grid: Text, { rows, columns }: Size, variant: WallAlphabet): Uint8Array {
  const { vertical, horizontal, both, neither } = variant;
  const sidesOf = codeTable(
    { [both]: (1 << vertical) | (1 << horizontal), "|": 1 << vertical, _: 1 << horizontal, [neither]: 0 },
    FOREIGN,
  );
  const squares = new Uint8Array(rows * columns);
  let cell = 0;
  for (const line of filledLines(grid)) {
    const indent = indentOf(line);
    const end = trimmedLength(line);
    if (translate(line.bytes, indent, end, sidesOf, squares, cell) & FOREIGN) {
      const index = line.bytes.findIndex((code, at) => at >= indent && sidesOf[code] === FOREIGN);
      throw badCharacter(grid, line, index, `is not a wall character; use ${either([both, "|", "_", ...neither])}`);
    }
    if (end - indent !== columns) {
      const reason = `this row has ${counted(end - indent, "square")}, but the header says ${columns}`;
      throw badLine(line, reason);
    }
    cell += columns;
  }
  mirrorSides({ rows, columns }, squares, vertical);
  mirrorSides({ rows, columns }, squares, horizontal);
  closeFarBorders({ rows, columns }, squares, variant);
  return squares;
}

/** Looks up a row's characters, and returns every bit that it met. */
function translate(
  bytes: Uint8Array,
  start: number,
  end: number,
  table: Uint8Array,
  squares: Uint8Array,
  cell: number,
): number {
  let met = 0;
  for (let index = start; index < end; index++) {
    const sides = table[bytes[index]];
    squares[cell + index - start] = sides;
    met |= sides;
  }
  return met;
}

/** No character tells of the other two borders, so they are always closed. */
function closeFarBorders({ rows, columns }: Size, squares: Uint8Array, { vertical, horizontal }: WallAlphabet): void {
  const farRow = horizontal === UP ? rows - 1 : 0;
  const farColumn = vertical === LEFT ? columns - 1 : 0;
  for (let row = 0; row < rows; row++) squares[row * columns + farColumn] |= 1 << opposite(vertical);
  for (let column = 0; column < columns; column++) squares[farRow * columns + column] |= 1 << opposite(horizontal);
}

function write(maze: Maze, warn: Warn, variant: WallAlphabet): Iterable<string> {
  const bothSides = (1 << variant.vertical) | (1 << variant.horizontal);
  // With no L, the file could be read as another format. Shutting a door in the corner makes one, and changes no passage.
  const needsCorner =
    variant.vertical === LEFT && !wallsOf(maze.terrain).some((sides) => (sides & bothSides) === bothSides);
  if (needsCorner) warn("this format closes the exit in the bottom left corner; json keeps every gap");
  return withHeader(headerLines(headerEnds(maze, warn), variant.usualOrder), squareRows(maze, variant, needsCorner));
}

function* squareRows(
  { rows, columns, terrain }: Maze,
  { vertical, horizontal, both, neither }: WallAlphabet,
  needsCorner: boolean,
): Generator<string> {
  const squares = wallsOf(terrain);
  const bothSides = (1 << vertical) | (1 << horizontal);
  const characters = { 0: neither[0], [1 << vertical]: "|", [1 << horizontal]: "_", [bothSides]: both };
  for (let row = 0; row < rows; row++) {
    const line = new TextLine(columns);
    for (let column = 0; column < columns; column++)
      line.write(column, characters[squares[row * columns + column] & bothSides]);
    if (needsCorner && row === rows - 1) line.write(0, both);
    yield line.toString();
  }
}

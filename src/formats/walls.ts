import { DOWN, hasDirection, LEFT, RIGHT, UP } from "../core/direction.js";
import { MazeError, quote } from "../core/errors.js";
import { createMaze, type Maze } from "../core/maze.js";
import type { Size } from "../core/position.js";
import { lineTerrain, type Terrain } from "../core/terrain.js";
import { counted } from "../core/words.js";
import { TextLine } from "../draw/text-line.js";
import { headerEnds } from "./ends-kept.js";
import type { Format, Understood, Warn } from "./format.js";
import { headerLines, splitHeader, statedEnd, statedSize, withHeader } from "./header.js";
import { isBlank, type Line, type Source, textOf } from "./source.js";

const HEADER_LINES = 3;
const SIDES_OF: Readonly<Record<string, number>> = { 7: (1 << UP) | (1 << RIGHT), "|": 1 << RIGHT, _: 1 << UP, "*": 0 };

/** The stack solver's format: one character for the top and right walls of each square. */
export const walls: Format = { style: "lines", detect, read, write };

function detect(source: Source): boolean {
  const firstRow = splitHeader(source).body.find((line) => !isBlank(line));
  return firstRow !== undefined && /^\s*[7|_*]*[7|_]/.test(textOf(firstRow));
}

function read(source: Source): Understood {
  const { pairs, body } = splitHeader(source);
  const rows = body.filter((line) => !isBlank(line));
  if (pairs.length < HEADER_LINES) {
    const reason = "the header needs three lines of two numbers: the size, the start and the finish";
    throw new MazeError("syntax", reason, { line: rows[0]?.number ?? 1 });
  }
  const size = statedSize(pairs[0]);
  const ends = { start: statedEnd("start", pairs[1], size), goals: [statedEnd("finish", pairs[2], size)] };
  if (rows.length !== size.rows) {
    const reason = `the header says ${counted(size.rows, "row")}, but the maze has ${rows.length}`;
    throw new MazeError("syntax", reason, { line: pairs[0].line });
  }
  return { maze: createMaze(lineTerrain(size, readSquares(size, rows)), ends), ends: "stated", warnings: [] };
}

function readSquares({ rows, columns }: Size, lines: readonly Line[]): Uint8Array {
  const squares = new Uint8Array(rows * columns);
  for (const [row, line] of lines.entries()) {
    const text = textOf(line).trimEnd();
    if (text.length !== columns) {
      const reason = `this row has ${counted(text.length, "square")}, but the header says ${columns}`;
      throw new MazeError("syntax", reason, { line: line.number });
    }
    squares[row * columns] |= 1 << LEFT;
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      const sides = SIDES_OF[text[column]];
      if (sides === undefined) {
        const reason = `${quote(text[column])} is not a wall character; use 7, |, _ or *`;
        throw new MazeError("syntax", reason, { line: line.number, column: column + 1 });
      }
      squares[cell] |= sides | (row === rows - 1 ? 1 << DOWN : 0);
      if (row > 0 && sides & (1 << UP)) squares[cell - columns] |= 1 << DOWN;
      if (column + 1 < columns && sides & (1 << RIGHT)) squares[cell + 1] |= 1 << LEFT;
    }
  }
  return squares;
}

function write(maze: Maze, warn: Warn): Iterable<string> {
  return withHeader(headerLines(headerEnds(maze, warn)), squareRows(maze.terrain));
}

function* squareRows({ rows, columns, walls: sides }: Terrain): Generator<string> {
  for (let row = 0; row < rows; row++) {
    const line = new TextLine(columns);
    for (let column = 0; column < columns; column++) {
      const closed = sides?.[row * columns + column] ?? 0;
      line.put(column, "*|_7".charCodeAt(2 * Number(hasDirection(closed, UP)) + Number(hasDirection(closed, RIGHT))));
    }
    yield line.toString();
  }
}

// Reads the drawings of a maze in an answer, with thin walls or with tiles: their marks, and any wrong walls.

import { type SquareSize, textLines } from "../../draw/text-drawing.js";
import type { Maze } from "../../grid/maze.js";
import { describeSize, type Position, type Size } from "../../grid/position.js";
import { type Fault, MOST_FAULTS, named } from "../verdict.js";
import { tileDrawings } from "./align-tiles.js";
import type { Drawing } from "./answer-drawing.js";
import { LONGEST_SENTENCE } from "./text.js";

/** A block of lines that looks like squares with thin walls, of any size. */
interface SquareBlock extends Size, SquareSize {
  readonly lines: readonly string[];
}

const TOP_LINE = /^( *)([+o])([- ]+)\2[-+o ]*$/;
/** "SF" is no word: it marks a start that is also the finish. */
const WORD = /(?!SF|FS)[a-z]{2}/i;
const HORIZONTAL_SIDES = ["above", "below"];
const VERTICAL_SIDES = ["to the left of", "to the right of"];

/** A line with no words or numbers, in which a symbol is repeated. */
const DRAWN_LINE = /^(?!.*(?:\d|[a-z]{3})).*([^\s\w,.'"()[\]]).*\1/i;
/** Fewer such lines together may be a banner. */
const LEAST_DRAWN_LINES = 3;
/** A file's header gives its size, and perhaps its two ends. */
const MOST_HEADER_LINES = 3;

/** A drawing that cannot be compared with the maze cell by cell. */
function unlikeDrawing(message: string): Drawing {
  return { lines: [], values: [], faults: [{ code: "wrong-maze", message }], isUnsure: true };
}

/** The drawings of a maze in an answer, in order. Any that are of the wrong size count only where there is no other. */
export function findDrawings(maze: Maze, lines: readonly string[]): Drawing[] {
  if (!maze.terrain.walls) {
    const drawings = tileDrawings(maze, lines);
    if (drawings.length > 0 || !holdsDrawing(lines)) return drawings;
    return [unlikeDrawing(`The drawing is not of this maze, which has ${describeSize(maze)}.`)];
  }
  if (maze.shape !== "square") return [];
  const isRight = ({ faults }: Drawing): boolean => faults.length === 0;
  const asPrinted = squareDrawings(maze, lines);
  if (asPrinted.length === 0 || asPrinted.some(isRight)) return asPrinted;
  const closedUp = squareDrawings(maze, singleSpaced(lines));
  return closedUp.some(isRight) ? closedUp : asPrinted;
}

function holdsDrawing(lines: readonly string[]): boolean {
  let run = 0;
  return lines.some((line) => {
    run = DRAWN_LINE.test(line.slice(0, LONGEST_SENTENCE)) ? run + 1 : 0;
    return run >= LEAST_DRAWN_LINES;
  });
}

/** Whether the lines that hold numbers have two each, after any numbering, as a list of positions does. */
export function isListOfPairs(lines: readonly string[]): boolean {
  const counts = lines.flatMap((line) => line.replace(/^\D*\d+[.):](?=.*\d)/, "").match(/\d+/g)?.length ?? []);
  return counts.length > 0 && counts.every((count) => count === 2);
}

/** An answer's lines with its drawings blanked out, each with any added border, column numbers or echoed header. */
export function withoutDrawings(maze: Maze, lines: readonly string[], drawings: readonly Drawing[]): string[] {
  const rest = [...lines];
  const numbersIn = (index: number): string[] =>
    /^[-\d\s,[\]]+$/.test(lines[index] ?? "") ? (lines[index].match(/\d+/g) ?? []) : [];
  const isBorder = (index: number): boolean => numbersIn(index).length >= Math.max(maze.columns, LEAST_DRAWN_LINES);
  const sizes = [`${maze.rows},${maze.columns}`, `${maze.columns},${maze.rows}`];
  for (const { span, isUnsure, values } of drawings) {
    if (!span || (isUnsure && isListOfPairs(lines.slice(span.first, span.last + 1)))) continue;
    let first = span.first - Number(isBorder(span.first - 1));
    for (let above = first - 1, top = first - MOST_HEADER_LINES; above >= top && numbersIn(above).length > 0; above--) {
      if (sizes.includes(numbersIn(above).slice(0, 2).join())) first = above;
    }
    // Letters that few walls vouch for may be moves.
    const mayBeMoves = isUnsure && values.every((value) => /^[a-z<>^]*$/i.test(value));
    rest.fill("", first, mayBeMoves ? span.first : span.last + 1 + Number(isBorder(span.last + 1)));
  }
  return rest;
}

/** Printing a line that already ends in a line break doubles it. This takes out every other blank line of a run. */
function singleSpaced(lines: readonly string[]): string[] {
  let blanks = 0;
  return lines.filter((line) => {
    blanks = line === "" ? blanks + 1 : 0;
    return blanks % 2 === 0;
  });
}

/** Reads every drawing with posts, `-` and `|`, and compares its walls with the maze's. */
function squareDrawings(maze: Maze, lines: readonly string[]): Drawing[] {
  const expectedLines = [...textLines(maze, { compact: true })];
  const drawings: Drawing[] = [];
  for (let top = 0; top < lines.length; top++) {
    const block = blockAt(lines, top, maze.rows);
    if (!block) continue;
    top += block.lines.length - 1;
    if (block.rows === maze.rows && block.columns === maze.columns) {
      drawings.push({ lines: block.lines, values: marksInSquares(block), faults: wrongWalls(block, expectedLines) });
    } else {
      drawings.push(unlikeDrawing(`The drawing has ${describeSize(block)}, but the maze has ${describeSize(maze)}.`));
    }
  }
  const alike = drawings.filter(({ isUnsure }) => !isUnsure);
  return alike.length > 0 ? alike : drawings;
}

function blockAt(lines: readonly string[], top: number, expectedRows: number): SquareBlock | undefined {
  const [, indent, post, span] = TOP_LINE.exec(lines[top]) ?? [];
  if (post === undefined) return undefined;
  const isWallLine = (index: number): boolean => lines[index]?.startsWith(indent + post) ?? false;
  const isInside = (index: number): boolean => index < lines.length && !isWallLine(index) && !WORD.test(lines[index]);
  const heightBelow = (wallLine: number): number => {
    let height = 0;
    while (isInside(wallLine + height + 1)) height++;
    return isWallLine(wallLine + height + 1) ? height : 0;
  };
  const height = heightBelow(top);
  if (height === 0) return undefined;
  let rows = 1;
  let bottom = top + height + 1;
  // Blank lines between two drawings look like one more row, but for its left wall.
  for (; heightBelow(bottom) === height && (rows < expectedRows || lines[bottom + 1] !== ""); rows++)
    bottom += height + 1;
  const own = lines.slice(top, bottom + 1).map((line) => line.slice(indent.length));
  return { lines: own, rows, columns: Math.round((own[0].length - 1) / (span.length + 1)), width: span.length, height };
}

function marksInSquares({ lines, rows, columns, width, height }: SquareBlock): string[] {
  const marks = new Array<string>(rows * columns).fill("");
  for (const [index, line] of lines.entries()) {
    if (index % (height + 1) === 0) continue;
    const rowStart = Math.floor(index / (height + 1)) * columns;
    for (const { 0: mark, index: place } of line.matchAll(/[^ |#]/g)) {
      const column = Math.min(Math.floor(place / (width + 1)), columns - 1);
      marks[rowStart + column] = mark;
    }
  }
  return marks;
}

/** `expectedLines` is the maze with squares one character wide and high, so its walls are at the even places. */
function wrongWalls(block: SquareBlock, expectedLines: readonly string[]): Fault[] {
  const { lines, rows, columns, width, height } = block;
  const faults: Fault[] = [];
  const compare = (isDrawn: boolean, expected: string, row: number, column: number, sides: readonly string[]): void => {
    if (isDrawn === (expected !== " ") || faults.length >= MOST_FAULTS) return;
    const at = { row: Math.min(row, rows - 1), column: Math.min(column, columns - 1) };
    faults.push(wallFault(isDrawn, sides[at.row === row && at.column === column ? 0 : 1], at));
  };
  for (const [index, line] of lines.entries()) {
    const row = Math.floor(index / (height + 1));
    for (let column = 0, left = 0; column <= columns; column++, left += width + 1) {
      if (index % (height + 1) !== 0) {
        compare(line[left] === "|", expectedLines[2 * row + 1][2 * column], row, column, VERTICAL_SIDES);
      } else if (column < columns) {
        compare(
          line.slice(left + 1, left + width + 1).includes("-"),
          expectedLines[2 * row][2 * column + 1],
          row,
          column,
          HORIZONTAL_SIDES,
        );
      }
    }
  }
  // A vertical wall is drawn on several lines, but is one mistake.
  return [...new Map(faults.map((fault) => [fault.message, fault])).values()];
}

function wallFault(isDrawn: boolean, side: string, at: Position): Fault {
  const [drawn, real] = isDrawn ? ["has a wall", "has none"] : ["has no wall", "has one"];
  return { code: "wrong-maze", message: `The drawing ${drawn} ${side} ${named(at)}, but the maze ${real}.`, at };
}

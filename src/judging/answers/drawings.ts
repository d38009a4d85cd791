// Reads the drawings of a maze in an answer, with thin walls or with tiles: their marks, and any wrong walls.

import { type SquareSize, textLines } from "../../draw/text.js";
import { MARKS } from "../../draw/text-marks.js";
import { hasBit } from "../../grid/bit-grid.js";
import type { Maze } from "../../grid/maze.js";
import { describeSize, type Position, type Size } from "../../grid/position.js";
import { type Fault, MOST_FAULTS, named } from "../verdict.js";

/** One drawing of a maze in an answer. */
export interface Drawing {
  readonly lines: readonly string[];
  /** For each cell, the code of the character that marks it, or 0. */
  readonly marks: Uint16Array;
  /** How its walls differ from the maze's. A drawing of the right maze has none. */
  readonly faults: readonly Fault[];
  /** Whether it is so unlike the maze that it may be something else, such as a banner. */
  readonly isUnlike?: boolean;
}

/** A block of lines that looks like squares with thin walls, of any size. */
interface SquareBlock extends Size, SquareSize {
  readonly lines: readonly string[];
}

const TOP_LINE = /^( *)([+o])([- ]+)\2[-+o ]*$/;
/** "SF" is no word: it marks a start that is also the finish. */
const WORD = /(?!SF|FS)[a-z]{2}/i;
const HORIZONTAL_SIDES = ["above", "below"];
const VERTICAL_SIDES = ["to the left of", "to the right of"];

/** In order of preference: the last two may be a route's marks instead. */
const WALL_CHARACTERS = ["#", "█", "%", "@", "X", "*"];
const FLOOR_CHARACTERS = [" ", ".", "-"];
/** Digits and words, as against the letters that mark tiles. */
const PROSE = /\d|[cdh-nqrt-wyz]/i;
/** Fewer lines of walls than this may be a banner. */
const LEAST_WALL_LINES = 3;

/** A drawing that cannot be compared with the maze cell by cell. */
function unlikeDrawing(message: string): Drawing {
  return { lines: [], marks: new Uint16Array(), faults: [{ code: "wrong-maze", message }], isUnlike: true };
}

/** The drawings of a maze in an answer, in order. */
export function findDrawings(maze: Maze, lines: readonly string[]): Drawing[] {
  const isRight = ({ faults }: Drawing): boolean => faults.length === 0;
  const asPrinted = drawingsIn(maze, lines);
  if (asPrinted.length === 0 || asPrinted.some(isRight)) return asPrinted;
  const closedUp = drawingsIn(maze, singleSpaced(lines));
  return closedUp.some(isRight) ? closedUp : asPrinted;
}

/** Printing a line that already ends in a line break doubles it. This takes out every other blank line of a run. */
function singleSpaced(lines: readonly string[]): string[] {
  let blanks = 0;
  return lines.filter((line) => {
    blanks = line === "" ? blanks + 1 : 0;
    return blanks % 2 === 0;
  });
}

/** Any that are of the wrong size count only where there is no other. */
function drawingsIn(maze: Maze, lines: readonly string[]): Drawing[] {
  if (!maze.terrain.walls) return tileDrawings(maze, lines);
  const drawings = maze.shape === "square" ? squareDrawings(maze, lines) : [];
  const alike = drawings.filter(({ isUnlike }) => !isUnlike);
  return alike.length > 0 ? alike : drawings;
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
      drawings.push({ lines: block.lines, marks: marksInSquares(block), faults: wrongWalls(block, expectedLines) });
    } else {
      drawings.push(unlikeDrawing(`The drawing has ${describeSize(block)}, but the maze has ${describeSize(maze)}.`));
    }
  }
  return drawings;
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

function marksInSquares({ lines, rows, columns, width, height }: SquareBlock): Uint16Array {
  const marks = new Uint16Array(rows * columns);
  for (const [index, line] of lines.entries()) {
    if (index % (height + 1) === 0) continue;
    const rowStart = Math.floor(index / (height + 1)) * columns;
    for (const { 0: mark, index: place } of line.matchAll(/[^ |#]/g)) {
      const column = Math.min(Math.floor(place / (width + 1)), columns - 1);
      marks[rowStart + column] = mark.charCodeAt(0);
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

/** Reads every drawing with one character for each tile. Where none has the right walls, it gives the nearest. */
function tileDrawings(maze: Maze, lines: readonly string[]): Drawing[] {
  const isProse = lines.map((line) => PROSE.test(line));
  let nearest: Drawing | undefined;
  for (const wall of WALL_CHARACTERS) {
    const wallLines = lines.filter((line, index) => !isProse[index] && line.includes(wall)).length;
    if (wallLines === 0 && wall !== WALL_CHARACTERS[0]) continue;
    const blocks = nearestBlocks(maze, lines, isProse, wall);
    if (blocks[0]?.faults.length === 0) return blocks;
    if (wallLines < Math.min(LEAST_WALL_LINES, maze.rows)) continue;
    nearest ??= blocks.at(-1) ?? unlikeDrawing(`The drawing is not of this maze, which has ${describeSize(maze)}.`);
  }
  return nearest ? [nearest] : [];
}

/** The blocks of lines with the fewest wrong tiles, unless even those have too many. */
function nearestBlocks(maze: Maze, lines: readonly string[], isProse: readonly boolean[], wall: string): Drawing[] {
  let fewest = MOST_FAULTS;
  let tops: number[] = [];
  for (let top = 0, run = 0; top < lines.length; top++) {
    run = isProse[top] ? 0 : run + 1;
    if (run < maze.rows) continue;
    const count = wrongTiles(maze, lines, top + 1 - maze.rows, wall, fewest).length;
    if (count < fewest) [fewest, tops] = [count, []];
    if (count === fewest) tops.push(top + 1 - maze.rows);
  }
  return withoutOverlaps(maze, lines, tops).map((top) => {
    const own = lines.slice(top, top + maze.rows);
    const marks = marksInTiles(maze, own, wall);
    const faults = wrongTiles(maze, lines, top, wall, fewest).map((at) => tileFault(maze, at, marks));
    return { lines: own, marks, faults };
  });
}

/** A maze with few walls fits its drawing at several heights. The best fit takes in the most, with S in its place. */
function withoutOverlaps(maze: Maze, lines: readonly string[], tops: readonly number[]): number[] {
  const { start, rows } = maze;
  const fit = (top: number): number =>
    lines.slice(top, top + rows).filter(Boolean).length +
    (start && lines[top + start.row][placeOf(maze, start.row, start.column)] === MARKS.start ? 1 : 0);
  const kept: number[] = [];
  for (const top of tops) {
    const last = kept.at(-1) ?? -Infinity;
    if (top >= last + rows) kept.push(top);
    else if (fit(top) > fit(last)) kept[kept.length - 1] = top;
  }
  return kept;
}

/** Where a block has a wall and the maze none, or the other way round. It stops once there are more than `most`. */
function wrongTiles(maze: Maze, lines: readonly string[], top: number, wall: string, most: number): Position[] {
  const wrong: Position[] = [];
  for (let row = 0; row < maze.rows && wrong.length <= most; row++) {
    const line = lines[top + row];
    for (let column = 0; column < maze.columns && wrong.length <= most; column++) {
      const isFloor = hasBit(maze.terrain.floor, row, column);
      if ((line[placeOf(maze, row, column)] === wall) === isFloor) wrong.push({ row, column });
    }
    if (line.length > placeOf(maze, row, maze.columns)) wrong.push({ row, column: maze.columns });
  }
  return wrong;
}

function marksInTiles(maze: Maze, lines: readonly string[], wall: string): Uint16Array {
  const isShort = lines.some((line) => line.length < maze.columns);
  const floor = isShort ? " " : FLOOR_CHARACTERS.find((character) => lines.some((line) => line.includes(character)));
  const marks = new Uint16Array(maze.rows * maze.columns);
  for (const [row, line] of lines.entries()) {
    for (let column = 0; column < maze.columns; column++) {
      const character = line[placeOf(maze, row, column)] ?? " ";
      if (character !== wall && character !== floor) marks[row * maze.columns + column] = character.charCodeAt(0);
    }
  }
  return marks;
}

function tileFault(maze: Maze, at: Position, marks: Uint16Array): Fault {
  if (at.column === maze.columns) {
    return { code: "wrong-maze", message: `Row ${at.row + 1} of the drawing is wider than the maze.` };
  }
  if (hasBit(maze.terrain.floor, at.row, at.column)) {
    return { code: "wrong-maze", message: `The drawing has a wall at ${named(at)}, but the maze has floor.`, at };
  }
  return marks[at.row * maze.columns + at.column]
    ? { code: "through-wall", message: `The mark at ${named(at)} is on a wall.`, at }
    : { code: "wrong-maze", message: `The drawing has floor at ${named(at)}, but the maze has a wall.`, at };
}

/** Hex tiles are spaced out, with odd rows shifted by half. */
function placeOf({ shape }: Maze, row: number, column: number): number {
  return shape === "hex" ? 2 * column + (row % 2) : column;
}

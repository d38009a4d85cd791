// Finds a tile maze in an answer by aligning the text with its walls, so no character has a meaning of its own.
//
//     Solved? [['#', '#', '#'],        # # # # #       -1 -1 -1
//              ['#', '*', ' '],        # # * . #       -1  *  0

import { MARKS } from "../../draw/text-marks.js";
import { hasBit } from "../../grid/bit-grid.js";
import type { Maze } from "../../grid/maze.js";
import { type Cell, cellAt, positionOf } from "../../grid/position.js";
import { type Fault, MOST_FAULTS, named } from "../verdict.js";
import type { Drawing } from "./answer-drawing.js";

/** A row of text, and the index of the answer's line that it is from. */
interface Row {
  readonly text: string;
  readonly line: number;
}

/** One way to cut rows into tiles: a tile is `width` parts of a row, and one begins every `pitch` parts. */
interface Layout {
  readonly parts: readonly (string | readonly string[])[];
  readonly pitch: number;
  readonly width: number;
  /** How many rows of text there are to a row of tiles. */
  readonly step: number;
  /** Whether the parts are whole values, so that none can be left out at a row's end. */
  readonly isSplit: boolean;
}

/** Where the maze's top left tile is, in rows and parts. */
interface Placement extends Layout {
  readonly top: number;
  readonly left: number;
}

/** A placement that fits, or nearly. Of those that overlap, the first number of `rank` that differs picks the higher. */
interface Match extends Pick<Drawing, "values" | "wall" | "faults" | "isUnsure"> {
  readonly top: number;
  readonly step: number;
  readonly showsEnds: boolean;
  readonly rank: readonly number[];
}

const PITCHES = [1, 2, 3, 4, 5];
/** Rows may be parted by blank or ruled lines. */
const STEPS = [1, 2];
/** Room for an indent, a row's number and an added border. */
const MARGIN = { leftParts: 16, rightTiles: 2 };
/** With fewer walls than this, other text may fit by chance. */
const SURE_WALLS = 6;
/** Such text is told from a drawing by its punctuation, or by having more kinds of value than this. */
const MOST_KINDS = 9;
const PUNCTUATION = /[,:()[\]]/;
/** Nor may a reading of it pass over anything but separators and ruled lines. */
const SKIPPABLE = { inRow: /^[,;|]?$/, betweenRows: /^[-+=\s]*$/ };
/** A drawing with more than this share of its walls or its floor wrong is not of this maze. */
const MOST_WRONG_SHARE = 1 / 3;
/** Only an animation has more, and its last frames are what count. */
const MOST_MATCHES = 500;

/** Up to the end of a line's last word, prompt or label. A word has a vowel beside a consonant, as marks seldom do. */
const PROMPT = /^.*(?:[aeiu][b-df-hj-np-tw]|[b-df-hj-np-tw][aeiu])(?:.*[:?]|[\w.!]* ?>*) ?/;
const BETWEEN_LISTS = /(?<=\]),? ?(?=\[[^\]]*[, ])/;
/** A quoted value, a blank between two separators, or a bare value. */
const VALUE = /'[^']*'|"[^"]*"|(?<=^|[,;\t[]) +(?=[,;\t\]])|[^\s,;|[\]{}]+/g;
/** Walls that are drawn as lines change their character with their direction. */
const LINE = /^[-+|\u2500-\u257f]+$/;

/** Every drawing of a tile maze in these lines, in order. One with a few wrong tiles has them as its faults. */
export function tileDrawings(maze: Maze, lines: readonly string[]): Drawing[] {
  const rows = rowsOf(maze, lines);
  const walls: Cell[] = [];
  for (let cell = 0; cell < maze.rows * maze.columns; cell++) if (isWallAt(maze, cell)) walls.push(cell);
  const matches = layoutsOf(rows).flatMap((layout) => matchesIn(maze, walls, layout));
  // What fits a maze of few walls by chance seldom has something on both ends.
  const likely = matches.filter(({ isUnsure, showsEnds }) => showsEnds || !isUnsure);
  return withoutOverlaps(maze, likely.length > 0 ? likely : matches).map(
    ({ top, step, values, wall, faults, isUnsure }) => {
      const own = Array.from({ length: maze.rows }, (_, row) => rows[top + row * step]);
      const span = { first: own[0].line, last: own[maze.rows - 1].line };
      return { lines: own.map(({ text }) => text), span, values, wall, faults, isUnsure };
    },
  );
}

/** Lines without their prompts, and lists of rows cut apart. A line that repeats is kept only as often as could matter. */
function rowsOf(maze: Maze, lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  const mostRepeats = (maze.rows + MARGIN.rightTiles) * Math.max(...STEPS);
  let repeats = 0;
  for (const [line, whole] of lines.entries()) {
    repeats = whole === lines[line - 1] ? repeats + 1 : 0;
    if (repeats > mostRepeats) continue;
    for (const text of whole.replace(PROMPT, "").split(BETWEEN_LISTS)) rows.push({ text, line });
  }
  return rows;
}

function isWallAt({ terrain, columns }: Maze, cell: Cell): boolean {
  return !hasBit(terrain.floor, Math.floor(cell / columns), cell % columns);
}

function layoutsOf(rows: readonly Row[]): Layout[] {
  const values = rows.map(({ text }) => (text.match(VALUE) ?? []).map((value) => value.replace(/['"]/g, "")));
  const characters = rows.map(({ text }) => (/[\ud800-\udfff]/.test(text) ? [...text] : text));
  return STEPS.flatMap((step) => [
    { parts: values, pitch: 1, width: 1, step, isSplit: true },
    ...PITCHES.flatMap((pitch) =>
      [pitch, pitch - 1].filter(Boolean).map((width) => ({ parts: characters, pitch, width, step, isSplit: false })),
    ),
  ]);
}

function matchesIn(maze: Maze, walls: readonly Cell[], layout: Layout): Match[] {
  const { parts, pitch, width, step, isSplit } = layout;
  // The rightmost tile that cannot be blank bounds the margin by its row's length, which rules out most lines at once.
  const ends = [maze.start ?? [], maze.goals.length === 1 ? maze.goals : []].flat();
  const solid = walls.length > 0 ? walls : ends.map((end) => cellAt(maze, end));
  if (solid.length === 0) return [];
  const rightmost = solid.reduce((best, cell) => (cell % maze.columns > best % maze.columns ? cell : best));
  const anchor = positionOf(maze, rightmost);
  const matches: Match[] = [];
  for (let top = parts.length - 1 - (maze.rows - 1) * step; top >= 0 && matches.length < MOST_MATCHES; top--) {
    const { length } = parts[top + anchor.row * step];
    const least = Math.max(0, length - (maze.columns + MARGIN.rightTiles) * pitch);
    const most = Math.min(MARGIN.leftParts, length - 1 - anchor.column * pitch);
    for (let left = least; left <= most; left++) {
      const match = matchAt(maze, walls, { parts, pitch, width, step, isSplit, top, left });
      if (match) matches.push(match);
    }
  }
  return matches;
}

function textOf(parts: string | readonly string[]): string {
  return (typeof parts === "string" ? parts : parts.join("")).trim();
}

/** Hex tiles are spaced out, with odd rows shifted by half. */
function leftOf({ shape }: Maze, { left, pitch }: Placement, row: number): number {
  return left + (shape === "hex" ? (row % 2) * (pitch >> 1) : 0);
}

/** What is drawn on a tile, or in another stretch of parts from its left edge. */
function valueAt(maze: Maze, at: Placement, cell: Cell, from = 0, to = at.width): string {
  const row = Math.floor(cell / maze.columns);
  const left = leftOf(maze, at, row) + (cell % maze.columns) * at.pitch;
  return textOf(at.parts[at.top + row * at.step].slice(left + from, left + to));
}

function matchAt(maze: Maze, walls: readonly Cell[], at: Placement): Match | undefined {
  const isSure = walls.length >= SURE_WALLS;
  const [first, middle, last] = [0, walls.length >> 1, walls.length - 1].map((index) =>
    index in walls ? valueAt(maze, at, walls[index]) : undefined,
  );
  const wall = middle === last ? middle : first;
  if (wall === "") return undefined;
  const isLine = wall !== undefined && LINE.test(wall);
  const isWall = (value: string): boolean => value === wall || (isLine && LINE.test(value));
  const allowed = (count: number): number => (isSure ? Math.min(MOST_FAULTS, count * MOST_WRONG_SHARE) : 0);
  const wrong: Cell[] = [];
  for (const cell of walls) {
    if (!isWall(valueAt(maze, at, cell)) && wrong.push(cell) > allowed(walls.length)) return undefined;
  }
  const values = hasMargins(maze, at, isSure) && valuesAt(maze, at, isSure);
  // A row that is mostly missing is a sign of other text, such as a banner, and not of a slip.
  const isOnShortRow = (cell: Cell): boolean =>
    2 * at.parts[at.top + Math.floor(cell / maze.columns) * at.step].length < maze.columns * at.pitch;
  if (!values || wrong.some(isOnShortRow)) return undefined;
  const kinds = new Set(values);
  // A matrix with 1 for the route has 0 both for walls and for the rest of the floor.
  const isMatrix = wall === "0" && kinds.size === 2 && kinds.has("1");
  const closed = [...values.keys()].filter((cell) => isWall(values[cell]) && !isWallAt(maze, cell));
  if (!isMatrix && closed.length > allowed(values.length - walls.length)) return undefined;
  const faults = [...wrong, ...(isMatrix ? [] : closed)].map((cell) => tileFault(maze, cell, values, isWall));
  const [start, ...goals] = [maze.start, ...maze.goals].map((end) => (end ? values[cellAt(maze, end)] : ""));
  const lettered = Number(start === MARKS.start) + Number(goals.includes(MARKS.goal));
  const shown = Number(start !== "") + Number(goals.some(Boolean));
  if (shown === 0 && walls.length === 0) return undefined;
  const filled = values.filter(Boolean).length;
  const rank = [-faults.length, -closed.length, lettered, Number(isFramed(maze, at)), shown, -kinds.size, filled];
  return {
    top: at.top,
    step: at.step,
    values,
    wall,
    faults,
    rank,
    showsEnds: shown === 2,
    isUnsure: !isSure && lettered < 2,
  };
}

/** Whether the rows above and below are an added border: alike, and with something beside the tiles to match. */
function isFramed({ rows }: Maze, { parts, top, left, step }: Placement): boolean {
  const [above, below] = [top - step, top + rows * step].map((row) => textOf(parts[row] ?? ""));
  return above !== "" && above === below && textOf(parts[top].slice(0, left)) !== "";
}

/** Whether what lies beside the tiles is narrow and, where the walls prove little, the same on every row. */
function hasMargins(maze: Maze, at: Placement, isSure: boolean): boolean {
  const margins = new Set<string>();
  for (let row = 0; row < maze.rows; row++) {
    const parts = at.parts[at.top + row * at.step];
    const left = leftOf(maze, at, row);
    const right = left + maze.columns * at.pitch;
    if (parts.length > right + MARGIN.rightTiles * at.pitch || (at.isSplit && parts.length < right)) return false;
    if (isSure) continue;
    if (margins.add(`${textOf(parts.slice(0, left))}\n${textOf(parts.slice(right))}`).size > 1) return false;
    if (at.step > 1 && row > 0 && !SKIPPABLE.betweenRows.test(textOf(at.parts[at.top + row * at.step - 1])))
      return false;
  }
  return true;
}

function valuesAt(maze: Maze, at: Placement, isSure: boolean): string[] | undefined {
  const values: string[] = [];
  const kinds = new Set<string>();
  for (let cell = 0; cell < maze.rows * maze.columns; cell++) {
    const value = valueAt(maze, at, cell);
    const isOtherText = (): boolean =>
      PUNCTUATION.test(value) ||
      kinds.add(value).size > MOST_KINDS ||
      !SKIPPABLE.inRow.test(valueAt(maze, at, cell, at.width, at.pitch));
    if (!isSure && isOtherText()) return undefined;
    values.push(value);
  }
  return values;
}

function withoutOverlaps({ rows }: Maze, matches: readonly Match[]): Match[] {
  const byRank = (one: Match, other: Match): number =>
    one.rank.map((value, index) => other.rank[index] - value).find(Boolean) ?? 0;
  const isAbove = (one: Match, other: Match): boolean => one.top + (rows - 1) * one.step < other.top;
  const kept: Match[] = [];
  for (const match of matches.toSorted(byRank)) {
    if (kept.every((other) => isAbove(match, other) || isAbove(other, match))) kept.push(match);
  }
  return kept.sort((one, other) => one.top - other.top);
}

function tileFault(maze: Maze, cell: Cell, values: readonly string[], isWall: (value: string) => boolean): Fault {
  const at = positionOf(maze, cell);
  if (isWall(values[cell])) {
    return { code: "wrong-maze", message: `The drawing has a wall at ${named(at)}, but the maze has floor.`, at };
  }
  return looksLikeFloor(values[cell], "")
    ? { code: "wrong-maze", message: `The drawing has floor at ${named(at)}, but the maze has a wall.`, at }
    : { code: "through-wall", message: `The mark at ${named(at)} is on a wall.`, at };
}

/** Whether a value is one that files use for floor. Most letters may be, unless the walls show a spelling without. */
export function looksLikeFloor(value: string, wall: string | undefined): boolean {
  const mayBeLetter = wall === undefined || /^[a-z]$/i.test(wall);
  return /^[-._01·□░⬜]*$/.test(value) || (mayBeLetter && /^[a-wyz]$/i.test(value));
}

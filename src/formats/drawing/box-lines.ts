import { badCharacter, badLine, indentOf, type Line, SPACE, type Text, trimmedLength } from "../text/lines.js";
import type { Source } from "../text/source.js";
import { type DrawnLines, drawnLinesOf, Pitch, type PitchedDrawing, tableOf } from "./drawn-lines.js";
import { type FoundDrawing, fromTopBorder, pitchedSheet, type Sheet } from "./found-drawing.js";

// Each of Unicode's box-drawing characters has up to four arms. Corners, junctions and the ends of walls stand on posts,
// which gives the pitch. Both of these are the same two cells by two:
//
//     ┌───┬───┐
//     │   │   │    ┌─┬─┐
//     │   ╵   │    │ ╵ │
//     │       │    └───┘
//     └───────┘

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
/** The arms of a bar. */
export const VERTICAL = NORTH | SOUTH;
/** The arms of a dash. */
export const HORIZONTAL = EAST | WEST;
/** The characters with each set of arms, in every weight. */
const SHAPES: readonly { readonly arms: number; readonly characters: string }[] = [
  { arms: HORIZONTAL, characters: "─━═┄┅┈┉╌╍╼╾" },
  { arms: VERTICAL, characters: "│┃║┆┇┊┋╎╏╽╿" },
  { arms: EAST | SOUTH, characters: "┌┍┎┏╒╓╔╭" },
  { arms: WEST | SOUTH, characters: "┐┑┒┓╕╖╗╮" },
  { arms: EAST | NORTH, characters: "└┕┖┗╘╙╚╰" },
  { arms: WEST | NORTH, characters: "┘┙┚┛╛╜╝╯" },
  { arms: VERTICAL | EAST, characters: "├┝┞┟┠┡┢┣╞╟╠" },
  { arms: VERTICAL | WEST, characters: "┤┥┦┧┨┩┪┫╡╢╣" },
  { arms: HORIZONTAL | SOUTH, characters: "┬┭┮┯┰┱┲┳╤╥╦" },
  { arms: HORIZONTAL | NORTH, characters: "┴┵┶┷┸┹┺┻╧╨╩" },
  { arms: HORIZONTAL | VERTICAL, characters: "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬" },
  { arms: NORTH, characters: "╵╹" },
  { arms: EAST, characters: "╶╺" },
  { arms: SOUTH, characters: "╷╻" },
  { arms: WEST, characters: "╴╸" },
];

/** Box characters, of which one at least turns down, and perhaps a mark in a gap. */
const TOP_BORDER =
  /^(?=.*[┌-┓┬-┳┼-╋╒-╗╤-╦╪-╮╷╻])\s*(?:\w\s*)?[\u2500-\u257f][\u2500-\u257f ]*(?:\S[\u2500-\u257f ]*)?$/;
/** Below a gap, it takes more to show a new drawing: no wall comes down to it from above. */
const NEXT_BORDER = /^[^│┃║├-┫┴-╋╞-╣╧-╬└-┛╘-╝╯╰╵╹]+$/;
/** Where every line is a line of posts, few posts stand free. Tiles that are drawn in box characters have much floor. */
const MOST_FREE_POSTS = 1 / 3;

/** A drawing whose characters have arms. */
export interface BoxDrawing extends PitchedDrawing {
  /** The arms of each code. */
  readonly arms: Uint8Array;
}

/** Finds a drawing in box-drawing characters. */
export function findBoxLines(source: Source): FoundDrawing | undefined {
  const found = source.text.extras.length > 0 && fromTopBorder(source, TOP_BORDER);
  if (!found) return undefined;
  const { text, labels } = found;
  const arms = tableOf(text, (character) => SHAPES.find(({ characters }) => characters.includes(character))?.arms ?? 0);
  // A footer may have a rule, which has no vertical arms.
  const isDrawn = ({ bytes, number }: Line): boolean =>
    number === text.firstLine || bytes.some((code) => arms[code] & VERTICAL);
  const drawing = withPitches(text, drawnLinesOf(text, isDrawn), arms);
  const { across, down } = drawing;
  if (across.cells * down.cells < 2) return undefined;
  if (Math.min(across.step, down.step) === 1 && isTiles(drawing)) return undefined;
  return { labels, read: (options) => readBoxes(drawing, pitchedSheet(drawing, NEXT_BORDER, options)) };
}

/** Finds where the posts of some lines stand. */
export function withPitches(text: Text, drawn: DrawnLines, arms: Uint8Array): BoxDrawing {
  const across = new Pitch();
  const down = new Pitch();
  for (const [y, { bytes }] of drawn.lines.entries()) {
    for (let x = 0; x < bytes.length; x++) {
      const shape = arms[bytes[x]];
      if (shape && shape !== HORIZONTAL) across.add(x);
      if (shape && shape !== VERTICAL) down.add(y);
    }
  }
  return { text, ...drawn, arms, across, down };
}

/** Cells with no room inside can hold no marks. */
function isTiles(drawing: BoxDrawing): boolean {
  const { lines, arms, across } = drawing;
  const hasMark = ({ bytes }: Line): boolean =>
    bytes.subarray(across.first + 1, across.last).some((code) => code !== SPACE && !arms[code]);
  return shareOfFreePosts(drawing) > MOST_FREE_POSTS || lines.slice(1, -1).some(hasMark);
}

function shareOfFreePosts({ lines, arms, across, down }: BoxDrawing): number {
  let joined = 0;
  for (let y = down.first; y <= down.last; y += down.step) {
    const { bytes } = lines[y];
    for (let x = across.first; x < bytes.length; x += across.step) if (arms[bytes[x]]) joined++;
  }
  return 1 - joined / ((across.cells + 1) * (down.cells + 1));
}

/** Reads the walls and marks of a drawing into its sheet. */
export function readBoxes(drawing: BoxDrawing, sheet: Sheet): Sheet {
  const { text, lines, across, down } = drawing;
  for (const [y, line] of lines.entries()) {
    const first = indentOf(line);
    const last = trimmedLength(line) - 1;
    if (last >= 0 && (first < across.first || last > across.last))
      throw badCharacter(text, line, first < across.first ? first : last, "is outside the drawing's border");
    const row = Math.floor(y / down.step);
    if (y % down.step > 0) readCells(drawing, sheet, line, row);
    else {
      readHorizontalWalls(drawing, sheet, line, row);
      if (row < down.cells) readVerticalWalls(drawing, sheet, row);
    }
  }
  return sheet;
}

function readCells({ across }: BoxDrawing, sheet: Sheet, line: Line, row: number): void {
  for (let x = across.first; x < Math.min(across.last, line.bytes.length); x++) {
    const offset = x - across.first;
    if (offset % across.step > 0) sheet.readInside(line, x, row, Math.floor(offset / across.step));
  }
}

/** The characters between two posts tell of the wall there. Where there are none, the arms of both posts do. */
function readHorizontalWalls({ arms, across, down }: BoxDrawing, sheet: Sheet, line: Line, row: number): void {
  const { bytes } = line;
  for (let column = 0, post = across.first; column < across.cells; column++, post += across.step) {
    if (!arms[bytes[post]]) sheet.readGap(line, post, row, column, row === 0 || row === down.cells);
    let drawn = 0;
    for (let x = post + 1; x < post + across.step; x++) {
      if (arms[bytes[x]]) drawn++;
      else sheet.readGap(line, x, row, column, row === 0 || row === down.cells);
    }
    const isWall = across.step > 1 ? drawn > 0 : arms[bytes[post]] & EAST && arms[bytes[post + 1]] & WEST;
    if (!isWall) continue;
    const isPadded = bytes[post + 1] === SPACE && bytes[post + across.step - 1] === SPACE;
    if (drawn < across.step - 1 && !isPadded) throw badLine(line, "this wall is only half drawn", post + 1);
    sheet.wallAbove(row, column);
  }
}

function readVerticalWalls({ lines, arms, across, down }: BoxDrawing, sheet: Sheet, row: number): void {
  const top = row * down.step;
  for (let column = 0, x = across.first; column <= across.cells; column++, x += across.step) {
    let drawn = 0;
    for (let y = top + 1; y < top + down.step; y++) {
      if (arms[lines[y].bytes[x]]) drawn++;
      else sheet.readGap(lines[y], x, row, column, column === 0 || column === across.cells);
    }
    if (drawn > 0 && drawn < down.step - 1)
      throw badLine(lines[top + 1], "this wall is on some lines of its cell, but not all", x);
    const isWall =
      down.step > 1 ? drawn > 0 : arms[lines[top].bytes[x]] & SOUTH && arms[lines[top + 1].bytes[x]] & NORTH;
    if (isWall) sheet.wallLeftOf(row, column);
  }
}

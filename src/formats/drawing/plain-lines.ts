import type { MazeError } from "../../grid/errors.js";
import type { ReadOptions } from "../format.js";
import { isProse } from "../text/line-kinds.js";
import {
  badLine,
  below,
  codeTable,
  firstLines,
  indentOf,
  isBlank,
  type Line,
  linesOf,
  sampleOf,
  type Text,
  trimmedLength,
} from "../text/lines.js";
import type { Source } from "../text/source.js";
import { type BoxDrawing, HORIZONTAL, readBoxes, VERTICAL, withPitches } from "./box-lines.js";
import { type DrawnLines, hasWholeWalls, haveSameBars } from "./drawn-lines.js";
import { type FoundDrawing, fromTopBorder, pitchedSheet, type Sheet } from "./found-drawing.js";

// Dashes and bars with no posts are box lines that have no corners, and are read as those are:
//
//      --- ---     ---------
//     |       |    |       |
//      ---         -----   |
//     |       |    |       |
//      --- ---     ---------

/** Dashes with no posts between them, and perhaps a mark in a gap, or a typing error. */
const DASHED_BORDER = /^\s*(?:[A-Z|+] *)?-[- ]*(?:[A-Z|+][- ]*)?$/;
const [DASH, BAR] = [..."-|"].map((character) => character.charCodeAt(0));
/** The lines of three rows. With fewer, nothing shows which row is the wrong one. */
const FEWEST_LINES = 7;
/** A typing error is looked for among cells up to this wide. */
const WIDEST_STEP = 8;
const PLAIN_ARMS = codeTable({ "-": HORIZONTAL, "|": VERTICAL, "+": HORIZONTAL | VERTICAL });

/** Finds a drawing in `-` and `|` alone. */
export function findPlainLines(source: Source): FoundDrawing | undefined {
  const found = fromTopBorder(source, DASHED_BORDER, (next) => next.includes("|"));
  if (!found || found.above.at(-1)?.includes("|")) return undefined;
  const drawing = withPitches(found.text, plainLinesOf(found.text), PLAIN_ARMS);
  const { lines, across, down } = drawing;
  const hasSameBars = (y: number): boolean => haveSameBars(lines[y].bytes, lines[y - 1].bytes);
  across.narrow((step) => lines.every((line) => hasWholeWalls(line, across, step, DASH)));
  down.narrow((step) => lines.every((_, y) => y % step < 2 || hasSameBars(y)));
  const read = (options: ReadOptions): Sheet => readBoxes(drawing, pitchedSheet(drawing, DASHED_BORDER, options));
  if (across.cells * down.cells >= 2 && !isFilledWithTiles(drawing)) return { labels: found.labels, read };
  const error = errorInOneLine(lines);
  return (
    error && {
      labels: [],
      read: (): never => {
        throw error;
      },
    }
  );
}

/** Tiles may have a frame of dashes and bars. Thin walls have nothing where a wall or a post could be. */
function isFilledWithTiles({ lines, across, down }: BoxDrawing): boolean {
  const isTile = (code: number): boolean => !isBlank(code) && !PLAIN_ARMS[code];
  const levels = lines.filter((_, y) => y % down.step === 0).slice(1, -1);
  const hasInnerWall = lines
    .slice(1, -1)
    .some(({ bytes }) => bytes.subarray(across.first + 1, across.last).some((code) => PLAIN_ARMS[code]));
  return !hasInnerWall || 2 * levels.filter(({ bytes }) => bytes.some(isTile)).length > levels.length;
}

/** With no posts, the line between two rows may be empty. Only a row's bars on both sides of it show that it belongs. */
function plainLinesOf(text: Text): DrawnLines {
  const lines: Line[] = [];
  let gap: Line[] = [];
  for (const line of linesOf(text)) {
    const hasBar = line.bytes.includes(BAR);
    const sample = sampleOf(text, line);
    if (isProse(sample) || (!hasBar && !DASHED_BORDER.test(sample))) {
      if (gap.length < 2) gap.push(line);
      continue;
    }
    const isBelowRow = lines.at(-1)?.bytes.includes(BAR) === true;
    const isJoined = gap.length === 0 || (gap.length === 1 && trimmedLength(gap[0]) === 0 && isBelowRow && hasBar);
    if (isJoined && (hasBar || isBelowRow || lines.length === 0)) lines.push(...gap.splice(0), line);
    else if (hasBar || firstLines(below(text, line), 1)[0]?.bytes.includes(BAR))
      return { lines, continuation: { gapLine: (gap[0] ?? line).number, line } };
    else gap = [line, line];
  }
  return { lines };
}

/** The error for the one line that keeps the others from being a drawing, with dashes and bars on alternate lines. */
function errorInOneLine(lines: readonly Line[]): MazeError | undefined {
  if (lines.length < FEWEST_LINES) return undefined;
  // The top border starts on its first post, or a cell later where it has a gap, or just after either.
  const indent = indentOf(lines[0]);
  for (let step = WIDEST_STEP; step > 1; step--) {
    for (const first of [indent - 1, indent]) {
      const faults = faultsAt(lines, (first % step) - step, step);
      if (faults.length === 1) return faults[0];
    }
  }
  return undefined;
}

/** The first two lines that are off a pitch. */
function faultsAt(lines: readonly Line[], first: number, step: number): MazeError[] {
  const faults: MazeError[] = [];
  for (const [y, line] of lines.entries()) {
    const isStray = (code: number, x: number): boolean =>
      Boolean((PLAIN_ARMS[code] & HORIZONTAL && y % 2) || (PLAIN_ARMS[code] & VERTICAL && (x - first) % step));
    const stray = line.bytes.findIndex(isStray);
    if (stray >= 0) faults.push(badLine(line, "this wall is out of line with the others", stray));
    else if (!hasWholeWalls(line, { first, last: line.bytes.length }, step, DASH))
      faults.push(badLine(line, "a wall on this line is only half drawn"));
    if (faults.length > 1) break;
  }
  return faults;
}

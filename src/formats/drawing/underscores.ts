import type { ReadOptions } from "../format.js";
import { FULL_HEADER, isProse } from "../text/line-kinds.js";
import { below, firstLines, indentOf, type Line, sampleOf, type Text, trimmedLength } from "../text/lines.js";
import type { Source } from "../text/source.js";
import { drawnLinesOf, hasWholeWalls, haveSameBars, isGap, Pitch, type PitchedDrawing } from "./drawn-lines.js";
import { type FoundDrawing, fromTopBorder, pitchedSheet, type Sheet } from "./found-drawing.js";
import { type HiddenWall, settleHiddenWalls } from "./hidden-walls.js";

// An underscore is the floor of its own cell, so the walls below a row share its last line:
//
//      _ _ _      ___________
//     |_ _  |    |       |   |
//     |_ _ _|    |____   |   |
//                |           |
//                |___________|

const TOP_BORDER = /^\s*(?:\.[. ]*)?_[_ .]*(?:[A-Z][_ .]*)?$/;
const [UNDERSCORE, BAR] = [..."_|"].map((character) => character.charCodeAt(0));

/** Finds a drawing in `_` and `|`. */
export function findUnderscores(source: Source): FoundDrawing | undefined {
  const opening = fromTopBorder(source, TOP_BORDER);
  if (!opening?.samples[1]?.includes("|") || opening.above.at(-1)?.includes("|")) return undefined;
  const { text, samples, labels } = opening;
  // A `walls` file has these characters too, but a header and no blanks.
  if (source.sections.pairs.length >= FULL_HEADER && !samples.some((sample) => /[|_] +[|_]/.test(sample)))
    return undefined;
  const drawn = drawnLinesOf(text, (line) => isDrawn(text, line));
  const { lines } = drawn;
  const across = new Pitch();
  const down = new Pitch();
  for (const [y, { bytes }] of lines.entries()) {
    if (bytes.includes(UNDERSCORE) || !haveSameBars(bytes, lines[y + 1]?.bytes ?? bytes)) down.add(y);
    for (let x = bytes.indexOf(BAR); x >= 0; x = bytes.indexOf(BAR, x + 1)) across.add(x);
  }
  across.narrow((step) => lines.every((line, y) => y === 0 || hasWholeWalls(line, across, step, UNDERSCORE)));
  if (across.cells * down.cells < 2) return undefined;
  return { labels, read: (options) => readUnderscores({ text, ...drawn, across, down }, options) };
}

function isDrawn(text: Text, line: Line): boolean {
  if (line.number === text.firstLine || line.bytes[indentOf(line)] === BAR) return true;
  return line.bytes.includes(BAR) ? !isProse(sampleOf(text, line)) : isTopBorder(text, line);
}

/** A rule in a footer has no bars below it. */
function isTopBorder(text: Text, line: Line): boolean {
  const [next] = firstLines(below(text, line), 1);
  return TOP_BORDER.test(sampleOf(text, line)) && next?.bytes.includes(BAR) === true;
}

function readUnderscores(drawing: PitchedDrawing, options: ReadOptions): Sheet {
  const { lines, across, down } = drawing;
  const sheet = pitchedSheet(drawing, TOP_BORDER, options);
  const hidden: HiddenWall[] = [];
  readTopBorder(drawing, sheet);
  for (let y = 1; y < lines.length; y++) {
    const line = lines[y];
    if (indentOf(line) < across.first) throw sheet.misplaced(line, indentOf(line));
    if (trimmedLength(line) > across.last + 1) throw sheet.misplaced(line, trimmedLength(line) - 1);
    readSides(drawing, sheet, y);
    for (let column = 0; column < across.cells; column++) {
      if (!readCell(drawing, sheet, y, column)) continue;
      const place = { line: line.number, column: across.first + column * across.step + 2 };
      if (y === down.last) sheet.wallAbove(down.cells, column);
      else hidden.push({ at: { row: y / down.step - 1, column }, place });
    }
  }
  settleHiddenWalls(sheet, hidden);
  return sheet;
}

function readTopBorder({ lines: [top], across }: PitchedDrawing, sheet: Sheet): void {
  // A file that was trimmed has lost the blanks before its first underscore, so the line stops short.
  const missing = across.last - trimmedLength(top);
  const shift = indentOf(top) <= across.first && top.bytes[indentOf(top)] === UNDERSCORE ? Math.max(0, missing) : 0;
  if (shift > across.first + 1) {
    const reason = "this line seems to have lost its leading blanks, so it is lined up with the right border";
    sheet.warnings.push({ reason, place: { line: top.number } });
  }
  for (let column = 0; column < across.cells; column++) {
    const post = across.first + column * across.step - shift;
    for (let x = post + 1; x < post + across.step; x++) {
      if (top.bytes[x] !== UNDERSCORE) sheet.readGap(top, x, 0, column, true);
    }
    if (top.bytes[post + (across.step >> 1)] === UNDERSCORE) sheet.wallAbove(0, column);
  }
}

function readSides({ lines, across, down }: PitchedDrawing, sheet: Sheet, y: number): void {
  const line = lines[y];
  const row = Math.floor((y - 1) / down.step);
  for (let column = 0, x = across.first; column <= across.cells; column++, x += across.step) {
    const code = line.bytes[x];
    if (code === BAR) sheet.wallLeftOf(row, column);
    else if (code !== UNDERSCORE) sheet.readGap(line, x, row, column, column === 0 || column === across.cells);
  }
}

/** Reads a cell's part of a line, and tells whether marks fill the place of the wall below it. */
function readCell({ lines, across, down }: PitchedDrawing, sheet: Sheet, y: number, column: number): boolean {
  const line = lines[y];
  const row = Math.floor((y - 1) / down.step);
  const post = across.first + column * across.step;
  let isHidden = y % down.step === 0;
  for (let x = post + 1; x < post + across.step; x++) {
    const code = line.bytes[x];
    if (code === UNDERSCORE) sheet.wallAbove(row + 1, column);
    else sheet.readInside(line, x, row, column);
    isHidden &&= code !== UNDERSCORE && !isGap(code);
  }
  return isHidden;
}

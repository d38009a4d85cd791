/**
 * The candidates for where a grid is: a run of lines, and a stretch of each.
 *
 *     Maze 3
 *     3 5
 *       # S # # #      three lines
 *       # . . . #
 *       # # # E #
 *       ^ left, with a pitch of 2
 */

import { MazeError } from "../../grid/errors.js";
import type { Size } from "../../grid/position.js";
import { counted } from "../../grid/words.js";
import { isProse } from "../text/line-kinds.js";
import { CODE_COUNT, greatestCommonDivisor, isBlank, SPACE } from "../text/lines.js";
import { type Cells, SAMPLED_CELLS } from "./cells.js";
import { isMask, USUAL_MARKS } from "./conventions.js";
import { type Charge, CLEAR_LEAD, POINTS, pointsIf } from "./score.js";

/** A rectangle of cells. */
export interface Block extends Size {
  readonly cells: Cells;
  /** The index of each row's line. */
  readonly lines: Uint32Array;
  readonly left: number;
  readonly pitch: number;
  /** The symbols at the start of the first rows. */
  readonly alphabet: ReadonlySet<string>;
  readonly charges: readonly Charge[];
}

type Frame = Omit<Block, keyof Size | "alphabet">;
type Run = Pick<Block, "lines" | "charges">;

/** So many rows show what a grid is made of. */
const SAMPLED_ROWS = 40;
/** More warnings than this would hide the rest of the output. */
const MOST_SHORT_ROWS = 10;
/** Fewer rows, columns or symbols than this may be alike by chance, or be only a part of something else. */
const SEVERAL = 3;
const SMALL_NUMBER = /^-?(?:[1-9]\d?\d?|\d\.\d+)$/;

/** Every block that starts at the line with the index `top`. `stated` are numbers that may be its height or width. */
export function blocksFrom(cells: Cells, top: number, stated: readonly number[]): Block[] {
  return runsFrom(cells, top, stated).flatMap((run) => blocksOf(cells, run, stated));
}

/** The rows end at a line of another kind, at an empty line or past those, or where a stated height says. */
function runsFrom(cells: Cells, top: number, stated: readonly number[]): Run[] {
  const { all: every, lengths, drawn } = cells;
  const isFilled = (line: number): boolean => drawn[line] > 0;
  const isEmpty = (line: number): boolean => !drawn[line];
  const isAsLong = (line: number): boolean => lengths[line] === lengths[top];
  const isInStep = (line: number): boolean => (line - top) % 2 === 0;
  const end = endOfRows(cells, top);
  const all = every.subarray(top, end);
  const first = upTo(all, isEmpty);
  const spanned = all.subarray(0, all.findLastIndex(isFilled) + 1);
  const isDoubleSpaced = spanned.every((line) => isInStep(line) || lengths[line] === 0);
  const free = (lines: Uint32Array): Run => ({ lines, charges: [] });
  const runs = [free(first), free(first.subarray(0, -1))];
  const alike = upTo(spanned, (line) => isFilled(line) && !isAsLong(line));
  for (const span of [spanned, alike, alike.subarray(0, -1)]) {
    const lines = span.filter(isFilled);
    const empty = span.filter((line) => isEmpty(line) && line < (lines.at(-1) ?? top));
    if (cells.separator === "" && empty.some(isAsLong)) continue;
    const warning = { reason: "this empty line is passed over", place: { line: cells.numberOf(empty[0]) } };
    const isStray = empty.length > 0 && !(isDoubleSpaced && (lines.length >= SEVERAL || stated.length > 0));
    runs.push({ lines, charges: isStray ? [{ points: POINTS.strayEmptyLine * empty.length, warning }] : [] });
  }
  // Blank lines may be rows of floor, even above and below the others.
  const around = every.subarray(every.subarray(0, top).findLastIndex(isFilled) + 1, end);
  runs.push(free(spanned), free(around.filter((line) => isFilled(line) || isAsLong(line))));
  const pools = [around, all, ...(isDoubleSpaced ? [around.filter(isInStep)] : [])];
  for (const height of stated)
    runs.push(...pools.filter(({ length }) => length >= height).map((lines) => free(lines.subarray(0, height))));
  const keys = runs.map(({ lines }) => `${lines[0]} ${lines.at(-1)} ${lines.length}`);
  return runs.filter(({ lines }, at) => lines.length > 0 && keys.indexOf(keys[at]) === at);
}

function upTo(lines: Uint32Array, isEnd: (line: number) => boolean): Uint32Array {
  const end = lines.findIndex(isEnd);
  return end < 0 ? lines : lines.subarray(0, end);
}

/** The index of the first line that is made of other things than the lines above it. */
function endOfRows(cells: Cells, top: number): number {
  const known = new Uint8Array(CODE_COUNT);
  let line = top;
  let rows = 0;
  for (; line < cells.all.length; line++) {
    let drawn = 0;
    let unseen = 0;
    for (let at = 0; at < cells.lengths[line] && at < SAMPLED_CELLS; at++) {
      const code = cells.codeAt(line, at);
      if (code !== SPACE) drawn++;
      if (code !== SPACE && !known[code]) unseen++;
    }
    if (areMostlyNew(unseen, drawn)) {
      if (rows > 1 && cells.drawn[line] !== cells.drawn[top]) break;
      const isWords = isProse(cells.sampleOf(line)) && !cells.symbolsOf(line).every(isMask);
      if (rows >= SEVERAL && (isWords || cells.drawn[line - 1] === 0)) break;
    }
    if (unseen > 0) for (const code of cells.bytesOf(line).subarray(0, SAMPLED_CELLS)) known[code] = 1;
    rows += Number(drawn > 0);
  }
  return line;
}

/** One or two new symbols among known ones are only marks. */
function areMostlyNew(unseen: number, all: number): boolean {
  return unseen > 1 && 2 * unseen > all && (unseen >= SEVERAL || unseen === all);
}

function blocksOf(cells: Cells, run: Run, stated: readonly number[]): Block[] {
  const filled = run.lines.filter((line) => cells.drawn[line] > 0);
  if (filled.length === 0)
    return widthsOf({ cells, ...run, left: 0, pitch: 1 }, stated).filter(({ columns }) => stated.includes(columns));
  const sampled = [...filled.subarray(0, SAMPLED_ROWS)];
  const label = labelWidth(cells, sampled);
  const left = filled.reduce((least, line) => Math.min(least, firstDrawn(cells, line, label)), Infinity);
  const pitch = cells.separator === "" ? pitchOf(cells, filled, left) : 1;
  const frames = [
    { left, pitch: 1 },
    ...(left > 0 && cells.separator !== " " ? [{ left: 0, pitch: 1 }] : []),
    ...(pitch > 1 ? [...new Set([left, left % pitch])].map((start) => ({ left: start, pitch })) : []),
  ];
  const hasSize = stated.length > 0;
  const isNumeric = /\d/.test(cells.sampleOf(filled[0]));
  const foreign = pointsIf(hasForeignFirstRow(cells, sampled), POINTS.foreignRow);
  return frames.flatMap((frame) => {
    // Under a size, blanks at the start of the rows are tiles. With none, they are an indent.
    const keepsIndent = frame.left < left;
    const charges = [
      ...run.charges,
      foreign,
      // Only a stated width can show that empty columns are tiles. A lone number is the height.
      pointsIf(frame.pitch < pitch && (stated.length <= 1 || isNumeric), POINTS.blankColumns),
      pointsIf(frame.left < label, POINTS.unusedRow),
      pointsIf(left > label && keepsIndent !== hasSize, POINTS.keptIndent),
    ];
    return widthsOf({ cells, lines: run.lines, ...frame, charges }, stated);
  });
}

function firstDrawn(cells: Cells, line: number, from: number): number {
  for (let at = from; at < cells.drawn[line]; at++) if (!isBlank(cells.codeAt(line, at))) return at;
  return from;
}

/** Whether the first line has several symbols that the others lack. Bit masks are so many that any row may. */
function hasForeignFirstRow(cells: Cells, [first, ...others]: readonly number[]): boolean {
  const known = cells.symbolsIn(others);
  const own = [...cells.symbolsIn([first])].filter((symbol) => symbol !== " " && !USUAL_MARKS.test(symbol));
  const areMasks = known.size >= SEVERAL && [...own, ...known].every((symbol) => symbol === " " || isMask(symbol));
  if (others.length === 0 || (areMasks && cells.drawn[first] === cells.drawn[others[0]])) return false;
  return areMostlyNew(own.filter((symbol) => !known.has(symbol)).length, own.length);
}

/** How many cells at the start of each line only count the lines, as pandas and people write them. */
function labelWidth(cells: Cells, lines: readonly number[]): number {
  const labelOf = (line: number): string =>
    cells.separator === "" ? (/^ *\d+[:|]?(?= |\D)/.exec(cells.sampleOf(line))?.[0] ?? "") : cells.symbolsOf(line)[0];
  const first = Number.parseInt(labelOf(lines[0]), 10);
  const isIndex = first <= 1 && lines.every((line, row) => Number.parseInt(labelOf(line), 10) === first + row);
  const isUnderRuler = cells.separator === "," && cells.codeAt(0, 0) === SPACE && lines[0] > 0;
  if (!isIndex || (lines.length < SEVERAL && !isUnderRuler)) return 0;
  return cells.separator === "" ? Math.max(...lines.map((line) => labelOf(line).length)) : 1;
}

/** The distance at which all that is drawn stands, as in `# . S`. */
function pitchOf(cells: Cells, lines: Uint32Array, left: number): number {
  let pitch = 0;
  for (let row = 0; row < lines.length && pitch !== 1; row++) {
    const bytes = cells.bytesOf(lines[row]);
    for (let at = left, next = left; at < bytes.length; at++) {
      if (at !== next && bytes[at] === SPACE) continue;
      if (at !== next) pitch = greatestCommonDivisor(pitch, at - left);
      next = at + pitch;
    }
  }
  // What would be all wall has blanks for its only floor.
  const first = cells.codeAt(lines[0], left);
  const isSolid = (line: number): boolean =>
    cells.bytesOf(line).every((code, at) => (at - left) % pitch !== 0 || code === first);
  return pitch <= 1 || (!/\d/.test(String.fromCharCode(first)) && lines.every(isSolid)) ? 1 : pitch;
}

/** The block as wide as it is drawn, as its lines are with their trailing blanks, or as a number says. */
function widthsOf(frame: Frame, stated: readonly number[]): Block[] {
  const { cells, lines, left, pitch } = frame;
  const longest = lines.reduce((most, line) => Math.max(most, cells.drawn[line]), 0);
  const shortest = lines.reduce((least, line) => Math.min(least, cells.lengths[line]), Infinity);
  const drawn = widthOf(frame, longest);
  const padded = widthOf(frame, shortest);
  const alphabet = cells.symbolsIn(lines.subarray(0, SAMPLED_ROWS), left, pitch);
  // Trailing blanks can be floor only where floor is blank: the rows have blanks, or one symbol besides the ends' marks.
  const mayEndInFloor = alphabet.has(" ") || [...alphabet].filter((symbol) => !/^[SEFGAB]$/i.test(symbol)).length <= 1;
  // Blanks that every row ends in are then floor, unless the rows are indented or spaced, where they are likelier padding.
  const usual = mayEndInFloor && left === 0 && pitch === 1 ? Math.max(padded, drawn) : drawn;
  // A number that leaves room for every character counts characters, and not spaced tiles.
  const counts = stated.filter((width) => pitch === 1 || width < longest);
  const wider = mayEndInFloor ? [padded, ...counts].filter((width) => width > drawn) : [];
  const blocks = Array.from(new Set([drawn, ...wider]), (columns) => {
    const block = { ...frame, rows: lines.length, columns, alphabet };
    const charges = [...blockCharges(block, stated), ...shortRows(block, mayEndInFloor, stated)];
    if (stated.includes(columns)) return { ...block, charges };
    const blanks = columns > drawn && counted(columns - drawn, "column");
    const warning = blanks ? { reason: `the rows end in blanks, which are taken as ${blanks} of floor` } : undefined;
    return { ...block, charges: [{ ...pointsIf(columns !== usual, CLEAR_LEAD), warning }, ...charges] };
  });
  if (mayEndInFloor || pitch > 1) return blocks;
  return [...blocks, ...withoutOverhang({ ...blocks[0], charges: frame.charges }, stated)];
}

function widthOf({ left, pitch }: Frame, length: number): number {
  return Math.max(0, Math.ceil((length - left) / pitch));
}

/** Whether a symbol that a block takes for a tile stands between numbers, or at the same places in every row that is not empty. */
function isSeparator({ cells, alphabet, lines }: Block, symbol: string): boolean {
  if (!alphabet.has(symbol) || alphabet.has("0")) return alphabet.has(symbol);
  const filled = lines.subarray(0, SAMPLED_ROWS).filter((line) => cells.drawn[line] > 0);
  const places = Array.from(filled, (line) =>
    cells.symbolsOf(line).flatMap((other, at) => (other === symbol ? [at] : [])),
  );
  return places.length >= SEVERAL && places[0].length >= SEVERAL && new Set(places.map(String)).size === 1;
}

function blockCharges(block: Block, stated: readonly number[]): Charge[] {
  const { cells, charges, alphabet, lines, rows, columns } = block;
  const long = [...alphabet].filter((symbol) => [...symbol].length > 1 && !SMALL_NUMBER.test(symbol));
  const narrowness = Math.max(0, SEVERAL - rows) + Math.max(0, SEVERAL - columns);
  const blankEdges = [lines[0], lines[rows - 1]].filter((line) => cells.drawn[line] === 0 && stated.length === 0);
  const reason = "this line of blanks is taken as a row of floor";
  return [
    ...charges,
    { points: POINTS.longValue * long.length },
    pointsIf(!stated.includes(rows) || !stated.includes(columns), POINTS.narrowGrid * narrowness),
    pointsIf(
      [",", ";"].some((symbol) => isSeparator(block, symbol)),
      POINTS.foreignRow,
    ),
    ...blankEdges.map((line) => ({
      points: POINTS.blankRow,
      warning: { reason, place: { line: cells.numberOf(line) } },
    })),
  ];
}

/** A wall that is drawn one tile too long changes nothing. */
function withoutOverhang(wide: Block, stated: readonly number[]): Block[] {
  const { cells, left, columns } = wide;
  const end = left + columns - 1;
  const block = { ...wide, columns: columns - 1 };
  const long = wide.lines.filter((line) => cells.drawn[line] > end);
  const isFew = 2 * long.length < wide.rows && long.length <= MOST_SHORT_ROWS;
  if (!isFew || long.some((line) => cells.codeAt(line, end) !== cells.codeAt(line, end - 1))) return [];
  const overhangs = Array.from(long, (line) => ({
    points: POINTS.longRow,
    warning: { reason: "this row is one tile too long", place: { line: cells.numberOf(line) } },
  }));
  return [{ ...block, charges: [...blockCharges(block, stated), ...overhangs, ...shortRows(block, false, stated)] }];
}

/** A short row is no surprise where the floor is blank, since editors strip blanks. Among numbers it is a fault. */
function shortRows(block: Block, mayEndInFloor: boolean, stated: readonly number[]): Charge[] {
  const { cells, lines, rows, columns, pitch } = block;
  const lengths = mayEndInFloor ? cells.lengths : cells.drawn;
  const short = lines.filter((line) => widthOf(block, lengths[line]) < columns);
  const isStripped = mayEndInFloor && cells.separator !== " ";
  const isStated = stated.includes(columns) && stated.includes(rows) && pitch === 1 && cells.separator === "";
  const strippedPoints = (length: number): number => {
    if (length === 0 && !stated.includes(rows)) return POINTS.emptyRow;
    return isStated ? POINTS.strippedRow / rows : POINTS.strippedRow * (1 + (columns - length) / columns);
  };
  // Where floor has a symbol, no editor can have stripped a row to nothing, so only a stated height makes it a row.
  const raggedPoints = (length: number): number =>
    length === 0 && !stated.includes(rows) ? POINTS.emptyRowAmongDrawnFloor : POINTS.raggedRow;
  const charges = Array.from(short.subarray(0, MOST_SHORT_ROWS), (line): Charge => {
    const length = widthOf(block, lengths[line]);
    const count = `this row has ${length} of its ${columns}`;
    const place = { line: cells.numberOf(line) };
    const points = isStripped ? strippedPoints(length) : raggedPoints(length);
    if (!isStripped && (cells.separator !== "" || pitch > 1))
      return { points, fault: () => new MazeError("syntax", `${count} values`, place) };
    return { points, warning: { reason: `${count} tiles; the rest are taken as floor`, place } };
  });
  if (short.length <= MOST_SHORT_ROWS) return charges;
  return [...charges, { points: 0, warning: { reason: `${counted(short.length, "row")} in all are short` } }];
}

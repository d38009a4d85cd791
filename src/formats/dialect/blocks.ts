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
import {
  CODE_COUNT,
  characterOf,
  greatestCommonDivisor,
  indentOf,
  type Line,
  SPACE,
  sampleOf,
  trimmedLength,
} from "../text/lines.js";
import type { Cells } from "./cells.js";
import { type Charge, CLEAR_LEAD, POINTS } from "./score.js";

/** A rectangle of cells. */
export interface Block extends Size {
  readonly cells: Cells;
  /** One for each row, unless the cells are a stream. */
  readonly lines: readonly Line[];
  readonly left: number;
  readonly pitch: number;
  /** The symbols at the start of the first rows. */
  readonly alphabet: ReadonlySet<string>;
  readonly charges: readonly Charge[];
}

type Frame = Omit<Block, keyof Size | "alphabet">;
type Run = Pick<Block, "lines" | "charges">;

/** So many cells of so many rows show what they are made of. */
const SAMPLED = { cells: 100, rows: 40 };
/** More warnings than this would hide the rest of the output. */
const MOST_SHORT_ROWS = 10;
/** A grid with fewer rows or columns than this may be only a part of something else. */
const NARROWEST = 3;
/** Fewer numbers than this may count up by chance. */
const SHORTEST_INDEX = 3;

/** Every block that starts at the line with the index `top`. `stated` are numbers that may be its height or width. */
export function blocksFrom(cells: Cells, lines: readonly Line[], top: number, stated: readonly number[]): Block[] {
  return runsFrom(cells, lines, top, stated).flatMap((run) => blocksOf(cells, run, stated));
}

/** The symbols at the start of a line. */
export function symbolsOf(cells: Cells, { bytes }: Line): string[] {
  return Array.from(bytes.subarray(0, SAMPLED.cells), (code) => characterOf(cells, code));
}

const isBlank = (line: Line): boolean => trimmedLength(line) === 0;

/** The rows end at a line of another kind, at an empty line or past those, or where a stated height says. */
function runsFrom(cells: Cells, lines: readonly Line[], top: number, stated: readonly number[]): Run[] {
  const all = lines.slice(top, endOfRows(cells, lines, top));
  const gap = all.findIndex(isBlank);
  const drawn = all.slice(0, all.findLastIndex((line) => !isBlank(line)) + 1);
  const first = gap < 0 ? all : all.slice(0, gap);
  const filled = drawn.filter((line) => !isBlank(line));
  const isDoubleSpaced = drawn.every(({ number, bytes }) => (number - drawn[0].number) % 2 === 0 || bytes.length === 0);
  const stray = { reason: "this empty line is passed over", place: { line: all[gap]?.number } };
  const runs: Run[] = [first, first.slice(0, -1)].map((some) => ({ lines: some, charges: [] }));
  const isAsLong = (line: Line): boolean => line.bytes.length === all[0].bytes.length && cells.separator === "";
  if (filled.length > first.length && !drawn.some((line) => isBlank(line) && isAsLong(line))) {
    const points = POINTS.strayEmptyLine * (drawn.length - filled.length);
    runs.push({
      lines: filled,
      charges: isDoubleSpaced && (filled.length > 2 || stated.length > 0) ? [] : [{ points, warning: stray }],
    });
  }
  // Blank lines may be rows of floor, even above and below the others.
  const above = lines.slice(0, top).findLastIndex((line) => !isBlank(line)) + 1;
  const around = [...lines.slice(above, top), ...all];
  const spaced = around.filter(({ number }) => (number - all[0].number) % 2 === 0);
  const kept = [drawn, around.filter((line) => !isBlank(line) || line.bytes.length === all[0].bytes.length)];
  for (const height of stated) {
    kept.push(
      ...[around, all, ...(isDoubleSpaced ? [spaced] : [])]
        .filter(({ length }) => length >= height)
        .map((some) => some.slice(0, height)),
    );
  }
  runs.push(...kept.map((some) => ({ lines: some, charges: [] })));
  const keyOf = ({ lines: some }: Run): string => `${some[0]?.number} ${some.at(-1)?.number} ${some.length}`;
  return runs.filter(
    (run, index) => run.lines.length > 0 && runs.findIndex((other) => keyOf(other) === keyOf(run)) === index,
  );
}

/** The index of the first line that is made of other things than the lines above it. */
function endOfRows(cells: Cells, lines: readonly Line[], top: number): number {
  const known = new Uint8Array(CODE_COUNT);
  const width = trimmedLength(lines[top]);
  let [index, rows] = [top, 0];
  for (; index < lines.length; index++) {
    const { bytes } = lines[index];
    let [drawn, fresh] = [0, 0];
    for (let at = 0; at < bytes.length && at < SAMPLED.cells; at++) {
      if (bytes[at] !== SPACE) [drawn, fresh] = [drawn + 1, fresh + 1 - known[bytes[at]]];
    }
    const isOtherWidth = trimmedLength(lines[index]) !== width;
    const isNew = 2 * fresh > drawn && drawn > 1 && (fresh > 2 || fresh === drawn);
    if (isNew && ((isOtherWidth && rows > 1) || (rows > 2 && isProse(sampleOf(cells, lines[index]))))) break;
    if (fresh > 0) for (const code of bytes.subarray(0, SAMPLED.cells)) known[code] = 1;
    rows += Number(drawn > 0);
  }
  return index;
}

function blocksOf(cells: Cells, run: Run, stated: readonly number[]): Block[] {
  const filled = run.lines.filter((line) => !isBlank(line));
  if (filled.length === 0)
    return widthsOf({ cells, ...run, left: 0, pitch: 1 }, stated).filter(({ columns }) => stated.includes(columns));
  const label = labelWidth(cells, filled);
  const foreign = isForeign(cells, filled[0], filled.slice(1, SAMPLED.rows)) ? [{ points: POINTS.foreignRow }] : [];
  const indent = filled.reduce(
    (least, { bytes }) => Math.min(least, indentOf({ bytes: bytes.subarray(label) })),
    Infinity,
  );
  const [left, pitch] = [label + Math.max(0, indent), cells.separator === "" ? pitchOf(filled, label + indent) : 1];
  const frames = [
    { left, pitch: 1 },
    ...(left > 0 && cells.separator !== " " ? [{ left: 0, pitch: 1 }] : []),
    ...(pitch > 1 ? [...new Set([left, left % pitch])].map((start) => ({ left: start, pitch })) : []),
  ];
  const isNumeric = /\d/.test(symbolsOf(cells, filled[0]).join(""));
  return frames.flatMap((frame) => {
    const charges = [
      ...run.charges,
      ...foreign,
      ...(frame.pitch < pitch && (stated.length === 0 || isNumeric) ? [{ points: POINTS.blankColumns }] : []),
      ...(frame.left < label ? [{ points: POINTS.unusedRow }] : []),
      // Under a size, blanks at the start of the rows are tiles unless that size says otherwise.
      ...(left > label && frame.left < left === (stated.length === 0) ? [{ points: POINTS.keptIndent }] : []),
    ];
    return widthsOf({ cells, lines: run.lines, ...frame, charges }, stated);
  });
}

/** Whether a line has several symbols that the others lack, and few that they have. */
function isForeign(cells: Cells, line: Line, others: readonly Line[]): boolean {
  const known = new Set(others.flatMap((other) => symbolsOf(cells, other)));
  const own = [...new Set(symbolsOf(cells, line))].filter((symbol) => !/^[ SEFG]$/i.test(symbol));
  const fresh = own.filter((symbol) => !known.has(symbol)).length;
  return others.length > 0 && fresh > 1 && 2 * fresh > own.length && (fresh > 2 || fresh === own.length);
}

/** How many cells at the start of each line only count the lines, as pandas and people write them. */
function labelWidth(cells: Cells, lines: readonly Line[]): number {
  const labels = lines.slice(0, SAMPLED.rows).map((line) => {
    const symbols = symbolsOf(cells, line);
    return cells.separator === "" ? (/^ *\d+[:|]?(?= |\D)/.exec(symbols.join(""))?.[0] ?? "") : symbols[0];
  });
  const values = labels.map((label) => Number.parseInt(label, 10));
  const isIndex = values[0] <= 1 && values.every((value, index) => value === values[0] + index);
  const isUnderRuler = cells.separator === "," && cells.bytes[0] === SPACE && lines[0].number > cells.firstLine;
  if (!isIndex || (values.length < SHORTEST_INDEX && !isUnderRuler)) return 0;
  return cells.separator === "" ? Math.max(...labels.map(({ length }) => length)) : 1;
}

/** The distance at which all that is drawn stands, as in `# . S`. */
function pitchOf(lines: readonly Line[], left: number): number {
  let pitch = 0;
  for (const { bytes } of lines) {
    for (let at = left; at < bytes.length && pitch !== 1; at++)
      if (bytes[at] !== SPACE) pitch = greatestCommonDivisor(pitch, at - left);
  }
  // What would be all wall has blanks for its only floor.
  const isSolid =
    pitch > 1 &&
    lines.every(({ bytes }) => bytes.every((code, at) => (at - left) % pitch !== 0 || code === lines[0].bytes[left]));
  return isSolid && !/\d/.test(String.fromCharCode(lines[0].bytes[left])) ? 1 : Math.max(1, pitch);
}

/** The block as wide as it is drawn, as its lines are with their trailing blanks, or as a number says. */
function widthsOf(frame: Frame, stated: readonly number[]): Block[] {
  const { lines, left, pitch } = frame;
  const drawn = lines.reduce((most, line) => Math.max(most, widthOf(frame, trimmedLength(line))), 0);
  const padded = lines.reduce((least, { bytes }) => Math.min(least, widthOf(frame, bytes.length)), Infinity);
  const alphabet = alphabetOf(frame);
  const mayEndInFloor = alphabet.has(" ") || [...alphabet].filter((symbol) => !/^[SEFGAB]$/i.test(symbol)).length < 2;
  const usual = mayEndInFloor && left === 0 && pitch === 1 ? Math.max(padded, drawn) : drawn;
  const wider = mayEndInFloor ? [padded, ...stated].filter((width) => width > drawn) : [];
  const blocks = Array.from(new Set([drawn, ...wider]), (columns) => {
    const block = { ...frame, rows: lines.length, columns, alphabet };
    const reason = `the rows end in blanks, which are taken as ${counted(columns - drawn, "column")} of floor`;
    const width = { points: columns === usual ? 0 : CLEAR_LEAD, warning: columns > drawn ? { reason } : undefined };
    const charges = [...blockCharges(block, stated), ...(stated.includes(columns) ? [] : [width])];
    return { ...block, charges: [...charges, ...shortRows(block, mayEndInFloor)] };
  });
  return mayEndInFloor || pitch > 1
    ? blocks
    : [...blocks, ...withoutOverhang({ ...blocks[0], charges: frame.charges }, stated)];
}

function widthOf({ left, pitch }: Frame, length: number): number {
  return Math.max(0, Math.ceil((length - left) / pitch));
}

function alphabetOf({ cells, lines, left, pitch }: Frame): Set<string> {
  const drawn = (line: Line): string[] =>
    symbolsOf(cells, { ...line, bytes: line.bytes.subarray(left, trimmedLength(line)) });
  return new Set(lines.slice(0, SAMPLED.rows).flatMap((line) => drawn(line).filter((_, at) => at % pitch === 0)));
}

function blockCharges({ charges, alphabet, lines, rows, columns }: Block, stated: readonly number[]): Charge[] {
  const long = [...alphabet].filter((symbol) => [...symbol].length > 1 && !/^-?(?:[1-9]\d?\d?|\d\.\d+)$/.test(symbol));
  const narrowness = Math.max(0, NARROWEST - rows) + Math.max(0, NARROWEST - columns);
  return [
    ...charges,
    { points: POINTS.longValue * long.length },
    { points: stated.includes(rows) && stated.includes(columns) ? 0 : POINTS.narrowGrid * narrowness },
    { points: alphabet.has("0") && (alphabet.has(",") || alphabet.has(";")) ? POINTS.foreignRow : 0 },
    ...[lines[0], lines[rows - 1]].filter((line) => isBlank(line) && stated.length === 0).map(blankRow),
  ];
}

/** A wall that is drawn one tile too long changes nothing. */
function withoutOverhang(wide: Block, stated: readonly number[]): Block[] {
  const [end, block] = [wide.left + wide.columns - 1, { ...wide, columns: wide.columns - 1 }];
  const long = wide.lines.filter((line) => trimmedLength(line) > end);
  if (2 * long.length >= wide.rows || long.some(({ bytes }) => bytes[end] !== bytes[end - 1])) return [];
  const reason = "this row is one tile too long";
  const overhangs = long.map(({ number }) => ({
    points: POINTS.longRow,
    warning: { reason, place: { line: number } },
  }));
  const charges = blockCharges(block, stated);
  return [{ ...block, charges: [...charges, ...overhangs, ...shortRows(block, false)] }];
}

/** A short row is no surprise where the floor is blank, since editors strip blanks. Among numbers it is a fault. */
function shortRows(block: Block, mayEndInFloor: boolean): Charge[] {
  const { cells, lines, columns, pitch } = block;
  const lengthOf = (line: Line): number => widthOf(block, mayEndInFloor ? line.bytes.length : trimmedLength(line));
  const short = lines.filter((line) => lengthOf(line) < columns);
  const isStripped = mayEndInFloor && cells.separator !== " ";
  const charges: Charge[] = short.slice(0, MOST_SHORT_ROWS).map((line) => {
    const [count, place] = [`this row has ${lengthOf(line)} of its ${columns}`, { line: line.number }];
    const points = isStripped ? POINTS.strippedRow * (2 - lengthOf(line) / columns) : POINTS.raggedRow;
    if (!isStripped && (cells.separator !== "" || pitch > 1))
      return { points, fault: new MazeError("syntax", `${count} values`, place) };
    return { points, warning: { reason: `${count} tiles; the rest are taken as floor`, place } };
  });
  const inAll = { points: 0, warning: { reason: `${counted(short.length, "row")} in all are short` } };
  return short.length > MOST_SHORT_ROWS ? [...charges, inAll] : charges;
}

function blankRow({ number }: Line): Charge {
  return {
    points: POINTS.blankRow,
    warning: { reason: "this line of blanks is taken as a row of floor", place: { line: number } },
  };
}

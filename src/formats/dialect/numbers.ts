// Fits the numbers round a grid to it: which of them are its size, and which may be its ends.

import { MazeError } from "../../grid/errors.js";
import { checkSize, describeSize, type Size } from "../../grid/position.js";
import { ORDERS, type Order, wrongRowCount } from "../text/header.js";
import { FULL_HEADER, isProse } from "../text/line-kinds.js";
import type { Block } from "./blocks.js";
import { WORDS } from "./conventions.js";
import type { Note, Notes } from "./notes.js";
import { type Charge, POINTS, pointsIf } from "./score.js";

/** A whole number, and where it is written. */
export interface Numeral {
  readonly value: number;
  readonly line: number;
  readonly index: number;
  readonly length: number;
}

/** What a number can stand for. Cells are what a size counts where it leaves out the walls between them. */
export type Field =
  "cases" | "rows" | "columns" | "side" | "cellRows" | "cellColumns" | `${"start" | "goal"}${"Row" | "Column"}`;

/** One interpretation, or account, of the numbers round a grid. */
export interface Numbers {
  /** The grid's size, which only for a stream of values is not the block's. */
  readonly size: Size;
  /** The order of the pairs, where the size or an option shows it. */
  readonly order: Order | undefined;
  readonly fields: ReadonlyMap<Numeral, Field>;
  /** The two or four numbers that may be the start and the goal. */
  readonly ends: readonly Numeral[];
  /** Whether there are three lines of size, start and finish, which count from 0 by custom. */
  readonly isFullHeader: boolean;
  readonly meanings: readonly string[];
  readonly charges: readonly Charge[];
}

type SizeFit = Omit<Numbers, "ends" | "isFullHeader">;

/** How many numbers give a size or a position, and how many give both ends. */
const [PAIR, BOTH_ENDS] = [2, 4];
const LABELLED_PAIR = /(?<!\p{L})(\p{L}+)(?!\p{L})\D{0,20}?(?<!\p{L})\d+\D{1,9}\d+(?![,\d]\d)/gu;

/** The numbers in some lines. */
export function numeralsIn(notes: readonly Pick<Note, "number" | "text">[]): Numeral[] {
  return notes.flatMap(({ text, number }) =>
    Array.from(text.matchAll(/(?<![\w.])-?\d+|(?<=\dx)\d+/g), ({ 0: digits, index }) => ({
      value: Number(digits),
      line: number,
      index,
      length: digits.length,
    })),
  );
}

/** Every account of the numbers: with each pair that could be the size, with a lone height, and with no size. */
export function accountsOf(block: Block, { above, below }: Notes, given: Order | undefined): Numbers[] {
  const bare = (notes: readonly Note[]): Note[] => notes.filter(({ kind }) => kind === "numbers");
  // A header has one line or three, so a line too many that has words is a title, such as "10 10 spiral".
  const lines = bare(above).filter(
    ({ text }, index, { length }) =>
      index > 0 || length % 2 === 1 || !isProse(text) || bare(above).every((note) => isProse(note.text)),
  );
  const header = numeralsIn(lines);
  const footer = numeralsIn(bare(below));
  const worded = numeralsIn(above.filter(({ kind }) => kind === "prose"));
  const isAlone = (at: number): boolean => header.filter(({ line }) => line === header[at]?.line).length === 1;
  const startsLine = (at: number): boolean => header[at].line > header[at - 1].line;
  const starts = [...header.keys()].filter((at) => at < PAIR || startsLine(at) || at === header.length - PAIR);
  // The first pair is surely the size, unless a count of cases stands above it.
  const sure = Number(isAlone(0) && header.length % 2 === 1);
  const fits = [
    ...starts.flatMap((at) => sizeFits(block, header.slice(at, at + PAIR), given, at === sure ? header : undefined)),
    ...[0, 1]
      .filter((at) => isAlone(at) && (at === 0 || isAlone(0)))
      .flatMap((at) => heightFit(block, header[at], given)),
    ...worded.flatMap((_, at) => sizeFits(block, worded.slice(at, at + PAIR), given)).filter(() => block.rows > 2),
    { size: block, order: given, fields: new Map(), meanings: [], charges: [] },
  ];
  const isFullHeader = lines.length === FULL_HEADER && header.length === PAIR * FULL_HEADER;
  const couldBeRows =
    header.length > 0 &&
    header.every(({ value }) => value <= 1) &&
    block.columns <= FULL_HEADER &&
    (block.alphabet.has("0") || block.alphabet.has("1"));
  const labelled = labelledEnds([...above, ...below]);
  const doubt = pointsIf(couldBeRows, POINTS.headerLikeRows);
  return fits.map((fit) =>
    withRest({ ...fit, charges: [...fit.charges, doubt] }, header, footer, labelled, isFullHeader),
  );
}

/** A pair as the size. Where it is surely the size of a `header`, it is offered even if it is wrong. */
function sizeFits(block: Block, pair: Numeral[], given: Order | undefined, header?: Numeral[]): SizeFit[] {
  if (pair.length < PAIR) return [];
  const [first, second] = pair.map(({ value }) => value);
  return (given ? [given] : ORDERS.slice(0, first === second ? 1 : undefined)).flatMap((order) => {
    const [height, width] = order === "rows-first" ? pair : pair.toReversed();
    const stated = { rows: height.value, columns: width.value };
    const meaning = `${first} ${second}: ${order === "rows-first" ? "rows and columns" : "columns and rows"}`;
    const fit = (charge: Charge, size: Size = block, names: Field[] = ["rows", "columns"]): SizeFit[] => [
      {
        size,
        order: given ?? (first === second ? undefined : order),
        fields: new Map([
          [height, names[0]],
          [width, names[1]],
        ]),
        meanings: [names[0] === "rows" ? meaning : `${meaning}, not counting walls`],
        charges: [charge, { points: order === "rows-first" || first === second ? 0 : POINTS.sizeInOtherOrder }],
      },
    ];
    const isExact = stated.rows === block.rows && stated.columns === block.columns;
    const isStream =
      Math.min(block.rows, block.columns) === 1 && stated.rows * stated.columns === block.rows * block.columns;
    if (isExact || (isStream && Math.min(first, second) > 1)) return fit({ points: POINTS.size }, stated);
    if (block.rows === 2 * stated.rows + 1 && block.columns === 2 * stated.columns + 1)
      return fit({ points: POINTS.height }, block, ["cellRows", "cellColumns"]);
    const charge = header && misfitCharge(block, stated, pair, header);
    return charge ? fit(charge) : [];
  });
}

/** A size that is wrong by one is a warning, since the grid is there to be counted. Any other is a fault, or no size. */
function misfitCharge(
  block: Block,
  stated: Size,
  pair: readonly Numeral[],
  header: readonly Numeral[],
): Charge | undefined {
  const place = { line: pair[0].line };
  const symbols = [...block.alphabet].join("");
  // The exits exercise's own files have an exact meaning.
  const isClassroom = header.length === PAIR && pair[0].line === pair[1].line && /^[# ]*$/.test(symbols);
  if (isClassroom) checkSize(stated, place);
  const warning = { reason: `the header says ${describeSize(stated)}, but ${describeSize(block)} are drawn`, place };
  const misfit = Math.abs(stated.rows - block.rows) + Math.abs(stated.columns - block.columns);
  if (misfit === 1 && !isClassroom) return { points: POINTS.sizeOffByOne, warning };
  const isCutShort =
    stated.rows * stated.columns >= block.rows * block.columns &&
    (stated.columns === block.columns || !/[SA]/.test(symbols));
  const isMeant =
    isClassroom ||
    (header.length === PAIR && stated.rows === block.rows) ||
    (header.length !== BOTH_ENDS && isCutShort);
  const points = isClassroom ? POINTS.wrongClassroomSize : POINTS.wrongSize;
  return isMeant ? { points, fault: () => wrongSize(block, stated, pair) } : undefined;
}

function wrongSize(block: Block, stated: Size, [first, second]: readonly Numeral[]): MazeError {
  const { cells, lines, rows } = block;
  const long = lines.find((line) => cells.drawn[line] > stated.columns);
  if (stated.rows !== rows || long === undefined)
    return wrongRowCount({ line: { number: first.line }, first: first.value, second: second.value }, stated, block);
  const reason = `this row runs past the ${stated.columns} columns that the header states`;
  return new MazeError("syntax", reason, { line: cells.numberOf(long) });
}

function heightFit({ rows, columns }: Block, numeral: Numeral, order: Order | undefined): SizeFit[] {
  const field = rows === columns ? "side" : numeral.value === rows ? "rows" : "columns";
  if (numeral.value !== rows && numeral.value !== columns) return [];
  const charges = [pointsIf(field !== "columns", POINTS.height)];
  const meanings = [`${numeral.value}: ${field === "columns" ? field : "rows"}`];
  return [{ size: { rows, columns }, order, fields: new Map([[numeral, field]]), meanings, charges }];
}

/** Interprets the numbers that are not the size: a count of cases, the ends, or a terminator. */
function withRest(
  fit: SizeFit,
  header: readonly Numeral[],
  footer: readonly Numeral[],
  labelled: readonly Numeral[],
  isFullHeader: boolean,
): Numbers {
  const spare = header.filter((numeral) => !fit.fields.has(numeral));
  const countsCases =
    spare[0] === header[0] && spare.length % 2 === 1 && header[1]?.line !== header[0].line && fit.fields.size > 0;
  const rest = countsCases ? spare.slice(1) : spare;
  const isTerminator =
    footer.length <= FULL_HEADER &&
    footer.every(({ line }) => line === footer[0].line) &&
    footer.every(({ value }) => value <= 0);
  const isPair = (numerals: readonly Numeral[]): boolean => numerals.length === PAIR || numerals.length === BOTH_ENDS;
  const ends = [labelled, rest, isTerminator ? [] : footer].find(isPair) ?? [];
  const unused = [...rest, ...(isTerminator ? [] : footer)].filter(
    (numeral) => !ends.some((end) => end.line === numeral.line && end.index === numeral.index),
  );
  const lines = new Set(unused.map(({ line }) => line));
  return {
    ...fit,
    ends,
    isFullHeader: isFullHeader && ends.length === BOTH_ENDS,
    fields: new Map([...fit.fields, ...(countsCases ? [[header[0], "cases"] as const] : [])]),
    meanings: [...(countsCases ? [`${header[0].value}: the number of cases`] : []), ...fit.meanings],
    charges: [
      ...fit.charges,
      pointsIf(ends === footer || (footer.length > 0 && isTerminator), POINTS.terminator),
      pointsIf(countsCases, POINTS.countOfCases),
      pointsIf(ends === rest && ends.length === PAIR && fit.fields.size < PAIR, POINTS.startWithoutSize),
      ...(unused.length > 0
        ? [passedOver(unused[0], Math.min(POINTS.mostForNumbers, POINTS.unusedNumbers * (lines.size + 1)))]
        : []),
    ],
  };
}

/** The charge for numbers that mean nothing to Clew. */
export function passedOver({ line }: Numeral, points: number): Charge {
  const reason = "these numbers are neither the size nor the ends, and are passed over";
  return { points, warning: { reason, place: { line } } };
}

/** The pairs that follow words for the ends, as in `Start: (0, 0)`. */
function labelledEnds(notes: readonly Note[]): Numeral[] {
  const pairs = notes
    .filter(({ text }) => /[a-z]\D*\d+\D+\d/i.test(text))
    .flatMap((note) => Array.from(note.text.matchAll(LABELLED_PAIR), ({ 1: word, index }) => ({ note, word, index })));
  const pairAfter = (words: RegExp, letter: RegExp): Numeral[] => {
    const pair = pairs.find(({ word }) => words.test(word) || letter.test(word));
    return pair
      ? numeralsIn([pair.note])
          .filter(({ index }) => index > pair.index)
          .slice(0, PAIR)
      : [];
  };
  const start = pairAfter(WORDS.start, /^s$/i);
  return start.length === PAIR ? [...start, ...pairAfter(WORDS.goal, /^[efg]$/i)] : [];
}

// The candidates for how a file is laid out: how its lines split, which are the grid, and what the others are.

import type { Order } from "../text/header.js";
import { FULL_HEADER, isProse } from "../text/line-kinds.js";
import { below, type Line, linesOf, sampleOf, type Text, trimmedLength } from "../text/lines.js";
import { arrayCells } from "./array-literal.js";
import { type Block, blocksFrom } from "./blocks.js";
import { type Cells, separatorsIn, splitCells } from "./cells.js";
import { type Notes, NUMBERS, notesRound, type Pointer, withoutPointers } from "./notes.js";
import { accountsOf, type Numbers, numeralsIn } from "./numbers.js";
import { type Charge, CLEAR_LEAD, notAMaze, ranked, scoreOf } from "./score.js";

/** A grid's place in its file, and an account of the other lines. */
export interface Layout {
  readonly text: Text;
  readonly block: Block;
  readonly notes: Notes;
  readonly numbers: Numbers;
  readonly pointers: readonly Pointer[];
  readonly charges: readonly Charge[];
}

/** Where a block starts, and what its lines are split at. */
interface Opening {
  readonly separator: string;
  readonly tops: readonly number[];
}

/** A larger file is judged by this much of its start. */
const SAMPLE = { bytes: 40_000, lines: 400 };
/** A file with more lines than this above its grid is about something else. */
const MOST_NOTES = 60;
/** A grid may start this far into a run of lines that look alike, since the first may be its header. */
const LONGEST_HEADER = 6;
const MOST_STATED = 6;

/** Every layout of a text, the best first. A large text is split and read only where its start says is best. */
export function layoutsOf(whole: Text, order: Order | undefined): Layout[] {
  const sample = sampleFrom(whole);
  const array = arrayLayouts(whole, sample, order);
  if (array) return array;
  const { text, pointers } = sample === whole ? withoutPointers(whole) : { text: sample, pointers: [] };
  const tops = topsIn(text);
  const found = ranked(
    separatorsIn(text).flatMap((separator) => layoutsAt(text, { separator, tops }, order, pointers)),
  );
  if (sample === whole || found.length === 0) return found;
  const { cells, lines } = found[0].block;
  const top = tops.find((index) => index >= lines[0].number - text.firstLine) ?? 0;
  return ranked(layoutsAt(whole, { separator: cells.separator ?? "", tops: [top] }, order, []));
}

function sampleFrom(text: Text): Text {
  let end = 0;
  for (const { next, number } of linesOf({ ...text, bytes: text.bytes.subarray(0, SAMPLE.bytes) })) {
    if (end === 0 || (next <= SAMPLE.bytes && number - text.firstLine < SAMPLE.lines)) end = next;
  }
  if (end >= text.bytes.length) return text;
  // Even of the widest rows, the start of one is needed.
  return { ...text, bytes: text.bytes.subarray(0, end < SAMPLE.lines ? SAMPLE.bytes : end) };
}

/** The indexes of the lines at which a grid could start: those near the top, a blank line, or a line of words. */
function topsIn(text: Text): number[] {
  const tops: number[] = [];
  let sinceBreak = 0;
  for (const line of linesOf(text)) {
    const index = line.number - text.firstLine;
    if (index > 2 * MOST_NOTES || tops.length > MOST_NOTES) break;
    const [sample, isBlank] = [sampleOf(text, line), trimmedLength(line) === 0];
    if (!isBlank && sinceBreak <= LONGEST_HEADER) tops.push(index);
    sinceBreak =
      isBlank ||
      isProse(sample) ||
      (NUMBERS.test(sample) && /\d\D+\d\W*$/.test(sample) && sample.length < 2 * LONGEST_HEADER)
        ? 0
        : sinceBreak + 1;
  }
  return tops;
}

function layoutsAt(text: Text, { separator, tops }: Opening, order: Order | undefined, pointers: Pointer[]): Layout[] {
  const cells = splitCells(text, separator);
  const lines = [...linesOf(text)];
  const split = cells.bytes === text.bytes ? lines : [...linesOf(cells)];
  const layouts: Layout[] = [];
  // Under a size, there may be nothing but blank floor.
  const afterAll = lines.findLastIndex((line) => trimmedLength(line) > 0) + 1;
  const hasBlankBody = separator === "" && afterAll <= FULL_HEADER && afterAll < lines.length;
  for (const top of [...tops.filter((index) => trimmedLength(split[index]) > 0), ...(hasBlankBody ? [afterAll] : [])]) {
    const header = lines.slice(0, top).map((line) => ({ number: line.number, text: sampleOf(text, line) }));
    const values = numeralsIn(header.filter((note) => NUMBERS.test(note.text))).map(({ value }) => value);
    const stated = [...new Set(values.slice(0, MOST_STATED))].filter((value) => value > 0);
    const found = blocksFrom(cells, split, top, stated).flatMap((block) =>
      layoutOf(text, block, notesRound(block, text, lines, split), order, pointers),
    );
    layouts.push(...found);
    // Any lower top would leave out still more rows.
    const leavesRows = found.some(({ notes }) => notes.above.some(({ kind }) => kind === "row"));
    if (
      leavesRows &&
      !NUMBERS.test(sampleOf(text, lines[top])) &&
      layouts.some(({ charges }) => scoreOf(charges) < CLEAR_LEAD)
    )
      break;
  }
  return layouts;
}

function layoutOf(text: Text, block: Block, notes: Notes, order: Order | undefined, pointers: Pointer[]): Layout[] {
  return accountsOf(block, notes, order).map((numbers) => ({
    text,
    block,
    notes,
    numbers,
    pointers,
    charges: [...block.charges, ...notes.charges, ...numbers.charges],
  }));
}

/** An array literal says by its brackets where its rows are. Words and numbers may stand above it. */
function arrayLayouts(text: Text, sample: Text, order: Order | undefined): Layout[] | undefined {
  const above: Notes["above"][number][] = [];
  let previous: Line | undefined;
  for (const line of linesOf(sample)) {
    const note = sampleOf(text, line);
    const cells = /[[{]/.test(note) ? arrayCells(below(text, previous)) : undefined;
    if (cells)
      return layoutOf(
        below(text, previous),
        wholeBlock(cells),
        { above, below: [], hasAnotherMaze: false, charges: [] },
        order,
        [],
      );
    if (/\w.*\{\s*$/.test(note) && !note.includes("=")) throw notAMaze("it looks like source code", line.number);
    if (/\{\s*$/.test(note) || above.length > LONGEST_HEADER) break;
    if (note.trim()) above.push({ number: line.number, text: note, kind: NUMBERS.test(note) ? "numbers" : "prose" });
    previous = line;
  }
  return undefined;
}

function wholeBlock(cells: Cells): Block {
  const lines = [...linesOf(cells)];
  return {
    cells,
    lines,
    rows: lines.length,
    columns: lines[0].bytes.length,
    left: 0,
    pitch: 1,
    alphabet: new Set(),
    charges: [],
  };
}

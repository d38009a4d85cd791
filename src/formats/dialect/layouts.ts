// The candidates for how a file is laid out: how its lines split, which are the grid, and what the others are.

import type { Order } from "../text/header.js";
import { LineIndex } from "../text/line-index.js";
import { FULL_HEADER, isProse, PLAIN_SYMBOLS } from "../text/line-kinds.js";
import { below, type Line, linesOf, sampleOf, type Text } from "../text/lines.js";
import { arrayCells } from "./array-literal.js";
import { type Block, blocksFrom } from "./blocks.js";
import { separatorsIn, splitCells } from "./cells.js";
import { type Note, type Notes, NUMBERS, notesRound, type Pointer, withoutPointers } from "./notes.js";
import { accountsOf, type Numbers, numeralsIn } from "./numbers.js";
import { type Charge, CLEAR_LEAD, notAMaze, POINTS, ranked, scoreOf } from "./score.js";

/** A grid's place in its file, and an account of the other lines. */
export interface Layout {
  /** The lines before they were split. */
  readonly file: LineIndex;
  readonly block: Block;
  readonly notes: Notes;
  readonly numbers: Numbers;
  readonly pointers: readonly Pointer[];
  readonly charges: readonly Charge[];
}

/** What every layout of one text shares. */
interface Setting extends Pick<Layout, "file" | "pointers"> {
  readonly order: Order | undefined;
  /** Whether the lines are only the start of the file. */
  readonly isSample?: boolean;
}

/** A larger file is judged by this much of its start. */
const SAMPLE = { bytes: 40_000, lines: 400 };
/** A file with more lines than this above its grid is about something else. */
const MOST_NOTES = 60;
/** A grid may start this far into a run of lines that look alike, since the first may be its header. */
const LONGEST_HEADER = 6;
/** So many of a header's numbers are tried as the height or the width. */
const MOST_STATED = 6;
/** A short line that ends in two numbers, as a header's last does. */
const ENDS_HEADER = /^(?=.{0,11}$).*\d\D+\d\W*$/;

/** Every layout of a text, the best first. A large text is split only as the `likeliest` layout of its start is. */
export function layoutsOf(whole: Text, order: Order | undefined, likeliest: (layouts: Layout[]) => Layout): Layout[] {
  const sample = sampleFrom(whole);
  const array = arrayLayouts(whole, sample, order);
  if (array) return array;
  const { text, pointers } = sample === whole ? withoutPointers(whole) : { text: sample, pointers: [] };
  const file = new LineIndex(text);
  const tops = topsIn(file);
  const found = search({ file, pointers, order, isSample: sample !== whole }, separatorsIn(text), tops);
  if (sample === whole || found.length === 0) return found;
  const { cells, lines, pitch } = likeliest(found).block;
  const top = tops.find((line) => line >= lines[0]) ?? 0;
  const layouts = search({ file: new LineIndex(whole), pointers, order }, [cells.separator ?? ""], [top]);
  const alike = layouts.filter(({ block }) => block.pitch === pitch);
  return alike.length > 0 ? alike : layouts;
}

function sampleFrom(text: Text): Text {
  let end = 0;
  for (const { next, number } of linesOf({ ...text, bytes: text.bytes.subarray(0, SAMPLE.bytes + 1) })) {
    if (end === 0 || (next <= SAMPLE.bytes && number - text.firstLine < SAMPLE.lines)) end = next;
  }
  if (end >= text.bytes.length) return text;
  // Even of the widest rows, the start of one is needed.
  return { ...text, bytes: text.bytes.subarray(0, end < SAMPLE.lines ? SAMPLE.bytes : end) };
}

/** The indexes of the lines at which a grid could start: those near the top, a blank line, or a line of words. */
function topsIn(file: LineIndex): number[] {
  const tops: number[] = [];
  let sinceBreak = 0;
  for (const line of file.all.subarray(0, 2 * MOST_NOTES)) {
    const [sample, isBlank] = [file.sampleOf(line), file.drawn[line] === 0];
    if (!isBlank && sinceBreak <= LONGEST_HEADER) tops.push(line);
    const isBreak = isBlank || isProse(sample) || (NUMBERS.test(sample) && ENDS_HEADER.test(sample));
    sinceBreak = isBreak ? 0 : sinceBreak + 1;
  }
  return tops.slice(0, MOST_NOTES);
}

/** Tries each separator at each top, but no further than a better layout could lie. */
function search(setting: Setting, separators: readonly string[], tops: readonly number[]): Layout[] {
  const { file } = setting;
  const layouts: Layout[] = [];
  const afterAll = file.drawn.findLastIndex((length) => length > 0) + 1;
  let best = Infinity;
  for (const separator of separators) {
    const cells = splitCells(file, separator);
    // Under a size, there may be nothing but blank floor.
    const hasBlankBody = separator === "" && afterAll <= FULL_HEADER && afterAll < file.all.length;
    for (const top of [...tops.filter((line) => cells.drawn[line] > 0), ...(hasBlankBody ? [afterAll] : [])]) {
      const found = blocksFrom(cells, top, statedAbove(file, top))
        .filter(({ charges }) => scoreOf(charges) < best + POINTS.tooMuch)
        .flatMap((block) => layoutsWith(setting, block, notesRound(block, file)));
      layouts.push(...found);
      best = Math.min(best, ...found.map(({ charges }) => scoreOf(charges)));
      if (found.some(isWhollyExplained)) return ranked(layouts);
      // Any lower top would leave out still more rows.
      const leavesRows = found.some(({ notes }) => notes.above.some(({ kind }) => kind === "row"));
      if (leavesRows && best < CLEAR_LEAD && !NUMBERS.test(file.sampleOf(top))) break;
    }
  }
  return ranked(layouts);
}

/** Whether a file is its size and its rows of a few symbols, with nothing left over. */
function isWhollyExplained({ charges, notes, block }: Layout): boolean {
  return scoreOf(charges) <= POINTS.size && notes.below.length === 0 && block.alphabet.size <= PLAIN_SYMBOLS;
}

function statedAbove(file: LineIndex, top: number): number[] {
  const lines = Array.from(file.all.subarray(0, top), (line) => ({ number: line, text: file.sampleOf(line) }));
  const numerals = numeralsIn(lines.filter(({ text }) => NUMBERS.test(text))).slice(0, MOST_STATED);
  return numerals.map(({ value }) => value).filter((value) => value > 0);
}

function layoutsWith(setting: Setting, block: Block, notes: Notes): Layout[] {
  const { file, pointers, order, isSample } = setting;
  const isCut = isSample && notes.below.length === 0;
  return [...accountsOf(block, notes, order), ...(isCut ? tallerAccounts(setting, block, notes) : [])].map(
    (numbers) => {
      const charges = [...block.charges, ...notes.charges, ...numbers.charges];
      return { file, block, notes, numbers, pointers, charges };
    },
  );
}

/** Rows that run to the end of a sample may go on to any height that the header states, in tiles or in cells. */
function tallerAccounts({ file, order }: Setting, block: Block, notes: Notes): Numbers[] {
  return statedAbove(file, block.lines[0])
    .flatMap((value) => [value, 2 * value + 1])
    .filter((rows) => rows > block.rows)
    .flatMap((rows) => accountsOf({ ...block, rows }, notes, order))
    .map((numbers) => ({ ...numbers, size: block, ends: [], isFullHeader: false }));
}

/** An array literal says by its brackets where its rows are. Words and numbers may stand above it. */
function arrayLayouts(text: Text, sample: Text, order: Order | undefined): Layout[] | undefined {
  const above: Note[] = [];
  let previous: Line | undefined;
  for (const line of linesOf(sample)) {
    const note = sampleOf(text, line);
    const cells = /[[{]/.test(note) ? arrayCells(below(text, previous)) : undefined;
    if (cells) {
      const size = { rows: cells.all.length, columns: cells.lengths[0] };
      const block = { ...size, cells, lines: cells.all, left: 0, pitch: 1, alphabet: new Set<string>(), charges: [] };
      return layoutsWith({ file: cells, pointers: [], order }, block, { above, below: [], charges: [] });
    }
    if (/\w.*\{\s*$/.test(note) && !note.includes("=")) throw notAMaze("it looks like source code", line.number);
    if (/\{\s*$/.test(note) || above.length > LONGEST_HEADER) break;
    if (note.trim()) above.push({ number: line.number, text: note, kind: NUMBERS.test(note) ? "numbers" : "prose" });
    previous = line;
  }
  return undefined;
}

// The ways in which lines split into cells. Each gives a text of its own, with one code for each cell.

import { LineIndex } from "../text/line-index.js";
import {
  CODE_COUNT,
  characterOf,
  codeTable,
  FIRST_EXTRA,
  LINE_FEED,
  SPACE,
  sampleOf,
  type Text,
} from "../text/lines.js";

/** What stands before the first cell, between two cells, between two rows, and after the last cell. */
export type Punctuation = Readonly<Record<"open" | "between" | "rowBreak" | "close", string>>;

/** So many cells show what a row is made of. */
export const SAMPLED_CELLS = 100;

/** Lines with one code for each cell. A value of several characters, such as `-1`, is one of the text's `extras`. */
export class Cells extends LineIndex {
  /** What parted the cells: nothing, a separator, or for " " any run of blanks. An array has `punctuation` instead. */
  readonly separator: string | undefined;
  readonly punctuation: Punctuation | undefined;

  constructor(text: Text, parting: string | Punctuation) {
    super(text);
    [this.separator, this.punctuation] = typeof parting === "string" ? [parting, undefined] : [undefined, parting];
  }

  /** The symbols at the start of a line. */
  symbolsOf(line: number): string[] {
    return [...this.bytesOf(line).subarray(0, SAMPLED_CELLS)].map((code) => characterOf(this.text, code));
  }

  /** The symbols that are drawn at the start of some lines, at a pitch. */
  symbolsIn(lines: Iterable<number>, left = 0, pitch = 1): Set<string> {
    const codes = new Set<number>();
    for (const line of lines) {
      const end = Math.min(this.drawn[line], left + SAMPLED_CELLS);
      for (let at = left; at < end; at += pitch) codes.add(this.codeAt(line, at));
    }
    return new Set([...codes].map((code) => characterOf(this.text, code)));
  }
}

const SEPARATORS = [",", ";", "\t", " ", "|", "]"];
/** What may stand round a value in its cell. */
const PADDING = codeTable({ " \t\"'[](){}": 1 });
const WRAPPERS = codeTable({ '",;': 1 });
const BLANKS = codeTable({ " \t": 1 });
const [QUOTE, COMMA, SEMICOLON, UNKNOWN] = Array.from('",;?', (character) => character.charCodeAt(0));
/** Words from a title must leave codes for the values of the rows below it. */
const MOST_WORDS = 64;

/** Collects rows of cells. */
export class CellWriter {
  readonly #source: Text;
  readonly #bytes: Uint8Array;
  readonly #extras: string[];
  readonly #codes = new Map<string, number>();
  #length = 0;

  constructor(source: Text) {
    this.#source = source;
    // A row of nothing but separators has one more cell than it has characters.
    this.#bytes = new Uint8Array(2 * source.bytes.length + 2);
    this.#extras = [...source.extras];
  }

  /** Adds the cell that a stretch of a line holds. An empty one is a blank. */
  add(line: Uint8Array, start: number, end: number): void {
    const code = end - start > 1 ? this.#codeOf(line, start, end) : line[start];
    this.#bytes[this.#length++] = end > start ? code : SPACE;
  }

  /** Adds a row like `0,1,0` at once. Any other row is left, and gives false. */
  addAlternate(row: Uint8Array, separator: number): boolean {
    const bytes = this.#bytes;
    const first = this.#length;
    for (let at = 0; at < row.length; at += 2) {
      const code = row[at];
      if (code === separator || PADDING[code] || (at + 1 < row.length && row[at + 1] !== separator)) return false;
      bytes[first + (at >> 1)] = code;
    }
    this.#length += (row.length + 1) >> 1;
    return true;
  }

  /** Ends a row, with any cells that need no splitting. */
  endRow(cells?: Uint8Array): void {
    if (cells) this.#bytes.set(cells, this.#length);
    this.#length += cells?.length ?? 0;
    this.#bytes[this.#length++] = LINE_FEED;
  }

  /** All the rows. */
  cells(parting: string | Punctuation): Cells {
    return new Cells({ ...this.#source, bytes: this.#bytes.subarray(0, this.#length), extras: this.#extras }, parting);
  }

  #codeOf(line: Uint8Array, start: number, end: number): number {
    const field = sampleOf(this.#source, { bytes: line.subarray(start, end) });
    const known = this.#codes.get(field);
    if (known !== undefined) return known;
    // With a nought in front, digits are a run of tiles and not a number.
    const isNumber = !Number.isNaN(Number(field)) && !/^0\d/.test(field);
    const value = isNumber ? String(Number(field)) : field;
    if (this.#codes.size >= CODE_COUNT || this.#extras.length >= (isNumber ? CODE_COUNT - FIRST_EXTRA : MOST_WORDS))
      return UNKNOWN;
    if (value.length > 1 && !this.#extras.includes(value)) this.#extras.push(value);
    this.#codes.set(field, value.length > 1 ? FIRST_EXTRA + this.#extras.indexOf(value) : value.charCodeAt(0));
    return this.#codes.get(field) as number;
  }
}

/** The separators that a text may have, and "" for none. */
export function separatorsIn({ bytes }: Text): string[] {
  return ["", ...SEPARATORS.filter((separator) => bytes.includes(separator.charCodeAt(0)))];
}

/** A text split at a separator, line for line. */
export function splitCells(file: LineIndex, separator: string): Cells {
  const mayBeWrapped = (line: number): boolean => WRAPPERS[file.codeAt(line, Math.max(0, file.lengths[line] - 1))] > 0;
  // A spreadsheet wraps most lines. Where few end in a comma, that is a tile.
  const isWrapped = 2 * file.all.filter(mayBeWrapped).length > file.all.filter((line) => file.lengths[line] > 0).length;
  if (separator === "" && !isWrapped) return new Cells(file.text, separator);
  const writer = new CellWriter(file.text);
  for (const line of file.all) {
    const bytes = unwrapped(file.bytesOf(line), separator);
    if (separator !== "" && !writer.addAlternate(bytes, separator.charCodeAt(0)))
      eachCell(bytes, separator, (start, end) => writer.add(bytes, start, end));
    writer.endRow(separator === "" ? bytes : undefined);
  }
  return writer.cells(separator);
}

/** Tells where each cell of a line starts and ends. */
export function eachCell(bytes: Uint8Array, separator: string, visit: (start: number, end: number) => void): void {
  const code = separator.charCodeAt(0);
  const isBlankParted = separator === " ";
  for (let next = Number(separator === "|" && bytes[0] === code); next <= bytes.length; next++) {
    let start = next;
    while (next < bytes.length && bytes[next] !== code && !(isBlankParted && BLANKS[bytes[next]])) next++;
    let end = next;
    while (start < end && PADDING[bytes[start]]) start++;
    while (end > start && PADDING[bytes[end - 1]]) end--;
    if (start < end || !isBlankParted) visit(start, end);
  }
}

/** A line without what a spreadsheet adds where the whole of it is one cell: quotes round it, and empty cells after it. */
function unwrapped(bytes: Uint8Array, separator: string): Uint8Array {
  const last = bytes.at(-1) as number;
  let end = bytes.length;
  if (last === COMMA || last === SEMICOLON) while (bytes[end - 1] === last) end--;
  if (end > 2 && bytes[0] === QUOTE && bytes.indexOf(QUOTE, 1) === end - 1) return bytes.subarray(1, end - 1);
  const isSeparator = last === separator.charCodeAt(0) || bytes.subarray(0, end).includes(last);
  return end === bytes.length || isSeparator ? bytes : bytes.subarray(0, end);
}

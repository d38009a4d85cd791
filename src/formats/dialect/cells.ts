// The ways in which lines split into cells. Each gives a text of its own, with one code for each cell.

import {
  CODE_COUNT,
  codeTable,
  FIRST_EXTRA,
  LINE_FEED,
  type Line,
  linesOf,
  SPACE,
  sampleOf,
  type Text,
} from "../text/lines.js";

/** Lines with one code for each cell. A value of several characters, such as `-1`, is one of the `extras`. */
export interface Cells extends Text {
  /** What parted the cells: nothing, a separator, or for " " any run of blanks. An array's rows have no lines. */
  readonly separator: string | undefined;
  /** In an array, what stands before the first cell, between two cells, between two rows, and after the last cell. */
  readonly punctuation?: Readonly<Record<"open" | "between" | "rowBreak" | "close", string>>;
}

const SEPARATORS = [",", ";", "\t", " ", "|", "]"];
/** What may stand round a value in its cell. */
const PADDING = codeTable({ " \t\"'[](){}": 1 });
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
  add(line: Line, start: number, end: number): void {
    const code = end - start > 1 ? this.#codeOf(line, start, end) : line.bytes[start];
    this.#bytes[this.#length++] = end > start ? code : SPACE;
  }

  /** Adds a row like `0,1,0` at once. Any other row is left, and gives false. */
  addAlternate(row: Uint8Array, separator: number): boolean {
    const [bytes, first] = [this.#bytes, this.#length];
    for (let at = 0; at < row.length; at += 2) {
      const code = row[at];
      if (code === separator || PADDING[code] || (at + 1 < row.length && row[at + 1] !== separator)) return false;
      bytes[first + (at >> 1)] = code;
    }
    this.#length += (row.length + 1) >> 1;
    return true;
  }

  /** Ends a row, with any cells that need no splitting. */
  endRow(cells: Uint8Array = new Uint8Array()): void {
    this.#bytes.set(cells, this.#length);
    this.#length += cells.length;
    this.#bytes[this.#length++] = LINE_FEED;
  }

  /** All the rows. */
  cells(separator: Cells["separator"]): Cells {
    const bytes = this.#bytes.subarray(0, this.#length);
    return { bytes, extras: this.#extras, firstLine: this.#source.firstLine, separator };
  }

  #codeOf(line: Line, start: number, end: number): number {
    const field = sampleOf(this.#source, { bytes: line.bytes.subarray(start, end) });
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
export function splitCells(text: Text, separator: string): Cells {
  const isWrapped = [QUOTE, COMMA, SEMICOLON].some((code) => text.bytes.includes(code));
  if (separator === "" && !isWrapped) return { ...text, separator };
  const writer = new CellWriter(text);
  for (const whole of linesOf(text)) {
    const line = { ...whole, bytes: unwrapped(whole.bytes, separator) };
    if (separator !== "" && !writer.addAlternate(line.bytes, separator.charCodeAt(0))) {
      eachCell(line.bytes, separator, (start, end) => writer.add(line, start, end));
    }
    writer.endRow(separator === "" ? line.bytes : undefined);
  }
  return writer.cells(separator);
}

/** Tells where each cell of a line starts and ends. */
export function eachCell(bytes: Uint8Array, separator: string, visit: (start: number, end: number) => void): void {
  const [code, isBlankParted] = [separator.charCodeAt(0), separator === " "];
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

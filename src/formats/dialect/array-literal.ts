// Reads a grid that is written as JSON, Python, Java or C writes an array of rows.

import { MazeError } from "../../grid/errors.js";
import { counted } from "../../grid/words.js";
import {
  badCharacter,
  badLine,
  codeTable,
  firstLines,
  type Line,
  linesOf,
  sampleOf,
  type Text,
} from "../text/lines.js";
import { type Cells, CellWriter, type Punctuation } from "./cells.js";
import { notAMaze } from "./score.js";

const [VALUE, SKIPPED, OPEN, CLOSE, QUOTE] = ["value", "skipped", "open", "close", "quote"].keys();
const KINDS = codeTable({ " \t,;()": SKIPPED, "[{": OPEN, "]}": CLOSE, "\"'": QUOTE }, VALUE);
/** Perhaps `maze = np.array(`, and then a bracket. */
const OPENING =
  /^(\s*(?:[\w[\] ]+=\s*(?:[\w.]+\(|new \w+(?:\[\])+)?\s*)?)[[{]\s*(?:[[{]\s*)?(?:[-\d[]|\w+\s*,|"[^"]*"\s*[,\]}]|'[^']*'\s*[, \]}])/;
/** Values lie inside at most this many brackets. */
const ROW_DEPTH = 2;
const OPENING_LINES = 4;

/** The cells of a text that is an array of rows, or a list of arrays. Any other text gives undefined. */
export function arrayCells(text: Text): Cells | undefined {
  const opening = firstLines(text, OPENING_LINES);
  const prefix = OPENING.exec(opening.map((line) => sampleOf(text, line)).join("\n"))?.[1];
  if (prefix === undefined) return undefined;
  const reader = new ArrayReader(text);
  let last = opening[0];
  for (const line of linesOf(text)) {
    reader.read(line, line.number === opening[0].number ? prefix.length : 0);
    if (line.bytes.length > 0) last = line;
  }
  return reader.finish(last);
}

class ArrayReader {
  readonly #text: Text;
  readonly #writer: CellWriter;
  #depth = 0;
  #rows = 0;
  #columns = 0;
  /** How many cells the present row has so far. */
  #count = 0;
  #isNested = false;
  #hasFooter = false;
  /** Where in the text the last cell ended. */
  #end = 0;
  readonly #punctuation = { open: "", between: ", ", rowBreak: "\n", close: "" };

  constructor(text: Text) {
    this.#text = text;
    this.#writer = new CellWriter(text);
  }

  read(line: Line, first: number): void {
    const { bytes } = line;
    for (let start = first, end = first + 1; start < bytes.length; start = end++) {
      const kind = KINDS[bytes[start]];
      if (kind === OPEN || kind === CLOSE) this.#bracket(line, start, kind === OPEN);
      else if (kind === QUOTE && this.#depth > 0) end = this.#string(line, start);
      else if (kind === VALUE) {
        while (end < bytes.length && KINDS[bytes[end]] === VALUE) end++;
        this.#value(line, start, end);
      }
    }
  }

  finish(last: Line): Cells {
    if (this.#depth > 0) throw badLine(last, "the file ends before its last bracket");
    if (this.#rows === 0) throw new MazeError("syntax", "the array has no rows", { line: last.number });
    const close = this.#textUpTo(this.#text.bytes.length).replace(
      /(?<=[\]}])[^\]}\n]*\n[^\]}]*$/,
      (rest) => rest.split("\n")[0],
    );
    return this.#writer.cells({ ...this.#punctuation, close });
  }

  #bracket(line: Line, index: number, isOpening: boolean): void {
    if (this.#depth === 0 && (this.#isNested || this.#hasFooter))
      throw notAMaze("there is more after its array, as in source code", line.number);
    // The outer array may have opened on a line of words, above the rows.
    this.#isNested ||= this.#depth === (isOpening ? 1 : 0);
    this.#depth = Math.max(0, this.#depth + (isOpening ? 1 : -1));
    if (this.#depth > ROW_DEPTH) throw this.#misplaced(line, index);
    if (!isOpening && this.#count > 0) this.#endRow(line);
  }

  /** A string of several characters in the outer array is a whole row. Returns where it ends. */
  #string(line: Line, start: number): number {
    const end = line.bytes.indexOf(line.bytes[start], start + 1);
    if (end < 0) throw badCharacter(this.#text, line, start, "opens a string that does not end");
    if (this.#depth === 1 && !this.#isNested && end - start > 2) {
      for (let at = start + 1; at < end; at++) this.#value(line, at, at + 1);
      this.#endRow(line);
    } else this.#value(line, start + 1, end);
    return end + 1;
  }

  #value(line: Line, start: number, end: number): void {
    this.#hasFooter ||= this.#depth === 0;
    if (this.#hasFooter) return;
    if (this.#depth < (this.#isNested ? ROW_DEPTH : 1)) throw this.#misplaced(line, start);
    const offset = line.bytes.byteOffset - this.#text.bytes.byteOffset;
    const keep = (part: keyof Punctuation): void => {
      this.#punctuation[part] = this.#textUpTo(offset + start);
    };
    if (this.#rows === 0 && this.#count <= 1) keep(this.#count === 0 ? "open" : "between");
    if (this.#rows === 1 && this.#count === 0) keep("rowBreak");
    this.#writer.add(line.bytes, start, end);
    this.#count++;
    this.#end = offset + end;
  }

  #textUpTo(offset: number): string {
    return sampleOf(this.#text, { bytes: this.#text.bytes.subarray(this.#end, offset) }).replaceAll("\r", "");
  }

  #endRow(line: Line): void {
    if (this.#rows++ === 0) this.#columns = this.#count;
    if (this.#count !== this.#columns)
      throw badLine(line, `this row has ${counted(this.#count, "cell")}, but the first has ${this.#columns}`);
    this.#writer.endRow();
    this.#count = 0;
  }

  #misplaced(line: Line, index: number): MazeError {
    return badCharacter(
      this.#text,
      line,
      index,
      "is out of place; a matrix is one array of rows, such as [[0, 1], [0, 0]]",
    );
  }
}

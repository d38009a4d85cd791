import { LINE_FEED, type Line, linesOf, sampleOf, type Text, trimmedLength } from "./lines.js";

/** A text's lines by their index, from 0. It keeps a few numbers for each, so millions of lines take little memory. */
export class LineIndex {
  readonly text: Text;
  /** Every index, in order. */
  readonly all: Uint32Array;
  readonly lengths: Uint32Array;
  /** The lengths without trailing blanks. */
  readonly drawn: Uint32Array;
  readonly #starts: Uint32Array;
  readonly #samples = new Map<number, string>();

  constructor(text: Text) {
    const count = countLines(text.bytes);
    this.text = text;
    [this.all, this.lengths, this.drawn, this.#starts] = Array.from({ length: 4 }, () => new Uint32Array(count));
    let start = 0;
    for (const line of linesOf(text)) {
      const index = line.number - text.firstLine;
      this.all[index] = index;
      this.lengths[index] = line.bytes.length;
      this.drawn[index] = trimmedLength(line);
      this.#starts[index] = start;
      start = line.next;
    }
  }

  /** The number of a line in the file as it was saved. */
  numberOf(index: number): Line["number"] {
    return this.text.firstLine + index;
  }

  /** The code at a place in a line, which must be that long. */
  codeAt(index: number, at: number): number {
    return this.text.bytes[this.#starts[index] + at];
  }

  /** The codes of a line. */
  bytesOf(index: number): Uint8Array {
    return this.text.bytes.subarray(this.#starts[index], this.#starts[index] + this.lengths[index]);
  }

  /** The start of a line, as a string. */
  sampleOf(index: number): string {
    const sample = this.#samples.get(index) ?? sampleOf(this.text, { bytes: this.bytesOf(index) });
    this.#samples.set(index, sample);
    return sample;
  }
}

function countLines(bytes: Uint8Array): number {
  let count = 0;
  for (let start = 0; start < bytes.length; count++) start = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
  return count;
}

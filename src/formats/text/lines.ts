import { MazeError, quote, type Wording } from "../../grid/errors.js";

/** A stretch of a file, with one byte for each character. */
export interface Text {
  readonly bytes: Uint8Array;
  /** The characters past ASCII, in the order of their codes. */
  readonly extras: readonly string[];
  /** The number, in the file as it was saved, of the line that it starts with. */
  readonly firstLine: number;
}

/** One line, without its line end. */
export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly bytes: Uint8Array;
  /** Where the next line starts in the text. */
  readonly next: number;
}

/** The code that ends a line. */
export const LINE_FEED = 0x0a;
/** The code that Windows puts before it. */
export const CARRIAGE_RETURN = 0x0d;
/** The code of a space. */
export const SPACE = 0x20;
/** The code of `extras[0]`. */
export const FIRST_EXTRA = 128;
/** How many codes there are. */
export const CODE_COUNT = 256;

/** No header or title is longer, and this much of a row shows what kind it is. */
const SAMPLE_LENGTH = 200;
const TAB = 0x09;
const NO_BYTES = new Uint8Array();

/** Each line in turn. None is kept, so millions of lines take no memory. */
export function* linesOf({ bytes, firstLine }: Text): Generator<Line> {
  for (let start = 0, number = firstLine; start < bytes.length; number++) {
    const feed = bytes[start] === LINE_FEED ? start : bytes.indexOf(LINE_FEED, start);
    const next = feed < 0 ? bytes.length + 1 : feed + 1;
    let end = next - 1;
    while (end > start && bytes[end - 1] === CARRIAGE_RETURN) end--;
    yield { number, bytes: end > start ? bytes.subarray(start, end) : NO_BYTES, next };
    start = next;
  }
}

/** Each line that holds more than blanks and a spreadsheet's empty cells. */
export function* filledLines(text: Text): Generator<Line> {
  for (const line of linesOf(text)) if (isFilled(line.bytes)) yield line;
}

/** The first few of {@link filledLines}. */
export function firstLines(text: Text, count: number): Line[] {
  const lines: Line[] = [];
  for (const line of filledLines(text)) if (lines.push(line) === count) break;
  return lines;
}

/** The text below one of its lines, or all of it where there is no such line. */
export function below(text: Text, line: Line | undefined): Text {
  return line ? { ...text, bytes: text.bytes.subarray(line.next), firstLine: line.number + 1 } : text;
}

/** How long a line is without its trailing blanks. */
export function trimmedLength({ bytes }: Line): number {
  let length = bytes.length;
  while (length > 0 && isBlank(bytes[length - 1])) length--;
  return length;
}

/** How many blanks a line starts with, or -1 where it has nothing else. */
export function indentOf({ bytes }: Pick<Line, "bytes">): number {
  return bytes.findIndex((code) => !isBlank(code));
}

/** Whether a code is a space or a tab. */
export function isBlank(code: number): boolean {
  return code === SPACE || code === TAB;
}

/** The character that a code stands for. */
export function characterOf({ extras }: Text, code: number): string {
  return code < FIRST_EXTRA ? String.fromCharCode(code) : extras[code - FIRST_EXTRA];
}

/** The start of a line, or of any bytes of a text, as a string. */
export function sampleOf(text: Text, { bytes }: Pick<Line, "bytes">): string {
  let sample = "";
  for (const code of bytes.subarray(0, SAMPLE_LENGTH)) sample += characterOf(text, code);
  return sample;
}

/** A table that gives each of some ASCII characters a value, and every other code `otherwise`. */
export function codeTable(values: Readonly<Record<string, number>>, otherwise = 0): Uint8Array {
  const table = new Uint8Array(CODE_COUNT).fill(otherwise);
  for (const [characters, value] of Object.entries(values)) {
    for (const character of characters) table[character.charCodeAt(0)] = value;
  }
  return table;
}

/** The error for a fault in a line, and perhaps at an index of it. */
export function badLine({ number }: Pick<Line, "number">, reason: Wording, index?: number): MazeError {
  return new MazeError("syntax", reason, index === undefined ? { line: number } : { line: number, column: index + 1 });
}

/** The error for the character at an index of a line. `fault` follows the character in the sentence. */
export function badCharacter(text: Text, line: Line, index: number, fault: string): MazeError {
  return badLine(line, `${quote(characterOf(text, line.bytes[index]))} ${fault}`, index);
}

const FILLERS = codeTable({ ' \t,;"': 1 });

function isFilled(bytes: Uint8Array): boolean {
  for (let index = 0; index < bytes.length; index++) if (!FILLERS[bytes[index]]) return true;
  return false;
}

/** Gives the pitch of things drawn at a fixed one, from the distances between them. */
export function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}

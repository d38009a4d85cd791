import { MazeError } from "../core/errors.js";

/** One line of a file, without its line end. */
export interface Line {
  /** Counted from 1, as in the file as it was saved. */
  readonly number: number;
  /** UTF-8. Readers work on bytes, so that a large maze never becomes a string. */
  readonly bytes: Uint8Array;
}

/** A file, with what editors and web pages do to text undone. */
export interface Source {
  readonly lines: readonly Line[];
}

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const BLANK = 0x20;
const TAB = 0x09;
const BYTE_ORDER_MARKS = { "utf-8": "\xef\xbb\xbf", "utf-16le": "\xff\xfe", "utf-16be": "\xfe\xff" };
const NO_BREAK_SPACE_LEAD = 0xc2;
const decoder = new TextDecoder();

/** Splits a file into clean lines. */
export function toSource(input: string | Uint8Array): Source {
  const bytes = toUtf8(typeof input === "string" ? new TextEncoder().encode(input) : input);
  if (bytes.includes(0)) throw new MazeError("syntax", "this is a binary file, not a maze that Clew can read");
  const lines = withoutFence(splitLines(bytes));
  if (lines.every(isBlank)) throw new MazeError("syntax", "the file is empty");
  return { lines };
}

/** A line as a string. */
export function textOf(line: Line): string {
  return decoder.decode(line.bytes);
}

/** Whether a line holds nothing but blanks. */
export function isBlank({ bytes }: Line): boolean {
  return bytes.every((byte) => byte === BLANK || byte === TAB);
}

function toUtf8(bytes: Uint8Array): Uint8Array {
  const marked = Object.entries(BYTE_ORDER_MARKS).find(
    ([, mark]) => String.fromCharCode(...bytes.subarray(0, mark.length)) === mark,
  );
  if (!marked && !bytes.includes(NO_BREAK_SPACE_LEAD)) return bytes;
  return new TextEncoder().encode(new TextDecoder(marked?.[0]).decode(bytes).replaceAll("\u00a0", " "));
}

function splitLines(bytes: Uint8Array): Line[] {
  const lineEnd = bytes.includes(LINE_FEED) ? LINE_FEED : CARRIAGE_RETURN;
  const lines: Line[] = [];
  for (let start = 0; start < bytes.length; ) {
    const found = bytes.indexOf(lineEnd, start);
    const next = found < 0 ? bytes.length : found;
    let end = next;
    while (end > start && bytes[end - 1] === CARRIAGE_RETURN) end--;
    lines.push({ number: lines.length + 1, bytes: bytes.subarray(start, end) });
    start = next + 1;
  }
  return lines;
}

function withoutFence(lines: Line[]): Line[] {
  const isFence = ({ bytes }: Line): boolean => decoder.decode(bytes.subarray(0, "```".length)) === "```";
  const open = lines.findIndex(isFence);
  const close = lines.findIndex((line, index) => index > open && isFence(line));
  return open < 0 ? lines : lines.slice(open + 1, close < 0 ? undefined : close);
}

import { badCharacter, codeTable, type Line, sampleOf, type Text } from "./lines.js";

const [FIELD, SKIPPED, DELIMITER, BRACKET] = ["field", "skipped", "delimiter", "bracket"].keys();
const KINDS = codeTable({ ' \t"': SKIPPED, ",;": DELIMITER, "[]": BRACKET }, FIELD);
const ZERO = "0".charCodeAt(0);
const DIGITS = 10;

/** Told where one field of a line starts and ends. */
export type FieldVisitor = (start: number, end: number) => void;

/** Visits the fields of a line, which are parted by blanks, commas or semicolons. A square bracket is a field by itself. */
export function eachField(text: Text, line: Line, visit: FieldVisitor): void {
  const { bytes } = line;
  let firstDelimiter = 0;
  let delimiter = 0;
  let emptyAt = -1;
  let isFilled = false;
  for (let start = 0, end = 1; start < bytes.length; start = end++) {
    const kind = KINDS[bytes[start]];
    if (kind === DELIMITER) {
      if (!isFilled && emptyAt < 0) emptyAt = start;
      delimiter = start;
      isFilled = false;
      firstDelimiter ||= bytes[start];
    }
    if (kind === DELIMITER || kind === SKIPPED) continue;
    if (emptyAt >= 0) throw badCharacter(text, line, emptyAt, "has no number before it; fill the empty cell");
    if (firstDelimiter && bytes[delimiter] !== firstDelimiter) {
      throw badCharacter(text, line, delimiter, "is a second kind of separator; use commas or semicolons, not both");
    }
    while (kind === FIELD && end < bytes.length && KINDS[bytes[end]] === FIELD) end++;
    visit(start, end);
    isFilled = true;
  }
}

/** A field as a number, or NaN. */
export function numberAt(text: Text, { bytes }: Line, start: number, end: number): number {
  const digit = bytes[start] - ZERO;
  if (end === start + 1) return digit >= 0 && digit < DIGITS ? digit : Number.NaN;
  return Number(sampleOf(text, { bytes: bytes.subarray(start, end) }));
}

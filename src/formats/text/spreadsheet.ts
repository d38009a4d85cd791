import { filledLines, firstLines, LINE_FEED, type Line, SPACE, sampleOf, type Text, trimmedLength } from "./lines.js";

const QUOTE = '"'.charCodeAt(0);
const SNIFFED_ROWS = 3;

/**
 * Undoes what a spreadsheet does to a grid of characters: quotes round a row, empty cells after it, or a cell for each
 * character. A grid with a space after each character is closed up in the same way. Any other text is returned as it is.
 */
export function withoutCells(text: Text): Text {
  const samples = firstLines(text, SNIFFED_ROWS).map((line) => sampleOf(text, line));
  const sample = samples.join("\n");
  const delimiter = /[,;\t]/.exec(sample)?.[0].charCodeAt(0);
  if (delimiter === undefined && !sample.includes('"')) return isSpacedOut(text) ? rebuilt(text, everyOther) : text;
  if (delimiter !== undefined && hasCellForEach(text, delimiter))
    return rebuilt(text, (line) => cellsOf(line, delimiter) ?? []);
  return rebuilt(text, (line) => firstCell(line, delimiter));
}

/** Blanks are floor unless the floor has a character of its own, as in `# . S`. */
function isSpacedOut(text: Text): boolean {
  let hasFloor = false;
  for (const { bytes } of filledLines(text)) {
    for (let index = 0; index < bytes.length; index++) if ((bytes[index] === SPACE) !== (index % 2 === 1)) return false;
    hasFloor ||= bytes.length > 2 && /[.-]/.test(sampleOf(text, { bytes }));
  }
  return hasFloor;
}

function hasCellForEach(text: Text, delimiter: number): boolean {
  let isGrid = false;
  for (const line of filledLines(text)) {
    const cells = cellsOf(line, delimiter);
    if (!cells) return false;
    isGrid ||= cells.findLastIndex((code) => code !== SPACE) > 0;
  }
  return isGrid;
}

function everyOther({ bytes }: Line): Uint8Array {
  return bytes.filter((_, index) => index % 2 === 0);
}

/** The one character in each cell, with a space for none, or undefined where a cell has more. */
function cellsOf({ bytes }: Line, delimiter: number): Uint8Array | undefined {
  const cells = new Uint8Array(bytes.length + 1).fill(SPACE);
  let cell = 0;
  for (const code of bytes) {
    if (code === delimiter) cell++;
    if (code === delimiter || code === QUOTE || code === SPACE) continue;
    if (cells[cell] !== SPACE) return undefined;
    cells[cell] = code;
  }
  return cells.subarray(0, cell + 1);
}

function firstCell(line: Line, delimiter: number | undefined): Uint8Array {
  let end = line.bytes.length;
  while (line.bytes[end - 1] === delimiter && end > 0) end--;
  const last = trimmedLength({ ...line, bytes: line.bytes.subarray(0, end) }) - 1;
  const isQuoted = last > 0 && line.bytes[0] === QUOTE && line.bytes[last] === QUOTE;
  return isQuoted ? line.bytes.subarray(1, last) : line.bytes.subarray(0, end);
}

/** Rewrites each filled line as one no longer, and empties the others. Lines keep their numbers. */
function rebuilt(text: Text, rewrite: (line: Line) => ArrayLike<number>): Text {
  const bytes = new Uint8Array(text.bytes.length + 2).fill(LINE_FEED);
  let [length, number] = [0, text.firstLine];
  for (const line of filledLines(text)) {
    const content = rewrite(line);
    length += line.number - number;
    bytes.set(content, length);
    [length, number] = [length + content.length, line.number];
  }
  return { ...text, bytes: bytes.subarray(0, length + 1) };
}

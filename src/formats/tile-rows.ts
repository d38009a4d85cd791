import { type BitGrid, rowStart, WORD_BITS } from "../core/bit-grid.js";
import { checkSize, type Size } from "../core/position.js";
import { type Pair, wrongRowCount } from "./text/header.js";
import { type Line, linesOf, type Text, trimmedLength } from "./text/lines.js";
import { TILE } from "./tile-key.js";

/** Which lines of a text are the rows of its maze. */
export interface TileRows extends Size {
  /** The first row's line number. */
  readonly first: number;
  /** 2 where the file is double-spaced. */
  readonly step: number;
  /** How many columns on the right only trailing blanks speak for. */
  readonly blankColumns?: number;
}

/** The rows of a grid with no header. Blank lines round it are not rows, unless they are exactly as wide. */
export function findRows(grid: Text): TileRows {
  const { columns, blankColumns } = widthOf(grid);
  const isRow = (line: Line): boolean => trimmedLength(line) > 0 || (columns > 1 && line.bytes.length === columns);
  const { first, last, isDoubleSpaced } = spanOf(grid, isRow);
  const step = isDoubleSpaced ? 2 : 1;
  const rows = { first, step, rows: (last - first) / step + 1, columns, blankColumns };
  checkSize(rows);
  return rows;
}

/** The rows under a header. An empty line is a row of floor, unless the maze fits only without the empty lines. */
export function fitRows(grid: Text, pair: Pair, size: Size): TileRows {
  const { first, last, lastLine, isDoubleSpaced } = spanOf(grid, (line) => trimmedLength(line) > 0);
  const lastRow = grid.firstLine + size.rows - 1;
  if (last <= lastRow && lastRow <= lastLine) return { ...size, first: grid.firstLine, step: 1 };
  const step = isDoubleSpaced ? 2 : 1;
  const rows = last < first ? 0 : (last - first) / step + 1;
  if (rows === size.rows) return { ...size, first, step };
  if (last - first + 1 === size.rows) return { ...size, first, step: 1 };
  throw wrongRowCount(pair, size, { rows, columns: widthOf(grid).columns });
}

/** The line of each row, from the top. */
export function* rowLines(grid: Text, { first, step, rows }: TileRows): Generator<Line> {
  const last = first + (rows - 1) * step;
  for (const line of linesOf(grid)) {
    if (line.number >= first && (line.number - first) % step === 0) yield line;
    if (line.number === last) return;
  }
}

/** Sets a row's floor bits, taking a short row to end in floor. Returns every {@link TILE} bit that it met. */
export function packRow(floor: BitGrid, row: number, bytes: Uint8Array, kinds: Uint8Array): number {
  const { words, columns } = floor;
  const length = Math.min(bytes.length, columns);
  let met = 0;
  for (let start = 0, index = rowStart(floor, row); start < columns; start += WORD_BITS, index++) {
    const end = Math.min(start + WORD_BITS, length);
    let walls = 0;
    for (let column = start; column < end; column++) {
      const kind = kinds[bytes[column]];
      met |= kind;
      walls |= (~kind & TILE.floor) << column;
    }
    words[index] = start + WORD_BITS > columns ? ~walls & ~(-1 << columns) : ~walls;
  }
  return met;
}

/** Trailing blanks are tiles, unless they stick out past the last wall on only a few rows. */
function widthOf(grid: Text): { columns: number; blankColumns: number } {
  let [rows, widest, longest, longestRows] = [0, 0, 0, 0];
  for (const line of linesOf(grid)) {
    const width = trimmedLength(line);
    if (width === 0) continue;
    rows++;
    widest = Math.max(widest, width);
    if (line.bytes.length > longest) [longest, longestRows] = [line.bytes.length, 0];
    if (line.bytes.length === longest) longestRows++;
  }
  const columns = 2 * longestRows > rows ? longest : widest;
  return { columns, blankColumns: columns - widest };
}

interface Span {
  /** The line numbers of the first and last rows. */
  readonly first: number;
  readonly last: number;
  /** The number of the text's last line. */
  readonly lastLine: number;
  readonly isDoubleSpaced: boolean;
}

function spanOf(grid: Text, isRow: (line: Line) => boolean): Span {
  let [first, last, lastLine] = [0, -1, grid.firstLine - 1];
  let isDoubleSpaced = true;
  for (const line of linesOf(grid)) {
    lastLine = line.number;
    if (!isRow(line)) continue;
    if (first === 0) first = line.number;
    else isDoubleSpaced &&= line.number === last + 2;
    last = line.number;
  }
  return { first, last, lastLine, isDoubleSpaced };
}

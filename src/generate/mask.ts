import { type BitGrid, bitsWhere } from "../grid/bit-grid.js";
import { MazeError, quote } from "../grid/errors.js";
import { badOption } from "../grid/options.js";
import { BYTES_PER_PIXEL, type Pixels } from "../grid/pixels.js";
import { checkSize } from "../grid/position.js";
import { counted } from "../grid/words.js";

/** The outline of a maze: text or its rows, with `.` for a kept cell and `#` for one left out, or a picture. */
export type Mask = string | readonly string[] | Pixels;

/** A mask that has been read. */
export interface MaskBitmap {
  /** A bit for each character or pixel that is kept. */
  readonly kept: BitGrid;
  /** Whether each bit stands for a cell, unless a size is asked for. */
  readonly isCellForCell: boolean;
}

/** A picture no larger than this each way was drawn a pixel to a cell. */
const LARGEST_CELL_FOR_CELL_PICTURE = 64;

/** Reads a caller's mask. */
export function readMask(mask: Mask): MaskBitmap {
  if (typeof mask === "string") return readMask(mask.split(/\r\n?|\n/));
  if (Array.isArray(mask) && mask.every((row) => typeof row === "string")) {
    return { kept: readRows(mask), isCellForCell: true };
  }
  if (!isPicture(mask)) throw badOption("mask", mask, "text, an array of its rows, or RGBA { width, height, data }");
  return {
    kept: foregroundOf(mask),
    isCellForCell: Math.max(mask.width, mask.height) <= LARGEST_CELL_FOR_CELL_PICTURE,
  };
}

function isPicture(mask: Mask): mask is Pixels {
  const { width, height, data } = (mask ?? {}) as Pixels;
  return [width, height].every((side) => Number.isInteger(side) && side > 0) && ArrayBuffer.isView(data);
}

function readRows(lines: readonly string[]): BitGrid {
  const trimmed = lines.map((line) => line.trimEnd());
  const first = trimmed.findIndex(Boolean);
  const rows = trimmed.slice(first, trimmed.findLastIndex(Boolean) + 1);
  for (const [index, row] of rows.entries()) checkRow(row, first + index + 1, rows[0].length);
  if (!rows.some((row) => row.includes("."))) {
    throw new MazeError("invalid-grid", 'the mask is empty; mark the cells to keep with "."');
  }
  const size = { rows: rows.length, columns: rows[0].length };
  checkSize(size);
  return bitsWhere(size, (row, column) => rows[row][column] === ".");
}

function checkRow(row: string, line: number, width: number): void {
  const foreign = /[^.#]/u.exec(row);
  if (foreign) {
    const reason = `${quote(foreign[0])} is not a mask character; use . for a kept cell and # for one left out`;
    throw new MazeError("syntax", reason, { line, column: foreign.index + 1 });
  }
  if (row.length !== width) {
    const reason = `this row of the mask has ${counted(row.length, "cell")}, but the first has ${width}; make them equal`;
    throw new MazeError("invalid-grid", reason, { line });
  }
}

const ALPHA = 3;
const WHITE = 255;
const LEAST_OPAQUE_ALPHA = 128;
/** Smaller differences in a channel are a scanner's or a JPEG's noise. */
const LEAST_CONTRAST = 32;

/**
 * The foreground of a picture. The background is whatever is transparent, if any of the edge is,
 * and otherwise the lightest colour on the edge. So a figure may have any colour, and a dark one may touch the edge.
 */
function foregroundOf(pixels: Pixels): BitGrid {
  const { width, height, data } = pixels;
  checkSize({ rows: height, columns: width });
  if (data.length !== width * height * BYTES_PER_PIXEL) {
    throw badOption(
      "the mask's data length",
      data.length,
      `${width * height * BYTES_PER_PIXEL}, four bytes for each pixel`,
    );
  }
  const contrast = contrastWith(data, backgroundOf(pixels));
  let greatest = 0;
  for (let at = 0; at < data.length; at += BYTES_PER_PIXEL) greatest = Math.max(greatest, contrast(at));
  if (greatest < LEAST_CONTRAST) {
    throw new MazeError("invalid-grid", "the mask is empty: it is all one colour; draw a dark shape on white");
  }
  const isForeground = (row: number, column: number): boolean =>
    2 * contrast((row * width + column) * BYTES_PER_PIXEL) > greatest;
  return bitsWhere({ rows: height, columns: width }, isForeground);
}

/** Whether a picture shows nothing but white, or nearly. */
export function isBlank({ data }: Pixels): boolean {
  return data.every((value) => value > WHITE - LEAST_CONTRAST);
}

/** The index in `data` of a pixel of the background. */
function backgroundOf({ width, height, data }: Pixels): number {
  const lightness = (at: number): number =>
    data[at + ALPHA] < LEAST_OPAQUE_ALPHA ? Infinity : data[at] + data[at + 1] + data[at + 2];
  let lightest = 0;
  for (let row = 0; row < height; row++) {
    const step = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
    for (let column = 0; column < width; column += step) {
      const at = (row * width + column) * BYTES_PER_PIXEL;
      if (lightness(at) > lightness(lightest)) lightest = at;
    }
  }
  return lightest;
}

function contrastWith(data: Pixels["data"], background: number): (at: number) => number {
  const difference = (at: number, channel: number): number => Math.abs(data[at + channel] - data[background + channel]);
  if (data[background + ALPHA] < LEAST_OPAQUE_ALPHA) return (at) => difference(at, ALPHA);
  return (at) =>
    data[at + ALPHA] < LEAST_OPAQUE_ALPHA ? 0 : Math.max(difference(at, 0), difference(at, 1), difference(at, 2));
}

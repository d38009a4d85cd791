// A block's cells as a rectangle of symbols.

import { type BitGrid, fullBits, packEqual } from "../../grid/bit-grid.js";
import type { Place } from "../../grid/errors.js";
import { type Cell, cellAt, checkSize, type Position, positionOf, type Size } from "../../grid/position.js";
import { border } from "../ends.js";
import { countCodes } from "../text/characters.js";
import { CODE_COUNT, characterOf, SPACE } from "../text/lines.js";
import type { Block } from "./blocks.js";

/** A rectangle of symbols: characters, or values such as `-1`. */
export class Table implements Size {
  readonly rows: number;
  readonly columns: number;
  /** A code for each cell. */
  readonly codes: Uint8Array;
  /** The symbols that occur, the commonest first. */
  readonly symbols: readonly string[];
  /** How often each symbol is on the border. */
  readonly onBorder = new Map<string, number>();
  readonly #block: Block;
  readonly #counts = new Map<string, { readonly code: number; readonly count: number }>();
  /** Where each code was first found. The search may cross millions of cells, and many readings ask. */
  readonly #firstCells: Cell[] = [];

  /** A `size` other than the block's own folds a stream of values into rows. */
  constructor(block: Block, size: Size) {
    checkSize(size);
    this.#block = block;
    this.rows = size.rows;
    this.columns = size.columns;
    this.codes = codesOf(block);
    const counts = countCodes(this.codes);
    for (let code = 0; code < CODE_COUNT; code++)
      if (counts[code]) this.#counts.set(characterOf(block.cells.text, code), { code, count: counts[code] });
    this.symbols = [...this.#counts.keys()].sort((one, other) => this.count(other) - this.count(one));
    const onBorder = new Uint32Array(CODE_COUNT);
    for (const at of border(this)) onBorder[this.codes[cellAt(this, at)]]++;
    for (const [symbol, { code }] of this.#counts) if (onBorder[code]) this.onBorder.set(symbol, onBorder[code]);
  }

  /** How often a symbol occurs. */
  count(symbol: string): number {
    return this.#counts.get(symbol)?.count ?? 0;
  }

  /** The symbol at a position. */
  at(position: Position): string {
    return characterOf(this.#block.cells.text, this.codes[cellAt(this, position)]);
  }

  /** For each code, the value that its symbol is given. */
  byCode(meaningOf: (symbol: string) => number): Uint8Array {
    const values = new Uint8Array(CODE_COUNT);
    for (const [symbol, { code }] of this.#counts) values[code] = meaningOf(symbol);
    return values;
  }

  /** A bit for each cell that holds none of these symbols. */
  cellsWithout(symbols: readonly string[]): BitGrid {
    const bits = fullBits(this);
    for (const { code } of symbols.flatMap((symbol) => this.#counts.get(symbol) ?? [])) {
      const { words } = packEqual(this, this.codes, code);
      for (let index = 0; index < words.length; index++) bits.words[index] &= ~words[index];
    }
    return bits;
  }

  /** Each position that holds a symbol, in reading order. */
  *positionsOf(symbol: string): Generator<Position> {
    const { code, count } = this.#counts.get(symbol) ?? { code: 0, count: 0 };
    for (let found = 0, cell: Cell = (this.#firstCells[code] ?? 0) - 1; found < count; found++) {
      cell = this.codes.indexOf(code, cell + 1);
      this.#firstCells[code] ??= cell;
      yield positionOf(this, cell);
    }
  }

  /** Where in the file a position is, as nearly as is known. */
  placeOf(position: Position): Place | undefined {
    const { cells, lines, left, pitch } = this.#block;
    const { row, column } = positionOf(this.#block, cellAt(this, position));
    if (cells.separator === undefined) return undefined;
    return { line: cells.numberOf(lines[row]), ...(cells.separator === "" && { column: left + column * pitch + 1 }) };
  }

  /** Where in the file a symbol first is. */
  firstPlaceOf(symbol: string): Place | undefined {
    const [position] = this.positionsOf(symbol);
    return this.placeOf(position);
  }
}

function codesOf({ cells, lines, rows, columns, left, pitch }: Block): Uint8Array {
  const codes = new Uint8Array(rows * columns).fill(SPACE);
  for (let row = 0; row < rows; row++) {
    const bytes = cells.bytesOf(lines[row]);
    const end = Math.min(bytes.length, left + columns * pitch);
    if (pitch === 1) codes.set(bytes.subarray(left, end), row * columns);
    else for (let at = left, cell = row * columns; at < end; at += pitch) codes[cell++] = bytes[at];
  }
  return codes;
}

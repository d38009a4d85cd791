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

  /** A `size` other than the block's own folds a stream of values into rows. */
  constructor(block: Block, size: Size) {
    checkSize(size);
    [this.#block, this.rows, this.columns] = [block, size.rows, size.columns];
    this.codes = codesOf(block);
    const counts = countCodes(this.codes);
    for (let code = 0; code < CODE_COUNT; code++)
      if (counts[code]) this.#counts.set(characterOf(block.cells, code), { code, count: counts[code] });
    this.symbols = [...this.#counts.keys()].sort((one, other) => this.count(other) - this.count(one));
    for (const at of border(this)) this.onBorder.set(this.at(at), (this.onBorder.get(this.at(at)) ?? 0) + 1);
  }

  /** How often a symbol occurs. */
  count(symbol: string): number {
    return this.#counts.get(symbol)?.count ?? 0;
  }

  /** The symbol at a position. */
  at(position: Position): string {
    return characterOf(this.#block.cells, this.codes[cellAt(this, position)]);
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
    for (let found = 0, cell: Cell = -1; found < count; found++) {
      cell = this.codes.indexOf(code, cell + 1);
      yield positionOf(this, cell);
    }
  }

  /** Where in the file a position is, as nearly as is known. */
  placeOf(position: Position): Place | undefined {
    const { cells, lines, left, pitch } = this.#block;
    const { row, column } = positionOf(this.#block, cellAt(this, position));
    if (cells.separator === undefined) return undefined;
    return { line: lines[row].number, ...(cells.separator === "" && { column: left + column * pitch + 1 }) };
  }

  /** Where in the file a symbol first is. */
  firstPlaceOf(symbol: string): Place | undefined {
    const [position] = this.positionsOf(symbol);
    return this.placeOf(position);
  }
}

function codesOf({ lines, rows, columns, left, pitch }: Block): Uint8Array {
  const codes = new Uint8Array(rows * columns).fill(SPACE);
  for (const [row, { bytes }] of lines.entries()) {
    if (pitch === 1) codes.set(bytes.subarray(left, left + columns), row * columns);
    else
      for (let column = 0; column < columns; column++)
        codes[row * columns + column] = bytes[left + column * pitch] ?? SPACE;
  }
  return codes;
}

/**
 * Reads a table that has a number for each cell, with a bit for each side. Programs differ in which bit is which side,
 * and in whether it means a wall or a passage. Neighbours agree about the side that they share under only one
 * assignment, and the border, being mostly closed, shows the rest.
 */

import { COLUMN_STEP, type Direction, DOWN, LEFT, RIGHT, ROW_STEP, UP } from "../../grid/direction.js";
import { isInside } from "../../grid/position.js";
import { lineTerrain, type Terrain } from "../../grid/terrain.js";
import { border } from "../ends.js";
import { isMask } from "./conventions.js";
import type { Table } from "./table.js";

/** A maze read from bit masks. */
export interface BitMasks {
  readonly terrain: Terrain;
  /** Which bit is which side. */
  readonly meaning: string;
  /** The bit for each side, whether it stands for a wall, and the symbol for each mask. */
  readonly spelling: {
    readonly bits: ReadonlyMap<Direction, number>;
    readonly areWalls: boolean;
    readonly symbols: readonly string[];
  };
}

/** The bit for one side of a cell, and its neighbour's bit for the same side. */
interface BitPair {
  readonly own: number;
  readonly facing: number;
}

const BITS = [1, 2, 4, 8];
const HEXADECIMAL = "0123456789abcdef";
const SIDES = [UP, RIGHT, DOWN, LEFT];
const SIDE_NAMES = ["north", "east", "south", "west"];
/** With fewer values than this, a table is tiles and their marks. */
const FEWEST_VALUES = 4;

/** The maze of a table of masks, or undefined where no assignment of bits to sides fits. */
export function readBitMasks(table: Table): BitMasks | undefined {
  if (table.symbols.length < FEWEST_VALUES || !table.symbols.every(isMask)) return undefined;
  const maskOf = (symbol: string): number =>
    symbol.length > 1 ? Number(symbol) : Number.parseInt(symbol, HEXADECIMAL.length);
  if (!BITS.every((bit) => table.symbols.some((symbol) => maskOf(symbol) & bit))) return undefined;
  const values = table.byCode(maskOf);
  const [across, down] = [RIGHT, DOWN].map((side) => agreeingBits(table, values, side));
  const fits = across.flatMap(({ own: east, facing: west }) =>
    down.map(({ own: south, facing: north }) => [north, east, south, west]),
  );
  const [bits, otherFit] = fits.filter((one) => new Set(one).size === SIDES.length);
  if (!bits || otherFit) return undefined;

  const areWalls = isBorderSet(table, values, bits);
  const sides = values.map((value) =>
    SIDES.reduce((walls, side, index) => walls | (Number(Boolean(value & bits[index]) === areWalls) << side), 0),
  );
  const named = SIDE_NAMES.map((name, index) => `${name} ${bits[index]}`).join(", ");
  const digits = table.symbols.join("");
  const symbols = /[a-f]/i.test(digits)
    ? [...(/[a-f]/.test(digits) ? HEXADECIMAL : HEXADECIMAL.toUpperCase())]
    : Array.from(HEXADECIMAL, (_, mask) => String(mask));
  return {
    spelling: { bits: new Map(SIDES.map((side, index) => [side, bits[index]])), areWalls, symbols },
    terrain: lineTerrain(
      table,
      table.codes.map((code) => sides[code]),
    ),
    meaning: `each cell adds up its ${areWalls ? "walls" : "passages"}: ${named}`,
  };
}

/** The pairs of bits where each cell has the first exactly when its neighbour on that side has the second. */
function agreeingBits({ rows, columns, codes }: Table, values: Uint8Array, side: Direction): BitPair[] {
  const offset = ROW_STEP[side] * columns + COLUMN_STEP[side];
  const agree = ({ own, facing }: BitPair): boolean => {
    for (let row = 0; row < rows - ROW_STEP[side]; row++) {
      for (let cell = row * columns, end = cell + columns - COLUMN_STEP[side]; cell < end; cell++)
        if (!(values[codes[cell]] & own) !== !(values[codes[cell + offset]] & facing)) return false;
    }
    return true;
  };
  return BITS.flatMap((own) => BITS.filter((facing) => facing !== own).map((facing) => ({ own, facing }))).filter(
    agree,
  );
}

function isBorderSet(table: Table, values: Uint8Array, bits: readonly number[]): boolean {
  let lead = 0;
  for (const { row, column } of border(table)) {
    for (const [index, side] of SIDES.entries()) {
      if (isInside(table, row + ROW_STEP[side], column + COLUMN_STEP[side])) continue;
      lead += values[table.codes[row * table.columns + column]] & bits[index] ? 1 : -1;
    }
  }
  return lead > 0;
}

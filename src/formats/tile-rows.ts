import { TextLine } from "../draw/text-drawing.js";
import { type BitGrid, hasBit, rowStart, WORD_BITS } from "../grid/bit-grid.js";

/** What a character of a tile grid can be, as bits. */
export const TILE = { wall: 0, floor: 1, foreign: 2 } as const;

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

/** A row of tiles as text. `key` is the character for floor, then the one for wall; a `pitch` of 2 spaces them out. */
export function floorText(floor: BitGrid, row: number, key: string, pitch = 1): string {
  const line = new TextLine((floor.columns - 1) * pitch + 1);
  for (let column = 0; column < floor.columns; column++)
    line.put(column * pitch, key.charCodeAt(hasBit(floor, row, column) ? 0 : 1));
  return line.toString();
}

/** The {@link floorText} of each row. */
export function* floorLines(floor: BitGrid, key: string, pitch = 1): Generator<string> {
  for (let row = 0; row < floor.rows; row++) yield floorText(floor, row, key, pitch);
}

import { type BitGrid, copyBits, LAST_BIT, rowStart, WORD_SHIFT } from "../core/bit-grid.js";
import { IntList } from "../core/int-list.js";
import type { Position } from "../core/position.js";

/**
 * Floods a floor from one position by straight steps, a word of 32 cells at a time.
 * Returns the floor that stayed dry. Takes time in proportion to the runs of floor, not the cells.
 */
export function dryFloor(floor: BitGrid, from: Position): BitGrid {
  const dry = copyBits(floor);
  const { words, stride } = dry;
  // Pairs of a word's index and the bits in it that the flood has just reached.
  const pending = new IntList();
  const seep = (index: number, bits: number): void => {
    const seeds = bits & words[index];
    if (seeds === 0) return;
    pending.push(seeds);
    pending.push(index);
  };

  seep(rowStart(dry, from.row) + (from.column >> WORD_SHIFT), 1 << from.column);
  while (pending.length > 0) {
    const index = pending.pop();
    const runs = runsThrough(pending.pop() & words[index], words[index]);
    words[index] ^= runs;
    seep(index - 1, runs << LAST_BIT);
    seep(index + 1, runs >>> LAST_BIT);
    seep(index - stride, runs);
    seep(index + stride, runs);
  }
  return dry;
}

/** The unbroken runs of `open` bits that hold a seed. */
function runsThrough(seeds: number, open: number): number {
  // Upward, an addition does it: the carry ripples from each seed to the end of its run.
  let runs = (((open + seeds) ^ open) & open) | seeds;
  // Downward, each round doubles how far the runs may have grown.
  let passable = open;
  for (let reach = 1; (runs >>> 1) & open & ~runs; reach *= 2) {
    runs |= (runs >>> reach) & passable;
    passable &= passable >>> reach;
  }
  return runs;
}

import { type BitGrid, copyBits, LAST_BIT, rowStart, WORD_BITS, WORD_SHIFT } from "../core/bit-grid.js";
import { doubled } from "../core/int-list.js";
import type { Position } from "../core/position.js";

/** One word can seed four others, at two numbers each. */
const MOST_PUSHED = 8;

/**
 * Floods a floor from one position by straight steps, a word of 32 cells at a time.
 * Returns the floor that stayed dry. Takes time in proportion to the runs of floor, not the cells.
 */
export function dryFloor(floor: BitGrid, from: Position): BitGrid {
  const dry = copyBits(floor);
  const { words, stride } = dry;
  // A stack of pairs: a word's index, and the bits in it that the flood has just reached.
  let stack = Int32Array.of(rowStart(dry, from.row) + (from.column >> WORD_SHIFT), 1 << from.column);
  for (let size = 2; size > 0; ) {
    while (size + MOST_PUSHED > stack.length) stack = doubled(stack);
    size -= 2;
    const index = stack[size];
    const runs = runsThrough(stack[size + 1] & words[index], words[index]);
    words[index] ^= runs;
    size = seep(stack, size, index - 1, words[index - 1] & (runs << LAST_BIT));
    size = seep(stack, size, index + 1, words[index + 1] & (runs >>> LAST_BIT));
    size = seep(stack, size, index - stride, words[index - stride] & runs);
    size = seep(stack, size, index + stride, words[index + stride] & runs);
  }
  return dry;
}

/** Pushes a word if it has any seeds, and returns the stack's new size. In a maze a branch would be a coin toss, so the sign bit decides. */
function seep(stack: Int32Array, size: number, index: number, seeds: number): number {
  stack[size] = index;
  stack[size + 1] = seeds;
  return size + 2 * ((seeds | -seeds) >>> LAST_BIT);
}

/** The unbroken runs of `open` bits that hold a seed. */
function runsThrough(seeds: number, open: number): number {
  // Upward, an addition does it: the carry ripples from each seed to the end of its run.
  let runs = (((open + seeds) ^ open) & open) | seeds;
  // Downward, each round doubles how far the runs may have grown.
  let passable = open;
  for (let reach = 1; reach < WORD_BITS; reach *= 2) {
    runs |= (runs >>> reach) & passable;
    passable &= passable >>> reach;
  }
  return runs;
}

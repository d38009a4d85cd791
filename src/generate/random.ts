import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { DIRECTION_COUNT, type Direction, directionsIn } from "../grid/direction.js";
import { checkWholeNumber } from "../grid/options.js";

const WORD_VALUES = 4_294_967_296;
/** Just under 2^16, so seldom drawn twice, and a multiple of every count of directions. */
const DIRECTION_DRAW_RANGE = 65_520;
/** A seed that Clew chooses is short enough to copy by hand. */
const CHOSEN_SEEDS = 1_000_000_000;
/** A draw is made at every step, and a table with no gaps is measurably quicker than a call. */
const MEMBERS = /* @__PURE__ */ Array.from({ length: 1 << DIRECTION_COUNT }, (_, set) => directionsIn(set));

/** Returns a caller's seed, or a new one where there is none. */
export function chooseSeed(seed: number | undefined): number {
  if (seed === undefined) return Math.floor(Math.random() * CHOSEN_SEEDS);
  return checkWholeNumber("seed", seed, 0, Number.MAX_SAFE_INTEGER);
}

/**
 * The choices that a seed stands for. A seed gives the same maze in every release,
 * so neither these methods nor the order in which a generator calls them may ever change.
 */
export class Random {
  readonly #source: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(seed: number) {
    const [high, low] = [Math.floor(seed / WORD_VALUES), seed | 0];
    this.#source = xoroshiro128plusFromState([~high, ~low, low, high]);
    // Without this, neighbouring seeds would begin with the same few choices.
    this.#source.jump();
  }

  /** A whole number from 0 to `count - 1`, each exactly as likely. */
  below(count: number): number {
    if (count === 1) return 0;
    // The source's high bits are its best, and drawing again keeps the odds even without a division.
    const spareBits = Math.clz32(count - 1);
    for (;;) {
      const drawn = this.#source.next() >>> spareBits;
      if (drawn < count) return drawn;
    }
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.#source.next() >>> 0 < probability * WORD_VALUES;
  }

  /** One of a set of directions, which must not be empty. */
  direction(directions: number): Direction {
    const members = MEMBERS[directions];
    return members[this.below(DIRECTION_DRAW_RANGE) % members.length];
  }

  /** The draws that so many calls of `direction` would make, modulo a multiple of the size of every set to pick from. */
  directionDraws(count: number, modulus: number): Uint8Array {
    const draws = new Uint8Array(count);
    for (let index = 0; index < count; index++) draws[index] = this.below(DIRECTION_DRAW_RANGE) % modulus;
    return draws;
  }

  /** Puts a list in random order, in place (Fisher and Yates), and returns it. */
  shuffled<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const index = this.below(last + 1);
      [items[index], items[last]] = [items[last], items[index]];
    }
    return items;
  }

  /** Takes one of the first `count` items, none before `first`, and moves the last of them into its place. */
  take(items: Int32Array, count: number, first = 0): number {
    const index = first + this.below(count - first);
    const item = items[index];
    items[index] = items[count - 1];
    return item;
  }
}

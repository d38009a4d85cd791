import { type Colour, channelsOf, mix } from "../palette.js";

/** An index that no colour ever has, which a GIF uses for "unchanged". */
export const SPARE_INDEX = 255;
/** Edges are smoothed in this many steps. */
export const BLEND_STEPS = 15;

/** Blends stop taking new places here, which leaves room for layers' own colours. */
const MOST_WITH_BLENDS = 240;
/** A blend makes do with a colour within this squared distance. On an edge, no eye could tell. */
const NEAR_ENOUGH = 100;

/** The colours of a picture that has one byte for each pixel, gathered as it is painted. */
export class ColourTable {
  /** Red, green and blue for each index. */
  readonly colours: number[][] = [];
  readonly #indexes = new Map<Colour, number>();

  /** The index of exactly this colour. */
  indexOf(colour: Colour): number {
    const index = this.#indexes.get(colour) ?? this.#place(channelsOf(colour), 0, SPARE_INDEX);
    this.#indexes.set(colour, index);
    return index;
  }

  /** The index of a colour some steps of the way from one to another. */
  blend(under: number, over: number, steps: number): number {
    const blended = mix(this.colours[under], this.colours[over], steps / BLEND_STEPS);
    return this.#place(blended, NEAR_ENOUGH, MOST_WITH_BLENDS);
  }

  #place(channels: number[], nearEnough: number, room: number): number {
    const gaps = this.colours.map((other) => other.reduce((sum, value, at) => sum + (value - channels[at]) ** 2, 0));
    const least = Math.min(...gaps);
    return least <= nearEnough || this.colours.length >= room ? gaps.indexOf(least) : this.colours.push(channels) - 1;
  }
}

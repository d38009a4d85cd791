/**
 * Paints a scene in indexed colour. Each layer is rasterised and composited over those below it, and the blends along
 * antialiased edges are quantised into a table of at most 255 colours. Time is linear in the pixels covered.
 */

import { type Colour, channelsOf, mix } from "../palette.js";
import type { Scene } from "../scene/scene.js";
import type { Layer } from "../vector-path.js";
import { Coverage, MAX_ALPHA } from "./coverage.js";
import { rasterise } from "./rasteriser.js";

/** A picture with one byte for each pixel: a quarter of the memory of full colour, and what PNG and GIF pack best. */
export interface IndexedPicture {
  readonly width: number;
  readonly height: number;
  /** For each pixel, its index in `colours`. */
  readonly indexes: Uint8Array;
  /** Red, green and blue for each index. */
  readonly colours: number[][];
}

/** Where three fills meet in a pixel, one of them covers a third of it, so no pixel is left bare. */
const ABUTTING_COVERAGE = 80;
const UNKNOWN = -1;

/** Paints a scene. */
export function paintScene(scene: Scene): IndexedPicture {
  return new Painter(scene).paint(scene);
}

/** Paints scenes of one size, with one table of colours. */
export class Painter {
  readonly #coverage: Coverage;
  readonly #table = new ColourTable();
  /** For each colour painted: what each colour under it becomes, at each step of coverage. */
  readonly #blends: Int16Array[] = [];

  constructor({ box, cellSize }: Scene) {
    this.#coverage = new Coverage(Math.round(box.width * cellSize), Math.round(box.height * cellSize));
  }

  /** Paints a new picture. Its colours are shared with those before it, and grow with those after. */
  paint({ box, cellSize, background, layers }: Scene): IndexedPicture {
    const { width, height } = this.#coverage;
    const indexes = new Uint8Array(width * height).fill(this.#table.indexOf(background));
    for (const { colour } of layers) this.#table.indexOf(colour);
    for (const layer of layers) {
      rasterise(this.#coverage, layer, { x: box.x, y: box.y, scale: cellSize });
      this.#composite(indexes, layer);
    }
    return { width, height, indexes, colours: this.#table.colours };
  }

  #composite(indexes: Uint8Array, { colour, abuts }: Layer): void {
    const { alpha } = this.#coverage;
    const over = this.#table.indexOf(colour);
    this.#blends[over] ??= new Int16Array(SPARE_INDEX * BLEND_STEPS).fill(UNKNOWN);
    const blends = this.#blends[over];
    const solid = abuts ? ABUTTING_COVERAGE : MAX_ALPHA;
    this.#coverage.drain((first, end) => {
      for (let pixel = first; pixel < end; pixel++) {
        const amount = alpha[pixel];
        if (amount >= solid) indexes[pixel] = over;
        else if (amount > 0 && !abuts) {
          const steps = Math.floor((amount * BLEND_STEPS) / MAX_ALPHA);
          const key = indexes[pixel] * BLEND_STEPS + steps;
          if (blends[key] === UNKNOWN) blends[key] = this.#table.blend(indexes[pixel], over, steps);
          indexes[pixel] = blends[key];
        }
      }
    });
  }
}

/** The background is the first colour to be painted. */
export const BACKGROUND_INDEX = 0;
/** An index that no colour ever has, which a GIF uses for "unchanged". */
export const SPARE_INDEX = 255;
/** Edges are smoothed in this many steps. */
const BLEND_STEPS = 15;

/** Blends stop taking new entries here, which leaves room for layers' own colours. */
const MOST_WITH_BLENDS = 240;
/** A blend reuses a colour within this squared distance, since the difference is invisible on an edge. */
const NEAR_ENOUGH = 100;

/** The colours of a picture that has one byte for each pixel, gathered as it is painted. */
class ColourTable {
  /** Red, green and blue for each index. */
  readonly colours: number[][] = [];
  readonly #indexes = new Map<Colour, number>();

  /** The index of exactly this colour. */
  indexOf(colour: Colour): number {
    const index = this.#indexes.get(colour) ?? this.#nearestOrAdd(channelsOf(colour), 0, SPARE_INDEX);
    this.#indexes.set(colour, index);
    return index;
  }

  /** The index of a colour some steps of the way from one to another. */
  blend(under: number, over: number, steps: number): number {
    const blended = mix(this.colours[under], this.colours[over], steps / BLEND_STEPS);
    return this.#nearestOrAdd(blended, NEAR_ENOUGH, MOST_WITH_BLENDS);
  }

  #nearestOrAdd(channels: number[], nearEnough: number, capacity: number): number {
    const distances = this.colours.map((other) =>
      other.reduce((sum, value, at) => sum + (value - channels[at]) ** 2, 0),
    );
    const least = Math.min(...distances);
    return least <= nearEnough || this.colours.length >= capacity
      ? distances.indexOf(least)
      : this.colours.push(channels) - 1;
  }
}

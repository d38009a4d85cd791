import type { Layer } from "../layer.js";
import type { Scene } from "../scene.js";
import { BLEND_STEPS, ColourTable, SPARE_INDEX } from "./colour-table.js";
import { Coverage, FULL } from "./coverage.js";
import { cover } from "./raster-pen.js";

/** A picture with one byte for each pixel: a quarter of the memory of full colour, and what PNG and GIF pack best. */
export interface IndexedPicture {
  readonly width: number;
  readonly height: number;
  /** For each pixel, its place in `colours`. */
  readonly indexes: Uint8Array;
  /** Red, green and blue for each place. */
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
      cover(this.#coverage, layer, { x: box.x, y: box.y, scale: cellSize });
      this.#lay(indexes, layer);
    }
    return { width, height, indexes, colours: this.#table.colours };
  }

  #lay(indexes: Uint8Array, { colour, abuts }: Layer): void {
    const { amounts } = this.#coverage;
    const over = this.#table.indexOf(colour);
    this.#blends[over] ??= new Int16Array(SPARE_INDEX * BLEND_STEPS).fill(UNKNOWN);
    const blends = this.#blends[over];
    const solid = abuts ? ABUTTING_COVERAGE : FULL;
    this.#coverage.drain((first, end) => {
      for (let pixel = first; pixel < end; pixel++) {
        const amount = amounts[pixel];
        if (amount >= solid) indexes[pixel] = over;
        else if (amount > 0 && !abuts) {
          const steps = Math.floor((amount * BLEND_STEPS) / FULL);
          const key = indexes[pixel] * BLEND_STEPS + steps;
          if (blends[key] === UNKNOWN) blends[key] = this.#table.blend(indexes[pixel], over, steps);
          indexes[pixel] = blends[key];
        }
      }
    });
  }
}

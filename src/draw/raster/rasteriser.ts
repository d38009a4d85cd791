/**
 * Turns a layer's path into a coverage mask: arcs are flattened, strokes become capsules or rectangles, and fills
 * become polygons. Time is linear in the segments and the pixels that they span.
 */

import { FULL_TURN } from "../../grid/shapes/lattice.js";
import type { Layer, PathSink } from "../vector-path.js";
import type { Coverage } from "./coverage.js";

/** Where a scene's units fall among pixels: the point at the top left corner, and the pixels to a unit. */
export interface PixelTransform {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** An arc is flattened to chords that turn by this over the root of its radius, which stray a twentieth of a pixel. */
const CHORD_TURN = 0.6;
/** Coordinates are snapped to this fraction of a pixel, so that an edge meant for a pixel's border is exactly on it. */
const SUBPIXELS = 256;

/** Adds a layer's path to a coverage mask. */
export function rasterise(coverage: Coverage, layer: Layer, transform: PixelTransform): void {
  layer.trace(new Rasteriser(coverage, layer, transform));
}

class Rasteriser implements PathSink {
  readonly #coverage: Coverage;
  readonly #transform: PixelTransform;
  /** Half of a stroke's width in pixels, or 0 in a fill. */
  readonly #radius: number;
  readonly #hasSquareCaps: boolean;
  #vertices: number[] = [];
  #x = 0;
  #y = 0;

  constructor(coverage: Coverage, { stroke }: Layer, transform: PixelTransform) {
    this.#coverage = coverage;
    this.#transform = transform;
    this.#radius = Math.round(((stroke?.width ?? 0) * transform.scale * SUBPIXELS) / 2) / SUBPIXELS;
    this.#hasSquareCaps = stroke?.cap === "square";
  }

  moveTo(x: number, y: number): void {
    this.#x = this.#pixelX(x);
    this.#y = this.#pixelY(y);
    if (this.#radius === 0) this.#vertices.push(this.#x, this.#y);
  }

  lineTo(x: number, y: number): void {
    const fromX = this.#x;
    const fromY = this.#y;
    const radius = this.#radius;
    this.moveTo(x, y);
    if (this.#hasSquareCaps) {
      const left = Math.min(fromX, this.#x) - radius;
      const top = Math.min(fromY, this.#y) - radius;
      this.#coverage.box(left, top, Math.max(fromX, this.#x) + radius, Math.max(fromY, this.#y) + radius);
    } else if (radius > 0) this.#coverage.capsule(fromX, fromY, this.#x, this.#y, radius);
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const chordTo = (angle: number): void => this.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    // Chords meet at the same angles wherever the arc begins, so it does not shimmer as an animation cuts it shorter.
    const chords = Math.ceil((FULL_TURN * Math.sqrt(radius * this.#transform.scale)) / CHORD_TURN);
    const turn = (Math.sign(to - from) * FULL_TURN) / chords;
    for (let chord = Math.floor(from / turn) + 1; chord < to / turn; chord++) chordTo(chord * turn);
    chordTo(to);
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.#coverage.box(this.#pixelX(x), this.#pixelY(y), this.#pixelX(x + width), this.#pixelY(y + height));
  }

  closePath(): void {
    this.#coverage.polygon(this.#vertices);
    this.#vertices = [];
  }

  #pixelX(x: number): number {
    return Math.round((x - this.#transform.x) * this.#transform.scale * SUBPIXELS) / SUBPIXELS;
  }

  #pixelY(y: number): number {
    return Math.round((y - this.#transform.y) * this.#transform.scale * SUBPIXELS) / SUBPIXELS;
  }
}

import { FULL_TURN } from "../geometry.js";
import type { Layer, Pen } from "../layer.js";
import type { Coverage } from "./coverage.js";

/** Where a scene's units fall among pixels: the point at the top left corner, and the pixels to a unit. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** An arc is drawn as chords that turn by this over the root of its radius, which stray a twentieth of a pixel. */
const CHORD_TURN = 0.6;
/** Places are rounded to this fraction of a pixel, so that an edge meant for a pixel's border is exactly on it. */
const GRAIN = 256;

/** Adds a layer's figures to a coverage. */
export function cover(coverage: Coverage, layer: Layer, placement: Placement): void {
  layer.trace(new RasterPen(coverage, layer, placement));
}

class RasterPen implements Pen {
  readonly #coverage: Coverage;
  readonly #placement: Placement;
  /** Half of a stroke's width in pixels, or 0 in a fill. */
  readonly #radius: number;
  readonly #isSquare: boolean;
  #corners: number[] = [];
  #x = 0;
  #y = 0;

  constructor(coverage: Coverage, { stroke }: Layer, placement: Placement) {
    this.#coverage = coverage;
    this.#placement = placement;
    this.#radius = Math.round(((stroke?.width ?? 0) * placement.scale * GRAIN) / 2) / GRAIN;
    this.#isSquare = stroke?.cap === "square";
  }

  moveTo(x: number, y: number): void {
    this.#x = this.#across(x);
    this.#y = this.#down(y);
    if (this.#radius === 0) this.#corners.push(this.#x, this.#y);
  }

  lineTo(x: number, y: number): void {
    const fromX = this.#x;
    const fromY = this.#y;
    const radius = this.#radius;
    this.moveTo(x, y);
    if (this.#isSquare) {
      const left = Math.min(fromX, this.#x) - radius;
      const top = Math.min(fromY, this.#y) - radius;
      this.#coverage.box(left, top, Math.max(fromX, this.#x) + radius, Math.max(fromY, this.#y) + radius);
    } else if (radius > 0) this.#coverage.capsule(fromX, fromY, this.#x, this.#y, radius);
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const chordTo = (angle: number): void => this.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    // Chords meet at the same angles wherever the arc begins, so it does not shimmer as an animation cuts it shorter.
    const chords = Math.ceil((FULL_TURN * Math.sqrt(radius * this.#placement.scale)) / CHORD_TURN);
    const turn = (Math.sign(to - from) * FULL_TURN) / chords;
    for (let chord = Math.floor(from / turn) + 1; chord < to / turn; chord++) chordTo(chord * turn);
    chordTo(to);
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.#coverage.box(this.#across(x), this.#down(y), this.#across(x + width), this.#down(y + height));
  }

  closePath(): void {
    this.#coverage.polygon(this.#corners);
    this.#corners = [];
  }

  #across(x: number): number {
    return Math.round((x - this.#placement.x) * this.#placement.scale * GRAIN) / GRAIN;
  }

  #down(y: number): number {
    return Math.round((y - this.#placement.y) * this.#placement.scale * GRAIN) / GRAIN;
  }
}

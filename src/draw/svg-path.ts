import { FULL_TURN } from "./geometry.js";
import type { Pen } from "./layer.js";

/** Coordinates are kept as whole tenths of a pixel, so that relative moves never drift. */
const TENTHS = 10;
/** Some readers refuse a very long attribute, and all are slow on one. */
const LONGEST_PATH = 100_000;
/** An arc is fixed by its ends, which say little once they are nearly opposite. */
const ARCS_IN_A_TURN = 4;

/** Writes figures as SVG path data in pixels, and hands it over in pieces of whole figures. */
export class SvgPath implements Pen {
  readonly #scale: number;
  readonly #take: (data: string) => void;
  #parts: string[] = [];
  #length = 0;
  #x = 0;
  #y = 0;
  #startX = 0;
  #startY = 0;

  constructor(cellSize: number, take: (data: string) => void) {
    this.#scale = cellSize * TENTHS;
    this.#take = take;
  }

  moveTo(x: number, y: number): void {
    if (this.#length > LONGEST_PATH) this.finish();
    this.#write(`m${pair(...this.#advance(x, y))}`);
    this.#startX = this.#x;
    this.#startY = this.#y;
  }

  lineTo(x: number, y: number): void {
    const [right, down] = this.#advance(x, y);
    if (down === 0) this.#write(`h${right}`);
    else this.#write(right === 0 ? `v${down}` : `l${pair(right, down)}`);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise: boolean): void {
    const pieces = Math.ceil((Math.abs(to - from) / FULL_TURN) * ARCS_IN_A_TURN);
    const pixels = Math.round(radius * this.#scale) / TENTHS;
    for (let piece = 1; piece <= pieces; piece++) {
      const angle = from + ((to - from) * piece) / pieces;
      const end = this.#advance(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      this.#write(`a${pixels} ${pixels} 0 0 ${anticlockwise ? 0 : 1} ${pair(...end)}`);
    }
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
    this.closePath();
  }

  closePath(): void {
    this.#write("z");
    this.#x = this.#startX;
    this.#y = this.#startY;
  }

  /** Hands over what has been written. The next piece starts again from the origin. */
  finish(): void {
    if (this.#length > 0) this.#take(this.#parts.join(""));
    this.#parts = [];
    this.#length = this.#x = this.#y = 0;
  }

  #advance(x: number, y: number): [right: number, down: number] {
    const [fromX, fromY] = [this.#x, this.#y];
    this.#x = Math.round(x * this.#scale);
    this.#y = Math.round(y * this.#scale);
    return [(this.#x - fromX) / TENTHS, (this.#y - fromY) / TENTHS];
  }

  #write(part: string): void {
    this.#parts.push(part);
    this.#length += part.length;
  }
}

function pair(x: number, y: number): string {
  return y < 0 ? `${x}${y}` : `${x} ${y}`;
}

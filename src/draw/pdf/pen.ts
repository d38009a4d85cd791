import { FULL_TURN, pointAt } from "../geometry.js";
import type { Pen } from "../layer.js";

/** A Bézier curve is a close match for an arc only up to a quarter turn. */
const CURVES_IN_A_TURN = 4;
/** A curve for an arc of angle a has handles of 4/3 · tan(a/4) radii. */
const HANDLE = { radii: 1.333_333, angleShare: 0.25 };
/** Coordinates are kept to a thousandth of a cell or a point. */
const PRECISION = 1000;
/** Paths are painted in pieces of about this many steps, as some printers fail on longer ones. */
const LONGEST_PATH = 4000;

/** Writes figures as PDF path operators, and hands them over in pieces of whole figures. */
export class PdfPen implements Pen {
  readonly #take: (path: string) => void;
  #steps: string[] = [];

  constructor(take: (path: string) => void) {
    this.#take = take;
  }

  moveTo(x: number, y: number): void {
    this.#beginFigure();
    this.#steps.push(`${pair(x, y)} m`);
  }

  lineTo(x: number, y: number): void {
    this.#steps.push(`${pair(x, y)} l`);
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const curves = Math.ceil((Math.abs(to - from) / FULL_TURN) * CURVES_IN_A_TURN);
    const sweep = (to - from) / curves;
    const handle = HANDLE.radii * Math.tan(sweep * HANDLE.angleShare) * radius;
    for (let curve = 0; curve < curves; curve++) {
      const [first, last] = [from + curve * sweep, from + (curve + 1) * sweep];
      const end = pointAt({ x, y }, radius, last);
      const leaving = pointAt(pointAt({ x, y }, radius, first), handle, first + Math.PI / 2);
      const arriving = pointAt(end, handle, last - Math.PI / 2);
      this.#steps.push(`${[leaving, arriving, end].map((point) => pair(point.x, point.y)).join(" ")} c`);
    }
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.#beginFigure();
    this.#steps.push(`${pair(x, y)} ${pair(width, height)} re`);
  }

  closePath(): void {
    this.#steps.push("h");
  }

  /** Hands over what has been written. */
  finish(): void {
    if (this.#steps.length > 0) this.#take(this.#steps.join("\n"));
    this.#steps = [];
  }

  #beginFigure(): void {
    if (this.#steps.length > LONGEST_PATH) this.finish();
  }
}

function pair(x: number, y: number): string {
  return `${Math.round(x * PRECISION) / PRECISION} ${Math.round(y * PRECISION) / PRECISION}`;
}

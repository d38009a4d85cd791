import type { Colour } from "./palette.js";

/** What a layer is traced with. A canvas context and a `Path2D` are both pens as they stand. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Always starts where the pen is. Angles are in radians, clockwise from east, and sweep at most one turn. */
  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise: boolean): void;
  /** A closed figure of its own, only ever in a fill. */
  rect(x: number, y: number, width: number, height: number): void;
  closePath(): void;
}

/** How lines are drawn. Joins are always round. */
export interface Stroke {
  readonly width: number;
  /** Square caps are only ever on lone level or upright lines. */
  readonly cap: "round" | "square";
}

/** Figures of one opaque colour. A layer stores no figures: it traces them on demand, as often as it is asked. */
export interface Layer {
  readonly colour: Colour;
  /** Without one, the figures are closed, run clockwise, and are filled. */
  readonly stroke?: Stroke;
  /** Its fills butt against other layers' fills, so smoothing their edges would leave seams. */
  readonly abuts?: boolean;
  trace(pen: Pen): void;
}

/** A rectangle, by its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

import { MazeError } from "../grid/errors.js";
import { checkWholeNumber } from "../grid/options.js";
import { checkSize, type Size } from "../grid/position.js";
import { ringSize } from "../grid/shapes/circle.js";
import type { LatticeSpec, Point } from "../grid/shapes/lattice.js";
import { createLattice, extentOf } from "../grid/shapes/shapes.js";
import type { Shape } from "../grid/terrain.js";
import type { MaskBitmap } from "./mask.js";

/** A size of which either part may be missing. */
export interface WantedSize {
  readonly rows?: number | undefined;
  readonly columns?: number | undefined;
}

const DEFAULT_ROWS = 10;
/** Enough to show the outline of a picture. */
const DEFAULT_ROWS_IN_PICTURE = 30;
const STEPS_PER_UNIT = 4096;

/** Chooses the rows and columns of a maze, and refuses a size at which there can be no maze. */
export function chooseDimensions(
  shape: Shape,
  wanted: WantedSize,
  bitmap?: MaskBitmap,
  checkLimit: (size: Size) => void = checkSize,
): LatticeSpec {
  for (const name of ["rows", "columns"] as const) {
    if (wanted[name] !== undefined) checkWholeNumber(name, wanted[name], 1);
  }
  const size = shape === "circle" ? circleSize(wanted, bitmap) : gridSize(shape, wanted, bitmap);
  checkLimit(size);
  if (shape === "triangle" && size.columns === 1 && size.rows > 2) {
    throw new MazeError("invalid-option", `${size.rows} rows of triangles do not join up in 1 column; give 2 or more`);
  }
  return { shape, ...size };
}

/** How many columns make a maze of these rows as wide, for its height, as a box. */
export function columnsToFill(shape: Shape, rows: number, box: Point): number {
  const pitch = pitchOf(shape);
  return Math.max(1, Math.round((rows * pitch.y * box.x) / (box.y * pitch.x)));
}

function circleSize({ rows, columns }: WantedSize, bitmap: MaskBitmap | undefined): Size {
  if (columns !== undefined) {
    throw new MazeError("invalid-option", [
      { option: "columns" },
      ` is ${columns}, but a circle takes none; give its rings as `,
      { option: "rows" },
    ]);
  }
  const across = bitmap?.isCellForCell ? Math.max(bitmap.kept.rows, bitmap.kept.columns) : DEFAULT_ROWS_IN_PICTURE;
  const rings = rows ?? (bitmap ? Math.ceil(across / 2) : DEFAULT_ROWS);
  return { rows: rings, columns: ringSize(rings - 1) };
}

function gridSize(shape: Shape, { rows, columns }: WantedSize, bitmap: MaskBitmap | undefined): Size {
  if (!bitmap) return { rows: rows ?? DEFAULT_ROWS, columns: columns ?? rows ?? DEFAULT_ROWS };
  const { kept, isCellForCell } = bitmap;
  if (rows === undefined && columns !== undefined) {
    const pitch = pitchOf(shape);
    return { rows: Math.max(1, Math.round((columns * pitch.x * kept.rows) / (kept.columns * pitch.y))), columns };
  }
  if (rows === undefined && isCellForCell) return { rows: kept.rows, columns: kept.columns };
  const height = rows ?? DEFAULT_ROWS_IN_PICTURE;
  return { rows: height, columns: columns ?? columnsToFill(shape, height, { x: kept.columns, y: kept.rows }) };
}

/** How much wider a column makes a maze, and how much taller a row. */
function pitchOf(shape: Shape): Point {
  const [small, large] = [2, 2 + 1].map((side) => extentOf(createLattice({ shape, rows: side, columns: side })));
  return quantise({ x: large.x - small.x, y: large.y - small.y });
}

/** Rounds a point, so that the last digits of a sine, in which JavaScript engines differ, never decide a maze. */
export function quantise({ x, y }: Point): Point {
  return { x: Math.round(x * STEPS_PER_UNIT) / STEPS_PER_UNIT, y: Math.round(y * STEPS_PER_UNIT) / STEPS_PER_UNIT };
}

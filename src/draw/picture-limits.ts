/**
 * How large each kind of picture may be, and a cell size that keeps it so. It needs only a maze's layout, so a picture
 * can be refused before its maze is made.
 */

import { MazeError } from "../grid/errors.js";
import { checkWholeNumber } from "../grid/options.js";
import { describeSize, MAX_CELLS, type Size } from "../grid/position.js";
import { createLattice, extentOf } from "../grid/shapes/shapes.js";
import { grouped } from "../grid/words.js";
import { type DrawnLayout, hasThinWalls, pixelSize } from "./scene/scene.js";

/** The sizes that suit one kind of picture. */
export interface PictureLimits {
  /** As a message names it: "a PNG". */
  readonly name: string;
  /** The longer side to aim for, in pixels. */
  readonly side: number;
  /** Cells shrink below a comfortable size to keep within this many pixels. */
  readonly usualPixels: number;
  /** Past this, a browser, an editor or a reader would hardly open the file. */
  readonly mostCells: number;
  readonly mostPixels: number;
  readonly longestSide: number;
  /** What to do with a maze that is too large for it. */
  readonly instead: string;
}

const VECTOR = { mostCells: 4_200_000, mostPixels: Infinity, longestSide: Infinity, instead: "draw it as a PNG" };

/** The limits of each kind of picture. */
export const LIMITS = {
  svg: { ...VECTOR, name: "an SVG", side: 960, usualPixels: 25_000_000 },
  // A PDF has no pixels, but the widths of its lines are chosen as if it had.
  pdf: { ...VECTOR, name: "a PDF", side: 2400, usualPixels: Infinity },
  png: {
    name: "a PNG",
    side: 960,
    usualPixels: 17_000_000,
    mostCells: Infinity,
    mostPixels: MAX_CELLS,
    longestSide: 1_000_000,
    instead: "write it as text",
  },
  gif: {
    name: "a GIF",
    side: 640,
    usualPixels: 1_100_000,
    mostCells: Infinity,
    mostPixels: 4_300_000,
    longestSide: 65_535,
    instead: "draw it as a PNG",
  },
} as const satisfies Record<string, PictureLimits>;

const LARGEST_CELL = 1024;
const LARGEST_USUAL_CELL = 64;
const CELL_SIZES = {
  tiles: { least: 1, comfortable: 4 },
  lines: { least: 2, comfortable: 8 },
  slanted: { least: 4, comfortable: 12 },
};

/** Checks the caller's pixels to a cell, or chooses them. It refuses a picture that would be too large. */
export function chooseCellSize(layout: DrawnLayout, limits: PictureLimits, asked: number | undefined): number {
  checkCellCount(layout, limits);
  const { least, comfortable } =
    CELL_SIZES[layout.shape !== "square" ? "slanted" : hasThinWalls(layout) ? "lines" : "tiles"];
  const largestWithin = (pixels: number, from: number): number => {
    let size = from;
    while (size > least && !fits(layout, size, pixels, limits.longestSide)) size--;
    return size;
  };
  if (asked !== undefined) checkWholeNumber("the cell size", asked, least, LARGEST_CELL);
  const { x, y } = extentOf(createLattice(layout));
  // An even size keeps the half-cell shifts of hexagons and triangles on whole pixels.
  const filling = Math.min(2 * Math.floor(limits.side / (Math.max(x, y) + 1) / 2), LARGEST_USUAL_CELL);
  const wanted = asked ?? largestWithin(limits.usualPixels, Math.max(filling, comfortable));
  const allowed = largestWithin(limits.mostPixels, wanted);
  const isPossible = fits(layout, allowed, limits.mostPixels, limits.longestSide);
  if (isPossible && allowed === wanted) return wanted;
  const { width, height } = pixelSize(layout, wanted);
  const fault = `${limits.name} of ${describeSize(layout)} would be ${grouped(width)} by ${grouped(height)} pixels`;
  const remedy = isPossible ? `use a cell size of ${allowed} or less` : limits.instead;
  throw new MazeError("too-large", `${fault}, which is too large; ${remedy}`);
}

/** Refuses a maze with more cells than a kind of picture may have. */
export function checkCellCount(size: Size, { name, mostCells, instead }: PictureLimits): void {
  if (size.rows * size.columns <= mostCells) return;
  const fault = `${name} of ${describeSize(size)} would be too large to open, past the limit of ${grouped(mostCells)} cells`;
  throw new MazeError("too-large", `${fault}; ${instead}`);
}

function fits(layout: DrawnLayout, cellSize: number, pixels: number, side: number): boolean {
  const { width, height } = pixelSize(layout, cellSize);
  return width * height <= pixels && Math.max(width, height) <= side;
}

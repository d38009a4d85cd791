/**
 * The sizes of a book's mazes, which grow while a pencil still fits the corridors.
 */

import { readPaper } from "../draw/pdf/page.js";
import { corridorWidth, mazeArea, PENCIL_MILLIMETRES } from "../draw/pdf/pdf.js";
import { checkCellCount, LIMITS } from "../draw/picture-limits.js";
import type { Box } from "../draw/vector-path.js";
import { chooseDimensions, columnsToFill } from "../generate/dimensions.js";
import type { Difficulty } from "../generate/levels.js";
import type { MaskBitmap } from "../generate/mask.js";
import { MazeError } from "../grid/errors.js";
import { describeSize, type Size } from "../grid/position.js";
import { ringSize } from "../grid/shapes/circle.js";
import type { LatticeSpec } from "../grid/shapes/lattice.js";
import { createLattice } from "../grid/shapes/shapes.js";
import type { Shape } from "../grid/terrain.js";
import { counted, grouped } from "../grid/words.js";
import type { BookPlan } from "./book-options.js";
import { puzzleBox } from "./pages.js";

/** The sizes through which a book's mazes grow. */
interface SizeRange {
  /** About how many cells the first maze has, and the last, where the page has room. */
  readonly firstCells: number;
  readonly lastCells: number;
  /** The narrowest corridor, in millimetres. Smaller hands need wider ones. */
  readonly corridor: number;
}

/** The range of each difficulty, and of a book that is given none. */
const SIZE_RANGES: Record<Difficulty | "any", SizeRange> = {
  easy: { firstCells: 40, lastCells: 160, corridor: 7 },
  medium: { firstCells: 160, lastCells: 600, corridor: 5 },
  hard: { firstCells: 600, lastCells: 2000, corridor: 3.5 },
  any: { firstCells: 48, lastCells: 800, corridor: 4.5 },
};

/** Fewer rows than this make no puzzle. */
const FEWEST_ROWS = 4;
/** A mask leaves out about half of its rectangle, and needs small cells to keep its outline. */
const CELLS_UNDER_MASK = 2;
const FEWEST_ROWS_UNDER_MASK = 12;
/** Where the page keeps the mazes small they must still grow, so the first has at most this share of the last's rows. */
const LARGEST_FIRST = 0.7;

/**
 * Gives the size of each maze of one shape in a book, by how far through the book it is, from 0 to 1.
 * Each maze fills `box`, and none has corridors narrower than its level allows, unless the smallest must.
 */
export function growingSizes(
  shape: Shape,
  difficulty: Difficulty | undefined,
  box: Box,
  mask?: MaskBitmap,
): (along: number) => LatticeSpec {
  const level = SIZE_RANGES[difficulty ?? "any"];
  const { width, height } = mazeArea(box);
  const layoutOf = (rows: number): LatticeSpec => {
    const columns = shape === "circle" || mask ? undefined : columnsToFill(shape, rows, { x: width, y: height });
    return chooseDimensions(shape, { rows, columns }, mask);
  };
  const fewest = mask ? FEWEST_ROWS_UNDER_MASK : FEWEST_ROWS;
  const mostRows = (isAllowed: (layout: LatticeSpec) => boolean): number => {
    let rows = fewest;
    while (isAllowed(layoutOf(rows + 1))) rows++;
    return rows;
  };
  const isWithin = (layout: LatticeSpec, cells: number): boolean =>
    cellsIn(layout) <= cells * (mask ? CELLS_UNDER_MASK : 1);
  const last = mostRows((layout) => isWithin(layout, level.lastCells) && corridorIn(box, layout) >= level.corridor);
  const first = mostRows((layout) => isWithin(layout, level.firstCells) && layout.rows <= last * LARGEST_FIRST);
  return (along) => layoutOf(Math.round(first + (last - first) * along));
}

const LARGER_PAPERS = ["a4", "a3"];

/**
 * A warning where the page keeps even a book's last mazes smaller than the first should be at its difficulty.
 * It names the nearest layout that has room.
 */
export function tooEasyWarning(plan: BookPlan, shapes: readonly Shape[], mask?: MaskBitmap): string | undefined {
  const { difficulty, perPage } = plan;
  if (difficulty === undefined || difficulty === "easy") return undefined;
  const level = SIZE_RANGES[difficulty];
  const lastCells = (change: Partial<BookPlan>): number => {
    const box = puzzleBox({ ...plan, ...change });
    const total = shapes.reduce((sum, shape) => sum + cellsIn(growingSizes(shape, difficulty, box, mask)(1)), 0);
    return Math.round(total / shapes.length / (mask ? CELLS_UNDER_MASK : 1));
  };
  if (lastCells({}) >= level.firstCells) return undefined;
  const fewer = Array.from({ length: perPage - 1 }, (_, index) => perPage - 1 - index);
  const layout = [
    ...fewer.map((count) => ({ name: `${count} to a page`, change: { perPage: count } })),
    ...LARGER_PAPERS.map((paper) => ({
      name: `1 to a page on ${paper} paper`,
      change: { perPage: 1, paper: readPaper(paper) },
    })),
  ].find(({ change }) => lastCells(change) >= level.firstCells);
  const room = `at ${perPage} to a page there is room for mazes of about ${counted(lastCells({}), "cell")}`;
  return `${room}, and ${difficulty} ones have ${level.firstCells} or more; use ${layout?.name ?? "larger paper"}`;
}

/** Returns a size if its corridors are wide enough for a pencil when it is drawn in a box. */
export function checkPencil(layout: LatticeSpec, box: Box): LatticeSpec {
  const width = corridorIn(box, layout);
  if (width >= PENCIL_MILLIMETRES) return layout;
  const named = (size: Size): string => (layout.shape === "circle" ? counted(size.rows, "ring") : describeSize(size));
  const [rows, columns] = [layout.rows, layout.columns].map((cells) =>
    Math.floor((cells * width) / PENCIL_MILLIMETRES),
  );
  const smaller = rows >= FEWEST_ROWS ? `about ${named({ rows, columns })}, ` : "";
  const corridors = `corridors under the ${PENCIL_MILLIMETRES} mm that a pencil needs`;
  const reason = `a maze of ${named(layout)} would have ${corridors}; use ${smaller}fewer to a page or larger paper`;
  throw new MazeError("invalid-option", reason);
}

/** A thousand mazes as fine as A3 paper allows are within this. */
const MOST_CELLS_IN_BOOK = 30_000_000;

/** Refuses mazes of which one is too large for a PDF, or which together are too many cells for a book. */
export function checkCellCounts(layouts: readonly LatticeSpec[]): void {
  for (const layout of layouts) checkCellCount(layout, { ...LIMITS.pdf, instead: "ask for smaller mazes" });
  const cells = layouts.reduce((sum, layout) => sum + cellsIn(layout), 0);
  if (cells <= MOST_CELLS_IN_BOOK) return;
  const fault = `a book of ${counted(cells, "cell")} is past the limit of ${grouped(MOST_CELLS_IN_BOOK)}`;
  throw new MazeError("too-large", `${fault}; ask for fewer or smaller mazes`);
}

function corridorIn(box: Box, layout: LatticeSpec): number {
  return corridorWidth(layout.shape, createLattice(layout), box);
}

function cellsIn({ shape, rows, columns }: LatticeSpec): number {
  if (shape !== "circle") return rows * columns;
  return Array.from({ length: rows }, (_, ring) => ringSize(ring)).reduce((sum, cells) => sum + cells);
}

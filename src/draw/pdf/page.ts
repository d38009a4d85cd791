/**
 * Page geometry, in points: paper sizes, the type area within the margins and gutter, and its division into boxes.
 */

import { badOption } from "../../grid/options.js";
import type { Box } from "../vector-path.js";

/** A page's size in points. */
export type PageSize = Pick<Box, "width" | "height">;

/** Points in an inch. */
const INCH = 72;
/** Points in a millimetre. */
export const MILLIMETRE = INCH / 25.4;
/** The longest side that PDF readers accept. */
export const LONGEST_SIDE = 14_400;

const UNITS: Record<string, number> = { in: INCH, mm: MILLIMETRE, cm: 10 * MILLIMETRE };
const NAMED_PAPERS = new Map([
  ["a3", "297x420mm"],
  ["a4", "210x297mm"],
  ["a5", "148x210mm"],
  ["letter", "8.5x11in"],
  ["legal", "8.5x14in"],
]);
const SHORTEST_SIDE = 216;
/** Without a unit, `6x9` is in inches; but `210x297` is surely not. */
const MOST_UNMARKED_INCHES = 50;

/** The inner margins that print-on-demand binders ask for: the binding of a thicker book hides more of each page. */
const INNER_MARGINS = [
  { mostPages: 150, inches: 0.375 },
  { mostPages: 300, inches: 0.5 },
  { mostPages: 500, inches: 0.625 },
  { mostPages: 700, inches: 0.75 },
  { mostPages: Infinity, inches: 0.875 },
];
const MARGIN = { leastInches: 0.25, shareOfPage: 0.06 };

/** Reads a paper's name, or a size such as `6x9in` or `170x240mm`. */
export function readPaper(paper = "a4"): PageSize {
  const name = typeof paper === "string" ? paper.toLowerCase().replaceAll(" ", "") : "";
  const match = /^([\d.]+)(?:x|×|by)([\d.]+)(in|mm|cm)?$/.exec(NAMED_PAPERS.get(name) ?? name);
  if (!match)
    throw badOption("paper", paper, `${[...NAMED_PAPERS.keys()].join(", ")} or a size such as 6x9in or 170x240mm`);
  const sides = [Number(match[1]), Number(match[2])];
  const unit = match[3] ?? (Math.max(...sides) > MOST_UNMARKED_INCHES ? "mm" : "in");
  const [width, height] = sides.map((side) => side * UNITS[unit]);
  if (Math.min(width, height) >= SHORTEST_SIDE && Math.max(width, height) <= LONGEST_SIDE) return { width, height };
  throw badOption("paper", paper, `from ${SHORTEST_SIDE / INCH} to ${LONGEST_SIDE / INCH} inches each way`);
}

/** The type area of a loose sheet: all within its margins. */
export function typeArea({ width, height }: PageSize): Box {
  const margin = Math.max(MARGIN.leastInches * INCH, Math.min(width, height) * MARGIN.shareOfPage);
  return { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
}

/** The type area of a page of a book. Pages count from 1; the odd ones are rectos, with the gutter on the left. */
export function boundTypeArea(paper: PageSize, page: number, pages: number): Box {
  const area = typeArea(paper);
  const { inches } = INNER_MARGINS.filter(({ mostPages }) => pages <= mostPages)[0];
  const gutter = (inches - MARGIN.leastInches) * INCH;
  return { ...area, x: area.x + (page % 2 === 1 ? gutter : 0), width: area.width - gutter };
}

/** A box's top strip of some height, and the rest. */
export function splitTop(box: Box, height: number): { top: Box; rest: Box } {
  return { top: { ...box, height }, rest: { ...box, y: box.y + height, height: box.height - height } };
}

/** A box with a border taken off all round. */
export function inset({ x, y, width, height }: Box, border: number): Box {
  return { x: x + border, y: y + border, width: width - 2 * border, height: height - 2 * border };
}

/** Divides a box into `count` equal ones, in reading order, that best hold something `aspect` times as wide as tall. */
export function divide(box: Box, count: number, gap: number, aspect: number): Box[] {
  const grids = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return { columns, width: (box.width + gap) / columns - gap, height: (box.height + gap) / rows - gap };
  });
  const room = ({ width, height }: (typeof grids)[number]): number => Math.min(width / aspect, height);
  const { columns, width, height } = grids.reduce((best, grid) => (room(grid) > room(best) ? grid : best));
  return Array.from({ length: count }, (_, index) => ({
    x: box.x + (index % columns) * (width + gap),
    y: box.y + Math.floor(index / columns) * (height + gap),
    width,
    height,
  }));
}

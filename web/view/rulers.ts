/** The numbers of the rows and columns, counted from 1. They follow the maze's edges, and stay in view as it is panned. */

import { DARK, LIGHT } from "../../src/draw/palette.js";
import { cellAt } from "../../src/grid/position.js";
import { latticeOf } from "../../src/grid/search-space.js";
import type { Maze } from "../../src/index.js";
import { toCanvas } from "../model/camera.js";
import { roundStep } from "../model/places.js";
import { bounds, camera, viewport } from "../state/pan-and-zoom.js";
import { isDark } from "../state/theme.js";

/** One number, and how far along its ruler it stands, in CSS pixels. */
interface RulerLabel {
  readonly text: string;
  readonly at: number;
}

/** In CSS pixels. */
const TEXT = { size: 11, margin: 4, lineHeight: 14, gap: 6 };
/** In units: thin walls stand half outside the bounds of the maze. */
const WALL_OUTSET = 0.08;
const INK = { light: "#5d6673", dark: "#9aa5b3" };

/** Draws the columns' numbers above the maze, and the rows' to its left. */
export function drawRulers(context: CanvasRenderingContext2D, maze: Maze): void {
  const { width, height, density } = viewport.value;
  const lattice = latticeOf(maze.terrain);
  const placeOf = (row: number, column: number, axis: "x" | "y"): number =>
    toCanvas(camera.value, lattice.centre(cellAt(maze, { row, column })))[axis] / density;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.font = `${TEXT.size}px system-ui, sans-serif`;
  context.textBaseline = "middle";
  const widthOf = (count: number): number => context.measureText(String(count)).width;
  const band = { x: widthOf(maze.rows) + 2 * TEXT.margin, y: TEXT.size + 2 * TEXT.margin };
  const corner = toCanvas(camera.value, bounds.value);
  const outset = maze.terrain.walls ? (WALL_OUTSET * camera.value.scale) / density : 0;
  const [left, top] = [Math.max(band.x, corner.x / density - outset), Math.max(band.y, corner.y / density - outset)];
  const rows = labels(maze.rows, TEXT.lineHeight, (row) => placeOf(row, 0, "y"), [top, height / density]);
  const across = widthOf(maze.columns) + TEXT.gap;
  const columns = labels(maze.columns, across, (column) => placeOf(0, column, "x"), [left, width / density]);

  context.fillStyle = (isDark.value ? DARK : LIGHT).background;
  context.fillRect(0, 0, band.x, height / density);
  context.fillRect(0, 0, width / density, band.y);
  context.fillStyle = isDark.value ? INK.dark : INK.light;
  context.textAlign = "right";
  for (const { text, at } of rows) context.fillText(text, left - TEXT.margin, at);
  context.textAlign = "center";
  for (const { text, at } of columns) context.fillText(text, at, top - band.y / 2);
}

/** Every number that there is room for, or else 1 and the multiples of a round step, between two pixels. */
function labels(count: number, room: number, placeOf: (index: number) => number, [from, to]: number[]): RulerLabel[] {
  const pitch = count > 1 ? (placeOf(count - 1) - placeOf(0)) / (count - 1) : room;
  const step = roundStep(room / pitch);
  const numbers = (step - 1) * pitch >= room ? [1] : [];
  const first = Math.max(1, Math.floor((from - placeOf(0)) / pitch / step)) * step;
  for (let number = first; number <= count && placeOf(number - 1) <= to; number += step) numbers.push(number);
  return numbers.map((number) => ({ text: String(number), at: placeOf(number - 1) })).filter(({ at }) => at >= from);
}

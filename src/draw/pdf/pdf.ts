/**
 * A maze on paper: scaled to fit a box, with arrows at its openings, as one page of its own or as part of a book's.
 * Time is linear in the cells.
 */

import type { Direction } from "../../grid/direction.js";
import { isOpening } from "../../grid/exits.js";
import { allEnds, type Maze, terrainOf } from "../../grid/maze.js";
import { checkOptionNames } from "../../grid/options.js";
import { cellAt, describeSize, NO_CELL, type Position } from "../../grid/position.js";
import { latticeOf } from "../../grid/search-space.js";
import type { Lattice, Point } from "../../grid/shapes/lattice.js";
import { extentOf, sideOf } from "../../grid/shapes/shapes.js";
import type { Shape } from "../../grid/terrain.js";
import { type Colour, LIGHT } from "../palette.js";
import { LIMITS } from "../picture-limits.js";
import { type PictureOptions, type SceneSpec, sceneSpecOf, wallWidthOf } from "../picture-options.js";
import { buildScene } from "../scene/scene.js";
import { type Box, bearing, type Layer, pointAt, tracePolyline } from "../vector-path.js";
import { inset, LONGEST_SIDE, MILLIMETRE, type PageSize, readPaper, splitTop, typeArea } from "./page.js";
import { checkPdfText, PdfWriter } from "./writer.js";

/** How to print one maze. */
export interface PdfOptions extends Pick<PictureOptions, "route" | "exits" | "heatMap" | "lineWidth" | "print"> {
  /**
   * `"a4"`, `"letter"`, or a size such as `"6x9in"` or `"170x240mm"`.
   * Unset, it is A4, turned to suit the maze and enlarged if thin walls would leave no room for a pencil.
   */
  readonly paper?: string | undefined;
  /** Printed above the maze. */
  readonly title?: string | undefined;
}

/** The page is turned only if that makes the maze this much larger. */
const WORTH_TURNING = 1.2;
/** In shares of the page's height. */
const TITLE = { height: 0.07, size: 0.035 };

/**
 * Draws a maze on one page of a PDF, in vector lines.
 *
 * @example
 * const bytes = await toPdf(maze, { route: solve(maze), paper: "letter" });
 */
export async function toPdf(maze: Maze, options: PdfOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  const { shape } = terrainOf(maze);
  checkOptionNames(options, ["route", "exits", "heatMap", "lineWidth", "print", "paper", "title"]);
  const { paper, title, lineWidth, ...picture } = options;
  const heading = title === undefined ? undefined : checkPdfText("title", title);
  const page = paper === undefined ? paperFor(maze) : readPaper(paper);
  const spec = sceneSpecOf(maze, picture, LIMITS.pdf);

  const document = new PdfWriter({
    about: { title: heading ?? "Maze", subject: `A ${shape} maze of ${describeSize(maze)}` },
    isGreyscale: spec.isTransparent === true,
  });
  document.addPage(page);
  const { top, rest } = splitTop(typeArea(page), heading ? page.height * TITLE.height : 0);
  if (heading) document.write(heading, top, { size: page.height * TITLE.size, colour: (spec.palette ?? LIGHT).wall });
  drawMaze(document, { ...spec, wallWidth: wallWidthIn(rest, spec.maze, lineWidth) }, rest);
  return await document.finish();
}

/** Puts a PNG or JPEG file's picture on one page of a PDF, as large as fits on A4. */
export async function pictureToPdf(image: Uint8Array, size: PageSize): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = readPaper();
  const page = size.width > size.height * WORTH_TURNING ? { width: height, height: width } : { width, height };
  const document = new PdfWriter({ about: { title: "Maze", subject: "A picture of a maze" } });
  document.addPage(page);
  document.place(image, typeArea(page));
  return await document.finish();
}

function paperFor({ terrain }: Maze): PageSize {
  const lattice = latticeOf(terrain);
  const { width, height } = readPaper();
  const turned = { width: height, height: width };
  const corridorOn = (page: PageSize): number => corridorWidth(terrain.shape, lattice, typeArea(page));
  const page = corridorOn(turned) > corridorOn({ width, height }) * WORTH_TURNING ? turned : { width, height };
  const needed = terrain.style === "lines" ? PENCIL_MILLIMETRES / corridorOn(page) : 1;
  const growth = Math.min(Math.max(1, needed), LONGEST_SIDE / height);
  return { width: page.width * growth, height: page.height * growth };
}

/** The narrowest corridor in which a pencil can be steered, in millimetres. */
export const PENCIL_MILLIMETRES = 3;

/** The width of each shape's narrower corridors, in cells. */
const CORRIDORS: Record<Shape, number> = { square: 1, triangle: 1, hex: 0.8, circle: 0.8 };
/** The room for arrows round a maze, as a share of its box's shorter side. */
const PADDING = 0.05;
/** A cell is drawn no larger than this share of that side, so that its walls stay within the padding. */
const LARGEST_CELL = 0.25;
/** The room that the wall round a circle takes, in cells. */
const OUTER_WALL = 0.2;
/** In shares of the room that an arrow has, but for the barbs' angle, which is in radians. */
const ARROW = { near: 0.15, far: 0.85, width: 0.11, barb: 0.32, barbAngle: 2.45 };

/** The part of a box that a maze may fill. */
export function mazeArea(box: Box): Box {
  return inset(box, paddingOf(box));
}

/** How many millimetres wide a maze's corridors are, at the least, when it is drawn in a box. */
export function corridorWidth(shape: Shape, lattice: Lattice, box: Box): number {
  return (CORRIDORS[shape] * scaleIn(box, lattice)) / MILLIMETRE;
}

/** As much of the top of a box as a maze needs, which keeps the maze near a label above it. */
export function topPart(box: Box, maze: Maze): Box {
  return { ...box, height: extentOf(latticeOf(maze.terrain)).y * drawnScale(box, maze) + 2 * paddingOf(box) };
}

/** Checks a line width in points, and returns it as a share of a cell of a maze that is drawn in a box. */
export function wallWidthIn(box: Box, maze: Maze, lineWidth: number | undefined): number | undefined {
  return wallWidthOf(maze.terrain, lineWidth, drawnScale(box, maze));
}

/** Draws a maze as large as fits in the middle of a box, with an arrow at each end that opens to the outside. */
export function drawMaze(document: PdfWriter, spec: SceneSpec, box: Box): void {
  const { maze, palette = LIGHT } = spec;
  const lattice = latticeOf(maze.terrain);
  const [extent, scale] = [extentOf(lattice), drawnScale(box, maze)];
  const origin = { x: box.x + (box.width - extent.x * scale) / 2, y: box.y + (box.height - extent.y * scale) / 2 };
  const room = paddingOf(box) / scale;
  const arrows = [
    ...(maze.start ? openingArrow(maze, maze.start, room, palette.start, "in") : []),
    ...(maze.goals.length === 1 ? openingArrow(maze, maze.goals[0], room, palette.goal, "out") : []),
  ];
  document.paint([...buildScene(maze, spec).layers, ...arrows], origin, scale);
}

function paddingOf({ width, height }: Box): number {
  return Math.min(width, height) * PADDING;
}

function scaleIn(box: Box, lattice: Lattice): number {
  const [{ width, height }, { x, y }] = [mazeArea(box), extentOf(lattice)];
  return Math.min(width / x, height / y, Math.min(width, height) * LARGEST_CELL);
}

/** A circle whose arrows are at its top needs no room for them at its sides, and takes the box's whole width. */
function drawnScale(box: Box, { terrain, start, goals }: Maze): number {
  const lattice = latticeOf(terrain);
  const { x: diameter } = extentOf(lattice);
  const isAtSide = (end: Position): boolean =>
    Math.abs(lattice.centre(cellAt(terrain, end)).x - diameter / 2) > diameter / 4;
  const padded = scaleIn(box, lattice);
  if (terrain.shape !== "circle" || allEnds({ start, goals }).some(isAtSide)) return padded;
  return Math.max(padded, Math.min(box.width, mazeArea(box).height) / (diameter + OUTER_WALL));
}

function openingArrow({ terrain }: Maze, end: Position, room: number, colour: Colour, way: "in" | "out"): Layer[] {
  const [lattice, cell] = [latticeOf(terrain), cellAt(terrain, end)];
  const isOnEdge = (side: Direction): boolean => lattice.neighbour(cell, side) === NO_CELL;
  // Beside a tile, a cell that is not floor is a wall, and not the outside.
  const opensOutward = (side: Direction): boolean =>
    isOpening(terrain, lattice, cell, side) && (terrain.style === "lines" || isOnEdge(side));
  const openings = lattice.sides(cell).filter(opensOutward);
  const opening = way === "in" ? openings[0] : openings.at(-1);
  if (opening === undefined) return [];
  const { from, to } = sideOf(lattice, cell, opening);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  // Where a mask makes a concavity, another wall may be only one cell off.
  const length = isOnEdge(opening) ? room : Math.min(room, 1);
  const outward = bearing(lattice.centre(cell), middle);
  const [near, far] = [ARROW.near, ARROW.far].map((share) => pointAt(middle, share * length, outward));
  return [way === "in" ? arrow(far, near, length, colour) : arrow(near, far, length, colour)];
}

function arrow(tail: Point, tip: Point, length: number, colour: Colour): Layer {
  const barb = (turn: number): Point => pointAt(tip, ARROW.barb * length, bearing(tail, tip) + turn);
  return {
    colour,
    stroke: { width: ARROW.width * length, cap: "round" },
    trace: (sink): void => {
      tracePolyline(sink, [tail, tip]);
      tracePolyline(sink, [barb(ARROW.barbAngle), tip, barb(-ARROW.barbAngle)]);
    },
  };
}

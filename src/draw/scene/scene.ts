/**
 * A maze as a display list: layers in the order of the painter's algorithm, for SVG, raster, PDF or a canvas to draw.
 * Building one takes a pass over the cells in view where the floor is shaded; the rest waits until it is traced.
 */

import { type Maze, terrainOf } from "../../grid/maze.js";
import { type Cell, cellAt } from "../../grid/position.js";
import { latticeOf } from "../../grid/search-space.js";
import type { LatticeSpec } from "../../grid/shapes/lattice.js";
import { createLattice, extentOf } from "../../grid/shapes/shapes.js";
import type { Terrain } from "../../grid/terrain.js";
import { type Colour, LIGHT, type Palette } from "../palette.js";
import type { Box, Layer } from "../vector-path.js";
import type { CellWindow, SceneContext } from "./context.js";
import { costShades, type Progress, progressShades, shadedCells, solidTiles } from "./fills.js";
import { leapLayers } from "./leaps.js";
import { endMarkers, routeLine } from "./route-layers.js";
import { border, thinWalls } from "./wall-layers.js";

/** A drawing that any back end can paint. Its coordinates are the lattice's: neighbouring centres are one unit apart. */
export interface Scene {
  /** The whole maze with its margin, whatever the window. */
  readonly box: Box;
  /** The pixels to a unit at which the box is whole pixels, and horizontal and vertical walls are crisp. */
  readonly cellSize: number;
  readonly background: Colour;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
}

/** What a scene shows besides the maze and its ends, and how. */
export interface SceneOptions {
  /** Pixels to a unit, which decides the widths of lines. The default suits print at any size. */
  readonly cellSize?: number | undefined;
  /** The cells of a route, as `routeCells` gives them. */
  readonly route?: ArrayLike<Cell> | undefined;
  /** Cells to mark as goals are marked. */
  readonly exits?: readonly Cell[] | undefined;
  /** A heat map, as `heatShades` gives it. */
  readonly heat?: Uint8Array | undefined;
  /** A search or a carving under way, as `Playback` gives it. */
  readonly progress?: Progress | undefined;
  /** Leaves out the floor and walls beyond these rows and columns, which may overhang the maze. */
  readonly window?: CellWindow | undefined;
  readonly palette?: Palette | undefined;
  /** A thin wall's thickness, in units. It changes neither the drawing's size nor where its cells are. */
  readonly wallWidth?: number | undefined;
  /** The route's width, as a share of a corridor's. */
  readonly routeWidth?: number | undefined;
  /** Whether the ends' markers may outgrow their cells, to be found at a glance. By default, on a solved maze. */
  readonly boldEnds?: boolean | undefined;
}

/** All of a terrain that the size of its drawing depends on. */
export interface DrawnLayout extends LatticeSpec, Pick<Terrain, "style">, Partial<Pick<Terrain, "walls">> {}

const PRINT_CELL_SIZE = 32;
const WALL_WIDTH = 0.11;
const MARGIN = 0.5;

/** Describes a drawing of a maze. It trusts its options, and costs little until its layers are traced. */
export function buildScene(maze: Maze, options: SceneOptions = {}): Scene {
  const { cellSize = PRINT_CELL_SIZE, palette = LIGHT, route, exits = [], heat, progress, wallWidth } = options;
  const terrain = terrainOf(maze);
  const [lattice, window] = [latticeOf(terrain), clipped(terrain, options.window)];
  const wallPixels = wallWidth === undefined ? wallPixelsOf(terrain, cellSize) : wallWidth * cellSize;
  const context: SceneContext = { terrain, lattice, window, palette, cellSize, wallPixels };
  const starts = maze.start ? [cellAt(maze, maze.start)] : [];
  const goals = [...new Set([...maze.goals.map((goal) => cellAt(maze, goal)), ...exits, ...(progress?.found ?? [])])];
  const layers = [
    ...(heat ? shadedCells(context, palette.heat, (cell) => heat[cell]) : costShades(context)),
    ...(progress ? progressShades(context, progress) : []),
    ...border(context),
    ...(progress ? leapLayers(context, progress) : []),
    ...routeLine(context, route ?? progress?.stack ?? [], options.routeWidth),
    ...solidTiles(context),
    ...thinWalls(context),
    ...endMarkers(context, { starts, goals }, options.boldEnds ?? Boolean(route ?? progress)),
  ];
  return { box: boxOf(context), cellSize, background: palette.background, layers };
}

/** The width and height of a maze's drawing, in pixels. */
export function pixelSize(layout: DrawnLayout, cellSize: number): { width: number; height: number } {
  const { x, y } = extentOf(createLattice(layout));
  const margins = 2 * marginPixels(layout, cellSize);
  return { width: Math.ceil(x * cellSize + margins), height: Math.ceil(y * cellSize + margins) };
}

/** Whether a drawing has lines between its cells, as tiles may too. */
export function hasThinWalls({ style, walls }: DrawnLayout): boolean {
  return style === "lines" || walls !== undefined;
}

function boxOf({ terrain, cellSize, wallPixels }: SceneContext): Box {
  const { width, height } = pixelSize(terrain, cellSize);
  // Walls of another thickness may need half a pixel's shift to keep their edges sharp.
  const shift = terrain.style === "lines" ? (Math.round(wallPixels - wallPixelsOf(terrain, cellSize)) % 2) / 2 : 0;
  const corner = -(marginPixels(terrain, cellSize) + shift) / cellSize;
  return { x: corner, y: corner, width: width / cellSize, height: height / cellSize };
}

/** It ends in half a pixel where walls are an odd number thick, which puts their edges between pixels. */
function marginPixels(layout: DrawnLayout, cellSize: number): number {
  return Math.floor(cellSize * MARGIN) + wallPixelsOf(layout, cellSize) / 2;
}

/** Among tiles it is even, so that the tiles' edges fall between pixels too. */
function wallPixelsOf(layout: DrawnLayout, cellSize: number): number {
  const step = layout.style === "tiles" && cellSize > 2 ? 2 : 1;
  return hasThinWalls(layout)
    ? Math.min(cellSize / 2, step * Math.max(1, Math.round((cellSize * WALL_WIDTH) / step)))
    : 0;
}

function clipped({ rows, columns }: Terrain, window: CellWindow | undefined): CellWindow {
  const { top = 0, left = 0, bottom = rows, right = columns } = window ?? {};
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return {
    top: within(Math.floor(top), rows - 1),
    left: within(Math.floor(left), columns - 1),
    bottom: 1 + within(Math.ceil(bottom) - 1, rows - 1),
    right: 1 + within(Math.ceil(right) - 1, columns - 1),
  };
}

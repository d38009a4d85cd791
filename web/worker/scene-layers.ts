/** The library's scene, adapted to a screen: lines and marks stay large enough to see and to grab at any zoom. */

import type { Palette } from "../../src/draw/palette.js";
import type { Progress } from "../../src/draw/scene/fills.js";
import { markerLayers } from "../../src/draw/scene/route-layers.js";
import { buildScene, type Scene } from "../../src/draw/scene/scene.js";
import { type Layer, type PathSink, tracePolyline } from "../../src/draw/vector-path.js";
import { createMaze } from "../../src/grid/maze.js";
import { type Cell, cellAt } from "../../src/grid/position.js";
import { latticeOf } from "../../src/grid/search-space.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import type { Maze } from "../../src/index.js";
import { type PicturePlacement, placementOf } from "../../src/picture/build/placement.js";
import type { Patch } from "../model/patch.js";
import { fromPixel, lineWidthOver } from "../model/picture-plane.js";
import { clamp, windowOver } from "../model/plane.js";
import { blankCanvas } from "./canvas-pixels.js";
import type { SearchAnswer } from "./jobs/search.js";

/** One frame's content. */
export interface PaintRequest extends Pick<SearchAnswer, "route"> {
  readonly maze: Maze;
  readonly exits: SearchAnswer["exits"] | undefined;
  readonly progress: Progress | undefined;
  readonly palette: Palette;
  readonly patch: Patch;
  readonly density: number;
}

/** In CSS pixels. */
const LEAST = { line: 1.75, lineOverPicture: 2, mark: 5.5, halo: 1.5 };
/** In units. */
const MARK_RADIUS = 0.3;
/** In units. Any wider, the walls of a maze seen from afar would be a dark blur. */
const WIDEST_WALL = 0.17;
const NO_CELLS = { top: 0, left: 0, bottom: 0, right: 0 };
/** As shares of a mark's radius. */
const CROSS = { reach: 0.7, width: 0.45 };
const UNREACHED = "#8a93a0";

/** The maze itself, with all that is shown on it: what lies under its walls, the walls, and what lies over them. */
export function mazeLayers(drawing: PaintRequest): Record<"under" | "walls" | "over", Layer[]> {
  const { layers } = sceneOf(drawing);
  const { wall, route } = drawing.palette;
  const least = inUnits(drawing, LEAST.line);
  const walls = layers.filter(({ colour }) => colour === wall).map((layer) => withWidth(layer, 0, WIDEST_WALL));
  // A route that is too fine to see is made wider than its corridor, and so must cover the walls.
  const fine = layers.filter(({ colour, stroke }) => colour === route && stroke && stroke.width < least);
  const leaps = fine.length > 0 || !drawing.route ? leapsAmong(layers, drawing) : [];
  return {
    under: layers.filter((layer) => layer.colour !== wall && !fine.includes(layer) && !leaps.includes(layer)),
    walls,
    over: [...leaps, ...fine.map((layer) => withWidth(layer, least, Infinity)), ...marks(drawing)],
  };
}

/** What is shown on the maze, without its walls, to lay over its picture. */
export function overlayLayers(drawing: PaintRequest): Layer[] {
  const { maze, route, progress, palette } = drawing;
  const placement = placementOf(maze) as PicturePlacement;
  const width = Math.max(lineWidthOver(placement), inUnits(drawing, LEAST.lineOverPicture));
  const layers = progress ? sceneOf(drawing).layers : [];
  const shades = [...layers.filter(({ abuts }) => abuts), ...leapsAmong(layers, drawing)];
  const line = route?.pixels?.map((pixel) => fromPixel(placement, pixel)) ?? centres(maze, progress?.stack ?? []);
  const routeLine: Layer = {
    colour: palette.route,
    stroke: { width, cap: "round" },
    trace: (pen) => tracePolyline(pen, line),
  };
  return [...shades, ...(line.length > 0 ? [routeLine] : []), ...marks(drawing)];
}

/** A new canvas for a drawing's patch, to be drawn on in the plane's units. */
export function canvasFor({ maze, patch }: PaintRequest): OffscreenCanvasRenderingContext2D {
  const { x, y, width, height, scale } = patch;
  // Where the scene's margin ends in half a pixel, that shift puts the edges of its walls between pixels.
  const shift = (Math.round(-2 * buildScene(maze, { cellSize: scale, window: NO_CELLS }).box.x * scale) % 2) / 2;
  const context = blankCanvas(width, height);
  context.setTransform(scale, 0, 0, scale, shift - x, shift - y);
  return context;
}

/** Seen from afar, leaps too are wider than their corridors. */
function leapsAmong(layers: readonly Layer[], { palette }: PaintRequest): Layer[] {
  return layers.filter(({ colour, abuts }) => !abuts && (colour === palette.leap || colour === palette.active));
}

function withWidth(layer: Layer, least: number, most: number): Layer {
  return layer.stroke
    ? { ...layer, stroke: { ...layer.stroke, width: clamp(layer.stroke.width, least, most) } }
    : layer;
}

function sceneOf({ maze, route, progress, palette, patch }: PaintRequest): Scene {
  const { x, y, width, height, scale } = patch;
  return buildScene(createMaze(maze.terrain), {
    cellSize: scale,
    window: windowOver(maze, { x: x / scale, y: y / scale, width: width / scale, height: height / scale }),
    route: route?.cells,
    progress: progress && { ...progress, found: [] },
    palette,
  });
}

function marks(drawing: PaintRequest): Layer[] {
  const { maze, exits, progress, palette } = drawing;
  const radius = Math.max(MARK_RADIUS * maze.terrain.unitSize, inUnits(drawing, LEAST.mark));
  const starts = centres(maze, maze.start ? [cellAt(maze, maze.start)] : []);
  const goals = centres(
    maze,
    exits ? (progress?.found ?? exits.reached) : maze.goals.map((goal) => cellAt(maze, goal)),
  );
  const halo = { ...palette, start: palette.background, goal: palette.background };
  return [
    crosses(centres(maze, (progress && exits?.unreached) ?? []), radius),
    ...markerLayers({ starts, goals }, radius + inUnits(drawing, LEAST.halo), halo),
    ...markerLayers({ starts, goals }, radius, palette),
  ];
}

function crosses(points: readonly Point[], radius: number): Layer {
  const reach = radius * CROSS.reach;
  const trace = (pen: PathSink): void => {
    for (const { x, y } of points) {
      for (const slant of [reach, -reach]) {
        pen.moveTo(x - reach, y - slant);
        pen.lineTo(x + reach, y + slant);
      }
    }
  };
  return { colour: UNREACHED, stroke: { width: radius * CROSS.width, cap: "round" }, trace };
}

function centres({ terrain }: Maze, cells: ArrayLike<Cell>): Point[] {
  const [lattice, shift] = [latticeOf(terrain), (terrain.unitSize - 1) / 2];
  return Array.from(cells, (cell) => lattice.centre(cell)).map(({ x, y }) => ({ x: x + shift, y: y + shift }));
}

/** A length on the screen, in the plane's units. */
export function inUnits({ density, patch }: PaintRequest, cssPixels: number): number {
  return (cssPixels * density) / patch.scale;
}

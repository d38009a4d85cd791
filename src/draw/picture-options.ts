/**
 * The options that every picture format shares, checked and put in a scene's terms.
 * Only a route or a heat map costs a pass over its cells.
 */

import { MazeError } from "../grid/errors.js";
import { locateAll } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { badOption, checkChoice, checkList, checkOptionNames, checkSwitch } from "../grid/options.js";
import type { Position } from "../grid/position.js";
import { latticeOf } from "../grid/search-space.js";
import type { Route } from "../queries/route.js";
import { routeCells, withEndsOf } from "../queries/route.js";
import { DARK, GREYSCALE, LIGHT } from "./palette.js";
import { chooseCellSize, type PictureLimits } from "./picture-limits.js";
import { type HeatField, heatShades } from "./scene/fills.js";
import { type DrawnLayout, hasThinWalls, type SceneOptions } from "./scene/scene.js";

/** How to draw a maze as a picture. */
export interface PictureOptions {
  /** Drawn as a line from a green disc to a red diamond. */
  readonly route?: Route | undefined;
  /** Marked as goals are. */
  readonly exits?: readonly Position[] | undefined;
  /** Shades the floor by a field such as `distances(maze, from)`. */
  readonly heatMap?: HeatField | undefined;
  /** Pixels from one cell's centre to the next. Unset, it suits the maze's size. */
  readonly cellSize?: number | undefined;
  /** `"light"` by default. */
  readonly theme?: "light" | "dark" | undefined;
  /** How thick thin walls are, up to half a cell: in pixels, or in a PDF in points. Unset, it suits the cells. */
  readonly lineWidth?: number | undefined;
  /** Draws in black and grey only, on a transparent background. */
  readonly print?: boolean | undefined;
}

/** The name of every picture option. */
export const PICTURE_OPTION_NAMES = ["route", "exits", "heatMap", "cellSize", "theme", "lineWidth", "print"];

/** A maze with the ends to mark, and all else that its scene shows. */
export interface SceneSpec extends SceneOptions {
  readonly maze: Maze;
  /** Whether the background is left out. The palette then has only greys. */
  readonly isTransparent?: boolean;
}

/** The style for black ink. With no colour to mark it, a route is a broad band. */
export const PRINT_STYLE = { palette: GREYSCALE, routeWidth: 0.5, isTransparent: true };

/** In pixels or points. A thinner line would vanish. */
const THINNEST_WALL = 0.1;

/** Checks a caller's options, and puts them in a scene's terms. */
export function sceneSpecOf(maze: Maze, options: PictureOptions, limits: PictureLimits): SceneSpec {
  const terrain = terrainOf(maze);
  checkOptionNames(options, PICTURE_OPTION_NAMES);
  const { route, exits = [], heatMap, lineWidth } = options;
  const cellSize = chooseCellSize(terrain, limits, options.cellSize);
  if (heatMap !== undefined && typeof heatMap?.at !== "function") {
    throw badOption("heatMap", heatMap, "a field such as distances(maze, from)");
  }
  const cells = route === undefined ? undefined : routeCells(maze, route);
  return {
    maze: route && cells ? withEndsOf(maze, cells, route.arrived) : maze,
    cellSize,
    route: cells,
    exits: locateAll(latticeOf(terrain), "exits", checkList("exits", exits)),
    wallWidth: wallWidthOf(terrain, lineWidth, cellSize),
    ...coloursOf(options),
    heat: heatMap && heatShades(maze, heatMap),
  };
}

/** Checks a caller's line width, and returns it as a share of a cell. `cellSize` is in the same unit. */
export function wallWidthOf(layout: DrawnLayout, lineWidth: number | undefined, cellSize: number): number | undefined {
  if (lineWidth === undefined) return undefined;
  if (!hasThinWalls(layout)) {
    throw new MazeError("invalid-option", [
      { option: "lineWidth" },
      " is for thin walls, and this maze has only tiles",
    ]);
  }
  const most = Math.floor(cellSize / 2 / THINNEST_WALL) * THINNEST_WALL;
  if (typeof lineWidth === "number" && lineWidth >= THINNEST_WALL && lineWidth <= cellSize / 2)
    return lineWidth / cellSize;
  const range = `a number from ${THINNEST_WALL} to ${Number(most.toFixed(1))}, which is half a cell`;
  throw badOption("the line width", lineWidth, range);
}

function coloursOf({ theme = "light", print }: PictureOptions): Omit<SceneSpec, "maze"> {
  const isDark = checkChoice("theme", theme, ["light", "dark"]) === "dark";
  if (!checkSwitch("print", print)) return { palette: isDark ? DARK : LIGHT };
  if (!isDark) return PRINT_STYLE;
  throw new MazeError("invalid-option", [{ option: "print" }, " is black on white, so it has no dark theme"]);
}

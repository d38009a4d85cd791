/**
 * The options that every picture format shares, checked and put in a scene's terms.
 * Only a route or a heat map costs a pass over its cells.
 */

import { locateAll } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { badOption, checkChoice, checkList, checkOptionNames } from "../grid/options.js";
import type { Position } from "../grid/position.js";
import { latticeOf } from "../grid/search-space.js";
import type { Route } from "../queries/route.js";
import { routeCells, withEndsOf } from "../queries/route.js";
import { chooseCellSize, type PictureLimits } from "./limits.js";
import { DARK, LIGHT } from "./palette.js";
import { type HeatField, heatShades } from "./scene/fills.js";
import type { SceneOptions } from "./scene/scene.js";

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
}

/** The name of every picture option. */
export const PICTURE_OPTION_NAMES = ["route", "exits", "heatMap", "cellSize", "theme"];

/** A maze with the ends to mark, and all else that its scene shows. */
export interface SceneSpec extends SceneOptions {
  readonly maze: Maze;
}

/** Checks a caller's options, and puts them in a scene's terms. */
export function sceneSpecOf(maze: Maze, options: PictureOptions, limits: PictureLimits): SceneSpec {
  const terrain = terrainOf(maze);
  checkOptionNames(options, PICTURE_OPTION_NAMES);
  const { route, exits = [], heatMap, theme = "light" } = options;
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
    palette: checkChoice("theme", theme, ["light", "dark"]) === "dark" ? DARK : LIGHT,
    heat: heatMap && heatShades(maze, heatMap),
  };
}

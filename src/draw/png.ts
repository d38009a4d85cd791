/**
 * A scene as an indexed-colour PNG. Time is linear in the pixels, and painting takes two bytes for each.
 */

import { encode } from "fast-png";
import type { Maze } from "../grid/maze.js";
import { LIMITS } from "./limits.js";
import { type PictureOptions, sceneSpecOf } from "./picture-options.js";
import { paintScene } from "./raster/painter.js";
import { buildScene } from "./scene/scene.js";

/**
 * Draws a maze as the bytes of a PNG file.
 *
 * @example
 * await writeFile("solved.png", toPng(maze, { route: solve(maze) }));
 */
export function toPng(maze: Maze, options: PictureOptions = {}): Uint8Array {
  const spec = sceneSpecOf(maze, options, LIMITS.png);
  const { width, height, indexes, colours } = paintScene(buildScene(spec.maze, spec));
  return encode({ width, height, data: indexes, channels: 1, palette: colours });
}

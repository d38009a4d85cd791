/**
 * A scene as an indexed-colour PNG. Time is linear in the pixels, and painting takes two bytes for each.
 */

import { encode } from "fast-png";
import type { Maze } from "../grid/maze.js";
import { LIMITS } from "./picture-limits.js";
import { type PictureOptions, sceneSpecOf } from "./picture-options.js";
import { type IndexedPicture, paintScene } from "./raster/painter.js";
import { buildScene } from "./scene/scene.js";

const WHITE = 255;

/**
 * Draws a maze as the bytes of a PNG file.
 *
 * @example
 * await writeFile("solved.png", toPng(maze, { route: solve(maze) }));
 */
export function toPng(maze: Maze, options: PictureOptions = {}): Uint8Array {
  const spec = sceneSpecOf(maze, options, LIMITS.png);
  const painted = paintScene(buildScene(spec.maze, spec));
  const { width, height, indexes, colours } = spec.isTransparent ? withoutBackground(painted) : painted;
  return encode({ width, height, data: indexes, channels: 1, palette: colours });
}

/** Turns greys on white into black of the same darkness on nothing, so that edges stay smooth on any background. */
function withoutBackground(picture: IndexedPicture): IndexedPicture {
  const { indexes, colours } = picture;
  // The index becomes the opacity. That also puts the opaque entry last, where fast-png needs it.
  const opacities = Uint8Array.from(colours, ([grey]) => WHITE - grey);
  // A program that ignores opacity still shows white where there is no ink.
  const inks = Array.from({ length: WHITE + 1 }, (_, opacity) =>
    opacity ? [0, 0, 0, opacity] : [WHITE, WHITE, WHITE, 0],
  );
  return { ...picture, indexes: indexes.map((index) => opacities[index]), colours: inks };
}

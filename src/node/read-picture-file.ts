import type { MazeFile, ReadOptions } from "../formats/format.js";
import { createMaze } from "../grid/maze.js";
import { checkRules } from "../grid/terrain.js";
import type { WallShade } from "../picture/measure/background.js";
import {
  type PictureReading,
  type PictureReadOptions,
  type ReadPictureOptions,
  readPicture,
  sourceOfEnds,
} from "../picture/read-picture.js";
import { decodePicture } from "./decode-picture.js";

/** A reading of a picture file, with what was found in its pixels. */
export interface PictureFileReading extends MazeFile {
  readonly seen: PictureReading;
}

/** Finds the maze in a picture file. */
export async function readPictureFile(
  bytes: Uint8Array,
  options: Omit<PictureReadOptions, "wall"> &
    Pick<ReadPictureOptions, "showWalls"> &
    Pick<ReadOptions, "wall" | "diagonal">,
): Promise<PictureFileReading> {
  const { wall, diagonal } = options;
  const seen = readPicture(await decodePicture(bytes, true), { ...options, wall: wall as WallShade | undefined });
  const maze = diagonal ? createMaze(checkRules({ ...seen.maze.terrain, diagonal }), seen.maze) : seen.maze;
  const { warnings, alternatives } = seen;
  return { format: "picture", maze, ends: sourceOfEnds(seen), warnings, alternatives, seen };
}

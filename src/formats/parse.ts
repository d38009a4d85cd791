import { MazeError, withPlace } from "../core/errors.js";
import { createMaze, type Maze } from "../core/maze.js";
import { checkChoice, checkOptionNames } from "../core/options.js";
import { checkRules } from "../maze/rules.js";
import type { Reading, ReadOptions } from "./format.js";
import { FORMAT_NAMES, FORMATS } from "./formats.js";
import { toSource } from "./source.js";

/** How to read a file. */
export interface ParseOptions extends ReadOptions {
  /** Told of anything odd that did not stop the reading, such as a short row. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** Reads a maze from a file's content, telling the format by that content. */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Maze {
  checkOptionNames(options, ["inputFormat", "wall", "order", "diagonal", "onWarning"]);
  const { maze, warnings } = read(input, options);
  for (const { reason, place } of warnings) options.onWarning?.(withPlace(reason, place));
  return maze;
}

/** {@link parse}, with all that was learnt on the way. */
export function read(input: string | Uint8Array, options: ReadOptions = {}): Reading {
  const source = toSource(input);
  const format = options.inputFormat ?? FORMAT_NAMES.find((name) => FORMATS[name].detect(source));
  if (!format) throw new MazeError("syntax", "this is not a maze in any format that Clew knows");
  const understood = FORMATS[checkChoice("inputFormat", format, FORMAT_NAMES)].read(source, options);
  const { maze } = understood;
  if (options.diagonal === undefined) return { ...understood, format };
  return { ...understood, format, maze: createMaze(checkRules({ ...maze.terrain, diagonal: options.diagonal }), maze) };
}

import { MazeError, phrase, type Warning } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { badOption, checkChoice, checkOptionNames } from "../grid/options.js";
import { checkRules } from "../grid/terrain.js";
import { readGrid } from "./dialect/decide.js";
import type { InputFormatName, MazeFile, ReadOptions } from "./format.js";
import { INPUT_FORMAT_NAMES, READERS } from "./formats.js";
import { ORDERS } from "./text/header.js";
import { type LinkedFileReader, Source } from "./text/source.js";

const LEGEND_OPTIONS = ["wall", "floor", "start", "goal"] as const;

/** The names of {@link ReadOptions}. */
export const READ_OPTIONS = ["inputFormat", ...LEGEND_OPTIONS, "order", "headerBase", "diagonal"];

/** How to read a file. */
export interface ParseOptions extends ReadOptions {
  /** Told of anything odd that did not stop the reading, such as a short row. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** Reads a maze from a file's content, telling the format by that content. */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Maze {
  checkOptionNames(options, [...READ_OPTIONS, "onWarning"]);
  const { maze, warnings } = read(input, options);
  for (const warning of warnings) options.onWarning?.(phrase(warning));
  return maze;
}

/** {@link parse}, with all that was learnt on the way. */
export function read(
  input: string | Uint8Array,
  options: ReadOptions = {},
  readLinkedFile?: LinkedFileReader,
): MazeFile {
  if (typeof input !== "string" && !(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1)) {
    throw badOption("the input", input, "a file's content, as a string or a Uint8Array");
  }
  checkReadOptions(options);
  const { inputFormat, diagonal } = options;
  const source = new Source(input, readLinkedFile);
  const format = inputFormat ?? detect(source, options);
  const file = format ? { ...READERS[format].read(source, options), format } : readGrid(source, options);
  const { maze } = file;
  return {
    ...file,
    maze: diagonal === undefined ? maze : createMaze(checkRules({ ...maze.terrain, diagonal }), maze),
    warnings: [...file.warnings, ...source.warnings, ...unusedOptions(file, options)],
  };
}

function checkReadOptions(options: ReadOptions): void {
  const { inputFormat, order, headerBase } = options;
  if (inputFormat !== undefined) checkChoice("inputFormat", inputFormat, INPUT_FORMAT_NAMES);
  if (order !== undefined) checkChoice("order", order, ORDERS);
  if (headerBase !== undefined && headerBase !== 0 && headerBase !== 1)
    throw badOption("headerBase", headerBase, "0 or 1");
  for (const name of LEGEND_OPTIONS) {
    const value = options[name];
    if (value !== undefined && (typeof value !== "string" || value === ""))
      throw badOption(name, value, "one or more characters");
  }
}

/** The exact format that a file is in. Where it is in none, it may be a grid. */
function detect(source: Source, options: ReadOptions): InputFormatName | undefined {
  return (Object.keys(READERS) as InputFormatName[]).find((name) => READERS[name].detect?.(source, options));
}

/** Refuses an option that the file gives no use to. `wall` only warns, since one command may read files of many formats. */
function unusedOptions(file: MazeFile, options: ReadOptions): Warning[] {
  const isGrid = file.format === "tiles" || file.format === "matrix";
  const unused = LEGEND_OPTIONS.filter((name) => options[name] !== undefined && file[name] === undefined);
  const refused =
    unused.find((name) => name !== "wall") ?? (options.headerBase === 1 && !isGrid ? "headerBase" : undefined);
  if (refused)
    throw new MazeError("invalid-option", [{ option: refused }, ` names nothing in this ${file.format} file`]);
  return unused.map((option) => ({ reason: [{ option }, ` has no effect on a ${file.format} file`] }));
}

/** Whether a file has no goal, or only one that was guessed to suit its own start. From another start, any exit will do. */
export function lacksGoal({ maze, ends }: Pick<MazeFile, "maze" | "ends">): boolean {
  return ends === "openings" || ends === "corners" || maze.goals.length === 0;
}

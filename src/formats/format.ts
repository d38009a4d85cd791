import type { Direction } from "../grid/direction.js";
import type { Reading, Warning, Wording } from "../grid/errors.js";
import type { Maze } from "../grid/maze.js";
import type { Size } from "../grid/position.js";
import type { DiagonalRule, Terrain } from "../grid/terrain.js";
import type { Order } from "./text/header.js";
import type { Source } from "./text/source.js";

/** The name of a file format. */
export type FormatName =
  "walls" | "walls-left" | "tiles" | "matrix" | "drawing" | "maz" | "num" | "movingai" | "pyamaze" | "json";

/** The name of a format that can be read. `tiled` is the one that cannot be written. */
export type InputFormatName = FormatName | "tiled";

/** What to assume where a file does not say. */
export interface ReadOptions {
  /** Reads the file as this format, instead of telling it by content. */
  readonly inputFormat?: InputFormatName | undefined;
  /** The characters that are walls. */
  readonly wall?: string | undefined;
  /** The characters that are floor. Unless `wall` is given too, all others but the ends are walls. */
  readonly floor?: string | undefined;
  /** The characters that mark the start. */
  readonly start?: string | undefined;
  /** The characters that mark goals. */
  readonly goal?: string | undefined;
  /** Whether a grid's header counts positions from 0 or from 1. */
  readonly headerBase?: 0 | 1 | undefined;
  /** Whether the header's pairs give the row or the column first. */
  readonly order?: Order | undefined;
  /** When a diagonal step is allowed. */
  readonly diagonal?: DiagonalRule | undefined;
}

/** What one format's reader understood. */
export interface ParseResult {
  readonly maze: Maze;
  /** Where the maze's ends came from: the file's marks or header, its openings, the format's custom, or open corners. */
  readonly ends: "stated" | "openings" | "custom" | "corners" | "none";
  /** The characters that were taken as each thing, where the format has a choice. Longer values are parted by commas. */
  readonly wall?: string | undefined;
  readonly floor?: string | undefined;
  readonly start?: string | undefined;
  readonly goal?: string | undefined;
  /** What the numbers round the maze meant, a phrase for each, such as "7 9: rows and columns". */
  readonly header?: readonly string[];
  /** Other readings that are possible. They are worth offering where this one turns out to lack an end, or to wall one in. */
  readonly alternatives?: readonly Reading[];
  /** The order that the header's start and finish were read in. */
  readonly order?: Order | undefined;
  readonly warnings: readonly Warning[];
}

/** A maze, with all that was learnt in reading it. */
export interface MazeFile extends ParseResult {
  readonly format: InputFormatName | "picture";
}

/** Told of what a conversion leaves out. */
export type Warn = (reason: Wording) => void;

/** How one format is told from the others, and read. */
export interface Reader {
  /** Whether a file is meant as this exact format. It need not be free of faults: `read` names those. */
  detect?(source: Source, options: ReadOptions): boolean;
  read(source: Source, options: ReadOptions): ParseResult;
}

/** A file format that is both read and written. */
export interface Format extends Reader {
  /** The kind of square maze that it holds, and that `write` is given. Missing where it holds any maze. */
  readonly style?: Terrain["style"];
  /** The rule that its mazes have when read, if that is not `"never"`. */
  readonly diagonal?: DiagonalRule;
  /** Whether its readers count on a whole outer wall. A generated maze is then written without its two openings. */
  readonly isEnclosed?: boolean;
  /** The sides of the outer wall in which it cannot hold a gap. `write` is given them closed. */
  readonly closedSides?: readonly Direction[];
  /** The one size that it holds, if it holds no other. */
  readonly size?: Size;
  /** Whether a format of thin walls can leave cells out, as a mask does. */
  readonly holdsOutline?: boolean;
  /** Whether it holds only one goal. `write` is then given the nearest goal first. */
  readonly hasOneGoal?: boolean;
  /** The file's lines, or its bytes. Any refusal or warning comes before the first line is asked for. */
  write(maze: Maze, warn: Warn): Iterable<string> | Uint8Array;
}

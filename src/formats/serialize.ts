import { MazeError, phrase, type Warning } from "../grid/errors.js";
import { createMaze, type Maze, terrainOf } from "../grid/maze.js";
import { badOption, checkChoice, checkOptionNames } from "../grid/options.js";
import { cellAt, describeSize, type Position } from "../grid/position.js";
import type { LatticeSpec } from "../grid/shapes/lattice.js";
import type { Terrain } from "../grid/terrain.js";
import { counted } from "../grid/words.js";
import { isFloor } from "../queries/neighbours.js";
import { routeCells } from "../queries/route.js";
import { solve } from "../queries/solve.js";
import type { Format, FormatName, ReadOptions, Warn } from "./format.js";
import { FORMAT_NAMES, FORMATS } from "./formats.js";
import { type Spelling, spellingOf } from "./like.js";
import { READ_OPTIONS } from "./parse.js";
import { LONGEST_TEXT } from "./text/source.js";
import { asThinWalls, asTiles, cannotHold, countGaps, enclosed, hasLeftOutCells, sizeAsTiles } from "./thin-walls.js";

/** How to write a file. */
export interface SerializeOptions {
  /** Told of anything that the format leaves out, such as ends, exits or costs. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** How to write a file as a sample spells a maze. The other options are for reading the sample. */
export interface LikeOptions extends SerializeOptions, ReadOptions {
  /** The content of a text file that holds a maze. */
  readonly like: string | Uint8Array;
}

/** A format by its name, or a sample's spelling. */
export type Target = FormatName | Spelling;

const PIECE_LENGTH = 65_536;

/**
 * Writes a maze as a file's content: bytes for `"maz"`, and text for every other format.
 * Thin walls become tiles, or tiles thin walls, as the format needs. A change to the passages is refused.
 */
export function serialize(maze: Maze, format: "maz", options?: SerializeOptions): Uint8Array;
export function serialize(maze: Maze, format: Exclude<FormatName, "maz">, options?: SerializeOptions): string;
export function serialize(maze: Maze, format: FormatName, options?: SerializeOptions): string | Uint8Array;
export function serialize(maze: Maze, options: LikeOptions): string;
export function serialize(
  maze: Maze,
  how: FormatName | LikeOptions,
  options: SerializeOptions = {},
): string | Uint8Array {
  checkOptionNames(options, ["onWarning"]);
  const { onWarning = options.onWarning } = typeof how === "object" && how ? how : options;
  const { pieces, warnings } = write(maze, typeof how === "object" && how ? spellingFor(how) : how);
  for (const warning of warnings) onWarning?.(phrase(warning));
  let text = "";
  for (const piece of pieces) {
    if (typeof piece !== "string") return piece;
    if (text.length + piece.length > LONGEST_TEXT)
      throw new MazeError("too-large", "this maze is too large for one string");
    text += piece;
  }
  return text;
}

function spellingFor({ like, onWarning: _, ...options }: LikeOptions): Spelling {
  checkOptionNames(options, ["like", "onWarning", ...READ_OPTIONS]);
  const spelling = spellingOf(like, options);
  if (spelling.name === "maz") throw badOption("like", "a maz file", 'text; for bytes, name the format "maz"');
  return spelling;
}

function formatFor(target: Target): Omit<Format, "read"> {
  return typeof target === "object" && target ? target : FORMATS[checkChoice("format", target, FORMAT_NAMES)];
}

/** {@link serialize} in pieces of a good size to write out. Any refusal comes at once, before the first piece. */
export function write(maze: Maze, format: Target): { pieces: Iterable<string | Uint8Array>; warnings: Warning[] } {
  const target = formatFor(format);
  const warnings: Warning[] = [];
  const warn: Warn = (reason) => warnings.push({ reason });
  const held = fitted(maze, format, warn);
  const content = target.write(target.hasOneGoal ? withNearestGoalFirst(held) : held, warn);
  return { pieces: content instanceof Uint8Array ? [content] : inPieces(content), warnings };
}

/** Refuses a shape or a size that a format cannot hold. It needs no maze, so it can be asked before one is made. */
export function checkLayout(layout: LatticeSpec & Pick<Terrain, "style">, format: Target): void {
  const { style, size } = formatFor(format);
  if (style && layout.shape !== "square") throw cannotHold(`a ${layout.shape} maze`);
  // How many cells some tiles make is known only once they are converted.
  if (layout.style === "tiles") return;
  if (style === "tiles") sizeAsTiles(layout);
  if (size && (size.rows !== layout.rows || size.columns !== layout.columns))
    throw cannotHold(`${describeSize(layout)}, only ${size.rows} by ${size.columns}`);
}

function fitted(maze: Maze, format: Target, warn: Warn): Maze {
  const { style, holdsOutline, diagonal: ruleWhenRead = "never" } = formatFor(format);
  const { wrap, unitSize, costs, diagonal, diagonalCost, links } = terrainOf(maze);
  if (!style) return maze;
  checkLayout(maze.terrain, format);
  if (wrap) throw cannotHold("joined edges");
  if (links) throw cannotHold("links");
  if (unitSize > 1) throw cannotHold(`a unit of size ${unitSize}`);
  if (costs || diagonalCost !== Math.SQRT2) warn("this format has no costs, so they are dropped");
  if (diagonal !== ruleWhenRead)
    warn(["this format does not hold the diagonal rule; read it with ", { option: "diagonal", value: diagonal }]);
  const held = style === "tiles" ? asTiles(maze) : withOuterWall(maze, format, warn);
  if (!holdsOutline && hasLeftOutCells(held.terrain))
    warn(
      "this format cannot leave cells out, so the outline is lost and they become closed cells; json and drawing keep it",
    );
  const closed = countGaps(maze.terrain) - countGaps(held.terrain);
  if (closed > 0) warn(`this format closes ${counted(closed, "exit")} in the outer wall; json keeps every gap`);
  return held;
}

/** A maze as thin walls, with as much of an outer wall as a format needs. */
function withOuterWall(maze: Maze, format: Target, warn: Warn): Maze {
  const { isEnclosed, closedSides } = formatFor(format);
  const thin = asThinWalls(maze, warn);
  checkLayout(thin.terrain, format);
  if (isEnclosed && maze.seed !== undefined) return enclosed(thin);
  return closedSides ? enclosed(thin, closedSides) : thin;
}

function withNearestGoalFirst(maze: Maze): Maze {
  const { start: from = { row: 0, column: 0 }, goals } = maze;
  const route = goals.length > 1 && isFloor(maze, from) ? solve(maze, { from }) : undefined;
  if (!route) return maze;
  const reached = routeCells(maze, route)[route.steps];
  const isNearest = (goal: Position): number => Number(cellAt(maze, goal) === reached);
  return createMaze(maze.terrain, { ...maze, goals: goals.toSorted((a, b) => isNearest(b) - isNearest(a)) });
}

function* inPieces(lines: Iterable<string>): Generator<string> {
  let piece = "";
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  if (piece) yield piece;
}

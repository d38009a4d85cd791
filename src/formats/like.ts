// Writing a maze as a sample file spells one, and making a maze that suits the sample.

import { bitsWhere, hasBit } from "../grid/bit-grid.js";
import { MazeError } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { isSame, type Position } from "../grid/position.js";
import { tileTerrain } from "../grid/terrain.js";
import { decide } from "./dialect/decide.js";
import { type Dialect, dialectOf } from "./dialect/dialect.js";
import { unstatedEnds } from "./dialect/unstated-ends.js";
import { formatOf, statedEnds } from "./dialect/write.js";
import { drawingLike } from "./drawing/drawing-like.js";
import { cornerEnds, mouseEnds } from "./ends.js";
import type { Format, FormatName, ReadOptions } from "./format.js";
import { FORMATS } from "./formats.js";
import { read } from "./parse.js";
import type { Order } from "./text/header.js";
import { Source } from "./text/source.js";
import { asTiles, enclosed } from "./thin-walls.js";

/** How a sample spells a maze. */
export interface Spelling extends Omit<Format, "read"> {
  readonly name: FormatName;
  /** For a grid that is in no exact format. */
  readonly dialect?: Dialect;
  /** Whether it is a drawing with neither marks nor openings, so that its ends follow the micromouse rule. */
  readonly hasMouseEnds?: boolean;
}

/** The usual order of the formats whose header is three pairs. */
const USUAL_ORDERS: Partial<Record<FormatName, Order>> = { walls: "rows-first", "walls-left": "columns-first" };
const HEADER_PAIR = /^(\d+) (\d+)$/;

/** Reads a sample, and tells how it spells a maze. */
export function spellingOf(sample: string | Uint8Array, options: ReadOptions = {}): Spelling {
  const file = read(sample, options);
  if (file.format === "tiled") throw new MazeError("invalid-option", "Clew reads Tiled maps, but cannot write one");
  const name = file.format as FormatName;
  if (name === "tiles" || name === "matrix") {
    const dialect = dialectOf(decide(new Source(sample), options).best);
    return { ...formatOf(dialect), name, dialect };
  }
  if (name === "drawing") return { ...drawingLike(new Source(sample), file), name };
  const own = FORMATS[name];
  if (file.order === undefined || file.order === USUAL_ORDERS[name]) return { ...own, name };
  const swapped = (line: string): string => line.replace(HEADER_PAIR, "$2 $1");
  return { ...own, name, write: (maze, warn) => Array.from(own.write(maze, warn) as Iterable<string>, swapped) };
}

/** A new maze with thin walls, changed as little as a spelling needs: closed or open, and with ends that it can give. */
export function madeToFit(maze: Maze, { dialect, isEnclosed, hasMouseEnds }: Spelling): Maze {
  if (hasMouseEnds) return createMaze(enclosed(maze).terrain, mouseEnds(maze));
  if (!dialect || dialect.masks) return isEnclosed || dialect ? enclosed(maze) : maze;
  const { hasStart, hasGoal } = statedEnds(dialect);
  const closed = asTiles(enclosed(maze));
  const withStatedEnds = ({ terrain, start, goals }: Maze): Maze =>
    createMaze(terrain, { start: hasStart ? start : undefined, goals: hasGoal ? goals : [] });
  if ((hasStart && hasGoal) || dialect.impliedEnds === "none") return withStatedEnds(closed);
  if (dialect.impliedEnds === "corners")
    return hasStart || hasGoal ? withStatedEnds(withoutBorder(closed)) : withoutBorder(closed);
  const { terrain } = asTiles(maze);
  const { start, goals } = unstatedEnds(terrain, false).maze;
  const from = hasStart ? closed.start : start;
  const to = hasGoal ? closed.goals[0] : goals[0];
  const isOpen = (at: Position): boolean =>
    hasBit(closed.terrain.floor, at.row, at.column) || isSame(at, from) || isSame(at, to);
  return createMaze(tileTerrain(bitsWhere(terrain, (row, column) => isOpen({ row, column }))), {
    start: from,
    goals: to ? [to] : [],
  });
}

/** Tiles without their outer wall, from corner to corner. */
export function withoutBorder(maze: Maze): Maze {
  const { rows, columns, terrain } = maze;
  const size = { rows: rows - 2, columns: columns - 2 };
  return createMaze(
    tileTerrain(bitsWhere(size, (row, column) => hasBit(terrain.floor, row + 1, column + 1))),
    cornerEnds(size),
  );
}

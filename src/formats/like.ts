// Writing a maze as a sample file spells one, and making a maze that suits the sample.

import { bitsWhere, hasBit } from "../grid/bit-grid.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { isSame, type Position } from "../grid/position.js";
import { tileTerrain } from "../grid/terrain.js";
import { decide } from "./dialect/decide.js";
import { type Dialect, dialectOf } from "./dialect/dialect.js";
import { unstatedEnds } from "./dialect/openings.js";
import { formatOf, hasField } from "./dialect/write.js";
import { cornerEnds } from "./ends.js";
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
}

/** The usual order of the formats whose header is three pairs. */
const USUAL_ORDERS: Partial<Record<FormatName, Order>> = { walls: "rows-first", "walls-left": "columns-first" };
const HEADER_PAIR = /^(\d+) (\d+)$/;
/** The start of a drawing's top line: a post, a wall or a gap, and the next post. */
const TOP_LINE = /^(?<indent> *)(?<post>[^\s=-])(?:(?<wall>[-=]+)| +)\k<post>.*\k<post> *$/m;
const DRAWN_BYTES = 4096;

/** Reads a sample, and tells how it spells a maze. */
export function spellingOf(sample: string | Uint8Array, options: ReadOptions = {}): Spelling {
  const { format, order } = read(sample, options);
  const name = format as FormatName;
  if (name === "tiles" || name === "matrix") {
    const dialect = dialectOf(decide(new Source(sample), options).best);
    return { ...formatOf(dialect), name, dialect };
  }
  const own = FORMATS[name];
  const isSwapped = order !== undefined && order !== USUAL_ORDERS[name];
  const respell =
    name === "drawing"
      ? redrawing(new Source(sample))
      : isSwapped && ((line: string): string => line.replace(HEADER_PAIR, "$2 $1"));
  if (!respell) return { ...own, name };
  return { ...own, name, write: (maze, warn) => Array.from(own.write(maze, warn) as Iterable<string>, respell) };
}

/** Gives a line of Clew's own drawing the posts, walls and cell width of a sample's, if that has posts. */
function redrawing({ text }: Source): ((line: string) => string) | undefined {
  const drawn = String.fromCharCode(...text.bytes.subarray(0, DRAWN_BYTES));
  const { post, indent } = TOP_LINE.exec(drawn)?.groups ?? {};
  const [wall] = /[-=]+/.exec(drawn.slice(drawn.indexOf(post))) ?? [];
  if (!post || !wall || post > "~") return undefined;
  const side = /^ *([|I!])/m.exec(drawn)?.[1] ?? "|";
  const inside = (own: string): string =>
    own === "---" ? wall : own[1].padStart((wall.length + 1) >> 1).padEnd(wall.length);
  const edge = (own: string): string => (own === "+" ? post : own === "|" ? side : own);
  return (line) => indent + line.replace(/(.)(...)?/g, (_, left, cell) => edge(left) + (cell ? inside(cell) : ""));
}

/** A new maze with thin walls, changed as little as a spelling needs: closed or open, and with ends that it can give. */
export function madeToFit(maze: Maze, { dialect, isEnclosed }: Spelling): Maze {
  if (!dialect || dialect.masks) return isEnclosed || dialect ? enclosed(maze) : maze;
  const { symbols, impliedEnds } = dialect;
  const [hasStart, hasGoal] = [
    symbols.start ?? hasField(dialect, "startRow"),
    symbols.goal ?? hasField(dialect, "goalRow"),
  ];
  const closed = asTiles(enclosed(maze));
  if (hasStart && hasGoal) return closed;
  if (impliedEnds === "none")
    return createMaze(closed.terrain, {
      start: hasStart ? closed.start : undefined,
      goals: hasGoal ? closed.goals : [],
    });
  if (impliedEnds === "corners") return withoutBorder(closed);
  const { terrain } = asTiles(maze);
  const { start, goals } = unstatedEnds(terrain, false).maze;
  const [from, to] = [hasStart ? closed.start : start, hasGoal ? closed.goals[0] : goals[0]];
  const isOpen = (at: Position): boolean =>
    hasBit(closed.terrain.floor, at.row, at.column) || isSame(at, from) || isSame(at, to);
  return createMaze(tileTerrain(bitsWhere(terrain, (row, column) => isOpen({ row, column }))), {
    start: from,
    goals: to ? [to] : [],
  });
}

/** Tiles without their outer wall, from corner to corner. */
export function withoutBorder({ rows, columns, terrain }: Maze): Maze {
  const size = { rows: rows - 2, columns: columns - 2 };
  return createMaze(
    tileTerrain(bitsWhere(size, (row, column) => hasBit(terrain.floor, row + 1, column + 1))),
    cornerEnds(size),
  );
}

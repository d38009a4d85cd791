// Cases for programs that read another format, or another header order, than their exercise's own.

import type { FormatName } from "../../formats/format.js";
import { FORMATS } from "../../formats/formats.js";
import { serialize } from "../../formats/serialize.js";
import type { Order } from "../../formats/text/header.js";
import { asTiles, enclosed } from "../../formats/thin-walls.js";
import { MazeError } from "../../grid/errors.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import { type Sample, spelledLike } from "./sample.js";
import { drawingCase, routeCase, type Task, type TestCase } from "./test-case.js";

/** How mazes are handed to a program. */
export interface HandOver {
  readonly task: Task;
  readonly format?: Exclude<FormatName, "maz"> | undefined;
  readonly order?: Order | undefined;
  readonly like?: Sample | undefined;
}

const OWN_FORMATS = { route: "walls", exits: "tiles" } as const;
/** The formats that have a header, and the order that Clew writes it in. */
const WRITTEN_ORDERS: Partial<Record<FormatName, Order>> = {
  walls: "rows-first",
  "walls-left": "columns-first",
  tiles: "rows-first",
  matrix: "rows-first",
};

/** Refuses a format or an order that could serve for no case. */
export function checkHandOver({ task, format = OWN_FORMATS[task], order, like }: HandOver): void {
  if (task === "exits" && like?.spelling.style === "lines")
    refuse('the "like" sample has thin walls, but the exits task needs a maze of tiles');
  if (order && !WRITTEN_ORDERS[format])
    refuse(`the ${format} format has no header of rows and columns to put in order; leave out "order"`);
  if (task === "exits" && FORMATS[format].style === "lines")
    refuse(`the ${format} format has thin walls, but the exits task needs a maze of tiles`);
}

/** The same case, with its file written as asked. It throws if the format cannot hold the maze and its ends. */
export function handedOver(testCase: TestCase, how: HandOver, source = testCase.maze): TestCase {
  if (how.like) return spelledLike(testCase, how.like, source);
  const { task, format = OWN_FORMATS[task], order } = how;
  const isOwnFormat = format === OWN_FORMATS[task];
  const inOrder = (file: string, { rows }: Maze): string =>
    order && order !== WRITTEN_ORDERS[format] ? withPairsSwapped(file, rows) : file;
  if (isOwnFormat) return { ...testCase, file: inOrder(testCase.file, testCase.maze) };
  if (task === "exits") return { ...testCase, file: inOrder(written(createMaze(source.terrain), format), source) };

  const maze =
    FORMATS[format].style === "tiles" ? asTiles(source) : enclosed(testCase.maze, FORMATS[format].closedSides ?? []);
  const file = inOrder(written(maze, format), maze);
  // Where the format has tiles for thin walls, the answer is about those tiles.
  const { judge, modelAnswer } = (testCase.kind === "route" ? routeCase : drawingCase)(testCase.name, file, maze);
  return { ...testCase, file, maze, judge, modelAnswer };
}

/** Clew's writers fit the header to the maze, but a student's program must meet the same header in every case. */
function written(maze: Maze, format: Exclude<FormatName, "maz">): string {
  const onWarning = (loss: string): never => refuse(`this maze cannot be written in the ${format} format: ${loss}`);
  const file = serialize(maze, format, { onWarning });
  const lines = file.split("\n");
  const body = lines.slice(-1 - maze.rows);
  if (format === "tiles" && lines.length - body.length > 1) onWarning("its start and finish cannot both be marked");
  if (format !== "matrix") return file;
  const ends = maze.start ? [maze.start, ...maze.goals].map(({ row, column }) => `${row} ${column}`) : [];
  return [`${maze.rows} ${maze.columns}`, ...ends, ...body].join("\n");
}

function withPairsSwapped(file: string, rows: number): string {
  const lines = file.split("\n");
  const headerLength = lines.length - 1 - rows;
  return lines.map((line, index) => (index < headerLength ? line.split(" ").reverse().join(" ") : line)).join("\n");
}

function refuse(reason: string): never {
  throw new MazeError("invalid-option", reason);
}

// Writes a drawing as a sample draws one: its size line, its posts and walls, and its marks or lack of them.

import { createMaze, type Maze } from "../../grid/maze.js";
import { drawing } from "../drawing.js";
import { hasEnds, haveSameEnds, mouseEnds, withEnds } from "../ends.js";
import type { Format, ParseResult, Warn } from "../format.js";
import { withHeader } from "../text/header.js";
import { sampleOf } from "../text/lines.js";
import type { Source } from "../text/source.js";

/** The start of a drawing's top line: a post, a wall or a gap, and the next post. */
const TOP_LINE = /^(?<indent> *)(?<post>[^\s=-])(?:(?<wall>[-=]+)| +)\k<post>.*\k<post> *$/m;
/** In Clew's own drawing, a post or a side, and then a wall or the inside of a cell. */
const OWN_CELL = /(.)(...)?/g;
const DRAWN_BYTES = 4096;

/** The way that a sample, which has been read, draws a maze. */
export function drawingLike(source: Source, sample: ParseResult): Omit<Format, "read"> & { hasMouseEnds: boolean } {
  const redraw = redrawing(source, sample);
  const write = (maze: Maze, warn: Warn): Iterable<string> => {
    const lines = drawing.write(sample.ends === "stated" ? maze : unmarked(maze, warn), warn) as Iterable<string>;
    return withHeader(sizeLines(source, sample.maze, maze, warn), Array.from(lines, redraw));
  };
  return { ...drawing, write, hasMouseEnds: sample.ends === "custom" };
}

function unmarked(maze: Maze, warn: Warn): Maze {
  if (hasEnds(maze) && !haveSameEnds(maze, withEnds(maze.terrain, undefined, mouseEnds(maze)).maze))
    warn("the sample has no marks, so these ends are dropped; a reader takes two openings, or the micromouse rule");
  return createMaze(maze.terrain);
}

/** The sample's line of two numbers with the new size, if it counts the sample's cells. */
function sizeLines({ text, sections: { pairs } }: Source, sample: Maze, maze: Maze, warn: Warn): string[] {
  if (pairs.length !== 1) return [];
  const [{ first, second, line }] = pairs;
  const isRowsFirst = first === sample.rows && second === sample.columns;
  if (!isRowsFirst && (first !== sample.columns || second !== sample.rows)) return [];
  if (first === second && maze.rows !== maze.columns)
    warn("a square sample does not show its size line's order, so the rows are put first");
  const size = isRowsFirst ? [maze.rows, maze.columns] : [maze.columns, maze.rows];
  return [sampleOf(text, line).replace(/\d+(\D+)\d+/, (_, between) => size.join(between))];
}

/** Gives a line of Clew's own drawing the sample's marks and, if it has posts, its posts, walls and cell width. */
function redrawing({ text }: Source, { start = "S", goal = "F" }: ParseResult): (line: string) => string {
  const remarked = (line: string): string => line.replace(/[SF]/g, (mark) => [...(mark === "S" ? start : goal)][0]);
  const drawn = String.fromCharCode(...text.bytes.subarray(0, DRAWN_BYTES));
  const { post, indent } = TOP_LINE.exec(drawn)?.groups ?? {};
  const [wall] = /[-=]+/.exec(drawn.slice(drawn.indexOf(post))) ?? [];
  if (!post || !wall || post > "~") return remarked;
  const side = /^ *([|I!])/m.exec(drawn)?.[1] ?? "|";
  const inside = (own: string): string =>
    own === "---" ? wall : own[1].padStart((wall.length + 1) >> 1).padEnd(wall.length);
  const edge = (own: string): string => ({ "+": post, "|": side })[own] ?? own;
  return (line) =>
    indent + remarked(line.replace(OWN_CELL, (_, left, cell) => edge(left) + (cell ? inside(cell) : "")));
}

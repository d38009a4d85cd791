import { NARROW, squareLines } from "../draw/text-drawing.js";
import { markCells } from "../draw/text-marks.js";
import { DOWN, LEFT, RIGHT, UP } from "../grid/direction.js";
import type { Warning } from "../grid/errors.js";
import type { Maze } from "../grid/maze.js";
import { lineTerrain } from "../grid/terrain.js";
import { findBoxLines } from "./drawing/box-lines.js";
import { endsOf } from "./drawing/drawn-ends.js";
import type { FoundDrawing } from "./drawing/found-drawing.js";
import { labelledEnds } from "./drawing/margin-labels.js";
import { findPlainLines } from "./drawing/plain-lines.js";
import { findPosts, readPosts } from "./drawing/posts.js";
import { findUnderscores } from "./drawing/underscores.js";
import { markableEnds, mouseEnds, withEnds } from "./ends.js";
import type { Format, ParseResult, ReadOptions, Warn } from "./format.js";
import type { Source } from "./text/source.js";
import { mirrorSides } from "./thin-walls.js";

// Text art draws thin walls in four ways, each with its own file in drawing/:
//
//     +---+---+     _ _     ┌───┬───┐     --- ---
//     | S     |    |_  |    │ S ╵   │    | S     |
//     +---+   +    |_ _|    └───────┘     ---

/** Thin walls as text art. */
export const drawing: Format = { style: "lines", holdsOutline: true, detect, read, write };

/** Whoever names a line character as wall, or names the floor, means that each character is a tile. */
function detect(source: Source, { wall = "", floor }: ReadOptions): boolean {
  return floor === undefined && !/[-+o|_\u2500-\u257f]/.test(wall) && findDrawing(source) !== undefined;
}

function findDrawing(source: Source): FoundDrawing | undefined {
  return findPosts(source) ?? findBoxLines(source) ?? findUnderscores(source) ?? findPlainLines(source);
}

function read(source: Source, options: ReadOptions): ParseResult {
  const found = findDrawing(source);
  const sheet = found ? found.read(options) : readPosts(source.grid, options);
  const { size, walls, floor } = sheet;
  for (const side of [UP, RIGHT, DOWN, LEFT]) mirrorSides(size, walls, side);
  const { stated, start, goal, warnings } = endsOf(sheet.marks, options);
  const labelled = labelledEnds(found?.labels ?? [], sheet.frame, walls);
  const ends = labelled && {
    start: stated?.start ?? labelled.start,
    goals: stated?.goals?.length ? stated.goals : labelled.goals,
  };
  return {
    ...withEnds(lineTerrain(size, walls, "square", floor), ends ?? stated, mouseEnds(size)),
    start,
    goal,
    warnings: [...sheet.warnings, ...warnings, ...unusedNumbers(source)],
  };
}

/** A size alone is harmless to pass over, but more numbers may be ends. */
function unusedNumbers({ sections: { pairs } }: Source): Warning[] {
  return pairs.length > 1 ? [{ reason: "a drawing has no header, so its numbers are passed over" }] : [];
}

function write(maze: Maze, warn: Warn): Iterable<string> {
  return squareLines(maze.terrain, markCells(markableEnds(maze, warn)), NARROW);
}

import { tileLines } from "../draw/text-drawing.js";
import { markCells } from "../draw/text-marks.js";
import type { Maze } from "../grid/maze.js";
import { readGrid } from "./dialect/decide.js";
import { haveSameEnds, headerEnds, markableEnds, unmarkable, withEnds } from "./ends.js";
import type { Format, Warn } from "./format.js";
import { headerLines, withHeader } from "./text/header.js";

/** One character for each tile. It is written with `#` and blanks, and read in any dialect. */
export const tiles: Format = { style: "tiles", read: readGrid, write };

function write(maze: Maze, warn: Warn): Iterable<string> {
  const sizeLine = `${maze.rows} ${maze.columns}`;
  // Programs for the exits exercise know no marks, so there are none where the openings will do.
  if (haveSameEnds(maze, withEnds(maze.terrain, undefined).maze))
    return withHeader([sizeLine], tileLines(maze.terrain));
  if (maze.start && maze.goals.length === 1 && unmarkable(maze).length > 0) {
    return withHeader(headerLines(headerEnds(maze, warn)), tileLines(maze.terrain));
  }
  return withHeader([sizeLine], tileLines(maze.terrain, markCells(markableEnds(maze, warn))));
}

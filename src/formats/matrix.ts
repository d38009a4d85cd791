import type { Maze } from "../grid/maze.js";
import { readGrid } from "./dialect/decide.js";
import { unstatedEnds } from "./dialect/unstated-ends.js";
import { hasEnds, haveSameEnds, headerEnds } from "./ends.js";
import type { Format, Warn } from "./format.js";
import { LINES_TO_DETECT, NUM_FIELDS } from "./micromouse.js";
import { headerLines, withHeader } from "./text/header.js";
import { floorLines } from "./tile-rows.js";

/** A number for each tile. It is written with 0 for floor and 1 for wall, and read in any dialect. */
export const matrix: Format = { style: "tiles", hasOneGoal: true, read: readGrid, write };

/** Other programs read bare numbers best, so there is a header only where it is needed. */
function write(maze: Maze, warn: Warn): Iterable<string> {
  const { terrain } = maze;
  const rows = floorLines(terrain.floor, "01", 2);
  const keepsEnds = !hasEnds(maze) || haveSameEnds(maze, unstatedEnds(terrain, true).maze);
  if (!keepsEnds) return withHeader(headerLines(headerEnds(maze, warn)), rows);
  const couldBeNum = maze.columns === NUM_FIELDS && maze.rows < LINES_TO_DETECT;
  return withHeader(couldBeNum ? [`${maze.rows} ${maze.columns}`] : [], rows);
}

/** Finds a route that a solver has already coloured in among tiles, and that was taken for wall. */

import type { Maze } from "../../grid/maze.js";
import { isSame, type Position } from "../../grid/position.js";
import { distances } from "../../queries/distances.js";
import { grid } from "../../queries/grid.js";
import { isFloor } from "../../queries/neighbours.js";
import { chromaAt } from "../image/colour.js";
import type { Pixels } from "../image/images.js";
import { COLOUR, RULE } from "../thresholds.js";
import { pixelAt } from "./placement.js";

/** Whether coloured wall tiles lead from the start to a goal. Real walls of that colour would branch, and a route hardly does. */
export function hasRouteOfWalls(picture: Pixels, maze: Maze): boolean {
  const { start, goals, rows, columns } = maze;
  if (!start) return false;
  const isOnRoute = (at: Position): boolean => {
    const { x, y } = pixelAt(maze, at);
    const isColoured = chromaAt(picture, y * picture.width + x) >= COLOUR.leastMarkChroma;
    return (isColoured && !isFloor(maze, at)) || [start, ...goals].some((end) => isSame(end, at));
  };
  const data = Uint8Array.from({ length: rows * columns }, (_, cell) =>
    Number(!isOnRoute({ row: Math.floor(cell / columns), column: cell % columns })),
  );
  const reach = distances(grid({ rows, columns, data }), start);
  const steps = Math.min(...goals.map((goal) => reach.at(goal)));
  return steps > 1 && steps < Infinity && reach.cells().length <= RULE.mostTilesPerStep * steps;
}

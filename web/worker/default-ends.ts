import type { FileMaze } from "../../src/formats/given-ends.js";
import { exitTest } from "../../src/grid/exits.js";
import { createMaze } from "../../src/grid/maze.js";
import { type Cell, cellAt, NO_CELL, positionOf } from "../../src/grid/position.js";
import { clearanceOf } from "../../src/grid/search-space.js";
import { isSet } from "../../src/grid/terrain.js";
import type { Maze, Position } from "../../src/index.js";
import { exploreAll } from "../../src/queries/find-exits.js";
import { openingAt } from "../../src/queries/other-exits.js";
import { isOnFloor, marksOf } from "../model/chosen-ends.js";
import type { EndName } from "../model/work.js";
import { checkFitsPage, type Origin } from "../model/work.js";
import { haveSameCells } from "./carry-edits.js";

/**
 * Makes the maze of a text ready for the page. One that marks no ends, such as a game's map, gets two to drag.
 * Those stay where they were in an `earlier` reading of the file, if they can.
 */
export function withDefaultEnds(
  name: string,
  { maze, ends }: FileMaze,
  warnings: readonly string[],
  earlier?: Maze,
): Origin {
  checkFitsPage(maze);
  const origin = { name, maze, warnings, fileEnds: { start: maze.start, goals: maze.goals, source: ends } };
  if (maze.start && maze.goals.length > 0) return origin;
  const kept = (end: EndName): Position | undefined =>
    earlier && haveSameCells(earlier, maze) ? marksOf(earlier, end).find((at) => isOnFloor(maze, at)) : undefined;
  const start = maze.start ?? kept("start");
  const from = start ? cellAt(maze, start) : floorNearMiddle(maze);
  if (from === NO_CELL) return origin;
  const goals = maze.goals.length > 0 ? maze.goals : [kept("goal") ?? positionOf(maze, farthestFrom(maze, from))];
  const missing = maze.start ? "goal" : maze.goals.length > 0 ? "start" : "start or goal";
  return {
    ...origin,
    maze: createMaze(maze.terrain, { ...maze, start: positionOf(maze, from), goals }),
    warnings: [...warnings, `no ${missing} is marked, so drag the marks to where you want them`],
  };
}

function floorNearMiddle(maze: Maze): Cell {
  const [clearance, cells] = [clearanceOf(maze.terrain), maze.rows * maze.columns];
  const middle = cellAt(maze, { row: maze.rows >> 1, column: maze.columns >> 1 });
  for (let ahead = 0; ahead < cells; ahead++) {
    if (isSet(clearance, (middle + ahead) % cells)) return (middle + ahead) % cells;
  }
  return NO_CELL;
}

/** The farthest exit that can be reached outside the start's own opening, or else the farthest cell. */
function farthestFrom({ terrain }: Maze, start: Cell): Cell {
  if (!isSet(clearanceOf(terrain), start)) return start;
  const reached = exploreAll(terrain, start, "breadth-first").record.visited();
  const [isExit, entrance] = [exitTest(terrain), openingAt(terrain, start)];
  return reached.findLast((cell) => isExit(cell) && !entrance.has(cell)) ?? reached[reached.length - 1];
}

// A file's maze with the ends that a user gives, by the command's flags or the page's controls.

import { MazeError, type Mention } from "../grid/errors.js";
import { exitTest } from "../grid/exits.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { cellAt, isSame, type Position, positionOf } from "../grid/position.js";
import { isFloor } from "../queries/neighbours.js";
import { findOtherExits, openingAt } from "../queries/other-exits.js";
import type { MazeFile } from "./format.js";
import { lacksGoal } from "./parse.js";

/** A maze with only the ends that its file gives, and where those came from. */
export type FileMaze = Pick<MazeFile, "maze" | "ends">;

/** The ends that a user gives, in place of a file's own. */
export interface GivenEnds {
  readonly start: Position | undefined;
  readonly goals: readonly Position[];
}

const FROM: Mention = { option: "from" };
const FROM_CELL: Mention = { option: "from", placeholder: "ROW,COLUMN" };
const TO_CELL: Mention = { option: "to", placeholder: "ROW,COLUMN" };

/** A file's maze with the given ends. From a given start, with no goal that suits it, any other exit is a goal. */
export function withGivenEnds({ maze, ends }: FileMaze, { start, goals }: GivenEnds): Maze {
  if (goals.length > 0) return createMaze(maze.terrain, { ...maze, start: start ?? maze.start, goals });
  if (!start) return maze;
  // By custom a drawing's goal is its centre, but whoever comes in by one opening is looking for another.
  const passesThrough = ends === "custom" && hasWayThrough(maze, start);
  // A file's only mark is no goal for someone who starts on it.
  const isOnOnlyMark = !maze.start && maze.goals.every((goal) => isSame(goal, start));
  const headsForExit = passesThrough || isOnOnlyMark || lacksGoal({ maze, ends });
  return createMaze(maze.terrain, { ...maze, start, goals: headsForExit ? findOtherExits(maze, start) : maze.goals });
}

/** Returns a maze if it has the ends that a route needs. A given start with no exit in reach needs no goal. */
export function requireEnds(maze: Maze, isStartGiven: boolean): Maze {
  const { start, goals } = maze;
  if (!start) {
    const needed = goals.length > 0 ? [FROM_CELL] : [FROM_CELL, " and ", TO_CELL];
    throw new MazeError("ambiguous", ["this maze does not say where to start; give ", ...needed]);
  }
  if (goals.length === 0 && !isStartGiven) {
    const remedy = ["give ", TO_CELL, ", or ", FROM, " alone for the nearest exit"];
    throw new MazeError("ambiguous", ["this maze has no goal; ", ...remedy]);
  }
  const subject = `the start, ${start.row + 1},${start.column + 1},`;
  if (goals.length === 0 && isInOnlyOpening(maze, start))
    throw new MazeError("ambiguous", [`${subject} is in this maze's only opening; give a goal with `, TO_CELL]);
  if (isFloor(maze, start)) return maze;
  throw new MazeError("blocked", [`${subject} is a wall; give another with `, FROM]);
}

function hasWayThrough(maze: Maze, start: Position): boolean {
  return openingAt(maze.terrain, cellAt(maze, start)).size > 0 && findOtherExits(maze, start).length > 0;
}

function isInOnlyOpening(maze: Maze, start: Position): boolean {
  const [entrance, isExit] = [openingAt(maze.terrain, cellAt(maze, start)), exitTest(maze.terrain)];
  if (entrance.size === 0) return false;
  for (let cell = 0; cell < maze.rows * maze.columns; cell++) {
    if (isExit(cell) && isFloor(maze, positionOf(maze, cell)) && !entrance.has(cell)) return false;
  }
  return true;
}

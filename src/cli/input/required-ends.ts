// The ends of a command that must have both, and the readings to offer where a maze lacks one.

import type { MazeFile } from "../../formats/format.js";
import { requireEnds } from "../../formats/given-ends.js";
import { MazeError, MOST_READINGS, type Reading } from "../../grid/errors.js";
import { exitTest } from "../../grid/exits.js";
import type { Maze } from "../../grid/maze.js";
import { cellAt, type Position } from "../../grid/position.js";
import { placementOf } from "../../picture/build/placement.js";
import { findExits } from "../../queries/find-exits.js";
import { isFloor } from "../../queries/neighbours.js";
import { findOtherExits } from "../../queries/other-exits.js";
import { asTyped } from "../terminal/option-flags.js";
import { type EndFlags, withFlaggedEnds } from "./end-flags.js";
import type { LoadedMaze } from "./load.js";

/** {@link withFlaggedEnds}, for a command that must have both ends. A start with no exit in reach has no goals. */
export function withRequiredEnds(file: LoadedMaze, flags: EndFlags): Maze {
  let maze: Maze;
  try {
    maze = withBothEnds(file, flags);
  } catch (error) {
    if (!(error instanceof MazeError) || file.format === "picture" || error.code === "outside") throw error;
    const guesses = guessedEnds(file, flags);
    const alternatives = soundAlternatives(file, flags).slice(0, MOST_READINGS - guesses.length);
    throw new MazeError(error.code, error.wording, error.place, [...alternatives, ...guesses]);
  }
  // A goal on a wall has no route to it, which is an answer unless the file may have been misread.
  const readings = isWalledIn(maze) ? soundAlternatives(file, flags).slice(0, MOST_READINGS) : [];
  if (readings.length === 0) return maze;
  const reason = `the goal, ${asTyped(maze.goals[0])}, is a wall; give another with --to`;
  throw new MazeError("ambiguous", reason, undefined, readings);
}

function withBothEnds(file: MazeFile, flags: EndFlags): Maze {
  const maze = withFlaggedEnds(file, flags);
  if (placementOf(maze)) requirePictureEnds(maze, flags, file.alternatives);
  return requireEnds(maze, Boolean(flags.from || flags.fromXy));
}

function requirePictureEnds({ start, goals }: Maze, { from, to }: EndFlags, candidates: readonly Reading[] = []): void {
  const needed = [start ? [] : "--from-xy X,Y", goals.length > 0 || from ? [] : "--to-xy X,Y"].flat();
  if (needed.length === 0) return;
  const missing = needed.length > 1 ? "start or goal" : start ? "goal" : "start";
  const remedy = `give ${needed.join(" and ")} in pixels, or see what was read with --show-walls -o walls.png`;
  // The candidates were chosen with no knowledge of an end that is given as a cell.
  const readings = from || to ? [] : candidates;
  throw new MazeError(
    "ambiguous",
    `no ${missing} could be found for certain in this picture; ${remedy}`,
    undefined,
    readings,
  );
}

function isWalledIn(maze: Maze): boolean {
  return maze.goals.length > 0 && !maze.goals.some((goal) => isFloor(maze, goal));
}

/** The file's other readings under which both ends exist and are floor. */
function soundAlternatives({ alternatives = [], readAgain }: LoadedMaze, flags: EndFlags): Reading[] {
  return alternatives.filter(({ options }) => {
    try {
      return readAgain !== undefined && !isWalledIn(withBothEnds(readAgain(options), flags));
    } catch (error) {
      if (error instanceof MazeError) return false;
      throw error;
    }
  });
}

/** Where a maze has one end, the likely places for the other. */
function guessedEnds(file: MazeFile, flags: EndFlags): Reading[] {
  if (flags.from || flags.fromXy) return [];
  const maze = withFlaggedEnds(file, flags);
  if (maze.start) return maze.goals.length === 0 && isFloor(maze, maze.start) ? guessedGoals(maze, maze.start) : [];
  return maze.goals.length > 0 && !isWalledIn(maze) ? guessedStarts(maze) : [];
}

function guessedGoals(maze: Maze, start: Position): Reading[] {
  const exits = findOtherExits(maze, start);
  if (exits.length === 0) return [];
  const isOneOther = exits.length === 1 && exitTest(maze.terrain)(cellAt(maze, start));
  if (isOneOther) return [{ description: "from its start to its other opening", options: { to: exits[0] } }];
  return [{ description: "from its start to the nearest exit", options: { from: start } }];
}

function guessedStarts(maze: Maze): Reading[] {
  const [mark, other] = maze.goals;
  const isInside = !other && !exitTest(maze.terrain)(cellAt(maze, mark)) && findExits(maze, mark).length > 1;
  const outwards = isInside ? [{ description: "from its one mark to the nearest exit", options: { from: mark } }] : [];
  return [...outwards, ...startsAtEdge(maze)];
}

function startsAtEdge(maze: Maze): Reading[] {
  const isFree = floorExcept(maze, maze.goals);
  const [opening, corner] = [onlyOpening(maze, isFree), firstWhere(maze, isFree)];
  const readings: Reading[] = opening ? [{ description: "from its one opening", options: { from: opening } }] : [];
  if (!corner || (opening && cellAt(maze, opening) === cellAt(maze, corner))) return readings;
  const unit = maze.terrain.style === "tiles" ? "floor tile" : "cell";
  return [...readings, { description: `from the top left ${unit}`, options: { from: corner } }];
}

function floorExcept(maze: Maze, taken: readonly Position[]): (at: Position) => boolean {
  const cells = new Set(taken.map((at) => cellAt(maze, at)));
  return (at) => isFloor(maze, at) && !cells.has(cellAt(maze, at));
}

/** The first cell of the border's one run of free exits, if it has exactly one. */
function onlyOpening(maze: Maze, isFree: (at: Position) => boolean): Position | undefined {
  const { rows, columns } = maze;
  const isExit = exitTest(maze.terrain);
  const run: Position[] = [];
  for (let row = 0; row < rows; row++) {
    const step = row > 0 && row < rows - 1 ? Math.max(1, columns - 1) : 1;
    for (let column = 0; column < columns; column += step) {
      const at = { row, column };
      if (!isFree(at) || !isExit(cellAt(maze, at))) continue;
      const last = run.at(-1) ?? at;
      if (row - last.row + Math.abs(column - last.column) > 1) return undefined;
      run.push(at);
    }
  }
  return run[0];
}

function firstWhere({ rows, columns }: Maze, test: (at: Position) => boolean): Position | undefined {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) if (test({ row, column })) return { row, column };
  }
  return undefined;
}

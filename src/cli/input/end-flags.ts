// The flags that name a start and goals, and positions as the command line counts them.

import { type Command, Option } from "commander";
import type { MazeFile } from "../../formats/format.js";
import { withGivenEnds } from "../../formats/given-ends.js";
import { MazeError } from "../../grid/errors.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import { describeSize, type Position } from "../../grid/position.js";
import { latticeOf } from "../../grid/search-space.js";
import { placementOf, positionAt } from "../../picture/build/placement.js";
import { isFloor } from "../../queries/neighbours.js";
import { type NumberPair, pairValue, pairValues } from "./flags.js";

/** The flags that name a route's ends. */
export interface EndFlags {
  readonly from?: NumberPair | undefined;
  readonly fromXy?: NumberPair;
  readonly to?: readonly NumberPair[];
  readonly toXy?: readonly NumberPair[];
}

/** Adds the flags that name the start. */
export function addStartFlags(command: Command): Command {
  const fromXy = new Option("--from-xy <x,y>", "the start, from 0 at the top left; pixels in a picture");
  return command
    .optionsGroup("Ends:")
    .option("--from <row,column>", "the start, counted from 1", pairValue)
    .addOption(fromXy.argParser(pairValue).conflicts("from"))
    .optionsGroup("Options:");
}

/** Adds the flags that name the start and the goals. */
export function addEndFlags(command: Command): Command {
  return addStartFlags(command)
    .optionsGroup("Ends:")
    .option("--to <row,column>", "a goal; of several, the nearest wins", pairValues)
    .option("--to-xy <x,y>", "a goal, counted as --from-xy is", pairValues)
    .optionsGroup("Options:");
}

/** The start that the flags name, if they name one. */
export function flaggedStart(maze: Maze, { from, fromXy }: EndFlags): Position | undefined {
  const start = from ? rowAndColumn(maze, "--from", from) : fromXy && xAndY(maze, "--from-xy", fromXy);
  if (!start || isFloor(maze, start)) return start;
  throw new MazeError("blocked", `${from ? `--from ${from}` : `--from-xy ${fromXy}`} is a wall; start on floor`);
}

/** A file's maze, with the ends that the flags name in place of its own. */
export function withFlaggedEnds(file: MazeFile, flags: EndFlags): Maze {
  const { maze } = file;
  const [start, goals] = [flaggedStart(maze, flags), flaggedGoals(maze, flags)];
  // A picture was read with its --from-xy in mind, and its goals were chosen to suit.
  const keepsGoals = goals.length === 0 && flags.fromXy !== undefined && placementOf(maze) !== undefined;
  return keepsGoals ? createMaze(maze.terrain, { ...maze, start }) : withGivenEnds(file, { start, goals });
}

/** The goals that the flags name. */
export function flaggedGoals(maze: Maze, { to = [], toXy = [] }: EndFlags): Position[] {
  return [...to.map((pair) => rowAndColumn(maze, "--to", pair)), ...toXy.map((pair) => xAndY(maze, "--to-xy", pair))];
}

function rowAndColumn(maze: Maze, flag: string, pair: NumberPair): Position {
  return inside(maze, flag, pair, ([row, column]) => ({ row: row - 1, column: column - 1 }));
}

function xAndY(maze: Maze, flag: string, pair: NumberPair): Position {
  if (placementOf(maze)) return positionAt(maze, { x: pair[0], y: pair[1] });
  return inside(maze, flag, pair, ([column, row]) => ({ row, column }));
}

function inside(maze: Maze, flag: string, pair: NumberPair, toPosition: (pair: NumberPair) => Position): Position {
  const fits = ({ row, column }: Position): boolean => latticeOf(maze.terrain).contains(row, column);
  if (fits(toPosition(pair))) return toPosition(pair);
  const swapped: NumberPair = [pair[1], pair[0]];
  const countsFromOne = toPosition([1, 1]).row === 0;
  const reminder = countsFromOne && pair.includes(0) ? "; rows and columns count from 1" : "";
  const hint = fits(toPosition(swapped)) ? `; did you mean ${swapped}?` : reminder;
  throw new MazeError("outside", `${flag} ${pair} is outside this maze of ${describeSize(maze)}${hint}`);
}

/** The start of a search for exits. Unlike a route's, it may be a wall or off the maze: the answer is then to refuse it. */
export function typedStart(maze: Maze, flags: EndFlags): Position | undefined {
  const { from, fromXy } = flags;
  if (from) return { row: from[0] - 1, column: from[1] - 1 };
  return placementOf(maze) ? flaggedStart(maze, flags) : fromXy && { row: fromXy[1], column: fromXy[0] };
}

/** A position as the command line counts it, from 1. */
export function fromOne({ row, column }: Position): Position {
  return { row: row + 1, column: column + 1 };
}

/** Tells apart the ends that a file gives, those that the user chose, and the defaults that are only there to be dragged. */

import type { FileMaze, GivenEnds } from "../../src/formats/given-ends.js";
import { createMaze } from "../../src/grid/maze.js";
import { cellAt, isSame } from "../../src/grid/position.js";
import { clearanceOf, latticeOf } from "../../src/grid/search-space.js";
import { isSet } from "../../src/grid/terrain.js";
import type { Maze, Position } from "../../src/index.js";
import { areSamePlaces, startsOf } from "./places.js";
import type { ChosenEnd, EndName, Work } from "./work.js";

/** The maze on the page, with only the ends that its file gives. */
export function fileMazeOf({ origin, maze }: Work): FileMaze {
  const { start, goals } = origin.fileEnds ?? origin.maze;
  return { maze: createMaze(maze.terrain, { ...maze, start, goals }), ends: origin.fileEnds?.source ?? "stated" };
}

/** The ends that the user has chosen. A link or another reading may bring a moved mark with no record of the choice. */
export function givenEndsOf({ origin, maze, chosen }: Work): GivenEnds {
  const movedStart = areSamePlaces(startsOf(maze), startsOf(origin.maze)) ? undefined : maze.start;
  const movedGoals = areSamePlaces(maze.goals, origin.maze.goals) ? [] : maze.goals;
  return { start: chosen?.start?.at ?? movedStart, goals: chosen?.goal ? [chosen.goal.at] : movedGoals };
}

/** The maze with the ends that its file gives or the user chose, and no others. */
export function withoutDefaultEnds(work: Work): Maze {
  const [{ maze }, file, given] = [work, fileMazeOf(work).maze, givenEndsOf(work)];
  const [start, goals] = [given.start ? maze.start : file.start, given.goals.length > 0 ? maze.goals : file.goals];
  return createMaze(maze.terrain, { ...maze, start, goals });
}

/** The maze with one end moved. A moved goal takes the place of all the others. */
export function withEnd(maze: Maze, end: EndName, at: Position): Maze {
  if (areSamePlaces(marksOf(maze, end), [at])) return maze;
  return createMaze(maze.terrain, end === "start" ? { ...maze, start: at } : { ...maze, goals: [at] });
}

/** The work with one end chosen. Its mark moves too, unless it cannot stand there. */
export function withChosenEnd(
  work: Work,
  end: EndName,
  choice: ChosenEnd,
  movesMark = isOnFloor(work.maze, choice.at),
): Work {
  const maze = movesMark ? withEnd(work.maze, end, choice.at) : work.maze;
  return { ...work, maze, chosen: { ...work.chosen, [end]: choice } };
}

/** The work with one end back where it was when the maze was opened. */
export function withoutChosenEnd({ origin, maze, chosen }: Work, end: EndName): Work {
  const ends = end === "start" ? { start: origin.maze.start } : { goals: origin.maze.goals };
  return { origin, maze: createMaze(maze.terrain, { ...maze, ...ends }), chosen: { ...chosen, [end]: undefined } };
}

/** The choices that still hold after a file is read again, at the places that their marks now have. */
export function chosenAfterReading(before: Work, maze: Maze): Work["chosen"] {
  const follow = (end: EndName): ChosenEnd | undefined => {
    const [choice, [at]] = [before.chosen?.[end], marksOf(maze, end)];
    return choice && at && isSame(choice.at, marksOf(before.maze, end)[0]) ? { at } : undefined;
  };
  return { start: follow("start"), goal: follow("goal") };
}

/** Where one end is marked. There may be several goals. */
export function marksOf(maze: Maze, end: EndName): readonly Position[] {
  return end === "start" ? startsOf(maze) : maze.goals;
}

/** Whether a position is on the maze, with room for an end. */
export function isOnFloor(maze: Maze, at: Position): boolean {
  return latticeOf(maze.terrain).contains(at.row, at.column) && isSet(clearanceOf(maze.terrain), cellAt(maze, at));
}

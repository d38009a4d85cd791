/** The ends of a maze that was read from a picture. They are evidence of its walls, so moving one means reading it again. */

import { createMaze } from "../../src/grid/maze.js";
import { isSame } from "../../src/grid/position.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import type { Maze, Position } from "../../src/index.js";
import { pixelAt, placementOf } from "../../src/picture/build/placement.js";
import type { Opening } from "./opening.js";
import { areSamePlaces, startsOf } from "./places.js";
import type { Edits, EndName, Work } from "./work.js";

/** The end that the user has yet to choose, where a picture did not show it. */
export function missingEnd(maze: Maze): EndName | undefined {
  if (!placementOf(maze)) return undefined;
  if (!maze.start) return "start";
  return maze.goals.length === 0 ? "goal" : undefined;
}

/**
 * Whether a picture has both ends, and was read with others. Its walls are then not to be trusted.
 * A pixel in the margin is read at once, since only the reader can tell which opening it stands for.
 */
export function awaitsReading({ origin, maze, chosen }: Work): boolean {
  if (!origin.picture || !origin.opening) return false;
  if (chosen?.start?.pixel || chosen?.goal?.pixel) return true;
  if (missingEnd(maze)) return false;
  return !areSamePlaces(startsOf(maze), startsOf(origin.maze)) || !areSamePlaces(maze.goals, origin.maze.goals);
}

/** How to read a picture again with the ends that its maze now has. */
export function openingWithEnds({ maze, chosen }: Work, opening: Opening): Opening {
  const from = chosen?.start?.pixel ?? (maze.start && pixelOfEnd(maze, maze.start));
  const to = maze.goals.map((goal) => chosen?.goal?.pixel ?? pixelOfEnd(maze, goal));
  return { ...opening, asPicture: { ...opening.asPicture, from, to } };
}

/** The edits to carry into another reading. One that is given new ends takes only the walls. */
export function editsFor({ origin, maze }: Work, { asPicture }: Opening): Edits {
  const last = origin.opening?.asPicture;
  const hasNewEnds = asPicture?.from !== last?.from || asPicture?.to !== last?.to;
  return { before: origin.maze, after: hasNewEnds ? createMaze(maze.terrain, origin.maze) : maze };
}

/** An end that has not been moved keeps the pixel that it came from, such as the mouth of an opening. */
function pixelOfEnd(maze: Maze, end: Position): Point {
  const { given = [], tips = [] } = placementOf(maze) ?? {};
  return [...given, ...tips].find(({ cell }) => isSame(cell, end))?.at ?? pixelAt(maze, end);
}

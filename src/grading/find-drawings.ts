import type { Maze } from "../core/maze.js";
import type { Drawing } from "./drawing.js";
import { squareDrawings } from "./read-squares.js";
import { tileDrawings } from "./read-tiles.js";

/** The drawings of a maze in an answer, in order. Any that are of the wrong size count only where there is no other. */
export function findDrawings(maze: Maze, lines: readonly string[]): Drawing[] {
  if (!maze.terrain.walls) return tileDrawings(maze, lines);
  const drawings = maze.shape === "square" ? squareDrawings(maze, lines) : [];
  const alike = drawings.filter(({ isUnlike }) => !isUnlike);
  return alike.length > 0 ? alike : drawings;
}

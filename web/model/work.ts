import { createMaze } from "../../src/grid/maze.js";
import { describeSize, type Size } from "../../src/grid/position.js";
import { grouped } from "../../src/grid/words.js";
import { type Maze, MazeError, type Position } from "../../src/index.js";
import type { EndPair, Opening } from "./opening.js";
import type { MazeRecipe } from "./recipe.js";

/** A maze as it was opened or made, before any edit. */
export interface Origin {
  readonly name: string;
  readonly maze: Maze;
  /** The link that gave it, from its `#`. */
  readonly link?: string;
  /** What it was made from, if it was made here. */
  readonly recipe?: MazeRecipe;
  /** The user's file and how it was read, so that it can be read again in another way. */
  readonly opening?: Opening;
  /** That file as the browser can draw it, if it is a picture. */
  readonly picture?: Blob;
  /** Whether its file gives no goal, so that the one on show was chosen for it. */
  readonly lacksGoal?: boolean;
  /** Where that picture does not settle the ends, the likeliest pairs, and why. */
  readonly pairs?: readonly EndPair[];
  readonly doubt?: string | undefined;
  readonly warnings: readonly string[];
}

/** The maze on the page, and where it came from. */
export interface Work {
  readonly origin: Origin;
  readonly maze: Maze;
}

/** A maze as it was read, and as the user has changed it. */
export interface Edits {
  readonly before: Maze;
  readonly after: Maze;
}

/** One of the two marks that a route joins. */
export type EndName = "start" | "goal";

/** The page holds several copies of a maze, so its limit is below the library's: 5,000 square. */
const MOST_CELLS = 25_000_000;

/** Refuses a maze that a browser's tab could not hold. */
export function checkFitsPage(size: Size): void {
  if (size.rows * size.columns <= MOST_CELLS) return;
  const limit = `the page's limit of ${grouped(MOST_CELLS)} cells`;
  throw new MazeError("too-large", `a maze of ${describeSize(size)} is past ${limit}; use the clew command`);
}

/** The maze with one end moved. A moved goal takes the place of all the others. */
export function withEnd(maze: Maze, end: EndName, at: Position): Maze {
  return createMaze(maze.terrain, end === "start" ? { ...maze, start: at } : { ...maze, goals: [at] });
}

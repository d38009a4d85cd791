import type { FileMaze, GivenEnds } from "../../src/formats/given-ends.js";
import { describeSize, type Size } from "../../src/grid/position.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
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
  /** The ends that its file gives. Where one is missing, `maze` has a default. Unset, the file states all that `maze` has. */
  readonly fileEnds?: FileEnds | undefined;
  /** The pixels of the picture that its warnings speak of. */
  readonly doubtfulPixels?: readonly Point[];
  /** Where that picture does not settle the ends, the likeliest pairs, and why. */
  readonly pairs?: readonly EndPair[];
  readonly doubt?: string | undefined;
  readonly warnings: readonly string[];
}

/** The ends that a file gives, and where they came from. */
export interface FileEnds extends GivenEnds {
  readonly source: FileMaze["ends"];
}

/** The place that the user chose for one end. */
export interface ChosenEnd {
  /** A typed one may be a wall or off the maze. The mark then stays where it was. */
  readonly at: Position;
  /** Where the user pointed in a picture's margin, until the picture has been read again with that pixel. */
  readonly pixel?: Point | undefined;
}

/** The maze on the page, and where it came from. */
export interface Work {
  readonly origin: Origin;
  readonly maze: Maze;
  readonly chosen?: { readonly [End in EndName]?: ChosenEnd | undefined } | undefined;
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

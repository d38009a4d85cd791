import type { GeneratorName } from "../../src/generate/generators.js";
import type { Difficulty } from "../../src/generate/levels.js";
import type { Shape } from "../../src/index.js";
import type { MaskName } from "./built-in-masks.js";

/** All that decides a generated maze. */
export interface MazeRecipe {
  readonly shape: Shape;
  readonly rows: number;
  /** Unset, the maze is about as wide as it is tall, or as its mask. */
  readonly columns?: number | undefined;
  /** Where there is one, it builds the maze, and the algorithm and braiding keep their defaults. */
  readonly difficulty?: Difficulty | undefined;
  readonly algorithm: GeneratorName;
  readonly braid: number;
  /** A built-in mask, or the user's own picture or text. */
  readonly mask?: MaskName | File | undefined;
  readonly seed: number;
}

/** What a link means where it does not say, so these may never change. */
export const LINK_DEFAULTS = { shape: "square", algorithm: "backtracker", braid: 0 } as const;

/** The maze that the page opens on. */
export const FIRST_MAZE: MazeRecipe = { ...LINK_DEFAULTS, shape: "circle", rows: 13, seed: 7 };

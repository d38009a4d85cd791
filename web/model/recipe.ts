import type { GeneratorName } from "../../src/generate/generators.js";
import type { Shape } from "../../src/index.js";
import type { OutlineName } from "./outlines.js";

/** All that decides a generated maze. */
export interface MazeRecipe {
  readonly shape: Shape;
  readonly rows: number;
  /** Unset, the maze is about as wide as it is tall, or as its mask. */
  readonly columns?: number | undefined;
  readonly algorithm: GeneratorName;
  readonly braid: number;
  /** A built-in mask, or the user's own picture or text. */
  readonly mask?: OutlineName | File | undefined;
  readonly seed: number;
}

/** What a link means where it does not say, so these may never change. */
export const PLAIN = { shape: "square", algorithm: "backtracker", braid: 0 } as const;

/** The maze that the page opens on. */
export const WELCOME: MazeRecipe = { ...PLAIN, shape: "circle", rows: 13, seed: 7 };

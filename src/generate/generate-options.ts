import { MazeError, quote } from "../grid/errors.js";
import { badOption, checkChoice, checkNumber, checkSwitch } from "../grid/options.js";
import { SHAPES } from "../grid/shapes/shapes.js";
import type { Shape } from "../grid/terrain.js";
import { either } from "../grid/words.js";
import { GENERATOR_NAMES, GENERATORS, type GeneratorName } from "./generators.js";
import { DIFFICULTIES, type Difficulty } from "./levels.js";
import type { Mask } from "./mask.js";

/** What maze to make. */
export interface GenerateOptions {
  /** In cells; in a circle, the rings. 10 by default, or what suits the mask. */
  readonly rows?: number | undefined;
  /** As many as `rows` by default, or what suits the mask. A circle takes none. */
  readonly columns?: number | undefined;
  /** A whole number from 0. It gives the same maze in every release. Unset, one is chosen and put on the maze. */
  readonly seed?: number | undefined;
  /** `"square"` by default. */
  readonly shape?: Shape | undefined;
  /** Builds the route and its wrong turns for a level, at the size given. It takes no `algorithm` or `braid`. */
  readonly difficulty?: Difficulty | undefined;
  /** `"backtracker"` by default. `"eller"` and `"division"` need square cells and no mask. */
  readonly algorithm?: GeneratorName | undefined;
  /** The share of dead ends to open into loops, from 0 (the default) to 1. */
  readonly braid?: number | undefined;
  /** The maze's outline: text with `.` for a kept cell and `#` for one left out, or a figure on a plain background. */
  readonly mask?: Mask | undefined;
  /** Leaves no route, with a large part of the maze open to each end. */
  readonly unsolvable?: boolean | undefined;
  /** Told when part of a mask cannot be used. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** The name of every option. */
export const GENERATE_OPTIONS: readonly (keyof GenerateOptions)[] = [
  "rows",
  "columns",
  "seed",
  "shape",
  "difficulty",
  "algorithm",
  "braid",
  "mask",
  "unsolvable",
  "onWarning",
];

/** How to carve a maze, with every default filled in. */
export interface CarveSettings {
  readonly shape: Shape;
  /** Where there is one, it takes the place of the algorithm. */
  readonly difficulty: Difficulty | undefined;
  readonly algorithm: GeneratorName;
  readonly braid: number;
  readonly unsolvable: boolean;
  readonly warn: (message: string) => void;
}

/** Checks all of a caller's options but the size, the seed and the mask. */
export function readCarveSettings(options: GenerateOptions): CarveSettings {
  const { shape = "square", algorithm = "backtracker", braid = 0, onWarning = (): void => undefined } = options;
  checkChoice("shape", shape, SHAPES);
  checkChoice("algorithm", algorithm, GENERATOR_NAMES);
  checkNumber("braid", braid, 0, 1);
  if (typeof onWarning !== "function") throw badOption("onWarning", onWarning, "a function");
  if (GENERATORS[algorithm].needsRectangle && (shape !== "square" || options.mask !== undefined)) {
    const obstacle = shape === "square" ? "one with a mask" : `a ${shape} one`;
    const others = either(GENERATOR_NAMES.filter((name) => !GENERATORS[name].needsRectangle));
    const reason = `the algorithm ${quote(algorithm)} needs a plain square maze, not ${obstacle}; use ${others}`;
    throw new MazeError("invalid-option", reason);
  }
  const unsolvable = checkSwitch("unsolvable", options.unsolvable);
  return { shape, difficulty: checkDifficulty(options), algorithm, braid, unsolvable, warn: onWarning };
}

function checkDifficulty({ difficulty, algorithm, braid }: GenerateOptions): Difficulty | undefined {
  if (difficulty === undefined) return undefined;
  checkChoice("difficulty", difficulty, DIFFICULTIES);
  const conflict = (option: string, reason: string): MazeError =>
    new MazeError("invalid-option", [{ option: "difficulty" }, ` ${reason} `, { option }, "; leave out one of them"]);
  if (algorithm !== undefined) throw conflict("algorithm", "carves in its own way, so it takes no");
  if (braid) throw conflict("braid", "would be undone by the short cuts of");
  return difficulty;
}

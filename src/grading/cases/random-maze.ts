import { generate } from "../../generate/generate.js";
import type { GenerateOptions } from "../../generate/generate-options.js";
import type { Random } from "../../generate/random.js";
import type { Maze } from "../../grid/maze.js";

const SEED_COUNT = 1_000_000_000;

/** A maze whose own seed is the next that `random` gives. */
export function randomMaze(options: GenerateOptions, random: Random): Maze {
  return generate({ ...options, seed: random.below(SEED_COUNT) });
}

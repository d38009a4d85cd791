import hills from "../examples/hills.json?raw";
import openGround from "../examples/open-ground.json?raw";
import { FIRST_MAZE, LINK_DEFAULTS, type MazeRecipe } from "./recipe.js";

/** Examples that are made on the spot. */
export const MADE: Readonly<Record<string, MazeRecipe>> = {
  Rings: FIRST_MAZE,
  Honeycomb: { ...LINK_DEFAULTS, shape: "hex", rows: 22, seed: 3 },
  Heart: { ...LINK_DEFAULTS, rows: 34, mask: "heart", seed: 14 },
  Loops: { ...LINK_DEFAULTS, shape: "triangle", rows: 16, braid: 0.6, seed: 5 },
  Enormous: { ...LINK_DEFAULTS, algorithm: "kruskal", rows: 1000, seed: 1 },
};

/** Game maps on which the searches differ most. */
export const MAPS = { "Open ground": openGround, Hills: hills };

/** The package's own example files, by path. */
export const FILES = import.meta.glob<string>("../../examples/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

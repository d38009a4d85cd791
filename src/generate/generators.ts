import { backtracker } from "./backtracker.js";
import type { Carver } from "./carving.js";
import { division } from "./division.js";
import { eller } from "./eller.js";
import { kruskal } from "./kruskal.js";
import { prim } from "./prim.js";
import { wilson } from "./wilson.js";

/** The name of a way to make a maze. */
export type GeneratorName = "backtracker" | "wilson" | "kruskal" | "prim" | "eller" | "division";

/** Every way to make a maze. One that `needsRectangle` works on square cells with no mask. */
export const GENERATORS: Record<GeneratorName, { readonly carve: Carver; readonly needsRectangle?: true }> = {
  backtracker: { carve: backtracker },
  wilson: { carve: wilson },
  kruskal: { carve: kruskal },
  prim: { carve: prim },
  eller: { carve: eller, needsRectangle: true },
  division: { carve: division, needsRectangle: true },
};

/** The name of every way to make a maze, the default first. */
export const GENERATOR_NAMES = Object.keys(GENERATORS) as GeneratorName[];

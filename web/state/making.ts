import { computed, effect, signal } from "@preact/signals";
import type { GeneratorName } from "../../src/generate/generators.js";
import { FIRST_MAZE, LINK_DEFAULTS, type MazeRecipe } from "../model/recipe.js";
import { origin } from "./history.js";
import { inMemory, rasterised } from "./in-memory.js";
import { attempt } from "./notice.js";
import { showMaze } from "./open-file.js";
import { opener } from "./runners.js";

/** A seed that the page chooses is short enough to say aloud. */
const SEEDS = 100_000;
const NEED_RECTANGLE: readonly GeneratorName[] = ["eller", "division"];

/** What the user has chosen. A choice that the shape, the mask or a difficulty rules out is remembered here, but not used. */
export const settings = signal(FIRST_MAZE);
/** The settings without any choice that is ruled out. */
export const recipe = computed(() => usableRecipe(settings.value));

/** What the settings go back to if a maze cannot be made. */
let lastGood = FIRST_MAZE;

/** Makes a maze and puts it on the page. */
export async function make(wanted: MazeRecipe): Promise<void> {
  if (!opener.activity.value) lastGood = settings.value;
  settings.value = wanted;
  const isMade = await attempt("Could not make that maze", async () => {
    const mask = wanted.mask instanceof File ? await rasterised(wanted.mask) : wanted.mask;
    const made = usableRecipe({ ...wanted, mask });
    // The worker returns a copy of a mask's file, which would be stored again for each maze.
    showMaze({ ...(await opener.run("make", made, "Making the maze")), recipe: made });
    settings.value = { ...wanted, mask };
  });
  if (!isMade && settings.value === wanted) settings.value = lastGood;
}

/** Makes the maze again inside the user's own mask, whose bytes are kept for every later maze. */
export async function chooseMask(file: File): Promise<void> {
  await attempt(`Could not open ${file.name}`, async () => changeRecipe({ mask: await inMemory(file) }));
}

/** Makes the maze again with some of the settings changed. */
export function changeRecipe(change: Partial<MazeRecipe>): void {
  void make({ ...settings.value, ...change });
}

function usableRecipe(wanted: MazeRecipe): MazeRecipe {
  return {
    ...wanted,
    columns: wanted.shape === "circle" ? undefined : wanted.columns,
    algorithm: !wanted.difficulty && suitsRecipe(wanted.algorithm, wanted) ? wanted.algorithm : LINK_DEFAULTS.algorithm,
    braid: wanted.difficulty ? LINK_DEFAULTS.braid : wanted.braid,
  };
}

/** Makes another maze of the same kind. */
export function reseed(): void {
  changeRecipe({ seed: Math.floor(Math.random() * SEEDS) });
}

/** Whether an algorithm works on a recipe's shape and mask. */
export function suitsRecipe(algorithm: GeneratorName, { shape, mask }: MazeRecipe): boolean {
  return !NEED_RECTANGLE.includes(algorithm) || (shape === "square" && !mask);
}

/** Sets Make's controls to the recipe of a maze that a link or Undo brings. */
export function followRecipe(): void {
  effect(() => {
    if (origin.value?.recipe) settings.value = origin.value.recipe;
  });
}

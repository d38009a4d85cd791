import { computed, effect, signal } from "@preact/signals";
import type { GeneratorName } from "../../src/generate/generators.js";
import { type MazeRecipe, PLAIN, WELCOME } from "../model/recipe.js";
import { inMemory, rasterised } from "./files.js";
import { attempt } from "./notice.js";
import { present } from "./opening.js";
import { opener } from "./runners.js";
import { origin } from "./work.js";

/** A seed that the page chooses is short enough to say aloud. */
const SEEDS = 100_000;
const NEED_RECTANGLE: readonly GeneratorName[] = ["eller", "division"];

/** What the user has chosen. A choice that does not suit the shape or the mask waits here until it does again. */
export const settings = signal(WELCOME);
/** The recipe that those settings come to. */
export const recipe = computed(() => suited(settings.value));

/** What the settings go back to if a maze cannot be made. */
let lastGood = WELCOME;

/** Makes a maze and puts it on the page. */
export async function make(wanted: MazeRecipe): Promise<void> {
  if (!opener.activity.value) lastGood = settings.value;
  settings.value = wanted;
  const isMade = await attempt("Could not make that maze", async () => {
    const mask = wanted.mask instanceof File ? await rasterised(wanted.mask) : wanted.mask;
    const made = suited({ ...wanted, mask });
    // The worker returns a copy of a mask's file, which would be stored again for each maze.
    present({ ...(await opener.run("make", made, "Making the maze")), recipe: made });
    settings.value = { ...wanted, mask };
  });
  if (!isMade && settings.value === wanted) settings.value = lastGood;
}

/** Makes the maze again inside the user's own mask, whose bytes are kept for every later maze. */
export async function chooseMask(file: File): Promise<void> {
  await attempt(`Could not open ${file.name}`, async () => vary({ mask: await inMemory(file) }));
}

/** Makes the maze again with some of the settings changed. */
export function vary(change: Partial<MazeRecipe>): void {
  void make({ ...settings.value, ...change });
}

function suited(wanted: MazeRecipe): MazeRecipe {
  return {
    ...wanted,
    columns: wanted.shape === "circle" ? undefined : wanted.columns,
    algorithm: canCarve(wanted.algorithm, wanted) ? wanted.algorithm : PLAIN.algorithm,
  };
}

/** Makes another maze of the same kind. */
export function reseed(): void {
  vary({ seed: Math.floor(Math.random() * SEEDS) });
}

/** Whether an algorithm works on a recipe's shape and mask. */
export function canCarve(algorithm: GeneratorName, { shape, mask }: MazeRecipe): boolean {
  return !NEED_RECTANGLE.includes(algorithm) || (shape === "square" && !mask);
}

/** Keeps the controls true to a generated maze that comes back by a link or by undoing. */
export function followRecipe(): void {
  effect(() => {
    if (origin.value?.recipe) settings.value = origin.value.recipe;
  });
}

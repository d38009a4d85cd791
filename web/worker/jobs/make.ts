import { chooseDimensions, columnsToFill } from "../../../src/generate/dimensions.js";
import { readCarveSettings } from "../../../src/generate/generate-options.js";
import { type Mask, readMask } from "../../../src/generate/mask.js";
import { generate } from "../../../src/index.js";
import { maskPixels } from "../../model/built-in-masks.js";
import type { MazeRecipe } from "../../model/recipe.js";
import { capitalised } from "../../model/wording.js";
import { checkFitsPage, type Origin } from "../../model/work.js";
import { pixelsOf } from "../canvas-pixels.js";

const SQUARE = { x: 1, y: 1 };

/** Makes the maze that a recipe stands for. */
export async function run(recipe: MazeRecipe): Promise<Origin> {
  const mask = await maskOf(recipe);
  // The library refuses any algorithm beside a difficulty, even the default one.
  const options = { ...recipe, mask, algorithm: recipe.difficulty ? undefined : recipe.algorithm };
  const { shape } = readCarveSettings(options);
  const isSelfSizing = shape === "circle" || mask !== undefined;
  const columns = recipe.columns ?? (isSelfSizing ? undefined : columnsToFill(shape, recipe.rows, SQUARE));
  const bitmap = mask === undefined ? undefined : readMask(mask);
  chooseDimensions(shape, { rows: recipe.rows, columns }, bitmap, checkFitsPage);
  const warnings: string[] = [];
  // A built-in mask often loses a stray cell at its edge, which the user can do nothing about.
  const onWarning = recipe.mask instanceof File ? (warning: string): unknown => warnings.push(warning) : undefined;
  const maze = generate({ ...options, columns, onWarning });
  const name = capitalised(
    [recipe.difficulty, shape, "maze", recipe.seed].filter((word) => word !== undefined).join(" "),
  );
  return { name, maze, recipe, warnings };
}

/** A recipe's mask, as the generator takes it. */
export async function maskOf({ mask }: Pick<MazeRecipe, "mask">): Promise<Mask | undefined> {
  if (mask instanceof File) return (await pixelsOf(mask, "transparent")) ?? (await mask.text());
  return mask && maskPixels(mask);
}

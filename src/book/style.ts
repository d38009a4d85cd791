/**
 * How a book draws its mazes.
 */

import { LIGHT, type Palette } from "../draw/palette.js";
import { PRINT_STYLE } from "../draw/picture-options.js";
import type { SceneOptions } from "../draw/scene/scene.js";
import type { BookPlan } from "./book-options.js";

/** How a book draws a maze, which has `colours` unless the book is for black ink. */
export function mazeStyle({ print }: BookPlan, colours: Palette = LIGHT): SceneOptions {
  return { boldEnds: false, ...(print ? PRINT_STYLE : { palette: colours }) };
}

/** A route as a line through a picture's pixels: how wide to draw it, and how long it is. */

import { counted } from "../../grid/words.js";
import { lengthOf, type Pixel } from "../image/images.js";
import type { PicturePlacement } from "./placement.js";

/** As shares of a corridor's width. */
const OF_CORRIDOR = { usual: 0.34, most: 0.8 };
/**
 * As shares of the picture's longer side. A narrower line is lost when the picture is fitted to a screen, so the
 * `faintest` is used even if it covers a wall. On open floor, with no corridor to go by, `most` is the limit.
 */
const OF_PICTURE = { faintest: 0.003, least: 0.008, most: 0.02 };

/** The width in pixels of a route that is drawn over a picture. */
export function linePixelsOver({
  corridor,
  width,
  height,
}: Pick<PicturePlacement, "corridor" | "width" | "height">): number {
  const side = Math.max(width, height);
  const visible = Math.max(OF_PICTURE.faintest * side, Math.min(OF_PICTURE.least * side, OF_CORRIDOR.most * corridor));
  return Math.min(Math.max(OF_CORRIDOR.usual * corridor, visible), Math.max(1, OF_PICTURE.most * side));
}

/** The length of a line in words, such as "4,256 pixels". */
export function describeLength(line: readonly Pixel[]): string {
  return counted(Math.round(lengthOf(line)), "pixel");
}

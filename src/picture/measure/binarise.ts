/**
 * Binarisation: returns each pixel as foreground or background, in linear time. Uneven light is divided out first.
 * The threshold has hysteresis (Canny, "A computational approach to edge detection", 1986): a weak pixel counts where
 * it joins a strong one, so that a thin or pale stretch of wall does not leak.
 */

import { IntList } from "../../grid/collections.js";
import { chromaAt, distancesFrom, type Rgb } from "../image/colour.js";
import { distanceTransform, PIXEL_STEP } from "../image/distance-transform.js";
import { histogramOf, otsuThreshold, type Samples } from "../image/histogram.js";
import { type ConvexHull, hullOfImage } from "../image/hull.js";
import {
  BACKGROUND,
  type BinaryImage,
  emptyPlane,
  FOREGROUND,
  FULL,
  type Pixels,
  type Plane,
} from "../image/images.js";
import { blockMeans, dilate, erode } from "../image/morphology.js";
import { addStrokes, inkOf } from "../image/strokes.js";
import { INK } from "../thresholds.js";
import type { Background } from "./background.js";
import type { Binarisation } from "./layout.js";
import { measureWidths } from "./widths.js";

/** Marks a weak pixel until it is known whether it touches a strong one. */
const WEAK = 3;

/** Tells foreground from background. Without a `given` threshold, it is chosen from the samples. */
export function binarise(picture: Pixels, samples: Samples, background: Background, given?: number): BinaryImage {
  const contrast = contrastWith(picture, background);
  const { values } = contrast;
  const threshold =
    given ?? Math.max(INK.leastThreshold, otsuThreshold(histogramOf(samples, (pixel) => values[pixel])));
  const levels = {
    strong: Math.ceil(threshold),
    pale: Math.ceil(threshold * (background.isUneven ? INK.leastWeak : 1)),
    ridge: Math.ceil(threshold * INK.leastRidge),
  };
  const binary = emptyPlane(picture);
  const weak = doubleThreshold(contrast, binary.values, levels);
  if (background.strokes !== "bold" || given !== undefined) linkWeakPixels(binary, weak);
  if (background.strokes === "all" && given === undefined) addStrokes(binary, picture, background.wall === "dark");
  return { ...clearedRound(binary, background.sheet), threshold, isThresholdGiven: given !== undefined };
}

/** Marks the strong pixels, and lists the weak. */
function doubleThreshold(
  contrast: Plane,
  binary: Uint8Array,
  { strong, pale, ridge }: Record<"strong" | "pale" | "ridge", number>,
): Int32Array {
  const { values } = contrast;
  const weak = new IntList();
  for (let pixel = 0; pixel < values.length; pixel++) {
    const value = values[pixel];
    binary[pixel] = Number(value >= strong);
    // One unsigned test for both bounds is nearly always false, and so well predicted.
    if ((value - ridge) >>> 0 >= strong - ridge) continue;
    if (value >= pale || ridgeHeight(contrast, pixel) >= ridge) weak.push(pixel);
  }
  return weak.view();
}

function ridgeHeight({ width, values }: Plane, pixel: number): number {
  const beside = Math.min(
    higherBeside(values, pixel, INK.ridgeReach),
    higherBeside(values, pixel, INK.ridgeReach * width),
  );
  return values[pixel] - beside;
}

function higherBeside(values: Uint8Array, pixel: number, offset: number): number {
  return Math.max(
    pixel >= offset ? values[pixel - offset] : 0,
    pixel + offset < values.length ? values[pixel + offset] : 0,
  );
}

function linkWeakPixels({ width, values }: Plane, weak: Int32Array): void {
  const around = [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1];
  const joined = new IntList();
  for (const pixel of weak) {
    if (around.some((offset) => values[pixel + offset] === FOREGROUND)) joined.push(pixel);
    values[pixel] = WEAK;
  }
  while (joined.length > 0) {
    const pixel = joined.pop();
    if (values[pixel] === FOREGROUND) continue;
    values[pixel] = FOREGROUND;
    for (const offset of around) if (values[pixel + offset] === WEAK) joined.push(pixel + offset);
  }
  for (const pixel of weak) if (values[pixel] === WEAK) values[pixel] = BACKGROUND;
}

const WHITE: Rgb = [FULL, FULL, FULL];
const BLACK: Rgb = [0, 0, 0];

/** How much each pixel differs from the floor, from 0 to 255. */
function contrastWith(picture: Pixels, { colour, wall, isUneven, ignoresColour, strokes, sheet }: Background): Plane {
  if (ignoresColour) return withoutColour(distancesFrom(picture, colour), picture);
  if (!isUneven) return distancesFrom(picture, colour);
  const ink = strokes ? inkOf(picture, wall === "dark") : distancesFrom(picture, wall === "dark" ? WHITE : BLACK);
  return flatField(clearedRound(ink, sheet));
}

/** Clears all of a plane that is off the sheet, in place. */
function clearedRound(plane: Plane, sheet: ConvexHull | undefined): Plane {
  const { width, values } = plane;
  if (!sheet) return plane;
  let from = 0;
  sheet.lefts.forEach((left, row) => {
    values.fill(0, from, (sheet.top + row) * width + left);
    from = (sheet.top + row) * width + sheet.rights[row];
  });
  values.fill(0, from);
  return plane;
}

/** Fades each pixel by how far it is from grey, in place. */
function withoutColour(contrast: Plane, picture: Pixels): Plane {
  const { values } = contrast;
  for (let pixel = 0; pixel < values.length; pixel++) {
    if (values[pixel] > 0) values[pixel] = Math.max(0, values[pixel] - INK.colourFade * chromaAt(picture, pixel));
  }
  return contrast;
}

/** Divides each pixel by the light that falls there, in place. The light is what is left by a morphological opening. */
function flatField(darkness: Plane): Plane {
  const { width, height, values } = darkness;
  const block = Math.ceil(Math.max(width, height) / INK.blocksAcross);
  // Dilating by one block more than the erosion keeps the edge of a shadow or a page from becoming foreground.
  const shade = dilate(erode(blockMeans(darkness, block), INK.widestWallRadius), INK.widestWallRadius + 1);
  const blockOf = Int32Array.from({ length: width }, (_, x) => x / block);
  for (let y = 0, pixel = 0; y < height; y++) {
    const row = Math.floor(y / block) * shade.width;
    for (let x = 0; x < width; x++, pixel++) {
      const floor = shade.values[row + blockOf[x]];
      values[pixel] = Math.max(0, ((values[pixel] - floor) * FULL) / Math.max(INK.leastLight, FULL - floor));
    }
  }
  return darkness;
}

/** The foreground, dilated enough to join up dashed or broken walls. Narrow corridors leave no room for that. */
export function closeGaps(binary: BinaryImage): BinaryImage | undefined {
  const growth = Math.floor(INK.growth * measureWidths(binary, hullOfImage(binary)).corridor);
  const reach = growth * PIXEL_STEP + 1;
  if (growth === 0 || reach >= FULL) return undefined;
  const distances = binary.values.map((value) => (value === FOREGROUND ? 0 : FULL));
  distanceTransform(distances, binary.width);
  return { ...binary, values: distances.map((distance) => Number(distance <= reach)) };
}

/** The walls of a binarisation, without the ink whose contrast is under a level. */
export function strongerThan({ picture, background, binary }: Binarisation, level: number): BinaryImage {
  const { values } = contrastWith(picture, background);
  for (let at = 0; at < values.length; at++)
    values[at] = binary.values[at] === FOREGROUND && values[at] < level ? BACKGROUND : binary.values[at];
  return { ...binary, values };
}

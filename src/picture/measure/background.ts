/**
 * Guesses at the background: the colour that the walls are drawn on, and how evenly it is lit. They come from the two
 * commonest colours among the samples, so a large picture costs no more.
 */

import { chromaAt, colourAt, distanceAt, isVivid, lumaOf, type Rgb } from "../image/colour.js";
import { histogramOf, otsuThreshold, quantileOf, type Samples, samplesWithin, totalOf } from "../image/histogram.js";
import type { ConvexHull } from "../image/hull.js";
import type { Pixels } from "../image/images.js";
import { ridgesOf } from "../image/strokes.js";
import { COLOUR, FLOOR } from "../thresholds.js";
import { findSheet } from "./paper.js";

/** Both shades that walls can have beside their floor. */
export const WALL_SHADES = ["dark", "light"] as const;

/** Whether the walls are darker or lighter than the floor. */
export type WallShade = (typeof WALL_SHADES)[number];

/** One guess at what the walls are drawn on. */
export interface Background {
  readonly colour: Rgb;
  /** The colour of the walls. */
  readonly ink: Rgb;
  /** In a photo, the sheet that has this colour. All beyond it is left out. */
  readonly sheet?: ConvexHull;
  readonly wall: WallShade;
  /** Whether the floor's brightness changes from place to place, as in a photo. */
  readonly isUneven: boolean;
  /** Whether it is taken for evenly lit although it is not, so that a shadow may pass for a wall. */
  readonly ignoresShade?: boolean;
  /** In a photo of thin strokes, their shade. */
  readonly strokeShade?: WallShade | undefined;
  /** Which of them are walls: all, however faint, or only the bold ones, as on ruled paper. */
  readonly strokes?: "all" | "bold";
  /** Whether only black and grey are walls, and all that is coloured was drawn over them, such as a route. */
  readonly ignoresColour?: boolean;
  /** Whether the walls are dashed or broken, and must be dilated to join up. */
  readonly isBroken?: boolean;
}

/** Colours are counted in bins, by the top four bits of each channel. */
const BIN_SHIFT = 4;
const BIN_COUNT = 4096;
const MEDIAN = 0.5;

/** What a picture's floor could be, the likeliest first. A picture of one colour, or of all colours, has none. */
export function guessBackgrounds(picture: Pixels, samples: Samples, isVouchedFor: boolean): Background[] {
  const anywhere = backgroundsAmong(picture, samples, isVouchedFor);
  const isDrawing = anywhere.length > 0 && !anywhere.some(({ ignoresShade }) => ignoresShade);
  const sheet = findSheet(picture);
  if (!sheet) return anywhere;
  const lit = backgroundsAmong(picture, samplesWithin(samples, picture, sheet.hull), isVouchedFor)
    .filter(({ wall }) => wall === (sheet.isLight ? "dark" : "light"))
    .filter(({ strokes }, index, all) => strokes || index === all.findIndex((one) => !one.strokes))
    .map((one) => ({ ...one, isUneven: true, ignoresShade: false, sheet: sheet.hull }));
  return isDrawing ? [...anywhere, ...lit] : [...lit, ...anywhere];
}

function backgroundsAmong(picture: Pixels, samples: Samples, isVouchedFor: boolean): Background[] {
  const commonest = commonestColour(picture, samples, () => true);
  if (!commonest) return [];
  const distances = histogramOf(samples, (pixel) => distanceAt(picture, pixel, commonest));
  const split = otsuThreshold(distances);
  const other = commonestColour(picture, samples, (pixel) => distanceAt(picture, pixel, commonest) >= split);
  if (!other || (!isVouchedFor && isManyColoured(picture, samples, [commonest, other]))) return [];

  const [light, dark] = lumaOf(commonest) > lumaOf(other) ? [commonest, other] : [other, commonest];
  const share = totalOf(distances.subarray(0, Math.ceil(split))) / totalOf(distances);
  const byShade: Background[] = [
    { colour: light, ink: dark, wall: "dark", isUneven: false },
    { colour: dark, ink: light, wall: "light", isUneven: false },
  ];
  const even = dark === commonest && share > FLOOR.darkFloorShare ? byShade.toReversed() : byShade;
  const uneven = byShade.map((background) => ({ ...background, isUneven: true }));
  const spreadOf = ({ colour }: Background): number => {
    const spread = histogramOf(samples, (pixel) => distanceAt(picture, pixel, colour));
    return quantileOf(spread.subarray(0, Math.ceil(split)), MEDIAN);
  };
  const isFlat = (background: Background): boolean => spreadOf(background) <= FLOOR.mostEvenSpread;
  const strokeShade =
    spreadOf(even[0]) > (isVouchedFor ? 0 : FLOOR.mostEvenSpread) ? shadeOfStrokes(picture, samples) : undefined;
  const stroked = uneven
    .filter(({ wall }) => isVouchedFor && wall === strokeShade)
    .map((one) => ({ ...one, strokeShade }));
  const afterStrokes = (others: Background[]): Background[] => [
    ...stroked.flatMap((one) => (["all", "bold"] as const).map((strokes) => ({ ...one, strokes }))),
    ...others.map((one) => ({ ...one, strokeShade })),
  ];
  if (!isFlat(even[0])) {
    const [first, second] = even.map((one) => ({ ...one, ignoresShade: true }));
    const [likelier, other] = (strokeShade ?? first.wall) === "dark" ? uneven : uneven.toReversed();
    return afterStrokes([likelier, first, other, second, { ...uneven[0], isBroken: true }]);
  }
  // Overexposed paper looks like a drawing, though part may lie in shadow. That is tried only if the caller gave hints.
  const shaded = isVouchedFor && !isFlat(even[1]) ? [uneven[0]] : [];
  const annotated = isAnnotated(picture, samples, even[0].colour, split) ? [{ ...even[0], ignoresColour: true }] : [];
  // A broad route in colour would pass for a floor of its own.
  const others = isVivid(even[1].colour) ? [...annotated, even[1], ...shaded] : [even[1], ...shaded, ...annotated];
  return afterStrokes([even[0], ...others, { ...even[0], isBroken: true }]);
}

/** The shade of a picture's thin strokes, if it is made of them. Thick walls and tiles have ridges of both shades. */
function shadeOfStrokes(picture: Pixels, samples: Samples): WallShade | undefined {
  const { dark, light } = ridgesOf(picture, samples);
  if (dark > FLOOR.dominance.dark * light) return "dark";
  return light > FLOOR.dominance.light * dark ? "light" : undefined;
}

function isManyColoured(picture: Pixels, samples: Samples, colours: readonly Rgb[]): boolean {
  const nearest = histogramOf(samples, (pixel) =>
    Math.min(...colours.map((colour) => distanceAt(picture, pixel, colour))),
  );
  return quantileOf(nearest, FLOOR.twoTone.share) > FLOOR.twoTone.distance;
}

/** Whether some of the foreground is coloured, and a good part is not. */
function isAnnotated(picture: Pixels, samples: Samples, floor: Rgb, split: number): boolean {
  const foregroundWeight = (isColoured: boolean): number =>
    histogramOf(samples, (pixel) =>
      Number(
        distanceAt(picture, pixel, floor) >= split && isColoured === chromaAt(picture, pixel) >= COLOUR.leastMarkChroma,
      ),
    )[1];
  const coloured = foregroundWeight(true);
  return coloured > 0 && coloured < FLOOR.mostColoured * foregroundWeight(false);
}

function commonestColour(picture: Pixels, samples: Samples, counts: (pixel: number) => boolean): Rgb | undefined {
  const totals = new Float64Array(BIN_COUNT);
  const bins = samples.pixels.map((pixel) => (counts(pixel) ? binOf(colourAt(picture, pixel)) : -1));
  for (let index = 0; index < bins.length; index++) if (bins[index] >= 0) totals[bins[index]] += samples.weights[index];
  const fullest = totals.indexOf(Math.max(...totals));
  if (totals[fullest] === 0) return undefined;
  const colours = Array.from(
    samples.pixels.filter((_, index) => bins[index] === fullest),
    (pixel) => colourAt(picture, pixel),
  );
  const mean = (channel: number): number =>
    Math.round(colours.reduce((sum, colour) => sum + colour[channel], 0) / colours.length);
  return [mean(0), mean(1), mean(2)];
}

function binOf(colour: Rgb): number {
  return colour.reduce((bin, channel) => (bin << BIN_SHIFT) | (channel >> BIN_SHIFT), 0);
}

/**
 * Weighted samples of a picture, their histograms, and the threshold that best splits one in two (Otsu, "A threshold
 * selection method from gray-level histograms", 1979). The samples are capped, so a large picture costs no more.
 */

import { COLOUR, SAMPLING } from "../thresholds.js";
import { chromaAt, colourAt, distanceAt, type HueComponents } from "./colour.js";
import type { Component } from "./connected-components.js";
import { isBlob } from "./connected-components.js";
import { type ConvexHull, holds, isInBox } from "./hull.js";
import { FULL, type Pixels } from "./images.js";

/** Pixels spread over a picture. Those among many edges weigh most, so that the maze outweighs its surroundings. */
export interface Samples {
  readonly pixels: Int32Array;
  readonly weights: Float32Array;
}

/** Steps by these fractions cover a square evenly, and never fall in step with a maze's grid. */
const STEP = { x: 0.754_877_666_2, y: 0.569_840_291 };

/** Samples a picture. Blobs of colour weigh nothing, or large marks would outweigh thin walls. */
export function takeSamples(picture: Pixels, hues: HueComponents): Samples {
  const { width, height } = picture;
  const isMarkLike = (component: Component): boolean =>
    isBlob(component) && component.area <= SAMPLING.largestBlob * width * height;
  const blobs = hues.flatMap((components) => components.filter(isMarkLike).slice(0, SAMPLING.mostBlobs));
  const { pixels, weights } = weighByEdges(picture);
  for (let index = 0; index < pixels.length; index++) {
    const x = pixels[index] % width;
    const y = Math.floor(pixels[index] / width);
    if (chromaAt(picture, pixels[index]) < COLOUR.leastMarkChroma) continue;
    if (blobs.some((blob) => isInBox(blob, x, y))) weights[index] = 0;
  }
  return { pixels, weights };
}

/** The same samples, with no weight outside a hull. */
export function samplesWithin(samples: Samples, { width }: Pixels, hull: ConvexHull | undefined): Samples {
  const { pixels, weights } = samples;
  const isIn = (pixel: number): boolean => !hull || holds(hull, pixel % width, Math.floor(pixel / width));
  return { pixels, weights: weights.map((weight, index) => (isIn(pixels[index]) ? weight : 0)) };
}

function weighByEdges(picture: Pixels): Samples {
  const { width, height } = picture;
  const pixels = Int32Array.from({ length: Math.min(SAMPLING.mostSamples, width * height) }, (_, index) =>
    width * height <= SAMPLING.mostSamples
      ? index
      : Math.floor(((index * STEP.y) % 1) * height) * width + Math.floor(((index * STEP.x) % 1) * width),
  );
  const side = Math.max(SAMPLING.smallestZone, Math.ceil(Math.max(width, height) / SAMPLING.zonesAcross));
  const span = Math.ceil(Math.min(width, height) * SAMPLING.edgeSpan);
  const zones = pixels.map(
    (at) => Math.floor(at / width / side) * SAMPLING.zonesAcross + Math.floor((at % width) / side),
  );
  const counts = new Int32Array(SAMPLING.zonesAcross ** 2);
  const edges = new Int32Array(SAMPLING.zonesAcross ** 2);
  pixels.forEach((pixel, index) => {
    const x = Math.min(width - 1, (pixel % width) + span);
    const y = Math.min(height - 1, Math.floor(pixel / width) + span);
    counts[zones[index]]++;
    if (distanceAt(picture, y * width + x, colourAt(picture, pixel)) >= SAMPLING.leastEdge) edges[zones[index]]++;
  });
  return { pixels, weights: Float32Array.from(zones, (zone) => (edges[zone] / counts[zone]) ** 2) };
}

/** The weight of the samples at each value of a byte. */
export function histogramOf({ pixels, weights }: Samples, valueAt: (pixel: number) => number): Float64Array {
  const histogram = new Float64Array(FULL + 1);
  for (let index = 0; index < pixels.length; index++) histogram[valueAt(pixels[index])] += weights[index];
  return histogram;
}

/** The weight of a whole histogram. */
export function totalOf(histogram: Float64Array): number {
  return histogram.reduce((sum, weight) => sum + weight, 0);
}

/** The lowest value at or under which lies more than this share of a histogram's weight; -1 if it is empty. */
export function quantileOf(histogram: Float64Array, share: number): number {
  let left = totalOf(histogram) * share;
  return histogram.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}

/** Splits a histogram by Otsu's method, and returns the value halfway between the means of its two parts. */
export function otsuThreshold(histogram: Float64Array): number {
  const total = totalOf(histogram);
  const moment = histogram.reduce((sum, weight, value) => sum + weight * value, 0);
  let below = 0;
  let momentBelow = 0;
  let bestSpread = 0;
  let split = FULL;
  for (let value = 0; value < histogram.findLastIndex(Boolean); value++) {
    below += histogram[value];
    momentBelow += histogram[value] * value;
    const low = momentBelow / below;
    const high = (moment - momentBelow) / (total - below);
    const spread = below * (total - below) * (high - low) ** 2;
    if (spread > bestSpread) [bestSpread, split] = [spread, (low + high) / 2];
  }
  return split;
}

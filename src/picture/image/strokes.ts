/**
 * Finds thin strokes in a photo, however faint: pencil, chalk or a dry marker. A top-hat (Serra, "Image Analysis and
 * Mathematical Morphology", 1982) keeps only what is narrow, so a shadow or the edge of the page leaves nothing. It is
 * then cut just above the grain of the paper. A large photo is scaled down first, which bounds the cost.
 */

import { STROKES } from "../thresholds.js";
import { colourAt, lumaOf, lumaPlane } from "./colour.js";
import { Components } from "./connected-components.js";
import { quantileOf, type Samples } from "./histogram.js";
import { longerSide } from "./hull.js";
import { CHANNELS, emptyPlane, FOREGROUND, FULL, type Pixels, type Plane } from "./images.js";
import { blockMeans, dilate, erode } from "./morphology.js";

/** By how much, in all, the samples are darker than what lies on both sides of them, and by how much lighter. */
export function ridgesOf(picture: Pixels, samples: Samples): { dark: number; light: number } {
  const { width, height } = picture;
  const reach = Math.ceil((STROKES.stroke.radius * Math.max(width, height)) / 2);
  const lumaAt = (pixel: number): number => lumaOf(colourAt(picture, pixel));
  let dark = 0;
  let light = 0;
  for (const pixel of samples.pixels) {
    for (const offset of [reach, reach * width]) {
      const rises = [pixel - offset, pixel + offset].map((beside) => lumaAt(beside) - lumaAt(pixel));
      if (Math.min(...rises) >= STROKES.leastRidge) dark += Math.min(...rises);
      if (Math.max(...rises) <= -STROKES.leastRidge) light -= Math.max(...rises);
    }
  }
  return { dark, light };
}

/** Adds to a binary image a picture's dark or light strokes. Knowing their `width` keeps out shading. */
export function addStrokes(binary: Plane, picture: Pixels, isDark: boolean, width = Infinity): void {
  const block = Math.ceil(Math.max(picture.width, picture.height) / STROKES.workingSide);
  const small = smallInk(picture, isDark, block);
  const side = Math.max(small.width, small.height);
  const radius = Math.ceil(Math.min(STROKES.stroke.radius * side, width / block + 1));
  const heights = topHat(small, radius);
  const strokes = new Components(withoutBlur(heights, Math.ceil(radius / STROKES.radiusInBlurs)), FOREGROUND, 8);
  const long = new Set(
    strokes.largest.filter((one) => longerSide(one) >= STROKES.stroke.length * side).map(({ label }) => label),
  );
  strokes.eachRun((label, row, left, right) => {
    if (!long.has(label)) return;
    for (let y = row * block; y < (row + 1) * block; y++) {
      binary.values.subarray(y * binary.width, (y + 1) * binary.width).fill(FOREGROUND, left * block, right * block);
    }
  });
}

/** The ink's mean in each block. It takes one band of rows at a time, to spare the memory of a whole plane. */
function smallInk({ width, height, data }: Pixels, isDark: boolean, block: number): Plane {
  const small = emptyPlane({ width: Math.ceil(width / block), height: Math.ceil(height / block) });
  for (let row = 0, top = 0; top < height; row++, top += block) {
    const band = { width, height: Math.min(block, height - top), data: data.subarray(top * width * CHANNELS) };
    small.values.set(blockMeans(inkOf(band, isDark), block).values, row * small.width);
  }
  return small;
}

/** How near each pixel is to the shade of thin strokes, from 0 to 255. Luma leaves out stains and yellowed paper. */
export function inkOf(picture: Pixels, isDark: boolean): Plane {
  const ink = lumaPlane(picture);
  for (let pixel = 0; isDark && pixel < ink.values.length; pixel++) ink.values[pixel] ^= FULL;
  return ink;
}

function topHat(plane: Plane, radius: number): Plane {
  const paper = dilate(erode(plane, radius), radius).values;
  return { ...plane, values: plane.values.map((value, at) => value - paper[at]) };
}

/** What stands above the cut. A faint stroke runs on through the blur of a bold one, or it would leave a gap there. */
function withoutBlur(heights: Plane, reach: number): Plane {
  const cut = cutFor(heights);
  const peaks = dilate(heights, reach).values;
  const cores = heights.values.map((height, at) =>
    height > cut && height >= STROKES.edge * peaks[at] ? height : FULL,
  );
  const faintest = erode({ ...heights, values: cores }, reach + 1).values;
  const values = heights.values.map((height, at) => Number(height > cut && height >= STROKES.edge * faintest[at]));
  return { ...heights, values };
}

function cutFor(heights: Plane): number {
  const histogram = new Float64Array(FULL + 1);
  for (const height of heights.values) histogram[height]++;
  const grain = quantileOf(histogram, STROKES.quantiles.grain);
  const bold = quantileOf(histogram, STROKES.quantiles.bold);
  return Math.max(STROKES.cut.least, STROKES.cut.grain * grain, STROKES.cut.bold * bold);
}

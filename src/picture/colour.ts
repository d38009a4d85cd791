import { CHANNELS, type Pixels } from "./pixels.js";

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

/** The colour of a pixel, given its index. */
export function colourAt({ data }: Pixels, pixel: number): Colour {
  const at = pixel * CHANNELS;
  return [data[at], data[at + 1], data[at + 2]];
}

/** How far a pixel is from a colour, in the channel where they differ most. From white, that is its darkest channel. */
export function distanceAt({ data }: Pixels, pixel: number, colour: Colour): number {
  const at = pixel * CHANNELS;
  return Math.max(
    Math.abs(data[at] - colour[0]),
    Math.abs(data[at + 1] - colour[1]),
    Math.abs(data[at + 2] - colour[2]),
  );
}

/** How far a pixel is from grey. */
export function chromaAt({ data }: Pixels, pixel: number): number {
  const at = pixel * CHANNELS;
  return Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]);
}

/** Whether the first colour is the lighter. */
export function isLighter(a: Colour, b: Colour): boolean {
  return a[0] + a[1] + a[2] > b[0] + b[1] + b[2];
}

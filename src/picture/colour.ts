import { CHANNELS, emptyPlane, FULL, type Pixels, type Plane, wordsOf } from "./pixels.js";

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

const LUMA = { red: 0.299, green: 0.587, blue: 0.114 };
const BYTE = 8;
const SIGN_BIT = 31;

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

/** {@link distanceAt}, for every pixel. */
export function distancesFrom(picture: Pixels, [red, green, blue]: Colour): Plane {
  const plane = emptyPlane(picture);
  const [{ values }, words] = [plane, wordsOf(picture)];
  // Math.abs and Math.max branch, and on a fine maze or a noisy photo they are mostly mispredicted.
  for (let pixel = 0; pixel < words.length; pixel++) {
    const word = words[pixel];
    const reds = gap(word & FULL, red);
    values[pixel] = larger(reds, larger(gap((word >> BYTE) & FULL, green), gap((word >> (2 * BYTE)) & FULL, blue)));
  }
  return plane;
}

function gap(a: number, b: number): number {
  const sign = (a - b) >> SIGN_BIT;
  return ((a - b) ^ sign) - sign;
}

function larger(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> SIGN_BIT));
}

/** Whether a colour from `wordsOf` has the same red, green and blue. */
export function isGrey(word: number): boolean {
  return (word ^ (word >> BYTE)) << (2 * BYTE) === 0;
}

/** How far a pixel is from grey. */
export function chromaAt({ data }: Pixels, pixel: number): number {
  const at = pixel * CHANNELS;
  return Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]);
}

/** How bright a colour looks, from 0 to 255. */
export function lumaOf([red, green, blue]: Colour): number {
  return LUMA.red * red + LUMA.green * green + LUMA.blue * blue;
}

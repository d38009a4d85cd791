import { type Colour, chromaAt, colourAt, isGrey } from "./colour.js";
import { longerSide } from "./outline.js";
import { type Patch, Patches } from "./patches.js";
import { CHANNELS, emptyPlane, type Pixels, wordsOf } from "./pixels.js";

/** The patches of green, of red and of blue in a picture, in that order and each largest first. */
export type Stains = readonly (readonly Patch[])[];

/** How far from grey a mark is, at its purest. */
export const LEAST_MARK_CHROMA = 100;

/** For green, red and blue: the channel that is strongest, and how far the hue may lean to the next and the last. */
const HUES = [
  { channel: 1, towardNext: 0.85, towardLast: 0.65 },
  { channel: 0, towardNext: 0.5, towardLast: 0.45 },
  { channel: 2, towardNext: 0.35, towardLast: 0.75 },
];
const LEAST_FILL = 0.45;
const COLOUR_CHANNELS = 3;
/** Low enough to follow a thin coloured wall through a JPEG, so that no scrap of one is taken for a mark. */
const LEAST_CHROMA = 56;

/** Finds everything that has the colour of a mark. */
export function findStains(picture: Pixels): Stains {
  const hues = emptyPlane(picture);
  const isSeen = HUES.map(() => false);
  const words = wordsOf(picture);
  for (let pixel = 0; pixel < words.length; pixel++) {
    if (isGrey(words[pixel])) continue;
    const chroma = chromaAt(picture, pixel);
    const hue = chroma < LEAST_CHROMA ? -1 : hueAt(picture, pixel, chroma);
    if (hue < 0) continue;
    hues.values[pixel] = hue + 1;
    isSeen[hue] = true;
  }
  return HUES.map((_, hue) => (isSeen[hue] ? new Patches(hues, hue + 1, "corners").largest : []));
}

/** Whether a patch is solid and about as wide as it is high, unlike a wall. */
export function isBlot(patch: Patch): boolean {
  return patch.area >= LEAST_FILL * longerSide(patch) ** 2;
}

/** The colour in a patch's box that is farthest from grey. */
export function purestColour(picture: Pixels, { left, top, right, bottom }: Patch): Colour {
  let purest = top * picture.width + left;
  for (let y = top; y < bottom; y++) {
    for (let pixel = y * picture.width + left; pixel < y * picture.width + right; pixel++) {
      if (chromaAt(picture, pixel) > chromaAt(picture, purest)) purest = pixel;
    }
  }
  return colourAt(picture, purest);
}

function hueAt({ data }: Pixels, pixel: number, chroma: number): number {
  const at = pixel * CHANNELS;
  for (let hue = 0; hue < HUES.length; hue++) {
    const { channel, towardNext, towardLast } = HUES[hue];
    const next = data[at + ((channel + 1) % COLOUR_CHANNELS)];
    const last = data[at + ((channel + 2) % COLOUR_CHANNELS)];
    const isStrongest = data[at + channel] > Math.max(next, last);
    if (isStrongest && next - last <= towardNext * chroma && last - next <= towardLast * chroma) return hue;
  }
  return -1;
}

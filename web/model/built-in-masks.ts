/** Whether a point is inside a figure that reaches from -1 to 1 each way, with y upward. */
type Figure = (x: number, y: number) => boolean;

const HEART = { lobeX: 0.47, lobeY: 0.42, lobeRadius: 0.53, waist: 0.08, slope: 1.2 };
const RING_HOLE = 0.42;
const CROSS_ARM = 0.4;
const SAMPLES = 240;
const BLACK = [0, 0, 0, 255];
const WHITE = [255, 255, 255, 255];

/** Links name these, so none may ever change. They use only arithmetic, which is the same in every browser. */
const FIGURES: Record<MaskName, Figure> = {
  heart: (x, y) =>
    isInDisc(Math.abs(x) - HEART.lobeX, y - HEART.lobeY, HEART.lobeRadius) ||
    (y < HEART.waist + Math.max(0, HEART.lobeY - Math.abs(x)) && y > Math.abs(x) * HEART.slope - 1),
  ring: (x, y) => isInDisc(x, y, 1) && !isInDisc(x, y, RING_HOLE),
  diamond: (x, y) => Math.abs(x) + Math.abs(y) <= 1,
  cross: (x, y) => Math.min(Math.abs(x), Math.abs(y)) <= CROSS_ARM,
};

/** The name of a built-in mask. */
export type MaskName = "heart" | "ring" | "diamond" | "cross";

/** The name of every built-in mask. */
export const MASK_NAMES = Object.keys(FIGURES) as MaskName[];

/** A built-in mask, as a picture. Unlike a mask of text, that has no size of its own, so a book may choose each maze's. */
export function maskPixels(name: MaskName): ImageData {
  const places = Array.from({ length: SAMPLES }, (_, sample) => (2 * sample + 1) / SAMPLES - 1);
  const channels = places.flatMap((down) => places.flatMap((x) => (FIGURES[name](x, -down) ? BLACK : WHITE)));
  return new ImageData(Uint8ClampedArray.from(channels), SAMPLES);
}

function isInDisc(x: number, y: number, radius: number): boolean {
  return x * x + y * y <= radius * radius;
}

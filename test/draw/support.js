import fc from "fast-check";
import sharp from "sharp";
import { generate } from "../../src/generate/generate.js";

export const SHAPES = ["square", "hex", "triangle", "circle"];

/** Small mazes of every shape. */
export const mazes = fc
  .record({
    shape: fc.constantFrom(...SHAPES),
    rows: fc.integer({ min: 2, max: 7 }),
    seed: fc.nat(1000),
    braid: fc.constantFrom(0, 0.5),
  })
  .map(generate);

/** Decodes a picture, or one frame of it, with a decoder that is not ours. */
export async function decode(content, page = 0) {
  const image = sharp(Buffer.from(content), { page }).toColourspace("srgb").removeAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const colourAt = (x, y) => {
    const first = 3 * (Math.floor(y) * info.width + Math.floor(x));
    return `#${data.toString("hex", first, first + 3)}`;
  };
  return { width: info.width, height: info.height, data, colourAt };
}

/** The same, with colours looked up by a scene's units rather than by pixels. */
export async function decodeIn({ box, cellSize }, content, page) {
  const { colourAt } = await decode(content, page);
  return ({ x, y }) => colourAt((x - box.x) * cellSize, (y - box.y) * cellSize);
}

/** The point halfway along a cell's side. */
export function middleOf({ from, to, around }) {
  const chord = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  if (!around) return chord;
  const out = Math.hypot(from.x - around.x, from.y - around.y) / Math.hypot(chord.x - around.x, chord.y - around.y);
  return { x: around.x + (chord.x - around.x) * out, y: around.y + (chord.y - around.y) * out };
}

import { type Colour, chromaAt, distancesFrom } from "./colour.js";
import type { Ground } from "./grounds.js";
import { emptyPlane, FULL, type Pixels, type Plane } from "./pixels.js";

const WHITE: Colour = [FULL, FULL, FULL];
const BLACK: Colour = [0, 0, 0];
/** The light is measured in blocks, this many to the picture's longer side. */
const BLOCKS_ACROSS = 200;
/** Anything dark that is wider than twice this many blocks is a shadow or a table, not a wall. */
const WIDEST_WALL_RADIUS = 5;
/** In deep shadow, noise would otherwise be magnified into walls. */
const LEAST_LIGHT = 64;
/** Enough to wipe out a dark green or blue, and to spare a wall that a JPEG has tinted. */
const COLOUR_FADE = 1.75;

/** How much each pixel differs from the floor, from 0 to 255. */
export function contrastWith(picture: Pixels, { colour, wall, isUneven, ignoresColour }: Ground): Plane {
  if (ignoresColour) return withoutColour(distancesFrom(picture, colour), picture);
  if (!isUneven) return distancesFrom(picture, colour);
  return evenOut(distancesFrom(picture, wall === "dark" ? WHITE : BLACK));
}

/** Fades each pixel by how far it is from grey, in place. */
function withoutColour(contrast: Plane, picture: Pixels): Plane {
  const { values } = contrast;
  for (let pixel = 0; pixel < values.length; pixel++) {
    if (values[pixel] > 0) values[pixel] = Math.max(0, values[pixel] - COLOUR_FADE * chromaAt(picture, pixel));
  }
  return contrast;
}

/** Divides each pixel by the light that falls there, in place. The light is what is left once the walls are wiped out. */
function evenOut(darkness: Plane): Plane {
  const { width, height, values } = darkness;
  const block = Math.ceil(Math.max(width, height) / BLOCKS_ACROSS);
  // Growing the shade back by one block more than it shrank keeps the edge of a shadow or a page from becoming ink.
  const shade = filtered(
    filtered(blockMeans(darkness, block), Math.min, WIDEST_WALL_RADIUS),
    Math.max,
    WIDEST_WALL_RADIUS + 1,
  );
  const blockOf = Int32Array.from({ length: width }, (_, x) => x / block);
  for (let y = 0, pixel = 0; y < height; y++) {
    const row = Math.floor(y / block) * shade.width;
    for (let x = 0; x < width; x++, pixel++) {
      const floor = shade.values[row + blockOf[x]];
      values[pixel] = Math.max(0, ((values[pixel] - floor) * FULL) / Math.max(LEAST_LIGHT, FULL - floor));
    }
  }
  return darkness;
}

function blockMeans({ width, height, values }: Plane, block: number): Plane {
  const means = emptyPlane({ width: Math.ceil(width / block), height: Math.ceil(height / block) });
  for (let index = 0; index < means.values.length; index++) {
    const [left, top] = [(index % means.width) * block, Math.floor(index / means.width) * block];
    const [right, bottom] = [Math.min(width, left + block), Math.min(height, top + block)];
    let sum = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += values[y * width + x];
    means.values[index] = sum / ((right - left) * (bottom - top));
  }
  return means;
}

/** Each value becomes the least or the greatest in a square round it. */
function filtered(plane: Plane, pick: typeof Math.min, radius: number): Plane {
  return filterRowsIntoColumns(filterRowsIntoColumns(plane, pick, radius), pick, radius);
}

function filterRowsIntoColumns({ width, height, values }: Plane, pick: typeof Math.min, radius: number): Plane {
  const turned = emptyPlane({ width: height, height: width });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let value = values[y * width + x];
      const last = Math.min(width - 1, x + radius);
      for (let near = Math.max(0, x - radius); near <= last; near++) {
        value = pick(value, values[y * width + near]);
      }
      turned.values[x * height + y] = value;
    }
  }
  return turned;
}

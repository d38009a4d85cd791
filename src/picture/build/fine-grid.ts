/**
 * An occupancy grid of small blocks of pixels, for a maze whose own cells cannot be recovered. Its costs come from the
 * distance transform, in time linear in the pixels.
 */

import { packEqual } from "../../grid/bit-grid.js";
import { type Costs, tileTerrain } from "../../grid/terrain.js";
import type { Hypothesis } from "../decide/rules.js";
import { distanceTransform, PIXEL_STEP } from "../image/distance-transform.js";
import { areaOf, type ConvexHull } from "../image/hull.js";
import { BACKGROUND, emptyPlane, FOREGROUND, FULL, type Plane } from "../image/images.js";
import { addStrokes } from "../image/strokes.js";
import { FINE_GRID } from "../thresholds.js";
import type { PlacedGrid } from "./placement.js";

/** The side of the blocks of pixels that suit a picture. */
export function blockSizeFor({ hull, widths: { corridor } }: Hypothesis): number {
  const forSpeed = Math.min(
    Math.ceil(Math.sqrt(areaOf(hull) / FINE_GRID.comfortableCells)),
    corridor / FINE_GRID.fewestBlocks,
  );
  return Math.max(1, Math.floor(Math.max(forSpeed, corridor / FINE_GRID.ampleBlocks)));
}

/**
 * Makes a cell of each square block of pixels. It is floor only if all of them are, so no wall is too thin to count.
 * A step costs twice as much at half the distance from a wall,
 * which keeps a cheapest route to the middle of the corridors.
 */
export function fineGrid(hypothesis: Hypothesis, block: number): PlacedGrid {
  const { hull, widths, binary } = hypothesis;
  const blocks = blocksOf(binary, hull, block);
  const inked = withFaintStrokes(hypothesis);
  const size = { rows: blocks.height, columns: blocks.width };
  const costs = costsOf(blocks, inked ? blocksOf(inked, hull, block) : blocks, widths.corridor / block / 2);
  const middles = (length: number, first: number, end: number): Int32Array =>
    Int32Array.from({ length }, (_, index) => Math.min(end - 1, first + index * block + (block >> 1)));
  return {
    kind: "pixels",
    terrain: { ...tileTerrain(packEqual(size, blocks.values)), costs, diagonal: "around-corners" },
    xs: middles(size.columns, hull.left, binary.width),
    ys: middles(size.rows, hull.top, binary.height),
  };
}

function blocksOf(binary: Plane, hull: ConvexHull, block: number): Plane {
  const { left, top, right, bottom, lefts, rights } = hull;
  const blocks = emptyPlane({ width: Math.ceil((right - left) / block), height: Math.ceil((bottom - top) / block) });
  const columnOf = Int32Array.from({ length: right - left }, (_, x) => x / block);
  for (let y = top; y < bottom; y++) {
    const row = Math.floor((y - top) / block) * blocks.width;
    for (let x = left; x < right; x++) {
      const isFloor = x >= lefts[y - top] && x < rights[y - top] && binary.values[y * binary.width + x] === BACKGROUND;
      if (!isFloor) blocks.values[row + columnOf[x - left]] = FOREGROUND;
    }
  }
  return blocks;
}

/** The strokes that may have been too faint to count as walls. Nothing, where there can be none. */
export function withFaintStrokes({ picture, binary, background, widths, withFaint }: Hypothesis): Plane | undefined {
  if (withFaint) return withFaint;
  if (!background.strokeShade || background.strokes === "all" || binary.isThresholdGiven) return undefined;
  const inked = emptyPlane(binary);
  addStrokes(inked, picture, background.strokeShade === "dark", widths.wall);
  return inked;
}

/** The level of a block on a faint stroke. No distance is this small. */
const FAINT_LEVEL = 1;

function costsOf(blocks: Plane, inked: Plane, halfCorridor: number): Costs {
  const middle = Math.min(FULL, Math.ceil(halfCorridor) * PIXEL_STEP);
  const crack = FINE_GRID.widestCrack * halfCorridor * PIXEL_STEP;
  const levelOf = blocks.values.map((value) => (value === BACKGROUND ? middle : 0));
  distanceTransform(levelOf, blocks.width);
  const counts = new Array<number>(middle + 1).fill(0);
  for (let cell = 0; cell < levelOf.length; cell++) {
    if (levelOf[cell] > crack && inked.values[cell] !== BACKGROUND) levelOf[cell] = FAINT_LEVEL;
    if (levelOf[cell] > 0) counts[levelOf[cell]]++;
  }
  const levels = counts.map((_, level) => (level <= crack ? FINE_GRID.crackCost : middle / level));
  return { levels: levels.with(FAINT_LEVEL, FINE_GRID.faintCost), counts, levelOf };
}

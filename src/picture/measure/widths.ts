/**
 * The usual widths of a maze's walls and corridors, from histograms of run lengths. Only a spread of rows and columns
 * is scanned, so a large picture costs no more.
 */

import { quantileOf, totalOf } from "../image/histogram.js";
import { type BoundingBox, longerSide } from "../image/hull.js";
import { FOREGROUND, type Plane } from "../image/images.js";
import { WIDTHS } from "../thresholds.js";

/** How wide a maze's parts are, in pixels. */
export interface Widths {
  readonly wall: number;
  readonly corridor: number;
  /** The shares of the walls and of the corridors that are about that wide. In a maze, they are high. */
  readonly evenWalls: number;
  readonly evenCorridors: number;
}

/** A box of a plane, seen along its rows or along its columns, so that the same code serves for both. */
export interface Scan {
  readonly values: Uint8Array;
  /** The index of the box's first pixel. */
  readonly origin: number;
  /** Pixels in a line, and what a step along one adds to an index. */
  readonly length: number;
  readonly step: number;
  /** How many lines there are, and what a step to the next adds. */
  readonly lines: number;
  readonly lineStep: number;
}

const GOLDEN_RATIO = 1.618_033_988_7;

/** A box along its rows, and along its columns. */
export function scansOf({ width, values }: Plane, { left, top, right, bottom }: BoundingBox): [Scan, Scan] {
  const origin = top * width + left;
  return [
    { values, origin, length: right - left, step: 1, lines: bottom - top, lineStep: width },
    { values, origin, length: bottom - top, step: width, lines: right - left, lineStep: 1 },
  ];
}

/** Visits each change between foreground and floor on a spread of lines. `since` is the change before it, or 0. */
export function eachEdge(scan: Scan, visit: (at: number, since: number, wasForeground: boolean) => void): void {
  const { values, origin, length, step, lines, lineStep } = scan;
  const mostLines = Math.ceil(WIDTHS.scannedPixels / length);
  for (let count = 0; count < Math.min(lines, mostLines); count++) {
    const line = lines <= mostLines ? count : Math.floor(((count * GOLDEN_RATIO) % 1) * lines);
    const first = origin + line * lineStep;
    for (let at = 1, since = 0, wasForeground = values[first] === FOREGROUND; at < length; at++) {
      if ((values[first + at * step] === FOREGROUND) === wasForeground) continue;
      visit(at, since, wasForeground);
      since = at;
      wasForeground = !wasForeground;
    }
  }
}

/** Measures the usual wall and corridor in a box. */
export function measureWidths(binary: Plane, box: BoundingBox): Widths {
  const runs = runsIn(binary, box, 0);
  const plain = widthsOf(runs, box);
  const usual = quantileOf(
    runs.corridors.map((count, length) => count * length),
    WIDTHS.texture.quantile,
  );
  if (usual * WIDTHS.texture.share < plain.corridor / 2) return plain;
  const solid = widthsOf(runsIn(binary, box, usual * WIDTHS.texture.share), box);
  return solid.evenWalls + solid.evenCorridors > plain.evenWalls + plain.evenCorridors + WIDTHS.texture.gain
    ? solid
    : plain;
}

/** How many runs there are of each length. */
interface RunLengths {
  readonly walls: Float64Array;
  readonly corridors: Float64Array;
}

/** A gap that is shorter than `least` counts as part of the wall. */
function runsIn(binary: Plane, box: BoundingBox, least: number): RunLengths {
  const walls = new Float64Array(longerSide(box));
  const corridors = new Float64Array(longerSide(box));
  for (const scan of scansOf(binary, box)) {
    let wallFrom = 0;
    let counted = 0;
    eachEdge(scan, (at, since, wasForeground) => {
      if (since === 0 || (!wasForeground && at - since >= least)) [wallFrom, counted] = [wasForeground ? 0 : at, 0];
      if (wasForeground) {
        if (counted > 0) walls[counted]--;
        counted = at - wallFrom;
        walls[counted]++;
      } else if (since > 0 && at - since >= least) corridors[at - since]++;
    });
  }
  return { walls, corridors };
}

function widthsOf({ walls, corridors }: RunLengths, box: BoundingBox): Widths {
  const wall = Math.max(1, quantileOf(walls, WIDTHS.widthQuantile));
  const corridor = corridors.some(Boolean) ? quantileOf(corridors, WIDTHS.widthQuantile) : longerSide(box);
  return {
    wall,
    corridor,
    evenWalls: shareBetween(walls, wall / WIDTHS.wallSpread, wall * WIDTHS.wallSpread + 1),
    evenCorridors: shareBetween(
      corridors,
      corridor / WIDTHS.corridorSpread,
      corridor * WIDTHS.corridorSpread + (corridor > 1 ? 1 : 0),
    ),
  };
}

function shareBetween(histogram: Float64Array, least: number, most: number): number {
  return totalOf(histogram.subarray(Math.ceil(least), Math.floor(most) + 1)) / (totalOf(histogram) || 1);
}

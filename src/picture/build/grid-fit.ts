/**
 * Fits a regular square grid to a binary image, and returns the walls of each grid that fits. The edges are projected
 * on each axis, and a pitch fits where that projection profile is empty in the middle of every cell. With prefix sums,
 * trying a pitch costs one step for each row or column of cells.
 */

import { packEqual } from "../../grid/bit-grid.js";
import { DOWN, LEFT, RIGHT, UP } from "../../grid/direction.js";
import { lineTerrain, type Terrain, tileTerrain } from "../../grid/terrain.js";
import type { Hypothesis } from "../decide/rules.js";
import { holds } from "../image/hull.js";
import { FOREGROUND, OUTSIDE } from "../image/images.js";
import { eachEdge, type Scan, scansOf, type Widths } from "../measure/widths.js";
import { GRID } from "../thresholds.js";
import type { PlacedGrid } from "./placement.js";

/** A maze's box along one axis, and how it is cut. */
interface Axis {
  readonly scan: Scan;
  readonly bands: Bands;
  /** The middle of each band, from the edge of the box. */
  readonly middles: Int32Array;
}

/** Every grid of thin walls or of tiles that explains the whole picture, the coarsest first. */
export function* squareGrids(hypothesis: Hypothesis): Generator<PlacedGrid> {
  const { binary, hull, widths } = hypothesis;
  const scans = scansOf(binary, hull);
  const totals = scans.map(edgeTotals);
  const styles = [
    { fit: fitCells, read: readThinWalls },
    { fit: fitTiles, read: readTiles },
  ];
  if (ratioOf(widths.wall, widths.corridor) <= GRID.tileRatio) styles.reverse();
  for (const { fit, read } of styles) {
    for (const pair of pairsOf(fit(totals[0], widths), fit(totals[1], widths))) {
      const [across, down] = pair.map((bands, index) => axisOf(scans[index], bands));
      const xs = across.middles.map((x) => x + hull.left);
      const ys = down.middles.map((y) => y + hull.top);
      const terrain = read(across, down, solidCells(hypothesis, xs, ys));
      if (terrain) yield { kind: "cells", terrain, xs, ys };
    }
  }
}

/** Square cells first; then the coarsest fit each way, for a stretched picture. */
function pairsOf(across: readonly Bands[], down: readonly Bands[]): Bands[][] {
  const pairs = across.flatMap((columns) => down.map((rows) => [columns, rows]));
  const stretchOf = ([columns, rows]: Bands[]): number => ratioOf(columns.pitch, rows.pitch);
  const stretched = pairs
    .slice(0, 1)
    .filter((pair) => stretchOf(pair) > GRID.squareRatio && stretchOf(pair) <= GRID.mostStretch);
  const square = pairs.filter((pair) => stretchOf(pair) <= GRID.squareRatio);
  // Halves and thirds of a stretched cell can be square too, but a maze of several cells shows its own grid.
  return stretched.some((pair) => pair.every(({ count }) => count > 2))
    ? [...stretched, ...square]
    : [...square, ...stretched];
}

function ratioOf(a: number, b: number): number {
  return Math.max(a / b, b / a);
}

function axisOf(scan: Scan, bands: Bands): Axis {
  return { scan, bands, middles: Int32Array.from({ length: bands.count }, (_, band) => middleOfBand(bands, band)) };
}

/** A byte for each cell: 0 where its middle is floor inside the hull. */
function solidCells({ binary, hull }: Hypothesis, xs: Int32Array, ys: Int32Array): Uint8Array {
  const solid = new Uint8Array(xs.length * ys.length).fill(OUTSIDE);
  const { values, width } = binary;
  ys.forEach((y, row) => {
    const first = xs.findIndex((x) => holds(hull, x, y));
    const last = xs.findLastIndex((x) => holds(hull, x, y));
    if (first < 0) return;
    const line = values.subarray(y * width);
    const cells = solid.subarray(row * xs.length);
    if (xs[last] - xs[first] === last - first) cells.set(line.subarray(xs[first], xs[last] + 1), first);
    else for (let column = first; column <= last; column++) cells[column] = line[xs[column]];
  });
  return solid;
}

function readTiles(across: Axis, down: Axis, solid: Uint8Array): Terrain | undefined {
  const size = { rows: down.bands.count, columns: across.bands.count };
  const arePixels = across.bands.pitch === 1 && down.bands.pitch === 1;
  for (let cell = 0; !arePixels && cell < solid.length; cell++) {
    const row = Math.floor(cell / size.columns);
    const column = cell % size.columns;
    if (solid[cell]) continue;
    if (column > 0 && !solid[cell - 1] && wallBefore(across, column, down, row) !== false) return undefined;
    if (row > 0 && !solid[cell - size.columns] && wallBefore(down, row, across, column) !== false) return undefined;
  }
  return tileTerrain(packEqual(size, solid));
}

function readThinWalls(across: Axis, down: Axis, solid: Uint8Array): Terrain | undefined {
  // Solid cells with no thin wall between any others are tiles in a thin frame.
  const tiles = solid.includes(FOREGROUND) && readTiles(across, down, solid);
  if (tiles) return tiles;
  const size = { rows: down.bands.count, columns: across.bands.count };
  const walls = new Uint8Array(solid.length);
  for (let cell = 0; cell < solid.length; cell++) {
    const row = Math.floor(cell / size.columns);
    const column = cell % size.columns;
    const sides = [
      { side: UP, isWall: wallBefore(down, row, across, column) },
      { side: DOWN, isWall: wallBefore(down, row + 1, across, column) },
      { side: LEFT, isWall: wallBefore(across, column, down, row) },
      { side: RIGHT, isWall: wallBefore(across, column + 1, down, row) },
    ];
    for (const { side, isWall } of sides) {
      if (isWall === undefined) return undefined;
      if (isWall) walls[cell] |= 1 << side;
    }
  }
  return lineTerrain(size, walls, "square", packEqual(size, solid));
}

/**
 * Whether there is a wall between a band and the one before it, in one lane of cells. Three lines are tried from
 * middle to middle; where they disagree, the grid does not explain the picture, and there is no answer.
 */
function wallBefore({ scan, middles }: Axis, band: number, lanes: Axis, lane: number): boolean | undefined {
  const from = middles[band - 1] ?? 0;
  const to = middles[band] ?? scan.length - 1;
  const aside = Math.max(0, Math.floor(lanes.bands.core - 1));
  const line = lanes.middles[lane];
  const isWall = meetsForeground(scan, line, from, to);
  const agree =
    meetsForeground(scan, line - aside, from, to) === isWall &&
    meetsForeground(scan, line + aside, from, to) === isWall;
  return agree ? isWall : undefined;
}

function meetsForeground({ values, origin, step, lineStep }: Scan, line: number, from: number, to: number): boolean {
  for (let at = from; at <= to; at++) if (values[origin + line * lineStep + at * step] === FOREGROUND) return true;
  return false;
}

/** Evenly spaced columns or rows of cells, measured from the edge of the maze's box. */
interface Bands {
  readonly count: number;
  readonly pitch: number;
  /** Where the first cell begins: in the middle of the outer wall, or at the edge for tiles. */
  readonly offset: number;
  /** How far each way from a cell's middle there are no edges. */
  readonly core: number;
}

/** How many edges lie before each place along a scan. */
function edgeTotals(scan: Scan): Int32Array {
  const totals = new Int32Array(scan.length + 1);
  eachEdge(scan, (at) => totals[at + 1]++);
  for (let at = 1; at < totals.length; at++) totals[at] += totals[at - 1];
  return totals;
}

/** The coarsest few ways to cut a length into cells between thin walls, such that the edges all lie on those walls. */
function fitCells(totals: Int32Array, { wall, corridor }: Widths): Bands[] {
  return fit(totals, wall, wall + Math.max(2, GRID.narrowestCellInCorridors * corridor));
}

/** The same for solid tiles, whose edges all lie between one tile and the next. */
function fitTiles(totals: Int32Array, { wall, corridor }: Widths): Bands[] {
  // In a small maze of single pixels, a slightly coarser grid can fit by chance.
  if (wall === 1 && corridor === 1) return [{ count: totals.length - 1, pitch: 1, offset: 0, core: 0 }];
  const finest = Math.min(GRID.finestFreeTile, corridor / GRID.widestCorridorInTiles);
  return fit(totals, 0, Math.max(1, finest, GRID.narrowestTileInWalls * wall));
}

/** The pixel in the middle of a band. */
function middleOfBand({ pitch, offset }: Bands, band: number): number {
  return Math.floor(offset + (band + 0.5) * pitch);
}

function fit(totals: Int32Array, wall: number, finest: number): Bands[] {
  const span = totals.length - 1 - wall;
  const fits: Bands[] = [];
  for (let count = 1; span / count >= finest && fits.length < GRID.mostFits; count++) {
    const pitch = span / count;
    const floor = pitch - wall;
    // Rounding alone moves an edge by half a pixel.
    const core = floor / 2 - Math.max(0.5, GRID.slack * floor);
    const bands = { count, pitch, offset: wall / 2, core };
    if ((pitch === 1 || core >= GRID.leastCore) && hasClearCores(totals, bands)) fits.push(bands);
  }
  return fits;
}

function hasClearCores(totals: Int32Array, { count, pitch, offset, core }: Bands): boolean {
  let allowance = GRID.mostStrayEdges * totals[totals.length - 1] * ((2 * core) / pitch);
  for (let band = 0; band < count && allowance >= 0; band++) {
    const middle = offset + (band + 0.5) * pitch;
    allowance -= Math.max(0, totals[Math.ceil(middle + core)] - totals[Math.floor(middle - core) + 1]);
  }
  return allowance >= 0;
}

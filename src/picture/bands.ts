import { eachEdge, type Gauge, type Scan } from "./gauge.js";

/** Evenly spaced columns or rows of cells, measured from the edge of the maze's box. */
export interface Bands {
  readonly count: number;
  readonly pitch: number;
  /** Where the first cell begins: in the middle of the outer wall, or at the edge for tiles. */
  readonly offset: number;
  /** How far each way from a cell's middle there are no edges. */
  readonly core: number;
}

const MOST_FITS = 32;
/** Specks may fall inside cells, up to this share of the edges that chance would put there. */
const MOST_STRAY = 0.02;
/** How far an edge may be from its place, as a share of a cell's floor. */
const SLACK = 0.2;
const HALF = 0.5;
/** A narrower core holds no edge in any picture, and so shows nothing. */
const LEAST_CORE = 0.1;
/** Finer tiles than this fit any picture, so they count only where a corridor is about one tile wide. */
const FINEST_FREE_TILE = 5;
const WIDEST_CORRIDOR_IN_TILES = 1.5;
const NARROWEST_CELL_IN_CORRIDORS = 0.45;
const NARROWEST_TILE_IN_WALLS = 0.2;

/** How many edges lie before each place along a scan. */
export function edgeTotals(scan: Scan): Int32Array {
  const totals = new Int32Array(scan.length + 1);
  eachEdge(scan, (at) => totals[at + 1]++);
  for (let at = 1; at < totals.length; at++) totals[at] += totals[at - 1];
  return totals;
}

/** The coarsest few ways to cut a length into cells between thin walls, such that the edges all lie on those walls. */
export function fitCells(totals: Int32Array, { wall, corridor }: Gauge): Bands[] {
  return fit(totals, wall, wall + Math.max(2, NARROWEST_CELL_IN_CORRIDORS * corridor));
}

/** The same for solid tiles, whose edges all lie between one tile and the next. */
export function fitTiles(totals: Int32Array, { wall, corridor }: Gauge): Bands[] {
  // In a small maze of single pixels, a slightly coarser grid can fit by chance.
  if (wall === 1 && corridor === 1) return [{ count: totals.length - 1, pitch: 1, offset: 0, core: 0 }];
  const finest = Math.min(FINEST_FREE_TILE, corridor / WIDEST_CORRIDOR_IN_TILES);
  return fit(totals, 0, Math.max(1, finest, NARROWEST_TILE_IN_WALLS * wall));
}

/** The pixel in the middle of a band. */
export function middleOfBand({ pitch, offset }: Bands, band: number): number {
  return Math.floor(offset + (band + HALF) * pitch);
}

function fit(totals: Int32Array, wall: number, finest: number): Bands[] {
  const span = totals.length - 1 - wall;
  const fits: Bands[] = [];
  for (let count = 1; span / count >= finest && fits.length < MOST_FITS; count++) {
    const pitch = span / count;
    const floor = pitch - wall;
    // Rounding alone moves an edge by half a pixel.
    const core = floor / 2 - Math.max(HALF, SLACK * floor);
    const bands = { count, pitch, offset: wall / 2, core };
    if ((pitch === 1 || core >= LEAST_CORE) && hasClearCores(totals, bands)) fits.push(bands);
  }
  return fits;
}

function hasClearCores(totals: Int32Array, { count, pitch, offset, core }: Bands): boolean {
  let allowance = MOST_STRAY * totals[totals.length - 1] * ((2 * core) / pitch);
  for (let band = 0; band < count && allowance >= 0; band++) {
    const middle = offset + (band + HALF) * pitch;
    allowance -= Math.max(0, totals[Math.ceil(middle + core)] - totals[Math.floor(middle - core) + 1]);
  }
  return allowance >= 0;
}

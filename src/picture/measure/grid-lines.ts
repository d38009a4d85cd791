/**
 * Removes the lines that are ruled over a maze of tiles. They repeat at the tiles' pitch on wall and floor alike, so
 * they are neither. Thin walls repeat too, but lie between only some tiles of a colour.
 */

import { colourAt, distanceAt, type Rgb } from "../image/colour.js";
import { type Pixels, wordsOf } from "../image/images.js";
import { RULING } from "../thresholds.js";

/** The pixels on and beside one ruled line, from `first` to `last`. */
interface Line {
  readonly first: number;
  last: number;
}

/** The picture with each ruled line painted like the tiles beside it, or as it is if it has none. */
export function withoutGridLines(picture: Pixels): Pixels {
  const { width, height } = picture;
  const columns = linesAlong(picture, { length: width, step: 1, lanes: height, laneStep: width });
  if (columns.length <= RULING.fewestTiles) return picture;
  const rows = linesAlong(picture, { length: height, step: width, lanes: width, laneStep: 1 });
  if (rows.length <= RULING.fewestTiles) return picture;
  if (!isRuled(picture, columns, rows, 1, width) || !isRuled(picture, rows, columns, width, 1)) return picture;
  const xs = sourcesOf(
    columns.filter((line) => sealsNoDoor(picture, line, rows, 1, width)),
    width,
  );
  const ys = sourcesOf(
    rows.filter((line) => sealsNoDoor(picture, line, columns, width, 1)),
    height,
  );
  const words = wordsOf(picture);
  const painted = words.map((_, pixel) => words[ys[Math.floor(pixel / width)] * width + xs[pixel % width]]);
  return { width, height, data: new Uint8ClampedArray(painted.buffer) };
}

/** The longest series of evenly spaced lines across one axis. */
function linesAlong(
  picture: Pixels,
  { length, step, lanes, laneStep }: Record<"length" | "step" | "lanes" | "laneStep", number>,
): Line[] {
  const lines: Line[] = [];
  const stride = Math.ceil(lanes / RULING.scanned);
  for (let at = 1; at < length; at++) {
    let edges = 0;
    for (let lane = 0, pixel = at * step; lane < lanes; lane += stride, pixel += stride * laneStep)
      edges += Number(distanceAt(picture, pixel, colourAt(picture, pixel - step)) >= RULING.edge);
    if (edges * stride < RULING.leastEdged * lanes) continue;
    const latest = lines.at(-1);
    if (latest && at - latest.last <= RULING.widestLine) latest.last = at;
    else lines.push({ first: at - 1, last: at });
  }
  return evenSeries(lines).map(({ first, last }) => ({
    first: Math.max(0, first - 1),
    last: Math.min(length - 1, last + 1),
  }));
}

/** The longest series of lines at their usual spacing. A line that is out of step is passed over. */
function evenSeries(lines: readonly Line[]): Line[] {
  const gaps = lines.slice(1).map((line, index) => middleOf(line) - middleOf(lines[index]));
  const pitch = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0;
  const series: Line[][] = [];
  for (const line of pitch >= RULING.leastPitch ? lines : []) {
    const continued = series.find(
      (one) => Math.abs(middleOf(line) - middleOf(one[one.length - 1]) - pitch) <= RULING.widestLine,
    );
    if (continued) continued.push(line);
    else series.push([line]);
  }
  return series.sort((a, b) => b.length - a.length)[0] ?? [];
}

function middleOf({ first, last }: Line): number {
  return (first + last) >> 1;
}

/** Whether two colours of tile are common, and each has a line at all of its joints or at none, but not both at none. */
function isRuled(picture: Pixels, lines: Line[], lanes: Line[], step: number, laneStep: number): boolean {
  const tiles = middles(lines);
  const kinds: { colour: Rgb; tiles: number; joints: number; ruled: number }[] = [];
  for (const origin of middles(lanes).map((lane) => lane * laneStep)) {
    for (let index = 1; index < tiles.length; index++) {
      const differs = (at: number, colour: Rgb): number => distanceAt(picture, origin + at * step, colour);
      const colour = colourAt(picture, origin + tiles[index] * step);
      const kind =
        kinds.find((one) => differs(tiles[index], one.colour) < RULING.otherColour) ??
        kinds[kinds.push({ colour, tiles: 0, joints: 0, ruled: 0 }) - 1];
      kind.tiles++;
      if (differs(tiles[index - 1], colour) >= RULING.otherColour) continue;
      const { first, last } = lines[index];
      kind.joints++;
      kind.ruled += Number(
        Array.from({ length: last - first }, (_, at) => differs(first + at, colour)).some((by) => by >= RULING.edge),
      );
    }
  }
  const common = kinds.filter((kind) => kind.tiles >= RULING.leastTiles * (tiles.length - 1) * (lanes.length - 1));
  const isUniform = common.every(({ joints, ruled }) => Math.min(ruled, joints - ruled) <= RULING.mostOdd * joints);
  return common.length >= 2 && isUniform && common.some(({ joints, ruled }) => 2 * ruled > joints);
}

/** The middle of each tile between some lines. */
function middles(lines: readonly Line[]): number[] {
  return lines.slice(1).map((line, index) => (lines[index].last + line.first) >> 1);
}

/** At the edge of the picture a line may as well be a frame, so it stays unless the tiles along it are all alike. */
function sealsNoDoor(picture: Pixels, { first, last }: Line, lanes: Line[], step: number, laneStep: number): boolean {
  if (first > 0 && last < (step === 1 ? picture.width : picture.height) - 1) return true;
  const beside = middles(lanes).map((lane) => lane * laneStep + (first > 0 ? first : last) * step);
  return beside.every((pixel) => distanceAt(picture, pixel, colourAt(picture, beside[0])) < RULING.otherColour);
}

/** For each column or row, the one to copy: itself, or on a line the nearest that is clear of it. */
function sourcesOf(lines: readonly Line[], length: number): Int32Array {
  const sources = Int32Array.from({ length }, (_, at) => at);
  for (const { first, last } of lines) {
    const middle = (first + last + 1) >> 1;
    sources.fill(first > 0 ? first : last, first, middle).fill(last < length - 1 ? last : first, middle, last + 1);
  }
  return sources;
}

/**
 * The stroked layers of a maze: thin walls, signs on one-way steps, and the border of a tile map. Collinear sides merge
 * into one segment, and sides on one circle into one arc. Tracing is linear in the cells in view.
 */

import { hasBit } from "../../grid/bit-grid.js";
import {
  COLUMN_STEP,
  type Direction,
  DOWN,
  hasDirection,
  LEFT,
  opposite,
  RIGHT,
  ROW_STEP,
  UP,
} from "../../grid/direction.js";
import { type Cell, NO_CELL } from "../../grid/position.js";
import type { Lattice, Point, Side } from "../../grid/shapes/lattice.js";
import { createLattice, sideOf } from "../../grid/shapes/shapes.js";
import { isSet, type Terrain } from "../../grid/terrain.js";
import {
  bearing,
  coincide,
  distance,
  type Layer,
  type PathSink,
  pointAt,
  sweepBetween,
  traceArc,
  tracePolyline,
} from "../vector-path.js";
import { eachCell, isInView, type SceneContext } from "./context.js";
import { pixelCorridor } from "./pixel-grid.js";

const SIGN_WIDTH = 0.07;
const SIGN_ARM = 0.24;
/** How far back an arrowhead's arms are swept from its heading, in radians. */
const ARROW_SWEEP = 2.3;
const ARROW_LEAD = 0.08;

/** The thin walls, with those in line merged, and signs on the steps that a wall cannot show to be closed. */
export function thinWalls(context: SceneContext): Layer[] {
  const { terrain, palette, cellSize, wallPixels } = context;
  const { walls } = terrain;
  if (!walls) return [];
  const isSquare = terrain.shape === "square";
  const trace = (sink: PathSink): void => {
    if (isSquare && !terrain.wrap) traceSquareWalls(sink, context, walls);
    else traceSides(sink, context, (cell, side) => drawsWall(context, walls, cell, side));
  };
  const lines: Layer = {
    colour: palette.wall,
    stroke: { width: wallPixels / cellSize, cap: isSquare ? "square" : "round" },
    trace,
  };
  const signs: Layer = {
    colour: palette.wall,
    stroke: { width: SIGN_WIDTH, cap: "round" },
    trace: (sink) => eachCell(context, (cell) => traceSigns(sink, context, walls, cell)),
  };
  return SIGN_ARM * cellSize < 1 ? [lines] : [lines, signs];
}

/** Traces the chosen sides of the floor cells in view. */
function traceSides(sink: PathSink, context: SceneContext, isDrawn: (cell: Cell, side: Direction) => boolean): void {
  const { lattice, terrain } = context;
  const merger = new SegmentMerger(sink);
  eachCell(context, (cell, row, column) => {
    if (!hasBit(terrain.floor, row, column)) return;
    for (const side of lattice.sides(cell)) if (isDrawn(cell, side)) merger.add(sideOf(lattice, cell, side));
  });
  merger.finish();
}

/** A wall between two cells is drawn by the first of them in view, or by both where they may be on opposite edges. */
function drawsWall(context: SceneContext, walls: Uint8Array, cell: Cell, side: Direction): boolean {
  const { terrain, lattice } = context;
  if (!hasDirection(walls[cell], side)) return false;
  const next = lattice.neighbour(cell, side);
  if (next === NO_CELL || !isSet(terrain.floor, next)) return true;
  if (!hasDirection(walls[next], lattice.wayBack(cell, side))) return false;
  return cell < next || !isInView(context, next) || terrain.wrap !== undefined;
}

/** The same walls as `traceSides` would give, many times faster, for the shape in which mazes are largest. */
function traceSquareWalls(sink: PathSink, { terrain, window }: SceneContext, walls: Uint8Array): void {
  const { floor, columns } = terrain;
  const isWall = (row: number, column: number, side: Direction): boolean => {
    const [nextRow, nextColumn] = [row + ROW_STEP[side], column + COLUMN_STEP[side]];
    const isFloor = hasBit(floor, row, column);
    if (isFloor && !hasDirection(walls[row * columns + column], side)) return false;
    return hasBit(floor, nextRow, nextColumn)
      ? hasDirection(walls[nextRow * columns + nextColumn], opposite(side))
      : isFloor;
  };
  const line = (fromX: number, fromY: number, toX: number, toY: number): void => {
    sink.moveTo(fromX, fromY);
    sink.lineTo(toX, toY);
  };
  const { top, left, bottom, right } = window;
  // For each vertical line, the row at which its unfinished wall began.
  const tops = new Int32Array(right - left + 1).fill(top);
  for (let y = top; y <= bottom; y++) {
    let from = left;
    for (let x = left; x <= right; x++) {
      if (x === right || !(y < bottom ? isWall(y, x, UP) : isWall(y - 1, x, DOWN))) {
        if (x > from) line(from, y, x, y);
        from = x + 1;
      }
      if (y === bottom || !(x < right ? isWall(y, x, LEFT) : isWall(y, x - 1, RIGHT))) {
        if (y > tops[x - left]) line(x, tops[x - left], x, y);
        tops[x - left] = y + 1;
      }
    }
  }
}

/** An arrowhead on each one-way step into a cell, and a bar across each closed diagonal. */
function traceSigns(sink: PathSink, { terrain, lattice }: SceneContext, walls: Uint8Array, cell: Cell): void {
  if (walls[cell] === 0) return;
  for (const move of lattice.moves(cell)) {
    const next = hasDirection(walls[cell], move) ? lattice.neighbour(cell, move) : NO_CELL;
    if (next === NO_CELL) continue;
    const isOneWay = !hasDirection(walls[next], lattice.wayBack(cell, move));
    if (!isOneWay && lattice.sides(cell).includes(move)) continue;
    if (isSet(terrain.floor, cell) && isSet(terrain.floor, next)) traceSign(sink, lattice, cell, move, isOneWay);
  }
}

function traceSign(sink: PathSink, lattice: Lattice, cell: Cell, move: Direction, isOneWay: boolean): void {
  const centre = lattice.centre(cell);
  const side = lattice.sides(cell).includes(move) ? sideOf(lattice, cell, move) : undefined;
  const midpoint = side
    ? { x: (side.from.x + side.to.x) / 2, y: (side.from.y + side.to.y) / 2 }
    : { x: centre.x + COLUMN_STEP[move] / 2, y: centre.y + ROW_STEP[move] / 2 };
  const heading = bearing(midpoint, centre);
  const tip = pointAt(midpoint, isOneWay ? ARROW_LEAD : 0, heading);
  const sweep = isOneWay ? ARROW_SWEEP : Math.PI / 2;
  tracePolyline(sink, [pointAt(tip, SIGN_ARM, heading - sweep), tip, pointAt(tip, SIGN_ARM, heading + sweep)]);
}

const BORDER_WIDTH = 0.06;
/** On smaller cells, a line along their sides would crowd them. */
const LEAST_CELL_FOR_BORDER = 8;

/**
 * A line where floor tiles meet the edge, which shows how far a map reaches. It is faint where it crosses exits or
 * joined edges. Round an open map it is dark, or a picture of it would read back as ending at its outermost wall.
 */
export function border(context: SceneContext): Layer[] {
  const { terrain, cellSize, palette } = context;
  if (terrain.style !== "tiles" || pixelCorridor(terrain)) return [];
  const pixels = Math.max(1, Math.round(cellSize * BORDER_WIDTH));
  const isDark = !terrain.wrap && hasOpenCorner(terrain);
  const colour = isDark ? palette.wall : palette.border;
  if (isDark && terrain.shape === "square") {
    return [{ colour, trace: (sink) => traceFrame(sink, terrain, pixels / cellSize) }];
  }
  if (cellSize < LEAST_CELL_FOR_BORDER) return [];
  const unjoined = createLattice({ ...terrain, wrap: undefined });
  const trace = (sink: PathSink): void =>
    traceSides(sink, context, (cell, side) => unjoined.neighbour(cell, side) === NO_CELL);
  return [{ colour, stroke: { width: (pixels + (pixels % 2)) / cellSize, cap: "round" }, trace }];
}

function hasOpenCorner({ floor, rows, columns }: Terrain): boolean {
  return [0, rows - 1].some((row) => hasBit(floor, row, 0) || hasBit(floor, row, columns - 1));
}

function traceFrame(sink: PathSink, { rows, columns }: Terrain, width: number): void {
  for (const y of [-width, rows]) sink.rect(-width, y, columns + 2 * width, width);
  for (const x of [-width, columns]) sink.rect(x, 0, width, rows);
}

interface Segment {
  from: Point;
  to: Point;
  readonly around: Point | undefined;
  sweep: number;
}

/** Supporting lines and circles are told apart to about a thousandth of a unit, or of a heading's sine. */
const KEY_PRECISION = 1024;
const KEY_RADIX = 4096;

/** Merges sides that continue one another. It holds one unfinished segment for each supporting line or circle. */
class SegmentMerger {
  readonly #sink: PathSink;
  readonly #segments = new Map<number, Segment>();

  constructor(sink: PathSink) {
    this.#sink = sink;
  }

  /** Adds a side, to be traced now or later. */
  add(side: Side): void {
    const { from, to, around } = side;
    const key = supportKey(side);
    const segment = this.#segments.get(key);
    const sweep = around ? sweepBetween(around, from, to) : 0;
    if (segment && extend(segment, side)) {
      segment.sweep += sweep;
      return;
    }
    if (segment) this.#trace(segment);
    this.#segments.set(key, { from, to, around, sweep });
  }

  /** Traces all that is left. */
  finish(): void {
    for (const segment of this.#segments.values()) this.#trace(segment);
  }

  #trace({ from, to, around, sweep }: Segment): void {
    this.#sink.moveTo(from.x, from.y);
    if (around) traceArc(this.#sink, around, from, sweep);
    else this.#sink.lineTo(to.x, to.y);
  }
}

function extend(segment: Segment, { from, to, around }: Side): boolean {
  if (!segment.around !== !around) return false;
  if (coincide(segment.to, from)) segment.to = to;
  else if (coincide(segment.from, to)) segment.from = from;
  else return false;
  return true;
}

/** A number shared by the sides that lie along one circle, or that run the same way along one line. */
function supportKey({ from, to, around }: Side): number {
  if (around) return Math.round(distance(around, from) * KEY_PRECISION);
  const length = distance(from, to);
  const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const offset = Math.round((from.x * alongY - from.y * alongX) * KEY_PRECISION);
  return (offset * KEY_RADIX + Math.round(alongX * KEY_PRECISION)) * KEY_RADIX + Math.round(alongY * KEY_PRECISION);
}

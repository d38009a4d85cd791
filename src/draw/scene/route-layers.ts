/**
 * The layers that show an answer: a polyline along a route (arcs and radii in a circular maze), and markers on its
 * ends. Tracing is linear in the route's steps.
 */

import { splitAtLinks } from "../../grid/links.js";
import type { Cell } from "../../grid/position.js";
import { spaceOf } from "../../grid/search-space.js";
import type { Point } from "../../grid/shapes/lattice.js";
import { FULL_TURN } from "../../grid/shapes/lattice.js";
import type { Palette } from "../palette.js";
import {
  bearing,
  distance,
  type Layer,
  type PathSink,
  pointAt,
  shortWay,
  TOLERANCE,
  traceArc,
  tracePolyline,
} from "../vector-path.js";
import { isInView, type SceneContext } from "./context.js";
import { pixelCorridor } from "./pixel-grid.js";

/** The line's usual width, as a share of a corridor's. */
const ROUTE_WIDTH = 0.28;
/** A corridor of no more pixels than this is filled, or the line would be lost. */
const NARROW_CORRIDOR = 3;

/** The radius of the dot on each end of a link, as a share of a corridor's width. */
const LINK_RADIUS = 0.28;

/** A line through some cells, over the floor that a large unit would sweep. At a link it breaks, between two dots. */
export function routeLine(context: SceneContext, cells: ArrayLike<Cell>, share = ROUTE_WIDTH): Layer[] {
  if (cells.length === 0) return [];
  const { terrain, palette, cellSize, wallPixels } = context;
  const corridor = cellSize * (pixelCorridor(terrain) ?? 1) - wallPixels;
  const inset =
    corridor > NARROW_CORRIDOR ? Math.min(Math.round((corridor * (1 - share)) / 2), (corridor - 2) >> 1) : 0;
  const stretches = splitAtLinks(spaceOf(terrain), cells);
  const traceStretch = terrain.shape === "circle" ? traceRings : traceSteps;
  const line: Layer = {
    colour: palette.route,
    stroke: { width: (corridor - 2 * inset) / cellSize, cap: "round" },
    trace: (sink) => {
      for (const stretch of stretches) traceStretch(sink, context, stretch);
    },
  };
  const linkEnds = stretches
    .flatMap((stretch) => [stretch[0], stretch[stretch.length - 1]])
    .slice(1, -1)
    .map((cell) => unitCentre(context, cell));
  const dots = eachPoint(palette.route, linkEnds, (sink, at) =>
    traceDisc(sink, at, (LINK_RADIUS * corridor) / cellSize),
  );
  if (terrain.unitSize === 1) return [line, ...dots];
  return [{ colour: palette.swept, trace: (sink) => traceSwept(sink, context, cells) }, line, ...dots];
}

/** The centre of a unit that stands on a cell. */
export function unitCentre({ terrain, lattice }: SceneContext, cell: Cell): Point {
  const { x, y } = lattice.centre(cell);
  const shift = (terrain.unitSize - 1) / 2;
  return { x: x + shift, y: y + shift };
}

function traceSwept(sink: PathSink, { terrain: { unitSize }, lattice }: SceneContext, cells: ArrayLike<Cell>): void {
  for (let step = 0; step < cells.length; step++) {
    sink.rect(cells[step] % lattice.columns, lattice.rowOf(cells[step]), unitSize, unitSize);
  }
}

function traceSteps(sink: PathSink, context: SceneContext, cells: ArrayLike<Cell>): void {
  let inSubpath = false;
  for (let step = 1; step < cells.length; step++) {
    if (!isInView(context, cells[step - 1]) && !isInView(context, cells[step])) {
      inSubpath = false;
      continue;
    }
    const from = unitCentre(context, cells[step - 1]);
    if (!inSubpath) sink.moveTo(from.x, from.y);
    inSubpath = true;
    const to = unitCentre(context, cells[step]);
    const offset = stepOffset(context, from, to);
    if (offset.x !== to.x - from.x || offset.y !== to.y - from.y) {
      // The step leaves by one edge and comes back in at the other.
      sink.lineTo(from.x + offset.x / 2, from.y + offset.y / 2);
      tracePolyline(sink, [{ x: to.x - offset.x / 2, y: to.y - offset.y / 2 }, to]);
    } else if (!goesStraightOn(context, cells, step, offset)) sink.lineTo(to.x, to.y);
  }
}

function goesStraightOn(context: SceneContext, cells: ArrayLike<Cell>, step: number, offset: Point): boolean {
  if (step + 1 === cells.length || !isInView(context, cells[step])) return false;
  const [at, next] = [context.lattice.centre(cells[step]), context.lattice.centre(cells[step + 1])];
  return Math.abs(next.x - at.x - offset.x) + Math.abs(next.y - at.y - offset.y) < TOLERANCE;
}

/** How far a step carries the unit: the short way round, where edges are joined. */
function stepOffset({ terrain: { wrap, rows, columns }, lattice }: SceneContext, from: Point, to: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (!wrap) return { x, y };
  const height = rows * (lattice.centre(columns).y - lattice.centre(0).y);
  return { x: wrap === "rows" ? x : shortWay(x, columns), y: wrap === "columns" ? y : shortWay(y, height) };
}

/** In a circle the line follows each ring round, and crosses to the next along a radius. */
function traceRings(sink: PathSink, { lattice }: SceneContext, cells: ArrayLike<Cell>): void {
  const centre = lattice.centre(0);
  let at = lattice.centre(cells[0]);
  let sweep = 0;
  let angle = bearing(centre, at);
  const turnToward = (point: Point): void => {
    const turn = shortWay(bearing(centre, point) - angle);
    sweep += turn;
    angle += turn;
  };
  const traceSweep = (): void => {
    if (Math.abs(sweep) > TOLERANCE && distance(centre, at) > TOLERANCE) traceArc(sink, centre, at, sweep);
    sweep = 0;
  };
  sink.moveTo(at.x, at.y);
  for (let step = 1; step < cells.length; step++) {
    const [from, to] = [cells[step - 1], cells[step]];
    const isAlongRing = lattice.rowOf(from) === lattice.rowOf(to);
    // A passage between rings is as wide as the outer cell.
    turnToward(lattice.centre(isAlongRing ? to : Math.max(from, to)));
    if (isAlongRing) continue;
    traceSweep();
    at = pointAt(centre, distance(centre, lattice.centre(to)), angle);
    sink.lineTo(at.x, at.y);
  }
  turnToward(lattice.centre(cells[cells.length - 1]));
  traceSweep();
}

/** Where the ends of a drawing are. */
export interface EndPlaces<Place> {
  readonly starts: readonly Place[];
  readonly goals: readonly Place[];
}

/** The start's radius, as a share of a corridor's width. */
const START_RADIUS = 0.32;
/** Markers are smaller in a hexagon, or a diamond's tips would touch its walls. */
const HEX_START_RADIUS = 0.27;
/** A diamond must reach further than a disc to look as large. */
const DIAMOND_REACH = 1.25;
/** A corridor of fewer pixels than this has no room for a shape. */
const NARROWEST_FOR_MARKER = 5;
/** The least radius of a marker that must catch the eye: in pixels, and as a share of the drawing's longer side. */
const BOLD_PIXELS = 4;
const BOLD_SHARE = 0.005;

/**
 * The markers on a maze's ends. They stay clear of the walls, so that a picture can be read back,
 * unless they are `bold`: then they are large enough to find, however small the cells.
 */
export function endMarkers(context: SceneContext, { starts, goals }: EndPlaces<Cell>, bold: boolean): Layer[] {
  const { terrain, window, palette, cellSize, wallPixels } = context;
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => unitCentre(context, cell));
  const ends = { starts: points(starts), goals: points(goals) };
  const corridor = (pixelCorridor(terrain) ?? terrain.unitSize) - wallPixels / cellSize;
  const span = Math.max(window.bottom - window.top, window.right - window.left);
  const least = bold ? Math.max(BOLD_PIXELS / cellSize, span * BOLD_SHARE) : 0;
  if (bold || corridor * cellSize >= NARROWEST_FOR_MARKER || terrain.shape !== "square") {
    const radius = corridor * (terrain.shape === "hex" ? HEX_START_RADIUS : START_RADIUS);
    return markerLayers(ends, Math.max(radius, least), palette);
  }
  const block = (sink: PathSink, { x, y }: Point): void =>
    sink.rect(x - corridor / 2, y - corridor / 2, corridor, corridor);
  return [...eachPoint(palette.goal, ends.goals, block), ...eachPoint(palette.start, ends.starts, block)];
}

/** A disc on each start and a diamond on each goal. */
export function markerLayers({ starts, goals }: EndPlaces<Point>, radius: number, palette: Palette): Layer[] {
  return [
    ...eachPoint(palette.goal, goals, (sink, at) => traceDiamond(sink, at, radius * DIAMOND_REACH)),
    ...eachPoint(palette.start, starts, (sink, at) => traceDisc(sink, at, radius)),
  ];
}

function eachPoint(
  colour: string,
  points: readonly Point[],
  traceMarker: (sink: PathSink, at: Point) => void,
): Layer[] {
  const trace = (sink: PathSink): void => {
    for (const at of points) traceMarker(sink, at);
  };
  return points.length > 0 ? [{ colour, trace }] : [];
}

/** Traces a filled circle. */
export function traceDisc(sink: PathSink, { x, y }: Point, radius: number): void {
  sink.moveTo(x + radius, y);
  sink.arc(x, y, radius, 0, FULL_TURN, false);
  sink.closePath();
}

function traceDiamond(sink: PathSink, { x, y }: Point, reach: number): void {
  tracePolyline(sink, [
    { x, y: y - reach },
    { x: x + reach, y },
    { x, y: y + reach },
    { x: x - reach, y },
  ]);
  sink.closePath();
}

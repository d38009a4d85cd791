/**
 * Vector paths, in the imaging model of PostScript and the canvas: a layer is a path to stroke or fill in one colour,
 * and each back end is a sink for its segments. With them, the plane geometry that tracing needs. The y axis points
 * down.
 */

import type { Point } from "../grid/shapes/lattice.js";
import { FULL_TURN } from "../grid/shapes/lattice.js";
import type { Colour } from "./palette.js";

/** Receives the segments of a path. A canvas context and a `Path2D` both fit as they stand. */
export interface PathSink {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Always starts at the current point. Angles are in radians, clockwise from east, and sweep at most one turn. */
  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise: boolean): void;
  /** A closed subpath of its own, only ever in a fill. */
  rect(x: number, y: number, width: number, height: number): void;
  closePath(): void;
}

/** How lines are drawn. Joins are always round. */
export interface Stroke {
  readonly width: number;
  /** Square caps are only ever on lone horizontal or vertical lines. */
  readonly cap: "round" | "square";
}

/** A path of one opaque colour. A layer stores no geometry: it traces its path on demand, as often as it is asked. */
export interface Layer {
  readonly colour: Colour;
  /** Without one, the subpaths are closed, run clockwise, and are filled. */
  readonly stroke?: Stroke;
  /** Its fills butt against other layers' fills, so smoothing their edges would leave seams. */
  readonly abuts?: boolean;
  trace(sink: PathSink): void;
}

/** A rectangle, by its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Lengths and angles that differ by less than this differ only by rounding. */
export const TOLERANCE = 1e-6;

/** The distance between two points. */
export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** Whether two points are one. */
export function coincide(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < TOLERANCE;
}

/** The angle at which one point lies from another, clockwise from east. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The point at some distance and bearing from another. */
export function pointAt(from: Point, length: number, angle: number): Point {
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

/** A change in something that repeats, such as an angle, taken the short way round. */
export function shortWay(change: number, period = FULL_TURN): number {
  return Math.abs(change) > period / 2 + TOLERANCE ? change - Math.round(change / period) * period : change;
}

/** Traces an arc from the current point. A negative sweep runs anticlockwise. */
export function traceArc(sink: PathSink, around: Point, from: Point, sweep: number): void {
  const start = bearing(around, from);
  sink.arc(around.x, around.y, distance(around, from), start, start + sweep, sweep < 0);
}

/** The angle between two points on a circle, the short way round. */
export function sweepBetween(around: Point, from: Point, to: Point): number {
  return shortWay(bearing(around, to) - bearing(around, from));
}

/** Traces a polyline. */
export function tracePolyline(sink: PathSink, points: readonly Point[]): void {
  sink.moveTo(points[0].x, points[0].y);
  for (let index = 1; index < points.length; index++) sink.lineTo(points[index].x, points[index].y);
}

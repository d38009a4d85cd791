import { computed, signal } from "@preact/signals";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { type Camera, clampedToView, fitted, toCanvas, type Viewport, zoomed } from "../model/camera.js";
import { boundsOf } from "../model/picture-plane.js";
import { clamp } from "../model/plane.js";
import { origin } from "./history.js";

/** How much one press of a key or a button zooms. */
export const ZOOM_STEP = 1.5;
/** A point that is revealed is kept this share of the canvas from its edges. */
const EDGE = 0.04;
/** In CSS pixels. */
const CELL = { legible: 20, near: 32 };

/** The size of the canvas. */
export const viewport = signal<Viewport>({ width: 1, height: 1, density: 1 });
/** All that there is to see. */
export const bounds = computed(() =>
  origin.value ? boundsOf(origin.value.maze) : { x: 0, y: 0, width: 1, height: 1 },
);

/** Where the user has put the camera, and for which maze. Any other is shown whole. */
const moved = signal<{ camera: Camera; on: unknown } | undefined>();

/** How the maze lies on the canvas. */
export const camera = computed(() =>
  moved.value && moved.value.on === origin.value
    ? clampedToView(moved.value.camera, bounds.value, viewport.value)
    : fitted(bounds.value, viewport.value),
);

/** Slides the maze by some pixels. */
export function pan(by: Point): void {
  if (by.x !== 0 || by.y !== 0) move({ ...camera.value, x: camera.value.x + by.x, y: camera.value.y + by.y });
}

/** Zooms about a pixel, or about the middle. */
export function zoom(factor: number, about?: Point): void {
  const { width, height } = viewport.value;
  move(zoomed(camera.value, about ?? { x: width / 2, y: height / 2 }, factor, bounds.value, viewport.value));
}

/** Changes to another reading of the same picture, whose cells may differ, and keeps the same part of it in view. */
export function withSameView(change: () => void): void {
  const [last, box, isMoved] = [camera.value, bounds.value, moved.value?.on === origin.value];
  change();
  if (!isMoved) return;
  const [corner, scale] = [toCanvas(last, box), (last.scale * box.width) / bounds.value.width];
  move({ x: corner.x - bounds.value.x * scale, y: corner.y - bounds.value.y * scale, scale, zoom: scale });
}

/** Shows the whole maze. */
export function fit(): void {
  moved.value = undefined;
}

/** Pans no further than it must to bring a point of the plane into view. */
export function reveal(point: Point): void {
  const { x, y } = toCanvas(camera.value, point);
  const shortfall = (at: number, room: number): number => clamp(at, room * EDGE, room * (1 - EDGE)) - at;
  pan({ x: shortfall(x, viewport.value.width), y: shortfall(y, viewport.value.height) });
}

/** Puts a point in the middle, near enough to tell cells apart, unless the whole maze is already shown that large. */
export function lookAt(point: Point): void {
  const { width, height, density } = viewport.value;
  if (moved.value?.on !== origin.value && camera.value.scale >= CELL.legible * density) return;
  const scale = Math.max(Math.ceil(CELL.near * density), camera.value.scale);
  move({ x: width / 2 - point.x * scale, y: height / 2 - point.y * scale, scale, zoom: scale });
}

function move(to: Camera): void {
  moved.value = { camera: to, on: origin.value };
}

import type { Box } from "../../src/draw/vector-path.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { clamp } from "./plane.js";

/** The canvas, in the screen's own pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** The screen's pixels to one CSS pixel. */
  readonly density: number;
}

/** How the plane is laid on the canvas: its origin is at the pixel `x`, `y`. */
export interface Camera extends Point {
  /** Pixels to a unit. */
  readonly scale: number;
  /** The scale before rounding, so that many small turns of a wheel add up. */
  readonly zoom: number;
}

/** From this size up, cells are whole pixels, which makes their walls crisp. */
const CRISP_SCALE = 6;
/** The room left round a fitted maze, as a share of the canvas's shorter side. */
const PADDING = 0.045;
/** The least of that room, in CSS pixels, which the numbers of the rows need. */
const RULER = { margins: 12, digit: 7 };
/** In CSS pixels to a cell. */
const LARGEST = { fitted: 96, zoomed: 192 };

/** The camera that shows the whole of a box. */
export function fitted(bounds: Box, { width, height, density }: Viewport): Camera {
  const ruler = RULER.margins + RULER.digit * String(Math.ceil(bounds.height)).length;
  const padding = 2 * Math.max(PADDING * Math.min(width, height), ruler * density);
  const filling = Math.min(Math.max(1, width - padding) / bounds.width, Math.max(1, height - padding) / bounds.height);
  const zoom = Math.min(filling, LARGEST.fitted * density);
  const scale = scaleFor(zoom);
  const x = width / 2 - (bounds.x + bounds.width / 2) * scale;
  const y = height / 2 - (bounds.y + bounds.height / 2) * scale;
  return { x, y, scale, zoom };
}

/** The camera zoomed about a pixel, which stays where it is. */
export function zoomed(camera: Camera, about: Point, factor: number, bounds: Box, viewport: Viewport): Camera {
  const zoom = clamp(camera.zoom * factor, fitted(bounds, viewport).zoom / 2, LARGEST.zoomed * viewport.density);
  const [scale, point] = [scaleFor(zoom), toPlane(camera, about)];
  return { x: about.x - point.x * scale, y: about.y - point.y * scale, scale, zoom };
}

/** The camera moved no further than it must be for the box to reach the canvas's middle, so that it is never lost. */
export function clampedToView(camera: Camera, bounds: Box, { width, height }: Viewport): Camera {
  const along = (origin: number, from: number, length: number, middle: number): number =>
    clamp(origin, middle - (from + length) * camera.scale, middle - from * camera.scale);
  const x = along(camera.x, bounds.x, bounds.width, width / 2);
  return { ...camera, x, y: along(camera.y, bounds.y, bounds.height, height / 2) };
}

/** The point of the plane that is at a pixel. */
export function toPlane({ x, y, scale }: Camera, pixel: Point): Point {
  return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
}

/** The pixel that a point of the plane is at. */
export function toCanvas({ x, y, scale }: Camera, point: Point): Point {
  return { x: x + point.x * scale, y: y + point.y * scale };
}

function scaleFor(zoom: number): number {
  return zoom < CRISP_SCALE ? zoom : Math.floor(zoom);
}

import type { Box } from "../../src/draw/vector-path.js";
import type { Camera, Viewport } from "./camera.js";

/** Part of a maze's drawing at some scale, in whole pixels from the plane's origin. */
export interface Patch extends Box {
  readonly scale: number;
  /** Whether it holds the whole drawing. */
  readonly isWhole: boolean;
}

/** Marks and outer walls overhang a maze by up to this much, in CSS pixels and in units. */
const OVERHANG = { pixels: 16, units: 0.5 };

/** The part of the drawing that a camera sees, and `spare` of the canvas's size more on each side. */
export function patchInView(camera: Camera, bounds: Box, viewport: Viewport, spare: number): Patch {
  const { scale } = camera;
  const overhang = OVERHANG.pixels * viewport.density + OVERHANG.units * scale;
  const span = (origin: number, room: number, from: number, length: number): [number, number, boolean] => {
    const [first, last] = [from * scale - overhang, (from + length) * scale + overhang];
    const [start, end] = [Math.max(first, -origin - room * spare), Math.min(last, room - origin + room * spare)];
    return [Math.floor(start), Math.max(1, Math.ceil(end) - Math.floor(start)), start === first && end === last];
  };
  const [x, width, isWholeWidth] = span(camera.x, viewport.width, bounds.x, bounds.width);
  const [y, height, isWholeHeight] = span(camera.y, viewport.height, bounds.y, bounds.height);
  return { x, y, width, height, scale, isWhole: isWholeWidth && isWholeHeight };
}

/** Whether one patch holds all of another, at the same scale. */
export function covers(outer: Patch, inner: Patch): boolean {
  const coversAcross = outer.x <= inner.x && outer.x + outer.width >= inner.x + inner.width;
  const coversDown = outer.y <= inner.y && outer.y + outer.height >= inner.y + inner.height;
  return outer.scale === inner.scale && coversAcross && coversDown;
}

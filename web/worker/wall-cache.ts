import type { Layer } from "../../src/draw/vector-path.js";
import { drawLayer } from "../model/canvas-layers.js";
import { covers, type Patch } from "../model/patch.js";
import { canvasFor, type PaintRequest } from "./scene-layers.js";

/** The walls are most of the work of a frame, and stay the same while a mark is dragged or a search plays. */
let kept: { readonly drawing: PaintRequest; readonly canvas: OffscreenCanvas } | undefined;

/** A drawing's walls on a clear canvas, painted again only if they have changed. */
export function paintedWalls(drawing: PaintRequest, walls: readonly Layer[]): OffscreenCanvas {
  if (kept && hasSameWalls(kept.drawing, drawing)) return kept.canvas;
  const context = canvasFor(drawing);
  for (const layer of walls) drawLayer(context, layer);
  kept = { drawing, canvas: context.canvas };
  return context.canvas;
}

function hasSameWalls(a: PaintRequest, b: PaintRequest): boolean {
  return a.maze.terrain === b.maze.terrain && a.palette === b.palette && isSamePatch(a.patch, b.patch);
}

function isSamePatch(a: Patch, b: Patch): boolean {
  return covers(a, b) && covers(b, a);
}

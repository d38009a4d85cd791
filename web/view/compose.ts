import { LIGHT } from "../../src/draw/palette.js";
import { type Box, type PathSink, sweepBetween, traceArc } from "../../src/draw/vector-path.js";
import { latticeOf } from "../../src/grid/search-space.js";
import { FULL_TURN } from "../../src/grid/shapes/lattice.js";
import { sideOf } from "../../src/grid/shapes/shapes.js";
import type { Maze } from "../../src/index.js";
import { drawLayer } from "../model/canvas-layers.js";
import { hasRowsAndColumns } from "../model/places.js";
import type { Spot } from "../model/plane.js";
import { awaitsFirstFrame, fillsView, frames, type PaintedFrame } from "../state/frames.js";
import { maze } from "../state/history.js";
import { camera, viewport } from "../state/pan-and-zoom.js";
import { cursor, openTab, showsRoute, type TabName } from "../state/view-options.js";
import { drawDoubts, drawFaults } from "./rings.js";
import { drawRulers } from "./rulers.js";

/** The ring's radius is in units, and the rest in CSS pixels. */
const CURSOR = { radius: 0.36, leastRadius: 8, width: 3.5 };

/** Make and Save show the maze as it will be saved, which is without numbers. */
const NUMBERED: readonly TabName[] = ["solve", "learn", "check"];

/** Lays the painted frames, the cursor, the rulers and any faults on the canvas, where the camera now has them. */
export function compose(context: CanvasRenderingContext2D): void {
  const [{ width, height }, { latest, whole }] = [viewport.value, frames.value];
  // The camera has already moved on to a new maze, so the old one is left as it is until that is painted.
  if (!latest || awaitsFirstFrame.value) return;
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  for (const frame of whole && whole !== latest && !fillsView.value ? [whole, latest] : [latest]) {
    const place = placeOf(frame);
    context.clearRect(place.x, place.y, place.width, place.height);
    context.drawImage(frame.bitmap, place.x, place.y, place.width, place.height);
  }
  if (!maze.value) return;
  if (cursor.value) drawCursor(context, maze.value, cursor.value);
  if (NUMBERED.includes(openTab.value) && hasRowsAndColumns(maze.value)) drawRulers(context, maze.value);
  if (openTab.value === "solve" && showsRoute.value) drawDoubts(context, maze.value);
  drawFaults(context, maze.value);
}

function placeOf({ patch }: PaintedFrame): Box {
  const { x, y, scale } = camera.value;
  const stretch = scale / patch.scale;
  return {
    x: Math.round(x) + patch.x * stretch,
    y: Math.round(y) + patch.y * stretch,
    width: patch.width * stretch,
    height: patch.height * stretch,
  };
}

function drawCursor(context: CanvasRenderingContext2D, { terrain }: Maze, { cell, side }: Spot): void {
  const { x, y, scale } = camera.value;
  const [lattice, cssPixel] = [latticeOf(terrain), viewport.value.density / scale];
  const trace = (pen: PathSink): void => {
    const [centre, radius] = [lattice.centre(cell), Math.max(CURSOR.radius, CURSOR.leastRadius * cssPixel)];
    pen.moveTo(centre.x + radius, centre.y);
    pen.arc(centre.x, centre.y, radius, 0, FULL_TURN, false);
    if (terrain.style === "tiles") return;
    const { from, to, around } = sideOf(lattice, cell, side);
    pen.moveTo(from.x, from.y);
    if (around) traceArc(pen, around, from, sweepBetween(around, from, to));
    else pen.lineTo(to.x, to.y);
  };
  context.setTransform(scale, 0, 0, scale, Math.round(x), Math.round(y));
  drawLayer(context, { colour: LIGHT.active, stroke: { width: CURSOR.width * cssPixel, cap: "round" }, trace });
}

/** The rings round the places that are at fault, numbered as the list beside the maze is, and round those in doubt. */

import { DARK, LIGHT } from "../../src/draw/palette.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { FULL_TURN } from "../../src/grid/shapes/lattice.js";
import type { Maze } from "../../src/index.js";
import { placementOf } from "../../src/picture/build/placement.js";
import { toCanvas } from "../model/camera.js";
import { fromPixel } from "../model/picture-plane.js";
import { pointOf } from "../model/places.js";
import { clamp } from "../model/plane.js";
import { chosenFault, shownFaults } from "../state/checking.js";
import { origin } from "../state/history.js";
import { camera, viewport } from "../state/pan-and-zoom.js";
import { isDark } from "../state/theme.js";
import { refusedStart } from "../state/typed-ends.js";

/** The ring's radius is in units, and the rest in CSS pixels. */
const RING = { radius: 0.42, leastRadius: 8, mostRadius: 20, width: 3, halo: 2 };
const BADGE = { radius: 9, font: "bold 11px system-ui, sans-serif" };
/** Any more would hide the route. */
const MOST_QUESTION_MARKS = 6;
/** The page's `--fault`. */
const FAULT = { light: "#b5179e", dark: "#f78be0" };

/** Rings each fault that has a place, and a start that is refused. The chosen fault is drawn last, and lit. */
export function drawFaults(context: CanvasRenderingContext2D, maze: Maze): void {
  const { density } = viewport.value;
  context.setTransform(density, 0, 0, density, 0, 0);
  const places = refusedStart.value ? [refusedStart.value] : shownFaults.value.map(({ at }) => at);
  const isChosen = (index: number): number => Number(index === chosenFault.value);
  for (const index of [...places.keys()].reverse().sort((one, other) => isChosen(one) - isChosen(other))) {
    const point = places[index] && pointOf(maze, places[index]);
    if (!point) continue;
    const { x, y } = toCanvas(camera.value, point);
    const label = refusedStart.value ? "!" : String(index + 1);
    drawRing(context, { x: x / density, y: y / density }, label, index === chosenFault.value);
  }
}

/** Rings each place in a picture that its reading is unsure of. */
export function drawDoubts(context: CanvasRenderingContext2D, maze: Maze): void {
  const [placement, { density }] = [placementOf(maze), viewport.value];
  if (!placement) return;
  context.setTransform(density, 0, 0, density, 0, 0);
  const pixels = origin.value?.doubtfulPixels ?? [];
  for (const pixel of pixels) {
    const { x, y } = toCanvas(camera.value, fromPixel(placement, pixel));
    drawRing(context, { x: x / density, y: y / density }, pixels.length <= MOST_QUESTION_MARKS ? "?" : "", false);
  }
}

function drawRing(context: CanvasRenderingContext2D, { x, y }: Point, label: string, isLit: boolean): void {
  const [{ background, active }, colour] = isDark.value ? [DARK, FAULT.dark] : [LIGHT, FAULT.light];
  const radius = clamp((RING.radius * camera.value.scale) / viewport.value.density, RING.leastRadius, RING.mostRadius);
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
  context.strokeStyle = isLit ? active : background;
  context.lineWidth = RING.width + 2 * RING.halo * (isLit ? 2 : 1);
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = RING.width;
  context.stroke();
  if (!label) return;

  const reach = (radius + BADGE.radius / 2) * Math.SQRT1_2;
  context.beginPath();
  context.arc(x + reach, y - reach, BADGE.radius, 0, FULL_TURN);
  context.fillStyle = colour;
  context.fill();
  Object.assign(context, { fillStyle: background, font: BADGE.font, textAlign: "center", textBaseline: "middle" });
  context.fillText(label, x + reach, y - reach);
}

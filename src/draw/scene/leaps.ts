/**
 * The layers that show a jump point search: a dot on each jump point, and a line along the leap that reached it. They
 * stay large enough to see however small the cells. Tracing is linear in the jump points.
 */

import type { Point } from "../../grid/shapes/lattice.js";
import type { Colour } from "../palette.js";
import { type Layer, type PathSink, tracePolyline } from "../vector-path.js";
import type { SceneContext } from "./context.js";
import type { Progress } from "./fills.js";
import { traceDisc, unitCentre } from "./route-layers.js";

/** A line is as wide as the most of these: in units, in pixels, and as a share of the longer side in view. */
const LEAST_WIDTH = { units: 0.07, pixels: 1.25, share: 0.0026 };
/** As multiples of a line's width. */
const DOT_RADIUS = 2.2;
const LATEST_WIDTH = 2;

/** Every leap so far, with the latest picked out. */
export function leapLayers(context: SceneContext, { leaps, active }: Progress): Layer[] {
  if (!leaps) return [];
  const { window, cellSize, palette } = context;
  const span = Math.max(window.bottom - window.top, window.right - window.left);
  const width = Math.max(LEAST_WIDTH.units, LEAST_WIDTH.pixels / cellSize, span * LEAST_WIDTH.share);
  const layersFrom = (first: number, colour: Colour, weight: number): Layer[] => {
    const traceLines = (sink: PathSink): void => {
      for (let leap = first; leap < leaps.to.length; leap++) {
        const [from, to] = [unitCentre(context, leaps.from[leap]), unitCentre(context, leaps.to[leap])];
        tracePolyline(sink, [from, bendBetween(context, from, to), to]);
      }
    };
    const traceDots = (sink: PathSink): void => {
      for (const cell of leaps.to.subarray(first)) traceDisc(sink, unitCentre(context, cell), weight * DOT_RADIUS);
    };
    return [
      { colour, stroke: { width: weight, cap: "round" }, trace: traceLines },
      { colour, trace: traceDots },
    ];
  };
  const latest = leaps.to.length - active.length;
  return [...layersFrom(0, palette.leap, width), ...layersFrom(latest, palette.active, width * LATEST_WIDTH)];
}

/** A leap sweeps along a diagonal, or down a column where there are none, and then runs straight. */
function bendBetween({ terrain }: SceneContext, from: Point, to: Point): Point {
  if (terrain.diagonal === "never") return { x: from.x, y: to.y };
  const [across, down] = [to.x - from.x, to.y - from.y];
  const swept = Math.min(Math.abs(across), Math.abs(down));
  return { x: from.x + Math.sign(across) * swept, y: from.y + Math.sign(down) * swept };
}

/**
 * Composites a route and its markers onto an RGBA picture, in place, with the "over" operator (Porter and Duff,
 * "Compositing Digital Images", 1984). It takes a byte of scratch for each pixel.
 */

import { BYTES_PER_PIXEL, type Pixels } from "../../grid/pixels.js";
import type { Point } from "../../grid/shapes/lattice.js";
import { channelsOf, LIGHT } from "../palette.js";
import { type EndPlaces, markerLayers } from "../scene/route-layers.js";
import { type Layer, tracePolyline } from "../vector-path.js";
import { Coverage, MAX_ALPHA } from "./coverage.js";
import { rasterise } from "./rasteriser.js";

/** A point names a pixel, and so means its centre. */
const PIXEL_CENTRES = { x: -0.5, y: -0.5, scale: 1 };
/** The radius of an end's marker, as a multiple of the line's width. */
const MARKER_RADIUS = 1.3;

/** Paints a route `width` pixels wide over an opaque picture, with a marker on each end. */
export function drawRouteOver(pixels: Pixels, line: readonly Point[], width: number): void {
  if (line.length === 0) return;
  const route: Layer = {
    colour: LIGHT.route,
    stroke: { width, cap: "round" },
    trace: (sink) => tracePolyline(sink, line),
  };
  compositeOver(pixels, [
    route,
    ...markersInside(pixels, { starts: line.slice(0, 1), goals: line.slice(-1) }, width * MARKER_RADIUS),
  ]);
}

/** Paints the markers of some ends over an opaque picture. */
export function drawEndsOver(pixels: Pixels, ends: EndPlaces<Point>, radius: number): void {
  compositeOver(pixels, markersInside(pixels, ends, radius));
}

/** Openings are often on a picture's very edge, where half of a marker would be lost. */
function markersInside({ width, height }: Pixels, { starts, goals }: EndPlaces<Point>, radius: number): Layer[] {
  const inset = Math.max(0, radius - 1);
  const within = (value: number, size: number): number => Math.max(inset, Math.min(value, size - 1 - inset));
  const movedIn = ({ x, y }: Point): Point => ({ x: within(x, width), y: within(y, height) });
  return markerLayers({ starts: starts.map(movedIn), goals: goals.map(movedIn) }, radius, LIGHT);
}

function compositeOver({ width, height, data }: Pixels, layers: readonly Layer[]): void {
  const coverage = new Coverage(width, height);
  const { alpha } = coverage;
  for (const layer of layers) {
    const channels = channelsOf(layer.colour);
    rasterise(coverage, layer, PIXEL_CENTRES);
    coverage.drain((first, end) => {
      for (let pixel = first; pixel < end; pixel++) {
        for (let channel = 0; alpha[pixel] > 0 && channel < channels.length; channel++) {
          const byte = pixel * BYTES_PER_PIXEL + channel;
          data[byte] += Math.round(((channels[channel] - data[byte]) * alpha[pixel]) / MAX_ALPHA);
        }
      }
    });
  }
}

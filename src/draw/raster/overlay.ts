import type { Point } from "../../core/lattice.js";
import { traceLine } from "../geometry.js";
import type { Layer } from "../layer.js";
import { type EndPlaces, markLayers } from "../marks.js";
import { channelsOf, LIGHT } from "../palette.js";
import { BYTES_PER_PIXEL, type Pixels } from "../pixels.js";
import { Coverage, FULL } from "./coverage.js";
import { cover } from "./raster-pen.js";

/** A point names a pixel, and so means its centre. */
const PIXEL_CENTRES = { x: -0.5, y: -0.5, scale: 1 };
/** The radius of an end's mark, as a multiple of the line's width. */
const MARK_RADIUS = 1.3;

/** Paints a route `width` pixels wide over an opaque picture, with a mark on each end. */
export function drawRouteOver(pixels: Pixels, line: readonly Point[], width: number): void {
  if (line.length === 0) return;
  const route: Layer = { colour: LIGHT.route, stroke: { width, cap: "round" }, trace: (pen) => traceLine(pen, line) };
  const ends = { starts: line.slice(0, 1), goals: line.slice(-1) };
  paintOver(pixels, [route, ...markLayers(ends, width * MARK_RADIUS, LIGHT)]);
}

/** Paints the marks of some ends over an opaque picture. */
export function drawEndsOver(pixels: Pixels, ends: EndPlaces<Point>, radius: number): void {
  paintOver(pixels, markLayers(ends, radius, LIGHT));
}

function paintOver({ width, height, data }: Pixels, layers: readonly Layer[]): void {
  const coverage = new Coverage(width, height);
  const { amounts } = coverage;
  for (const layer of layers) {
    const channels = channelsOf(layer.colour);
    cover(coverage, layer, PIXEL_CENTRES);
    coverage.drain((first, end) => {
      for (let pixel = first; pixel < end; pixel++) {
        for (let channel = 0; amounts[pixel] > 0 && channel < channels.length; channel++) {
          const byte = pixel * BYTES_PER_PIXEL + channel;
          data[byte] += Math.round(((channels[channel] - data[byte]) * amounts[pixel]) / FULL);
        }
      }
    });
  }
}

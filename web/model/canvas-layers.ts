import type { Layer, PathSink } from "../../src/draw/vector-path.js";

/** What a canvas is drawn on with, in the page or in a worker. */
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A canvas takes much more than twice as long over a path that is twice as long, so paths are kept to this many figures. */
const FIGURES_PER_PATH = 64;

/** Draws a scene's layer. With a `seam`, a fill is also outlined that thickly, to close the cracks between cells. */
export function drawLayer(context: Context, { colour, stroke, trace }: Layer, seam = 0): void {
  context.fillStyle = colour;
  context.strokeStyle = colour;
  context.lineWidth = stroke?.width ?? seam;
  context.lineCap = stroke?.cap ?? "round";
  context.lineJoin = "round";
  const flush = (): void => {
    if (!stroke) context.fill();
    if (stroke || seam > 0) context.stroke();
    context.beginPath();
  };
  context.beginPath();
  trace(flushingPen(context, flush));
  flush();
}

function flushingPen(context: Context, flush: () => void): PathSink {
  let figures = 0;
  // Rectangles that meet within a pixel would leave a faint line, unless they are smaller than one.
  const { a: scale } = context.getTransform();
  const snap = (units: number): number => (scale < 1 ? units : Math.round(units * scale) / scale);
  return {
    moveTo(x, y): void {
      if (++figures % FIGURES_PER_PATH === 0) flush();
      context.moveTo(x, y);
    },
    lineTo: (x, y) => context.lineTo(x, y),
    arc: (...arc) => context.arc(...arc),
    rect: (x, y, width, height) =>
      context.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y)),
    closePath: () => context.closePath(),
  };
}

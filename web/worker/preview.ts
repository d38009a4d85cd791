import { buildScene } from "../../src/draw/scene/scene.js";
import { latticeOf } from "../../src/grid/search-space.js";
import { extentOf } from "../../src/grid/shapes/shapes.js";
import type { Maze } from "../../src/index.js";
import { drawLayer } from "../model/canvas-layers.js";
import { blankCanvas } from "./canvas-pixels.js";

/** A preview's longer side, in pixels. */
const SIDE = 480;

/** A small picture of a maze with its ends. */
export async function previewOf(maze: Maze): Promise<Blob> {
  const extent = extentOf(latticeOf(maze.terrain));
  const exact = SIDE / Math.max(extent.x, extent.y);
  const cellSize = Math.floor(exact) || exact;
  const { box, background, layers } = buildScene(maze, { cellSize, boldEnds: true });
  const context = blankCanvas(Math.ceil(box.width * cellSize), Math.ceil(box.height * cellSize));
  context.setTransform(cellSize, 0, 0, cellSize, -box.x * cellSize, -box.y * cellSize);
  context.fillStyle = background;
  context.fillRect(box.x, box.y, box.width, box.height);
  for (const layer of layers) drawLayer(context, layer);
  return await context.canvas.convertToBlob();
}

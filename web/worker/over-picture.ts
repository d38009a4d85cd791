/** Saving a maze as the picture that it was read from, with the answer drawn over it. */

import type { Animation } from "../../src/draw/animation.js";
import { pictureToSvg } from "../../src/draw/svg.js";
import type { Maze, Route } from "../../src/index.js";
import { cellsUnder, drawAnswerOver } from "../../src/picture/build/overlay.js";
import { type PicturePlacement, placementOf } from "../../src/picture/build/placement.js";
import type { Pixels } from "../../src/picture.js";
import type { SavedPictureFormat } from "../model/save-formats.js";
import { blankCanvas, pixelsOf } from "./canvas-pixels.js";
import type { ProgressListener } from "./protocol.js";

/** What a saved picture shows. */
export interface Shown {
  /** With the ends to mark. */
  readonly maze: Maze;
  readonly route?: Route | undefined;
  /** What a GIF plays first. */
  readonly animation?: Animation | undefined;
}

/** The longer side of an animated picture, in pixels. */
const GIF_SIDE = 1000;

/** The content of a file. */
export async function writeOverPicture(
  picture: Blob,
  { maze, route, animation }: Shown,
  format: SavedPictureFormat,
  report: ProgressListener,
): Promise<string | Uint8Array | Blob> {
  const placement = placementOf(maze) as PicturePlacement;
  const view = await viewOf(picture, { maze, route });
  if (format === "gif") {
    const { renderPictureGif } = await import("../../src/draw/picture-gif.js");
    const [unsolved, solved] = [shrunk(await viewOf(picture, { maze })), shrunk(view)];
    return renderPictureGif({ unsolved, solved, cells: cellsUnder(placement, solved) }, animation, report);
  }
  const png = await view.convertToBlob();
  if (format === "png") return png;
  if (format === "svg") return pictureToSvg(await dataUrlOf(png), placement);
  const { pictureToPdf } = await import("../../src/draw/pdf/pdf.js");
  return await pictureToPdf(new Uint8Array(await png.arrayBuffer()), placement);
}

async function viewOf(picture: Blob, shown: Shown): Promise<OffscreenCanvas> {
  const pixels = (await pixelsOf(picture)) as ImageData;
  drawAnswerOver(pixels, shown, (placementOf(shown.maze) as PicturePlacement).corridor);
  const context = blankCanvas(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

function shrunk(view: OffscreenCanvas): Pixels {
  const scale = Math.min(1, GIF_SIDE / Math.max(view.width, view.height));
  const [width, height] = [view.width, view.height].map((side) => Math.ceil(side * scale));
  const context = blankCanvas(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(view, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

function dataUrlOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve, reject) => {
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
  });
}

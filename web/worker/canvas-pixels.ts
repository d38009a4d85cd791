import { MazeError } from "../../src/index.js";
import { checkPictureSize } from "../../src/picture/image/images.js";

/** A file's pixels over a background, or undefined where it is not a picture that the browser knows. */
export async function pixelsOf(file: Blob, background = "white"): Promise<ImageData | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  checkPictureSize(width, height);
  const context = blankCanvas(width, height);
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** A new canvas that is drawn on by this thread. On the graphics card, a heavy drawing would stall the page too. */
export function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (context) return context;
  throw new MazeError("too-large", `this browser cannot hold ${width} by ${height} pixels; scale the picture down`);
}

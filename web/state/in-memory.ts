import { MazeError } from "../../src/index.js";
import { HEAD_LENGTH, pictureType } from "../../src/picture/picture-type.js";

/** An SVG is drawn with its longer side within these, in pixels. */
const SIDE = { least: 1600, most: 5000 };

/** A copy of a file's bytes. The browser's own `File` only points to the disk, and cannot be read once that has changed. */
export async function inMemory(file: File): Promise<File> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("the browser could not read it; check that it is a file and not a folder, and choose it again");
  });
  return new File([bytes], file.name, { type: file.type });
}

/** Turns an SVG into a PNG, since no worker can draw one, and returns any other file as it is. */
export async function rasterised(file: File): Promise<File> {
  if (pictureType(new Uint8Array(await file.slice(0, HEAD_LENGTH).arrayBuffer())) !== "SVG") return file;
  const image = await loadSvg(file);
  const longer = Math.max(image.naturalWidth, image.naturalHeight);
  // A whole multiple keeps walls that were crisp so.
  const scale = Math.min(Math.ceil(SIDE.least / longer), SIDE.most / longer);
  const canvas = new OffscreenCanvas(image.naturalWidth * scale, image.naturalHeight * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob()], file.name, { type: "image/png" });
}

/** As an image, an SVG runs no script and fetches nothing. */
async function loadSvg(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  try {
    await image.decode();
    return image;
  } catch {
    throw new MazeError("syntax", "this SVG picture is cut off or damaged; save it again as a PNG");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

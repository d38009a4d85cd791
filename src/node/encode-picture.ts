import type { Sharp } from "sharp";
import { BYTES_PER_PIXEL, type Pixels } from "../grid/pixels.js";

/** A picture file's content, and its media type. */
export interface EncodedPicture {
  readonly type: "image/png" | "image/jpeg";
  readonly bytes: Buffer;
}

/** A PNG this small is not worth a loss of quality. */
const SMALL_BYTES = 1_000_000;
/** libxml2, which many SVG viewers use, refuses an attribute over 10 MB, and Base64 adds a third. */
const MOST_EMBEDDED_BYTES = 7_000_000;
/** A picture that is too large to embed is scaled by this much, until it fits. */
const SHRINK = 0.7;
const FAST_PNG = { compressionLevel: 2 };
/** Subsampling the colour would blur a thin route. */
const JPEG = { quality: 80, chromaSubsampling: "4:4:4" };

/** Packs opaque pixels as a PNG file: with sharp where it loads, as it is many times faster on a photo. */
export async function encodePng(pixels: Pixels): Promise<Buffer> {
  const { width, height, data } = pixels;
  const image = await imageOf(pixels);
  if (!image) return Buffer.from((await import("fast-png")).encode({ width, height, data }));
  return await image.removeAlpha().png(FAST_PNG).toBuffer();
}

/** Packs opaque pixels to go inside an SVG or a PDF: a drawing as a PNG, and a photo as a JPEG. */
export async function encodeToEmbed(pixels: Pixels): Promise<EncodedPicture> {
  const png = await encodePng(pixels);
  const image = await imageOf(pixels);
  if (!image || png.length <= SMALL_BYTES) return { type: "image/png", bytes: png };
  const jpeg = await image.jpeg(JPEG).toBuffer();
  const best: EncodedPicture =
    jpeg.length < png.length ? { type: "image/jpeg", bytes: jpeg } : { type: "image/png", bytes: png };
  if (best.bytes.length <= MOST_EMBEDDED_BYTES) return best;
  return await encodeToEmbed(await shrunk(pixels, Math.round(Math.max(pixels.width, pixels.height) * SHRINK)));
}

/** A picture scaled down, where sharp loads, until neither side is longer than `side`. */
export async function shrunk(pixels: Pixels, side: number): Promise<Pixels> {
  const image = await imageOf(pixels);
  if (!image) return pixels;
  const fitted = image.resize(side, side, { fit: "inside", withoutEnlargement: true });
  const { data, info } = await fitted.raw().toBuffer({ resolveWithObject: true });
  // A copy, so that the bytes have a buffer to themselves.
  return { width: info.width, height: info.height, data: new Uint8Array(data) };
}

async function imageOf({ width, height, data }: Pixels): Promise<Sharp | undefined> {
  const sharp = await import("sharp").catch(() => undefined);
  return sharp?.default(data, { raw: { width, height, channels: BYTES_PER_PIXEL }, limitInputPixels: false });
}

import { MazeError } from "../grid/errors.js";
import { MAX_CELLS } from "../grid/position.js";
import { ALPHA, CHANNELS, checkPictureSize, FULL, flattened, type Pixels } from "../picture/image/images.js";
import { headOf, type PictureType, pictureType } from "../picture/picture-type.js";

type Sharp = typeof import("sharp").default;

/** Where a BMP says how long its header is, and then its size. */
const BMP_AT = { headerLength: 14, width: 18, height: 22 };
const OS2_HEADER_LENGTH = 12;
/** The longer side, in pixels, of an SVG that leaves it open: at least, and at most for the sake of its `viewBox`. */
const SVG_SIDE = { least: 2000, most: 8000 };

/** Whether a file is a picture, told by its content. */
export function isPicture(bytes: Uint8Array): boolean {
  return pictureType(bytes) !== undefined;
}

/** A picture file's pixels: upright, and laid over white unless `keepsAlpha`. Of an animation, the first frame. */
export async function decodePicture(bytes: Uint8Array, keepsAlpha = false): Promise<Pixels> {
  const type = pictureType(bytes);
  if (!type) throw new MazeError("syntax", "this is not a PNG, JPEG, GIF, WebP, AVIF, TIFF, BMP or SVG picture");
  const sharp = type === "BMP" ? undefined : await loadSharp();
  try {
    return sharp ? await decodeWithSharp(sharp, bytes, type, keepsAlpha) : await decodeBmp(bytes);
  } catch (error) {
    if (error instanceof MazeError) throw error;
    throw new MazeError("syntax", whyUnreadable(type));
  }
}

/** sharp is shipped without a decoder for HEIC, though one built against the system's libvips may have it. */
function whyUnreadable(type: PictureType): string {
  if (type !== "HEIC") return `this ${type} picture is cut off, damaged or of a rare kind; save it again as a PNG`;
  const commands = '"sips -s format jpeg IN.heic --out OUT.jpg" on a Mac, or "heif-convert IN.heic OUT.jpg" on Linux';
  return `this is a HEIC photo, which Clew cannot decode; export it as a JPEG from a photo viewer, or run ${commands}`;
}

async function loadSharp(): Promise<Sharp> {
  try {
    return (await import("sharp")).default;
  } catch (cause) {
    const remedy = 'run "npm install --include=optional sharp" where Clew is installed';
    throw new Error(`reading a picture needs the sharp package, which did not load; ${remedy}`, { cause });
  }
}

/** Given bytes and no path, the SVG renderer has no base address, and so opens no file and no URL. */
async function decodeWithSharp(
  sharp: Sharp,
  bytes: Uint8Array,
  type: PictureType,
  keepsAlpha: boolean,
): Promise<Pixels> {
  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
  const scale = type === "SVG" ? svgScale(bytes, Math.max(width, height)) : 1;
  checkPictureSize(width * scale, height * scale);
  const image = sharp(bytes, { limitInputPixels: MAX_CELLS, failOn: "error", autoOrient: true });
  const { data, info } = await (scale > 1 ? image.resize(width * scale) : image)
    .flatten(!keepsAlpha && { background: "white" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/**
 * Only a width in pixels says how finely to draw an SVG. One sized for paper, or counted in whole cells, would lose
 * its walls at a pixel to the point or to the unit.
 */
function svgScale(bytes: Uint8Array, longerSide: number): number {
  const root = /<svg\s[^>]*/.exec(headOf(bytes))?.[0] ?? "";
  if (/\swidth\s*=\s*["'][\d.]+(px)?["']/.test(root)) return 1;
  const viewBox = /\sviewBox\s*=\s*["']\s*([^"']*)/.exec(root)?.[1].split(/[\s,]+/) ?? [];
  const units = Math.max(Number(viewBox[2]), Number(viewBox[3])) || 0;
  return Math.ceil(Math.max(SVG_SIDE.least, Math.min(units, SVG_SIDE.most)) / longerSide);
}

async function decodeBmp(bytes: Uint8Array): Promise<Pixels> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (buffer.readUInt32LE(BMP_AT.headerLength) === OS2_HEADER_LENGTH) {
    throw new MazeError("syntax", "this BMP is of the old OS/2 kind, which Clew cannot decode; save it again as a PNG");
  }
  checkPictureSize(buffer.readInt32LE(BMP_AT.width), Math.abs(buffer.readInt32LE(BMP_AT.height)));
  const { decode } = await import("bmp-ts");
  const { width, height, data } = decode(buffer, { toRGBA: true, maxResolutionInMP: Math.ceil(MAX_CELLS / 1e6) });
  // A BMP that has no alpha comes out with zeros there.
  let at = ALPHA;
  while (at < data.length && data[at] === 0) at += CHANNELS;
  if (at >= data.length) for (at = ALPHA; at < data.length; at += CHANNELS) data[at] = FULL;
  return flattened({ width, height, data });
}

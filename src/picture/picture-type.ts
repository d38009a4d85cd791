/** Enough of a file to hold any signature, and the licence comment that may come before an SVG's root. */
export const HEAD_LENGTH = 16_384;

/** Each signature goes on into bytes that no text has, or is too long to be met by chance. */
const SIGNATURES = {
  PNG: /^\x89PNG\r\n/,
  JPEG: /^\xff\xd8\xff[\xc0-\xfe]/,
  GIF: /^GIF8[79]a.{0,1024}\0/s,
  WebP: /^RIFF.{4}WEBPVP8/s,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  BMP: /^BM.{11}\0[^\0]\0{3}/s,
  AVIF: /^\0{3}.ftyp(.{4}){0,6}avi[fs]/s,
  HEIC: /^\0{3}.ftyp(hei[cxms]|hev[cx]|m[is]f1)/s,
  SVG: /^(\xef\xbb\xbf)?(\s|<\?[^>]*>|<!--([^-]|-(?!->))*-->|<!DOCTYPE[^>[]*(\[[^\]]*\]\s*)?>)*<svg[\s>]/,
};

/** A way of storing a picture. */
export type PictureType = keyof typeof SIGNATURES;

/** The start of a file, with a character for each byte. */
export function headOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, HEAD_LENGTH));
}

/** What kind of picture a file is, told by its content. */
export function pictureType(bytes: Uint8Array): PictureType | undefined {
  const head = headOf(bytes);
  return (Object.keys(SIGNATURES) as PictureType[]).find((type) => SIGNATURES[type].test(head));
}

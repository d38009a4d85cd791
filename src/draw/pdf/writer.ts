/**
 * Writes layers and text into a PDF, through pdfkit and with one embedded font. Paths stay vectors, with arcs as cubic
 * Bézier curves, so time and size are linear in the segments.
 */

import { COMFORTAA_BOLD } from "../../../assets/comfortaa.js";
import { MazeError, quote } from "../../grid/errors.js";
import type { Point } from "../../grid/shapes/lattice.js";
import { FULL_TURN } from "../../grid/shapes/lattice.js";
import { type Colour, channelsOf, LIGHT } from "../palette.js";
import { checkPrintedText } from "../printed-text.js";
import { type Box, type Layer, type PathSink, pointAt, TOLERANCE } from "../vector-path.js";
import type { PageSize } from "./page.js";
import { createFont, type Font, PDFDocument } from "./pdfkit.js";

/** How to set some text. */
export interface TextStyle {
  /** In points. Text that would overflow its box is set smaller, down to the document's smallest type. */
  readonly size: number;
  readonly align?: "left" | "center" | "right";
  readonly colour?: Colour;
}

/** What holds for a whole document. */
export interface DocumentStyle {
  /** Unset, the file has no metadata and no bookmarks. */
  readonly about:
    | { readonly title: string; readonly subject: string; readonly author?: string | undefined }
    | undefined;
  /** Sets every colour as the grey of its lightness, in the colour space that a press prints with black ink alone. */
  readonly isGreyscale?: boolean;
  /** In points. Any thinner line is widened to this. */
  readonly thinnestLine?: number;
  /** In points. */
  readonly smallestType?: number;
}

/** For text that should not draw the eye. */
export const GREY: Colour = "#646c78";

/** From one line of text to the next, as a multiple of the type's size. */
export const LINE_SPACING = 1.25;
/** The weights of red, green and blue in luma (ITU-R BT.601). */
const LUMA = [0.299, 0.587, 0.114];
const FULL_CHANNEL = 255;
const SHRINK = 0.95;
/** Ligatures would change what a reader finds or copies. */
const AS_TYPED = { lineBreak: false, features: { liga: false } as never };

/** A PDF that is being written, in points from each page's top left. The same calls always give the same bytes. */
export class PdfWriter {
  readonly #pdf: PDFKit.PDFDocument;
  readonly #chunks: Uint8Array[] = [];
  readonly #style: Required<DocumentStyle>;

  constructor(style: DocumentStyle) {
    const { about } = style;
    this.#style = { isGreyscale: false, thinnestLine: 0, smallestType: 1, ...style };
    const info = {
      ...(about && { Title: about.title, Subject: about.subject }),
      ...(about?.author && { Author: about.author }),
      Creator: "Clew",
      CreationDate: new Date(0),
    };
    // The empty name keeps pdfkit from loading Helvetica, which its browser build lacks.
    this.#pdf = new PDFDocument({ autoFirstPage: false, font: "", info, displayTitle: about !== undefined });
    // pdfkit needs a date, but writes only what it can list. A true one would change the bytes, and a false one mislead.
    const unlisted = about ? ["CreationDate"] : Object.keys(this.#pdf.info);
    for (const key of unlisted) Object.defineProperty(this.#pdf.info, key, { enumerable: false });
    this.#pdf.on("data", (chunk: Uint8Array) => this.#chunks.push(chunk));
    this.#pdf.font(fontBytes() as Buffer);
  }

  /** Starts a page, with an entry in the reader's table of contents if it is given a name. */
  addPage({ width, height }: PageSize, bookmark?: string): void {
    this.#pdf.addPage({ size: [width, height], margin: 0 });
    if (bookmark && this.#style.about) this.#pdf.outline.addItem(bookmark);
  }

  /** Paints layers whose point 0, 0 is at `origin`, and whose unit is `scale` points. */
  paint(layers: readonly Layer[], origin: Point = { x: 0, y: 0 }, scale = 1): void {
    const pdf = this.#pdf.save().transform(scale, 0, 0, scale, origin.x, origin.y).lineJoin("round");
    for (const { colour, stroke, trace } of layers) {
      this.#setColour(colour, stroke ? "strokeColor" : "fillColor");
      if (stroke)
        pdf.lineWidth(Math.max(stroke.width, roundedUp(this.#style.thinnestLine / scale))).lineCap(stroke.cap);
      const writer = new PdfPathWriter((path) =>
        stroke ? pdf.addContent(path).stroke() : pdf.addContent(path).fill(),
      );
      trace(writer);
      writer.finish();
    }
    pdf.restore();
  }

  /** Places a PNG or JPEG file's picture as large as fits in the middle of a box. */
  place(image: Uint8Array, { x, y, width, height }: Box): void {
    this.#pdf.image(image as Buffer, x, y, { fit: [width, height], align: "center", valign: "center" });
  }

  /** Writes text midway up a box. It refuses text that overflows even in the smallest type. */
  write(text: string, box: Box, { size: wanted, align = "center", colour = LIGHT.wall }: TextStyle): void {
    const size = Math.max(wanted, this.#style.smallestType);
    const lines = this.wrap(text, box.width, size);
    const widths = lines.map((line) => this.widthOf(line, size));
    const spacing = size * LINE_SPACING;
    if (Math.max(...widths) > box.width || lines.length * spacing > box.height + TOLERANCE) {
      if (size === this.#style.smallestType) throw noRoom(text, size);
      this.write(text, box, { size: size * SHRINK, align, colour });
      return;
    }
    this.#setColour(colour, "fillColor");
    for (const [index, line] of lines.entries()) {
      const spare = box.width - widths[index];
      const x = box.x + { left: 0, center: spare / 2, right: spare }[align];
      const y = box.y + box.height / 2 + (index - (lines.length - 1) / 2) * spacing;
      this.#pdf.text(line, x, y, { ...AS_TYPED, baseline: "middle" });
    }
  }

  /** How wide one line of text is, in points. */
  widthOf(line: string, size: number): number {
    return this.#pdf.fontSize(size).widthOfString(line, AS_TYPED);
  }

  /** Breaks text into lines of some width, only between words. */
  wrap(text: string, width: number, size: number): string[] {
    const [first, ...words] = text.split(" ");
    const lines = [first];
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (this.widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /** Ends the document, and gives the file's content. */
  async finish(): Promise<Uint8Array<ArrayBuffer>> {
    await new Promise((resolve, reject) => {
      this.#pdf.on("end", resolve).on("error", reject);
      this.#pdf.end();
    });
    return new Uint8Array(await new Blob(this.#chunks as Uint8Array<ArrayBuffer>[]).arrayBuffer());
  }

  #setColour(colour: Colour, use: "strokeColor" | "fillColor"): void {
    if (!this.#style.isGreyscale) {
      this.#pdf[use](colour);
      return;
    }
    // pdfkit has no call for the DeviceGray operators.
    const luma = channelsOf(colour).reduce((sum, channel, index) => sum + channel * LUMA[index], 0);
    this.#pdf.addContent(`${(luma / FULL_CHANNEL).toFixed(2)} ${use === "strokeColor" ? "G" : "g"}`);
  }
}

function noRoom(text: string, size: number): MazeError {
  const reason = `there is no room for ${quote(text)} in type of ${size} pt; use larger paper, or put less on the page`;
  return new MazeError("invalid-option", reason);
}

/** A Bézier curve is a close match for an arc only up to a quarter turn. */
const CURVES_IN_A_TURN = 4;
/** The curve for an arc of angle a has its control points 4/3 · tan(a/4) radii along the tangents. */
const CONTROL_DISTANCE = 1.333_333;
/** Coordinates are kept to a thousandth of a cell or a point. */
const PRECISION = 1000;
/** Paths are painted in pieces of about this many operators, as some printers fail on longer ones. */
const LONGEST_PATH = 4000;

/** Writes subpaths as PDF path operators, and hands them over in pieces of whole subpaths. */
class PdfPathWriter implements PathSink {
  readonly #emit: (path: string) => void;
  #operators: string[] = [];

  constructor(emit: (path: string) => void) {
    this.#emit = emit;
  }

  moveTo(x: number, y: number): void {
    this.#beginSubpath();
    this.#operators.push(`${pair(x, y)} m`);
  }

  lineTo(x: number, y: number): void {
    this.#operators.push(`${pair(x, y)} l`);
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const curves = Math.ceil((Math.abs(to - from) / FULL_TURN) * CURVES_IN_A_TURN);
    const sweep = (to - from) / curves;
    const handle = CONTROL_DISTANCE * Math.tan(sweep / 4) * radius;
    for (let curve = 0; curve < curves; curve++) {
      const [first, last] = [from + curve * sweep, from + (curve + 1) * sweep];
      const end = pointAt({ x, y }, radius, last);
      const leaving = pointAt(pointAt({ x, y }, radius, first), handle, first + Math.PI / 2);
      const arriving = pointAt(end, handle, last - Math.PI / 2);
      this.#operators.push(`${[leaving, arriving, end].map((point) => pair(point.x, point.y)).join(" ")} c`);
    }
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.#beginSubpath();
    this.#operators.push(`${pair(x, y)} ${pair(width, height)} re`);
  }

  closePath(): void {
    this.#operators.push("h");
  }

  /** Hands over what has been written. */
  finish(): void {
    if (this.#operators.length > 0) this.#emit(this.#operators.join("\n"));
    this.#operators = [];
  }

  #beginSubpath(): void {
    if (this.#operators.length > LONGEST_PATH) this.finish();
  }
}

function roundedUp(length: number): number {
  return Math.ceil(length * PRECISION) / PRECISION;
}

function pair(x: number, y: number): string {
  return `${Math.round(x * PRECISION) / PRECISION} ${Math.round(y * PRECISION) / PRECISION}`;
}

/** The one font of every PDF. */
function fontBytes(): Uint8Array {
  return Uint8Array.from(atob(COMFORTAA_BOLD), (character) => character.charCodeAt(0));
}

/** Returns the value of a text option as it will be printed, and refuses one that the font cannot show. */
export function checkPdfText(option: string, value: string): string {
  const text = checkPrintedText(option, value);
  const font = createFont(fontBytes()) as Font;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    if (font.hasGlyphForCodePoint(code)) continue;
    const name = `${quote(character)} (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
    const reason = `the ${option} has ${name}, which the font cannot show; use Latin, Greek or Cyrillic letters`;
    throw new MazeError("invalid-option", reason);
  }
  return text;
}

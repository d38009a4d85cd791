/**
 * A scene as an SVG document: path elements in relative coordinates, one or more for each layer. Time and size are
 * linear in the segments.
 */

import { MazeError } from "../grid/errors.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { checkOptionNames } from "../grid/options.js";
import { describeSize } from "../grid/position.js";
import { FULL_TURN, type Point } from "../grid/shapes/lattice.js";
import { LIGHT } from "./palette.js";
import { LIMITS } from "./picture-limits.js";
import { PICTURE_OPTION_NAMES, type PictureOptions, type SceneSpec, sceneSpecOf } from "./picture-options.js";
import { checkPrintedText } from "./printed-text.js";
import { buildScene, type Scene } from "./scene/scene.js";
import type { Box, Layer, PathSink } from "./vector-path.js";

/** How to draw a maze as SVG. */
export interface SvgOptions extends PictureOptions {
  /** Set above the maze, as text, in the viewer's sans-serif font. */
  readonly title?: string | undefined;
}

/** The largest type, as a share of the picture's width, and its line's height and baseline, in multiples of that. */
const TITLE = { size: 0.055, height: 1.9, baseline: 1.45 };
/** The viewer's font is unknown, so each character is allowed this much of the type's size. */
const CHARACTER_WIDTH = { narrow: 0.65, wide: 1.1 };
const NARROW_CHARACTER = /[ -?a-ln-vx-z]/;

const SVG = LIMITS.svg;
/** Past this, a browser or an editor would hardly open the file. */
const MOST_CHARACTERS = 50_000_000;

/**
 * Draws a maze as an SVG document.
 *
 * @example
 * toSvg(maze, { route: solve(maze) });
 */
export function toSvg(maze: Maze, options: SvgOptions = {}): string {
  const { shape } = terrainOf(maze);
  checkOptionNames(options, [...PICTURE_OPTION_NAMES, "title"]);
  const { title, ...picture } = options;
  const spec = sceneSpecOf(maze, picture, SVG);
  const scene = buildScene(spec.maze, spec);
  const label = `A ${shape} maze${options.route ? " with its route" : ""}`;
  let svg = header(scene, spec, label, title === undefined ? undefined : checkPrintedText("title", title));
  for (const layer of scene.layers) {
    const paint = paintAttributes(layer, scene.cellSize);
    const path = new SvgPathWriter(scene.cellSize, (data) => {
      svg += `<path ${paint} d="${data}"/>\n`;
      if (svg.length > MOST_CHARACTERS) refuse(maze);
    });
    layer.trace(path);
    path.finish();
  }
  return `${svg}</svg>\n`;
}

/** An SVG document that is one picture, given as a `data:` URL. */
export function pictureToSvg(url: string, { width, height }: Pick<Box, "width" | "height">): string {
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}"><image ${size} href="${url}"/></svg>\n`;
}

function refuse(maze: Maze): never {
  throw new MazeError("too-large", `${SVG.name} of ${describeSize(maze)} would be too large to open; ${SVG.instead}`);
}

function header({ box, cellSize, background }: Scene, spec: SceneSpec, label: string, title?: string): string {
  const typeSize = title ? Math.min(box.width * TITLE.size, box.width / widthOf(title)) : 0;
  // A whole number of pixels keeps the walls sharp.
  const titleHeight = Math.ceil(typeSize * TITLE.height * cellSize) / cellSize;
  const pixels = (units: number): number => inPixels(units, cellSize);
  const [x, y, width, height] = [box.x, box.y - titleHeight, box.width, box.height + titleHeight].map(pixels);
  const size = `width="${width}" height="${height}"`;
  const name = escaped(title ? `${title}: ${label}` : label);
  const frame = `${size} viewBox="${x} ${y} ${width} ${height}" role="img" aria-label="${name}"`;
  const lines = [`<svg xmlns="http://www.w3.org/2000/svg" ${frame} stroke-linejoin="round">`];
  if (!spec.isTransparent) lines.push(`<rect x="${x}" y="${y}" ${size} fill="${background}"/>`);
  if (title) {
    const place = `x="${pixels(box.x + box.width / 2)}" y="${pixels(box.y - titleHeight + typeSize * TITLE.baseline)}"`;
    const font = `font-family="sans-serif" font-size="${pixels(typeSize)}" fill="${(spec.palette ?? LIGHT).wall}"`;
    // This takes the direction of writing from the title itself.
    lines.push(`<text ${place} ${font} text-anchor="middle" style="unicode-bidi:plaintext">${escaped(title)}</text>`);
  }
  return `${lines.join("\n")}\n`;
}

/** The most that some text is likely to measure, in multiples of its type's size. */
function widthOf(text: string): number {
  return [...text].reduce(
    (sum, character) => sum + CHARACTER_WIDTH[NARROW_CHARACTER.test(character) ? "narrow" : "wide"],
    0,
  );
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

function paintAttributes({ colour, stroke, abuts }: Layer, cellSize: number): string {
  if (!stroke) return `fill="${colour}"${abuts ? ' shape-rendering="crispEdges"' : ""}`;
  const width = inPixels(stroke.width, cellSize);
  return `fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="${stroke.cap}"`;
}

function inPixels(units: number, cellSize: number): number {
  return Number((units * cellSize).toFixed(2));
}

/** Coordinates are kept as whole tenths of a pixel, so that relative moves never drift. */
const TENTHS = 10;
/** Some readers refuse a very long attribute, and all are slow on one. */
const LONGEST_PATH = 100_000;
/** An arc is fixed by its ends, which say little once they are nearly opposite. */
const ARCS_IN_A_TURN = 4;

/** Writes subpaths as SVG path data in pixels, and hands it over in pieces of whole subpaths. */
class SvgPathWriter implements PathSink {
  readonly #scale: number;
  readonly #emit: (data: string) => void;
  #parts: string[] = [];
  #length = 0;
  #x = 0;
  #y = 0;
  #startX = 0;
  #startY = 0;

  constructor(cellSize: number, emit: (data: string) => void) {
    this.#scale = cellSize * TENTHS;
    this.#emit = emit;
  }

  moveTo(x: number, y: number): void {
    if (this.#length > LONGEST_PATH) this.finish();
    this.#write(`m${pair(this.#advance(x, y))}`);
    this.#startX = this.#x;
    this.#startY = this.#y;
  }

  lineTo(x: number, y: number): void {
    const { x: right, y: down } = this.#advance(x, y);
    if (down === 0) this.#write(`h${right}`);
    else this.#write(right === 0 ? `v${down}` : `l${pair({ x: right, y: down })}`);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise: boolean): void {
    const pieces = Math.ceil((Math.abs(to - from) / FULL_TURN) * ARCS_IN_A_TURN);
    const pixels = Math.round(radius * this.#scale) / TENTHS;
    for (let piece = 1; piece <= pieces; piece++) {
      const angle = from + ((to - from) * piece) / pieces;
      const end = this.#advance(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      this.#write(`a${pixels} ${pixels} 0 0 ${anticlockwise ? 0 : 1} ${pair(end)}`);
    }
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
    this.closePath();
  }

  closePath(): void {
    this.#write("z");
    this.#x = this.#startX;
    this.#y = this.#startY;
  }

  /** Hands over what has been written. The next piece starts again from the origin. */
  finish(): void {
    if (this.#length > 0) this.#emit(this.#parts.join(""));
    this.#parts = [];
    this.#length = this.#x = this.#y = 0;
  }

  #advance(x: number, y: number): Point {
    const [fromX, fromY] = [this.#x, this.#y];
    this.#x = Math.round(x * this.#scale);
    this.#y = Math.round(y * this.#scale);
    return { x: (this.#x - fromX) / TENTHS, y: (this.#y - fromY) / TENTHS };
  }

  #write(part: string): void {
    this.#parts.push(part);
    this.#length += part.length;
  }
}

function pair({ x, y }: Point): string {
  return y < 0 ? `${x}${y}` : `${x} ${y}`;
}

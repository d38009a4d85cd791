/**
 * Finds the spots of colour that stand for ends, and erases them from the foreground so that they block no corridor.
 */

import { COLUMN_STEP, DIRECTION_COUNT, ROW_STEP } from "../../grid/direction.js";
import {
  chromaAt,
  colourAt,
  distanceAt,
  type HueComponents,
  isVivid,
  lumaOf,
  purestColour,
  type Rgb,
} from "../image/colour.js";
import type { Component } from "../image/connected-components.js";
import { isBlob } from "../image/connected-components.js";
import {
  areaOf,
  type BoundingBox,
  type ConvexHull,
  gapBetween,
  holds,
  longerSide,
  middleOf,
  overlaps,
  shorterSide,
  surrounds,
} from "../image/hull.js";
import { BACKGROUND, type BinaryImage, FOREGROUND, type Pixel, type Pixels, type Plane } from "../image/images.js";
import { COLOUR, MARKS, RULE } from "../thresholds.js";
import type { Background } from "./background.js";
import type { Widths } from "./widths.js";

/** A spot of colour that stands for an end. */
export interface ColourMark extends Component {
  readonly colour: Rgb;
}

/** Where marks are looked for. */
interface MarkSearch {
  readonly picture: Pixels;
  readonly hues: HueComponents;
  readonly background: Background;
  readonly hull: ConvexHull;
  readonly widths: Widths;
}

/** The marks in a maze: a list for each colour that has any, from green through red to blue. */
export function findMarks(search: MarkSearch): ColourMark[][] {
  const byHue = search.hues.map((components) => marksAmong(components, search)).filter((marks) => marks.length > 0);
  // Two discs beat any number of specks of a third colour.
  const second = byHue.map(([largest]) => largest.area).sort((a, b) => b - a)[1] ?? 0;
  return byHue.filter(([largest]) => largest.area >= MARKS.leastShare * second);
}

/** A colour that is used for anything long and thin is a colour of walls, and marks nothing. */
function marksAmong(components: readonly Component[], { picture, background, hull, widths }: MarkSearch): ColourMark[] {
  const isOnSheet = (box: BoundingBox): boolean =>
    !background.sheet || holds(background.sheet, middleOf(box).x, middleOf(box).y);
  const inside = components.filter((one) => overlaps(hull, one) && !surrounds(one, hull) && isOnSheet(one));
  const isStroke = (component: Component): boolean => longerSide(component) <= MARKS.longestStroke * widths.corridor;
  const isBlock = (component: Component): boolean =>
    isBlob(component) && areaOf(component) <= MARKS.mostOfMaze * areaOf(hull);
  if (!inside.every((component) => isStroke(component) || isBlock(component))) return [];
  const leastSide = background.isUneven ? MARKS.leastInPhoto * widths.corridor : 0;
  const large = inside.filter(
    (component) => component.area >= MARKS.leastShare * inside[0].area && longerSide(component) >= leastSide,
  );
  if (large.length > MARKS.mostMarks) return [];
  return large
    .map((component) => ({ ...component, colour: purestColour(picture, component) }))
    .filter((mark) => isVivid(mark.colour) || (isBlob(mark) && mark.area >= RULE.leastDisc * widths.corridor ** 2))
    .filter(
      ({ colour, area }) =>
        area >= RULE.leastDisc * widths.corridor ** 2 ||
        distanceFromBlend(colour, background.colour, background.ink) > MARKS.fringeTolerance,
    )
    .filter(({ colour }) => distanceFromBlend(colour, background.colour, background.colour) > MARKS.fringeTolerance);
}

/** Whether something else of a mark's colour and about its size stands right beside it, as in a word. */
export function isLetter(mark: ColourMark, hues: HueComponents): boolean {
  const isMark = (other: Component): boolean =>
    other.label === mark.label && other.left === mark.left && other.top === mark.top;
  const isNeighbour = (other: Component): boolean =>
    !isMark(other) && other.area >= MARKS.leastShare * mark.area && gapBetween(mark, other) < longerSide(mark);
  return hues.some((ofColour) => ofColour.some(isMark) && ofColour.some(isNeighbour));
}

/** The foreground without the marks and their fringes. A wall that touches a mark has another colour, and stays. */
export function withoutMarks(
  binary: BinaryImage,
  marks: readonly (BoundingBox & Pick<ColourMark, "colour">)[],
  { picture, background }: MarkSearch,
): BinaryImage {
  if (marks.length === 0) return binary;
  const { width, height } = binary;
  const values = binary.values.slice();
  const tolerance = Math.min(MARKS.fringeTolerance, MARKS.faintWall * binary.threshold);
  for (const mark of marks) {
    const fringe = MARKS.fringe + Math.floor(MARKS.fringeShare * longerSide(mark));
    for (let y = Math.max(0, mark.top - fringe); y < Math.min(height, mark.bottom + fringe); y++) {
      for (let x = Math.max(0, mark.left - fringe); x < Math.min(width, mark.right + fringe); x++) {
        const colour = colourAt(picture, y * width + x);
        const isOfMark =
          distanceFromBlend(colour, mark.colour, mark.colour) <= MARKS.fringeTolerance ||
          isWashedOut(colour, mark.colour, tolerance);
        if (isOfMark || distanceFromBlend(colour, background.colour, mark.colour) <= tolerance)
          values[y * width + x] = BACKGROUND;
      }
    }
  }
  return { ...binary, values };
}

/**
 * The foreground without the spot that a given end points at, whatever its colour: a dot or a ball that stands free in a
 * corridor, or a patch of colour that is no longer than a stroke.
 */
export function withoutSpot(binary: BinaryImage, end: Pixel, search: MarkSearch): BinaryImage {
  const { picture, background, widths } = search;
  const isInk = (pixel: number): boolean => binary.values[pixel] === FOREGROUND;
  const under = end.y * binary.width + end.x;
  if (!isInk(under)) return binary;
  const dot = patchAt(binary, end, widths.corridor - 1, isInk);
  // A stub of wall may stand free too, but is no thicker than the rest.
  if (dot && shorterSide(dot.box) > widths.wall && surrounds(search.hull, dot.box)) {
    const values = binary.values.slice();
    for (const pixel of dot.pixels) values[pixel] = BACKGROUND;
    return { ...binary, values };
  }
  if (background.isUneven || chromaAt(picture, under) < COLOUR.leastMarkChroma) return binary;
  const colour = colourAt(picture, under);
  const isAlike = (pixel: number): boolean => distanceAt(picture, pixel, colour) <= MARKS.fringeTolerance;
  const patch = patchAt(binary, end, MARKS.longestStroke * widths.corridor, isAlike);
  return patch ? withoutMarks(binary, [{ ...patch.box, colour }], search) : binary;
}

/** The pixels of a kind that are joined to one, unless they stretch farther than `longest`. */
function patchAt(
  { width, height }: Plane,
  from: Pixel,
  longest: number,
  belongs: (pixel: number) => boolean,
): { pixels: Set<number>; box: BoundingBox } | undefined {
  const pixels = new Set([from.y * width + from.x]);
  const box = { left: from.x, top: from.y, right: from.x, bottom: from.y };
  for (const pixel of pixels) {
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x + 1);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y + 1);
    if (longerSide(box) > longest) return undefined;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const column = x + COLUMN_STEP[direction];
      const row = y + ROW_STEP[direction];
      const isInPicture = column >= 0 && column < width && row >= 0 && row < height;
      if (isInPicture && belongs(row * width + column)) pixels.add(row * width + column);
    }
  }
  return { pixels, box };
}

/**
 * Whether there is foreground in every corner of a mark's box, as round a disc when the floor has been taken for
 * wall.
 */
export function isOnWall({ width, values }: BinaryImage, mark: ColourMark): boolean {
  const inset = Math.floor(MARKS.cornerInset * shorterSide(mark));
  const xs = [mark.left + inset, mark.right - 1 - inset];
  const ys = [mark.top + inset, mark.bottom - 1 - inset];
  return ys.every((y) => xs.every((x) => values[y * width + x] !== BACKGROUND));
}

/** A JPEG keeps the brightness of a mark's edge, but only half of its colour. */
function isWashedOut(colour: Rgb, mark: Rgb, tolerance: number): boolean {
  const luma = lumaOf(mark);
  const [red, green, blue] = mark.map((channel) => (channel + luma) / 2);
  const half: Rgb = [red, green, blue];
  return Math.abs(lumaOf(colour) - luma) <= MARKS.lumaTolerance && distanceFromBlend(colour, half, half) <= tolerance;
}

/** How far a colour is from any blend of two others. */
function distanceFromBlend(colour: Rgb, from: Rgb, to: Rgb): number {
  const way = to.map((channel, index) => channel - from[index]);
  const offset = colour.map((channel, index) => channel - from[index]);
  const along = (vector: number[]): number => vector.reduce((sum, part, index) => sum + part * way[index], 0);
  const share = Math.min(1, Math.max(0, along(offset) / (along(way) || 1)));
  return Math.hypot(...offset.map((part, index) => part - share * way[index]));
}

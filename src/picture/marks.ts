import { type Colour, colourAt, lumaOf } from "./colour.js";
import type { Gauge } from "./gauge.js";
import type { Ground } from "./grounds.js";
import { CLEAR, type Ink } from "./ink.js";
import { areaOf, longerSide, type Outline, overlaps, shorterSide, surrounds } from "./outline.js";
import type { Patch } from "./patches.js";
import type { Pixels } from "./pixels.js";
import { isBlot, LEAST_MARK_CHROMA, purestColour, type Stains } from "./stains.js";

/** A spot of colour that stands for an end. */
export interface Mark extends Patch {
  readonly colour: Colour;
}

/** Where marks are looked for. */
interface MarkSearch {
  readonly picture: Pixels;
  readonly stains: Stains;
  readonly ground: Ground;
  readonly outline: Outline;
  readonly gauge: Gauge;
}

const MOST_MARKS = 64;
/** Beside the largest patch of its colour, one under this share of its area is only a splash. */
const LEAST_SHARE = 0.25;
/** In corridor widths: the longest stroke that is a mark, and the least that is not noise in a photo. */
const LONGEST_STROKE = 1.6;
const LEAST_IN_PHOTO = 0.25;
/** A larger mark must be a blot that takes at most this share of the maze. */
const MOST_OF_MAZE = 0.5;
/** A mark's fringe is this many pixels wide, and this share of its size more. */
const FRINGE = 2;
const FRINGE_SHARE = 0.07;
/** How far a fringe's colour may be from a blend of the mark and the floor. */
const FRINGE_TOLERANCE = 72;
const LUMA_TOLERANCE = 12;
/** Where walls are faint, the tolerance shrinks to this share of the threshold. */
const FAINT_WALL = 0.7;
/** This far into its box, a corner is still outside a disc, but clear of the walls of a hexagon. */
const CORNER_INSET = 0.1;

/** The marks in a maze: a list for each colour that has any, from green through red to blue. */
export function findMarks(search: MarkSearch): Mark[][] {
  return search.stains.map((patches) => marksAmong(patches, search)).filter((marks) => marks.length > 0);
}

/** A colour that is used for anything long and thin is a colour of walls, and marks nothing. */
function marksAmong(patches: readonly Patch[], { picture, ground, outline, gauge }: MarkSearch): Mark[] {
  const inside = patches.filter((patch) => overlaps(outline, patch) && !surrounds(patch, outline));
  const isStroke = (patch: Patch): boolean => longerSide(patch) <= LONGEST_STROKE * gauge.corridor;
  const isBlock = (patch: Patch): boolean => isBlot(patch) && areaOf(patch) <= MOST_OF_MAZE * areaOf(outline);
  if (!inside.every((patch) => isStroke(patch) || isBlock(patch))) return [];
  const leastSide = ground.isUneven ? LEAST_IN_PHOTO * gauge.corridor : 0;
  const large = inside.filter((patch) => patch.area >= LEAST_SHARE * inside[0].area && longerSide(patch) >= leastSide);
  if (large.length > MOST_MARKS) return [];
  return large
    .map((patch) => ({ ...patch, colour: purestColour(picture, patch) }))
    .filter(({ colour }) => Math.max(...colour) - Math.min(...colour) >= LEAST_MARK_CHROMA)
    .filter(({ colour }) => offBlend(colour, ground.colour, ground.colour) > FRINGE_TOLERANCE);
}

/** The ink without the marks and their fringes. A wall that touches a mark has another colour, and stays. */
export function withoutMarks(ink: Ink, marks: readonly Mark[], { picture, ground }: MarkSearch): Ink {
  if (marks.length === 0) return ink;
  const { width, height } = ink;
  const values = ink.values.slice();
  const tolerance = Math.min(FRINGE_TOLERANCE, FAINT_WALL * ink.threshold);
  for (const mark of marks) {
    const fringe = FRINGE + Math.floor(FRINGE_SHARE * longerSide(mark));
    for (let y = Math.max(0, mark.top - fringe); y < Math.min(height, mark.bottom + fringe); y++) {
      for (let x = Math.max(0, mark.left - fringe); x < Math.min(width, mark.right + fringe); x++) {
        const colour = colourAt(picture, y * width + x);
        const isOfMark =
          offBlend(colour, mark.colour, mark.colour) <= FRINGE_TOLERANCE || isWashedOut(colour, mark.colour);
        if (isOfMark || offBlend(colour, ground.colour, mark.colour) <= tolerance) values[y * width + x] = CLEAR;
      }
    }
  }
  return { ...ink, values };
}

/** Whether there is ink in every corner of a mark's box, as round a disc when the floor has been taken for wall. */
export function isOnWall({ width, values }: Ink, mark: Mark): boolean {
  const inset = Math.floor(CORNER_INSET * shorterSide(mark));
  const [xs, ys] = [
    [mark.left + inset, mark.right - 1 - inset],
    [mark.top + inset, mark.bottom - 1 - inset],
  ];
  return ys.every((y) => xs.every((x) => values[y * width + x] !== CLEAR));
}

/** A JPEG keeps the brightness of a mark's edge, but only half of its colour. */
function isWashedOut(colour: Colour, mark: Colour): boolean {
  const luma = lumaOf(mark);
  const [red, green, blue] = mark.map((channel) => (channel + luma) / 2);
  const half: Colour = [red, green, blue];
  return Math.abs(lumaOf(colour) - luma) <= LUMA_TOLERANCE && offBlend(colour, half, half) <= FRINGE_TOLERANCE;
}

/** How far a colour is from any blend of two others. */
function offBlend(colour: Colour, from: Colour, to: Colour): number {
  const way = to.map((channel, index) => channel - from[index]);
  const offset = colour.map((channel, index) => channel - from[index]);
  const along = (vector: number[]): number => vector.reduce((sum, part, index) => sum + part * way[index], 0);
  const share = Math.min(1, Math.max(0, along(offset) / (along(way) || 1)));
  return Math.hypot(...offset.map((part, index) => part - share * way[index]));
}

/** Measures what lies inside one hull of a binarised picture: its walls, floor, openings, marks and pointers. */

import type { HueComponents } from "../image/colour.js";
import { type Component, Components, NO_COMPONENT } from "../image/connected-components.js";
import {
  areaOf,
  type BoundingBox,
  boundaryOf,
  type ConvexHull,
  holds,
  hullOfBox,
  isInBox,
  middleOf,
  shorterSide,
} from "../image/hull.js";
import { BACKGROUND, type BinaryImage, FOREGROUND, nearestWhere, type Pixel, type Pixels } from "../image/images.js";
import { markConcavities } from "../image/morphology.js";
import { LAYOUT } from "../thresholds.js";
import type { Background } from "./background.js";
import { type ColourMark, findMarks, withoutMarks, withoutSpot } from "./colour-marks.js";
import { findOpenings, type Openings } from "./openings.js";
import { findPointers, type Pointer } from "./pointers.js";
import { measureWidths, type Widths } from "./widths.js";

/** A picture, binarised against one guess at its background. */
export interface Binarisation {
  readonly picture: Pixels;
  readonly hues: HueComponents;
  readonly background: Background;
  readonly binary: BinaryImage;
}

/** Where in a picture the maze may be, and the ink that is no part of its walls. */
export interface Outline {
  readonly hull: ConvexHull;
  readonly loose: readonly Component[];
  /** Small components that overlap the hull, such as an arrow in a doorway. */
  readonly arrows: readonly BoundingBox[];
}

/** Something that may be a maze. Its foreground is the walls alone, without the marks. */
export interface Layout extends Binarisation, Outline, Openings {
  readonly widths: Widths;
  /** Whether a given end lies on bare floor, and so shows its shade. One on a mark does not. */
  readonly isFloorShown: boolean;
  readonly marks: readonly (readonly ColourMark[])[];
  readonly pointers: readonly Pointer[];
  /** The regions of floor inside the hull. */
  readonly floor: Components;
  /** Its outermost pixels. */
  readonly boundary: readonly Pixel[];
  /** Whether the floor runs right round its own box, as an outer wall does. */
  readonly isRinged: boolean;
}

/** Measures a layout. A spot under one of the `ends` is no wall, and nor are two dots that may be ends. */
export function measureLayout(binarisation: Binarisation, outline: Outline, ends: readonly Pixel[]): Layout {
  const { hull, loose } = outline;
  const search = { ...binarisation, ...outline, widths: measureWidths(binarisation.binary, hull) };
  const marks = findMarks(search);
  const pointers = findPointers(loose, hull, search.widths);
  const inside = pointers.filter(({ isInside }) => isInside);
  const dots = inside.length <= 2 ? inside.filter(({ isDot }) => isDot).map(middleOf) : [];
  const unmarked = withoutMarks(binarisation.binary, marks.flat(), search);
  const binary = [...ends, ...dots].reduce((walls, end) => withoutSpot(walls, end, search), unmarked);
  const widths = binary === binarisation.binary ? search.widths : measureWidths(binary, hull);
  const isFloorShown = ends.some(
    ({ x, y }) =>
      binarisation.binary.values[y * binary.width + x] === BACKGROUND &&
      !marks.flat().some((mark) => isInBox(mark, x, y)),
  );
  return withWalls({ ...search, isFloorShown, widths, marks, pointers, boundary: boundaryOf(hull) }, binary);
}

/** The same layout with other walls. */
export function withWalls(
  layout: Omit<Layout, keyof Openings | "floor" | "isRinged">,
  binary: BinaryImage,
  boundary = layout.boundary,
): Layout {
  const { hull, widths } = layout;
  const floor = new Components(binary, BACKGROUND, 4, hull);
  const isRinged = 2 * widths.wall >= widths.corridor && hasRing(floor, widths.corridor >> 2);
  return { ...layout, binary, floor, boundary, isRinged, ...findOpenings({ ...layout, binary }, boundary, floor) };
}

/** The same layout with its concavities marked as outside. */
export function withoutConcavities(layout: Layout): Layout {
  const { binary, border } = markConcavities(layout.binary, layout.hull, layout.widths.corridor);
  return withWalls(layout, binary, [...layout.boundary, ...border]);
}

/** The ring is followed a little way in, clear of any ragged edge. */
function hasRing(floor: Components, inset: number): boolean {
  const [main] = floor.largest;
  if (!main || main.area === areaOf(main) || shorterSide(main) <= 2 * inset) return false;
  const ring = {
    left: main.left + inset,
    top: main.top + inset,
    right: main.right - inset,
    bottom: main.bottom - inset,
  };
  return boundaryOf(hullOfBox(ring)).every((at) => floor.labelAt(at) === main.label);
}

/** Whether a pixel is in a region of floor with room for so many cells, or in the largest. */
export function isOnFloor({ floor, widths }: Layout, at: Pixel, cells = LAYOUT.leastFloor): boolean {
  const label = floor.labelAt(at);
  return label !== NO_COMPONENT && floor.areaOf(label) >= Math.min(floor.largest[0].area, cells * widths.corridor ** 2);
}

/** Whether a pixel is on the maze's own ink, and not on an arrow or a word. */
export function isOnWalls({ binary, hull, pointers }: Layout, { x, y }: Pixel): boolean {
  const isInk = binary.values[y * binary.width + x] === FOREGROUND;
  return isInk && holds(hull, x, y) && !pointers.some((pointer) => isInBox(pointer, x, y));
}

/** The floor that an end stands for, if any is near. */
export function floorNear(layout: Layout, end: Pixel, cells?: number): Pixel | undefined {
  const { wall, corridor } = layout.widths;
  return nearestWhere(end, wall + LAYOUT.endReach * corridor, (at) => isOnFloor(layout, at, cells));
}

/** The region of {@link floorNear}. */
export function regionNear(layout: Layout, end: Pixel): number {
  const near = floorNear(layout, end);
  return near ? layout.floor.labelAt(near) : NO_COMPONENT;
}

/** About how many cells there is room for. */
export function cellsIn({ hull, widths }: Layout): number {
  return areaOf(hull) / (widths.corridor + widths.wall) ** 2;
}

/** Says what given ends stand for. One outside the maze, as on the word "Start", stands for the opening that it faces. */

import { holds, isInBox } from "../image/hull.js";
import { distanceBetween, nearestOf, nearestWhere, OUTSIDE, type Pixel } from "../image/images.js";
import { floorNear, isOnFloor, type Layout } from "../measure/layout.js";
import { OUTSIDE_ENDS, RULE } from "../thresholds.js";
import { listOf, type PixelEnds } from "./choose-ends.js";

/** What the given ends stand for. */
export interface MeantEnds extends PixelEnds {
  /** Where some lay outside: whether each faces an opening of its own or is beside a corridor, or that is unclear. */
  readonly margin?: "facing" | "beside" | "unclear" | undefined;
}

/** Moves each end that lies outside a maze with a whole outer wall to an opening, or to the nearest floor. */
export function movedInside(given: PixelEnds, layout: Layout): MeantEnds {
  const replacements = listOf(given).map((end) => replacementFor(end, layout));
  const [first, ...others] = replacements.map(({ at }) => at);
  const ends = given.start ? { start: first, goals: others } : { start: undefined, goals: [first, ...others] };
  const margins = [...replacements.map(({ margin }) => margin), given.start && others.includes(first) && "unclear"];
  return { ...ends, margin: (["unclear", "beside", "facing"] as const).find((kind) => margins.includes(kind)) };
}

/** Whether the nearest open ground to an end is outside the maze. */
export function isInMargin(end: Pixel, layout: Layout): boolean {
  const { hull, binary, widths, floor, boundary } = layout;
  if (layout.marks.flat().some((mark) => isInBox(mark, end.x, end.y))) return false;
  const isOutside = (at: Pixel): boolean =>
    !holds(hull, at.x, at.y) || binary.values[at.y * binary.width + at.x] === OUTSIDE;
  const ground = nearestWhere(end, widths.wall + 2 * widths.corridor, (at) => isOutside(at) || isOnFloor(layout, at));
  if (!ground || isOutside(ground)) return ground !== undefined;
  // The paper between a word and the wall is floor, but is small and lies open.
  const isOfGround = (at: Pixel): boolean => floor.labelAt(at) === floor.labelAt(ground);
  return !isOnFloor(layout, ground, mostCellsBesideWord(layout)) && boundary.some(isOfGround);
}

/** How many cells a region may have, and still be only the paper beside a word. */
function mostCellsBesideWord({ floor, widths }: Layout): number {
  return Math.min(OUTSIDE_ENDS.leastCells, (RULE.leastReached * (floor.largest[0]?.area ?? 0)) / widths.corridor ** 2);
}

/** An end that is unclear goes to the nearest floor, so that the walls can still be judged. */
function replacementFor(end: Pixel, layout: Layout): { at: Pixel; margin?: MeantEnds["margin"] } {
  const { boundary, widths } = layout;
  const openings = layout.openings.filter((opening) => isOnFloor(layout, opening, mostCellsBesideWord(layout)));
  if (!isInMargin(end, layout)) return { at: end };
  if (openings.some((at) => distanceBetween(at, end) <= OUTSIDE_ENDS.doorway * widths.corridor)) return { at: end };
  const beside = floorNear(layout, end, mostCellsBesideWord(layout));
  const nearest = beside ?? nearestOf(end, boundary);
  const reach =
    OUTSIDE_ENDS.facing * distanceBetween(nearest, end) + (beside ? OUTSIDE_ENDS.along * widths.corridor : 0);
  const faced = openings.filter((at) => distanceBetween(at, end) <= reach);
  if (faced.length === 1 || (beside && faced.length > 0)) return { at: nearestOf(end, faced), margin: "facing" };
  if (!beside) return { at: floorNear(layout, nearest) ?? end, margin: "unclear" };
  return distanceBetween(beside, end) <= OUTSIDE_ENDS.doorway * widths.corridor + widths.wall
    ? { at: end }
    : { at: beside, margin: "beside" };
}

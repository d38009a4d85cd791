/** Chooses a route's ends from what a picture offers: marks, openings in the boundary of the hull, and its centre. */

import { type Components, NO_COMPONENT } from "../image/connected-components.js";
import { gapBetween, longerSide, middleOf, roundnessOf } from "../image/hull.js";
import { distanceBetween, farthestFrom, nearestWhere, type Pixel } from "../image/images.js";
import { floorNear, type Layout } from "../measure/layout.js";
import { ENDS, OPENINGS } from "../thresholds.js";

/** A route's ends, in pixels. */
export interface PixelEnds {
  readonly start: Pixel | undefined;
  readonly goals: readonly Pixel[];
}

/**
 * Ends, and what showed them. A `"mark"` is paired with an opening, and one opening leads to the `"centre"` of a round
 * maze or to a room there. A `"guess"` is the likeliest of several choices, and is only ever offered.
 */
export interface FoundEnds extends PixelEnds {
  readonly source: "given" | "marks" | "mark" | "pointers" | "openings" | "centre" | "guess" | "none";
}

const NO_ENDS: FoundEnds = { start: undefined, goals: [], source: "none" };

/** The start and the goals, in one list. */
export function listOf({ start, goals }: PixelEnds): Pixel[] {
  return start ? [start, ...goals] : [...goals];
}

/** Whether someone chose both ends, so that they do not rest on the shape of the walls. */
export function isStated({ source }: FoundEnds): boolean {
  return source === "given" || source === "marks";
}

/** Whether the picture shows both ends, and leaves no choice. */
export function isEvident({ source }: FoundEnds): boolean {
  return source !== "guess" && source !== "none";
}

/** Chooses the ends: those given; marks; pointers; two openings; or one opening and the centre. */
export function chooseEnds(layout: Layout, given: PixelEnds): FoundEnds {
  const { start, goals } = given;
  if (start && goals.length > 0) return { start, goals, source: "given" };
  const found = fromMarks(layout) ?? fromPointers(layout) ?? fromOpenings(layout);
  if (!start && goals.length === 0) return found;
  if (!found.start) return { ...NO_ENDS, start, goals };
  if (found.source === "marks" || found.source === "mark") return { ...found, ...(start ? { start } : { goals }) };
  if (!start) return { ...found, start: farthestFrom(goals[0], [found.start, ...found.goals]), goals };
  // A start heads for any opening but the one that it stands in.
  const exits = layout.openings.filter(
    (opening) => distanceBetween(opening, start) > ENDS.atOpening * layout.widths.corridor,
  );
  return exits.length > 0 ? { start, goals: exits, source: "openings" } : { ...found, start };
}

function fromMarks({ marks, openings, widths: { corridor } }: Layout): FoundEnds | undefined {
  const [first = [], second] = marks.map((ofColour) => ofColour.map(middleOf));
  if (second) {
    const [starts, goals] = first.length === 1 ? [first, second] : [second, first];
    const isPlain = goals.length <= (marks.length === 2 ? ENDS.mostGoals : 1);
    return starts.length === 1 ? { start: starts[0], goals, source: isPlain ? "marks" : "guess" } : undefined;
  }
  if (first.length === 2) return { start: first[0], goals: [first[1]], source: "marks" };
  if (first.length !== 1 || openings.length === 0 || openings.length > 2) return undefined;
  const [red, green, blue] = marks[0][0].colour;
  const opening = farthestFrom(first[0], openings);
  // A mark that stands in the only opening, as an arrow does, says nothing of the other end.
  if (distanceBetween(opening, first[0]) <= ENDS.atOpening * corridor) return undefined;
  const isGoal = red > Math.max(green, blue);
  // A mark away from both of two openings makes three places for two ends.
  const spare = openings.filter(
    (other) => other !== opening && distanceBetween(other, first[0]) > ENDS.atOpening * corridor,
  );
  const source = spare.length > 0 ? "guess" : "mark";
  return { start: isGoal ? opening : first[0], goals: isGoal ? first : [opening], source };
}

function fromOpenings(layout: Layout): FoundEnds {
  const {
    openings,
    floor,
    widths: { corridor },
  } = layout;
  if (openings.length === 0 || openings.length > OPENINGS.mostOpenings) return NO_ENDS;
  if (openings.length === 1) {
    const centre = centreOf(floor, corridor);
    return { start: openings[0], goals: [centre], source: isMeantAsGoal(centre, layout) ? "centre" : "guess" };
  }
  const one = farthestFrom(openings[0], openings);
  return inReadingOrder([one, farthestFrom(one, openings)], openings.length === 2 ? "openings" : "guess");
}

/** The start is the one nearer the top left, where reading begins. */
function inReadingOrder(ends: readonly Pixel[], source: FoundEnds["source"]): FoundEnds {
  const [start, goal] = ends.toSorted((a, b) => a.x + a.y - b.x - b.y);
  return { start, goals: [goal], source };
}

/** The openings that have a pointer beside them. A caption that is beside several points at none. */
export function pointedOpenings({ openings, pointers, widths }: Layout): Pixel[] {
  const reach = ENDS.atOpening * widths.corridor;
  const pointed = pointers
    .map((one) => openings.filter(({ x, y }) => gapBetween(one, { left: x, top: y, right: x, bottom: y }) <= reach))
    .filter((beside) => beside.length === 1);
  return [...new Set(pointed.flat())];
}

/** The floor at each pointer that is inside the maze, away from its openings. */
export function pointedPlaces(layout: Layout): Pixel[] {
  const { openings, pointers, widths } = layout;
  return pointers
    .filter(({ isInside }) => isInside)
    .flatMap((pointer) => {
      const at = floorNear(layout, middleOf(pointer), OPENINGS.leastCells);
      const isAt = (place: Pixel, reach: number): boolean =>
        distanceBetween(place, middleOf(pointer)) <= reach + longerSide(pointer) / 2;
      return at && isAt(at, 1) && !openings.some((opening) => isAt(opening, ENDS.atOpening * widths.corridor))
        ? [at]
        : [];
    });
}

/** Pointers pick two of many openings, or make up for those that are missing. */
function fromPointers(layout: Layout): FoundEnds | undefined {
  const { openings } = layout;
  if (openings.length === 2 || layout.pointers.length > ENDS.mostPointers) return undefined;
  const ends = openings.length > 2 ? pointedOpenings(layout) : [...openings, ...pointedPlaces(layout)];
  if (ends.length !== 2) return undefined;
  return openings.length === 1
    ? { start: ends[0], goals: [ends[1]], source: "pointers" }
    : inReadingOrder(ends, "pointers");
}

/** Rings lead to their centre, and so does a room there. Any other maze with one opening has had the other sealed. */
function isMeantAsGoal(centre: Pixel, { floor, hull, widths: { corridor } }: Layout): boolean {
  const roundness = roundnessOf(hull);
  const isRing = roundness >= ENDS.roundness.ring;
  if (roundness >= ENDS.roundness.circle || (isRing && longerSide(hull) <= ENDS.fewRings * corridor)) return true;
  const radius = corridor * (isRing ? ENDS.roomRadius.inRing : ENDS.roomRadius.elsewhere);
  const wall = nearestWhere(centre, radius, (at) => floor.labelAt(at) === NO_COMPONENT);
  return !wall || distanceBetween(wall, centre) > radius;
}

/**
 * The floor that is nearest the centre of its area. A region that is cut off counts, or every maze would have a
 * route.
 */
export function centreOf(floor: Components, corridor: number): Pixel {
  const leastArea = Math.min(floor.largest[0].area, OPENINGS.leastCells * corridor ** 2);
  const counts = (label: number): boolean => floor.areaOf(label) >= leastArea;
  let sumX = 0;
  let sumY = 0;
  let area = 0;
  floor.eachRun((label, y, left, right) => {
    if (!counts(label)) return;
    sumX += ((left + right - 1) / 2) * (right - left);
    sumY += y * (right - left);
    area += right - left;
  });
  const centre = { x: Math.round(sumX / area), y: Math.round(sumY / area) };
  return nearestWhere(centre, Infinity, (at) => counts(floor.labelAt(at))) ?? centre;
}

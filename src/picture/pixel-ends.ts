import type { Mark } from "./marks.js";
import { farthestFrom, nearestWhere } from "./nearest.js";
import { LEAST_CELLS } from "./openings.js";
import { middleOf } from "./outline.js";
import { NO_PATCH, type Patches } from "./patches.js";
import { apart, type Pixel } from "./pixels.js";

/** A route's ends, in pixels. */
export interface PixelEnds {
  readonly start: Pixel | undefined;
  readonly goals: readonly Pixel[];
}

/**
 * Ends, and what showed them. A `"mark"` is paired with an opening, and a `"guess"` is two of several openings.
 * One opening leads to the middle, which is a `"room"` where it is wider than a corridor, and else a mere `"centre"`.
 */
export interface FoundEnds extends PixelEnds {
  readonly source: "given" | "marks" | "mark" | "openings" | "room" | "centre" | "guess" | "none";
}

/** What a picture offers as ends. */
interface Clues {
  readonly given: PixelEnds;
  readonly marks: readonly (readonly Mark[])[];
  readonly openings: readonly Pixel[];
  readonly floor: Patches;
  readonly corridor: number;
}

const MOST_GUESSED_AMONG = 6;
/** Within this many corridor widths of an opening, a start stands in it. */
const AT_OPENING = 2;
/** In corridor widths: how far the middle of a room is from its walls. */
const ROOM_RADIUS = 0.75;
const NO_ENDS: FoundEnds = { start: undefined, goals: [], source: "none" };

/** The start and the goals, in one list. */
export function listOf({ start, goals }: PixelEnds): Pixel[] {
  return start ? [start, ...goals] : [...goals];
}

/** Whether someone chose both ends, so that they do not rest on the shape of the walls. */
export function isStated({ source }: FoundEnds): boolean {
  return source === "given" || source === "marks";
}

/** Chooses the ends: those given; marks; two openings; or one opening and the centre. */
export function chooseEnds(clues: Clues): FoundEnds {
  const { start, goals } = clues.given;
  if (start && goals.length > 0) return { start, goals, source: "given" };
  const found = fromMarks(clues) ?? fromOpenings(clues);
  if (!start && goals.length === 0) return found;
  if (!found.start) return { ...NO_ENDS, start, goals };
  if (found.source === "marks" || found.source === "mark") return { ...found, ...(start ? { start } : { goals }) };
  if (!start) return { ...found, start: farthestFrom(goals[0], [found.start, ...found.goals]), goals };
  // A start heads for any opening but the one that it stands in.
  const exits = clues.openings.filter((opening) => apart(opening, start) > AT_OPENING * clues.corridor);
  return exits.length > 0 ? { start, goals: exits, source: "openings" } : { ...found, start };
}

function fromMarks({ marks, openings, corridor }: Clues): FoundEnds | undefined {
  const [first = [], second] = marks.map((ofColour) => ofColour.map(middleOf));
  const source = "marks";
  if (second && first.length === 1) return { start: first[0], goals: second, source };
  if (second?.length === 1) return { start: second[0], goals: first, source };
  if (second) return undefined;
  if (first.length === 2) return { start: first[0], goals: [first[1]], source };
  if (first.length !== 1 || openings.length === 0 || openings.length > 2) return undefined;
  const [red, green, blue] = marks[0][0].colour;
  const opening = farthestFrom(first[0], openings);
  // A mark that stands in the only opening, as an arrow does, says nothing of the other end.
  if (apart(opening, first[0]) <= AT_OPENING * corridor) return undefined;
  const isGoal = red > Math.max(green, blue);
  return { start: isGoal ? opening : first[0], goals: isGoal ? first : [opening], source: "mark" };
}

function fromOpenings({ openings, floor, corridor }: Clues): FoundEnds {
  if (openings.length === 0 || openings.length > MOST_GUESSED_AMONG) return NO_ENDS;
  if (openings.length === 1) {
    const centre = centreOf(floor, corridor);
    const wall = nearestWhere(centre, ROOM_RADIUS * corridor, (at) => floor.labelAt(at) === NO_PATCH);
    const isRoom = !wall || apart(wall, centre) > ROOM_RADIUS * corridor;
    return { start: openings[0], goals: [centre], source: isRoom ? "room" : "centre" };
  }
  const one = farthestFrom(openings[0], openings);
  // The start is the one nearer the top left, where reading begins.
  const [start, goal] = [one, farthestFrom(one, openings)].sort((a, b) => a.x + a.y - b.x - b.y);
  return { start, goals: [goal], source: openings.length === 2 ? "openings" : "guess" };
}

/** The floor that is nearest the centre of its area. A region that is cut off counts, or every maze would have a route. */
function centreOf(floor: Patches, corridor: number): Pixel {
  const leastArea = Math.min(floor.largest[0].area, LEAST_CELLS * corridor ** 2);
  const counts = (label: number): boolean => floor.areaOf(label) >= leastArea;
  let [sumX, sumY, area] = [0, 0, 0];
  floor.eachRun((label, y, left, right) => {
    if (!counts(label)) return;
    sumX += ((left + right - 1) / 2) * (right - left);
    sumY += y * (right - left);
    area += right - left;
  });
  const centre = { x: Math.round(sumX / area), y: Math.round(sumY / area) };
  return nearestWhere(centre, Infinity, (at) => counts(floor.labelAt(at))) ?? centre;
}

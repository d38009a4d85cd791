import type { Mark } from "./marks.js";
import { farthestFrom, nearestWhere } from "./nearest.js";
import { middleOf } from "./outline.js";
import type { Patches } from "./patches.js";
import { apart, type Pixel } from "./pixels.js";

/** A route's ends, in pixels. */
export interface PixelEnds {
  readonly start: Pixel | undefined;
  readonly goals: readonly Pixel[];
}

/** Ends, and what showed them. A `"mark"` is paired with an opening, and a `"guess"` is two of several openings. */
export interface FoundEnds extends PixelEnds {
  readonly source: "given" | "marks" | "mark" | "openings" | "centre" | "guess" | "none";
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

function fromMarks({ marks, openings }: Clues): FoundEnds | undefined {
  const [first = [], second] = marks.map((ofColour) => ofColour.map(middleOf));
  const source = "marks";
  if (second && first.length === 1) return { start: first[0], goals: second, source };
  if (second?.length === 1) return { start: second[0], goals: first, source };
  if (second) return undefined;
  if (first.length === 2) return { start: first[0], goals: [first[1]], source };
  if (first.length !== 1 || openings.length === 0 || openings.length > 2) return undefined;
  const [red, green, blue] = marks[0][0].colour;
  const opening = farthestFrom(first[0], openings);
  const isGoal = red > Math.max(green, blue);
  return { start: isGoal ? opening : first[0], goals: isGoal ? first : [opening], source: "mark" };
}

function fromOpenings({ openings, floor }: Clues): FoundEnds {
  if (openings.length === 0 || openings.length > MOST_GUESSED_AMONG) return NO_ENDS;
  if (openings.length === 1) return { start: openings[0], goals: [centreOf(floor)], source: "centre" };
  const one = farthestFrom(openings[0], openings);
  // The start is the one nearer the top left, where reading begins.
  const [start, goal] = [one, farthestFrom(one, openings)].sort((a, b) => a.x + a.y - b.x - b.y);
  return { start, goals: [goal], source: openings.length === 2 ? "openings" : "guess" };
}

/** The pixel of the largest region that is nearest the centre of its area. */
function centreOf(floor: Patches): Pixel {
  const [main] = floor.largest;
  let [sumX, sumY] = [0, 0];
  floor.eachRun((label, y, left, right) => {
    if (label !== main.label) return;
    sumX += ((left + right - 1) / 2) * (right - left);
    sumY += y * (right - left);
  });
  const centre = { x: Math.round(sumX / main.area), y: Math.round(sumY / main.area) };
  return nearestWhere(centre, Infinity, (at) => floor.labelAt(at) === main.label) ?? centre;
}

import type { Gauge } from "./gauge.js";
import { INKED, type Ink } from "./ink.js";
import { isOnWall, type Mark } from "./marks.js";
import { areaOf, type Box } from "./outline.js";
import { type FoundEnds, isStated, listOf } from "./pixel-ends.js";

/** What is known of something that may be a maze. */
interface Evidence {
  readonly ink: Ink;
  readonly outline: Box;
  readonly gauge: Gauge;
  readonly marks: readonly (readonly Mark[])[];
  readonly ends: FoundEnds;
  readonly isSolvable: boolean;
  /** Whether an end is far from any floor. */
  readonly isOutside: boolean;
  /** The share of the rim that is open, beyond two doors. */
  readonly leak: number;
  /** The share of the floor that no end can reach. With walls taken for floor, it is large. */
  readonly stray: number;
}

/** What is taken off the merit for each reason to doubt. */
const DOUBTS = {
  ends: { given: 0, marks: 0, openings: 0, mark: 0, centre: 0.16, guess: 0.3, none: 0.45 },
  strayFloor: 0.3,
  endOutside: 0.5,
  markOnWall: 0.5,
  thickWalls: 0.4,
  ragged: 0.4,
  unpairedMarks: 0.25,
  partedOpenings: 0.15,
  partedGiven: 0.16,
  givenOnWall: 0.1,
  scrap: 0.6,
  scattered: 0.3,
  speckled: 0.5,
  tooSimple: 0.6,
};
/** In corridor widths. */
const THICK_WALL = 1.6;
/** In a maze, the shares of even walls and even corridors add up to more than this. */
const LEAST_EVEN = 0.7;
/** Corridors this narrow are noise, unless this share of them is even. */
const SPECK = { corridor: 2, even: 0.6 };
/** A few cells that take less than this share of the picture are a part of something else. */
const SCRAP = 0.15;
const MOST_STRAY = 0.85;
/** A letter has a few cells' worth of room, and a word has several openings. */
const FEWEST_CELLS = { usual: 5.5, guess: 25 };

/** How much like a maze something is: 1 at best. */
export function meritOf(evidence: Evidence): number {
  const { ink, gauge, marks, ends, isSolvable, isOutside, leak, stray } = evidence;
  const given = ends.source === "given" ? listOf(ends) : [];
  // Walls that have been taken for floor are never one tidy way from one door to another.
  const isTextbook = ends.source === "openings" && isSolvable && leak === 0 && stray === 0;
  const doubts = [
    leak,
    DOUBTS.ends[ends.source],
    DOUBTS.strayFloor * stray,
    given.length > 0 && !isSolvable && DOUBTS.partedGiven,
    given.some(({ x, y }) => ink.values[y * ink.width + x] === INKED) && DOUBTS.givenOnWall,
    isOutside && DOUBTS.endOutside,
    marks.flat().some((mark) => isOnWall(ink, mark)) && DOUBTS.markOnWall,
    gauge.wall > THICK_WALL * gauge.corridor && !isTextbook && DOUBTS.thickWalls,
    gauge.evenWalls + gauge.evenCorridors < LEAST_EVEN && DOUBTS.ragged,
    ...(isStated(ends) ? [] : doubtsOfUnstated(evidence)),
  ];
  return doubts.reduce((merit: number, doubt) => merit - Number(doubt), 1);
}

/** Where nobody marked both ends, the walls alone must show that this is a maze. */
function doubtsOfUnstated({ ink, outline, gauge, marks, ends, isSolvable, stray }: Evidence): (number | false)[] {
  const cells = areaOf(outline) / (gauge.corridor + gauge.wall) ** 2;
  return [
    marks.length > 0 && ends.source !== "none" && DOUBTS.unpairedMarks,
    ends.source !== "none" && !isSolvable && DOUBTS.partedOpenings,
    cells < FEWEST_CELLS.guess && areaOf(outline) < SCRAP * ink.values.length && DOUBTS.scrap,
    stray > MOST_STRAY && DOUBTS.scattered,
    gauge.corridor <= SPECK.corridor && gauge.evenCorridors < SPECK.even && DOUBTS.speckled,
    cells < (ends.source === "guess" ? FEWEST_CELLS.guess : FEWEST_CELLS.usual) && DOUBTS.tooSimple,
  ];
}

import type { Gauge } from "./gauge.js";
import type { Ground } from "./grounds.js";
import { INKED, type Ink } from "./ink.js";
import { isOnWall, type Mark } from "./marks.js";
import { areaOf, type Box } from "./outline.js";
import { type FoundEnds, isStated, listOf } from "./pixel-ends.js";

/** What is known of something that may be a maze. */
interface Evidence {
  readonly ink: Ink;
  readonly ground: Ground;
  readonly outline: Box;
  readonly gauge: Gauge;
  readonly marks: readonly (readonly Mark[])[];
  readonly ends: FoundEnds;
  readonly isSolvable: boolean;
  /** Whether an end is far from any floor. */
  readonly isOutside: boolean;
  /** Whether the floor runs right round its own box, as an outer wall does. */
  readonly isRinged: boolean;
  /** The share of the rim that is open, beyond two doors. */
  readonly leak: number;
  /** The share of the floor that no end can reach. With walls taken for floor, it is large. */
  readonly stray: number;
  /** How many pixels of floor the ends can reach. */
  readonly reached: number;
  /** What is taken off the merit, because there were likelier guesses. */
  readonly doubt: number;
}

/** What is taken off the merit for each reason to doubt. */
const DOUBTS = {
  ends: { given: 0, marks: 0, openings: 0, mark: 0, room: 0.04, centre: 0.16, guess: 0.3, none: 0.45 },
  strayFloor: 0.3,
  endOutside: 0.5,
  markOnWall: 0.3,
  thickWalls: 0.4,
  ragged: 0.5,
  unpairedMarks: 0.25,
  partedOpenings: 0.15,
  partedGiven: 0.16,
  partedMarks: 0.16,
  ringed: 0.16,
  givenOnWall: 0.1,
  scrap: 0.6,
  scattered: 0.3,
  speckled: 0.5,
  tooSimple: 0.6,
};
/** In corridor widths. */
const THICK_WALL = { usual: 1.6, textbook: 8 };
/** In a maze, the shares of even walls and even corridors add up to more than this. */
const LEAST_EVEN = 0.7;
/** Corridors this narrow are noise, unless this share of them is even. */
const SPECK = { corridor: 2, even: 0.6 };
/** A few cells that take less than this share of the picture are a part of something else. */
const SCRAP = 0.15;
/** A guess in this much doubt must show a good many cells, since some letters or shapes will always enclose a few. */
const FAR_FETCHED = 0.15;
const MOST_STRAY = 0.85;
/** A letter has a few cells' worth of room, and a word has several openings. */
const FEWEST_CELLS = { usual: 5.5, sizeable: 12, guess: 25 };

/** How much like a maze something is: 1 at best. */
export function meritOf(evidence: Evidence): number {
  const { ink, ground, gauge, marks, ends, isSolvable, isOutside, isRinged, leak, stray } = evidence;
  const given = ends.source === "given" ? listOf(ends) : [];
  // Walls that have been taken for floor are never one tidy way from one door to another.
  const isTextbook = ends.source === "openings" && isSolvable && leak === 0 && stray === 0;
  const isSizeable = cellsIn(evidence) >= FEWEST_CELLS.sizeable;
  const thickest = isTextbook ? THICK_WALL.textbook : THICK_WALL.usual;
  const doubts = [
    evidence.doubt,
    leak,
    DOUBTS.ends[ends.source],
    DOUBTS.strayFloor * stray,
    given.length > 0 && !isSolvable && DOUBTS.partedGiven,
    // Walls are mostly dark, so marks that only light ones keep apart may well be joined the other way round.
    ends.source === "marks" && ground.wall === "light" && !isSolvable && DOUBTS.partedMarks,
    isRinged && isSizeable && ends.source !== "given" && DOUBTS.ringed,
    given.some(({ x, y }) => ink.values[y * ink.width + x] === INKED) && DOUBTS.givenOnWall,
    isOutside && DOUBTS.endOutside,
    marks.flat().some((mark) => isOnWall(ink, mark)) && DOUBTS.markOnWall,
    gauge.wall > thickest * gauge.corridor && DOUBTS.thickWalls,
    gauge.evenWalls + gauge.evenCorridors < LEAST_EVEN && DOUBTS.ragged,
    ...(isStated(ends) ? [] : doubtsOfUnstated(evidence)),
  ];
  return doubts.reduce((merit: number, doubt) => merit - Number(doubt), 1);
}

function cellsIn({ outline, gauge }: Evidence): number {
  return areaOf(outline) / (gauge.corridor + gauge.wall) ** 2;
}

/** Where nobody marked both ends, the walls alone must show that this is a maze. */
function doubtsOfUnstated(evidence: Evidence): (number | false)[] {
  const { ink, outline, gauge, marks, ends, isSolvable, stray, reached, doubt } = evidence;
  const cells = cellsIn(evidence);
  const cellsReached = reached / gauge.corridor / (gauge.corridor + gauge.wall);
  return [
    doubt >= FAR_FETCHED && cellsReached < FEWEST_CELLS.guess && DOUBTS.tooSimple,
    marks.length > 0 && ends.source !== "none" && ends.source !== "room" && DOUBTS.unpairedMarks,
    ends.source !== "none" && !isSolvable && DOUBTS.partedOpenings,
    cells < FEWEST_CELLS.guess && areaOf(outline) < SCRAP * ink.values.length && DOUBTS.scrap,
    stray > MOST_STRAY && DOUBTS.scattered,
    gauge.corridor <= SPECK.corridor && gauge.evenCorridors < SPECK.even && DOUBTS.speckled,
    cells < (ends.source === "guess" ? FEWEST_CELLS.guess : FEWEST_CELLS.usual) && DOUBTS.tooSimple,
  ];
}

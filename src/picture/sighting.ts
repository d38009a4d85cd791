import { markBays } from "./bays.js";
import { type Gauge, measure } from "./gauge.js";
import type { Ground } from "./grounds.js";
import { CLEAR, type Ink } from "./ink.js";
import { findMarks, isOnWall, type Mark, withoutMarks } from "./marks.js";
import { nearestWhere } from "./nearest.js";
import { findOpenings } from "./openings.js";
import { areaOf, type Outline, rimOf } from "./outline.js";
import { NO_PATCH, Patches } from "./patches.js";
import { chooseEnds, type FoundEnds, isStated, listOf, type PixelEnds } from "./pixel-ends.js";
import type { Pixel, Pixels } from "./pixels.js";
import type { Stains } from "./stains.js";

/** A picture, with one guess at what is ink. */
export interface Sheet {
  readonly picture: Pixels;
  readonly stains: Stains;
  readonly given: PixelEnds;
  readonly ground: Ground;
  readonly ink: Ink;
}

/** The part of a sheet that is taken for the maze. Its ink is the walls alone, without the marks. */
interface Plot extends Sheet {
  readonly outline: Outline;
  readonly gauge: Gauge;
  readonly marks: readonly (readonly Mark[])[];
}

/** One way to see a maze in a picture. */
export interface Sighting extends Plot {
  readonly ends: FoundEnds;
  readonly openings: readonly Pixel[];
  /** The share of its rim that is open, beyond two doors. */
  readonly leak: number;
  /** Whether much of the hull is floor, as it is round any maze that is not convex. */
  readonly hasBays: boolean;
  /** Whether a goal is in the start's region of floor. */
  readonly isSolvable: boolean;
  /** How much like a maze it is: 1 at best. */
  readonly merit: number;
}

/** What is taken off a sighting's merit for each reason to doubt it. */
const DOUBTS = {
  ends: { given: 0, marks: 0, openings: 0, mark: 0, centre: 0.16, guess: 0.3, none: 0.45 },
  unpairedMarks: 0.25,
  markOnWall: 0.5,
  endOutside: 0.5,
  partedOpenings: 0.15,
  strayFloor: 0.3,
  thickWalls: 0.4,
  tooSimple: 0.6,
};
const THICK_WALL = 1.6;
const FEWEST_CELLS = 3;
/** In corridor widths: how far an end may be from the floor that it stands for, and how far out in a bay. */
const END_REACH = 3;
const WADING_REACH = 0.75;

/** Looks for a maze inside an outline. */
export function sight(sheet: Sheet, outline: Outline): Sighting {
  const search = { ...sheet, outline, gauge: measure(sheet.ink, outline) };
  const marks = findMarks(search);
  const ink = withoutMarks(sheet.ink, marks.flat(), search);
  const gauge = ink === sheet.ink ? search.gauge : measure(ink, outline);
  return judge({ ...sheet, ink, outline, gauge, marks }, rimOf(outline));
}

/** The same sighting with no way round through its bays, unless that would take away part of the maze itself. */
export function withoutBays(sighting: Sighting): Sighting {
  const { outline, gauge, ends, hasBays, merit } = sighting;
  if (!hasBays) return sighting;
  const { ink, shore } = markBays(sighting.ink, outline, gauge.corridor);
  const isAshore = (end: Pixel): boolean =>
    nearestWhere(end, WADING_REACH * gauge.corridor, ({ x, y }) => ink.values[y * ink.width + x] === CLEAR) !==
    undefined;
  if (isStated(ends) && !listOf(ends).every(isAshore)) return sighting;
  const trimmed = judge({ ...sighting, ink }, [...rimOf(outline), ...shore]);
  return trimmed.merit >= merit - DOUBTS.partedOpenings ? trimmed : sighting;
}

function judge(plot: Plot, rim: readonly Pixel[]): Sighting {
  const { ink, outline, gauge, given, marks } = plot;
  const { wall, corridor } = gauge;
  const floor = new Patches(ink, CLEAR, "sides", outline);
  const { openings, leak, hasBays } = findOpenings(plot, rim, floor);
  const ends = chooseEnds({ given, marks, openings, floor, corridor });
  const regions = listOf(ends).map((end) => regionNear(floor, end, wall + END_REACH * corridor));
  const isSolvable = regions.includes(regions[0], 1);
  const doubts = [
    leak,
    DOUBTS.ends[ends.source],
    DOUBTS.strayFloor * strayShare(floor, regions),
    marks.length > 0 && !isStated(ends) ? DOUBTS.unpairedMarks : 0,
    marks.flat().some((mark) => isOnWall(ink, mark)) ? DOUBTS.markOnWall : 0,
    regions.includes(NO_PATCH) ? DOUBTS.endOutside : 0,
    regions.length > 1 && !isSolvable && !isStated(ends) ? DOUBTS.partedOpenings : 0,
    wall > THICK_WALL * corridor ? DOUBTS.thickWalls : 0,
    !isStated(ends) && areaOf(outline) < FEWEST_CELLS * corridor ** 2 ? DOUBTS.tooSimple : 0,
  ];
  const merit = doubts.reduce((left, doubt) => left - doubt, 1);
  return { ...plot, ends, openings, leak, hasBays, isSolvable, merit };
}

function regionNear(floor: Patches, end: Pixel, reach: number): number {
  const near = nearestWhere(end, reach, (at) => floor.labelAt(at) !== NO_PATCH);
  return near ? floor.labelAt(near) : NO_PATCH;
}

/** The share of the floor that no end can reach. With walls taken for floor, it is large. */
function strayShare(floor: Patches, regions: readonly number[]): number {
  const reached = regions.length > 0 ? [...new Set(regions)] : [floor.largest[0]?.label];
  const all = floor.largest.reduce((sum, { area }) => sum + area, 0);
  return all > 0 ? Math.max(0, 1 - reached.reduce((sum, region) => sum + floor.areaOf(region), 0) / all) : 1;
}

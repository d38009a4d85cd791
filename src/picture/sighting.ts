import { markBays } from "./bays.js";
import { type Gauge, measure } from "./gauge.js";
import type { Ground } from "./grounds.js";
import { CLEAR, type Ink } from "./ink.js";
import { findMarks, type Mark, withoutMarks } from "./marks.js";
import { meritOf } from "./merit.js";
import { nearestWhere } from "./nearest.js";
import { findOpenings } from "./openings.js";
import { areaOf, type Box, type Outline, outlineOf, rimOf } from "./outline.js";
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

/** Where on a sheet the maze may be. */
interface Guess {
  readonly outline: Outline;
  readonly arrows?: readonly Box[];
  /** What is taken off the merit, because there were likelier guesses. */
  readonly doubt: number;
}

/** The part of a sheet that is taken for the maze. Its ink is the walls alone, without the marks. */
interface Plot extends Sheet, Required<Guess> {
  readonly gauge: Gauge;
  readonly marks: readonly (readonly Mark[])[];
}

/** One way to see a maze in a picture. */
export interface Sighting extends Plot {
  readonly ends: FoundEnds;
  readonly openings: readonly Pixel[];
  /** The share of its rim that is open, beyond two doors. */
  readonly leak: number;
  /** Whether it may have bays that are yet to be closed. */
  readonly hasBays: boolean;
  /** Whether a goal is in the start's region of floor. */
  readonly isSolvable: boolean;
  /** How much like a maze it is: 1 at best. */
  readonly merit: number;
}

/** In corridor widths: how far an end may be from the floor that it stands for, and how far out in a bay. */
const END_REACH = 3;
const WADING_REACH = 0.75;
/** Closing the bays may show that the openings are not joined, which costs this much merit. Any more is damage. */
const MOST_LOST = 0.2;
/** With less merit than this, leaks apart, closing its bays would not make it a maze. */
const HOPELESS = 0.1;

/** Looks for a maze inside an outline. */
export function sight(sheet: Sheet, { outline, arrows = [], doubt }: Guess): Sighting {
  const search = { ...sheet, outline, gauge: measure(sheet.ink, outline) };
  const marks = findMarks(search);
  const ink = withoutMarks(sheet.ink, marks.flat(), search);
  const gauge = ink === sheet.ink ? search.gauge : measure(ink, outline);
  return judge({ ...sheet, ink, outline, arrows, gauge, marks, doubt }, rimOf(outline));
}

/** The same sighting with no way round through its bays, unless that would take away part of the maze itself. */
export function withoutBays(sighting: Sighting): Sighting {
  const { outline, gauge, ends, hasBays, leak, merit } = sighting;
  if (!hasBays || merit + leak < HOPELESS) return sighting;
  const { ink, shore } = markBays(sighting.ink, outline, gauge.corridor);
  const isAshore = (end: Pixel): boolean =>
    nearestWhere(end, WADING_REACH * gauge.corridor, ({ x, y }) => ink.values[y * ink.width + x] === CLEAR) !==
    undefined;
  if (isStated(ends) && !listOf(ends).every(isAshore)) return { ...sighting, hasBays: false };
  const trimmed = judge({ ...sighting, ink }, [...rimOf(outline), ...shore]);
  const losesOpening = ends.source === "openings" && trimmed.openings.length < 2;
  return { ...(trimmed.merit >= merit - MOST_LOST && !losesOpening ? trimmed : sighting), hasBays: false };
}

function judge(plot: Plot, rim: readonly Pixel[]): Sighting {
  const { ink, outline, gauge, given, marks } = plot;
  const { wall, corridor } = gauge;
  const floor = new Patches(ink, CLEAR, "sides", outline);
  const { openings, leak, hasBays } = findOpenings(plot, rim, floor);
  const ends = chooseEnds({ given, marks, openings, floor, corridor });
  const regions = listOf(ends).map((end) => regionNear(floor, end, wall + END_REACH * corridor));
  const isSolvable = regions.includes(regions[0], 1);
  const isOutside = regions.includes(NO_PATCH);
  const isRinged = 2 * wall >= corridor && hasRing(floor);
  const seen = { ...plot, ends, openings, leak, hasBays, isSolvable };
  return { ...seen, merit: meritOf({ ...seen, isOutside, isRinged, ...reachOf(floor, regions) }) };
}

function regionNear(floor: Patches, end: Pixel, reach: number): number {
  const near = nearestWhere(end, reach, (at) => floor.labelAt(at) !== NO_PATCH);
  return near ? floor.labelAt(near) : NO_PATCH;
}

function hasRing(floor: Patches): boolean {
  const [main] = floor.largest;
  const hasIslands = main !== undefined && main.area < areaOf(main);
  return hasIslands && rimOf(outlineOf(main)).every((at) => floor.labelAt(at) === main.label);
}

function reachOf(floor: Patches, regions: readonly number[]): { reached: number; stray: number } {
  const labels = regions.length > 0 ? [...new Set(regions)] : [floor.largest[0]?.label];
  const reached = labels.reduce((sum, label) => sum + floor.areaOf(label), 0);
  const all = floor.largest.reduce((sum, { area }) => sum + area, 0);
  return { reached, stray: all > 0 ? Math.max(0, 1 - reached / all) : 1 };
}

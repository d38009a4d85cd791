import { type Gauge, measure } from "./gauge.js";
import { type Ground, guessGrounds, type WallShade } from "./grounds.js";
import { CLEAR, findInk, type Ink } from "./ink.js";
import { findMarks, withoutMarks } from "./marks.js";
import { nearestWhere } from "./nearest.js";
import { findOpenings } from "./openings.js";
import { areaOf, type Outline, wholeOf } from "./outline.js";
import { NO_PATCH, Patches } from "./patches.js";
import { chooseEnds, type FoundEnds, type PixelEnds } from "./pixel-ends.js";
import type { Pixel, Pixels } from "./pixels.js";
import { takeSamples } from "./samples.js";
import { findStains, type Stains } from "./stains.js";
import { type WallGroup, wallGroups } from "./wall-groups.js";

/** One way to see a maze in a picture. */
export interface Sighting {
  readonly ground: Ground;
  /** The walls, without the marks. */
  readonly ink: Ink;
  readonly outline: Outline;
  readonly gauge: Gauge;
  readonly ends: FoundEnds;
  readonly openings: readonly Pixel[];
  /** Whether a goal is in the start's region of floor. */
  readonly isSolvable: boolean;
  /** How much like a maze it is: 1 at best. */
  readonly merit: number;
}

/** What the caller knows of a picture. */
export interface Hints {
  readonly given: PixelEnds;
  readonly wall: WallShade | undefined;
  /** From 0 to 255. */
  readonly threshold: number | undefined;
}

interface Scene {
  readonly picture: Pixels;
  readonly stains: Stains;
  readonly given: PixelEnds;
  readonly ground: Ground;
  readonly ink: Ink;
}

/** With this much merit, no other way of seeing is tried. */
const CONVINCING = 0.85;
/** What is taken off a sighting's merit for each reason to doubt it. */
const DOUBTS = {
  ends: { given: 0, marks: 0, mark: 0.05, openings: 0, centre: 0.16, guess: 0.3, none: 0.45 },
  endOutside: 0.5,
  strayFloor: 0.3,
  laterGround: 0.04,
  widening: 0.2,
  thickWalls: 0.4,
  tooSimple: 0.6,
  obscure: 0.5,
};
const THICK_WALL = 1.6;
const FEWEST_CELLS = 3;
const LEAST_PROMINENCE = 0.1;
/** How far, in corridor widths, an end may be from the floor that it stands for. */
const END_REACH = 3;

/** Tries each likely floor colour and group of walls, and keeps what looks most like a maze. */
export function bestSighting(picture: Pixels, { given, wall, threshold }: Hints): Sighting | undefined {
  const samples = takeSamples(picture);
  const grounds = guessGrounds(picture, samples).filter((ground) => ground.wall === (wall ?? ground.wall));
  const stains = findStains(picture);
  let best: Sighting | undefined;
  for (const [rank, ground] of grounds.entries()) {
    const scene = { picture, stains, given, ground, ink: findInk(picture, samples, ground, threshold) };
    for (const sighting of sightingsIn(scene)) {
      const merit = sighting.merit - rank * DOUBTS.laterGround;
      if (!best || merit > best.merit) best = { ...sighting, merit };
      if (sighting.merit >= CONVINCING) return best;
    }
  }
  return best;
}

function* sightingsIn(scene: Scene): Generator<Sighting> {
  for (const group of wallGroups(scene.ink)) yield sight(scene, group);
  // Ends on open ground, among walls that enclose nothing, have the whole picture to move in.
  const field = sight(scene, { outline: wholeOf(scene.ink), widenings: 2, prominence: 1 }, true);
  if (field.ends.source === "given" || field.ends.source === "marks") yield field;
}

function sight(scene: Scene, { outline, widenings, prominence }: WallGroup, isField = false): Sighting {
  const { ground, given } = scene;
  const gauge = measure(scene.ink, outline);
  const search = { ...scene, outline, gauge };
  const marks = findMarks(search);
  const ink = withoutMarks(scene.ink, marks.flat(), search);
  const floor = new Patches(ink, CLEAR, "sides", outline);
  const found = isField ? { openings: [], leak: 0 } : findOpenings(ink, outline, floor, gauge.corridor);
  const openings = found.openings.map(({ at }) => at);
  const ends = chooseEnds({ given, marks, openings, floor, corridor: gauge.corridor });
  const regions = [ends.start ?? [], ends.goals].flat().map((end) => regionNear(floor, end, gauge));
  const isStated = ends.source === "given" || ends.source === "marks";
  const doubts = [
    found.leak,
    DOUBTS.ends[ends.source],
    DOUBTS.strayFloor * strayShare(floor, regions),
    DOUBTS.widening * widenings,
    regions.includes(NO_PATCH) ? DOUBTS.endOutside : 0,
    gauge.wall > THICK_WALL * gauge.corridor ? DOUBTS.thickWalls : 0,
    !isStated && areaOf(outline) < FEWEST_CELLS * gauge.corridor ** 2 ? DOUBTS.tooSimple : 0,
    prominence < LEAST_PROMINENCE ? DOUBTS.obscure : 0,
  ];
  const merit = doubts.reduce((left, doubt) => left - doubt, 1);
  return { ground, ink, outline, gauge, ends, openings, isSolvable: regions.includes(regions[0], 1), merit };
}

function regionNear(floor: Patches, end: Pixel, { wall, corridor }: Gauge): number {
  const near = nearestWhere(end, wall + END_REACH * corridor, (at) => floor.labelAt(at) !== NO_PATCH);
  return near ? floor.labelAt(near) : NO_PATCH;
}

/** The share of the floor that no end can reach. With walls taken for floor, it is large. */
function strayShare(floor: Patches, regions: readonly number[]): number {
  const reached = regions.length > 0 ? [...new Set(regions)] : [floor.largest[0]?.label];
  const all = floor.largest.reduce((sum, { area }) => sum + area, 0);
  return all > 0 ? Math.max(0, 1 - reached.reduce((sum, region) => sum + floor.areaOf(region), 0) / all) : 1;
}

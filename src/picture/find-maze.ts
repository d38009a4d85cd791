import { guessGrounds, type WallShade } from "./grounds.js";
import { findInk } from "./ink.js";
import { areaOf, wholeOf } from "./outline.js";
import { isStated, type PixelEnds } from "./pixel-ends.js";
import type { Pixels } from "./pixels.js";
import { takeSamples } from "./samples.js";
import { type Sheet, type Sighting, sight, withoutBays } from "./sighting.js";
import { findStains } from "./stains.js";
import { insideSurround } from "./surround.js";
import { thickened } from "./thicken.js";
import { wallGroups } from "./wall-groups.js";

/** What the caller knows of a picture. */
export interface Hints {
  readonly given: PixelEnds;
  readonly wall: WallShade | undefined;
  /** From 0 to 255. */
  readonly threshold: number | undefined;
  /** Whether the caller said anything of the maze, and so knows that there is one. */
  readonly isVouchedFor: boolean;
}

/** With this much merit, no other way of seeing is tried. */
const CONVINCING = 0.85;
/** What is taken off a sighting's merit for resting on a less likely guess. */
const DOUBTS = {
  laterGround: 0.04,
  broken: 0.2,
  laterSeed: 0.2,
  widening: 0.2,
  obscure: 0.6,
  surround: 0.05,
  field: 0.46,
  borderless: 0.05,
};
const LEAST_PROMINENCE = 0.1;
/** Closing bays is slow, so it is left for the best sighting, unless they leak enough to spoil a fair one. */
const SHAPED_LEAK = 0.1;
/** No more guesses are made, of floors or of groups on one floor, once they have covered this many pixels. */
const PIXEL_BUDGET = 8_000_000;
const FEWEST_GROUNDS = 2;

/** Tries each likely floor colour and group of walls, and keeps what looks most like a maze. */
export function findMaze(picture: Pixels, hints: Hints): Sighting | undefined {
  const best = bestSighting(picture, hints);
  return best && withoutBays(best);
}

function bestSighting(picture: Pixels, { given, wall, threshold, isVouchedFor }: Hints): Sighting | undefined {
  const stains = findStains(picture);
  const samples = takeSamples(picture, stains);
  const grounds = guessGrounds(picture, samples, isVouchedFor).filter(
    (ground) => ground.wall === (wall ?? ground.wall),
  );
  let best: Sighting | undefined;
  const canWin = (doubt: number): boolean => !best || 1 - doubt > best.merit;
  const affordable = Math.max(FEWEST_GROUNDS, Math.ceil(PIXEL_BUDGET / (picture.width * picture.height)));
  for (const [rank, ground] of grounds.slice(0, affordable).entries()) {
    const doubt = rank * DOUBTS.laterGround + (ground.isBroken ? DOUBTS.broken : 0);
    if (!canWin(doubt)) continue;
    const found = findInk(picture, samples, ground, threshold);
    const ink = ground.isBroken ? thickened(found) : found;
    if (!ink) continue;
    const sheet = { picture, stains, given, ground, ink };
    for (const sighting of sightingsOn(sheet, doubt, canWin)) {
      if (!best || sighting.merit > best.merit) best = sighting;
      if (best.merit >= CONVINCING) return best;
    }
  }
  return best;
}

/** `canWin` spares the work on any guess that is in too much doubt from the outset. */
function* sightingsOn(sheet: Sheet, groundDoubt: number, canWin: (doubt: number) => boolean): Generator<Sighting> {
  let budget = PIXEL_BUDGET;
  let isBorderless = false;
  for (const { outline, arrows, earlierSeeds, widenings, prominence } of wallGroups(sheet.ink, sheet.given.start)) {
    const seedDoubt = groundDoubt + DOUBTS.laterSeed * earlierSeeds;
    const doubt = seedDoubt + DOUBTS.widening * widenings + (prominence < LEAST_PROMINENCE ? DOUBTS.obscure : 0);
    if (!canWin(seedDoubt)) break;
    if (!canWin(doubt)) continue;
    const sighting = sight(sheet, { outline, arrows, doubt });
    isBorderless ||= earlierSeeds + widenings === 0 && mayLackBorder(sighting);
    yield sighting.leak > SHAPED_LEAK && earlierSeeds === 0 && !isBorderless ? withoutBays(sighting) : sighting;
    const inner = sighting.ends.source === "none" && doubt === groundDoubt ? insideSurround(sighting) : undefined;
    const notched = inner && sight(sheet, { outline: inner, doubt: doubt + DOUBTS.surround });
    if (notched?.isSolvable && notched.leak <= SHAPED_LEAK) yield notched;
    budget -= areaOf(outline);
    if (budget < 0) return;
  }
  const doubt = groundDoubt + (isBorderless ? DOUBTS.borderless : DOUBTS.field);
  if (!canWin(doubt)) return;
  // Ends on open ground, among walls that enclose nothing, have the whole picture to move in: no leak, and no bays.
  const field = sight(sheet, { outline: wholeOf(sheet.ink), doubt });
  if (isStated(field.ends)) yield { ...field, merit: field.merit + field.leak, hasBays: false };
}

/** Whether leaky walls, or tiles, run off the picture on most sides, so that its edge may serve as their outer wall. */
function mayLackBorder({ ink: { width, height }, outline: box, gauge, leak }: Sighting): boolean {
  if (leak <= SHAPED_LEAK && gauge.wall !== gauge.corridor) return false;
  const margins = [box.left, box.top, width - box.right, height - box.bottom].filter((margin) => margin > 0);
  return margins.length <= 1 && areaOf(box) > (width * height) / 2;
}

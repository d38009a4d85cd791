/**
 * Hypothesise and test: each likely background, with each group of walls on it, is one hypothesis. Each costs a few
 * passes over its pixels. The likeliest come first, and a later one must be plainly better to replace an earlier. The
 * search ends at one with no fault whose ends are joined, or when its budget of pixels is spent.
 */

import { isEvident, isStated, listOf, type PixelEnds, pointedOpenings } from "./decide/choose-ends.js";
import type { Origin } from "./decide/evidence.js";
import { isBetter, isSettled, isTrimmingSafe } from "./decide/ranking.js";
import { type Hypothesis, toHypothesis } from "./decide/rules.js";
import { findHueComponents } from "./image/colour.js";
import { Components } from "./image/connected-components.js";
import { samplesWithin, takeSamples } from "./image/histogram.js";
import { areaOf, type ConvexHull, holds, hullOfBox, hullOfImage } from "./image/hull.js";
import { BACKGROUND, OUTSIDE, type Pixels } from "./image/images.js";
import { guessBackgrounds, type WallShade } from "./measure/background.js";
import { binarise, closeGaps, strongerThan } from "./measure/binarise.js";
import { hasCorridors } from "./measure/corridors.js";
import { withoutFaintOuterWall } from "./measure/entrance-lines.js";
import { withoutGridLines } from "./measure/grid-lines.js";
import { type Binarisation, cellsIn, measureLayout, withoutConcavities, withWalls } from "./measure/layout.js";
import { wallGroups } from "./measure/wall-groups.js";
import { ENDS, RULE, SEARCH } from "./thresholds.js";

/** What the caller knows of a picture. */
export interface Hints {
  readonly given: PixelEnds;
  readonly wall: WallShade | undefined;
  /** From 0 to 255. */
  readonly threshold: number | undefined;
  /** Whether the caller said anything of the maze, and so knows that there is one. */
  readonly isVouchedFor: boolean;
}

/** Tries each likely background and group of walls, and keeps what looks most like a maze. */
export function findMaze(picture: Pixels, hints: Hints): Hypothesis | undefined {
  const best = bestHypothesis(hints.threshold === undefined ? withoutGridLines(picture) : picture, hints);
  if (!best) return undefined;
  const trimmed = withoutLineAcrossEntrance(withinOutline(best));
  const { isSolvable, ends, background, binary } = trimmed;
  if (isSolvable || ends.source !== "given" || !background.isUneven || binary.isThresholdGiven) return trimmed;
  // In a photo, a smudge or a crease can part the ends. The outline is kept if it can be, so that no route goes round.
  const joined = withInkAbove(trimmed, 1);
  if (joined.isSolvable) return joined;
  const values = joined.binary.values.map((value) => (value === OUTSIDE ? BACKGROUND : value));
  const open = toHypothesis({ ...joined, ...withWalls(joined, { ...binary, values }), concavities: joined.binary });
  return open.isSolvable ? open : trimmed;
}

/**
 * Whether the minimax path between the ends, the one whose strongest ink is weakest, stays below the walls' strength.
 * That is so exactly if the ends are joined once all weaker ink is floor.
 */
export function isPartedFaintly(parted: Hypothesis): boolean {
  return withInkAbove(parted, SEARCH.levelWithWalls).isSolvable;
}

/** Erases a faint line in the outer wall beside a pointer, if that gives the maze the one opening that it lacks. */
function withoutLineAcrossEntrance(closed: Hypothesis): Hypothesis {
  const { openings, pointers, binary, ends } = closed;
  const isMissingDoor = openings.length < 2 && ends.source !== "marks" && pointers.some(({ isInside }) => !isInside);
  if (!isMissingDoor || pointers.length > ENDS.mostPointers || binary.isThresholdGiven) return closed;
  const open = toHypothesis({ ...closed, ...withWalls(closed, withoutFaintOuterWall(closed)) });
  const isDoor = open.openings.length === openings.length + 1 && pointedOpenings(open).length === open.openings.length;
  return isDoor && open.isSolvable && isEvident(open.ends) ? { ...open, hadLineAcrossEntrance: true } : closed;
}

function withInkAbove(parted: Hypothesis, thresholds: number): Hypothesis {
  const layout = withWalls(parted, strongerThan(parted, thresholds * parted.binary.threshold));
  return toHypothesis({ ...parted, ...layout, withFaint: parted.binary });
}

function bestHypothesis(picture: Pixels, hints: Hints): Hypothesis | undefined {
  const { given, wall, threshold, isVouchedFor } = hints;
  const hues = findHueComponents(picture);
  const samples = takeSamples(picture, hues);
  const backgrounds = guessBackgrounds(picture, samples, isVouchedFor).filter((one) => one.wall === (wall ?? one.wall));
  let best: Hypothesis | undefined;
  const solvableShades = new Set<WallShade>();
  const affordable = Math.max(
    SEARCH.fewestBackgrounds,
    Math.ceil(SEARCH.pixelBudget / (picture.width * picture.height)),
  );
  for (const background of backgrounds.slice(0, affordable)) {
    // Dilating walls that are already whole could only seal an opening.
    if (background.isBroken && best?.faults.length === 0) continue;
    const found = binarise(picture, samplesWithin(samples, picture, background.sheet), background, threshold);
    const binary = background.isBroken ? closeGaps(found) : found;
    if (!binary) continue;
    for (const hypothesis of hypothesesFor({ picture, hues, background, binary }, given)) {
      if (!best || isBetter(hypothesis, best)) best = hypothesis;
      if (isSettled(best)) return best;
      const isStatedInLargeMaze = isStated(hypothesis.ends) && cellsIn(hypothesis) >= RULE.fewestCells.evident;
      if (isStatedInLargeMaze && isSettled(hypothesis)) solvableShades.add(background.wall);
    }
  }
  return (
    best && { ...best, isSolvableInverted: solvableShades.has(best.background.wall === "dark" ? "light" : "dark") }
  );
}

/** Each group of walls in its own hull, and last the whole picture, for walls that enclose nothing. */
function* hypothesesFor(binarisation: Binarisation, given: PixelEnds): Generator<Hypothesis> {
  const { binary, background } = binarisation;
  let budget = SEARCH.pixelBudget;
  let isBorderless = false;
  let hasFoundWalls = false;
  let wallsHull: ConvexHull | undefined;
  for (const group of wallGroups(binary, given.start)) {
    const { hull, earlierSeeds, widenings, prominence } = group;
    // What stands beside a sound maze is a logo or another maze, whatever ends it has.
    if (hasFoundWalls && earlierSeeds > 0) break;
    const isFirst = earlierSeeds + widenings === 0;
    const isFallback = !isFirst || background.isBroken === true;
    const within = (hull: ConvexHull): Hypothesis =>
      toHypothesis({
        ...measureLayout(binarisation, { ...group, hull }, listOf(given)),
        given,
        prominence,
        isFallback,
      });
    const whole = within(hull);
    if (isAmongObstacles(whole)) break;
    wallsHull ??= (background.isUneven && group.wallsHull) || hull;
    isBorderless ||= isFirst && mayLackBorder(whole);
    const isLeaky = whole.leak > RULE.mostLeak && earlierSeeds === 0 && !isBorderless;
    // Closing concavities is slow, so it is left for the best hypothesis, unless they leak enough to be a fault.
    const hypothesis = isLeaky ? (withLooseWall(within, group.widenedHull()) ?? withinOutline(whole)) : whole;
    hasFoundWalls ||= hypothesis.faults.length === 0 && (!group.wallsHull || widenings > 0);
    yield hypothesis;
    const inner = whole.ends.source === "none" && isFirst ? insideMargin(whole) : undefined;
    const notched = inner && { ...within(inner), wallsHull: group.wallsHull ?? hull };
    if (notched?.isSolvable && notched.leak <= RULE.mostLeak) yield notched;
    budget -= areaOf(hull);
    if (budget < 0) return;
  }
  // A photo has spots of colour anywhere, so only its walls or its sheet can say where the maze is.
  if (background.isUneven && !given.start && !background.sheet) return;
  const field = wholePicture(binarisation, { given, wallsHull, isUnbounded: !isBorderless });
  if (isStated(field.ends)) yield field;
}

/** The hypothesis that the maze fills the picture, or its sheet. */
function wholePicture(binarisation: Binarisation, origin: Omit<Origin, "prominence" | "isFallback">): Hypothesis {
  const everywhere = { hull: binarisation.background.sheet ?? hullOfImage(binarisation.binary), arrows: [], loose: [] };
  const layout = { ...measureLayout(binarisation, everywhere, listOf(origin.given)), leak: 0, hasConcavities: false };
  return toHypothesis({ ...layout, ...origin, prominence: 1, isFallback: true });
}

/** The same hypothesis with no way round through its concavities, unless that would cut off part of the maze. */
function withinOutline(whole: Hypothesis): Hypothesis {
  if (!whole.hasConcavities) return whole;
  const trimmed = toHypothesis({ ...whole, ...withoutConcavities(whole) });
  if (isTrimmingSafe(whole, trimmed)) return { ...trimmed, hasConcavities: false };
  return { ...whole, hasConcavities: false, ...(hasCorridors(trimmed) ? { concavities: trimmed.binary } : {}) };
}

/** Given ends that lie beyond some blots in a drawing ask for a way between or round them. */
function isAmongObstacles(hypothesis: Hypothesis): boolean {
  const { ends, background, hull, leak, openings } = hypothesis;
  if (ends.source !== "given" || background.isUneven || background.ignoresShade) return false;
  const isEnclosure = leak === 0 && openings.length === 2;
  return !isEnclosure && listOf(ends).every(({ x, y }) => !holds(hull, x, y)) && !hasCorridors(hypothesis);
}

/** A stretch of outer wall between two doors may touch no other wall. It belongs if it stops the leak and leaves doors. */
function withLooseWall(within: (hull: ConvexHull) => Hypothesis, widened?: ConvexHull): Hypothesis | undefined {
  const whole = widened && within(widened);
  return whole?.faults.length === 0 && !whole.hasConcavities && whole.openings.length >= 2 ? whole : undefined;
}

/** Whether leaky walls, or tiles, run off the picture on most sides, so that its edge may serve as their outer wall. */
function mayLackBorder({ binary: { width, height }, hull: box, widths, leak }: Hypothesis): boolean {
  if (leak <= SEARCH.mostBorderLeak && widths.wall !== widths.corridor) return false;
  const margins = [box.left, box.top, width - box.right, height - box.bottom].filter((margin) => margin > 0);
  return margins.length <= 1 && areaOf(box) > (width * height) / 2;
}

/**
 * Where a margin has the colour of the walls, an opening is only a notch in it. This gives the box that the maze
 * would have without that margin: out to the end of a notch, and one wall past the floor on a side that has none.
 */
function insideMargin({ binary, hull, widths }: Hypothesis): ConvexHull | undefined {
  const [floor] = new Components(binary, BACKGROUND, 4, hull).largest;
  if (!floor) return undefined;
  const { left, top, right, bottom } = floor;
  const wallBeyond = (first: number, step: number, length: number): number => {
    let clear = 0;
    for (let at = 0; at < length; at++) if (binary.values[first + at * step] === BACKGROUND) clear++;
    return clear > length / 2 ? widths.wall : 0;
  };
  const { width, height } = binary;
  return hullOfBox({
    left: Math.max(0, left - wallBeyond(top * width + left, width, bottom - top)),
    top: Math.max(0, top - wallBeyond(top * width + left, 1, right - left)),
    right: Math.min(width, right + wallBeyond(top * width + right - 1, width, bottom - top)),
    bottom: Math.min(height, bottom + wallBeyond((bottom - 1) * width + left, 1, right - left)),
  });
}

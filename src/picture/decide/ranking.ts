/** Chooses between two hypotheses by their faults. Walls come first: a route counts only where all else is equal. */

import { areaOf } from "../image/hull.js";
import { BACKGROUND, nearestWhere, type Pixel } from "../image/images.js";
import { RULE, SEARCH } from "../thresholds.js";
import { isEvident, isStated, listOf } from "./choose-ends.js";
import type { Hypothesis } from "./rules.js";

/** What counts against a hypothesis, in order of importance. */
function penaltiesOf({ faults, ends, isUnbounded = false }: Hypothesis): number[] {
  const fatal = faults.filter(({ verdict }) => verdict === "fatal");
  return [fatal.length, faults.length, !isStated(ends), !isEvident(ends), isUnbounded].map(Number);
}

/** Whether there is no need to look further. */
export function isSettled(best: Hypothesis): boolean {
  return best.faults.length === 0 && isEvident(best.ends) && best.isSolvable && !hasThickStrokes(best);
}

/** Whether a later hypothesis is plainly better than an earlier, and so likelier, one. */
export function isBetter(later: Hypothesis, earlier: Hypothesis): boolean {
  const before = penaltiesOf(earlier);
  const worse = penaltiesOf(later)
    .map((count, index) => count - before[index])
    .find(Boolean);
  if (worse) return worse < 0;
  // The walls of a maze with no route always join up, so a route with wall and floor exchanged proves nothing.
  const isClean = earlier.unreachedShare <= RULE.mostUnreached.clean || later.unreachedShare > RULE.mostUnreached.clean;
  const isInverted = isClean && later.background.wall !== earlier.background.wall && later.background.wall === "light";
  // Nor does a route through the margin, between a sound maze and a frame or a table.
  const goesThroughMargin =
    earlier.faults.length === 0 && areaOf(later.hull) > SEARCH.mostGrowth * areaOf(earlier.hull);
  if (!later.isSolvable || isInverted || goesThroughMargin) return false;
  if (hasThickStrokes(earlier) && !hasThickStrokes(later)) return true;
  // Nor does losing faint strokes in the shade.
  return !earlier.isSolvable && !(earlier.background.strokes && later.background.ignoresShade);
}

/** Thick walls are never faint, so a search for faint strokes has only added captions and grain to them. */
function hasThickStrokes({ background, widths }: Hypothesis): boolean {
  return background.strokes !== undefined && widths.wall >= widths.corridor;
}

/** Whether closing the concavities of a hypothesis has taken nothing from the maze itself. */
export function isTrimmingSafe(whole: Hypothesis, trimmed: Hypothesis): boolean {
  const { binary, widths, meant } = trimmed;
  const isFloor = ({ x, y }: Pixel): boolean => binary.values[y * binary.width + x] === BACKGROUND;
  const isNearFloor = (end: Pixel): boolean => !!nearestWhere(end, SEARCH.concavityReach * widths.corridor, isFloor);
  const stated = whole.ends.source === "given" ? trimmed.ends : whole.ends;
  if (isStated(stated) && (meant.margin === "unclear" || !listOf(stated).every(isNearFloor))) return false;
  // Gaps that are no wider than doors are doors, and losing one of three would make the other two look certain.
  const doors = whole.leak === 0 || whole.ends.source === "openings" ? whole.openings.length : 0;
  if (!isStated(stated) && trimmed.openings.length < doors && trimmed.ends.source !== "pointers") return false;
  // Without the faint strokes, a part of the maze itself can look like a concavity.
  return (
    !(whole.background.strokes === "bold" && whole.isSolvable && !trimmed.isSolvable) &&
    countSeriousFaults(trimmed) <= countSeriousFaults(whole)
  );
}

function countSeriousFaults({ faults }: Hypothesis): number {
  return faults.filter(({ verdict }) => verdict !== "slight").length;
}

/** What is known of one way to see a maze in a picture: a layout, the ends that it offers, and what they reach. */

import { NO_COMPONENT } from "../image/connected-components.js";
import type { ConvexHull } from "../image/hull.js";
import type { Plane } from "../image/images.js";
import { hasCorridors } from "../measure/corridors.js";
import { isOnWalls, type Layout, regionNear } from "../measure/layout.js";
import { RULE, SEARCH } from "../thresholds.js";
import { isInMargin, type MeantEnds, movedInside } from "./caller-ends.js";
import { chooseEnds, type FoundEnds, listOf, type PixelEnds } from "./choose-ends.js";

/** How the search came to a layout. */
export interface Origin {
  readonly given: PixelEnds;
  /** The walls' share of all the detail in the picture. */
  readonly prominence: number;
  /** Whether likelier walls were tried first. */
  readonly isFallback: boolean;
  /** Where the hull is the whole picture, that of the likeliest walls alone. */
  readonly wallsHull?: ConvexHull | undefined;
  /** Whether nothing but the picture's edge, far from the walls, keeps a route in. */
  readonly isUnbounded?: boolean;
  /** Whether a reading with wall and floor exchanged has no faults, and joins the stated ends. */
  readonly isSolvableInverted?: boolean;
  /** Whether a faint line across an entrance was left out. */
  readonly hadLineAcrossEntrance?: boolean;
  /** Marks as outside the concavities that could not be closed. */
  readonly concavities?: Plane;
  /** The walls, with the faint ones that were left out since there was no other way. */
  readonly withFaint?: Plane;
}

/** A layout and its ends, before they are judged. */
export interface Evidence extends Layout, Origin {
  readonly meant: MeantEnds;
  readonly ends: FoundEnds;
  /** Whether a goal is in the start's region of floor, whether an end is far from any, and whether one is on a wall. */
  readonly isSolvable: boolean;
  readonly isOutside: boolean;
  readonly isOnWall: boolean;
  /** How many pixels of floor each end can reach, and the share of the floor that none can. */
  readonly reached: readonly number[];
  readonly unreachedShare: number;
}

/** Chooses a layout's ends, and finds what they reach. */
export function evidenceOf(seen: Layout & Origin): Evidence {
  const { given, floor, leak, prominence, isFallback } = seen;
  const isSoleEnclosure = leak <= RULE.mostLeak && prominence >= SEARCH.soleProminence && !isFallback;
  const hasEndOutside = isSoleEnclosure && listOf(given).some((end) => isInMargin(end, seen)) && hasCorridors(seen);
  const meant = hasEndOutside ? movedInside(given, seen) : given;
  const ends = chooseEnds(seen, meant);
  const regions = listOf(ends).map((end) => regionNear(seen, end));
  const labels = regions.length > 0 ? [...new Set(regions)] : [floor.largest[0]?.label];
  const reached = labels.map((label) => floor.areaOf(label));
  const all = floor.largest.reduce((sum, { area }) => sum + area, 0);
  return {
    ...seen,
    meant,
    ends,
    reached,
    unreachedShare: all > 0 ? Math.max(0, 1 - reached.reduce((sum, area) => sum + area) / all) : 1,
    isSolvable: regions[0] !== NO_COMPONENT && regions.includes(regions[0], 1),
    isOutside: regions.includes(NO_COMPONENT),
    isOnWall: listOf(meant).some((end) => isOnWalls(seen, end)),
  };
}

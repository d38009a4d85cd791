/** Measures a route against the walls that it was found among. */

import { hullOfComponents } from "../image/connected-components.js";
import { type ConvexHull, holds, shorterSide } from "../image/hull.js";
import { lengthOf, OUTSIDE, type Pixel, type Plane } from "../image/images.js";
import { ROUTE } from "../thresholds.js";
import type { Layout } from "./layout.js";

/** How a route lies in its maze. */
export interface RouteMeasures {
  /** Its length, as a share of the maze's shorter side. */
  readonly reach: number;
  /** The shares of it that are beside the edge of its floor, and in concavities that may be no part of the maze. */
  readonly atEdge: number;
  readonly inConcavities: number;
  /** The share of it that is beyond the walls. */
  readonly beyondWalls: number;
  /** Whether it leaves the walls on its way, or never comes among them. It may begin and end beyond them. */
  readonly leavesWalls: boolean;
}

/** Measures a line of evenly spaced pixels. `wallsHull` and `concavities` are what the layout's own outline leaves in. */
export function measureRoute(
  layout: Layout & { readonly wallsHull?: ConvexHull | undefined; readonly concavities?: Plane },
  line: readonly Pixel[],
): RouteMeasures {
  const { floor, binary, widths, hull, wallsHull = hull, concavities } = layout;
  const share = (test: (at: Pixel) => boolean): number => line.filter(test).length / line.length;
  const region = floor.labelAt(line[line.length >> 1]);
  // The edge is that of the route's own floor, since a margin that was taken for a wall widens the hull.
  const outline = region < 0 ? hull : hullOfComponents(floor, [region], binary);
  const band = Math.max(widths.corridor, Math.round(ROUTE.edgeBand * shorterSide(outline)));
  const within = line.map(({ x, y }) => wallsHull === hull || holds(wallsHull, x, y));
  return {
    reach: lengthOf(line) / shorterSide(hull),
    atEdge: share(({ x, y }) => [-band, band].some((by) => !holds(outline, x + by, y) || !holds(outline, x, y + by))),
    inConcavities: share(({ x, y }) => concavities?.values[y * concavities.width + x] === OUTSIDE),
    beyondWalls: within.filter((isWithin) => !isWithin).length / line.length,
    leavesWalls: !within.includes(true) || within.slice(within.indexOf(true), within.lastIndexOf(true)).includes(false),
  };
}

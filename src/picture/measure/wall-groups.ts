/**
 * Groups the components of the foreground into sets that may be one maze's walls, and returns the convex hull of each.
 * It labels the picture once, and then makes a bounded number of passes over its runs.
 */

import { type Component, Components, hullOfComponents } from "../image/connected-components.js";
import {
  areaOf,
  type BoundingBox,
  type ConvexHull,
  holds,
  longerSide,
  overlaps,
  shorterSide,
  surrounds,
} from "../image/hull.js";
import { FOREGROUND, type Pixel, type Plane } from "../image/images.js";
import { GROUPING } from "../thresholds.js";
import type { Outline } from "./layout.js";
import { measureWidths } from "./widths.js";

/** Some components of the foreground that may be the walls of the maze. */
export interface WallGroup extends Outline {
  /** How many likelier components were started from before this one's. */
  readonly earlierSeeds: number;
  /**
   * How many times the group was widened to components that merely stand near. Any of them may be a frame or a
   * caption.
   */
  readonly widenings: number;
  /** Where its outermost ink may be only a frame or a table, the hull of what stands inside that. */
  readonly wallsHull: ConvexHull | undefined;
  /** Its share of all the detail in the picture. */
  readonly prominence: number;
  /** The hull that takes in all that stands near as well, if anything does. */
  readonly widenedHull: () => ConvexHull | undefined;
}

/**
 * Proposes groups of walls, the likeliest first. Each starts from the most intricate component left, and takes in those
 * that reach inside its convex hull. A maze's components interlock in that way; a frame or a caption does not.
 */
export function* wallGroups(binary: Plane, start: Pixel | undefined): Generator<WallGroup> {
  const components = new Components(binary, FOREGROUND, 8);
  const tried = new Set<Component>();
  const priority = (component: Component): number =>
    intricacy(component) * (start && isBeside(component, start) ? GROUPING.startWeight : 1);
  const seeds = components.largest.toSorted((a, b) => priority(b) - priority(a));
  for (let earlierSeeds = 0; earlierSeeds < GROUPING.mostSeeds; earlierSeeds++) {
    const seed = seeds.find((component) => !tried.has(component));
    if (!seed) return;
    const group = new Group(binary, components, seed);
    group.interlock();
    // A seed that surrounds a component may be a frame, so that component still gets its own turn.
    for (const component of group.members) if (!surrounds(seed, component)) tried.add(component);
    const unwidened = group.hull;
    for (let widenings = 0; widenings <= GROUPING.mostWidenings; widenings++) {
      const prominence = group.members.reduce((sum, component) => sum + component.runs, 0) / components.runs;
      let hasWidened: boolean | undefined;
      const widenedHull = (): ConvexHull | undefined => {
        hasWidened ??= group.widen();
        return hasWidened ? group.hull : undefined;
      };
      const members = new Set(group.members);
      const loose = components.largest.filter((component) => !members.has(component));
      yield {
        hull: group.hull,
        arrows: group.arrows(),
        loose,
        wallsHull: group.framed() ?? (widenings > 0 ? unwidened : undefined),
        earlierSeeds,
        widenings,
        prominence,
        widenedHull,
      };
      if (widenings === GROUPING.mostWidenings || !widenedHull()) break;
    }
  }
}

/**
 * A frame, however large, has only two runs to a row. A long, low component is more likely a toolbar or a line
 * of text.
 */
function intricacy(component: Component): number {
  const squareness = Math.min(1, (GROUPING.usualAspect * shorterSide(component)) / longerSide(component));
  return (
    squareness *
    (Math.max(0, component.runs - 2 * (component.bottom - component.top)) + GROUPING.sizeWeight * longerSide(component))
  );
}

function isPanel(component: Component, corridor: number): boolean {
  return (
    component.area > GROUPING.panel.fill * areaOf(component) &&
    component.area > GROUPING.panel.corridorsInRun * corridor * component.runs
  );
}

function isBeside(component: Component, { x, y }: Pixel): boolean {
  const beyond = Math.max(component.left - x, x - component.right, component.top - y, y - component.bottom);
  return beyond <= GROUPING.beside * shorterSide(component);
}

class Group {
  readonly members: Component[] = [];
  hull: ConvexHull;
  readonly #components: Components;
  readonly #size: Plane;
  readonly #corridor: number;
  #outsiders: Component[];

  constructor(binary: Plane, components: Components, seed: Component) {
    this.#components = components;
    this.#size = binary;
    this.#corridor = measureWidths(binary, seed).corridor;
    this.#outsiders = components.largest.filter(
      (component) => component !== seed && longerSide(component) >= this.#corridor,
    );
    this.hull = this.#add([seed]);
  }

  /** Takes in the walls that reach inside the hull, and any that stand beside it and are about as large. */
  interlock(): void {
    const corridor = this.#corridor;
    const isWall = (component: Component): boolean =>
      shorterSide(component) >= corridor || longerSide(component) > GROUPING.longestArrow * corridor;
    const isOtherHalf = (component: Component): boolean =>
      shorterSide(component) >= corridor &&
      longerSide(component) >= longerSide(this.hull) / 2 &&
      !surrounds(component, this.hull) &&
      !isPanel(component, corridor);
    for (let round = 0; round < GROUPING.mostRounds; round++) {
      if (!this.#takeIn(0, isWall) && !this.#takeIn(GROUPING.reach * corridor, isOtherHalf)) return;
    }
  }

  /** Takes in all that stands near. Returns whether there was anything. */
  widen(): boolean {
    const hasWidened = this.#takeIn(GROUPING.reach * this.#corridor, () => true);
    if (hasWidened) this.interlock();
    return hasWidened;
  }

  /** The hull of the long components that stand clear of the group's edge, if they are most of its detail. */
  framed(): ConvexHull | undefined {
    const long = this.members.filter((one) => longerSide(one) >= GROUPING.framed.length * longerSide(this.hull));
    const inner = long.filter((one) => surrounds(this.hull, one));
    const runsOf = (components: Component[]): number => components.reduce((sum, { runs }) => sum + runs, 0);
    if (runsOf(inner) <= GROUPING.framed.runs * runsOf(long)) return undefined;
    return hullOfComponents(
      this.#components,
      inner.map(({ label }) => label),
      this.#size,
    );
  }

  /** The narrow components that are partly inside the hull. */
  arrows(): BoundingBox[] {
    const { hull } = this;
    const sticksOut = ({ left, top, right, bottom }: BoundingBox): boolean =>
      !holds(hull, left, top) || !holds(hull, right - 1, bottom - 1);
    return this.#outsiders.filter(
      (component) => shorterSide(component) < this.#corridor && sticksOut(component) && overlaps(hull, component),
    );
  }

  /** Adds the suitable components that come within `reach` of the hull. Returns whether there were any. */
  #takeIn(reach: number, suits: (component: Component) => boolean): boolean {
    if (!this.#outsiders.some(suits)) return false;
    const { top, bottom, lefts, rights } = this.hull;
    const isNear = new Uint8Array(this.#components.count);
    this.#components.eachRun((label, y, left, right) => {
      if (y < top - reach || y >= bottom + reach) return;
      const row = Math.min(bottom - 1, Math.max(top, y)) - top;
      if (right > lefts[row] - reach && left < rights[row] + reach) isNear[label] = 1;
    });
    const near = this.#outsiders.filter((component) => isNear[component.label] && suits(component));
    this.#outsiders = this.#outsiders.filter((component) => !(isNear[component.label] && suits(component)));
    if (near.length > 0) this.hull = this.#add(near);
    return near.length > 0;
  }

  #add(newcomers: readonly Component[]): ConvexHull {
    this.members.push(...newcomers);
    return hullOfComponents(
      this.#components,
      this.members.map(({ label }) => label),
      this.#size,
    );
  }
}

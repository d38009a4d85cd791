/**
 * Connected-component labelling on runs, with union-find (He, Chao and Suzuki, "A run-based two-scan labeling
 * algorithm", 2008). It returns a label for each run, and the area and box of the largest components. Finding the runs
 * is linear in the pixels; all else follows the number of runs.
 */

import { DisjointSets, doubled } from "../../grid/collections.js";
import { BLOB } from "../thresholds.js";
import { type BoundingBox, type ConvexHull, hullOf, hullOfImage, longerSide } from "./hull.js";
import type { Pixel, Plane } from "./images.js";

/** A connected component: pixels of one value that touch each other, and the box round them. */
export interface Component extends BoundingBox {
  readonly label: number;
  readonly area: number;
  /** How many runs it has. */
  readonly runs: number;
}

/** The label of a pixel that is in no component. */
export const NO_COMPONENT = -1;

/** The foreground is 8-connected and the background 4-connected, so that no thin diagonal wall leaks. */
type Connectivity = 4 | 8;

/** Noise can make millions of components; only this many, the largest, are worth describing. */
const MOST_DESCRIBED = 4096;

/** The connected components of one value in a plane. */
export class Components {
  /** The largest components, largest first. */
  readonly largest: readonly Component[];
  /** How many components there are. Their labels count from 0. */
  readonly count: number;
  /** How many runs there are in all. */
  readonly runs: number;
  readonly #runs: Runs;
  readonly #labels: Int32Array;
  readonly #areas: Int32Array;

  constructor(plane: Plane, value: number, connectivity: Connectivity, within: ConvexHull = hullOfImage(plane)) {
    this.#runs = findRuns(plane, value, within);
    this.runs = this.#runs.firsts[plane.height];
    this.#labels = new Int32Array(this.runs);
    this.count = labelRuns(this.#runs, this.#labels, connectivity === 8 ? 1 : 0);
    this.#areas = new Int32Array(this.count);
    this.largest = this.#describe();
  }

  /** The label of the component that a pixel is in. It may be asked of any place. */
  labelAt({ x, y }: Pixel): number {
    const { firsts, edges } = this.#runs;
    for (let low = firsts[y], high = firsts[y + 1]; low < high; ) {
      const run = (low + high) >> 1;
      if (x < edges[2 * run]) high = run;
      else if (x >= edges[2 * run + 1]) low = run + 1;
      else return this.#labels[run];
    }
    return NO_COMPONENT;
  }

  /** How many pixels have a label. */
  areaOf(label: number): number {
    return this.#areas[label] ?? 0;
  }

  /** Visits every run, from the top left. */
  eachRun(visit: (label: number, y: number, left: number, right: number) => void): void {
    const { firsts, edges } = this.#runs;
    const labels = this.#labels;
    for (let y = 0, run = 0; y + 1 < firsts.length; y++) {
      for (const end = firsts[y + 1]; run < end; run++) visit(labels[run], y, edges[2 * run], edges[2 * run + 1]);
    }
  }

  #describe(): Component[] {
    const areas = this.#areas;
    const [runs, lefts, tops, rights, bottoms] = [areas, areas, areas, areas, areas].map((zeros) => zeros.slice());
    this.eachRun((label, y, left, right) => {
      if (runs[label]++ === 0) [lefts[label], tops[label]] = [left, y];
      if (left < lefts[label]) lefts[label] = left;
      if (right > rights[label]) rights[label] = right;
      bottoms[label] = y + 1;
      areas[label] += right - left;
    });
    const least = areas.toSorted().at(-MOST_DESCRIBED) ?? 0;
    const labels = areas.map((_, label) => label);
    const kept = [labels.filter((label) => areas[label] > least), labels.filter((label) => areas[label] === least)];
    return [...kept[0], ...kept[1].subarray(0, MOST_DESCRIBED - kept[0].length)]
      .map((label) => {
        const box = { left: lefts[label], top: tops[label], right: rights[label], bottom: bottoms[label] };
        return { label, area: areas[label], runs: runs[label], ...box };
      })
      .sort((a, b) => b.area - a.area);
  }
}

/** A run takes the label of one that it touches in the row above, and joins those of any others. Returns the count. */
function labelRuns({ firsts, edges }: Runs, labels: Int32Array, slack: number): number {
  const sets = new DisjointSets(labels.length);
  let count = 0;
  for (let y = 0, run = 0; y + 1 < firsts.length; y++) {
    const endAbove = firsts[y];
    for (let above = y > 0 ? firsts[y - 1] : 0, end = firsts[y + 1]; run < end; run++) {
      const left = edges[2 * run] - slack;
      const right = edges[2 * run + 1] + slack;
      while (above < endAbove && edges[2 * above + 1] <= left) above++;
      const label = above < endAbove && edges[2 * above] < right ? labels[above] : count++;
      for (; above + 1 < endAbove && edges[2 * above + 2] < right; above++) sets.join(label, labels[above + 1]);
      labels[run] = label;
    }
  }
  return renumber(labels, sets, count);
}

function renumber(labels: Int32Array, sets: DisjointSets, drafts: number): number {
  const numbers = new Int32Array(drafts).fill(NO_COMPONENT);
  let count = 0;
  for (let draft = 0; draft < drafts; draft++) {
    const root = sets.find(draft);
    if (numbers[root] === NO_COMPONENT) numbers[root] = count++;
    numbers[draft] = numbers[root];
  }
  for (let run = 0; run < labels.length; run++) labels[run] = numbers[labels[run]];
  return count;
}

/** The unbroken stretches of one value along the rows of a plane. */
interface Runs {
  /** The index of each row's first run, and at the end their count. */
  readonly firsts: Int32Array;
  /** Run `n` reaches from `edges[2 * n]` up to `edges[2 * n + 1]`. */
  readonly edges: Int32Array;
}

/** Finds the runs of a value inside a hull. */
function findRuns({ width, height, values }: Plane, value: number, within: ConvexHull): Runs {
  const firsts = new Int32Array(height + 1);
  let edges = new Int32Array(width + 2);
  for (let y = within.top, row = 0; y < within.bottom; y++, row++) {
    const count = 2 * firsts[y];
    if (count + width + 2 > edges.length) edges = doubled(edges);
    const line = values.subarray(y * width, y * width + within.rights[row]);
    firsts[y + 1] = addEdges(edges, count, line, within.lefts[row], value) / 2;
  }
  return { firsts: firsts.fill(firsts[within.bottom], within.bottom), edges };
}

/** It writes at every pixel and moves on only at an edge, since a branch on a fine maze is mostly mispredicted. */
function addEdges(edges: Int32Array, first: number, line: Uint8Array, left: number, value: number): number {
  let count = first;
  let wasIn = 0;
  for (let x = left; x < line.length; x++) {
    const isIn = Number(line[x] === value);
    edges[count] = x;
    count += isIn ^ wasIn;
    wasIn = isIn;
  }
  edges[count] = line.length;
  return count + wasIn;
}

/** The convex hull of some components of a plane. */
export function hullOfComponents(
  components: Components,
  labels: readonly number[],
  { width, height }: Plane,
): ConvexHull {
  const lefts = new Int32Array(height).fill(width);
  const rights = new Int32Array(height);
  const isChosen = new Uint8Array(components.count);
  for (const label of labels) isChosen[label] = 1;
  components.eachRun((label, y, left, right) => {
    if (!isChosen[label]) return;
    lefts[y] = Math.min(lefts[y], left);
    rights[y] = right;
  });
  return hullOf(lefts, rights);
}

/** Whether a component is solid and about as wide as it is high, unlike a wall. */
export function isBlob(component: Component): boolean {
  return component.area >= BLOB.leastFill * longerSide(component) ** 2;
}

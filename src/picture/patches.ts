import { DisjointSets } from "../core/disjoint-sets.js";
import { IntList } from "../core/int-list.js";
import { type Box, type Outline, wholeOf } from "./outline.js";
import type { Pixel, Plane } from "./pixels.js";

/** Some pixels of one value that touch each other, and the box round them. */
export interface Patch extends Box {
  readonly label: number;
  readonly area: number;
  /** How many unbroken stretches of a row it has. */
  readonly runs: number;
}

/** The label of a pixel that is in no patch. */
export const NO_PATCH = -1;

/** Whether pixels that meet only at a corner touch. They do in ink and not in floor, so no thin diagonal wall leaks. */
export type Touch = "sides" | "corners";

/** Noise can make millions of patches; only this many, the largest, are worth describing. */
const MOST_DESCRIBED = 4096;

/** The connected patches of one value in a plane. It works on runs, so time and memory follow the picture's detail. */
export class Patches {
  /** The largest patches, largest first. */
  readonly largest: readonly Patch[];
  /** How many runs there are in all. */
  readonly runs: number;
  /** The index of each row's first run. */
  readonly #firstRuns: Int32Array;
  readonly #lefts = new IntList();
  readonly #rights = new IntList();
  readonly #labels: Int32Array;
  readonly #areas: Int32Array;

  constructor(plane: Plane, value: number, touch: Touch, within: Outline = wholeOf(plane)) {
    this.#firstRuns = new Int32Array(plane.height + 1);
    for (let y = 0; y < plane.height; y++) {
      if (y >= within.top && y < within.bottom) this.#addRuns(plane, value, y, within);
      this.#firstRuns[y + 1] = this.#lefts.length;
    }
    this.runs = this.#lefts.length;
    this.#labels = new Int32Array(this.runs).fill(NO_PATCH);
    this.#areas = this.#label(this.#join(touch === "corners" ? 1 : 0));
    this.largest = this.#describe();
  }

  /** The label of the patch that a pixel is in. */
  labelAt({ x, y }: Pixel): number {
    let [low, high] = [this.#firstRuns[y], this.#firstRuns[y + 1]];
    while (low < high) {
      const run = (low + high) >> 1;
      if (x < this.#lefts.items[run]) high = run;
      else if (x >= this.#rights.items[run]) low = run + 1;
      else return this.#labels[run];
    }
    return NO_PATCH;
  }

  /** How many pixels have a label. */
  areaOf(label: number): number {
    return this.#areas[label] ?? 0;
  }

  /** Visits every run, from the top left. */
  eachRun(visit: (label: number, y: number, left: number, right: number) => void): void {
    const [firstRuns, labels, lefts, rights] = [this.#firstRuns, this.#labels, this.#lefts.items, this.#rights.items];
    for (let y = 0, run = 0; y + 1 < firstRuns.length; y++) {
      for (const end = firstRuns[y + 1]; run < end; run++) visit(labels[run], y, lefts[run], rights[run]);
    }
  }

  #addRuns({ width, values }: Plane, value: number, y: number, { top, lefts, rights }: Outline): void {
    const [row, end] = [y * width, rights[y - top]];
    for (let x = lefts[y - top]; x < end; x++) {
      if (values[row + x] !== value) continue;
      this.#lefts.push(x);
      while (x < end && values[row + x] === value) x++;
      this.#rights.push(x);
    }
  }

  /** Walks each pair of neighbouring rows in step, as in a merge. */
  #join(slack: number): DisjointSets {
    const sets = new DisjointSets(this.runs);
    const [firstRuns, lefts, rights] = [this.#firstRuns, this.#lefts.items, this.#rights.items];
    for (let y = 1; y + 1 < firstRuns.length; y++) {
      const [endAbove, end] = [firstRuns[y], firstRuns[y + 1]];
      for (let above = firstRuns[y - 1], run = endAbove; above < endAbove && run < end; ) {
        if (lefts[above] < rights[run] + slack && lefts[run] < rights[above] + slack) sets.join(above, run);
        if (rights[above] < rights[run]) above++;
        else run++;
      }
    }
    return sets;
  }

  /** Numbers the sets from 0, and returns their areas. */
  #label(sets: DisjointSets): Int32Array {
    const [labels, lefts, rights] = [this.#labels, this.#lefts.items, this.#rights.items];
    const areas = new IntList();
    for (let run = 0; run < labels.length; run++) {
      const root = sets.find(run);
      if (labels[root] === NO_PATCH) {
        labels[root] = areas.length;
        areas.push(0);
      }
      labels[run] = labels[root];
      areas.items[labels[run]] += rights[run] - lefts[run];
    }
    return areas.view();
  }

  #describe(): Patch[] {
    const areas = this.#areas;
    const tooSmall = areas.toSorted().at(-MOST_DESCRIBED - 1) ?? 0;
    const slots = new Int16Array(areas.length).fill(-1);
    const patches: { -readonly [Key in keyof Patch]: number }[] = [];
    this.eachRun((label, y, left, right) => {
      if (areas[label] <= tooSmall) return;
      if (slots[label] < 0) {
        slots[label] = patches.push({ label, area: areas[label], runs: 0, left, top: y, right, bottom: y }) - 1;
      }
      const patch = patches[slots[label]];
      patch.runs++;
      patch.bottom = y + 1;
      if (left < patch.left) patch.left = left;
      if (right > patch.right) patch.right = right;
    });
    return patches.sort((a, b) => b.area - a.area);
  }
}

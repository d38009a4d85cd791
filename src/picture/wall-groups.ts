import { measure } from "./gauge.js";
import { INKED } from "./ink.js";
import {
  areaOf,
  type Box,
  holds,
  hullOf,
  longerSide,
  type Outline,
  overlaps,
  shorterSide,
  surrounds,
} from "./outline.js";
import { type Patch, Patches } from "./patches.js";
import type { Pixel, Plane } from "./pixels.js";

/** Some pieces of ink that may be the walls of the maze. */
interface WallGroup {
  readonly outline: Outline;
  /** Small pieces that overlap the hull and are no part of it, such as an arrow in a doorway. */
  readonly arrows: readonly Box[];
  /** How many likelier pieces were started from before this one's. */
  readonly earlierSeeds: number;
  /** How many times the group was widened to pieces that merely stand near. Any of them may be a frame or a caption. */
  readonly widenings: number;
  /** Its share of all the detail in the picture. */
  readonly prominence: number;
}

const MOST_SEEDS = 3;
const MOST_WIDENINGS = 2;
const MOST_ROUNDS = 5;
/** In corridor widths: the gap that a widening crosses, and the longest that an arrow is. */
const REACH = 2;
const LONGEST_ARROW = 4;
/** A toolbar or a banner fills most of its box, in long runs. */
const PANEL = { fill: 0.6, corridorsInRun: 4 };
const USUAL_ASPECT = 3;
const SIZE_WEIGHT = 0.1;
/** On a page of mazes, a given start picks out the one whose box it is within this share of. */
const BESIDE = 0.05;
const START_WEIGHT = 3;

/**
 * Proposes groups of walls, the likeliest first. Each starts from the most intricate piece left, and takes in those
 * that reach inside its convex hull. A maze's pieces interlock in that way; a frame or a caption does not.
 */
export function* wallGroups(ink: Plane, start: Pixel | undefined): Generator<WallGroup> {
  const pieces = new Patches(ink, INKED, "corners");
  const tried = new Set<Patch>();
  const promise = (piece: Patch): number => intricacy(piece) * (start && isBeside(piece, start) ? START_WEIGHT : 1);
  const seeds = pieces.largest.toSorted((a, b) => promise(b) - promise(a));
  for (let earlierSeeds = 0; earlierSeeds < MOST_SEEDS; earlierSeeds++) {
    const seed = seeds.find((piece) => !tried.has(piece));
    if (!seed) return;
    const group = new Group(ink, pieces, seed);
    for (let widenings = 0; widenings <= MOST_WIDENINGS; widenings++) {
      if (widenings > 0 && !group.widen()) break;
      group.interlock();
      // A seed that surrounds a piece may be a frame, so that piece still gets its own turn.
      if (widenings === 0) for (const piece of group.members) if (!surrounds(seed, piece)) tried.add(piece);
      const runs = group.members.reduce((sum, piece) => sum + piece.runs, 0);
      yield { outline: group.outline, arrows: group.arrows(), earlierSeeds, widenings, prominence: runs / pieces.runs };
    }
  }
}

/** A frame, however large, has only two runs to a row. A long, low piece is more likely a toolbar or a line of text. */
function intricacy(piece: Patch): number {
  const squareness = Math.min(1, (USUAL_ASPECT * shorterSide(piece)) / longerSide(piece));
  return squareness * (Math.max(0, piece.runs - 2 * (piece.bottom - piece.top)) + SIZE_WEIGHT * longerSide(piece));
}

function isPanel(piece: Patch, corridor: number): boolean {
  return piece.area > PANEL.fill * areaOf(piece) && piece.area > PANEL.corridorsInRun * corridor * piece.runs;
}

function isBeside(piece: Patch, { x, y }: Pixel): boolean {
  const beyond = Math.max(piece.left - x, x - piece.right, piece.top - y, y - piece.bottom);
  return beyond <= BESIDE * shorterSide(piece);
}

class Group {
  readonly members: Patch[] = [];
  outline: Outline;
  readonly #pieces: Patches;
  readonly #lefts: Int32Array;
  readonly #rights: Int32Array;
  readonly #corridor: number;
  #outsiders: Patch[];

  constructor(ink: Plane, pieces: Patches, seed: Patch) {
    this.#pieces = pieces;
    this.#lefts = new Int32Array(ink.height).fill(ink.width);
    this.#rights = new Int32Array(ink.height);
    this.#corridor = measure(ink, seed).corridor;
    this.#outsiders = pieces.largest.filter((piece) => piece !== seed && longerSide(piece) >= this.#corridor);
    this.outline = this.#add([seed]);
  }

  /** Takes in the walls that reach inside the hull, and any that stand beside it and are about as large. */
  interlock(): void {
    const corridor = this.#corridor;
    const isWall = (piece: Patch): boolean =>
      shorterSide(piece) >= corridor || longerSide(piece) > LONGEST_ARROW * corridor;
    const isOtherHalf = (piece: Patch): boolean =>
      shorterSide(piece) >= corridor &&
      longerSide(piece) >= longerSide(this.outline) / 2 &&
      !surrounds(piece, this.outline) &&
      !isPanel(piece, corridor);
    for (let round = 0; round < MOST_ROUNDS; round++) {
      if (!this.#takeIn(0, isWall) && !this.#takeIn(REACH * corridor, isOtherHalf)) return;
    }
  }

  /** Takes in all that stands near. Returns whether there was anything. */
  widen(): boolean {
    return this.#takeIn(REACH * this.#corridor, () => true);
  }

  /** The narrow pieces that are partly inside the hull. */
  arrows(): Box[] {
    const { outline } = this;
    const sticksOut = ({ left, top, right, bottom }: Box): boolean =>
      !holds(outline, left, top) || !holds(outline, right - 1, bottom - 1);
    return this.#outsiders.filter(
      (piece) => shorterSide(piece) < this.#corridor && sticksOut(piece) && overlaps(outline, piece),
    );
  }

  /** Adds the suitable pieces that come within `reach` of the hull. Returns whether there were any. */
  #takeIn(reach: number, suits: (piece: Patch) => boolean): boolean {
    if (!this.#outsiders.some(suits)) return false;
    const { top, bottom, lefts, rights } = this.outline;
    const isNear = new Uint8Array(this.#pieces.count);
    this.#pieces.eachRun((label, y, left, right) => {
      if (y < top - reach || y >= bottom + reach) return;
      const row = Math.min(bottom - 1, Math.max(top, y)) - top;
      if (right > lefts[row] - reach && left < rights[row] + reach) isNear[label] = 1;
    });
    const near = this.#outsiders.filter((piece) => isNear[piece.label] && suits(piece));
    this.#outsiders = this.#outsiders.filter((piece) => !(isNear[piece.label] && suits(piece)));
    if (near.length > 0) this.outline = this.#add(near);
    return near.length > 0;
  }

  #add(newcomers: readonly Patch[]): Outline {
    const [lefts, rights] = [this.#lefts, this.#rights];
    const isNew = new Uint8Array(this.#pieces.count);
    for (const { label } of newcomers) isNew[label] = 1;
    this.members.push(...newcomers);
    this.#pieces.eachRun((label, y, left, right) => {
      if (!isNew[label]) return;
      if (left < lefts[y]) lefts[y] = left;
      if (right > rights[y]) rights[y] = right;
    });
    return hullOf(lefts, rights);
  }
}

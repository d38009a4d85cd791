import { measure } from "./gauge.js";
import { INKED } from "./ink.js";
import { hullOf, longerSide, type Outline, shorterSide, surrounds } from "./outline.js";
import { type Patch, Patches } from "./patches.js";
import type { Plane } from "./pixels.js";

/** Some pieces of ink that may be the walls of the maze. */
export interface WallGroup {
  readonly outline: Outline;
  /** How many likelier pieces were started from before this one's. */
  readonly earlierSeeds: number;
  /** How many times the group was widened to pieces that merely stand near. Any of them may be a frame or a caption. */
  readonly widenings: number;
  /** Its share of all the detail in the picture. */
  readonly prominence: number;
}

const MOST_SEEDS = 3;
const MOST_WIDENINGS = 2;
const MOST_ROUNDS = 16;
/** In corridor widths: the gap that a widening crosses, and the length of the shortest piece that counts. */
const REACH = 2;
const SHORTEST_PIECE = 1;
const SIZE_WEIGHT = 0.1;

/**
 * Proposes groups of walls, the likeliest first. Each starts from the most intricate piece left, and takes in those
 * that reach inside its convex hull. A maze's pieces interlock in that way; a frame or a caption does not.
 */
export function* wallGroups(ink: Plane): Generator<WallGroup> {
  const pieces = new Patches(ink, INKED, "corners");
  const tried = new Set<Patch>();
  const byIntricacy = pieces.largest.toSorted((a, b) => intricacy(b) - intricacy(a));
  for (let earlierSeeds = 0; earlierSeeds < MOST_SEEDS; earlierSeeds++) {
    const seed = byIntricacy.find((piece) => !tried.has(piece));
    if (!seed) return;
    const { corridor } = measure(ink, seed);
    const group = new Group(ink, pieces, seed, corridor * SHORTEST_PIECE);
    const isOtherHalf = (piece: Patch): boolean =>
      shorterSide(piece) >= corridor &&
      longerSide(piece) >= longerSide(group.outline) / 2 &&
      !surrounds(piece, group.outline);
    for (let widenings = 0; widenings <= MOST_WIDENINGS; widenings++) {
      if (widenings > 0 && !group.takeIn(corridor * REACH)) break;
      for (let round = 0; round < MOST_ROUNDS; round++) {
        if (!group.takeIn(0) && !group.takeIn(corridor * REACH, isOtherHalf)) break;
      }
      // A seed that surrounds a piece may be a frame, so that piece still gets its own turn.
      if (widenings === 0) for (const piece of group.members) if (!surrounds(seed, piece)) tried.add(piece);
      const runs = group.members.reduce((sum, piece) => sum + piece.runs, 0);
      yield { outline: group.outline, earlierSeeds, widenings, prominence: runs / pieces.runs };
    }
  }
}

/** A frame, however large, has only two runs to a row. */
function intricacy(piece: Patch): number {
  return Math.max(0, piece.runs - 2 * (piece.bottom - piece.top)) + SIZE_WEIGHT * longerSide(piece);
}

class Group {
  readonly members: Patch[] = [];
  outline: Outline;
  readonly #pieces: Patches;
  readonly #lefts: Int32Array;
  readonly #rights: Int32Array;
  #outsiders: Patch[];

  constructor({ width, height }: Plane, pieces: Patches, seed: Patch, shortest: number) {
    this.#pieces = pieces;
    this.#lefts = new Int32Array(height).fill(width);
    this.#rights = new Int32Array(height);
    this.#outsiders = pieces.largest.filter((piece) => piece !== seed && longerSide(piece) >= shortest);
    this.outline = this.#add([seed]);
  }

  /** Adds the suitable pieces that come within `reach` of the hull. Returns whether there were any. */
  takeIn(reach: number, suits: (piece: Patch) => boolean = () => true): boolean {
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

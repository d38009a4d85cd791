// A reading gets penalty points, called a charge, for each thing that it leaves unexplained. The lowest total wins.

import { MazeError, type Warning } from "../../grid/errors.js";

/** One thing that a reading leaves unexplained, or with points below 0, one that it explains unusually well. */
export interface Charge {
  readonly points: number;
  /** What to tell the user, if this reading is taken. */
  readonly warning?: Warning | undefined;
  /** Why the file is refused, if this reading is the best. An error is slow to make, and few are needed. */
  readonly fault?: () => MazeError;
}

/** A reading that leads by this much is the answer. */
export const CLEAR_LEAD = 2;

/** The points of each charge. */
export const POINTS = {
  // The lines that are not rows
  prose: 0.1,
  terminator: 1.5,
  oddLine: 5,
  unusedNumbers: 2.5,
  mostForNumbers: 11,
  anotherMaze: 1,
  mostForFooterOfAnotherMaze: 10,
  anotherMazeWithoutTopWall: 10,
  unusedRow: 13,
  // The rows
  strayEmptyLine: 1.5,
  emptyRow: 2,
  emptyRowAmongDrawnFloor: 13,
  strippedRow: 0.1,
  narrowGrid: 1.5,
  blankRow: -2.5,
  raggedRow: 5,
  foreignRow: 6,
  blankColumns: 13,
  longRow: 2,
  keptIndent: 2,
  longValue: 2,
  // The size
  size: -6,
  sizeInOtherOrder: 1,
  headerLikeRows: 11,
  height: -1.5,
  sizeOffByOne: 1,
  wrongSize: 3,
  wrongClassroomSize: 2,
  startWithoutSize: 4,
  countOfCases: 0.3,
  // The ends that numbers give
  otherOrder: 2.5,
  countedFromOne: 0.5,
  fullHeaderFromOne: 4.5,
  unusedFullHeader: 12,
  oneEndOnWall: 2,
  bothEndsOnWall: 8,
  endAtMark: -2,
  endAwayFromMark: 5,
  // The symbols
  againstLegend: 10,
  noWall: 6,
  noFloor: 8,
  unusualOpenFloor: 2,
  zeroAsWallInOwnCode: 1,
  unusedMark: 3,
  unusedLetter: 1.5,
  secondStart: 3,
  severalGoals: 1,
  otherSymbol: 1,
  itemAsWall: 2.5,
  noEnds: 1,
  // The shape. Only an enclosure can outweigh the convention that 1 is wall. The others can at most lead to a question.
  enclosure: -7,
  wallOnBorder: -1,
  floorInPieces: 3,
  walledInEnd: 3,
  endsApart: 1,
  mostForShape: 3.9,
  notAMaze: 12,
  tooMuch: 25,
} as const;

/** A charge that is made only where something holds. */
export function pointsIf(holds: boolean, points: number): Charge {
  return { points: holds ? points : 0 };
}

/** The sum of some charges. */
export function scoreOf(charges: readonly Charge[]): number {
  return charges.reduce((sum, { points }) => sum + points, 0);
}

/** Things in the order of their scores, the best first. */
export function ranked<Scored extends { readonly charges: readonly Charge[] }>(all: readonly Scored[]): Scored[] {
  const scored = all.map((item) => ({ item, score: scoreOf(item.charges) }));
  return scored.sort((one, other) => one.score - other.score).map(({ item }) => item);
}

/** The error for a file that holds no maze. */
export function notAMaze(cause: string, line?: number): MazeError {
  return new MazeError("syntax", `this is not a maze that Clew can read: ${cause}`, line ? { line } : undefined);
}

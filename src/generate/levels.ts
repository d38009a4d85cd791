/**
 * What each difficulty means for a maze of a given size. Seeds depend on every number here, so none may change.
 */

/** How hard a maze or a book may be, from the easiest. */
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** How hard a maze or a book is. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** How to build a maze of one difficulty and size. A decoy is a wrong turn that is put there on purpose. */
export interface Level {
  /** The route is laid through patches of about this many cells. Smaller ones make it wind more. */
  readonly patchCells: number;
  /** Any maze whose route has this many cells is rated harder than all whose routes are shorter. */
  readonly routeCells: number;
  /** There is at most one decoy for this many cells of the route. */
  readonly routeCellsPerDecoy: number;
  /** There is at most one decoy for this many cells off the route. */
  readonly spareCellsPerDecoy: number;
  /** A decoy is only started where there is room for this many cells. */
  readonly decoyCells: number;
  /** Whether decoys head for the ends and go deep. Otherwise they lead away, and stop at `decoyCells`. */
  readonly misleads: boolean;
  /** A wrong turn is deep if it leads to this many cells. */
  readonly deepCells: number;
  /** Which of several mazes to keep, from 0 for the easiest to 1 for the hardest. */
  readonly rank: number;
}

/** The eye takes in a wrong turn of fewer cells at a glance. A tiny maze has room only for a share of its cells. */
const DEEP = { cells: 10, share: 0.16 };
/** A wider maze gives each decoy more cells, up to this many, and grows this share of them before the next starts. */
const DECOY = { mostCells: 30, firstShare: 0.65 };
/** A long route covers this share of the maze, or crosses it this many times if that is more. */
const LONG_ROUTE = { share: 0.2, crossings: 3.3 };
/** An easy route crosses about as many patches at any size, so that it cuts off few parts of the maze. */
const EASY = { leastPatchCells: 12, patchShare: 0.08, routeCellsPerDecoy: 9, decoyCells: 2 };
const MEDIUM = { mostPatchCells: 16, patchShare: 0.1, routeCellsPerDecoy: 12, decoySpacing: 2.2 };
const HARD = { mostPatchCells: 9, patchShare: 0.06, routeCellsPerDecoy: 3 };

/** The level for a maze of so many cells. */
export function levelOf(difficulty: Difficulty, cells: number): Level {
  const width = Math.round(Math.sqrt(cells));
  const deepCells = Math.min(DEEP.cells, Math.ceil(cells * DEEP.share));
  const spareCellsPerDecoy = Math.max(deepCells, Math.min(DECOY.mostCells, width));
  if (difficulty === "easy") {
    const { leastPatchCells, patchShare, ...decoys } = EASY;
    const patchCells = Math.max(leastPatchCells, Math.ceil(cells * patchShare));
    return { ...decoys, patchCells, routeCells: 0, spareCellsPerDecoy, deepCells, misleads: false, rank: 0 };
  }
  const isHard = difficulty === "hard";
  const { mostPatchCells, patchShare, routeCellsPerDecoy } = isHard ? HARD : MEDIUM;
  return {
    patchCells: Math.min(mostPatchCells, Math.ceil(cells * patchShare)),
    routeCells: Math.max(cells * LONG_ROUTE.share, width * LONG_ROUTE.crossings),
    routeCellsPerDecoy,
    spareCellsPerDecoy: spareCellsPerDecoy * (isHard ? 1 : MEDIUM.decoySpacing),
    decoyCells: Math.max(deepCells, Math.round(spareCellsPerDecoy * DECOY.firstShare)),
    deepCells,
    misleads: true,
    rank: isHard ? 1 : 1 / 2,
  };
}

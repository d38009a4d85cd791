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
  /** A maze whose route has fewer cells is only kept if no try gives a longer one. */
  readonly routeCells: number;
  /** There is at most one decoy for this many cells of the route. */
  readonly routeCellsPerDecoy: number;
  /** There is at most one decoy for this many cells off the route. */
  readonly spareCellsPerDecoy: number;
  /** A decoy is only started where there is room for this many cells. */
  readonly decoyCells: number;
  /** Whether decoys head for the ends and go deep. Otherwise they lead away, and stop at `decoyCells`. */
  readonly misleads: boolean;
  /** Which of several mazes to keep, from 0 for the easiest to 1 for the hardest. */
  readonly rank: number;
}

/** The eye takes in a wrong turn of fewer cells at a glance. A maze under `roomyMazeCells` has no room for many. */
export const DEEP = { cells: 10, roomyMazeCells: 64 };
/** A wider maze gives each decoy more cells, up to this many, and grows this share of them before the next starts. */
const DECOY = { mostCells: 30, firstShare: 0.65 };
/** An easy route crosses about as many patches at any size, so that it cuts off few parts of the maze. */
const EASY = { leastPatchCells: 10, patchShare: 0.07, routeWidths: 2.7, routeCellsPerDecoy: 14, decoyCells: 2 };
// A route should cover `routeShare` of the cells, and be `routeWidths` times as long as the maze is wide.
const MISLEADING = {
  medium: {
    mostPatchCells: 16,
    patchShare: 0.1,
    routeShare: 0.12,
    routeWidths: 3,
    routeCellsPerDecoy: 10,
    decoySpacing: 2.2,
    rank: 0.5,
  },
  hard: {
    mostPatchCells: 9,
    patchShare: 0.06,
    routeShare: 0.2,
    routeWidths: 3.3,
    routeCellsPerDecoy: 3,
    decoySpacing: 1,
    rank: 1,
  },
};

/** The level for a maze of so many cells. */
export function levelOf(difficulty: Difficulty, cells: number): Level {
  const width = Math.round(Math.sqrt(cells));
  const deepCells = Math.min(
    DEEP.cells,
    Math.ceil((DEEP.cells * cells * cells) / (DEEP.roomyMazeCells * DEEP.roomyMazeCells)),
  );
  const spareCellsPerDecoy = Math.max(deepCells, Math.min(DECOY.mostCells, width));
  if (difficulty === "easy") {
    return {
      patchCells: Math.max(EASY.leastPatchCells, Math.ceil(cells * EASY.patchShare)),
      routeCells: width * EASY.routeWidths,
      routeCellsPerDecoy: EASY.routeCellsPerDecoy,
      spareCellsPerDecoy,
      decoyCells: EASY.decoyCells,
      misleads: false,
      rank: 0,
    };
  }
  const level = MISLEADING[difficulty];
  return {
    patchCells: Math.min(level.mostPatchCells, Math.ceil(cells * level.patchShare)),
    routeCells: Math.max(cells * level.routeShare, width * level.routeWidths),
    routeCellsPerDecoy: level.routeCellsPerDecoy,
    spareCellsPerDecoy: spareCellsPerDecoy * level.decoySpacing,
    decoyCells: Math.max(deepCells, Math.round(spareCellsPerDecoy * DECOY.firstShare)),
    misleads: true,
    rank: level.rank,
  };
}

/** What goes into a search and what comes out: cells, with no options left to check and no errors to raise. */
import type { Cell } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import type { Walk } from "../grid/walk.js";
import type { Avoided } from "./avoided.js";
import type { Bound } from "./heuristic.js";
import type { Scratch } from "./scratch.js";
import type { Target } from "./target.js";

/** A route to find. */
export interface Problem {
  readonly space: SearchSpace;
  readonly start: Cell;
  readonly target: Target;
  /** Where the target is out of reach, the cells to get as near to as possible. Missing where no route is then wanted. */
  readonly closest: Target | undefined;
  readonly fewestTurns: boolean;
  readonly turnCost: number;
  readonly avoid: Avoided;
  /** No route that costs more is wanted. */
  readonly budget: number;
  readonly scratch: Scratch;
  /** Gives a further bound on the cost to a target, where a planner's landmarks can. */
  readonly landmarks?: (target: Target) => Bound | undefined;
  /** Whether the search must be canonical A* where it can be, since its labels are to outlive edits. */
  readonly keepsLabels?: boolean;
}

/** What any search leaves behind. It reads the search's scratch memory, so it is good until that is used again. */
export interface SearchResult {
  /** The way to the target, where the search reached it. */
  readonly walk: Walk | undefined;
  /** Lists the cells entered, in order. Where turns matter, a cell comes once for each direction of arrival. */
  readonly record: { visited(): Int32Array };
  /** Only from a search that backs out of dead ends: tells the cell from which each was entered. */
  readonly backtrack?: { cameFrom(cell: Cell): Cell };
  /** Only from a search that leaps over cells: for each cell entered, the one that it leapt from. The start is its own. */
  leapsFrom?(): Int32Array;
}

/** A search that can pause, and keeps a record. */
export interface Search extends SearchResult, Pausable {}

/** Work that can be done a few cells at a time. */
export interface Pausable {
  /** Expands up to so many cells. Returns true once the search is over; it is then not advanced again. */
  advance(count: number): boolean;
}

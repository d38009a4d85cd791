import type { Cell } from "../core/position.js";
import type { Walk } from "../core/walk.js";
import type { Frontier, Node } from "./frontier.js";
import type { Trail } from "./trail.js";

/** What any search leaves behind. It reads shared working memory, so it is good only until the next search. */
export interface Findings {
  /** The way to the target, where the search reached it. */
  readonly walk: Walk | undefined;
  /** The cells entered, in order. Where turns matter, a cell comes once for each direction of arrival. */
  visited(): Int32Array;
  /** The way to the nth of those. */
  walkTo(visit: number): Walk;
  /** Whether the search passes over cells without entering them. */
  readonly skipsCells?: boolean;
  /** Only from a search that backs out of dead ends: the cell from which each was entered. */
  readonly cameFrom?: (cell: Cell) => Cell;
}

/** The findings of a search that laid a trail, and stopped on its last cell if it `arrived`. */
export function trailFindings(trail: Trail, arrived: boolean): Findings {
  const walkTo = (visit: number): Walk => trail.walkTo(trail.at(visit));
  return { walk: arrived ? walkTo(trail.length - 1) : undefined, visited: () => trail.visited(), walkTo };
}

/** The same, for a depth-first search. */
export function backtrackingFindings(trail: Trail, arrived: boolean): Findings {
  return { ...trailFindings(trail, arrived), cameFrom: (cell) => trail.cameFrom(cell) };
}

/** A search that settles nodes in order of cost, and stops on the target. */
interface FrontierSearch {
  readonly frontier: Frontier;
  run(): boolean;
  walkTo(node: Node): Walk;
}

/** Runs such a search, and gives its findings. */
export function frontierFindings(search: FrontierSearch): Findings {
  const { frontier } = search;
  const walkTo = (visit: number): Walk => search.walkTo(frontier.settled.items[visit]);
  const walk = search.run() ? walkTo(frontier.settled.length - 1) : undefined;
  return { walk, visited: () => frontier.visited(), walkTo };
}

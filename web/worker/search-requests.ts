/** How the page's searches are put to the library. The maze on show and a saved file both ask here, so they agree. */

import { exitTest } from "../../src/grid/exits.js";
import type { Cell } from "../../src/grid/position.js";
import { clearanceOf } from "../../src/grid/search-space.js";
import { isSet } from "../../src/grid/terrain.js";
import { type Algorithm, type Maze, MazeError, type Position, type Route, solve } from "../../src/index.js";
import { unmetDemand } from "../../src/planner/searches.js";
import { poseProblem } from "../../src/queries/query.js";
import { type Recording, recordExits, recordSearch } from "../../src/queries/trace.js";

/** A search to show: one for a route, or the recursive one for every exit. */
export type SearchKind = Algorithm | "exits";

/** What to find out. With no kind of search, that is a best route. */
export interface SearchRequest {
  readonly maze: Maze;
  readonly searchKind: SearchKind | undefined;
}

/** The exits that the start can reach, and the others. */
export interface Exits {
  readonly reached: readonly Cell[];
  readonly unreached: readonly Cell[];
}

/** What the maze has that the search asked for cannot cope with, such as "differing costs". A* is then used instead. */
export function unsupportedFeatureFor({ maze, searchKind }: SearchRequest): string | undefined {
  return searchKind === undefined || searchKind === "exits"
    ? undefined
    : unmetDemand(searchKind, poseProblem(maze, {}));
}

/** The route that answers a request. */
export function routeFor(request: SearchRequest): Route | undefined {
  return solve(request.maze, { algorithm: algorithmFor(request) });
}

/** What the search for an answer did. */
export function recordingFor(request: SearchRequest): Recording {
  const { maze, searchKind } = request;
  if (searchKind === "exits") return recordExits(maze, startOf(maze));
  return recordSearch(maze, { algorithm: algorithmFor(request) });
}

/** A maze's exits, by whether a recorded search for them found each. */
export function exitsOf({ terrain, rows, columns }: Maze, recording: Recording): Exits {
  const reached = new Set<Cell>();
  for (let event = 0; event < recording.length; event++) {
    if (recording.kind(event) === "found") reached.add(recording.cell(event));
  }
  const [isExit, clearance] = [exitTest(terrain), clearanceOf(terrain)];
  const unreached: Cell[] = [];
  for (let cell = 0; cell < rows * columns; cell++) {
    if (isSet(clearance, cell) && isExit(cell) && !reached.has(cell)) unreached.push(cell);
  }
  return { reached: [...reached], unreached };
}

function algorithmFor(request: SearchRequest): Algorithm | undefined {
  startOf(request.maze);
  return unsupportedFeatureFor(request) ? "a-star" : (request.searchKind as Algorithm | undefined);
}

function startOf({ start }: Maze): Position {
  if (start) return start;
  throw new MazeError("blocked", "this maze has no floor to start on");
}

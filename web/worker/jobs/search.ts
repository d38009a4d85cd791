import type { Point } from "../../../src/grid/shapes/lattice.js";
import { placementOf } from "../../../src/picture/build/placement.js";
import { routePixels } from "../../../src/picture.js";
import { routeCells } from "../../../src/queries/route.js";
import type { RecordedSearch } from "../../../src/queries/trace.js";
import { missingEnd } from "../../model/picture-ends.js";
import {
  type Exits,
  exitsOf,
  recordingFor,
  routeFor,
  type SearchRequest,
  unsupportedFeatureFor,
} from "../search-requests.js";

/** What was found, and what the search did if it is to be watched. */
export interface SearchAnswer extends Partial<RecordedSearch> {
  readonly route?: FoundRoute | undefined;
  readonly exits?: Exits;
  /** What kept the search asked for from running, so that this is the answer of A*. */
  readonly unsupportedFeature?: string | undefined;
}

interface FoundRoute {
  readonly cells: Int32Array;
  readonly steps: number;
  readonly cost: number;
  /** Its line through the picture that the maze was read from. */
  readonly pixels: readonly Point[] | undefined;
}

/** Answers a request. */
export function run(request: SearchRequest & { readonly isWatched: boolean }): SearchAnswer {
  const { maze, searchKind, isWatched } = request;
  if (missingEnd(maze)) return {};
  if (searchKind === "exits") {
    const recording = recordingFor(request);
    return { exits: exitsOf(maze, recording), ...(isWatched && recording) };
  }
  const found = routeFor(request);
  const route = found && {
    cells: routeCells(maze, found),
    steps: found.steps,
    cost: found.cost,
    pixels: placementOf(maze) && routePixels(maze, found),
  };
  return { route, unsupportedFeature: unsupportedFeatureFor(request), ...(isWatched && recordingFor(request)) };
}

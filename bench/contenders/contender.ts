import type { Position } from "clew-maze";
import type { TileMap, Trip } from "../maps.js";

/** The movement rules: 4-way, or 8-way without cutting corners. */
export type Ways = 4 | 8;

/** Movement along rows and columns. */
export const FOUR_WAY: Ways = 4;
/** Movement along diagonals too. */
export const EIGHT_WAY: Ways = 8;

/** A path finder that is set up for one map. */
export interface Finder<Answer> {
  /** The timed call. It must make the route's positions, not only its cost. */
  search(trip: Trip): Answer;
  /** Not timed: the answer as positions joined by straight or diagonal lines. */
  positions(answer: Answer): readonly Position[];
  /** Not timed: undoes what a search left behind. */
  reset?(): void;
}

/** Takes a map into the form that a library reads, which is not timed, and returns its set-up, which is. */
export type Contender = (map: TileMap, ways: Ways) => () => Finder<unknown>;

/** A map as nested arrays. */
export function nestedRows({ rows, columns, data }: TileMap): number[][] {
  return Array.from({ length: rows }, (_, row) => Array.from(data.subarray(row * columns, (row + 1) * columns)));
}

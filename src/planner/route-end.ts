import { IntList } from "../core/int-list.js";
import type { Position } from "../core/position.js";
import { doglegCost } from "../search/doglegs.js";
import type { Atlas } from "./atlas.js";

/** The start or the goal of a query, tied in to an atlas. One object serves query after query. */
export class RouteEnd {
  row = 0;
  column = 0;
  /** The corners in its view. */
  readonly inView = new IntList();
  readonly #atlas: Atlas;
  /**
   * For each landmark, the least of (its cost to a corner in view + the dogleg), and the most of (that cost - the dogleg).
   * One figure would not do: the hierarchy has no way that passes through this end.
   */
  readonly #above: Float64Array;
  readonly #below: Float64Array;

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
    this.#above = new Float64Array(atlas.landmarkCount);
    this.#below = new Float64Array(atlas.landmarkCount);
  }

  /** Puts this end at a position. */
  moveTo(at: Position): void {
    const { lookout, landmarks, landmarkCount } = this.#atlas;
    const above = this.#above.fill(Infinity);
    const below = this.#below.fill(-Infinity);
    this.row = at.row;
    this.column = at.column;
    lookout.lookAround(at, this.inView);
    for (let index = 0; index < this.inView.length; index++) {
      const corner = this.inView.items[index];
      const cost = this.doglegTo(corner);
      for (let landmark = 0, entry = corner * landmarkCount; landmark < landmarkCount; landmark++, entry++) {
        if (landmarks[entry] + cost < above[landmark]) above[landmark] = landmarks[entry] + cost;
        if (landmarks[entry] - cost > below[landmark]) below[landmark] = landmarks[entry] - cost;
      }
    }
  }

  /** The cost to a corner if nothing were in the way. */
  doglegTo(corner: number): number {
    const { corners, diagonalCost } = this.#atlas;
    return doglegCost(corners.rows[corner] - this.row, corners.columns[corner] - this.column, diagonalCost);
  }

  /** The least that the way from a corner to this end could cost. */
  leastCostFrom(corner: number): number {
    const { landmarks, landmarkCount } = this.#atlas;
    const above = this.#above;
    const below = this.#below;
    let least = this.doglegTo(corner);
    for (let landmark = 0, entry = corner * landmarkCount; landmark < landmarkCount; landmark++, entry++) {
      if (above[landmark] - landmarks[entry] > least) least = above[landmark] - landmarks[entry];
      if (landmarks[entry] - below[landmark] > least) least = landmarks[entry] - below[landmark];
    }
    return least;
  }
}

import { type BitGrid, hasBit } from "../core/bit-grid.js";
import {
  COLUMN_STEP,
  DIAGONAL,
  type Direction,
  hasDirection,
  horizontalPart,
  ROW_STEP,
  STRAIGHT,
  verticalPart,
} from "../core/direction.js";
import type { IntList } from "../core/int-list.js";
import type { Position } from "../core/position.js";
import type { Terrain } from "../core/terrain.js";
import { transpose } from "../core/transpose.js";
import { directionOf, type Leg, stepsOf } from "../core/walk.js";
import { footings } from "../maze/footing.js";
import { graphs } from "../maze/graphs.js";
import { addDogleg } from "../search/doglegs.js";
import { type Ray, raysOver } from "../search/rays.js";
import { allCorners, type Corners, fallingCorners, risingCorners } from "./corners.js";

/** One kind of corner, and rays that stop at it. */
interface Sight {
  readonly corners: BitGrid;
  /** Indexed by direction. */
  readonly rays: readonly Ray[];
}

/**
 * Finds the corners in direct view of a cell: those to which every shortest way is open and passes no other corner.
 * Every shortest route is a chain of such views.
 */
export class Lookout {
  readonly #floor: BitGrid;
  readonly #open: Uint8Array;
  readonly #corners: Corners;
  readonly #hasDiagonals: boolean;
  readonly #straight: Sight;
  readonly #falling: Sight;
  readonly #rising: Sight;

  constructor(terrain: Terrain, corners: Corners) {
    const floor = footings.of(terrain);
    const turned = transpose(floor);
    this.#floor = floor;
    this.#corners = corners;
    this.#open = graphs.of(terrain).open;
    this.#hasDiagonals = terrain.diagonal !== "never";
    this.#straight = sightOf(floor, turned, allCorners);
    this.#falling = sightOf(floor, turned, fallingCorners);
    this.#rising = sightOf(floor, turned, risingCorners);
  }

  /** Lists the corners in view all round a cell. */
  lookAround({ row, column }: Position, found: IntList): void {
    found.length = 0;
    for (const direction of STRAIGHT) this.lookAlong(row, column, direction, found);
    for (const diagonal of DIAGONAL) this.lookAcross(row, column, diagonal, found);
  }

  /** Adds the corner, if any, in view straight ahead. */
  lookAlong(row: number, column: number, direction: Direction, found: IntList): void {
    const ray = this.#straight.rays[direction];
    this.#note(ray, row, column, ray.cast(row, column), found);
  }

  /** Whether a route that runs toward this diagonal can graze a corner. */
  grazes(row: number, column: number, diagonal: Direction): boolean {
    return hasBit(this.#sightToward(diagonal).corners, row, column);
  }

  /** Adds the corners in view within the quarter of the map that a diagonal points into. */
  lookAcross(row: number, column: number, diagonal: Direction, found: IntList): void {
    const { corners, rays } = this.#sightToward(diagonal);
    const upright = rays[verticalPart(diagonal)];
    const level = rays[horizontalPart(diagonal)];
    const down = upright.rowStep;
    if (!this.#hasDiagonals) {
      this.#lookAside(level, row, column, down, 0, upright.cast(row, column) - 1, found);
      return;
    }
    const right = level.columnStep;
    let length = 0;
    for (let y = row, x = column; this.#canStep(y, x, diagonal); length++) {
      y += down;
      x += right;
      if (!hasBit(corners, y, x)) continue;
      found.push(this.#corners.at(y, x));
      break;
    }
    this.#lookAside(level, row, column, down, right, length, found);
    this.#lookAside(upright, row, column, down, right, length, found);
  }

  /** The legs from one cell to another where a plain dogleg joins them, with no corner needed. */
  directLegs(from: Position, to: Position): Leg[] | undefined {
    const legs: Leg[] = [];
    addDogleg(legs, to.row - from.row, to.column - from.column, this.#hasDiagonals);
    let { row, column } = from;
    for (const leg of legs) {
      const direction = directionOf(leg);
      for (let steps = stepsOf(leg); steps > 0; steps--) {
        if (!this.#canStep(row, column, direction)) return undefined;
        row += ROW_STEP[direction];
        column += COLUMN_STEP[direction];
      }
    }
    return legs;
  }

  /**
   * Takes `length` steps along a diagonal or a column, casting a ray to one side from each cell.
   * A ray counts only if it is shorter than all before it: whatever stopped those hides the rest.
   *
   *     S · · · · · #
   *       · · · C        C is in view, and hides D
   *         · · · · D
   */
  #lookAside(ray: Ray, row: number, column: number, down: number, right: number, length: number, found: IntList): void {
    let shortest = ray.cast(row, column);
    for (let step = 1; step <= length && shortest > 1; step++) {
      const steps = ray.cast(row + down * step, column + right * step);
      if (steps >= shortest) continue;
      shortest = steps;
      this.#note(ray, row + down * step, column + right * step, steps, found);
    }
  }

  /** Adds what stopped a ray, if it is a corner and not a wall. */
  #note(ray: Ray, row: number, column: number, steps: number, found: IntList): void {
    const stopRow = row + ray.rowStep * steps;
    const stopColumn = column + ray.columnStep * steps;
    if (hasBit(this.#floor, stopRow, stopColumn)) found.push(this.#corners.at(stopRow, stopColumn));
  }

  #canStep(row: number, column: number, direction: Direction): boolean {
    return hasDirection(this.#open[row * this.#floor.columns + column], direction);
  }

  #sightToward(diagonal: Direction): Sight {
    return ROW_STEP[diagonal] === COLUMN_STEP[diagonal] ? this.#falling : this.#rising;
  }
}

function sightOf(floor: BitGrid, turned: BitGrid, cornersOf: (floor: BitGrid) => Int32Array): Sight {
  const rays = raysOver(floor, turned, (lines) => {
    const runway = cornersOf(lines).map((corners, index) => lines.words[index] & ~corners);
    return { forward: runway, backward: runway };
  });
  return { corners: { ...floor, words: cornersOf(floor) }, rays };
}

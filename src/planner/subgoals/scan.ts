/**
 * The scan for direct-h-reachable subgoals (Uras, Koenig and Hernández, 2013). Two cells are h-reachable if a path
 * between them is as short as the octile distance, and direct-h-reachable if no such path passes through a subgoal.
 * Returns those subgoals of a cell, in time linear in the diagonals from it: a straight scan takes 32 cells a step.
 */

import { type BitGrid, hasBit, transpose } from "../../grid/bit-grid.js";
import type { IntList } from "../../grid/collections.js";
import {
  COLUMN_STEP,
  DIAGONAL,
  type Direction,
  hasDirection,
  horizontalPart,
  opposite,
  ROW_STEP,
  STRAIGHT,
  verticalPart,
} from "../../grid/direction.js";
import type { Graph } from "../../grid/graph.js";
import { MAX_CELLS, type Position } from "../../grid/position.js";
import { clearanceOf, graphOf } from "../../grid/search-space.js";
import type { Terrain } from "../../grid/terrain.js";
import { type Ray, raysOver } from "../../search/ray.js";
import { allSubgoals, fallingSubgoals, risingSubgoals, type Subgoals } from "./subgoals.js";

/** The flag of a cell that is itself a subgoal. The four bits below it are the directions whose scans end on one. */
const IS_SUBGOAL = 1 << STRAIGHT.length;

/** What straight scans need to know of one kind of subgoal. */
interface ScanTable {
  /** Indexed by direction. Each stops at a wall or such a subgoal. */
  readonly rays: readonly Ray[];
  /** For each cell, the set of directions whose rays end on a subgoal. Most end on a wall, and need not be cast. */
  readonly flags: Uint8Array;
}

/** Finds the subgoals that are direct-h-reachable from a cell. */
export class SubgoalScanner {
  readonly #graph: Graph;
  readonly #columns: number;
  readonly #subgoals: Subgoals;
  readonly #hasDiagonals: boolean;
  readonly #straight: ScanTable;
  readonly #falling: ScanTable;
  readonly #rising: ScanTable;

  constructor(terrain: Terrain, subgoals: Subgoals) {
    const floor = clearanceOf(terrain);
    const transposed = transpose(floor);
    this.#graph = graphOf(terrain);
    this.#columns = terrain.columns;
    this.#subgoals = subgoals;
    this.#hasDiagonals = terrain.diagonal !== "never";
    this.#straight = buildScanTable(floor, transposed, subgoals, allSubgoals);
    this.#falling = buildScanTable(floor, transposed, subgoals, fallingSubgoals);
    this.#rising = buildScanTable(floor, transposed, subgoals, risingSubgoals);
  }

  /** Lists them in every direction. */
  scanAround({ row, column }: Position, found: IntList): void {
    found.length = 0;
    for (let index = 0; index < STRAIGHT.length; index++) {
      this.scanStraight(row, column, STRAIGHT[index], found);
      this.scanQuadrant(row, column, DIAGONAL[index], found);
    }
  }

  /** Adds the one, if any, that lies straight ahead. */
  scanStraight(row: number, column: number, direction: Direction, found: IntList): void {
    const { rays, flags } = this.#straight;
    if (hasDirection(flags[row * this.#columns + column], direction))
      this.#scan(rays[direction], row, column, MAX_CELLS, found);
  }

  /** Whether a cell is a subgoal of the kind at which a path toward this diagonal may have to turn. */
  isSubgoalToward(row: number, column: number, diagonal: Direction): boolean {
    return (this.#tableToward(diagonal).flags[row * this.#columns + column] & IS_SUBGOAL) !== 0;
  }

  /**
   * Adds those in the quadrant that a diagonal points into. It steps along the diagonal, and scans to both sides from
   * each cell, never further than the nearest subgoal found on that side.
   *
   *     s · · · · · ·
   *       · · · A          A is direct-h-reachable from s
   *         · · · · B      B is not: one of the shortest paths to it passes through A
   */
  scanQuadrant(fromRow: number, fromColumn: number, diagonal: Direction, found: IntList): void {
    const { open } = this.#graph;
    if (this.#hasDiagonals && !hasDirection(open[fromRow * this.#columns + fromColumn], diagonal)) return;
    const { flags, rays } = this.#tableToward(diagonal);
    const vertical = verticalPart(diagonal);
    const horizontal = horizontalPart(diagonal);
    let height = rays[vertical].cast(fromRow, fromColumn);
    let width = rays[horizontal].cast(fromRow, fromColumn);
    // Without diagonals it steps along the quadrant's shorter edge instead, and scans to one side.
    const along = this.#hasDiagonals ? diagonal : height < width ? vertical : horizontal;
    const sides = ((1 << vertical) | (1 << horizontal)) & ~(1 << along);
    const down = ROW_STEP[along];
    const right = COLUMN_STEP[along];
    const offset = down * this.#columns + right;
    for (let cell = fromRow * this.#columns + fromColumn, steps = 1; open[cell] & (1 << along); steps++) {
      cell += offset;
      const ahead = flags[cell] & (sides | IS_SUBGOAL);
      if (ahead === 0) continue;
      const row = fromRow + down * steps;
      const column = fromColumn + right * steps;
      if (ahead & IS_SUBGOAL) {
        if (this.#hasDiagonals) found.push(this.#subgoals.at(row, column));
        return;
      }
      if (hasDirection(ahead, vertical)) height = this.#scan(rays[vertical], row, column, height, found);
      if (hasDirection(ahead, horizontal)) width = this.#scan(rays[horizontal], row, column, width, found);
    }
  }

  /** Adds the subgoal that a ray ends on, if it is nearer than the `nearest` so far. Returns the new nearest. */
  #scan(ray: Ray, row: number, column: number, nearest: number, found: IntList): number {
    const steps = ray.cast(row, column);
    if (steps >= nearest) return nearest;
    found.push(this.#subgoals.at(row + ray.rowStep * steps, column + ray.columnStep * steps));
    return steps;
  }

  #tableToward(diagonal: Direction): ScanTable {
    return ROW_STEP[diagonal] === COLUMN_STEP[diagonal] ? this.#falling : this.#rising;
  }
}

/** The table for the subgoals that `kind` picks out of a floor. */
function buildScanTable(
  floor: BitGrid,
  transposed: BitGrid,
  subgoals: Subgoals,
  kind: (floor: BitGrid) => Int32Array,
): ScanTable {
  const [horizontal, vertical] = [floor, transposed].map((lines) => {
    const passable = kind(lines).map((stops, index) => lines.words[index] & ~stops);
    return { floor: lines, forward: passable, backward: passable };
  });
  const rays = raysOver(horizontal, vertical);
  const ofKind = { ...floor, words: kind(floor) };
  const flags = new Uint8Array(floor.rows * floor.columns);
  for (let subgoal = 0; subgoal < subgoals.count; subgoal++) {
    const row = subgoals.rows[subgoal];
    const column = subgoals.columns[subgoal];
    if (!hasBit(ofKind, row, column)) continue;
    const cell = row * floor.columns + column;
    flags[cell] |= IS_SUBGOAL;
    // Each cell that a scan from the subgoal crosses finds the subgoal by scanning back.
    for (let direction = 0; direction < rays.length; direction++) {
      const { rowStep, columnStep } = rays[direction];
      let steps = rays[direction].cast(row, column);
      if (!hasBit(floor, row + rowStep * steps, column + columnStep * steps)) steps--;
      for (; steps > 0; steps--)
        flags[cell + steps * (rowStep * floor.columns + columnStep)] |= 1 << opposite(direction);
    }
  }
  return { rays, flags };
}

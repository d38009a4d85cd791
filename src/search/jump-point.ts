import { hasBit, lowestBit } from "../core/bit-grid.js";
import {
  COLUMN_STEP,
  type Direction,
  hasDirection,
  horizontalPart,
  isDiagonal,
  LEFT,
  NO_DIRECTION,
  RIGHT,
  ROW_STEP,
  verticalPart,
} from "../core/direction.js";
import { type Cell, positionOf } from "../core/position.js";
import type { Terrain } from "../core/terrain.js";
import type { Leg, Walk } from "../core/walk.js";
import { graphs } from "../maze/graphs.js";
import { addDogleg, doglegCost } from "./doglegs.js";
import { Frontier, NO_NODE, type Node } from "./frontier.js";
import { type JumpMap, jumpMaps } from "./jump-map.js";
import { bendsOffDiagonal, onwardDirections, STRAIGHTS, VERTICAL } from "./jump-rules.js";
import { isCheaper, priority } from "./rounding.js";

/**
 * Jump point search: A* that skips over open ground, on a plain tile grid with one cost.
 * Of the many equally short ways between two cells, it tries only the one that sweeps first and then runs straight.
 * A sweep is a diagonal, or in a map without diagonals, a column. Only cells where a route may have to turn are queued.
 */
export class JumpPointSearch {
  readonly frontier: Frontier;
  readonly #columns: number;
  readonly #open: Uint8Array;
  readonly #map: JumpMap;
  readonly #hasDiagonals: boolean;
  readonly #diagonalCost: number;
  readonly #goal: Cell;
  readonly #goalRow: number;
  readonly #goalColumn: number;

  constructor(terrain: Terrain, start: Cell, goal: Cell) {
    this.#columns = terrain.columns;
    this.#open = graphs.of(terrain).open;
    this.#map = jumpMaps.of(terrain);
    this.#hasDiagonals = terrain.diagonal !== "never";
    this.#diagonalCost = this.#hasDiagonals ? terrain.diagonalCost : 2;
    this.#goal = goal;
    ({ row: this.#goalRow, column: this.#goalColumn } = positionOf(terrain, goal));
    this.frontier = Frontier.borrow(this.#open.length);
    this.frontier.start(start);
  }

  /** Returns true on reaching the goal, which is then the last settled node; false once nothing is left. */
  run(): boolean {
    const { frontier } = this;
    for (let node = frontier.settleNext(); node !== NO_NODE; node = frontier.settleNext()) {
      if (frontier.cells[node] === this.#goal) return true;
      this.#expand(node);
    }
    return false;
  }

  /** The way from the start to a settled node. */
  walkTo(end: Node): Walk {
    const { parents, cells } = this.frontier;
    const columns = this.#columns;
    const corners: Cell[] = [];
    for (let node = end; node !== NO_NODE; node = parents[node]) corners.push(cells[node]);
    corners.reverse();
    const legs: Leg[] = [];
    for (let index = 1; index < corners.length; index++) {
      const columnChange = (corners[index] % columns) - (corners[index - 1] % columns);
      addDogleg(legs, (corners[index] - corners[index - 1] - columnChange) / columns, columnChange, this.#hasDiagonals);
    }
    return { start: corners[0], legs };
  }

  #expand(node: Node): void {
    const cell = this.frontier.cells[node];
    const row = (cell / this.#columns) | 0;
    const column = cell - row * this.#columns;
    const heading = this.frontier.headings[node];
    let onward = this.#open[cell];
    if (heading !== NO_DIRECTION) {
      const behind = cell - ROW_STEP[heading] * this.#columns - COLUMN_STEP[heading];
      onward = onwardDirections(heading, onward, this.#open[behind], this.#map.cutsCorners);
    }
    const sweeps = this.#hasDiagonals ? ~STRAIGHTS : VERTICAL;
    for (let ways = onward & ~sweeps; ways !== 0; ways &= ways - 1) {
      this.#jump(node, row, column, lowestBit(ways), this.frontier.costs[node]);
    }
    for (let ways = onward & sweeps; ways !== 0; ways &= ways - 1) this.#sweep(node, row, column, lowestBit(ways));
  }

  /** Steps along a diagonal or a column, jumping to both sides from each cell without queueing it. */
  #sweep(parent: Node, fromRow: number, fromColumn: number, direction: Direction): void {
    const { finds, cutsCorners } = this.#map;
    const slants = isDiagonal(direction);
    const oneSide = slants ? verticalPart(direction) : LEFT;
    const otherSide = slants ? horizontalPart(direction) : RIGHT;
    const oneFinds = finds[oneSide];
    const otherFinds = finds[otherSide];
    const down = ROW_STEP[direction];
    const right = COLUMN_STEP[direction];
    const stepCost = slants ? this.#diagonalCost : 1;
    let cost = this.frontier.costs[parent];
    for (let row = fromRow + down, column = fromColumn + right; ; row += down, column += right) {
      const cell = row * this.#columns + column;
      const open = this.#open[cell];
      cost += stepCost;
      if (cell === this.#goal || (cutsCorners && bendsOffDiagonal(direction, open) !== 0)) {
        this.#reach(parent, row, column, direction, cost);
        return;
      }
      const facesGoal = row === this.#goalRow || column === this.#goalColumn;
      const oneSideFinds = slants ? hasBit(oneFinds, row, column) : hasBit(oneFinds, column, row);
      if (facesGoal || oneSideFinds) this.#jump(parent, row, column, oneSide, cost);
      if (facesGoal || hasBit(otherFinds, column, row)) this.#jump(parent, row, column, otherSide, cost);
      if (!hasDirection(open, direction)) return;
    }
  }

  /** Runs straight to the goal or the next jump point. A run that ends at a wall has found nothing. */
  #jump(parent: Node, row: number, column: number, direction: Direction, cost: number): void {
    const ray = this.#map.rays[direction];
    const { rowStep: down, columnStep: right } = ray;
    let steps = ray.cast(row, column);
    if (row === this.#goalRow || column === this.#goalColumn) {
      const stepsToGoal = (this.#goalRow - row) * down + (this.#goalColumn - column) * right;
      if (stepsToGoal > 0 && stepsToGoal < steps) steps = stepsToGoal;
    }
    const lastRow = row + down * (steps - 1);
    const lastColumn = column + right * (steps - 1);
    if (hasDirection(this.#open[lastRow * this.#columns + lastColumn], direction)) {
      this.#reach(parent, lastRow + down, lastColumn + right, direction, cost + steps);
    }
  }

  #reach(parent: Node, row: number, column: number, heading: Direction, cost: number): void {
    const { frontier } = this;
    const node = frontier.nodeOf(row * this.#columns + column);
    if (!isCheaper(cost, frontier.costs[node])) return;
    frontier.reach(node, parent, heading, cost);
    const estimate = doglegCost(row - this.#goalRow, column - this.#goalColumn, this.#diagonalCost);
    frontier.queue.push(node, priority(cost, estimate));
  }
}

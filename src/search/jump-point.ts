/**
 * Jump point search (Harabor and Grastien, "Online graph pruning for pathfinding on grid maps", 2011): A* that skips
 * over open ground, on a plain tile grid where nearly all the floor costs the same. Returns a cheapest route.
 *
 * Of the many equally short ways between two cells it tries only the canonical one, which sweeps first and then runs
 * straight. A sweep is a diagonal, or in a map without diagonals, a column. Only jump points, where a route may have to
 * turn, go on the open list; the cells of a sweep do not ("Improving jump point search", 2014).
 */

import { hasBit, lowestBit } from "../grid/bit-grid.js";
import {
  COLUMN_STEP,
  DIAGONAL,
  type Direction,
  DOWN,
  HORIZONTAL,
  hasDirection,
  horizontalPart,
  isDiagonal,
  NO_DIRECTION,
  opposite,
  ROW_STEP,
  STRAIGHT,
  STRAIGHTS,
  UP,
  VERTICAL,
  verticalPart,
} from "../grid/direction.js";
import type { Cell } from "../grid/position.js";
import { costToEnter, diagonalFactor, type Terrain } from "../grid/terrain.js";
import { addCanonicalPath, type Leg, type Walk } from "../grid/walk.js";
import type { Avoided } from "./avoided.js";
import { Heuristic } from "./heuristic.js";
import type { JumpMasks } from "./jump-masks.js";
import { type JumpStops, jumpStops } from "./jump-stops.js";
import { NO_NODE, type Node, type NodePool } from "./node-pool.js";
import type { Problem, Search } from "./problem.js";
import { fValue, isCheaper } from "./rounding.js";
import type { Target } from "./target.js";

/** One run of jump point search. */
export class JumpPointSearch implements Search {
  walk: Walk | undefined;
  readonly record: NodePool;
  readonly #columns: number;
  readonly #open: Uint8Array;
  readonly #masks: JumpMasks;
  readonly #hasDiagonals: boolean;
  readonly #stops: JumpStops;
  readonly #terrain: Terrain;
  readonly #sweepLength: number;
  readonly #avoid: Avoided;
  readonly #budget: number;
  readonly #target: Target;
  readonly #estimate: Heuristic;

  constructor(problem: Problem) {
    const { space, target, scratch } = problem;
    const { terrain } = space;
    this.#stops = space.get(jumpStops);
    this.#avoid = problem.avoid;
    this.#masks = this.#stops.masks;
    this.#terrain = terrain;
    this.#columns = terrain.columns;
    this.#open = space.graph.open;
    this.#hasDiagonals = terrain.diagonal !== "never";
    this.#sweepLength = diagonalFactor(terrain);
    this.#budget = problem.budget;
    this.#target = target;
    this.#estimate = new Heuristic(space, problem.start, target);
    this.record = scratch.nodes().reset();
    this.record.start(problem.start);
  }

  advance(count: number): boolean {
    const nodes = this.record;
    // Another search may have used the stops while this one was paused.
    this.#stops.reset(this.#target, this.#avoid);
    for (let expanded = 0; expanded < count; expanded++) {
      const node = nodes.closeNext();
      if (node === NO_NODE) return true;
      if (this.#stops.forced[nodes.cells[node]] !== 0 && this.#target.has(nodes.cells[node])) {
        this.walk = this.#walkTo(node);
        return true;
      }
      this.#expand(node);
    }
    return false;
  }

  leapsFrom(): Int32Array {
    const { closed, parents, cells } = this.record;
    return closed.view().map((node) => cells[parents[node] === NO_NODE ? node : parents[node]]);
  }

  /** The way from the start to a closed node. */
  #walkTo(end: Node): Walk {
    const { parents, cells } = this.record;
    const columns = this.#columns;
    const jumpPoints: Cell[] = [];
    for (let node = end; node !== NO_NODE; node = parents[node]) jumpPoints.push(cells[node]);
    jumpPoints.reverse();
    const legs: Leg[] = [];
    for (let index = 1; index < jumpPoints.length; index++) {
      const columnChange = (jumpPoints[index] % columns) - (jumpPoints[index - 1] % columns);
      addCanonicalPath(
        legs,
        (jumpPoints[index] - jumpPoints[index - 1] - columnChange) / columns,
        columnChange,
        this.#hasDiagonals,
      );
    }
    return { start: jumpPoints[0], legs };
  }

  #expand(node: Node): void {
    const cell = this.record.cells[node];
    const row = (cell / this.#columns) | 0;
    const column = cell - row * this.#columns;
    const heading = this.record.headings[node];
    let successors = this.#open[cell];
    if (heading !== NO_DIRECTION) {
      const behind = cell - ROW_STEP[heading] * this.#columns - COLUMN_STEP[heading];
      successors =
        (successors & this.#stops.forced[cell]) |
        successorDirections(heading, successors, this.#open[behind], this.#masks.rows.cutsCorners);
    }
    const sweeps = this.#hasDiagonals ? ~STRAIGHTS : VERTICAL;
    this.#jump(node, row, column, successors & ~sweeps & this.#jumpsFrom(row, column), 0);
    for (let ways = successors & sweeps; ways !== 0; ways &= ways - 1) this.#sweep(node, row, column, lowestBit(ways));
  }

  /** Steps along a diagonal or a column, jumping to both sides from each cell without queueing it. */
  #sweep(parent: Node, fromRow: number, fromColumn: number, direction: Direction): void {
    const { forced, inRow } = this.#stops;
    const { cutsCorners } = this.#masks.rows;
    const sides = isDiagonal(direction) ? partsOf(direction) : HORIZONTAL;
    const down = ROW_STEP[direction];
    const right = COLUMN_STEP[direction];
    const offset = down * this.#columns + right;
    const opens = this.#open;
    let cell = fromRow * this.#columns + fromColumn;
    for (let row = fromRow + down, column = fromColumn + right, swept = 1; ; row += down, column += right, swept++) {
      cell += offset;
      const open = opens[cell];
      if ((inRow[row] !== 0 && forced[cell] !== 0) || (cutsCorners && forcedOffDiagonal(direction, open) !== 0)) {
        this.#reach(parent, row, column, direction, swept, 0);
        return;
      }
      const jumps = sides & open & this.#jumpsFrom(row, column);
      if (jumps !== 0) this.#jump(parent, row, column, jumps, swept);
      if (!hasDirection(open, direction)) return;
    }
  }

  /** The set of straight directions in which a jump from a cell finds a jump point, or may find a stop. */
  #jumpsFrom(row: number, column: number): number {
    const { inRow, inColumn } = this.#stops;
    return this.#masks.jumpsFrom(row, column) | (inRow[row] && HORIZONTAL) | (inColumn[column] && VERTICAL);
  }

  /** Runs straight in each of some directions, to the jump point or stop that lies there, if any. */
  #jump(parent: Node, fromRow: number, fromColumn: number, directions: number, swept: number): void {
    for (let ways = directions; ways !== 0; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const ray = this.#masks.rays[direction];
      const steps = ray.cast(fromRow, fromColumn);
      const row = fromRow + ray.rowStep * steps;
      const column = fromColumn + ray.columnStep * steps;
      if (hasBit(this.#masks.rows.floor, row, column)) this.#reach(parent, row, column, direction, swept, steps);
    }
  }

  /** Queues a cell that lies so many steps of a sweep, and then of a jump, from its parent. Only the last can be unusual. */
  #reach(parent: Node, row: number, column: number, heading: Direction, swept: number, jumped: number): void {
    const nodes = this.record;
    const cell = row * this.#columns + column;
    const last = jumped > 0 ? 1 : this.#sweepLength;
    const before = swept * this.#sweepLength + jumped - last;
    const extra = this.#avoid.size > 0 ? (this.#avoid.get(cell) ?? 0) : 0;
    const cost = nodes.costs[parent] + before * this.#stops.usualCost + last * costToEnter(this.#terrain, cell) + extra;
    const node = nodes.nodeOf(cell);
    if (!isCheaper(cost, nodes.costs[node])) return;
    nodes.reach(node, parent, heading, cost);
    const estimate = this.#estimate.at(cell);
    if (!isCheaper(this.#budget, cost + estimate)) nodes.open.push(node, fValue(cost, estimate));
  }
}

/** For each set of straight directions, that set with the diagonals that lie between its members. */
const WITH_DIAGONALS = Uint8Array.from({ length: 1 << STRAIGHT.length }, (_, straights) =>
  DIAGONAL.reduce((set, diagonal) => (partsOf(diagonal) & ~straights ? set : set | (1 << diagonal)), straights),
);

/**
 * The pruning rule: the directions of a jump point's natural and forced neighbours, given the ways open there and one step behind.
 * Any other neighbour is reached at least as cheaply by a route that does not pass through this cell.
 */
function successorDirections(heading: Direction, open: number, openBehind: number, cutsCorners: boolean): number {
  if (isDiagonal(heading)) return (open & ((1 << heading) | partsOf(heading))) | forcedOffDiagonal(heading, open);
  const sides = heading === UP || heading === DOWN ? HORIZONTAL : VERTICAL;
  const forced = sides & (cutsCorners ? ~open : open & ~openBehind);
  return open & WITH_DIAGONALS[(1 << heading) | forced];
}

/** The forced neighbours of a diagonal step: the diagonals that bend round a corner which it has just cut. */
function forcedOffDiagonal(heading: Direction, open: number): number {
  const parts = partsOf(heading);
  const walls = STRAIGHTS & ~parts & ~open;
  return open & WITH_DIAGONALS[parts | walls] & ~(STRAIGHTS | (1 << heading) | (1 << opposite(heading)));
}

/** The set of a diagonal's two straight parts. */
function partsOf(diagonal: Direction): number {
  return (1 << verticalPart(diagonal)) | (1 << horizontalPart(diagonal));
}

/** What canonical A* knows of each cell: its cost so far, and a mark that says how it was reached. */
import type { IntList } from "../grid/collections.js";
import { DIRECTION_COUNT } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { Link } from "../grid/terrain.js";
import { BucketQueue } from "./bucket-queue.js";
import type { Heuristic } from "./heuristic.js";
import type { Target } from "./target.js";

/** The mark of a cell from which a search sets out. 0 is a cell not yet reached, and 1 + a direction the way back. */
export const SOURCE = DIRECTION_COUNT + 1;
/** The mark of a cell that was reached by a link. */
export const BY_LINK = DIRECTION_COUNT + 2;
/** Added to the mark of a cell that has been expanded at its present cost. */
export const CLOSED = 16;

/** The labels of one search. They start as zeros, so the system gives them memory only where a search goes. */
export class Labels {
  /** Indexed by `slotOf`, as `marks` is. */
  costs: Float64Array;
  marks: Uint8Array;
  readonly open = new BucketQueue();
  /** The link by which each cell so marked was reached. */
  readonly links = new Map<Cell, Link>();
  /** The cells reached, where the labels are to be used again. */
  readonly reached: IntList | undefined;
  /**
   * The search that last ran on these labels. V8 throws away a class's compiled code if a garbage collection finds no
   * object of that class, and the next search then takes several times as long.
   */
  lastSearch: object | undefined;

  constructor(cellCount: number, reached?: IntList) {
    this.costs = new Float64Array(cellCount);
    this.marks = new Uint8Array(cellCount);
    this.reached = reached;
  }

  /** Where a cell's label is kept. Ask before reading `costs` or `marks`, since a job's arrays grow. */
  slotOf(cell: Cell): number {
    return cell;
  }

  /** Makes sure that the arrays need not grow during one expansion. Returns whether they had to now; only a job's do. */
  makeRoom(): boolean {
    return false;
  }

  /** A cell's mark, without CLOSED. */
  markOf(cell: Cell): number {
    const slot = this.slotOf(cell);
    return this.marks[slot] & (CLOSED - 1);
  }

  /** The cell from which a cell was entered in a graph. NO_CELL for a source, and for a cell that was not reached. */
  cameFrom(cell: Cell, graph: Graph): Cell {
    const mark = this.markOf(cell);
    if (mark === BY_LINK) return (this.links.get(cell) as Link).from;
    return mark === 0 || mark === SOURCE ? NO_CELL : graph.step(cell, mark - 1);
  }

  /** Undoes the last search, and opens the start of the next. */
  begin(start: Cell, bucketWidth: number, heuristic: Heuristic, _target: Target): void {
    while (this.reached?.length) this.marks[this.reached.pop()] = 0;
    if (this.links.size > 0) this.links.clear();
    this.open.reset(bucketWidth);
    this.improve(start, 0, 0, SOURCE);
    this.open.push(start, heuristic.at(start));
  }

  /** Labels a cell if it is new, or if this cost beats its own by more than a margin. Returns whether it did. */
  improve(cell: Cell, cost: number, margin: number, mark: number): boolean {
    const slot = this.slotOf(cell);
    if (this.marks[slot] === 0) this.reached?.push(cell);
    else if (cost + margin >= this.costs[slot]) return false;
    this.marks[slot] = mark;
    this.costs[slot] = cost;
    return true;
  }

  /** The cells reached. */
  visited(): Int32Array {
    return (this.reached as IntList).view();
  }
}

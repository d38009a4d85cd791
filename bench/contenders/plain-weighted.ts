import type { Position } from "clew-maze";
import FlatQueue from "flatqueue";
import type { CostMap } from "../terrain.js";

const NO_GOAL = -1;

/** The textbook search with costs, on typed arrays and a binary heap: 8-way, without cutting corners. No cost is under 1. */
export class PlainWeighted {
  readonly #map: CostMap;
  readonly #costs: Float64Array;
  /** A cell's stamp says whether this search has reached or closed it, so nothing is cleared between searches. */
  readonly #stamps: Int32Array;
  readonly #parents: Int32Array;
  #reached = 0;
  readonly #queue = new FlatQueue<number>();

  /** It reads the map at each search, so an edit costs it nothing. */
  constructor(map: CostMap) {
    this.#map = map;
    this.#costs = new Float64Array(map.data.length);
    this.#stamps = new Int32Array(map.data.length);
    this.#parents = new Int32Array(map.data.length);
  }

  /** A route's cost and cells, by A* with the octile distance. */
  route(from: Position, to: Position): { cost: number; cells: number[] } {
    const [start, goal] = [this.#cellAt(from), this.#cellAt(to)];
    this.#search(start, goal);
    const cost = this.costFrom(to);
    const cells: number[] = [];
    for (let cell = goal; cost < Infinity && cell !== start; cell = this.#parents[cell]) cells.push(cell);
    return { cost, cells };
  }

  /** Finds the cost to a goal from every cell, by Dijkstra's algorithm. */
  sweep(to: Position): this {
    this.#search(this.#cellAt(to), NO_GOAL);
    return this;
  }

  /** A cell's cost in the last search. */
  costFrom(at: Position): number {
    return this.#stamps[this.#cellAt(at)] >= this.#reached ? this.#costs[this.#cellAt(at)] : Infinity;
  }

  #cellAt({ row, column }: Position): number {
    return row * this.#map.columns + column;
  }

  /** With no goal it searches backward, so each step pays for the cell that it leaves. */
  #search(start: number, goal: number): void {
    const { rows, columns, data } = this.#map;
    const [costs, stamps, parents, queue] = [this.#costs, this.#stamps, this.#parents, this.#queue];
    const [goalRow, goalColumn] = [Math.floor(goal / columns), goal % columns];
    this.#reached += 2;
    const reached = this.#reached;
    queue.clear();
    costs[start] = 0;
    stamps[start] = reached;
    for (let cell: number | undefined = start; cell !== undefined && cell !== goal; cell = queue.pop()) {
      if (stamps[cell] > reached) continue;
      stamps[cell] = reached + 1;
      const row = (cell / columns) | 0;
      const column = cell - row * columns;
      for (let down = row > 0 ? -1 : 0; down <= 1 && row + down < rows; down++) {
        for (let right = column > 0 ? -1 : 0; right <= 1 && column + right < columns; right++) {
          const next: number = cell + down * columns + right;
          if (stamps[next] > reached || data[next] + data[cell + right] + data[next - right] === Infinity) continue;
          const cost =
            costs[cell] + data[goal === NO_GOAL ? cell : next] * (down !== 0 && right !== 0 ? Math.SQRT2 : 1);
          if (stamps[next] === reached && cost >= costs[next]) continue;
          costs[next] = cost;
          stamps[next] = reached;
          parents[next] = cell;
          queue.push(next, goal === NO_GOAL ? cost : cost + octile(row + down - goalRow, column + right - goalColumn));
        }
      }
    }
  }
}

function octile(rowChange: number, columnChange: number): number {
  const rows = Math.abs(rowChange);
  const columns = Math.abs(columnChange);
  return Math.max(rows, columns) + (Math.SQRT2 - 1) * Math.min(rows, columns);
}

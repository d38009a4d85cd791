import type { Cell } from "./position.js";
import type { Costs } from "./terrain.js";

const LEVELS_IN_A_BYTE = 256;

/** Builds a terrain's costs, one floor cell at a time. */
export class CostTable {
  protected readonly levels: number[];
  protected readonly counts: number[];
  protected levelOf: Uint8Array | Uint32Array;
  protected readonly levelOfCost = new Map<number, number>();
  /** Levels that no floor has. New costs take these first, so edits never pile levels up. */
  protected readonly unused: number[] = [];

  /** Starts from some costs. It copies their two short lists, but writes to their `levelOf`. */
  constructor({ levels, counts, levelOf }: Costs) {
    this.levels = [...levels];
    this.counts = [...counts];
    this.levelOf = levelOf;
    for (const [level, cost] of levels.entries()) {
      if (counts[level] > 0) this.levelOfCost.set(cost, level);
      else this.unused.push(level);
    }
  }

  /** Starts with no floor. */
  static plain(cellCount: number): CostTable {
    return new CostTable({ levels: [1], counts: [0], levelOf: new Uint8Array(cellCount) });
  }

  /** Counts a cell as floor at this cost. */
  add(cell: Cell, cost: number): void {
    const level = this.levelOfCost.get(cost) ?? this.#newLevel(cost);
    this.levelOf[cell] = level;
    this.counts[level]++;
  }

  /** The costs, or nothing where all the floor costs 1. */
  finish(): Costs | undefined {
    const { levels, counts, levelOf } = this;
    return levels.every((cost, level) => cost === 1 || counts[level] === 0) ? undefined : { levels, counts, levelOf };
  }

  #newLevel(cost: number): number {
    const level = this.unused.pop() ?? this.levels.length;
    if (level === LEVELS_IN_A_BYTE && this.levelOf instanceof Uint8Array) this.levelOf = Uint32Array.from(this.levelOf);
    this.levels[level] = cost;
    this.counts[level] = 0;
    this.levelOfCost.set(cost, level);
    return level;
  }
}

/** A cost table from which floor can also be taken away. */
export class EditableCostTable extends CostTable {
  /** Stops counting a cell that was floor. */
  remove(cell: Cell): void {
    const level = this.levelOf[cell];
    if (--this.counts[level] > 0) return;
    this.levelOfCost.delete(this.levels[level]);
    this.unused.push(level);
  }
}

import { lowestBit } from "../grid/bit-grid.js";
import type { IntList } from "../grid/collections.js";
import type { Direction } from "../grid/direction.js";
import { Graph } from "../grid/graph.js";
import type { Cell } from "../grid/position.js";
import type { Random } from "./random.js";

/** Carves a spanning tree of a carving's grid, starting from solid walls: a perfect maze. */
export type Carver = (carving: Carving, random: Random) => void;

/** A maze that is being made: the passages that could be carved, and those that have been. */
export class Carving {
  /** Every passage that the shape and the mask allow. Its cells are all connected. */
  readonly grid: Graph;
  /** The passages so far. */
  readonly passages: Graph;
  /** Where one is given, each passage is added to it as two cells. */
  readonly log: IntList | undefined;

  constructor(grid: Graph, log?: IntList) {
    this.grid = grid;
    this.passages = new Graph(grid.lattice, new Uint8Array(grid.open.length));
    this.log = log;
  }

  /** Opens a passage, and returns the cell that it leads to. */
  carve(cell: Cell, direction: Direction): Cell {
    const { passages, log } = this;
    const next = passages.step(cell, direction);
    passages.open[cell] |= 1 << direction;
    passages.open[next] |= 1 << passages.wayBack(cell, direction);
    log?.push(cell);
    log?.push(next);
    return next;
  }

  /** Opens the passage between two neighbours. */
  join(cell: Cell, next: Cell): void {
    this.carve(cell, this.#directionTo(cell, next));
  }

  /** Walls up the passage between two cells, as if it had never been carved. */
  close(cell: Cell, next: Cell): void {
    const { passages, log } = this;
    const direction = this.#directionTo(cell, next);
    passages.open[cell] &= ~(1 << direction);
    passages.open[next] &= ~(1 << passages.wayBack(cell, direction));
    if (!log) return;
    const isEnd = (index: number): boolean => log.items[index] === cell || log.items[index] === next;
    let index = 0;
    while (!(isEnd(index) && isEnd(index + 1))) index += 2;
    log.items.copyWithin(index, index + 2, log.length);
    log.length -= 2;
  }

  /** The set of directions in which a cell has a neighbour that passes a test. */
  directionsTo(cell: Cell, test: (neighbour: Cell) => boolean): number {
    let found = 0;
    for (let rest = this.grid.open[cell]; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      if (test(this.grid.step(cell, direction))) found |= 1 << direction;
    }
    return found;
  }

  /** Any cell of the maze, each as likely. The maze must have at least two. */
  anyCell(random: Random): Cell {
    const { open } = this.grid;
    for (;;) {
      const cell = random.below(open.length);
      if (open[cell] !== 0) return cell;
    }
  }

  #directionTo(cell: Cell, next: Cell): Direction {
    return lowestBit(this.directionsTo(cell, (other) => other === next));
  }
}

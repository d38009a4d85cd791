import { bitCount, lowestBit } from "../core/bit-grid.js";
import { Graph } from "../core/graph.js";
import type { Cell } from "../core/position.js";

/** The cells that a drawing puts on its route, both ends included, and the steps that are open among them. */
export class MarkedCells {
  readonly start: Cell;
  readonly goal: Cell;
  /** The start, then the goal unless it is the same cell, then the rest. */
  readonly cells: Int32Array;
  /** The maze with every other cell shut off. */
  readonly graph: Graph;
  /** For each of `cells`, the directions in which it adjoins another, whichever way the step may be taken. */
  readonly links: Uint8Array;
  /** For each cell of the maze, 1 + its index in `cells`, or 0. */
  readonly #numbers: Int32Array;

  constructor(whole: Graph, start: Cell, goal: Cell, between: Int32Array) {
    const ends = start === goal ? [start] : [start, goal];
    this.start = start;
    this.goal = goal;
    this.cells = new Int32Array(ends.length + between.length);
    this.cells.set(ends);
    this.cells.set(between, ends.length);
    this.graph = new Graph(whole.lattice, new Uint8Array(whole.open.length));
    this.links = new Uint8Array(this.cells.length);
    this.#numbers = new Int32Array(whole.open.length);
    for (let index = 0; index < this.cells.length; index++) this.#numbers[this.cells[index]] = index + 1;
    for (const cell of this.cells) this.#link(whole, cell);
  }

  /** A cell's index in `cells`, or -1. */
  indexOf(cell: Cell): number {
    return this.#numbers[cell] - 1;
  }

  /** Whether a cell is marked, or is one of the ends. */
  has(cell: Cell): boolean {
    return this.#numbers[cell] > 0;
  }

  /** How many neighbours a cell has on a route: one at either end, and two elsewhere. */
  linksNeeded(cell: Cell): number {
    return cell === this.start || cell === this.goal ? 1 : 2;
  }

  /** Whether the marks stop at this cell, though a route would have to go on. */
  isLoose(cell: Cell): boolean {
    return bitCount(this.links[this.indexOf(cell)]) < this.linksNeeded(cell);
  }

  #link(whole: Graph, cell: Cell): void {
    for (let open = whole.open[cell]; open !== 0; open &= open - 1) {
      const direction = lowestBit(open);
      const next = whole.step(cell, direction);
      if (!this.has(next)) continue;
      this.graph.open[cell] |= 1 << direction;
      this.links[this.indexOf(cell)] |= 1 << direction;
      this.links[this.indexOf(next)] |= 1 << whole.wayBack(cell, direction);
    }
  }
}

import { bitCount, lowestBit } from "../grid/bit-grid.js";
import { type Direction, directionsIn } from "../grid/direction.js";
import { Graph } from "../grid/graph.js";
import type { Cell } from "../grid/position.js";

/** A marked cell's index in {@link InducedSubgraph.cells}. */
export type MarkIndex = number;

/** Undirected edges, as a set of directions for each mark. An edge is in the sets of both its ends. */
export type EdgeSet = Uint8Array;

/** The subgraph that a drawing's marks induce: the marked cells, both ends included, and the open steps among them. */
export class InducedSubgraph {
  readonly start: Cell;
  readonly goal: Cell;
  /** The start, then the goal unless it is the same cell, then the rest. */
  readonly cells: Int32Array;
  readonly whole: Graph;
  /** The maze with every other cell shut off. */
  readonly graph: Graph;
  /** Where one mark adjoins another, whichever way the step may be taken. */
  readonly edges: EdgeSet;
  /** For each cell of the maze, 1 + its mark's index, or 0. */
  readonly #numbers: Int32Array;

  constructor(whole: Graph, start: Cell, goal: Cell, between: Int32Array) {
    const ends = start === goal ? [start] : [start, goal];
    this.whole = whole;
    this.start = start;
    this.goal = goal;
    this.cells = new Int32Array(ends.length + between.length);
    this.cells.set(ends);
    this.cells.set(between, ends.length);
    this.graph = new Graph(whole.lattice, new Uint8Array(whole.open.length));
    this.edges = new Uint8Array(this.cells.length);
    this.#numbers = new Int32Array(whole.open.length);
    for (let mark = 0; mark < this.cells.length; mark++) this.#numbers[this.cells[mark]] = mark + 1;
    for (let mark = 0; mark < this.cells.length; mark++) this.#addEdges(mark);
  }

  /** These marks and one more. */
  with(cell: Cell): InducedSubgraph {
    const between = this.cells.subarray(this.start === this.goal ? 1 : 2);
    return new InducedSubgraph(this.whole, this.start, this.goal, Int32Array.from([...between, cell]));
  }

  /** Whether a cell is marked, or is one of the ends. */
  has(cell: Cell): boolean {
    return this.#numbers[cell] > 0;
  }

  /** Whether the marks stop at this cell, though a route would have to go on. */
  isDeadEnd(cell: Cell): boolean {
    return this.deficiency(this.edges, this.#numbers[cell] - 1) > 0;
  }

  /** How far a mark's degree in these edges is below its degree on a path: 1 at either end, and 2 elsewhere. */
  deficiency(edges: EdgeSet, mark: MarkIndex): number {
    return (this.cells[mark] === this.start || this.cells[mark] === this.goal ? 1 : 2) - bitCount(edges[mark]);
  }

  /** The mark at an edge's other end. */
  next(mark: MarkIndex, direction: Direction): MarkIndex {
    return this.#numbers[this.graph.step(this.cells[mark], direction)] - 1;
  }

  /** The direction of an edge from its other end. */
  wayBack(mark: MarkIndex, direction: Direction): Direction {
    return this.graph.wayBack(this.cells[mark], direction);
  }

  /** Puts an edge in a set, or takes it out if it is there. */
  toggle(edges: EdgeSet, mark: MarkIndex, direction: Direction): void {
    edges[mark] ^= 1 << direction;
    edges[this.next(mark, direction)] ^= 1 << this.wayBack(mark, direction);
  }

  /** Visits each edge of a set, once from either end. */
  forEachEdge(edges: EdgeSet, visit: (mark: MarkIndex, direction: Direction, next: MarkIndex) => void): void {
    for (let mark = 0; mark < edges.length; mark++) {
      for (const direction of directionsIn(edges[mark])) visit(mark, direction, this.next(mark, direction));
    }
  }

  /** The cells in the order of these edges, if they lead from the start through every mark by open steps. */
  pathAlong(edges: EdgeSet): Cell[] | undefined {
    const path = [this.start];
    for (let mark = 0, onward = edges[0]; onward !== 0; ) {
      const direction = lowestBit(onward);
      if (!this.graph.isOpen(this.cells[mark], direction)) return undefined;
      const back = this.wayBack(mark, direction);
      mark = this.next(mark, direction);
      onward = edges[mark] & ~(1 << back);
      path.push(this.cells[mark]);
    }
    return path.length === this.cells.length ? path : undefined;
  }

  #addEdges(mark: MarkIndex): void {
    const whole = this.whole;
    const cell = this.cells[mark];
    for (const direction of directionsIn(whole.open[cell])) {
      if (!this.has(whole.step(cell, direction))) continue;
      this.graph.open[cell] |= 1 << direction;
      this.edges[mark] |= 1 << direction;
      this.edges[this.next(mark, direction)] |= 1 << this.wayBack(mark, direction);
    }
  }
}

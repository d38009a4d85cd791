/**
 * Finds a Hamiltonian path: one from the start to the goal that visits each marked cell once. On a grid that is
 * NP-complete (Itai, Papadimitriou and Szwarcfiter, 1982), so the search is bounded and may end undecided.
 *
 * It backtracks over edges, with deduction rules from Rubin, "A search procedure for Hamilton paths and circuits"
 * (1974). At each node it relaxes the path to a factor, in which every degree is right but there may be cycles too,
 * and patches those cycles together. It branches only where two will not patch, so the branches fall where the marks
 * are in doubt, however many others there are. A node costs a few passes over the marks, each linear.
 */

import { bitCount, lowestBit } from "../grid/bit-grid.js";
import { DisjointSets, IntList } from "../grid/collections.js";
import { type Direction, directionsIn, hasDirection } from "../grid/direction.js";
import type { Cell } from "../grid/position.js";
import type { EdgeSet, InducedSubgraph, MarkIndex } from "./induced-subgraph.js";

/** One edge, from either of its ends. */
interface MarkEdge {
  readonly mark: MarkIndex;
  readonly direction: Direction;
}

/** The limit on nodes times marks, which takes about a second. Any number of marks gets a few nodes more. */
const WORK_LIMIT = 3_000_000;
const LEAST_NODES = 12;

/** The path's cells in order. It says `"impossible"` only where it has proved so. */
export function hamiltonianPath(marked: InducedSubgraph): Cell[] | "impossible" | "undecided" {
  if (marked.start === marked.goal) return marked.cells.length === 1 ? [marked.start] : "impossible";
  const black = bipartition(marked);
  const stack: { partial: PartialPath; branch?: MarkEdge }[] = [{ partial: new PartialPath(marked) }];
  const conflicts: MarkEdge[] = [];
  let nodesLeft = LEAST_NODES + WORK_LIMIT / marked.cells.length;
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (nodesLeft-- < 0) return "undecided";
    const { partial } = node;
    if (!(partial.propagate() && isConnected(partial) && completeFactor(partial, black))) {
      if (node.branch) conflicts.push(node.branch);
      continue;
    }
    const components = new FactorComponents(partial);
    components.patch();
    const path = marked.pathAlong(partial.factor);
    if (path) return path;
    const branch = branchingEdge(partial, components, conflicts);
    if (!branch) continue;
    const withEdge = new PartialPath(marked, partial);
    withEdge.require(branch.mark, branch.direction);
    partial.delete(branch.mark, branch.direction);
    stack.push({ partial, branch }, { partial: withEdge, branch });
  }
  return "impossible";
}

/** Branching again on the last conflict shows at once whether the branches before it were to blame. */
function branchingEdge(
  { undecided }: PartialPath,
  components: FactorComponents,
  conflicts: readonly MarkEdge[],
): MarkEdge | undefined {
  const likely =
    conflicts.findLast(({ mark, direction }) => hasDirection(undecided[mark], direction)) ??
    components.smallestCutEdge();
  // A connected factor may still take a one-way step backwards.
  const any = undecided.findIndex((directions) => directions !== 0);
  return likely ?? (any < 0 ? undefined : { mark: any, direction: lowestBit(undecided[any]) });
}

/**
 * A node of the search, in which each edge is required, deleted or undecided.
 *
 * The start and the goal count as joined, so a whole path is one cycle through every mark. The required edges form
 * segments, and no segment may close on itself until it is the only one left.
 */
class PartialPath {
  readonly marked: InducedSubgraph;
  readonly required: EdgeSet;
  readonly undecided: EdgeSet;
  /** The required edges and some undecided ones. A child node starts from its parent's. */
  readonly factor: EdgeSet;
  /** For the mark at either end of a segment, the one at its other end. */
  readonly #otherEnd: Int32Array;
  #edgesLeft: number;
  /** Marks whose edges have changed, which may force more changes. */
  readonly #worklist = new IntList();

  constructor(marked: InducedSubgraph, parent?: PartialPath) {
    const count = marked.cells.length;
    this.marked = marked;
    this.required = parent?.required.slice() ?? new Uint8Array(count);
    this.undecided = (parent?.undecided ?? marked.edges).slice();
    this.factor = parent?.factor.slice() ?? new Uint8Array(count);
    this.#otherEnd = parent ? parent.#otherEnd.slice() : marked.cells.map((_, mark) => (mark < 2 ? 1 - mark : mark));
    this.#edgesLeft = parent ? parent.#edgesLeft : count - 1;
    if (!parent) for (let mark = 0; mark < count; mark++) this.#worklist.push(mark);
  }

  /** Makes every decision that is forced. Returns false on finding that no path is left. */
  propagate(): boolean {
    while (this.#worklist.length > 0) if (!this.#deduce(this.#worklist.pop())) return false;
    return true;
  }

  /** Decides that the path uses an edge. */
  require(mark: MarkIndex, direction: Direction): void {
    const oneEnd = this.#otherEnd[mark];
    const otherEnd = this.#otherEnd[this.marked.next(mark, direction)];
    this.delete(mark, direction);
    this.marked.toggle(this.required, mark, direction);
    this.#otherEnd[oneEnd] = otherEnd;
    this.#otherEnd[otherEnd] = oneEnd;
    this.#edgesLeft--;
    this.#worklist.push(oneEnd);
  }

  /** Decides that it does not. */
  delete(mark: MarkIndex, direction: Direction): void {
    this.marked.toggle(this.undecided, mark, direction);
    this.#worklist.push(mark);
    this.#worklist.push(this.marked.next(mark, direction));
  }

  #deduce(mark: MarkIndex): boolean {
    const { marked, required, undecided } = this;
    const needed = marked.deficiency(required, mark);
    for (const direction of directionsIn(undecided[mark])) {
      const next = marked.next(mark, direction);
      const closesEarly = this.#edgesLeft > 1 && next === this.#otherEnd[mark];
      if (needed === 0 || closesEarly || marked.deficiency(required, next) === 0) this.delete(mark, direction);
    }
    const choices = bitCount(undecided[mark]);
    if (needed > 0 && choices === needed) this.require(mark, lowestBit(undecided[mark]));
    return choices >= needed;
  }
}

/** Whether the edges that are required or undecided still join all the marks. */
function isConnected({ marked, required, undecided }: PartialPath): boolean {
  const sets = new DisjointSets(required.length);
  let count = required.length;
  for (const edges of [required, undecided]) {
    marked.forEachEdge(edges, (mark, _, next) => {
      if (sets.join(mark, next)) count--;
    });
  }
  return count === 1;
}

/** 1 for each mark on a chessboard's black, if every edge joins black to white. Hexes and diagonals do not. */
function bipartition(marked: InducedSubgraph): Uint8Array | undefined {
  const { columns } = marked.graph.lattice;
  const black = new Uint8Array(marked.cells.map((cell) => (Math.floor(cell / columns) + (cell % columns)) % 2));
  const joinsOneColour = (directions: number, mark: MarkIndex): boolean =>
    directionsIn(directions).some((direction) => black[marked.next(mark, direction)] === black[mark]);
  return marked.edges.some(joinsOneColour) ? undefined : black;
}

/**
 * Gives each mark the degree in the factor that it has on a path. In a bipartite graph that is a b-matching, and
 * false means that there is none, so there is no path. In any other graph the factor is only the required edges.
 */
function completeFactor(partial: PartialPath, black: Uint8Array | undefined): boolean {
  const { marked, required, undecided, factor } = partial;
  if (!black) {
    factor.set(required);
    return true;
  }
  for (let mark = 0; mark < factor.length; mark++) factor[mark] = required[mark] | (factor[mark] & undecided[mark]);
  for (let mark = 0; mark < factor.length; mark++) {
    while (marked.deficiency(factor, mark) < 0) marked.toggle(factor, mark, lowestBit(factor[mark] & undecided[mark]));
  }
  while (augment(partial, black));
  return factor.every((_, mark) => marked.deficiency(factor, mark) === 0);
}

/**
 * Searches breadth-first for augmenting paths: from every deficient black mark to a deficient white one, by edges
 * that are out of the factor and in it by turns. Toggling one gives both its ends an edge. Returns whether any was found.
 */
function augment({ marked, undecided, factor }: PartialPath, black: Uint8Array): boolean {
  const queue = new IntList();
  const roots = new Int32Array(factor.length).fill(-1);
  const waysBack = new Uint8Array(factor.length);
  const augmented = new Uint8Array(factor.length);
  const visit = (mark: MarkIndex, root: MarkIndex, wayBack: Direction): void => {
    roots[mark] = root;
    waysBack[mark] = wayBack;
    queue.push(mark);
  };
  for (let mark = 0; mark < factor.length; mark++) {
    if (black[mark] && marked.deficiency(factor, mark) > 0) visit(mark, mark, 0);
  }
  for (let head = 0; head < queue.length; head++) {
    const mark = queue.items[head];
    const root = roots[mark];
    for (const direction of directionsIn(undecided[mark] & (black[mark] ? ~factor[mark] : factor[mark]))) {
      if (augmented[root]) break;
      const next = marked.next(mark, direction);
      if (roots[next] >= 0) continue;
      if (marked.deficiency(factor, next) === 0) visit(next, root, marked.wayBack(mark, direction));
      else {
        marked.toggle(factor, mark, direction);
        for (let at = mark; at !== root; at = marked.next(at, waysBack[at])) marked.toggle(factor, at, waysBack[at]);
        augmented[root] = 1;
      }
    }
  }
  return augmented.includes(1);
}

/** The connected components of a factor. A Hamiltonian path is a factor with only one. */
class FactorComponents {
  readonly #partial: PartialPath;
  readonly #sets: DisjointSets;

  constructor(partial: PartialPath) {
    this.#partial = partial;
    this.#sets = new DisjointSets(partial.factor.length);
    partial.marked.forEachEdge(partial.factor, (mark, _, next) => this.#sets.join(mark, next));
  }

  /** Changes the factor to join its components, wherever two run side by side. */
  patch(): void {
    for (let isChanged = true; isChanged; ) {
      isChanged = false;
      this.#forEachCrossingEdge((mark, across, next) => {
        isChanged = this.#exchange(mark, across, next) || isChanged;
      });
    }
  }

  /** An edge out of the component that has the fewest, as a wrong branch there fails first. */
  smallestCutEdge(): MarkEdge | undefined {
    const cutSizes = new Int32Array(this.#partial.factor.length);
    this.#forEachCrossingEdge((mark) => cutSizes[this.#sets.find(mark)]++);
    const cutSize = (mark: MarkIndex): number => cutSizes[this.#sets.find(mark)];
    let best: MarkEdge | undefined;
    this.#forEachCrossingEdge((mark, direction) => {
      if (!best || cutSize(mark) < cutSize(best.mark)) best = { mark, direction };
    });
    return best;
  }

  /** Visits the undecided edges between two components. */
  #forEachCrossingEdge(visit: (mark: MarkIndex, direction: Direction, next: MarkIndex) => void): void {
    this.#partial.marked.forEachEdge(this.#partial.undecided, (mark, direction, next) => {
      if (this.#sets.find(mark) !== this.#sets.find(next)) visit(mark, direction, next);
    });
  }

  /**
   * Joins two components by a 2-exchange, if a crossing edge has a square beside it.
   *
   *     mark---beside        mark   beside
   *                     to    |       |
   *     next-----o           next     o
   */
  #exchange(mark: MarkIndex, across: Direction, next: MarkIndex): boolean {
    const { marked, factor, undecided } = this.#partial;
    for (const along of directionsIn(factor[mark] & undecided[mark] & factor[next] & undecided[next])) {
      const beside = marked.next(mark, along);
      if (!hasDirection(undecided[beside], across)) continue;
      if (marked.next(beside, across) !== marked.next(next, along)) continue;
      for (const each of [mark, next]) marked.toggle(factor, each, along);
      for (const each of [mark, beside]) marked.toggle(factor, each, across);
      return this.#sets.join(mark, next);
    }
    return false;
  }
}

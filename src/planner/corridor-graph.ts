/**
 * A maze as a graph of its junctions and dead ends, joined by its corridors, with a contraction hierarchy over it
 * (Geisberger, Sanders, Schultes and Delling, 2008). Returns shortest walks in a maze of any shape whose steps all cost
 * the same. A query follows the corridors at its two ends, and the hierarchy gives the rest.
 *
 *     A · · s · B · · · C          s joins the graph at A and B
 *               ·       ·
 *               D · g · E          and g at D and E
 */
import { bitCount, lowestBit } from "../grid/bit-grid.js";
import { IntList, once } from "../grid/collections.js";
import { type Direction, directionsIn } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { addSteps, type Leg, type Walk } from "../grid/walk.js";
import { contract, SMALL_CORE, WORK_PER_CELL } from "./hierarchy/contraction.js";
import { type Endpoint, packHierarchy } from "./hierarchy/hierarchy.js";
import { buildSpeedUp, pathFinder } from "./hierarchy/speed-up.js";
import { EdgeUnpacker, type Part } from "./hierarchy/unpacking.js";
import { NO_MIDDLE, WeightedGraph } from "./hierarchy/weighted-graph.js";
import type { RouteIndex } from "./route-index.js";

/** The ways out of a cell in a corridor. */
const CORRIDOR_WAYS = 2;
/** A perfect maze has 2 ways out of the mean cell, a braided one up to 2.7, and open ground 4 or more. */
const MOST_MEAN_WAYS = 3;
/** A node takes a few hundred bytes. */
const MOST_NODES = 3_000_000;

/** A way along a corridor. */
interface Stretch {
  readonly from: Cell;
  readonly direction: Direction;
  readonly to: Cell;
  /** The direction that leads back from `to`. */
  readonly back: Direction;
  readonly steps: number;
}

/** Whether a graph is mostly corridors, has no one-way step, and is small enough to be contracted. */
export function hasOnlyCorridors(graph: Graph): boolean {
  let [cells, ways, nodes] = [0, 0, 0];
  for (let cell = 0; cell < graph.open.length; cell++) {
    const directions = directionsIn(graph.open[cell]);
    if (!directions.every((direction) => graph.isOpen(graph.step(cell, direction), graph.wayBack(cell, direction))))
      return false;
    cells += Math.sign(directions.length);
    ways += directions.length;
    if (isNode(graph, cell)) nodes++;
  }
  return ways <= cells * MOST_MEAN_WAYS && nodes <= MOST_NODES;
}

/** Builds and contracts the corridor graph of a maze. */
export function buildCorridorGraph({ graph }: SearchSpace): RouteIndex {
  const nodeOf = new Int32Array(graph.open.length);
  const cells = new IntList();
  for (let cell = 0; cell < nodeOf.length; cell++) {
    nodeOf[cell] = cells.length;
    if (isNode(graph, cell)) cells.push(cell);
  }
  const weighted = new WeightedGraph(cells.length);
  for (const cell of cells.view()) {
    for (const { to, steps } of stretchesFrom(graph, cell)) {
      const edge = weighted.find(nodeOf[cell], nodeOf[to]);
      if (to > cell && (edge < 0 || steps < weighted.costs[edge]))
        weighted.join(nodeOf[cell], nodeOf[to], steps, NO_MIDDLE);
    }
  }
  return new CorridorSearch(graph, nodeOf, cells.items, weighted);
}

class CorridorSearch implements RouteIndex {
  readonly #graph: Graph;
  readonly #start: CorridorEndpoint;
  readonly #goal: CorridorEndpoint;
  readonly #findPath: ReturnType<typeof pathFinder>;
  readonly #edgeSteps: Float64Array;
  readonly #unpacker: EdgeUnpacker;
  /** For each part, the cell at which its corridor is entered, and the direction. */
  readonly #entrances = new IntList();
  readonly #directions = new IntList();

  constructor(graph: Graph, nodeOf: Int32Array, cellOf: Int32Array, weighted: WeightedGraph) {
    const hierarchy = packHierarchy(weighted, contract(weighted, nodeOf.length * WORK_PER_CELL, SMALL_CORE));
    const partsOf = (from: number, to: number): Part[] => [this.#addPart(cellOf[from], cellOf[to])];
    this.#graph = graph;
    this.#start = new CorridorEndpoint(graph, nodeOf);
    this.#goal = new CorridorEndpoint(graph, nodeOf);
    this.#findPath = pathFinder(hierarchy, buildSpeedUp(hierarchy, nodeOf.length), this.#start, this.#goal);
    this.#edgeSteps = hierarchy.costs;
    this.#unpacker = new EdgeUnpacker(hierarchy, weighted, partsOf, (parts, part) => parts.push(part));
  }

  find(start: Cell, goal: Cell): Walk {
    if (start === goal) return { start, legs: [] };
    const direct = shortestTo(stretchesFrom(this.#graph, start, goal), goal);
    const alongDirect = (): Leg[] => this.#addLegs([], start, (direct as Stretch).direction, goal);
    // A ring with no junction has no node.
    if (!this.#start.connect(start) || !this.#goal.connect(goal)) return { start, legs: alongDirect() };
    const { firstNode, arcs, lastNode } = this.#findPath();
    const [first, last] = [this.#start.stretchTo(firstNode), this.#goal.stretchTo(lastNode)];
    const steps = arcs.reduce((sum, arc) => sum + this.#edgeSteps[arc >> 1], first.steps + last.steps);
    if (direct && direct.steps <= steps) return { start, legs: alongDirect() };
    // A route through a large maze has thousands of turns, and a caller may want only its cost.
    const legs = once(() => this.#unpack(first, arcs, last));
    return {
      start,
      equalSteps: steps,
      get legs(): Leg[] {
        return legs();
      },
    };
  }

  #unpack(first: Stretch, arcs: readonly number[], last: Stretch): Leg[] {
    const legs: Leg[] = [];
    const parts: Part[] = [];
    if (first.steps > 0) this.#addLegs(legs, first.from, first.direction, NO_CELL);
    for (const arc of arcs) this.#unpacker.unpack(parts, arc);
    for (const part of parts) this.#addLegs(legs, this.#entrances.items[part], this.#directions.items[part], NO_CELL);
    return last.steps > 0 ? this.#addLegs(legs, last.to, last.back, last.from) : legs;
  }

  #addLegs(legs: Leg[], from: Cell, direction: Direction, stop: Cell): Leg[] {
    follow(this.#graph, from, direction, stop, legs);
    return legs;
  }

  #addPart(from: Cell, to: Cell): Part {
    const { direction, back } = shortestTo(stretchesFrom(this.#graph, from), to) as Stretch;
    for (const cell of [from, to]) this.#entrances.push(cell);
    for (const way of [direction, back]) this.#directions.push(way);
    return this.#entrances.length - 2;
  }
}

/** A cell, joined to the nodes at the two ends of its corridor, or to itself if it is one. */
class CorridorEndpoint implements Endpoint {
  readonly neighbours = new IntList();
  readonly #graph: Graph;
  readonly #nodeOf: Int32Array;
  /** One for each neighbour, the shorter first, since a corridor may leave a junction and come back to it. */
  #stretches: Stretch[] = [];

  constructor(graph: Graph, nodeOf: Int32Array) {
    this.#graph = graph;
    this.#nodeOf = nodeOf;
  }

  /** Returns whether the cell has any node to be joined to. */
  connect(cell: Cell): boolean {
    this.#stretches = isNode(this.#graph, cell)
      ? [{ from: cell, direction: 0, to: cell, back: 0, steps: 0 }]
      : stretchesFrom(this.#graph, cell).sort((one, other) => one.steps - other.steps);
    this.neighbours.length = 0;
    for (const { to } of this.#stretches) this.neighbours.push(this.#nodeOf[to]);
    return isNode(this.#graph, this.#stretches[0].to);
  }

  stretchTo(node: number): Stretch {
    return this.#stretches[node === this.neighbours.items[0] ? 0 : 1];
  }

  edgeCost(node: number): number {
    return this.stretchTo(node).steps;
  }

  lowerBound(): number {
    return this.#stretches[0].steps;
  }
}

function isNode({ open }: Graph, cell: Cell): boolean {
  return open[cell] !== 0 && bitCount(open[cell]) !== CORRIDOR_WAYS;
}

function stretchesFrom(graph: Graph, from: Cell, stop = NO_CELL): Stretch[] {
  return directionsIn(graph.open[from]).map((direction) => follow(graph, from, direction, stop));
}

function shortestTo(stretches: readonly Stretch[], to: Cell): Stretch | undefined {
  return stretches.filter((stretch) => stretch.to === to).sort((one, other) => one.steps - other.steps)[0];
}

/** Follows a corridor to a node, to a cell to stop at, or all the way round. It adds its steps to `legs` if given some. */
function follow(graph: Graph, from: Cell, direction: Direction, stop: Cell, legs?: Leg[]): Stretch {
  for (let cell = from, way = direction, steps = 1; ; steps++) {
    const back = graph.wayBack(cell, way);
    if (legs) addSteps(legs, way, 1);
    cell = graph.step(cell, way);
    if (cell === stop || cell === from || isNode(graph, cell)) return { from, direction, to: cell, back, steps };
    way = lowestBit(graph.open[cell] & ~(1 << back));
  }
}

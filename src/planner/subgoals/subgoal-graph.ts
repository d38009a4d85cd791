/**
 * A subgoal graph (Uras, Koenig and Hernández, "Subgoal Graphs for Optimal Pathfinding in Eight-Neighbor Grids",
 * 2013), with a contraction hierarchy over it. Returns shortest paths on a plain grid whose steps cut no corners.
 *
 * A shortest path turns only at the convex corners of walls, so those become the nodes, joined wherever one is
 * direct-h-reachable from another. A query connects its start and goal in the same way, searches, and refines each
 * edge into steps. Building takes one scan from each subgoal, and contraction work linear in the cells.
 *
 *     . A → → → B .
 *     . ↑ # # # ↓ .        from s to g by the subgoals A and B
 *     . s # # # g .
 */

import { IntList } from "../../grid/collections.js";
import { DOWN, DOWN_LEFT, DOWN_RIGHT, RIGHT } from "../../grid/direction.js";
import { type Cell, type Position, positionOf } from "../../grid/position.js";
import { clearanceOf, type SearchSpace } from "../../grid/search-space.js";
import type { Terrain } from "../../grid/terrain.js";
import {
  addCanonicalPath,
  addSteps,
  directionOf,
  type Leg,
  octileDistance,
  stepsOf,
  type Walk,
} from "../../grid/walk.js";
import { NOTHING_AVOIDED } from "../../search/avoided.js";
import { directWalk } from "../../search/direct.js";
import { contract, SMALL_CORE, WORK_PER_CELL } from "../hierarchy/contraction.js";
import { type Endpoint, type Hierarchy, type PackedPath, packHierarchy } from "../hierarchy/hierarchy.js";
import { buildSpeedUp, pathFinder, type SpeedUp } from "../hierarchy/speed-up.js";
import { EdgeUnpacker } from "../hierarchy/unpacking.js";
import { NO_MIDDLE, WeightedGraph } from "../hierarchy/weighted-graph.js";
import type { RouteIndex } from "../route-index.js";
import { SubgoalScanner } from "./scan.js";
import { Subgoals } from "./subgoals.js";

/** A contracted subgoal graph, with all else that is worked out before the first query. */
export interface SubgoalHierarchy {
  readonly hasDiagonals: boolean;
  /** 2 where there are no diagonals, which makes the octile distance the Manhattan distance. */
  readonly diagonalCost: number;
  readonly subgoals: Subgoals;
  readonly scanner: SubgoalScanner;
  readonly hierarchy: Hierarchy;
  readonly unpacker: EdgeUnpacker;
  readonly speedUp: SpeedUp;
}

/** A core with a subgoal in every this many cells is as fine as the grid itself. */
const CROWDED_CORE = 8;

/** Builds and contracts the subgoal graph of a terrain, or gives up where jump point search would be quicker. */
export function buildSubgoalHierarchy(terrain: Terrain): SubgoalHierarchy | undefined {
  const cellCount = terrain.rows * terrain.columns;
  const hasDiagonals = terrain.diagonal !== "never";
  const diagonalCost = hasDiagonals ? terrain.diagonalCost : 2;
  const subgoals = new Subgoals(clearanceOf(terrain));
  const scanner = new SubgoalScanner(terrain, subgoals);
  const graph = connectSubgoals(subgoals, scanner, diagonalCost);
  const contracted = contract(graph, cellCount * WORK_PER_CELL, SMALL_CORE);

  // Without diagonals, light noise hardly contracts and has endless equal paths, of which jumps try only one.
  const coreSize = subgoals.count - contracted.length;
  if (!hasDiagonals && coreSize > contracted.length && coreSize * CROWDED_CORE > cellCount) return undefined;

  const hierarchy = packHierarchy(graph, contracted);
  const legsOf = (from: number, to: number): Leg[] => {
    const legs: Leg[] = [];
    addCanonicalPath(
      legs,
      subgoals.rows[to] - subgoals.rows[from],
      subgoals.columns[to] - subgoals.columns[from],
      hasDiagonals,
    );
    return legs;
  };
  const unpacker = new EdgeUnpacker(hierarchy, graph, legsOf, (legs, leg) =>
    addSteps(legs, directionOf(leg), stepsOf(leg)),
  );
  return {
    hasDiagonals,
    diagonalCost,
    subgoals,
    scanner,
    hierarchy,
    unpacker,
    speedUp: buildSpeedUp(hierarchy, cellCount),
  };
}

/** Direct-h-reachability is symmetric, so it is enough to scan rightward and downward from each subgoal. */
function connectSubgoals(subgoals: Subgoals, scanner: SubgoalScanner, diagonalCost: number): WeightedGraph {
  const graph = new WeightedGraph(subgoals.count);
  const found = new IntList();
  for (let subgoal = 0; subgoal < subgoals.count; subgoal++) {
    const row = subgoals.rows[subgoal];
    const column = subgoals.columns[subgoal];
    scanner.scanStraight(row, column, RIGHT, found);
    scanner.scanStraight(row, column, DOWN, found);
    if (scanner.isSubgoalToward(row, column, DOWN_RIGHT)) scanner.scanQuadrant(row, column, DOWN_RIGHT, found);
    if (scanner.isSubgoalToward(row, column, DOWN_LEFT)) scanner.scanQuadrant(row, column, DOWN_LEFT, found);
    while (found.length > 0) {
      const other = found.pop();
      const cost = octileDistance(subgoals.rows[other] - row, subgoals.columns[other] - column, diagonalCost);
      graph.join(subgoal, other, cost, NO_MIDDLE);
    }
  }
  return graph;
}

/** Answers one query after another on a subgoal hierarchy, and owns their scratch. */
export class SubgoalSearch implements RouteIndex {
  readonly #space: SearchSpace;
  readonly #built: SubgoalHierarchy;
  readonly #start: GridEndpoint;
  readonly #goal: GridEndpoint;
  readonly #findPath: () => PackedPath;

  constructor(space: SearchSpace, built: SubgoalHierarchy) {
    this.#space = space;
    this.#built = built;
    this.#start = new GridEndpoint(built);
    this.#goal = new GridEndpoint(built);
    this.#findPath = pathFinder(built.hierarchy, built.speedUp, this.#start, this.#goal);
  }

  find(start: Cell, goal: Cell): Walk {
    const { subgoals, unpacker, hasDiagonals } = this.#built;
    const direct = directWalk(this.#space, start, goal, NOTHING_AVOIDED);
    if (direct) return direct;

    const from = positionOf(this.#space.terrain, start);
    const to = positionOf(this.#space.terrain, goal);
    this.#start.connect(from);
    this.#goal.connect(to);
    const { firstNode, arcs, lastNode } = this.#findPath();

    const legs: Leg[] = [];
    addCanonicalPath(
      legs,
      subgoals.rows[firstNode] - from.row,
      subgoals.columns[firstNode] - from.column,
      hasDiagonals,
    );
    for (let index = 0; index < arcs.length; index++) unpacker.unpack(legs, arcs[index]);
    addCanonicalPath(legs, to.row - subgoals.rows[lastNode], to.column - subgoals.columns[lastNode], hasDiagonals);
    return { start, legs };
  }
}

/** A cell, joined to the subgoals that are direct-h-reachable from it. Its lower bound is the octile distance. */
class GridEndpoint implements Endpoint {
  readonly neighbours = new IntList();
  readonly #built: SubgoalHierarchy;
  #row = 0;
  #column = 0;

  constructor(built: SubgoalHierarchy) {
    this.#built = built;
  }

  connect(at: Position): void {
    this.#row = at.row;
    this.#column = at.column;
    this.#built.scanner.scanAround(at, this.neighbours);
  }

  edgeCost(subgoal: number): number {
    return this.lowerBound(subgoal);
  }

  lowerBound(subgoal: number): number {
    const { subgoals, diagonalCost } = this.#built;
    return octileDistance(subgoals.rows[subgoal] - this.#row, subgoals.columns[subgoal] - this.#column, diagonalCost);
  }
}

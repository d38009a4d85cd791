import { COLUMN_STEP, ROW_STEP } from "../grid/direction.js";
import { locate } from "../grid/locate.js";
import { createMaze, type Maze, terrainOf } from "../grid/maze.js";
import { badOption } from "../grid/options.js";
import { isSame, NewPosition, type Position, positionOf } from "../grid/position.js";
import { latticeOf } from "../grid/search-space.js";
import type { Lattice } from "../grid/shapes/lattice.js";
import { cellsOf, countSteps, directionOf, stepsOf, type Walk } from "../grid/walk.js";
import { type Avoided, NOTHING_AVOIDED } from "../search/avoided.js";

/** A way through a maze. It survives spreading, `structuredClone` and `JSON.stringify`. */
export interface Route {
  /** The costs of the cells entered, and of the turns where a query prices them. The start costs nothing. */
  readonly cost: number;
  /** How many steps it takes: one fewer than `path` has positions. */
  readonly steps: number;
  /** False only where `closest` stopped short of the goal. */
  readonly arrived: boolean;
  /** Every position, both ends included. Built on first use. */
  readonly path: Position[];
  /** The ends and the turns. Built on first use. */
  readonly waypoints: Position[];
}

/** What a route's lists are made from, and those made so far. */
interface RouteSource {
  readonly lattice: Lattice;
  readonly walk: Walk;
  readonly avoid: Avoided;
  path: Position[] | undefined;
  waypoints: Position[] | undefined;
}

/** The key of a route's source. A Proxy hides private fields and may wrap an object, but hands a function on as it is. */
const SOURCE = Symbol();

const LAZY_PATH = {
  enumerable: true,
  get(this: WalkedRoute): Position[] {
    const source = this[SOURCE]();
    source.path ??= Array.from(cellsOf(source.lattice, source.walk), (cell) => positionOf(source.lattice, cell));
    return source.path;
  },
};

const LAZY_WAYPOINTS = {
  enumerable: true,
  get(this: WalkedRoute): Position[] {
    const source = this[SOURCE]();
    source.waypoints ??= turnsOf(source.lattice, source.walk);
    return source.waypoints;
  },
};

/** A route that keeps its compact walk, and makes position objects only for a caller who asks for them. */
export class WalkedRoute implements Route {
  readonly cost: number;
  readonly steps: number;
  readonly arrived: boolean;
  declare readonly path: Position[];
  declare readonly waypoints: Position[];
  declare readonly [SOURCE]: () => RouteSource;

  constructor(lattice: Lattice, walk: Walk, cost: number, arrived: boolean, avoid = NOTHING_AVOIDED) {
    this.cost = cost;
    this.steps = countSteps(walk);
    this.arrived = arrived;
    const source: RouteSource = { lattice, walk, avoid, path: undefined, waypoints: undefined };
    Object.defineProperty(this, SOURCE, { value: () => source });
    // Copying takes only an object's own properties, so these getters cannot live on the class.
    Object.defineProperty(this, "path", LAZY_PATH);
    Object.defineProperty(this, "waypoints", LAZY_WAYPOINTS);
  }

  /** Every cell, without an object for each. Undefined where the route was found on another lattice. */
  cellsOn(lattice: Lattice): Int32Array | undefined {
    const source = this[SOURCE]();
    return lattice === source.lattice ? cellsOf(lattice, source.walk) : undefined;
  }

  /** Lets `console.log` show the lists instead of "[Getter]". */
  [Symbol.for("nodejs.util.inspect.custom")](): Route {
    return { ...this };
  }
}

function turnsOf(lattice: Lattice, walk: Walk): Position[] {
  // With shared offsets a leg's end is one multiplication away; other lattices are walked step by step.
  const cells = lattice.offsets && !walk.links?.length ? undefined : cellsOf(lattice, walk);
  const { legs } = walk;
  const turns = new Array<Position>(legs.length + 1);
  let { row, column } = positionOf(lattice, walk.start);
  let taken = 0;
  turns[0] = new NewPosition(row, column);
  for (let index = 0; index < legs.length; index++) {
    const steps = stepsOf(legs[index]);
    const direction = directionOf(legs[index]);
    taken += steps || 1;
    row += ROW_STEP[direction] * steps;
    column += COLUMN_STEP[direction] * steps;
    turns[index + 1] = cells ? positionOf(lattice, cells[taken]) : new NewPosition(row, column);
  }
  return turns;
}

/** What a route's query avoided. A copy of a route no longer knows. */
export function avoidedBy(route: Route): Avoided {
  return route instanceof WalkedRoute ? route[SOURCE]().avoid : NOTHING_AVOIDED;
}

/** Every cell of a route, which may be a copy that has only its `path`. */
export function routeCells(maze: Maze, route: Pick<Route, "path">): Int32Array {
  const lattice = latticeOf(terrainOf(maze));
  const cells = route instanceof WalkedRoute && route.cellsOn(lattice);
  if (cells) return cells;
  if (!Array.isArray(route?.path)) throw badOption("route", route, "a route such as solve returns");
  return Int32Array.from(route.path, (at, step) => locate(lattice, `route.path[${step}]`, at));
}

/** A route need not run between the maze's own ends, and it is the route's that the drawing should show. */
export function withEndsOf(maze: Maze, cells: Int32Array, arrived: boolean): Maze {
  if (cells.length === 0) return maze;
  const end = positionOf(maze, cells[cells.length - 1]);
  const endsOnGoal = maze.goals.some((goal) => isSame(goal, end));
  const goals = endsOnGoal || !arrived ? maze.goals : [end];
  return createMaze(maze.terrain, { start: positionOf(maze, cells[0]), goals });
}

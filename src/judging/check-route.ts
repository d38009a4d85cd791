import { type Direction, hasDirection } from "../grid/direction.js";
import type { Maze } from "../grid/maze.js";
import { checkList } from "../grid/options.js";
import { cellAt, checkPosition, type Position } from "../grid/position.js";
import { isSet, type Link } from "../grid/terrain.js";
import { addSteps, costOf, type Leg, LINK_LEG, leg, type Walk } from "../grid/walk.js";
import { poseProblem, type Query } from "../queries/query.js";
import type { Route } from "../queries/route.js";
import { routeOf, solve } from "../queries/solve.js";
import type { Problem } from "../search/problem.js";
import { comesFirst, isCheaper } from "../search/rounding.js";

/** One reason why a path is not a legal route. */
export interface RouteFault {
  /** `"through-wall"` also covers a step off the map, against a one-way step, or into a position to avoid. */
  readonly code: "wrong-end" | "through-wall" | "gap";
  /** The index in the path of the position that is at fault. */
  readonly step: number;
}

/** What {@link checkRoute} finds. */
export interface RouteCheck {
  /** Whether the path runs from the start to a goal by steps that are allowed. */
  readonly legal: boolean;
  /** Whether it is legal and no route is cheaper, nor, with `fewestTurns`, as cheap with fewer turns. */
  readonly shortest: boolean;
  /** What `solve` would say that it costs, or Infinity where it is not legal. */
  readonly cost: number;
  /** In the order of the path. A legal path has none. */
  readonly faults: RouteFault[];
}

/**
 * Judges a path from any source by the rules that `solve` follows for the same maze and query.
 *
 * @example
 * checkRoute(map, path, { from, to }).faults[0]?.step;
 */
export function checkRoute(maze: Maze, path: readonly Position[], query: Query = {}): RouteCheck {
  const problem = poseProblem(maze, query);
  for (const [step, at] of checkList("path", path).entries()) checkPosition(`path[${step}]`, at);
  // A named search cannot change what is shortest.
  const findBest = (): Route | undefined => solve(maze, { ...query, algorithm: undefined });
  const closest = problem.closest ? findBest() : undefined;

  const { faults, ...walk } = followSteps(problem, path);
  if (!startsWell(problem, path[0])) faults.unshift({ code: "wrong-end", step: 0 });
  if (path.length > 0 && !endsWell(problem, path[path.length - 1], closest)) {
    faults.push({ code: "wrong-end", step: path.length - 1 });
  }
  if (faults.length > 0) return { legal: false, shortest: false, cost: Infinity, faults };

  const route = routeOf({ ...problem, budget: Infinity }, { walk, arrived: true }) as Route;
  const best = closest ?? findBest() ?? route;
  const turnsOf = (each: Route): number => (problem.fewestTurns ? each.waypoints.length : 0);
  const shortest = !comesFirst(best.cost, turnsOf(best), route.cost, turnsOf(route));
  return { legal: true, shortest, cost: route.cost, faults };
}

function startsWell({ space: { lattice }, start }: Problem, at: Position | undefined): boolean {
  return at !== undefined && lattice.contains(at.row, at.column) && cellAt(lattice, at) === start;
}

/** Where `closest` stops short of the goal, any cell that is as near will do. */
function endsWell({ space: { lattice }, target }: Problem, at: Position, closest: Route | undefined): boolean {
  if (!lattice.contains(at.row, at.column)) return false;
  if (!closest || closest.arrived) return target.has(cellAt(lattice, at));
  const distanceFrom = (end: Position): number => target.distanceFrom(cellAt(lattice, end));
  return !isCheaper(distanceFrom(closest.path[closest.steps]), distanceFrom(at));
}

function followSteps(problem: Problem, path: readonly Position[]): Walk & { faults: RouteFault[] } {
  const { terrain, lattice, graph, clearance, linksFrom } = problem.space;
  const avoided = new Set(problem.avoid);
  const canStand = (at: Position): boolean =>
    lattice.contains(at.row, at.column) && isSet(clearance, cellAt(lattice, at));
  const [legs, links]: [Leg[], Link[]] = [[], []];
  const faults: RouteFault[] = [];
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [cellAt(lattice, path[step - 1]), cellAt(lattice, path[step])];
    if (!canStand(path[step]) || avoided.has(to)) faults.push({ code: "through-wall", step });
    // The step out of a wall is no second mistake.
    else if (canStand(path[step - 1])) {
      const ways = lattice.moves(from).filter((way: Direction) => lattice.neighbour(from, way) === to);
      const open = ways.find((way) => hasDirection(graph.open[from], way));
      const link = linksFrom?.get(from)?.find((one) => one.to === to);
      if (link && (open === undefined || link.cost < costOf(terrain, lattice, { start: from, legs: [leg(open, 1)] }))) {
        legs.push(LINK_LEG);
        links.push(link);
      } else if (open !== undefined) addSteps(legs, open, 1);
      else faults.push({ code: ways.length > 0 ? "through-wall" : "gap", step });
    }
  }
  return { start: problem.start, legs, links, faults };
}

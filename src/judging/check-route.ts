import { once } from "../grid/collections.js";
import { type Direction, directionsIn, isDiagonal, NO_DIRECTION } from "../grid/direction.js";
import type { Maze } from "../grid/maze.js";
import { checkList } from "../grid/options.js";
import { type Cell, cellAt, checkPosition, type Position } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { costToEnter, diagonalFactor, isSet, type Link } from "../grid/terrain.js";
import { addSteps, countTurns, type Leg, LINK_LEG, type Walk } from "../grid/walk.js";
import { type Answer, finish, solving } from "../planner/solving.js";
import { poseProblem, type Query } from "../queries/query.js";
import type { Route } from "../queries/route.js";
import { routeOf } from "../queries/solve.js";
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
  /** Whether it is legal and no route is cheaper, nor, with `fewestTurns`, as cheap with fewer turns. Reading it runs a search. */
  readonly shortest: boolean;
  /** What `solve` would say that it costs, or Infinity where it is not legal. */
  readonly cost: number;
  /** In the order of the path. A legal path has none. */
  readonly faults: RouteFault[];
}

/** One way to get from a cell of a path to the next: a step, or a link. */
interface Move {
  readonly direction: Direction;
  readonly link?: Link;
  readonly cost: number;
}

/** The best moves along a path so far that end with this one. */
interface Moves {
  readonly last: Move;
  readonly before: Moves | undefined;
  readonly cost: number;
  readonly turns: number;
}

/**
 * Judges a path from any source by the rules that `solve` follows for the same maze and query.
 * All but `shortest` take time only for the length of the path, so a game can ask whether a route is still open.
 *
 * @example
 * checkRoute(map, path, { from, to }).faults[0]?.step;
 */
export function checkRoute(maze: Maze, path: readonly Position[], query: Query = {}): RouteCheck {
  const problem = poseProblem(maze, query);
  for (const [step, at] of checkList("path", path).entries()) checkPosition(`path[${step}]`, at);
  // A named search cannot change what is shortest, so none is given.
  const search = once((): { best: Answer | undefined } => ({ best: finish(solving(problem)) }));
  const priced = (answer: Answer): Route => routeOf({ ...problem, budget: Infinity }, answer) as Route;

  const { faults, walk } = followSteps(problem, path);
  if (!startsWell(problem, path[0])) faults.unshift({ code: "wrong-end", step: 0 });
  if (path.length > 0 && !endsWell(problem, path[path.length - 1], () => routeOf(problem, search().best)))
    faults.push({ code: "wrong-end", step: path.length - 1 });
  if (faults.length > 0) return { legal: false, shortest: false, cost: Infinity, faults };

  const { cost } = priced({ walk, arrived: true });
  const turnsOf = (each: Walk): number => (problem.fewestTurns ? countTurns(each) : 0);
  const check = {
    legal: true,
    get shortest(): boolean {
      const { best } = search();
      return !best || !comesFirst(priced(best).cost, turnsOf(best.walk), cost, turnsOf(walk));
    },
    cost,
    faults,
  };
  // So that `console.log` shows the verdict instead of "[Getter]".
  return Object.defineProperty(check, Symbol.for("nodejs.util.inspect.custom"), { value: () => ({ ...check }) });
}

function startsWell({ space: { lattice }, start }: Problem, at: Position | undefined): boolean {
  return at !== undefined && lattice.contains(at.row, at.column) && cellAt(lattice, at) === start;
}

/** Where `closest` stops short of the goal, any cell that is as near will do. */
function endsWell(
  { space: { lattice }, target, closest }: Problem,
  at: Position,
  findBest: () => Route | undefined,
): boolean {
  if (!lattice.contains(at.row, at.column)) return false;
  if (target.has(cellAt(lattice, at))) return true;
  const best = closest && findBest();
  if (!closest || !best || best.arrived) return false;
  const distanceFrom = (end: Position): number => closest.distanceFrom(cellAt(lattice, end));
  return !isCheaper(distanceFrom(best.path[best.steps]), distanceFrom(at));
}

/** Two cells may be joined by a step and by a link, and where turns count, the better of them depends on the rest. */
function followSteps(problem: Problem, path: readonly Position[]): { walk: Walk; faults: RouteFault[] } {
  const { space, avoid } = problem;
  const { lattice, clearance } = space;
  const canStand = (at: Position): boolean =>
    lattice.contains(at.row, at.column) && isSet(clearance, cellAt(lattice, at));
  const faults: RouteFault[] = [];
  let choices: Moves[] = [];
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [cellAt(lattice, path[step - 1]), cellAt(lattice, path[step])];
    if (!canStand(path[step]) || avoid.get(to) === Infinity) faults.push({ code: "through-wall", step });
    // The step out of a wall is no second mistake.
    else if (canStand(path[step - 1])) {
      const before = choices.length > 0 ? choices : [undefined];
      choices = movesBetween(space, from, to).map((move) =>
        bestOf(before.map((moves) => extend(problem, moves, move))),
      );
      const adjoin = (): boolean => lattice.moves(from).some((way) => lattice.neighbour(from, way) === to);
      if (choices.length === 0) faults.push({ code: adjoin() ? "through-wall" : "gap", step });
    }
  }
  return { walk: walkOf(problem.start, choices.length > 0 ? bestOf(choices) : undefined), faults };
}

function movesBetween({ terrain, lattice, rules, linksFrom }: SearchSpace, from: Cell, to: Cell): Move[] {
  const steps = directionsIn(rules.openDirections(from))
    .filter((direction) => lattice.neighbour(from, direction) === to)
    .map((direction) => ({
      direction,
      cost: costToEnter(terrain, to) * (isDiagonal(direction) ? diagonalFactor(terrain) : 1),
    }));
  const link = linksFrom?.get(from)?.find((one) => one.to === to);
  return link ? [...steps, { direction: NO_DIRECTION, link, cost: link.cost }] : steps;
}

/** Taking a link, or leaving one, is no turn. */
function extend({ turnCost }: Problem, before: Moves | undefined, last: Move): Moves {
  const turn = before && !before.last.link && !last.link && before.last.direction !== last.direction ? 1 : 0;
  return { last, before, cost: (before?.cost ?? 0) + last.cost + turn * turnCost, turns: (before?.turns ?? 0) + turn };
}

function bestOf(choices: readonly Moves[]): Moves {
  return choices.reduce((best, next) => (comesFirst(next.cost, next.turns, best.cost, best.turns) ? next : best));
}

function walkOf(start: Cell, end: Moves | undefined): Walk {
  const legs: Leg[] = [];
  const links: Link[] = [];
  for (let moves = end; moves; moves = moves.before) {
    const { link, direction } = moves.last;
    if (link) links.push(link);
    if (link) legs.push(LINK_LEG);
    else addSteps(legs, direction, 1);
  }
  return { start, legs: legs.reverse(), links: links.reverse() };
}

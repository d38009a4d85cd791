import { standingOver } from "../grid/clearance.js";
import { locateAll, locateItem, locateStart } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { checkList, checkNumber, checkOptionNames, checkSwitch, checkWholeNumber } from "../grid/options.js";
import type { Cell, Position } from "../grid/position.js";
import { type SearchSpace, spaceOf } from "../grid/search-space.js";
import { type Algorithm, checkAlgorithm } from "../planner/searches.js";
import { type Avoided, NOTHING_AVOIDED } from "../search/avoided.js";
import type { Problem } from "../search/problem.js";
import { sharedScratch } from "../search/scratch.js";
import { Target } from "../search/target.js";

/** A position to keep out of, or one that may be entered at this much more than its own cost. */
export type AvoidedCell = Position | { readonly at: Position; readonly cost: number };

/** What route to find. */
export interface Query {
  /** Defaults to the maze's own start. */
  readonly from?: Position | undefined;
  /** Defaults to the maze's own goals. Of several, the cheapest to reach wins. */
  readonly to?: Position | readonly Position[] | undefined;
  /** Stop where the unit's nearest cell is this many steps from a goal, walls ignored. */
  readonly within?: number | undefined;
  /** With no route, go to the reachable cell that is nearest a goal in a straight line. */
  readonly closest?: boolean | undefined;
  /** Of the cheapest routes, take one with the fewest turns. */
  readonly fewestTurns?: boolean | undefined;
  /** Added for each change of direction. */
  readonly turnCost?: number | undefined;
  /** Cells that no part of the unit may enter, or only at a cost, for this query. Unlike walls, they have no corners. */
  readonly avoid?: readonly AvoidedCell[] | undefined;
  /** No route that costs more is returned, and the search stops there. */
  readonly budget?: number | undefined;
  /** To teach or compare. Left unset, the fastest exact one is used. */
  readonly algorithm?: Algorithm | undefined;
}

const QUERY_NAMES = ["from", "to", "within", "closest", "fewestTurns", "turnCost", "avoid", "budget", "algorithm"];

/** Checks a query against a maze, and turns its positions into cells. */
export function poseProblem(maze: Maze, query: Query): Problem {
  const space = spaceOf(terrainOf(maze));
  const { terrain, lattice } = space;
  checkOptionNames(query, QUERY_NAMES);
  const { from = maze.start, to = maze.goals.length > 0 ? maze.goals : undefined, within = 0, turnCost = 0 } = query;
  const start = locateStart(terrain, "from", from);
  const goals = locateAll(lattice, "to", to);
  const problem = {
    space,
    start,
    target: targetOf(space, goals, checkWholeNumber("within", within, 0)),
    closest: checkSwitch("closest", query.closest) ? new Target(lattice, covering(space, goals)) : undefined,
    fewestTurns: checkSwitch("fewestTurns", query.fewestTurns),
    turnCost: checkNumber("turnCost", turnCost, 0),
    avoid: avoidedCells(space, query.avoid, [start]),
    budget: checkBudget(query.budget),
    scratch: space.get(sharedScratch),
  };
  if (query.algorithm !== undefined) checkAlgorithm(query.algorithm, problem);
  return problem;
}

/** The problem of a route with nothing more asked of it. */
export function plainProblem(space: SearchSpace, start: Cell, target: Target): Problem {
  const scratch = space.get(sharedScratch);
  return {
    space,
    start,
    target,
    closest: undefined,
    fewestTurns: false,
    turnCost: 0,
    avoid: NOTHING_AVOIDED,
    budget: Infinity,
    scratch,
  };
}

/** A large unit is within reach of a goal when it is that near to covering it. */
export function targetOf(space: SearchSpace, goals: readonly Cell[], within: number): Target {
  return new Target(space.lattice, within > 0 ? covering(space, goals) : goals, within);
}

/** The cells from which the unit covers any of these. */
function covering({ terrain }: SearchSpace, cells: readonly Cell[]): Cell[] {
  return cells.flatMap((cell) => standingOver(terrain, cell));
}

/** What the unit pays to stand on each cell. It does not enter what it covers at a start, so a list may hold the unit itself. */
export function avoidedCells(
  { terrain, lattice }: SearchSpace,
  avoid: Query["avoid"],
  starts: readonly Cell[],
): Avoided {
  if (avoid === undefined) return NOTHING_AVOIDED;
  const avoided = new Map<Cell, number>();
  const isStart = new Set(starts);
  for (const [index, entry] of checkList("avoid", avoid).entries()) {
    const { at, cost } = hasCost(entry) ? entry : { at: entry as Position, cost: Infinity };
    if (cost !== Infinity && !(Number.isFinite(cost) && cost >= 0)) checkNumber(`avoid[${index}].cost`, cost, 0);
    const cells = standingOver(terrain, locateItem(lattice, "avoid", index, at));
    if (!cells.some((cell) => isStart.has(cell)))
      for (const cell of cells) avoided.set(cell, cost + (avoided.get(cell) ?? 0));
  }
  return avoided;
}

/** Whether an entry is `{ at, cost }`, and not a bare position. */
export function hasCost(entry: AvoidedCell): entry is Exclude<AvoidedCell, Position> {
  return typeof (entry as { at?: unknown } | undefined)?.at === "object";
}

/** Returns a budget if it is 0 or more. A missing one is endless. */
export function checkBudget(budget = Infinity): number {
  return budget === Infinity ? budget : checkNumber("budget", budget, 0);
}

// Judges a route that is given in order, as a list of positions.

import type { Maze } from "../grid/maze.js";
import { type Cell, cellAt, isInside, isSame, type Position, positionOf } from "../grid/position.js";
import { counted } from "../grid/words.js";
import { isFloor } from "../queries/neighbours.js";
import type { Route } from "../queries/route.js";
import { solve } from "../queries/solve.js";
import { checkRoute, type RouteFault } from "./check-route.js";
import { type Fault, MOST_FAULTS, named, type Verdict } from "./verdict.js";

const COST_DECIMALS = 3;

/** A mistake that spoils every position in the same way, and how to undo it. */
interface SystematicError {
  readonly undo: (at: Position) => Position;
  /** For a program that should count from `base`. */
  readonly advice: (base: number) => string;
}

const SYSTEMATIC_ERRORS: readonly SystematicError[] = [
  {
    undo: ({ row, column }) => ({ row: row + 1, column: column + 1 }),
    advice: (base) => `Every position is one too low: count rows and columns from ${base}, not from ${base - 1}.`,
  },
  {
    undo: ({ row, column }) => ({ row: column, column: row }),
    advice: () => "Rows and columns are swapped: give the row first.",
  },
  {
    undo: ({ row, column }) => ({ row: column + 1, column: row + 1 }),
    advice: (base) => `Rows and columns are swapped and one too low: give the row first, and count from ${base}.`,
  },
  {
    undo: ({ row, column }) => ({ row: row - 1, column: column - 1 }),
    advice: (base) => `Every position is one too high: the top left is ${base}, ${base}.`,
  },
  {
    undo: ({ row, column }) => ({ row: row + 1, column }),
    advice: (base) => `Every row is one too low: count rows from ${base}.`,
  },
  {
    undo: ({ row, column }) => ({ row, column: column + 1 }),
    advice: (base) => `Every column is one too low: count columns from ${base}.`,
  },
];

/** Judges a list of positions as a route between the maze's own ends. */
export function judgePath(maze: Maze, path: readonly Position[], shortest: boolean, base?: number): Verdict {
  const check = (positions: readonly Position[]): RouteFault[] =>
    checkRoute(maze, positions, { to: maze.goals }).faults;
  const isOnMaze = ({ row, column }: Position): boolean => isInside(maze, row, column);
  const marked = path.filter(isOnMaze).map((at) => cellAt(maze, at));
  const faults = check(path);
  if (faults.length === 0)
    return { faults: shortest ? lengthFaults(maze, path.length - 1, marked) : [], marked, isInOrder: true };

  const isLegal = (positions: readonly Position[]): boolean =>
    isSame(positions[0], maze.start) && check(positions).length === 0;
  const backwards = isLegal(path.toReversed()) ? "The route is backwards: list it from start to finish." : undefined;
  const advice = backwards ?? systematicError(path, isLegal, base);
  // After one step off the maze, every position may be off it.
  const reported = faults.filter(({ step }, index) => index === 0 || step === 0 || isOnMaze(path[step - 1]));
  const explained = reported.slice(0, MOST_FAULTS).map((fault, index) => ({
    code: fault.code,
    message: explain(maze, path, fault, index === 0),
    at: path[fault.step],
  }));
  if (advice) explained[0].message += ` ${advice}`;
  return { faults: explained, marked, isInOrder: true };
}

/** The fault of a legal route that is not a shortest one. Without its `cells`, it is known to double back on itself. */
export function lengthFaults(maze: Maze, steps: number, cells: ArrayLike<Cell> | undefined): Fault[] {
  const check =
    cells &&
    checkRoute(
      maze,
      Array.from(cells, (cell) => positionOf(maze, cell)),
    );
  if (check?.shortest) return [];
  const best = solve(maze) as Route;
  const message =
    check && best.cost !== best.steps
      ? `The route is legal, but costs ${roundedCost(check.cost)} where the cheapest costs ${roundedCost(best.cost)}.`
      : `The route is legal, but takes ${counted(steps, "step")} where the shortest takes ${best.steps}.`;
  return [{ code: "not-shortest", message }];
}

/** The maze's goal as a student is told it. */
export function namedGoal({ goals }: Maze): string {
  return goals.length === 1 ? `the finish is ${named(goals[0])}` : "that is not a finish";
}

function explain(maze: Maze, path: readonly Position[], { code, step }: RouteFault, isFirst: boolean): string {
  const before = path[step - 1];
  const at = path[step];
  if (code === "wrong-end") {
    // A lone position can be at fault twice: first as the start, then as the finish.
    return isFirst && step === 0 && !isSame(at, maze.start)
      ? `The route begins at ${named(at)}, but the start is ${named(maze.start as Position)}.`
      : `The route ends at ${named(at)}, but ${namedGoal(maze)}.`;
  }
  if (code === "gap") {
    return isSame(at, before)
      ? `Step ${step} goes nowhere: ${named(at)} is listed twice running.`
      : `Step ${step} jumps from ${named(before)} to ${named(at)}, which is not one step away.`;
  }
  if (!isInside(maze, at.row, at.column)) return `Step ${step} leaves the maze, for ${named(at)}.`;
  if (!isFloor(maze, at)) return `Step ${step} walks into the wall at ${named(at)}.`;
  return `Step ${step} goes through the wall between ${named(before)} and ${named(at)}.`;
}

/** Names the one mistake, if there is one, without which these wrong positions would be right. */
export function systematicError(
  given: readonly Position[],
  isRight: (corrected: Position[]) => boolean,
  base = 1,
): string | undefined {
  return SYSTEMATIC_ERRORS.find(({ undo }) => isRight(given.map(undo)))?.advice(base);
}

function roundedCost(cost: number): number {
  return Number(cost.toFixed(COST_DECIMALS));
}

// The cases of one grading, built in or the teacher's own, each with its share of the points.

import { Random } from "../../generate/random.js";
import { MazeError } from "../../grid/errors.js";
import type { Maze } from "../../grid/maze.js";
import type { Position } from "../../grid/position.js";
import type { JudgingOptions } from "../../judging/judging-options.js";
import type { OwnCase } from "../assignment.js";
import type { Weight } from "../reports/results.js";
import { MAZE_PLACEHOLDER } from "../run/program.js";
import { builtInSuite } from "./built-in.js";
import { cornerSuite } from "./corner-suite.js";
import { type HandOver, handedOver } from "./hand-over.js";
import { ownExitsCases, ownRouteCase, withDrawingCase } from "./own-mazes.js";
import { endsStatedBy, fittedTo } from "./sample.js";
import type { TestCase } from "./test-case.js";

/** A case, what it counts for, and the command that is run on it. */
export type WeightedCase = TestCase & Weight & { readonly run: string };

/** One of the teacher's own mazes, once read. For `route` it has both its ends. */
export interface OwnMaze extends Pick<OwnCase, "points" | "visibility"> {
  readonly name: string;
  /** Whether the teacher gave it that name, so that no start is added to it. */
  readonly isNamed?: boolean;
  readonly maze: Maze;
  /** For `exits`: the one start to try, which may be invalid. */
  readonly start?: Position | undefined;
  /** Does some work on the maze, and says in any error which maze it was. */
  about<Result>(work: () => Result): Promise<Result>;
}

/** How cases are made. */
export interface CasePlan extends HandOver, JudgingOptions {
  readonly seed: number;
  readonly run: string;
  /** Whether the first of the teacher's mazes is also a case that only draws. */
  readonly drawsOwnMaze: boolean;
  /** The total that the points are scaled to. */
  readonly points?: number | undefined;
  /** For cases that do not say. */
  readonly visibility: Weight["visibility"];
}

const HUNDREDTHS = 100;

type ListedCase = TestCase & { [Key in keyof Weight]?: Weight[Key] | undefined };

/** Every case, as the program is to be handed it. */
export async function listCases(entries: readonly ("built-in" | OwnMaze)[], plan: CasePlan): Promise<WeightedCase[]> {
  const random = new Random(plan.seed);
  const listed: ListedCase[] = [];
  for (const entry of entries) {
    listed.push(
      ...(entry === "built-in" ? builtInCases(plan) : await entry.about(() => ownCases(entry, plan, random))),
    );
  }
  // A command that places the file itself, or another course's program, is never asked only to draw.
  const canDraw = !plan.run.includes(MAZE_PLACEHOLDER) && !plan.like;
  const all: ListedCase[] = plan.drawsOwnMaze && plan.task === "route" ? withDrawingCase(listed) : listed;
  const cases = all.filter(({ kind }) => canDraw || kind !== "drawing");
  const weights = cases.map(({ points = 1 }) => points);
  if (weights.every((weight) => weight === 0))
    throw new MazeError("invalid-option", "every case is worth 0 points; give at least one of them some points");
  const shares = sharesOf(weights, plan.points);
  return cases.map(({ visibility = plan.visibility, ...each }, index) => ({
    ...each,
    run: plan.run,
    points: shares[index],
    visibility,
  }));
}

/** Shares out a total in whole hundredths, which add up to it exactly. */
function sharesOf(weights: readonly number[], total: number | undefined): number[] {
  const sum = weights.reduce((all, weight) => all + weight, 0);
  let weightSoFar = 0;
  let given = 0;
  return weights.map((weight) => {
    const before = given;
    weightSoFar += weight;
    given = Math.round((HUNDREDTHS * (total ?? sum) * weightSoFar) / sum);
    return (given - before) / HUNDREDTHS;
  });
}

function builtInCases(plan: CasePlan): TestCase[] {
  const { task, seed, like } = plan;
  const isCornerToCorner = task === "route" && like && !(endsStatedBy(like).hasStart && endsStatedBy(like).hasGoal);
  const suite = isCornerToCorner ? cornerSuite(new Random(seed)) : builtInSuite(task, seed, plan);
  const wanted = suite.filter(({ kind }) => !like || kind !== "drawing");
  const kept = wanted.flatMap((testCase) => fitted(testCase, plan) ?? []);
  // A few are always lost where one tile cannot show both ends. A teacher can do nothing about that, so is not told.
  if (kept.length >= wanted.length / 2) return kept;
  const format = like ? 'the format of the "like" sample' : `the format ${plan.format}`;
  const reason = `most of the built-in mazes cannot be written in ${format}; choose another, or list your own under "cases"`;
  throw new MazeError("invalid-option", reason);
}

/** One of Clew's own cases as programs get it, or nothing if their format cannot hold it (say, a start on the finish). */
export function fitted(testCase: TestCase, how: HandOver): TestCase | undefined {
  try {
    return { ...(how.like ? fittedTo(testCase, how.like) : handedOver(testCase, how)), origin: testCase };
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

/** Where a maze with points is tried from several starts, they share those points. */
function ownCases(own: OwnMaze, plan: CasePlan, random: Random): ListedCase[] {
  const { name, maze, start, points, visibility } = own;
  const cases =
    plan.task === "route"
      ? [ownRouteCase(name, maze, plan)]
      : ownExitsCases(name, maze, start, random).map((each) => handedOver(each, plan));
  const named = own.isNamed && cases.length === 1 ? [{ ...cases[0], name }] : cases;
  const isPlain = !plan.like && !plan.format;
  return named.map((each) => ({
    ...each,
    origin: isPlain ? each : undefined,
    points: points && points / cases.length,
    visibility,
  }));
}

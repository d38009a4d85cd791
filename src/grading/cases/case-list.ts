// The cases of one grading, built in or the teacher's own, each with its share of the points.

import { Random } from "../../generate/random.js";
import { MazeError } from "../../grid/errors.js";
import type { Maze } from "../../grid/maze.js";
import type { Position } from "../../grid/position.js";
import { counted } from "../../grid/words.js";
import type { JudgingOptions } from "../../judging/options.js";
import type { OwnCase } from "../assignment.js";
import type { Weight } from "../reports/results.js";
import { builtInSuite } from "./built-in.js";
import { ownExitsCases, ownRouteCase, withDrawingCase } from "./custom.js";
import { asksToSolve, type HandOver, handedOver } from "./hand-over.js";
import type { TestCase } from "./test-case.js";

/** A case, and what it counts for. */
export type WeightedCase = TestCase & Weight;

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
  /** Whether the program can be asked only to draw. */
  readonly canDraw: boolean;
  /** Whether the first of the teacher's mazes is also a case that only draws. */
  readonly drawsOwnMaze: boolean;
  /** The total that the points are scaled to. */
  readonly points?: number | undefined;
  /** For cases that do not say. */
  readonly visibility: Weight["visibility"];
  onWarning(message: string): void;
}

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
  const all: ListedCase[] = plan.drawsOwnMaze && plan.task === "route" ? withDrawingCase(listed) : listed;
  const cases = plan.canDraw ? all : all.filter(asksToSolve);
  const total = cases.reduce((sum, { points = 1 }) => sum + points, 0);
  if (total === 0) throw new MazeError("invalid-option", "cases are worth no points at all");
  const scale = (plan.points ?? total) / total;
  return cases.map(({ points = 1, visibility = plan.visibility, ...each }) => ({
    ...each,
    points: points * scale,
    visibility,
  }));
}

/** A format that cannot say, for one, that the start is the finish does without that case. */
function builtInCases(plan: CasePlan): TestCase[] {
  const suite = builtInSuite(plan.task, plan.seed, plan);
  const held = suite.flatMap((testCase) => {
    try {
      return [handedOver(testCase, plan)];
    } catch (error) {
      if (error instanceof MazeError) return [];
      throw error;
    }
  });
  const loss = `format ${plan.format} cannot hold the ends of ${counted(suite.length - held.length, "built-in case")}`;
  if (held.length < suite.length / 2) {
    throw new MazeError("invalid-option", `${loss}; choose another, or list your own mazes`);
  }
  if (held.length < suite.length) plan.onWarning(`${loss}, which it leaves out`);
  return held;
}

/** Where a maze with points is tried from several starts, they share those points. */
function ownCases(own: OwnMaze, plan: CasePlan, random: Random): ListedCase[] {
  const { name, maze, start, points, visibility } = own;
  const cases =
    plan.task === "route"
      ? [ownRouteCase(name, maze, plan)]
      : ownExitsCases(name, maze, start, random).map((each) => handedOver(each, plan));
  const named = own.isNamed && cases.length === 1 ? [{ ...cases[0], name }] : cases;
  return named.map((each) => ({ ...each, points: points && points / cases.length, visibility }));
}

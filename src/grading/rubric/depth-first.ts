// The rule that tells a stack from a queue by its routes alone. A queue always finds a shortest route.

import { cornerEnds } from "../../formats/ends.js";
import { serialize } from "../../formats/serialize.js";
import { enclosed } from "../../formats/thin-walls.js";
import type { Random } from "../../generate/random.js";
import { createMaze } from "../../grid/maze.js";
import { randomMaze } from "../cases/random-maze.js";
import { routeCase, type TestCase } from "../cases/test-case.js";
import type { CaseResult } from "../reports/results.js";

// From the top left, one way to the bottom right is short and the other winds. Whichever of the two a search tries
// first, in one of these mazes that is the long way.
const FORKS = ["___7/|__|/|*_7/*__|", "___7/|_7|/||||/*|*|"];
const LOOPED = { rows: 7, columns: 7, braid: 1, count: 3 };

/** Mazes with a short and a long way. Those with many loops catch a search that chooses its way by the goal, or at random. */
export function depthFirstCases(random: Random): TestCase[] {
  const { count, ...options } = LOOPED;
  const looped = Array.from({ length: count }, () => enclosed(randomMaze(options, random)));
  const files = [
    ...FORKS.map((rows) => `4 4\n0 0\n3 3\n${rows.replaceAll("/", "\n")}\n`),
    ...looped.map(({ terrain }) => serialize(createMaze(terrain, cornerEnds(terrain)), "walls")),
  ];
  return files.map((file, index) => routeCase(`maze ${index + 1} with several routes`, file));
}

/** Why a program's results on those mazes, judged for being shortest, do not show a depth-first search. */
export function depthFirstBreaches(results: readonly CaseResult[]): string[] {
  const illegal = results.find(({ faults }) => faults.some(({ code }) => code !== "not-shortest"));
  if (illegal) return ["On a maze with several routes, the program did not give a valid route.", ...illegal.advice];
  if (results.some(({ faults }) => faults.length > 0)) return [];
  return [
    `On all ${results.length} mazes with a short way and a long way, the program took a shortest route, as a queue does.`,
    "A stack follows one way to its end before it tries another.",
  ];
}

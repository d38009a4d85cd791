import { describe, expect, test } from "vitest";
import { builtInSuite } from "../../src/grading/cases/built-in.js";
import { judgeRun } from "../../src/grading/run/outcome.js";
import { parse, solve } from "../../src/index.js";
import { exitsProgram, RIGHT as RIGHT_EXITS, WRONG as WRONG_EXITS } from "./learners/exits.js";
import { orders, RIGHT as RIGHT_ROUTES, routeProgram, WRONG as WRONG_ROUTES } from "./learners/route.js";

// Each direction comes first once and last once. `EFFORT=2 npm test` tries all 24 orders.
const ORDERS = process.env.EFFORT > 1 ? orders("UDLR") : ["UDRL", "LRDU", "RULD", "DLUR"];
const SEEDS = Array.from({ length: process.env.EFFORT > 1 ? 20 : 4 }, (_, index) => index + 1);
const LEARNERS = {
  route: { program: routeProgram, RIGHT: RIGHT_ROUTES, WRONG: WRONG_ROUTES },
  exits: { program: exitsProgram, RIGHT: RIGHT_EXITS, WRONG: WRONG_EXITS },
};

function faultsIn(testCase, program, habit) {
  const run = { output: "", errors: "", status: 0 };
  try {
    run.output = program(habit, testCase.file, testCase.call("maze.txt"));
  } catch (error) {
    Object.assign(run, { errors: error.message, status: 1 });
  }
  return judgeRun(testCase, run).faults;
}

describe.each(Object.entries(LEARNERS))("the %s suite", (task, { program, RIGHT, WRONG }) => {
  const suite = builtInSuite(task, 1);
  // The random mazes may catch a slip by luck, so they are left out.
  const aimed = SEEDS.map((seed) => builtInSuite(task, seed).filter(({ name }) => !name.includes("random")));
  const lost = (cases, habit) =>
    cases.flatMap((each) => faultsIn(each, program, habit).map(({ message }) => `${each.name}: ${message}`));

  test("gives full marks to every search order, whatever the seed", () => {
    for (const [seed, order] of ORDERS.entries()) expect(lost(builtInSuite(task, seed), { order })).toEqual([]);
  });

  test.each(Object.entries(RIGHT))("gives full marks to: %s", (_, habit) => {
    expect(lost(suite, habit)).toEqual([]);
  });

  test.each(Object.entries(WRONG))("catches, in any search order and with no luck from the seed: %s", (_, slip) => {
    const isCaught = (order) =>
      aimed.every((cases) => cases.some((each) => faultsIn(each, program, { order, ...slip }).length > 0));
    expect(ORDERS.filter((order) => !isCaught(order))).toEqual([]);
  });

  test("accepts its own model answers", () => {
    for (const each of suite) expect(each.judge(each.modelAnswer().join("\n")).faults).toEqual([]);
  });

  test("is the same for one seed, and names each case once", () => {
    expect(builtInSuite(task, 1).map(({ file }) => file)).toEqual(suite.map(({ file }) => file));
    expect(new Set(suite.map(({ name }) => name)).size).toBe(suite.length);
  });

  test("shares at most a quarter of its mazes with another seed", () => {
    const files = new Set(suite.map(({ file }) => file));
    for (let seed = 2; seed < 50; seed++) {
      const shared = builtInSuite(task, seed).filter(({ file }) => files.has(file));
      expect(shared.length).toBeLessThanOrEqual(suite.length / 4);
    }
  });

  test("has files that Clew reads back, small enough for three Python calls a step", () => {
    for (const { file } of suite) {
      const maze = parse(file);
      const floor = task === "route" ? maze.rows * maze.columns : file.split(" ").length - 2;
      expect(floor).toBeLessThan(320);
    }
  });
});

test("the route suite's names tell the truth about which mazes have no route", () => {
  const unsolvable = builtInSuite("route", 1).filter(({ maze }) => !solve(maze));
  for (const { name } of unsolvable) expect(name).toMatch(/^a wall|walled in|no route/);
  expect(unsolvable).toHaveLength(6);
});

test.each(SEEDS)("no route maze of seed %i has a gap in its outer wall", (seed) => {
  for (const { file } of builtInSuite("route", seed)) expect(file).toMatch(/^(\d+ \d+\n){3}[_7]*7\n(.*[|7]\n)*$/);
});

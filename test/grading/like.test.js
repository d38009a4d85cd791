// Each course's reader here knows one spelling and its own rule for the ends, as a student's program does.
import { describe, expect, test } from "vitest";
import { spellingOf } from "../../src/formats/like.js";
import { Random } from "../../src/generate/random.js";
import { parseAssignment } from "../../src/grading/assignment.js";
import { fitted, listCases } from "../../src/grading/cases/case-list.js";
import { depthFirstBreaches, depthFirstCases } from "../../src/grading/rubric/depth-first.js";
import { parse } from "../../src/index.js";
import { gradeCourse } from "../support/course.js";

const find = (rows, symbol) =>
  rows.flatMap((row, r) => [...row].flatMap((tile, c) => (tile === symbol ? [[r, c]] : [])));
const last = (rows) => [rows.length - 1, rows[0].length - 1];
const COURSES = {
  letters: [
    "#####\n#A#B#\n#   #\n#####\n",
    (rows) => ({ rows, wall: "#", ends: [...find(rows, "A"), ...find(rows, "B")] }),
  ],
  "a square": [
    "4\nS.#.\n.#..\n....\n.#.G\n",
    ([side, ...rows]) => {
      expect(last(rows)).toEqual([side - 1, side - 1]);
      return { rows, wall: "#", ends: [...find(rows, "S"), ...find(rows, "G")] };
    },
  ],
  "x and y from 1": [
    "4 2\n1 1\n4 2\n0,0,1,0\n1,0,0,0\n",
    ([, from, to, ...rows]) => ({
      rows: rows.map((row) => row.split(",")),
      wall: "1",
      ends: [from, to].map((pair) =>
        pair
          .split(" ")
          .reverse()
          .map((count) => count - 1),
      ),
    }),
  ],
  corners: [
    "3\n0 1 0\n0 0 0\n1 1 0\n",
    ([, ...lines], rows = lines.map((line) => line.split(" "))) => ({ rows, wall: "1", ends: [[0, 0], last(rows)] }),
  ],
  "in at the right, out at the left": [
    "#####\n#   #\n# #  \n  # #\n#####\n",
    (rows) => ({
      rows,
      wall: "#",
      ends: [rows[0].length - 1, 0].map((c) => [rows.findIndex((row) => row[c] === " "), c]),
    }),
  ],
  "a closed matrix with no ends": [
    "11111\n10001\n10101\n10001\n11111\n",
    (rows) => ({ rows, wall: "1", ends: [[1, 1], last(rows).map((index) => index - 1)] }),
  ],
};
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function answer({ rows, wall, ends: [start, goal] }, steps = STEPS, take = "shift") {
  const [waiting, seen] = [[[start]], new Set([`${start}`])];
  while (waiting.length > 0) {
    const route = waiting[take]();
    const [r, c] = route.at(-1);
    if (`${r},${c}` === `${goal}`) return route.map((at) => `(${at})`).join(" ");
    for (const next of steps.map(([down, right]) => [r + down, c + right])) {
      if ((rows[next[0]]?.[next[1]] ?? wall) !== wall && !seen.has(`${next}`)) waiting.push([...route, next]);
      seen.add(`${next}`);
    }
  }
  return "No solution";
}

describe.each(Object.entries(COURSES))("a course with %s", (_, [text, reader]) => {
  const how = { task: "route", like: { spelling: spellingOf(text), maze: parse(text) } };
  const faultsOf = (each, options, ...habit) =>
    each.judge(answer(reader(each.file.replace(/\n$/, "").split("\n")), ...habit), { base: 0, ...options }).faults;

  test.each([1, 2])("has 20 cases or more of seed %i, which pass a right program and catch each slip", async (seed) => {
    const cases = await listCases(["built-in"], { ...how, seed, run: "solver", visibility: "visible" });
    const lost = (steps) => cases.filter((each) => faultsOf(each, {}, steps).length > 0).map(({ name }) => name);
    expect(cases.length).toBeGreaterThanOrEqual(20);
    expect(lost(STEPS)).toEqual([]);
    for (const slip of [...STEPS.map((step) => STEPS.filter((other) => other !== step)), [...STEPS, [1, 1], [1, -1]]]) {
      expect(lost(slip)).not.toEqual([]);
    }
  });

  test("tells a stack, in any order, from a queue", () => {
    const cases = depthFirstCases(new Random(1)).map((each) => fitted(each, how));
    const breaches = (...habit) =>
      depthFirstBreaches(cases.map((each) => ({ faults: faultsOf(each, { shortest: true }, ...habit), advice: [] })));
    for (const order of [STEPS, STEPS.toReversed()])
      expect([breaches(order, "pop"), breaches(order)[0]]).toEqual([[], expect.stringMatching(/queue/)]);
  });
});

test("an assignment hands its own mazes over as its sample spells one", () => {
  const files = { "sample.txt": "0;0;0\n2;1;3\n", "in/ada/solver.sh": 'grep -q "^0;2;1;1;1;3;0$" "$1" && echo EEEE' };
  expect(gradeCourse(files, { like: { maze: "sample.txt", wall: "0" } }).scores).toEqual({ ada: 1 });
});

test("an assignment knows the input format tiled", () => {
  const like = { maze: "level.tmj", inputFormat: "tiled" };
  expect(parseAssignment(JSON.stringify({ version: 1, task: "route", run: "solver", like })).like).toEqual(like);
});

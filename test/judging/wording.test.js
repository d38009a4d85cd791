import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { builtInSuite } from "../../src/grading/cases/built-in.js";
import { RIGHT as EXITS, exitsProgram } from "../grading/learners/exits.js";
import { RIGHT as ROUTES, routeProgram } from "../grading/learners/route.js";
import { clew, scratch, write } from "../support/command.js";

const PROGRAMS = { route: routeProgram, exits: exitsProgram };

function lost(task, habit, options) {
  const answer = (each) => PROGRAMS[task](habit, each.file, each.call("maze.txt"));
  return builtInSuite(task, 1, options).filter((each) => each.judge(answer(each), options).faults.length > 0).length;
}

describe("strict", () => {
  test.each(["route", "exits"])("passes the usual %s program", (task) => {
    expect(lost(task, {}, { strict: true })).toBe(0);
  });

  test.each([
    ["route", "says sorry and no more"],
    ["exits", "no prompts"],
    ["exits", "no exits"],
    ["exits", "the count last"],
    ["exits", "another refusal"],
  ])("takes marks from a program for %s with: %s", (task, name) => {
    const habit = { ...ROUTES, ...EXITS }[name];
    expect(lost(task, habit, {})).toBe(0);
    expect(lost(task, habit, { strict: true })).toBeGreaterThan(0);
  });

  describe("and the default file", () => {
    const cwd = join(scratch, "own");
    mkdirSync(cwd);
    write("own/maze1.txt", "the student's own");
    const learner = new URL("../grading/learners/route.js", import.meta.url);
    write(
      "own/draw.mjs",
      `import { readFileSync } from "node:fs";
       import { routeProgram } from "${learner}";
       console.log(routeProgram({}, readFileSync(process.argv[2], "utf8"), { args: [] }));`,
    );
    const lastCase = (script, run = "sh student.sh") => {
      write("own/student.sh", script);
      return JSON.parse(
        clew(["grade", "--task", "route", "--strict", "--run", run, "--json"], { cwd }).stdout,
      ).cases.at(-1);
    };
    const reading = (file) => `[ $# -gt 0 ] || '${process.execPath}' draw.mjs ${file}`;

    test("is there for the program, whose folder stays as it was", () => {
      expect(lastCase(reading("maze1.txt"))).toMatchObject({ name: "maze1.txt by default", correct: true });
      expect(readdirSync(cwd).sort()).toEqual(["draw.mjs", "maze1.txt", "student.sh"]);
      expect(readFileSync(join(cwd, "maze1.txt"), "utf8")).toBe("the student's own");
    });

    test("must have that name", () => {
      expect(lastCase(reading("maze.txt"))).toMatchObject({ name: "maze1.txt by default", correct: false });
    });

    test("is left out where the command holds {maze}", () => {
      expect(lastCase("true", "sh student.sh {maze}").name).not.toContain("maze1.txt");
    });
  });
});

test.each([
  ["route", "noRoute", "This maze has no solution."],
  ["exits", "noExit", "Unsolvable!"],
  ["exits", "invalidStart", /Unable to start.*/],
])("for %s, a phrase for %s makes that claim, whatever its case and spacing", (task, claim, usual) => {
  const habit = { print: (text) => text.replace(usual, "Leider  GEHT nichts!") };
  expect(lost(task, habit, {})).toBeGreaterThan(0);
  expect(lost(task, habit, { phrases: { [claim]: ["geht nichts"] } })).toBe(0);
});

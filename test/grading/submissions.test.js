import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { clew, scratch, write } from "../support/command.js";
import { CLASS_FLAGS } from "../support/sandbox.js";

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
const SOLVER = "public class Solver {}\n";
const JAVA = "javac *.java; java Solver";
const REFUSED = /^The submission could not be graded: /;
let classes = 0;

write("open.txt", "1 3\n0 0\n0 2\n__7\n");

/** Grades a class, and gives each student's gradebook row and feedback. */
function grade(files, keys, starter = {}) {
  const folder = `class${++classes}`;
  for (const [name, content] of Object.entries(files)) write(`${folder}/in/${name}`, content);
  for (const [name, content] of Object.entries({ ".keep": "", ...starter }))
    write(`${folder}/starter/${name}`, content);
  const assignment = { version: 1, task: "route", starter: "starter", cases: [{ maze: "../open.txt" }], ...keys };
  write(`${folder}/hw.json`, JSON.stringify(assignment));
  const flags = ["--submissions", "in", "--csv", "marks.csv", "--feedback", "told", ...CLASS_FLAGS];
  clew(["grade", "--assignment", "hw.json", ...flags], { cwd: join(scratch, folder) });
  const read = (name) => readFileSync(join(scratch, folder, name), "utf8");
  const rows = Papa.parse(read("marks.csv"), { header: true, skipEmptyLines: true }).data;
  return rows.map((row) => ({ ...row, told: read(`told/${row.student}.txt`) }));
}

/** The lines of each copy's files, as `path:line`, or why there is no copy. The commands are named, but not run. */
function copies(files, commands, starter) {
  const rows = grade(files, { build: "grep -ra '[[:graph:]]' | LC_ALL=C sort; false", run: commands }, starter);
  const linesOf = ({ note, told }) => (REFUSED.test(note) ? note : told.split("printed:\n")[1].trim().split("\n"));
  return Object.fromEntries(rows.map((row) => [row.student, linesOf(row)]));
}

test("a Java program is found in any wrapping, and made fit for javac", () => {
  const plain = ["Solver.java:public class Solver {}"];
  const files = {
    "Nested, Zoë/hw3 final/hw3/Solver.java": SOLVER,
    "beside a report/work.zip": zip({ "Solver.java": SOLVER }),
    "beside a report/report.pdf": "%PDF",
    "again/Solver (1).java": SOLVER,
    "one line.java": `package hw;${SOLVER}`,
    "marked.java": `\ufeff${SOLVER}`,
    "latin.java": Buffer.from(`// José\n${SOLVER}`, "latin1"),
    "project.zip": zip({
      "hw/src/edu/app/Solver.java": `package edu.app;\nimport edu.model.Maze;\n${SOLVER}`,
      "hw/src/edu/model/Maze.java": "package edu.model;\nclass Maze {}",
      "hw/test/Test.java": "class Test {}",
    }),
    "twice/new/Solver.java": SOLVER,
    "twice/old/Solver.java": SOLVER,
    "tarred.tar.gz": "bytes",
  };
  expect(copies(files, JAVA)).toEqual({
    "Nested, Zoë": plain,
    "beside a report": plain,
    again: plain,
    "one line": plain,
    marked: plain,
    latin: ["Solver.java:// José", ...plain],
    project: ["Maze.java:class Maze {}", ...plain, "hw/test/Test.java:class Test {}"],
    twice: expect.stringContaining('both "new/" and "old/"'),
    tarred: expect.stringContaining('unpack "tarred.tar.gz"'),
  });
});

test("folders that the commands expect are kept", () => {
  const files = { "bare.zip": zip({ "app/main.py": "1" }), "wrapped/hw/app/main.py": "1" };
  expect(copies(files, "python3 app/main.py")).toEqual({ bare: ["app/main.py:1"], wrapped: ["app/main.py:1"] });
});

test("a student's file replaces the starter file that it was made from", () => {
  const own = "class Search(val own: Int)";
  const files = { "ada.kt": own, "bob/src/Search.kt": `package hw\r\n${own}`, "bob/lib/Extra.kt": "" };
  const copy = ["Main.kt:main", `Search.kt:${own}`];
  const starter = { "Main.kt": "main", "Search.kt": "class Search" };
  expect(copies(files, "kotlinc *.kt", starter)).toEqual({ ada: copy, bob: copy });
});

test("one student's Canvas uploads are graded together, under their first names", () => {
  const files = {
    "ada_1815_9001_solver-2.py": "1",
    "ada_LATE_1815_9002_queue.py": "2",
    "bob_1816_9003_mine.py": "3",
  };
  expect(copies(files, "python3 solver.py")).toEqual({
    ada_1815: ["queue.py:2", "solver.py:1"],
    bob_1816: ["solver.py:3"],
  });
});

test("a prefix that the whole class shares joins nobody", () => {
  const files = { "hw_2031_1001_ada.py": "1", "hw_2031_1002_bob.py": "2" };
  expect(Object.values(copies(files, "python3 solver.py"))).toEqual([["solver.py:1"], ["solver.py:2"]]);
});

test("the gradebook has the compiler's first error", () => {
  const build = "echo Compiling; echo 'a.c:3: error: no x' >&2; echo 'a.c:4: error: no y' >&2; false";
  expect(grade({ "a.c": "x" }, { build, run: "./a.out" })[0].note).toBe("The build failed: a.c:3: error: no x");
});

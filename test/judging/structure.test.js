import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMaze } from "../../src/grid/maze.js";
import { grid } from "../../src/index.js";
import { judgeExits } from "../../src/judging/judge-exits.js";
import { judgeRoute } from "../../src/judging/judge-route.js";
import { clew, example, write } from "../support/command.js";
import { forAll } from "../support/property.js";

/** In these plans `*` is the route and `x` a dead end that was tried. */
const PLANS = {
  closed: ["#######", "#S**#x#", "#x#*#x#", "# #***#", "# ###F#", "#######"],
  open: ["S*## ", "#*** ", "#x#*#", "  #*F"],
  "nearly empty": ["S*x ", " *# ", " *  ", " **F"],
  empty: ["S*x  ", " *   ", " ***F"],
};

function mazeOf(plan) {
  const find = (mark) => {
    const row = plan.findIndex((line) => line.includes(mark));
    return { row, column: plan[row].indexOf(mark) };
  };
  return createMaze(grid(plan.map((line) => line.replace(/[^#]/g, "."))).terrain, {
    start: find("S"),
    goals: [find("F")],
  });
}

const codes = (plan, answer, options) => judgeRoute(mazeOf(plan), answer, options).faults.map(({ code }) => code);

const ALPHABETS = [
  { "#": "#", " ": " ", "*": "*", x: ".", S: "S", F: "F" },
  { "#": "#", " ": ".", "*": "X", x: "O", S: "X", F: "X" },
  { "#": "1", " ": "0", "*": "2", x: "0", S: "2", F: "2" },
  { "#": "0", " ": "1", "*": "7", x: "3", S: "7", F: "7" },
  { "#": "W", " ": "O", "*": "P", x: "O", S: "A", F: "B" },
  { "#": "*", " ": "_", "*": "x", x: "o", S: "x", F: "x" },
  { "#": "🟫", " ": "⬜", "*": "🐾", x: "⬜", S: "🐶", F: "🦴" },
  { "#": "-1", " ": "0", "*": "*", x: "0", S: "*", F: "*" },
];
const isWide = (alphabet) => alphabet["#"] === "-1";
const ROWS = [
  (row, alphabet) => row.map((value) => (isWide(alphabet) ? value.padStart(3) : value)).join(""),
  (row) => row.join(" "),
  (row) => row.join(","),
  (row) => `${row.join("\t")}\t`,
  (row) => `[${row.map((value) => `'${value}'`).join(", ")}]`,
  (row) => `|${row.join("|")}|`,
];
const SURROUNDINGS = [
  (lines) => lines.join("\n"),
  (lines) => `File name? ${lines.join("\n")}\nTook 3 ms\n`,
  (lines) => `Solved:\n${lines.map((line) => `    ${line}`).join("\n\n")}\n`,
  (lines, unsolved, header) => `${header}\n${unsolved.join("\n")}\n\nSolution\n${lines.join("\n")}\n`,
];

function spelt(plan, shown, { alphabet, row, surround, hasBorder }) {
  const rim = "#".repeat(plan[0].length + 2);
  const linesOf = (rows) =>
    (hasBorder ? [rim, ...rows.map((line) => `#${line}#`), rim] : rows).map((line) =>
      row(
        Array.from(line, (tile) => alphabet[tile]),
        alphabet,
      ),
    );
  const unsolved = linesOf(plan.map((line) => line.replace(/[*x]/g, " ")));
  return surround(linesOf(shown), unsolved, `${plan.length} ${plan[0].length}`);
}

const RUNS = 40;
const SPELLINGS = fc.record({
  alphabet: fc.constantFrom(...ALPHABETS),
  row: fc.constantFrom(...ROWS),
  surround: fc.constantFrom(...SURROUNDINGS),
  hasBorder: fc.boolean(),
});

describe.each(Object.entries(PLANS))("a maze that is %s, in any spelling", (_, plan) => {
  const changed = (from, to) => plan.join("\n").replace(from, to).split("\n");
  test.each([
    ["its route is right", plan, true],
    ["a gap is wrong", changed("*", " "), false],
    ["a tried cell in the route is wrong", changed("*", "x"), false],
    ["one mark for the route and dead ends is wrong", changed(/x/g, "*"), false],
    ["an echo is wrong", changed(/[*x]/g, " "), false],
  ])("%s", (_, shown, isRight) => {
    forAll(
      SPELLINGS,
      (spelling) => {
        const answer = spelt(plan, shown, spelling);
        expect(codes(plan, answer).length === 0, answer).toBe(isRight);
      },
      RUNS,
    );
  });
});

test("an echo of a lone corridor is no route, in any spelling", () => {
  const plan = ["#####", "#S**#", "###*#", "#F**#", "#####"];
  const echo = plan.map((line) => line.replaceAll("*", " "));
  forAll(SPELLINGS, (spelling) => expect(codes(plan, spelt(plan, echo, spelling))).not.toEqual([]));
  expect(codes(plan, plan.join("\n"))).toEqual([]);
});

describe("one answer", () => {
  const plan = PLANS.open;
  const PATH = "(1,1) (1,2) (2,2) (2,3) (2,4) (3,4) (4,4) (4,5)";
  const ECHO = "4 5\n1 1\n4 5\n0 0 1 1 0\n1 0 0 0 0\n1 0 1 0 1\n0 0 1 0 0\n";
  test.each([
    ["arrows", "Sv## \n#>>v \n#x#v#\n  #>F", []],
    ["numbered steps", "S1## \n#234 \n#.#5#\n  #6F", []],
    ["a matrix of the route", "1 1 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 0 0 1 1", []],
    ["a matrix through a wall", "1 1 1 0 0\n0 0 1 1 0\n0 0 0 1 0\n0 0 0 1 1", ["wrong-maze"]],
    ["rows on one line", "[[2, 2, 1, 1, 0], [1, 2, 2, 2, 0], [1, 0, 1, 2, 1], [0, 0, 1, 2, 2]]", []],
    ["ends left as floor", "0*110\n1***0\n101*1\n001*0", []],
    ["stopping short", "**110\n1***0\n101*1\n001*0", ["wrong-end"]],
    ["a mark on a wall, after an echo", `${ECHO}\nS**# \n# ** \n# #*#\n  #*F`, ["through-wall"]],
    ["a trace after the drawing", `${plan.join("\n")}\nExplored:\nS*## \n#*** \n#*#*#\n  #*F`, []],
    ["positions after an echo with its header", ECHO + PATH, []],
    ["positions after a trace", `Visited: (1,1) (1,2) (2,2) (3,2)\nPath: ${PATH}`, []],
    ["a trace alone", `Visited: ${PATH}`, ["unreadable"]],
    ["two lists that are right", `BFS: ${PATH}\nDFS: ${PATH}`, []],
    ["two lists, one wrong", `BFS: ${PATH.replace("(2,3) ", "")}\nDFS: ${PATH}`, ["gap"]],
    ["moves among prompts", "Show it? n\nGot: R,D,R,R,D,D,R (7 moves)\nAgain? n", []],
    ["two series of moves, one wrong", "BFS: RDRRDDR\nDFS: RDRRDD", ["wrong-end"]],
    ["a title and a reset", `\x1b]0;Maze\x07\x1b[?25l${plan.join("\x1b(B\x1b[m\n")}`, []],
  ])("%s", (_, answer, expected) => expect(codes(plan, answer)).toEqual(expected));

  test("tried cells are wrong only under strict", () => {
    const sealed = ["#####", "#S #F", "#####"];
    const claim = "No solution\n#####\n#Sx#F\n#####";
    expect([codes(sealed, claim), codes(sealed, claim, { strict: true })]).toEqual([[], ["stray-mark"]]);
    expect(codes(plan, plan.join("\n"), { strict: true })).toEqual(["stray-mark"]);
  });

  test("an echo in digits is no list of exits", () => {
    const exits = "1, 1\n1, 2\n1, 5\n2, 5\n4, 1\n4, 2\n4, 4\n4, 5";
    expect(judgeExits(mazeOf(plan), { row: 1, column: 1 }, ECHO + exits).faults).toEqual([]);
  });
});

describe("exits that name their own start", () => {
  const status = (input, ...flags) => clew(["check", example("a.txt"), "-", ...flags], { input }).status;
  const [RIGHT, WRONG] = ["Starting from 4, 5\nExits:\n3, 1\n1, 7\n", "Starting from 2, 2\nFound 1 exit:\n3, 1\n"];

  test("need no count", () => expect([RIGHT, RIGHT.replace("Exits:\n", "")].map((run) => status(run))).toEqual([0, 0]));

  test("may count from 0", () => expect(status("Starting from 1, 1\n2 exits:\n2, 0\n0, 6", "--base", 0)).toBe(0));

  test("must be right in every run", () => {
    expect([RIGHT + WRONG, WRONG + RIGHT, RIGHT + RIGHT].map((runs) => status(runs))).toEqual([1, 1, 0]);
  });
});

test("an answer is not judged against ends that nobody gave", () => {
  const run = clew(["check", write("corners.txt", "0 0 1\n1 0 0\n1 1 0\n"), "-"], { input: "(1,2) (2,2) (2,3)" });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("--from") });
});

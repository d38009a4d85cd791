import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse, solve } from "../../src/index.js";
import { CLEW, clew, example, scratch, write } from "../support/command.js";
import { dice } from "../support/dice.js";
import { forAll } from "../support/property.js";

const MAZE1 = readFileSync(example("maze1.txt"), "utf8");
const SOLVED = `\
+-----+-----+-----+
|                 |
|  *     *     F  |
|                 |
+     +-----+-----+
|                 |
|  *     S        |
|                 |
+-----+-----+-----+
`;
const UNMARKED = SOLVED.replaceAll("*", " ");

describe("clew FILE", () => {
  test("draws the maze, and with --solve the route", () => {
    expect(clew([example("maze1.txt")])).toEqual({ status: 0, stdout: UNMARKED, stderr: "" });
    expect(clew([example("maze1.txt"), "--solve"])).toEqual({ status: 0, stdout: SOLVED, stderr: "" });
  });

  test("says so first where there is no route", () => {
    const { status, stdout } = clew([write("shut.txt", "1 2\n0 0\n0 1\n77\n"), "--solve"]);
    expect([status, stdout]).toEqual([
      0,
      "This maze has no solution.\n+-----+-----+\n|     |     |\n|  S  |  F  |\n|     |     |\n+-----+-----+\n",
    ]);
  });

  test("shows gaps in the top and right borders, and S where it is also F", () => {
    expect(clew([write("gaps.txt", "1 1\n0 0\n0 0\n*\n"), "--solve"]).stdout).toBe(
      "+     +\n|      \n|  S   \n|      \n+-----+\n",
    );
  });

  test("--walk-right stops at the first wall", () => {
    expect(clew([example("maze1.txt"), "--walk-right"]).stdout).toBe(UNMARKED.replace("S      ", "S     *"));
  });

  test("opens maze1.txt by default, or else the built-in maze", () => {
    expect(clew(["--solve"], { cwd: dirname(write("course/maze1.txt", MAZE1)) }).stdout).toBe(SOLVED);
    const builtIn = clew(["--solve"]);
    expect([builtIn.status, builtIn.stdout.match(/\*/g).length]).toEqual([0, 27]);
    expect(builtIn.stderr).toMatch(/built-in/);
  });

  test("is content to be cut off by head", () => {
    const large = write("large.txt", `300 300\n0 0\n1 1\n${`${"7".repeat(300)}\n`.repeat(300)}`);
    const { stdout, stderr } = spawnSync("sh", ["-c", '"$0" "$1" "$2" | head -c 7', process.execPath, CLEW, large], {
      encoding: "utf8",
    });
    expect([stdout, stderr]).toEqual(["+-----+", ""]);
  });
});

describe("errors are one line, with status 2", () => {
  mkdirSync(join(scratch, "folder.txt"));
  test.each([
    [["missing.txt"], /^missing\.txt: there is no such file/],
    [["folder.txt"], /^folder\.txt: this is a folder/],
    [[write("empty.txt", "")], /empty\.txt: the file is empty/],
    [[write("binary.txt", Buffer.from([1, 0, 2, 0, 0, 0, 3]))], /binary/],
    [[write("foreign.txt", MAZE1.replace("*_7", "*_x"))], /foreign\.txt:5:3: "x" is not a wall character/],
    [[write("huge.txt", "2000000000 2000000000\n#\n")], /huge\.txt:1: .* too large/],
    [[example("maze1.txt"), "--solve", "--from", "3,1"], /--from 3,1 is outside .* did you mean 1,3\?/],
    [["--slove"], /did you mean --solve\?/],
    [["exist"], /did you mean exits\?/],
    [["red\u001b[31m.txt"], /^red\\u001b\[31m\.txt/],
  ])("%j", (args, message) => {
    const { status, stdout, stderr } = clew(args);
    expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1]);
    expect(stderr).toMatch(message);
  });
});

test("--help has examples, and --version gives the package's", () => {
  expect(clew(["--help"]).stdout).toMatch(/exits[\s\S]*Examples:\n {2}clew maze1\.txt --solve/);
  expect(clew(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync(example("../package.json"))).version);
});

test("the stack solver's route is the one that trying up, down, right, left by recursion gives", () => {
  forAll(dice, (roll) => {
    const [rows, columns] = [1 + roll.below(8), 1 + roll.below(8)];
    const body = Array.from({ length: rows }, () => Array.from({ length: columns }, () => roll.pick("**_|7")).join(""));
    const [start, finish] = [0, 1].map(() => [roll.below(rows), roll.below(columns)]);
    const seen = new Set();
    const routeFrom = (row, column) => {
      if (seen.has(`${row} ${column}`)) return undefined;
      seen.add(`${row} ${column}`);
      const rest =
        (row === finish[0] && column === finish[1] && []) ||
        (/[*|]/.test(row > 0 && body[row][column]) && routeFrom(row - 1, column)) ||
        (/[*|]/.test(body[row + 1]?.[column]) && routeFrom(row + 1, column)) ||
        (/[*_]/.test(column + 1 < columns && body[row][column]) && routeFrom(row, column + 1)) ||
        (/[*_]/.test(body[row][column - 1]) && routeFrom(row, column - 1));
      return rest ? [{ row, column }, ...rest] : undefined;
    };
    const maze = parse([`${rows} ${columns}`, start.join(" "), finish.join(" "), ...body].join("\n"));
    expect(solve(maze, { algorithm: "stack" })?.path).toEqual(routeFrom(...start));
  });
});

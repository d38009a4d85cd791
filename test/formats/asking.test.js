import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withRequiredEnds } from "../../src/cli/input/required-ends.js";
import { flagsFor, forShell } from "../../src/cli/terminal/option-flags.js";
import { read } from "../../src/formats/parse.js";
import { solve } from "../../src/index.js";
import { readMaze } from "../../src/node.js";
import { clew, example, scratch, write } from "../support/command.js";

const solved = (file, ...flags) => JSON.parse(clew(["solve", file, ...flags, "--json"]).stdout);
const NO_START = "## ##\n#   #\n# #E \n#   #\n#####\n";

describe("options as flags", () => {
  test("positions count from 1, pixels from 0, and a list repeats its flag", () => {
    const options = {
      headerBase: 0,
      wall: undefined,
      from: { row: 0, column: 4 },
      to: [
        { x: 0, y: 9 },
        { x: 7, y: 8 },
      ],
    };
    expect(flagsFor(options).join(" ")).toBe("--header-base 0 --from 1,5 --to-xy 0,9 --to-xy 7,8");
  });

  test.skipIf(process.platform === "win32")("a shell gets back the words that were quoted for it", () => {
    const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
    const words = [...ascii, ascii.join(""), "█", "\t'", "a b"];
    const { stdout } = spawnSync("bash", ["-c", `printf '%s\\n' ${forShell(words)}`], { encoding: "utf8" });
    expect(stdout.split("\n").slice(0, -1)).toEqual(words);
  });
});

describe("a missing end", () => {
  test.each([
    [
      "no start",
      NO_START,
      /--from/,
      [
        ["--from 3,4", 1],
        ["--from 1,3", 3],
      ],
    ],
    ["no goal", "#####\n  S  \n#####\n", /--to/, [["--from 2,3", 2]]],
    ["no goal and no exit", "#####\n#S  #\n#####\n", /--to/, []],
  ])("%s: each reading gives an answer", (_, text, named, expected) => {
    const file = write("one-end.txt", text);
    const { error, readings } = solved(file);
    expect(error).toMatch(named);
    expect(readings.map(({ flags }) => [flags.join(" "), solved(file, ...flags).steps])).toEqual(expected);
  });

  test.each([
    ["start", "#####\n#   #\n# # #\n#E#  \n#####\n", 7],
    ["start", "#  ##\n#  E#\n#####\n", 2],
    ["goal", "#####\n#S   \n#####\n", 3],
    ["goal", "#####\nS    \n#####\n", 4],
  ])("beside one mark, the only opening is the %s, with a warning", (end, text, steps) => {
    const { maze, warnings } = read(text);
    expect([solve(maze).steps, warnings]).toEqual([steps, [{ reason: `the only opening is taken as the ${end}` }]]);
  });

  test("the readings are listed under the error", () => {
    write("no-start.txt", NO_START);
    const { status, stderr } = clew(["solve", "no-start.txt"]);
    expect([status, ...stderr.split("\n")]).toEqual([
      2,
      "no-start.txt: this maze does not say where to start; give --from ROW,COLUMN",
      "You may mean:",
      "  --from 3,4    from its one mark to the nearest exit",
      "  --from 1,3    from the top left floor tile",
      "",
    ]);
  });

  test.each([
    ["check", "no-start.txt", "-"],
    ["grade", "--task", "route", "--run", "true", "no-start.txt"],
  ])("clew %s offers them in JSON too", (...args) => {
    write("no-start.txt", NO_START);
    const { status, stdout } = clew([...args, "--json"], { input: "SS" });
    expect([status, JSON.parse(stdout)]).toMatchObject([2, { file: "no-start.txt", readings: { length: 2 } }]);
  });
});

describe("an end on a wall", () => {
  const text = "xxoo\nxooo\nxxxo\n";
  const alternatives = ["x", "o"].map((wall) => ({ description: `${wall} is wall`, options: { wall } }));
  const file = { ...read(text, { wall: "x" }), alternatives, readAgain: (options) => read(text, options) };
  const offered = (from, to) => {
    try {
      return withRequiredEnds(file, { from, to: [to] }) && "no question";
    } catch (error) {
      return error.readings.map(({ options }) => options.wall);
    }
  };

  test("offers only the alternatives that put both ends on floor", () => {
    expect(offered([1, 1], [3, 3])).toEqual(["o"]);
    expect(offered([1, 1], [1, 4])).toEqual([]);
  });

  test("a goal that no alternative frees has no route", () => {
    expect(offered([1, 4], [1, 1])).toBe("no question");
  });
});

test.each(["floor", "start", "goal", "headerBase"])("%s is refused for a picture", async (option) => {
  const reading = readMaze(example("a.txt"), { inputFormat: "picture", [option]: option === "headerBase" ? 0 : "x" });
  await expect(reading).rejects.toMatchObject({
    code: "invalid-option",
    message: expect.stringContaining("text files"),
  });
});

test.each([
  ["maz", "maz"],
  ["NUM", "num"],
  ["map", "movingai"],
])("-o x.%s writes %s, unless --as names another", (extension, format) => {
  const written = (name, ...flags) => {
    clew(["generate", "--rows", 16, "--seed", 1, "-o", name, ...flags]);
    return readFileSync(join(scratch, name));
  };
  expect(written(`x.${extension}`)).toEqual(written("x.out", "--as", format));
  expect(written(`x.${extension}`, "--as", "tiles")).toEqual(written("x.out", "--as", "tiles"));
});

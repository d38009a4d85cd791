import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate, solve, toSvg } from "../../src/index.js";
import { clew, scratch, write } from "../support/command.js";

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(join(scratch, folder)).map((name) => [name, readFileSync(join(scratch, folder, name), "utf8")]),
  );

test("a batch has the mazes of consecutive seeds, and their answers under other names", () => {
  const flags = ["--rows", 6, "--difficulty", "hard", "--seed", 9, "--count", 2, "--as", "svg", "--title", "Week 3"];
  expect(clew(["generate", ...flags, "--solve", "-o", "new/week"]).status).toBe(0);
  const [nine, ten] = [9, 10].map((seed) => generate({ rows: 6, difficulty: "hard", seed }));
  expect(filesIn("new/week")).toEqual({
    "maze-hard-0009.svg": toSvg(nine, { title: "Week 3" }),
    "maze-hard-0010.svg": toSvg(ten, { title: "Week 3" }),
    "answer-hard-0009.svg": toSvg(nine, { title: "Week 3", route: solve(nine) }),
    "answer-hard-0010.svg": toSvg(ten, { title: "Week 3", route: solve(ten) }),
  });
});

test("a batch can be extended, but writes nothing if it would replace another maze", () => {
  const batch = (...flags) => clew(["generate", "-o", "again/", ...flags]);
  batch("--seed", 2, "--count", 1);
  expect(batch("--seed", 2, "--count", 2).status).toBe(0);
  const before = filesIn("again");
  expect(Object.keys(before)).toEqual(["maze-0002.txt", "maze-0003.txt"]);
  expect(batch("--seed", 1, "--count", 4, "--rows", 4)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("maze-0002.txt"),
  });
  expect(filesIn("again")).toEqual(before);
});

test.each([
  [["--count", 2], /needs a folder/],
  [["--count", 2, "-o", "none.svg"], /not a file/],
  [["--count", 2, "-o", write("taken", "")], /not a file/],
  [["--count", 0, "-o", "none"], /count is 0/],
  [["--count", 2, "--seed", Number.MAX_SAFE_INTEGER, "-o", "none"], /seed is/],
  [["--count", 2, "--solve", "--as", "json", "-o", "none"], /holds no route/],
  [["--count", 2, "--shape", "hex", "-o", "none"], /add --as pdf/],
  [["--count", 2, "--paper", "letter", "-o", "none"], /--paper needs a PDF; add --as pdf/],
  [["--title", "Week 3", "--as", "png", "-o", "none"], /--title needs a PDF or an SVG/],
  [["--line-width", 2, "-o", "none"], /--line-width needs a picture/],
  [["--difficulty", "hard", "--rows", 16, "--as", "maz", "-o", "none"], /micromouse/],
  [["--difficulty", "hard", "--exits", 2, "-o", "none"], /cannot be used with/],
  [["-o", "none/"], /names a folder/],
])("generate refuses %j, and writes nothing", (flags, message) => {
  expect(clew(["generate", ...flags])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(existsSync(join(scratch, "none"))).toBe(false);
});

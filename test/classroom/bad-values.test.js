// A bad value is named as the user typed it.
import { expect, test } from "vitest";
import { clew, write } from "../support/command.js";

test.each([
  "book -o x.pdf --count 0",
  "book -o x.pdf --per-page 0",
  "book -o x.pdf --line-width 0",
  "book -o x.pdf --paper huge",
  "book -o x.pdf --title ",
  "book -o x.pdf --author ",
  "book -o x.pdf --rows 0",
  "generate --columns 0",
  "generate -o x.svg --shape circle --columns 4",
  "generate --seed -1",
  "generate --braid 2",
  "generate -o many/ --count 0",
  "generate -o x.png --cell-size 0",
  "generate -o x.png --line-width 0",
])("clew %s names its last flag", (line) => {
  const args = line.split(" ");
  expect(clew(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(`: ${args.at(-2)} is `) });
});

test("a file's own bad value is not blamed on a flag", () => {
  write("hw.json", JSON.stringify({ version: 1, task: "route", run: "true", seed: -1 }));
  expect(clew(["grade", "--assignment", "hw.json"]).stderr).toMatch(/^hw.json: seed is -1/);
});

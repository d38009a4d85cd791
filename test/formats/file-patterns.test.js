// The tests start the command with no shell, so it gets each pattern as it would on Windows.
import { join } from "node:path";
import { expect, test } from "vitest";
import { clew, scratch, write } from "../support/command.js";

for (const name of ["b.txt", "a.txt", "c.map", ".hidden", "inner/d.txt"]) write(`set (1)/${name}`, "#S#\n#E#\n");

test.each([
  ["set (1)/*", ["set (1)/a.txt", "set (1)/b.txt", "set (1)/c.map"]],
  ["set*/?.txt", ["set (1)/a.txt", "set (1)/b.txt"]],
  [join(scratch, "set (1)/*.map"), [join(scratch, "set (1)/c.map")]],
])("a pattern stands for the files that match it: %#", (pattern, files) => {
  const lines = clew(["info", pattern, "--json"]).stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).file)).toEqual(files);
});

test("a pattern that matches nothing is an error", () => {
  expect(clew(["info", "*.maz"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("*.maz: there is no such"),
  });
});

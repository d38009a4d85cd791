// The manual's table of algorithms says what each refuses. These tests hold the library to it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { grid, solve } from "../../src/index.js";

const at = (row, column) => ({ row, column });
const ROWS = ["....", ".#~.", "...."];
const plain = grid(ROWS.with(1, ".#.."));
const DEMANDS = {
  closest: [plain, { closest: true }],
  fewestTurns: [plain, { fewestTurns: true }],
  turnCost: [plain, { turnCost: 1 }],
  within: [plain, { within: 1 }],
  avoid: [plain, { avoid: [at(0, 1)] }],
  budget: [plain, { budget: 9 }],
  links: [grid(ROWS.with(1, "...."), { links: [{ from: at(0, 1), to: at(2, 2), cost: 1 }] })],
  goals: [plain, { to: [at(2, 3), at(0, 3)] }],
  costs: [grid(ROWS, { costs: { ".": 1, "~": 4 } })],
  hex: [grid(ROWS.with(1, "...."), { shape: "hex" })],
  wrap: [grid(ROWS.with(1, "...."), { wrap: "both" })],
  thinWalls: [grid(ROWS.with(1, "...."), { thinWalls: [[at(0, 0), at(0, 1)]] })],
};

const manual = readFileSync(new URL("../../docs/library.md", import.meta.url), "utf8");
const documented = /^\| `algorithm` +\| What it finds.*\n.*\n((?:\|.*\n)+)/m
  .exec(manual)[1]
  .trim()
  .split("\n")
  .flatMap((line) => {
    const [, names, , refused] = line.split("|");
    return names.match(/[a-z-]+/g).map((algorithm) => [algorithm, refused.trim()]);
  });

test.each(documented)("%s refuses %s", (algorithm, refused) => {
  const run = (maze, query) => solve(maze, { from: at(0, 0), to: at(2, 3), ...query, algorithm });
  expect(run(plain).arrived).toBe(true);
  for (const [name, demand] of Object.entries(DEMANDS)) {
    if (refused.startsWith("Every other") !== refused.includes(`\`${name}\``))
      expect(() => run(...demand), name).toThrow(expect.objectContaining({ code: "invalid-option" }));
    else expect(run(...demand).arrived, name).toBe(true);
  }
});

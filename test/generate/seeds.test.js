import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generate } from "../../src/generate/generate.js";
import { ALGORITHMS, ANY_SHAPE, key, passagesOf, SHAPES } from "./support.js";

// A seed gives the same maze in every release. If one of these fails, mend the code: never the fixture.
const PINNED = ["seeds", "seeds-difficulty"].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8")),
);

test.each(PINNED)("$options makes the maze that it always has", ({ options, ends, passages }) => {
  const maze = generate(options);
  expect([maze.start, ...maze.goals].map(key)).toEqual(ends);
  expect(createHash("sha256").update(passagesOf(maze).join(" ")).digest("hex")).toBe(passages);
});

test("every algorithm is pinned on every shape that it suits", () => {
  const wanted = SHAPES.flatMap((shape) =>
    (shape === "square" ? ALGORITHMS : ANY_SHAPE).map((name) => `${name} ${shape}`),
  );
  expect(PINNED.map(({ options }) => `${options.algorithm} ${options.shape}`)).toEqual(expect.arrayContaining(wanted));
});

test("a chosen seed is on the maze, and makes it again", () => {
  const maze = generate();
  expect(passagesOf(generate({ seed: maze.seed }))).toEqual(passagesOf(maze));
});

test("seeds that differ only past 32 bits make different mazes", () => {
  expect(passagesOf(generate({ seed: 2 ** 32 + 1 }))).not.toEqual(passagesOf(generate({ seed: 1 })));
});

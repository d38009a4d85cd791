import { describe, expect, test } from "vitest";
import { generate, recordCarving } from "../../src/generate/generate.js";
import { solve } from "../../src/index.js";
import { cellsOf, key, passagesOf, reach, SHAPES, wrongTurnsOf } from "./support.js";

const LEVELS = ["easy", "medium", "hard"];
const RING = Array.from({ length: 22 }, (_, row) =>
  Array.from({ length: 22 }, (_, column) =>
    Math.abs(Math.hypot(row - 10.5, column - 10.5) - 7.5) < 3.5 ? "." : "#",
  ).join(""),
);

const mazesOf = (options, count) => Array.from({ length: count }, (_, seed) => generate({ ...options, seed }));
const backwards = (maze) => wrongTurnsOf(maze, maze.goals[0], maze.start);
const total = (list, field) => list.reduce((sum, item) => sum + item[field], 0);

describe("at 20 by 20", () => {
  const [usual, easy, hard] = [undefined, "easy", "hard"].map((difficulty) => mazesOf({ rows: 20, difficulty }, 20));

  test.each([
    ["forwards", (maze) => wrongTurnsOf(maze)],
    ["backwards", backwards],
  ])("solved %s, every hard maze has many deep wrong turns, which tempt, and every easy one few", (_, measure) => {
    for (const { route, deep } of hard.map(measure)) {
      expect(route).toBeGreaterThanOrEqual(80);
      expect(deep).toBeGreaterThanOrEqual(11);
    }
    for (const { deep } of easy.map(measure)) expect(deep).toBeLessThanOrEqual(3);
    const tempting = (mazes) => total(mazes.map(measure), "tempting");
    expect(tempting(hard)).toBeGreaterThan(4 * tempting(usual));
    expect(tempting(easy)).toBeLessThan(tempting(usual));
  });
});

test.each([
  { rows: 10 },
  { rows: 60 },
  { rows: 4, columns: 90 },
  { rows: 16, shape: "hex" },
  { rows: 16, shape: "triangle" },
  { rows: 10, shape: "circle" },
  { mask: RING },
  { mask: RING, shape: "hex" },
])("each level has more deep wrong turns than the last, in case %#", (options) => {
  const [easy, medium, hard] = LEVELS.map((difficulty) =>
    total(
      mazesOf({ ...options, difficulty }, 2).map((maze) => wrongTurnsOf(maze)),
      "deep",
    ),
  );
  expect(easy).toBeLessThan(medium);
  expect(medium).toBeLessThan(hard);
});

test.each(SHAPES.flatMap((shape) => LEVELS.map((difficulty) => ({ shape, difficulty }))))(
  "%o gives a perfect maze at any size",
  (options) => {
    const sizes = [1, 2, 3, 7].flatMap((rows) =>
      options.shape === "circle"
        ? [{ rows }]
        : [
            { rows, columns: 2 },
            { rows, columns: 9 },
          ],
    );
    for (const size of [...sizes, { rows: 1 }, { mask: RING }]) {
      const maze = generate({ ...options, ...size, seed: 3 });
      const cells = cellsOf(maze).length;
      expect([reach(maze, maze.start), passagesOf(maze).length]).toEqual([cells, cells - 1]);
    }
  },
);

test.each(LEVELS)("an unsolvable %s maze has no route, and each end reaches much of it", (difficulty) => {
  const maze = generate({ rows: 12, difficulty, unsolvable: true, seed: 2 });
  expect(solve(maze)).toBeUndefined();
  expect(Math.min(reach(maze, maze.start), reach(maze, maze.goals[0]))).toBeGreaterThanOrEqual(144 / 4);
});

test("the recorded carving is that of the maze which was kept", () => {
  const options = { rows: 9, difficulty: "hard", seed: 5 };
  const { passages } = recordCarving(options);
  const name = (cell) => key({ row: Math.floor(cell / 9), column: cell % 9 });
  const carved = Array.from({ length: passages.length / 2 }, (_, index) =>
    [name(passages[2 * index]), name(passages[2 * index + 1])].sort().join("-"),
  );
  expect(carved.sort()).toEqual(passagesOf(generate(options)));
});

test.each([
  [{ difficulty: "fiendish" }, "invalid-option"],
  [{ difficulty: "hard", algorithm: "prim" }, "invalid-option"],
  [{ difficulty: "hard", braid: 0.5 }, "invalid-option"],
  [{ difficulty: "hard", rows: 3000 }, "too-large"],
])("refuses %o", (options, code) => {
  expect(() => generate(options)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining("difficulty") }),
  );
});

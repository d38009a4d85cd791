import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate, recordCarving } from "../../src/generate/generate.js";
import { findExits, neighbours, parse, serialize, solve } from "../../src/index.js";
import { forAll } from "../support/property.js";
import { ALGORITHMS, ANY_SHAPE, cellsOf, key, passagesOf, reach, SHAPES } from "./support.js";

const seed = fc.nat();
const side = fc.integer({ min: 1, max: 9 });
const masks = fc
  .array(fc.stringMatching(/^[.#]{7}$/), { minLength: 1, maxLength: 7 })
  .map((rows) => [".......", ...rows].map((row) => row.replace("#", ".")));
const sized = (shape) => {
  if (shape === "circle") return fc.record({ seed, rows: side });
  return fc.record({ seed, rows: side, columns: shape === "triangle" ? side.map((count) => count + 1) : side });
};
const pairs = SHAPES.flatMap((shape) => (shape === "square" ? ALGORITHMS : ANY_SHAPE).map((name) => [name, shape]));
const deadEnds = (maze) => cellsOf(maze).filter((at) => neighbours(maze, at).length === 1).length;

function expectSpanningTree(maze) {
  const cells = cellsOf(maze);
  expect(reach(maze, maze.start)).toBe(cells.length);
  expect(reach(maze, maze.goals[0])).toBe(cells.length);
  // Each passage is counted from both of its cells, so none may be one-way.
  expect(cells.flatMap((at) => neighbours(maze, at))).toHaveLength(2 * (cells.length - 1));
  expect(passagesOf(maze)).toHaveLength(cells.length - 1);
}

describe.each(pairs)("%s on %s cells", (algorithm, shape) => {
  test("makes a spanning tree", () => {
    forAll(sized(shape), (size) => expectSpanningTree(generate({ ...size, shape, algorithm })), 30);
  });

  test("leaves much of an unsolvable maze to each end, however it is braided", () => {
    const check = ([seed, braid]) => {
      const maze = generate({ rows: 8, seed, shape, algorithm, braid, unsolvable: true });
      const parts = [maze.start, maze.goals[0]].map((end) => reach(maze, end));
      expect(solve(maze)).toBeUndefined();
      expect(parts[0] + parts[1]).toBe(cellsOf(maze).length);
      expect(Math.min(...parts)).toBeGreaterThanOrEqual(cellsOf(maze).length / 5);
    };
    forAll(fc.tuple(seed, fc.constantFrom(0, 0.5, 1)), check, 10);
  });

  test.each([{}, { braid: 0.5, unsolvable: true }])("records exactly the passages that it carves, given %o", (more) => {
    const options = { rows: 6, seed: 3, shape, algorithm, ...more };
    const { maze, passages } = recordCarving(options);
    const names = [...passages].map((cell) =>
      key({ row: Math.floor(cell / maze.columns), column: cell % maze.columns }),
    );
    const recorded = names.flatMap((name, index) => (index % 2 ? [[names[index - 1], name].sort().join("-")] : []));
    expect(recorded.sort()).toEqual(passagesOf(generate(options)));
  });
});

test.each(pairs.filter(([algorithm]) => ANY_SHAPE.includes(algorithm)))(
  "%s on %s cells makes a spanning tree under a mask, with both ends open",
  (algorithm, shape) => {
    const check = ([mask, seed]) => {
      const maze = generate({ mask, seed, shape, algorithm, rows: shape === "circle" ? 7 : undefined });
      expectSpanningTree(maze);
      expect(findExits(maze, maze.start).map(key).sort()).toEqual([maze.start, ...maze.goals].map(key).sort());
    };
    forAll(fc.tuple(masks, seed), check, 30);
  },
);

describe("ends", () => {
  test.each(["square", "hex", "triangle"])("of a %s maze are open, opposite corners", (shape) => {
    const maze = generate({ shape, rows: 4, columns: 7 });
    expect([maze.start, ...maze.goals].map(key)).toEqual(["0,0", "3,6"]);
    expect(findExits(maze, maze.start).map(key).sort()).toEqual(["0,0", "3,6"]);
  });

  test("of a circle are an opening in the rim, and the centre", () => {
    const maze = generate({ shape: "circle", rows: 5 });
    expect([maze.start, ...maze.goals, ...findExits(maze, maze.start)].map(key)).toEqual(["4,0", "0,0", "4,0"]);
  });

  test.each(["walls", "walls-left", "drawing", "json"])("keep their route through the %s format", (format) => {
    const check = (size) => {
      const maze = generate({ ...size, columns: size.columns + 1 });
      expect(solve(parse(serialize(maze, format), { inputFormat: format })).path).toEqual(solve(maze).path);
    };
    forAll(sized("square"), check, 30);
  });

  test("keep their route as tiles, at two steps for one", () => {
    const maze = generate({ rows: 7, columns: 9, seed: 1 });
    expect(solve(parse(serialize(maze, "tiles"))).steps).toBe(2 * solve(maze).steps);
  });
});

test("braiding opens about the share of dead ends asked for", () => {
  const [none, half, all] = [0, 0.5, 1].map((braid) => deadEnds(generate({ rows: 40, seed: 1, braid })));
  expect(half / none).toBeGreaterThan(0.35);
  expect(half / none).toBeLessThan(0.6);
  expect(all).toBe(0);
});

describe("wilson", () => {
  /** Pearson's statistic against equal odds, and how many different mazes were seen. */
  function tally(options, samples) {
    const counts = new Map();
    for (let seed = 0; seed < samples; seed++) {
      const walls = generate({ ...options, seed }).terrain.walls.join();
      counts.set(walls, (counts.get(walls) ?? 0) + 1);
    }
    const expected = samples / counts.size;
    return [[...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0), counts.size];
  }
  /** Four standard deviations above the mean of the chi-squared distribution. */
  const limit = (trees) => trees - 1 + 4 * Math.sqrt(2 * (trees - 1));

  // A 3 by 3 grid has 192 spanning trees, and a wheel of six spokes has 320.
  test.each([
    [{ rows: 3 }, 192],
    [{ shape: "circle", rows: 2 }, 320],
  ])("makes every maze of %o equally often", (options, trees) => {
    const [statistic, seen] = tally({ ...options, algorithm: "wilson" }, 60 * trees);
    expect(seen).toBe(trees);
    expect(statistic).toBeLessThan(limit(trees));
  });

  test("is told by that test from kruskal, which is only nearly uniform", () => {
    expect(tally({ rows: 3, algorithm: "kruskal" }, 150 * 192)[0]).toBeGreaterThan(limit(192));
  });
});

test.each([
  [{ rows: 0 }, "invalid-option", /rows is 0/],
  [{ columns: -2 }, "invalid-option", /columns is -2/],
  [{ rows: 2.5 }, "invalid-option", /whole number/],
  [{ rows: 900_000 }, "too-large", /limit/],
  [{ shape: "circle", rows: 900_000 }, "too-large", /limit/],
  [{ shape: "circle", columns: 4 }, "invalid-option", /circle takes none/],
  [{ shape: "triangle", rows: 3, columns: 1 }, "invalid-option", /do not join/],
  [{ shape: "hex", algorithm: "eller" }, "invalid-option", /"eller" needs a plain square maze/],
  [{ mask: "..", algorithm: "division" }, "invalid-option", /mask/],
  [{ algorithm: "wilson", rows: 1, columns: 50_000 }, "too-large", /use kruskal/],
  [{ braid: 2 }, "invalid-option", /braid is 2/],
  [{ seed: 1.5 }, "invalid-option", /seed is 1.5/],
  [{ rows: 1, unsolvable: true }, "invalid-option", /unsolvable/],
  [{ width: 3 }, "invalid-option", /no option "width"/],
])("refuses %o", (options, code, message) => {
  expect(() => generate(options)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});

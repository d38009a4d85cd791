import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read } from "../../src/formats/parse.js";
import { serialize } from "../../src/formats/serialize.js";
import { generate, grid, parse, solve } from "../../src/index.js";
import { forAll } from "../support/property.js";
import {
  at,
  faultOf,
  generated,
  meaningOf,
  passagesOf,
  rowsOf,
  SAMPLES,
  tileMaps,
  tilesOf,
  wallsFiles,
} from "./support.js";

function rewritten(maze, format, options) {
  const warnings = [];
  const reading = read(serialize(maze, format, { onWarning: (message) => warnings.push(message) }), options);
  expect(reading.format).toBe(format);
  return { copy: reading.maze, warnings };
}

const thinWalled = fc.oneof(
  generated(),
  wallsFiles.map((text) => parse(text)),
);

describe("writing then reading", () => {
  test.each(["walls", "walls-left", "drawing", "num", "json"])(
    "%s keeps thin walls, and the ends unless it warns",
    (format) => {
      forAll(thinWalled, (maze) => {
        const { copy, warnings } = rewritten(maze, format);
        expect(passagesOf(copy)).toEqual(passagesOf(maze));
        if (warnings.length === 0 || !["drawing", "num"].includes(format))
          expect(meaningOf(copy)).toEqual(meaningOf(maze));
      });
    },
  );

  test("maz keeps thin walls", () => {
    const check = (body) => {
      const maze = parse(`16 16\n0 0\n1 1\n${body.join("\n")}`);
      expect(passagesOf(rewritten(maze, "maz").copy)).toEqual(passagesOf(maze));
    };
    forAll(rowsOf("7|_*", fc.constant([16, 16])), check, 20);
  });

  test.each(["tiles", "matrix", "movingai", "json"])("%s keeps tiles", (format) => {
    forAll(tileMaps, (maze) => expect(tilesOf(rewritten(maze, format).copy)).toEqual(tilesOf(maze)), 500);
  });

  test.each(["tiles", "matrix"])("thin walls become %s, with twice the steps, and come back the same", (format) => {
    forAll(thinWalled, (maze) => {
      const { copy, warnings } = rewritten(maze, format);
      expect([copy.rows, copy.columns, warnings]).toEqual([2 * maze.rows + 1, 2 * maze.columns + 1, []]);
      expect(solve(copy)?.steps).toBe(solve(maze) && 2 * solve(maze).steps);
      expect(meaningOf(rewritten(copy, "walls").copy)).toEqual(meaningOf(maze));
    });
  });

  test.each(["hex", "triangle", "circle"])("json keeps a %s maze and its seed", (shape) => {
    const check = (maze) => {
      const { copy } = rewritten(maze, "json");
      expect([meaningOf(copy), copy.seed]).toEqual([meaningOf(maze), maze.seed]);
    };
    forAll(generated(shape), check, 30);
  });

  test.each(["json", "drawing"])("%s keeps a mask", (format) => {
    const maze = generate({ mask: ["..#", "...", "#.."], seed: 1 });
    const { copy } = rewritten(maze, format);
    expect([tilesOf(copy), meaningOf(copy)]).toEqual([["..#", "...", "#.."], meaningOf(maze)]);
  });

  test.each([
    { costs: { ".": 0.5, "~": 3 }, diagonal: "cut-corners", diagonalCost: 1.5 },
    { diagonal: "always", oneWay: [[at(0, 0), at(1, 1)]], thinWalls: [[at(1, 2), at(2, 2)]] },
    { shape: "hex", wrap: "both" },
    { unitSize: 2 },
  ])("json keeps the rules %j", (rules) => {
    const map = grid(["..~.", "..~.", "....", "#..."], rules);
    const [{ copy }, query] = [rewritten(map, "json"), { from: at(0, 0), to: at(2, 2) }];
    expect([passagesOf(copy), solve(copy, query).cost]).toEqual([passagesOf(map), solve(map, query).cost]);
  });
});

test.each([
  ["square", 4],
  ["hex", 5],
  ["triangle", 4],
  ["circle", 5],
  ["map", 3],
])("the version 1 json file of a %s still opens", (name, steps) => {
  const text = readFileSync(new URL(`../fixtures/formats/version-1-${name}.json`, import.meta.url), "utf8");
  expect([solve(parse(text)).steps, serialize(parse(text), "json")]).toEqual([steps, text]);
});

test("tiles whose ends are their openings are written unmarked", () => {
  const [, , text] = SAMPLES["the exits exercise"];
  expect(serialize(parse(text), "tiles")).toBe(text);
});

test("a lattice with no outer wall becomes thin walls too", () => {
  expect(serialize(parse(SAMPLES.Stanford[2]), "walls")).toBe("2 2\n0 0\n1 1\n77\n*|\n");
});

test("of several goals, a header keeps the nearest", () => {
  const { copy, warnings } = rewritten(parse("+-+-+-+-+\n|G   S G|\n+-+-+-+-+"), "walls");
  expect([copy.goals, warnings]).toEqual([[at(0, 3)], [expect.stringContaining("nearest of 2 goals")]]);
});

test.each([
  [grid([".~"], { costs: { ".": 1, "~": 2 } }), "tiles", /costs/],
  [grid([".."], { diagonal: "always" }), "matrix", /`diagonal: "always"`/],
  [parse(SAMPLES.walls[2]), "num", /ends/],
  [parse("#####\n# S #\n###F#"), "drawing", /between two cells/],
])("loss %# gives a warning", (maze, format, warning) => {
  expect(rewritten(maze, format).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  [generate({ shape: "hex", rows: 2, seed: 1 }), "walls", /hex/],
  [parse(SAMPLES.walls[2]), "maz", /16 by 16/],
  [grid(["...", "...", "..."]), "drawing", /lattice/],
  [grid(["..."], { wrap: "columns" }), "tiles", /joined edges/],
  [grid([".."], { oneWay: [[at(0, 0), at(0, 1)]] }), "tiles", /one-way/],
  [grid(["."]), "png", /must be/],
])("change %# to the passages is refused", (maze, format, message) => {
  expect(faultOf(() => serialize(maze, format))).toMatchObject({
    code: "invalid-option",
    message: expect.stringMatching(message),
  });
});

test("an end on the outer wall does not move into a cell in silence", () => {
  const warnings = [];
  serialize(parse("3 3\n1 1\n0 1\n###\n# #\n###"), "walls", { onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining("on a wall")]);
});

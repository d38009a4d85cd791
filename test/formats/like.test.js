import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asTiles } from "../../src/formats/thin-walls.js";
import { generate, parse, serialize } from "../../src/index.js";
import { clew, write } from "../support/command.js";
import { forAll } from "../support/property.js";
import { faultOf, meaningOf } from "./support.js";

const HOOK = parse("#####\n#S#E#\n#   #\n#####\n");
const THIN = parse("2 3\n1 1\n0 2\n__7\n*_7\n");
const UNMARKED = "2 1\n+ +-+\n|    \n+-+-+\n";

function written(maze, like, options) {
  const warnings = [];
  return { text: serialize(maze, { like, ...options, onWarning: (message) => warnings.push(message) }), warnings };
}

describe("a maze is written as its sample is", () => {
  const SAMPLES = [
    ["marks", "XXXX\nXA.X\nX.BX\nXXXX\n", "XXXXX\nXAXBX\nX...X\nXXXXX\n"],
    ["a size, columns first", "4,3\n1,1,1,1\n1,2,0,3\n1,1,1,1\n", "5,4\n1,1,1,1,1\n1,2,1,3,1\n1,0,0,0,1\n1,1,1,1,1\n"],
    ["ends from 1", "2 4\n1 1\n2 4\n..#.\n#...\n", "4 5\n2 2\n2 4\n#####\n#.#.#\n#...#\n#####\n"],
    ["cases and a terminator", "1\n2 3\nS#E\n...\n0 0\n", "1\n4 5\n#####\n#S#E#\n#...#\n#####\n0 0\n"],
    ["strings", '["S#.",\n "..E"]\n', '["#####",\n "#S#E#",\n "#...#",\n "#####"]\n'],
    [
      "an array",
      "m = [[2, 1], [0, 0], [0, 3]]\n",
      "m = [[1, 1, 1, 1, 1], [1, 2, 1, 3, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]\n",
    ],
  ];

  test.each(SAMPLES)("with %s", (_, like, text) => {
    for (const saved of [like, like.replaceAll("\n", "\r\n"), Buffer.from(`\ufeff${like}`)])
      expect(written(HOOK, saved)).toEqual({ text, warnings: [] });
  });

  test("in the sample's characters alone, and it reads back the same", () => {
    const side = fc.integer({ min: 2, max: 6 });
    const mazes = fc
      .record({ rows: side, columns: side, seed: fc.nat(999) })
      .map((options) => asTiles(generate(options)));
    const check = ([maze, [, like]]) => {
      const { text } = written(maze, like);
      expect([...text].filter((character) => !`${like}0123456789`.includes(character))).toEqual([]);
      expect(meaningOf(parse(text)), text).toEqual(meaningOf(maze));
    };
    forAll(fc.tuple(mazes, fc.constantFrom(...SAMPLES)), check, 60);
  });

  test("with options for reading the sample", () => {
    expect(written(HOOK, "S 1 1\n1 0 1\n0 1 F\n", { wall: "0" }).text).toBe(
      "0 0 0 0 0\n0 S 0 F 0\n0 1 1 1 0\n0 0 0 0 0\n",
    );
  });

  test("as bit masks, with the ends below", () => {
    const like = "3 3\n13 1 7\n9 6 11\n12 5 6\n0 0\n2 2\n";
    expect(written(THIN, like)).toEqual({ text: "2 3\n9 5 7\n12 5 7\n1 1\n2 0\n", warnings: [] });
  });

  test("as a drawing with the sample's posts and marks", () => {
    expect(written(THIN, "o--o--o\n|A  B |\no--o--o\n").text).toBe(
      "o--o--o--o\n|      B |\no  o--o--o\n|   A    |\no--o--o--o\n",
    );
  });

  test("as a drawing with a size line and no marks", () => {
    const { text, warnings } = written(THIN, UNMARKED);
    expect(text).toBe("3 2\n+-+-+-+\n|     |\n+ +-+-+\n|     |\n+-+-+-+\n");
    expect(warnings).toEqual([expect.stringMatching(/no marks, so these ends are dropped/)]);
  });
});

test("one size number holds only a square", () => {
  expect(faultOf(() => written(HOOK, "3\nS.#\n#..\n##E\n")).message).toMatch(/square/);
});

test.each([
  ["one mark and no outer wall", "0 * * 0\n0 0 0 *\n* x 0 *\n0 0 * *\n"],
  ["no marks", "0 1 0\n0 1 0\n0 0 0\n"],
  ["a drawing's openings", UNMARKED],
  ["the micromouse rule", "+-+-+\n|   |\n+-+-+\n"],
])("clew generate chooses ends that suit a sample with %s", (_, sample) => {
  const { stdout, stderr, status } = clew([
    "generate",
    "--rows",
    4,
    "--seed",
    1,
    "--like",
    write("sample.txt", sample),
  ]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(new Set(stdout.replace(/[1-9]/g, ""))).toEqual(new Set(sample.replace(/[1-9]/g, "")));
});

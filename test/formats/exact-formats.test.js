import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read } from "../../src/formats/parse.js";
import { parse, serialize, solve } from "../../src/index.js";
import { at, faultOf, generated, passagesOf } from "./support.js";

describe("pyamaze", () => {
  const TABLE = '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,1,1,0\n';

  test("1 is open, the route runs to the top left, and the table is written as it was", () => {
    const maze = parse(TABLE);
    expect(solve(maze).path).toEqual([at(1, 1), at(0, 1), at(0, 0)]);
    expect(serialize(maze, "pyamaze")).toBe(TABLE);
  });

  test("rows and columns may come in any order", () => {
    const orders = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
    const check = (maze, order, separator) => {
      const [header, ...rows] = serialize(maze, "pyamaze")
        .trimEnd()
        .split("\n")
        .map((line) => order.map((index) => line.split(/,(?! )/)[index]).join(separator));
      expect(passagesOf(parse([header, ...rows.sort().reverse()].join("\r\n")))).toEqual(passagesOf(maze));
    };
    fc.assert(fc.property(generated(), orders, fc.constantFrom(",", ";", "\t"), check), { seed: 14 });
  });

  test.each([
    ['(2, 1)",1', '(2, 1)",2', /^line 3: E is "2"/],
    ["(2, 1)", "(1, 1)", /^line 3: .*second line for the cell \(1, 1\)/],
    ["(2, 1)", "(0, 1)", /^line 3: .*counted from 1/],
    ["0,1,1,0", "0,1,1", /^line 5: .*5 values/],
    ["(2, 2)", "(3, 2)", /no line gives the cell \(2, 2\)/],
    ["N,S", "N", /^line 1: .*the names cell, E, W, N and S/],
    ["N,S", "N,N", /^line 1: .*each once/],
  ])("%s as %s is a fault", (right, wrong, message) => {
    expect(faultOf(() => parse(TABLE.replace(right, wrong))).message).toMatch(message);
  });
});

describe("the header of a square walls file", () => {
  const warningsOf = (text, options) => {
    const warnings = [];
    parse(text, { ...options, onWarning: (message) => warnings.push(message) });
    return warnings;
  };
  const HOOK = "2 2\n0 0\n1 0\n_7\n_|\n";

  test("gives a warning where the other order has another answer", () => {
    expect(warningsOf(HOOK)).toEqual([expect.stringMatching(/order: "columns-first".* 1 step$/)]);
  });

  test("gives none where the order is given, or makes no difference", () => {
    expect([warningsOf(HOOK, { order: "rows-first" }), warningsOf("2 2\n0 0\n1 1\n_7\n*|\n")]).toEqual([[], []]);
  });

  test("is explained", () => {
    expect(read(HOOK, { order: "columns-first" }).header[2]).toBe("1 0: the finish's column and row, from 0");
  });
});

describe("what is not Clew's JSON", () => {
  test.each([
    ['{"version":1.2,"orientation":"orthogonal","layers":[]}', /Tiled map/],
    ['{\n  "name": "app",\n  "version": "2.0.0"\n}', /another program's JSON/],
    ['{"version":3,"sources":[]}', /another program's JSON/],
    ['{"version":3,"shape":"square","portals":[]}', /newer Clew/],
  ])("%s", (text, message) => expect(faultOf(() => parse(text)).message).toMatch(message));

  test.each(["{\n  int count = 0;\n  return count;\n}\n", 'int main()\n{\n  puts("hello");\n}\n'])(
    "%j is not called JSON",
    (text) => expect(faultOf(() => parse(text))?.message ?? "").not.toMatch(/JSON/),
  );
});

test("Moving AI's water is blocked, unless the walls are named without it", () => {
  const stepsWith = (options) =>
    solve(parse("type octile\nheight 1\nwidth 3\nmap\n.W.\n", options), { from: at(0, 0), to: at(0, 2) })?.steps;
  expect([stepsWith({}), stepsWith({ wall: "@OT" })]).toEqual([undefined, 2]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT_NAMES } from "../../src/formats/formats.js";
import { serialize } from "../../src/formats/serialize.js";
import { generate, isFloor, neighbours, parse } from "../../src/index.js";
import { forAll } from "../support/property.js";
import { faultOf, positionsOf, SAMPLES } from "./support.js";

const MAP = "type octile\nheight 2\nwidth 2\nmap\n";
const json = (fields) =>
  JSON.stringify({ version: 1, shape: "square", style: "lines", rows: 1, columns: 2, walls: ["d7"], ...fields });

test.each([
  ["2 3\n1 1\n0 2\n__7\n*&7", "syntax", /^line 5, column 2: "&" is not a wall character/],
  ["2 3\n1 1\n0 2\n__7\n*7", "syntax", /^line 5: this row has 2 squares/],
  ["2 3\n1 1\n0 2\n__7", "syntax", /^line 1: .*2 rows.* has 1 row/],
  ["2 3\n2 1\n0 2\n__7\n*_7", "outside", /^line 2: the start 2 1/],
  ["2 3\n1 1\n0 2", "syntax", /^line 1: .* has 0 rows/],
  ["__7\n*_7", "syntax", /header needs three lines/],
  ["#é##\n#S.E\n####", "ambiguous", /^line 1, column 2: "é" could be wall or floor/],
  ["2 3\n###\n#.# #", "syntax", /^line 3: .*past the 3 columns/],
  ["1 2\n0 0\n0 1\n7x", "syntax", /^line 4, column 2: "x" is not a wall character/],
  ["2 3\n0 0\n1 2\n**\n***", "syntax", /^line 4: this row has 2 squares/],
  ["2 3\n###\n   \n###", "syntax", /^line 1: .* has 3 rows/],
  ["#S#\n#S#", "ambiguous", /^line 2, column 2: .*second start/],
  ["####\n#\t##", "syntax", /^line 2, column 2: .*tab/],
  ["0 1 0\n0 1\n0 0 0", "syntax", /^line 2: this row has 2 of its 3 values/],
  ["unknown,1,0\n0,0,0", "ambiguous", /^line 1: "unknown" could be/],
  ["[[null, 1],\n[0, 0]]", "ambiguous", /^"null" could be/],
  ["#tree#\n#S  E#", "ambiguous", /^line 1, /],
  ["0,1,0\n0,,0", "syntax", /^line 2: .*empty cell/],
  ["0,0;1,0\n0,0;0,0", "syntax", /^line 1, column 4: ";" is a second kind of separator/],
  ["0 1 0 2 2\n0 2 0 1 2", "ambiguous", /^line 1\b.*`wall`/],
  ["[[0, 1],\n [0, 0]", "syntax", /^line 2: .*ends before/],
  ["[".repeat(100_000), "syntax", /^line 1, column 3:/],
  ["+-+-+\n|S F|", "syntax", /^line 2: .*line of posts/],
  ["+--+--+\n|S| F |\n+--+--+", "syntax", /^line 2, column 3: .*out of line/],
  ["+--+--+\n|S  ? |\n+--+--+", "syntax", /^line 2, column 5: "\?"/],
  ["+--+--+\n|     |\n+--+-", "syntax", /^line 3, column 6: .*stops short/],
  ["0 0 0 1 1 1\n0 2 1 1 0 1", "syntax", /no line gives the cell X 0, Y 1/],
  ["0 2 0 1 1 1\n0 1 0 1 0 1\n0 1 0 1 0 1", "syntax", /^line 3: .*second line/],
  ["99999 99999 0 1 1 1", "too-large", /limit/],
  ["2000000000 2000000000\n#", "too-large", /limit/],
  [`${MAP}..\n.x`, "syntax", /^line 6, column 2: "x"/],
  [`${MAP}..`, "syntax", /^line 2: the height is 2/],
  [MAP.replace("octile", "hex"), "syntax", /"hex"/],
  ["version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1", "syntax", /scenarios/],
  ['{\n"version": 1,\n"rows" 2}', "syntax", /^line 3, column 8: this is not valid JSON/],
  ['{\n"version": 1,\n"rows": x, "columns": 2}', "syntax", /^line 3, column 9: /],
  [`{"version":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, "syntax", /version/],
  [json({ version: 3 }), "syntax", /newer Clew/],
  [json({ wals: [] }), "syntax", /no field "wals"/],
  [json({ walls: ["dx"] }), "syntax", /cell 1 of walls\[0\]/],
  [json({ costs: [[1, -1]] }), "syntax", /costs\[0\]\[1\]/],
  [json({ goals: [{ row: 1, column: 2 }] }), "outside", /goals\[0\]/],
  [json({ shape: "circle" }), "syntax", /outer ring/],
  [json({ rows: 1e9 }), "too-large", /limit/],
  [new Uint8Array(255).fill(15), "syntax", /256 bytes, but this has 255/],
  [new Uint8Array([0x50, 0x4b, 3, 4, 0, 0, 0, 0, 0xff]), "syntax", /binary/],
  ["Dear all,\nthe meeting has moved.\n", "syntax", /not a maze/],
  [42, "invalid-option", /string or a Uint8Array/],
])("fault %# is named with its place", (input, code, message) => {
  expect(faultOf(() => parse(input))).toMatchObject({ code, message: expect.stringMatching(message) });
});

const files = [
  ...Object.values(SAMPLES).map(([, , text]) => text),
  ...["hex", "triangle", "circle"].map((shape) => serialize(generate({ shape, rows: 3, seed: 1 }), "json")),
  serialize(generate({ rows: 16, seed: 1 }), "maz"),
].map((content) => Buffer.from(content).toString("latin1"));

const character = fc.oneof(fc.constantFrom(...'\n\n ,\t"01279-+|#SE[]{}.`'), fc.nat(255).map(String.fromCharCode));
const MANGLES = [
  (text, index) => text.slice(0, index),
  (text, index) => text.slice(index),
  (text, index, other) => text.slice(0, index) + other + text.slice(index + 1),
  (text, index, other) => text.slice(0, index) + other + text.slice(index),
  (text, index) => text.slice(0, index) + text.slice(index).replace(/(.*\n)(.*\n)/, "$2$1"),
  (text, index) => text.slice(0, index) + text.slice(index).replace(/\d+/, "9".repeat(1 + (index % 30))),
];
const mangled = fc
  .tuple(
    fc.constantFrom(...files),
    fc.array(fc.tuple(fc.constantFrom(...MANGLES), fc.nat(), character), { maxLength: 3 }),
  )
  .map(([file, changes]) =>
    changes.reduce((text, [mangle, index, other]) => mangle(text, index % (text.length + 1), other), file),
  );

test("a mangled file gives a sound maze or a MazeError, as any format", () => {
  const check = ([text, inputFormat]) => {
    let maze;
    const fault = faultOf(() => {
      maze = parse(Buffer.from(text, "latin1"), { inputFormat });
    });
    if (fault) return expect(fault.message).not.toMatch(/(?<!: |is )undefined|NaN/);
    const positions = positionsOf(maze);
    expect(positions.length).toBeGreaterThan(0);
    for (const end of [maze.start ?? [], maze.goals].flat()) expect(positions).toContainEqual(end);
    expect(positions.flatMap((position) => neighbours(maze, position)).every((next) => isFloor(maze, next))).toBe(true);
  };
  forAll(fc.tuple(mangled, fc.oneof(fc.constant(undefined), fc.constantFrom(...FORMAT_NAMES))), check, 1000);
});

import { expect, test } from "vitest";
import { generate } from "../../src/generate/generate.js";
import { serialize } from "../../src/index.js";
import { cellsOf, key, outlineOf } from "./support.js";

const CROSS = ["##..##", "......", "......", "##..##"];
const [BLACK, WHITE, YELLOW, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [255, 230, 0, 255],
  [0, 0, 0, 0],
];

function picture(rows, figure, background, scale = 1) {
  const lines = rows.flatMap((row) => Array(scale).fill([...row].flatMap((mark) => Array(scale).fill(mark))));
  const data = Uint8ClampedArray.from(lines.flat().flatMap((mark) => (mark === "." ? figure : background)));
  return { width: lines[0].length, height: lines.length, data };
}

test.each(["square", "hex"])("text gives a %s cell for each dot", (shape) => {
  expect(outlineOf(generate({ mask: `\n${CROSS.join("  \r\n")}\r\n`, shape }))).toEqual(CROSS);
});

test.each([{ rows: 8 }, { columns: 12 }])("a mask is scaled to %o, and keeps its proportions", (size) => {
  const doubled = CROSS.flatMap((row) => Array(2).fill(row.replace(/./g, "$&$&")));
  expect(outlineOf(generate({ mask: CROSS, ...size }))).toEqual(doubled);
});

test("a mask lies over a circle as it would over a picture of one", () => {
  const maze = generate({ shape: "circle", rows: 6, mask: ["#.", "#."] });
  const rim = cellsOf(maze).filter(({ row }) => row === 5);
  expect(rim.map(({ column }) => column)).toEqual([...Array(maze.columns / 2).keys()]);
});

test.each([
  ["black on white", BLACK, WHITE],
  ["yellow on white", YELLOW, WHITE],
  ["black on nothing", BLACK, CLEAR],
  ["white on nothing", WHITE, CLEAR],
])("a picture in %s keeps its figure", (_, figure, background) => {
  expect(outlineOf(generate({ mask: picture(CROSS, figure, background) }))).toEqual(CROSS);
  expect(outlineOf(generate({ mask: picture(CROSS, figure, background, 25), rows: 4 }))).toEqual(CROSS);
});

test("a light figure within a dark picture is kept", () => {
  const framed = ["####", "#..#", "####"];
  expect(outlineOf(generate({ mask: picture(framed, WHITE, BLACK) }))).toEqual(framed);
});

test("of several islands the largest is used, with one warning", () => {
  const warnings = [];
  const maze = generate({ mask: [".#..#.", "##..#."], onWarning: (message) => warnings.push(message) });
  expect(outlineOf(maze)).toEqual(["##..##", "##..##"]);
  expect(warnings).toEqual(["the mask has 3 islands; the maze fills the largest, and leaves out 3 cells"]);
});

test("the ends are far apart on the outer border", () => {
  const maze = generate({ mask: ["#######", "#.....#", "#.###.#", "#.....#", "#######"] });
  expect([maze.start, ...maze.goals].map(key)).toEqual(["1,1", "3,5"]);
});

test("as tiles, n cells make 2n - 1 of floor, even where a door faces a cell left out", () => {
  const tiles = serialize(generate({ mask: ["#####", "#...#", "#...#", "#####"] }), "tiles").split("\n");
  const floor = tiles.filter((line) => line.includes("#")).flatMap((line) => line.match(/[^#]/g) ?? []);
  expect(floor).toHaveLength(2 * 6 - 1);
});

test.each([
  ["", /mask is empty/],
  ["##\n##", /mask is empty/],
  ["..\n.x", /line 2, column 2: "x" is not a mask character/],
  ["...\n..", /line 2: this row of the mask has 2 cells/],
  [picture(["##"], BLACK, WHITE), /all one colour/],
  [{ width: 2, height: 2, data: new Uint8Array(4) }, /four bytes for each pixel/],
  [7, /mask is 7/],
  [null, /mask is null/],
])("refuses bad mask %#", (mask, message) => {
  expect(() => generate({ mask })).toThrow(message);
});

test("refuses a size at which the mask keeps nothing", () => {
  expect(() => generate({ mask: [".##", "###", "###"], rows: 1 })).toThrow(/keeps no cell/);
});

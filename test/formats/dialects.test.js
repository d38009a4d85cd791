import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "../../src/formats/parse.js";
import { asTiles } from "../../src/formats/thin-walls.js";
import { generate, neighbours, parse } from "../../src/index.js";
import { forAll } from "../support/property.js";
import { at, faultOf, meaningOf, passagesOf, rowsOf, tilesOf } from "./support.js";

const side = fc.integer({ min: 3, max: 8 });
const mazes = fc
  .record({ rows: side, columns: side, seed: fc.nat(9999), braid: fc.constantFrom(0, 0.5) })
  .map((options) => generate(options));

const TERRAINS = ["# ", "#.", "#=", "X-", "xo", "XO", "10", "01", "0 ", "*0", "B*", "W.", "█ ", "@_", "qz", "1."];
const MARKS = ["SE", "sf", "AG", "ST", "MC", "PE", "23", "34"];
const ROWS = {
  packed: (rows) => rows.map((row) => row.join("")),
  spaced: (rows) => rows.map((row) => row.join(" ")),
  wide: (rows) => rows.map((row) => row.join("   ")),
  commas: (rows) => rows.map((row) => row.join(",")),
  "commas and blanks": (rows) => rows.map((row) => row.join(", ")),
  semicolons: (rows) => rows.map((row) => row.join(";")),
  tabs: (rows) => rows.map((row) => row.join("\t")),
  lists: (rows) => rows.map((row) => JSON.stringify(row)),
};
const HEADERS = [
  () => [],
  ({ rows }) => [rows],
  ({ rows, columns }) => [`${rows} ${columns}`],
  ({ rows, columns }) => [`${columns},${rows}`],
  ({ rows, columns }) => [rows, columns],
  ({ rows, columns }) => [1, `${rows} ${columns}`],
  ({ rows, columns, start }) => [`${rows} ${columns} ${start.row + 1} ${start.column + 1}`],
];
const TITLES = [[], ["Level 7"], ["Labyrinth of the week", "=====", ""], ["// drawn on Monday"]];
const FOOTERS = [[], ["", "Good luck!"], ["Solution: left, then right"], ["0 0"], ["-1"], ["END"], ["", "~~ ? ~~"]];
const nameOf = (symbol) => (symbol === " " ? "space" : symbol);
const LEGENDS = [
  () => [],
  ([wall], [start, goal]) => [`${wall} = wall, ${start} = start, ${goal} = exit`],
  ([wall, floor]) => [`Walls: ${wall}`, `Path: ${nameOf(floor)}`],
];

const dialects = fc.record({
  terrain: fc.constantFrom(...TERRAINS),
  marks: fc.constantFrom(...MARKS),
  rows: fc.constantFrom(...Object.keys(ROWS)),
  header: fc.constantFrom(...HEADERS),
  title: fc.constantFrom(...TITLES),
  footer: fc.constantFrom(...FOOTERS),
  legend: fc.constantFrom(...LEGENDS),
  isLegendBelow: fc.boolean(),
  emptyLine: fc.option(fc.integer({ min: 1, max: 6 }), { freq: 2 }),
});

/** The maze, or each maze that the readings give where there is a question. */
function candidates(text) {
  const fault = faultOf(() => parse(text));
  if (!fault) return [parse(text)];
  expect(fault.readings.length, `${fault.message}\n${text}`).toBeGreaterThan(0);
  return fault.readings.map(({ options }) => parse(text, options));
}

test("a maze in any dialect is read back, or is among the readings; nine in ten need no question", () => {
  let [asked, all] = [0, 0];
  const check = ([cells, { terrain, marks, rows, header, title, footer, legend, isLegendBelow, emptyLine }]) => {
    const maze = asTiles(cells);
    const symbols = tilesOf(maze).map((row) => [...row].map((tile) => terrain["#.".indexOf(tile)]));
    for (const [index, { row, column }] of [maze.start, maze.goals[0]].entries()) symbols[row][column] = marks[index];
    const body = emptyLine ? ROWS[rows](symbols).toSpliced(emptyLine, 0, "") : ROWS[rows](symbols);
    const [above, below] = isLegendBelow ? [[], legend(terrain, marks)] : [legend(terrain, marks), []];
    const text = [...title, ...above, ...header(maze), ...body, ...footer, ...below].join("\n");
    const found = candidates(text);
    expect(found.map(meaningOf), text).toContainEqual(meaningOf(maze));
    [asked, all] = [asked + Number(found.length > 1), all + 1];
  };
  forAll(fc.tuple(mazes, dialects), check, 300);
  expect(asked / all).toBeLessThan(0.1);
});

test.each([
  ["a rule", ["# #####", "#S#   #", "", "# # # #", "#   #E#", "#######", "", "~~ ? ~~"], 7],
  [
    "a legend",
    ["# # # # # # #", "# S #       #", "", "#   #   #   #", "#       # E #", "# # # # # # #", "# is the wall"],
    7,
  ],
])("%s that is as wide as the grid is no row, even below a stray empty line", (_, lines, columns) => {
  expect(parse(lines.join("\n"))).toMatchObject({ rows: 5, columns });
});

test.each([
  ["become a row of floor", ["#.#####", "#S....#", "#####.#", "#...#.#", "#.###.#", "#....E.", "", "#######"]],
  [
    "cut the maze short above an odd footer",
    ["# #####", "#S    #", "# # # #", "", "#   # #", "##### #", "#    E ", "#######", "", "~~ ? ~~"],
  ],
  [
    "cut the maze short below a row that is nearly all wall",
    ["#.#####", "#S....#", "#.#.#.#", "#.#.#.#", "###.###", "", "#...#.#", "#.###.#", "#....E.", "#######"],
  ],
])("a stray empty line does not %s", (_, lines) => {
  const rows = lines.filter((line) => line.startsWith("#")).map((line) => line.replace(/[^#]/g, "."));
  expect(tilesOf(parse(lines.join("\n")))).toEqual(rows);
});

test("a stray empty line does not turn a separator into a tile", () => {
  const rows = ["# #######", "", "#S#   # #", "# # # # #", "#   # # #", "# ### # #", "#      E ", "#########"];
  expect(parse(rows.map((row) => [...row].join(";")).join("\n"))).toMatchObject({ rows: 7, columns: 9 });
});

test("bit masks are read under any assignment of bits, as walls or as passages", () => {
  const steps = [at(-1, 0), at(0, 1), at(1, 0), at(0, -1)];
  const check = ([maze, bits, areWalls, isHex]) => {
    const maskAt = (row, column) => {
      const open = neighbours(maze, at(row, column));
      const isOpen = (step) => open.some((next) => next.row === row + step.row && next.column === column + step.column);
      return steps.reduce((sum, step, index) => sum + (isOpen(step) === areWalls ? 0 : bits[index]), 0);
    };
    const rows = Array.from({ length: maze.rows }, (_, row) =>
      Array.from({ length: maze.columns }, (_, column) => maskAt(row, column)),
    );
    const text = rows.map((row) => (isHex ? row.map((mask) => mask.toString(16)).join("") : row.join(" "))).join("\n");
    expect(passagesOf(parse(text)), text).toEqual(passagesOf(maze));
  };
  const bits = fc.shuffledSubarray([1, 2, 4, 8], { minLength: 4 });
  forAll(fc.tuple(mazes, bits, fc.boolean(), fc.boolean()), check, 300);
});

test.each([
  ["start and goal with no size", "0 0\n1 3\n..#.\n#...", [at(0, 0), at(1, 3)]],
  ["ends counted from 1", "2 4\n1 1\n2 4\n..#.\n#...", [at(0, 0), at(1, 3)]],
  ["width and height, then rows and columns", "4 2\n0 1\n1 3\n..#.\n#...", [at(0, 1), at(1, 3)]],
  ["labelled ends below", "..#.\n#...\n##..\nStart: (0, 0)\nGoal: (1, 3)", [at(0, 0), at(1, 3)]],
  ["a start alone, and any exit", "3 4 2 2\n####\n#...\n####", [at(1, 1), at(1, 3)]],
  ["numbers that are no start", "2 4 90 7\nS.#.\n#..E", [at(0, 0), at(1, 3)]],
  ["an entrance and an exit", "#E##\n#..X\n####", [at(0, 1), at(1, 3)]],
  ["Sokoban", "#####\n#@$.#\n#  ##\n#####", [at(1, 1), at(1, 3)]],
  ["cub3d", "NO ./north.xpm\nF 1,2,3\n\n 111\n11E1\n1001\n1111", [at(1, 2)]],
  ["a Python literal", "maze = [\n  ['S', '#'],\n  [' ', 'G'],\n]", [at(0, 0), at(1, 1)]],
  ["a list of strings", '["S#.",\n "..E"]', [at(0, 0), at(1, 2)]],
  ["a pandas index", ",0,1,2\n0,S,1,0\n1,0,0,E", [at(0, 0), at(1, 2)]],
  ["wide openings", "#  ###\n#    #\n###  #", [at(0, 2), at(2, 3), at(2, 4)]],
  ["no corner that is a wall", "1 0 0\n0 0 0", [undefined, at(1, 2)]],
])("ends: %s", (_, text, ends) => {
  const { start, goals } = parse(text);
  expect([start, ...goals]).toEqual(ends);
});

test.each(["2\n2 3\nS#E\n...\n1 2\nSE", "S#E\n...\n\nS.E\n###\n"])(
  "only the first maze of %j is read, and it says so",
  (text) => {
    const { maze, warnings } = read(text);
    expect([tilesOf(maze), warnings[0].reason]).toEqual([[".#.", "..."], expect.stringMatching(/only the first/)]);
  },
);

test.each([
  ["above", "# = floor, . = wall\nS#.\n.#E\n..#"],
  ["below", "S#.\n.#E\n..#\n\nWalls: .\nPath: #"],
  ["of numbers", "0 is a wall and 1 is a path\nS 1 0\n0 1 E\n0 0 1"],
])("a legend %s outranks custom", (_, text) => expect(tilesOf(parse(text))).toEqual(["..#", "#..", "##."]));

test("a legend says which mark is the start", () => {
  const { maze, warnings } = read("E = start, S = goal\n#####\n#S.E#\n#####");
  expect([maze.start, maze.goals, warnings]).toEqual([at(1, 3), [at(1, 1)], []]);
});

test("in Portuguese E is the entrance and S the exit, and Clew says so", () => {
  const warnings = [];
  const body = "#####\n#S.E#\n#####";
  const { start } = parse(`Labirinto 1\n${body}`, { onWarning: (message) => warnings.push(message) });
  expect([start, warnings]).toEqual([at(1, 3), [expect.stringMatching(/^"E" is taken as the start/)]]);
  expect(parse(`Maze 1\n${body}`).start).toEqual(at(1, 1));
});

test.each(["wall", "floor", "start", "goal"])("%s may not name a character that the maze lacks", (option) => {
  const fault = faultOf(() => parse("#####\n#S.E#\n#####", { [option]: "@" }));
  expect(fault).toMatchObject({ code: "invalid-option", message: expect.stringMatching(/names "@", which/) });
});

test("a file of the exits exercise keeps its meaning when its trailing blanks are stripped", () => {
  forAll(rowsOf("#.."), (rows) => {
    const body = rows.map((row) => `${row.replaceAll(".", " ").trimEnd()}\n`).join("");
    expect(tilesOf(parse(`${rows.length} ${rows[0].length}\n${body}`))).toEqual(rows);
  });
});

test("a file that is longer than the sample it is judged by is read to its end", () => {
  const maze = parse(`Tall\n2002 3\n#S#\n${"#.#\n".repeat(2000)}#E#\nGood luck!`);
  expect([maze.rows, maze.columns, maze.goals]).toEqual([2002, 3, [at(2001, 1)]]);
});

test.each([
  ["10", "spaced", ({ rows, columns }) => [`${rows} ${columns}`, "1 1", `${rows - 2} ${columns - 2}`]],
  ["10", "tabs", HEADERS[0]],
  ["#.", "commas", HEADERS[0]],
  ["# ", "commas and blanks", HEADERS[1]],
  ["# ", "spaced", HEADERS[1]],
])("a large file of %j, %s, is split as a small one is", (terrain, rows, header) => {
  const maze = asTiles(generate({ rows: 110, columns: 110, seed: 1 }));
  const symbols = tilesOf(maze).map((row) => [...row].map((tile) => terrain["#.".indexOf(tile)]));
  expect(tilesOf(parse([...header(maze), ...ROWS[rows](symbols)].join("\n")))).toEqual(tilesOf(maze));
});

test("ends that are on floor from 0 and from 1 are a question", () => {
  const { readings } = faultOf(() => parse("3 4 1 1 2 2\n....\n....\n...#"));
  expect(readings.map(({ options }) => parse("3 4 1 1 2 2\n....\n....\n...#", options).start)).toEqual([
    at(1, 1),
    at(0, 0),
  ]);
});

test("a route alone does not turn 1 into floor", () => {
  expect(faultOf(() => parse("S 1 1\n1 0 1\n0 1 F")).readings.map(({ options }) => options.wall)).toEqual(["1", "0"]);
});

test.each([
  ["Java", 'class Hello {\n  void run() {\n    say("Hello");\n  }\n}\n'],
  ["Java that holds a maze", "class M {\n  int[][] maze = {\n    {0, 1},\n    {0, 0}\n  };\n}\n"],
  ["CSS", "body {\n  margin: 0;\n}\n"],
  ["A shopping list", "Eggs\nSugar\nFlour\nSalt\nGarlic\n"],
  ["A list with a word that could be wall, floor and goal", "cat\ndog\nfox\nhen\n"],
  ["A list with bullets", "- milk\n- eggs\n- bread\n- tea\n"],
  ["A list with a heading", "# Shopping\nmilk\neggs\nbread\n"],
  ["A list of names of one length", "Sam\nEve\nBob\nTom\nAnn\n"],
  ["A table of marks", "name,grade,year\nAda,12,2019\nBen,15,2020\nCy,9,2021\n"],
  ["Noughts and crosses", " O | X | O\n---+---+---\n   | X | X\n---+---+---\n X | O |\n"],
  [
    "Guitar tablature",
    "e|---3---2---0---|\nB|-1---3-----1---|\nG|---0-----2-----|\nD|-2-------------|\nA|-------3-------|\nE|---------------|\n",
  ],
  ["Morse", "-- .- --.. .\n.-- .- .-.. .-.. ...\n-.. --- --- .-.\n"],
  ["Text in binary", "01101101 01100001 01111010\n01100101 01110011 00100001\n01101111 01101011 00101110\n"],
  ["a sudoku", "530070000\n600195000\n098124360\n812764523\n426853791\n"],
])("%s is not a maze", (_, text) => expect(faultOf(() => parse(text)).message).toMatch(/not a maze/));

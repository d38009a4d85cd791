// The built-in test suites. Each listed maze is there to catch one common mistake, and the seed stretches it.

import { serialize } from "../../formats/serialize.js";
import { asTiles, enclosed } from "../../formats/thin-walls.js";
import type { GenerateOptions } from "../../generate/generate-options.js";
import { Random } from "../../generate/random.js";
import { bitsWhere, hasBit } from "../../grid/bit-grid.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import { type Position, positionOf, type Size } from "../../grid/position.js";
import { tileTerrain } from "../../grid/terrain.js";
import type { JudgingOptions } from "../../judging/judging-options.js";
import { grid } from "../../queries/grid.js";
import { randomMaze } from "./random-maze.js";
import { stretchTiles, stretchWalls } from "./stretch.js";
import { defaultFileCase, drawingCase, exitsCase, routeCase, type Task, type TestCase } from "./test-case.js";

// Each maze is a `walls` file with "/" for a line end: size, start, finish, then the rows.
// Search orders differ, so a mistake in one direction gets a case in which every order must meet it.
// The exercise promises that the outer wall has no gaps.

/** Has every wall character, and a route that would need marks. */
const DRAWING = "3 4/2 1/0 3/_7_7/*7||/_*_|";

/** The case that is each exercise's own example, and so the same for every seed. */
const CLASSROOM = "the classroom example";

/** The mazes that are solved, by the name of their case. */
const ROUTE_MAZES: Readonly<Record<string, string>> = {
  [CLASSROOM]: "2 3/1 1/0 2/__7/*_7",

  // A crossroads with the finish at the end of one arm, and dead ends in the other three.
  "going up at a crossroads": "5 5/2 2/0 2/_77_7/*||*|/__*_7/_7|_7/*||*|",
  "going down at a crossroads": "5 5/2 2/4 2/_77_7/*||*|/__*_7/_7|_7/*||*|",
  "going left at a crossroads": "5 5/2 2/2 0/_77_7/*||*|/__*_7/_7|_7/*||*|",
  "going right at a crossroads": "5 5/2 2/2 4/_77_7/*||*|/__*_7/_7|_7/*||*|",
  "a single row": "1 5/0 3/0 0/____7",
  "a single column": "5 1/1 0/4 0/7/|/|/|/|",
  "clockwise round the border": "4 5/0 0/1 0/____7/7__7|/|**||/*___|",
  "anticlockwise round the border": "5 4/4 3/4 2/___7/|_7|/|*||/|*||/*_7|",

  // Two rooms with a wall between. Any step through it, straight or slanting, finds a route where there is none.
  "a wall above": "4 3/3 1/0 1/__7/**|/__7/**|",
  "a wall below": "4 3/0 1/3 1/__7/**|/__7/**|",
  "a wall to the left": "3 4/1 3/1 0/_7_7/*|*|/*|*|",
  "a wall to the right": "3 4/1 0/1 3/_7_7/*|*|/*|*|",
  "a start that is walled in": "3 3/1 1/0 2/__7/|7|/*_|",

  // The same with a door at the far end.
  "a way round a wall above": "4 3/2 0/1 0/__7/**|/__|/**|",
  "a way round a wall below": "4 3/1 2/2 2/__7/**|/*_7/**|",
  "a way round a wall to the left": "3 4/0 2/0 1/_7_7/*|*|/***|",
  "a way round a wall to the right": "3 4/2 1/2 2/___7/*|*|/*|*|",

  "the start is the finish": "3 4/1 2/1 2/___7/***|/***|",
  "the finish is next to the start": "3 3/1 0/1 1/__7/__7/__7",
  "the finish is just behind a wall": "3 3/2 1/2 2/__7/*||/*||",
  "a loop on the way": "4 5/1 0/3 4/7__77/*|7||/7*_*7/___7|",
  "an open room": "5 6/1 3/3 1/_____7/*****|/*****|/*****|/*****|",
};

interface ExitMaze {
  /** With "/" between rows and "." for floor. */
  readonly tiles: string;
  /** As it is typed, counted from 1. */
  readonly start: `${number},${number}`;
}

/** Both bounds are included. */
interface Range {
  readonly least: number;
  readonly most: number;
}

const EXAMPLE = "######.##/#.#.#...#/..#.#.###/#.#.....#/#.#####.#/#.......#/#########";
const WIDE_ROOM = "....../..#.../......";
const TALL_ROOM = ".../.../.#./.../.../...";

/** The cases in which the maze must be printed too. Their rows begin and end with floor, and one is all floor. */
const PRINTED_MAZES: Readonly<Record<string, ExitMaze>> = {
  "printing the maze": { tiles: "#.#.###/..#..../......./###.#.#/#.###.#", start: "2,2" },
  "a start on a wall": { tiles: EXAMPLE, start: "3,3" },
};

/** The other cases, by name. */
const EXIT_MAZES: Readonly<Record<string, ExitMaze>> = {
  [CLASSROOM]: { tiles: EXAMPLE, start: "4,5" },
  "one exit, at the top": { tiles: "###.#/#...#/#.#.#/#...#/###.#/#####", start: "5,4" },
  "an exit on every side": { tiles: "####.##/####.##/......./####.##/####.##/####.##", start: "3,5" },
  "no exit, and a loop": { tiles: "######/#....#/#.##.#/#....#/######", start: "2,3" },
  "gaps that cannot be reached": { tiles: "#.####.#/.#....#./##.##.##/.#....#./#.####.#", start: "2,4" },
  "floor that touches only at a corner": { tiles: ".###./#.#.#/##.##/#.#.#/.###.", start: "3,3" },
  "exits side by side, and past them": { tiles: "#...#.../#.#.#.#./###...#./#######./#.......", start: "2,2" },

  // Each exit faces a gap that cannot be reached, for searches that wrap round to the far side.
  "gaps opposite the top and left exits": { tiles: "##.####/##.###./...###./######./##.####", start: "3,3" },
  "gaps opposite the bottom and right exits": { tiles: "####.##/.######/.###.../.###.##/####.##", start: "3,5" },

  "a start in the top left corner": { tiles: TALL_ROOM, start: "1,1" },
  "a start in the bottom right corner": { tiles: WIDE_ROOM, start: "3,6" },
  "a start in the last row of a tall maze": { tiles: "#.#/#.#/###/#../#.#/#.#", start: "6,2" },
  "a start that is the only exit": { tiles: "#####/#..../#####", start: "2,5" },
  "a start that is walled in on the border": { tiles: "##.##/..#.#/#####", start: "1,3" },
  "a single row": { tiles: "..#...#.", start: "1,5" },
  "a single column": { tiles: "././#/./././#/.", start: "5,1" },

  // The border is all floor, so that a start that is wrapped or moved onto the maze finds exits.
  "a start above the maze": { tiles: WIDE_ROOM, start: "0,2" },
  "a start below the maze": { tiles: WIDE_ROOM, start: "4,2" },
  "a start to the left of the maze": { tiles: TALL_ROOM, start: "2,0" },
  "a start to the right of the maze": { tiles: TALL_ROOM, start: "2,4" },
  "a start far from the maze": { tiles: WIDE_ROOM, start: "-2,25" },
  "a start on the outer wall": { tiles: EXAMPLE, start: "1,6" },
};

// No search goes more than about 300 cells deep. Python allows 1,000 calls, and some styles use three for each step.
const LONG_ROUTE = { squares: 312, columns: { least: 21, most: 26 }, startColumn: { least: 0, most: 9 } } as const;
const LONG_CORRIDOR = { rows: 23, columns: { least: 25, most: 29 } } as const;
const LARGE_ROOM = { rows: { least: 12, most: 14 }, columns: { least: 18, most: 22 } } as const;
/** A position whose row and column both have two digits. */
const TWO_DIGIT_POSITION = { row: 10, column: 11 };

const RANDOM_ROUTES: Readonly<Record<string, GenerateOptions>> = {
  "a random maze": { rows: 7, columns: 7, algorithm: "kruskal" },
  "a tall random maze": { rows: 22, columns: 5, algorithm: "prim" },
  "a wide random maze": { rows: 4, columns: 12 },
  "a random maze with loops": { rows: 12, columns: 13, algorithm: "kruskal", braid: 0.7 },
  "a random maze with no route": { rows: 6, columns: 9, braid: 0.5, unsolvable: true },
};
const RANDOM_EXITS: Readonly<Record<string, GenerateOptions>> = {
  "a random maze": { rows: 5, columns: 5, algorithm: "kruskal" },
  "a tall random maze": { rows: 11, columns: 4, algorithm: "prim" },
  "a random maze with loops": { rows: 6, columns: 10, braid: 0.7 },
  "a random maze in two parts": { rows: 7, columns: 8, braid: 0.5, unsolvable: true },
};
/** The share of a random maze's border tiles that are floor. */
const GAP_SHARE = 0.15;

/** The built-in cases for a task. The seed changes all but the exercise's own example. `strict` adds one to `route`. */
export function builtInSuite(task: Task, seed: number, { strict }: JudgingOptions = {}): TestCase[] {
  const random = new Random(seed);
  if (task === "exits") return exitsSuite(random);
  const suite = routeSuite(random);
  return strict ? [...suite, defaultFileCase(stretchWalls(fileOf(DRAWING), random))] : suite;
}

function fileOf(maze: string): string {
  return `${maze.replaceAll("/", "\n")}\n`;
}

function routeSuite(random: Random): TestCase[] {
  const varied = (maze: string): string => stretchWalls(fileOf(maze), random);
  return [
    drawingCase("drawing without --solve", varied(DRAWING)),
    ...Object.entries(ROUTE_MAZES).map(([name, maze]) =>
      routeCase(name, name === CLASSROOM ? fileOf(maze) : varied(maze)),
    ),
    routeCase("a long route", fileOf(windingRoute(random))),
    routeCase("two-digit positions", twoDigitRoute(random)),
    ...Object.entries(RANDOM_ROUTES).map(([name, options]) => routeCase(name, randomRoute(options, random))),
  ];
}

function exitsSuite(random: Random): TestCase[] {
  const listed = (mazes: typeof EXIT_MAZES, needsMaze: boolean): TestCase[] =>
    Object.entries(mazes).map(([name, { tiles, start }]) => {
      const [row, column] = start.split(",").map((typed) => Number(typed) - 1);
      const given = { lines: tiles.split("/"), start: { row, column } };
      const varied = name === CLASSROOM ? given : stretchTiles(given.lines, given.start, random);
      return exitsCase(name, grid(varied.lines), varied.start, needsMaze);
    });
  const room = tilesWhere(largeRoom(random), () => true);
  const farCorner = tilesWhere(
    largeRoom(random),
    (row, column) => row >= TWO_DIGIT_POSITION.row && column >= TWO_DIGIT_POSITION.column,
  );
  return [
    ...listed(PRINTED_MAZES, true),
    ...listed(EXIT_MAZES, false),
    exitsCase("a long corridor", windingCorridor(random), { row: 1, column: 1 }),
    exitsCase("many exits", room, { row: 1, column: 2 }),
    exitsCase("two-digit positions", farCorner, TWO_DIGIT_POSITION),
    ...Object.entries(RANDOM_EXITS).map(([name, options]) => randomExits(name, options, random)),
  ];
}

function between({ least, most }: Range, random: Random): number {
  return least + random.below(most - least + 1);
}

function largeRoom(random: Random): Size {
  return { rows: between(LARGE_ROOM.rows, random), columns: between(LARGE_ROOM.columns, random) };
}

/** To and fro through every row, from the top one to the bottom left. */
function windingRoute(random: Random): string {
  const columns = between(LONG_ROUTE.columns, random);
  const rows = 2 * Math.floor(LONG_ROUTE.squares / columns / 2);
  const level = "_".repeat(columns - 2);
  const lines = Array.from({ length: rows }, (_, row) => (row % 2 ? `_${level}|` : `${row ? "*" : "_"}${level}7`));
  return [`${rows} ${columns}`, `0 ${between(LONG_ROUTE.startColumn, random)}`, `${rows - 1} 0`, ...lines].join("/");
}

/** To and fro from the top left, to one exit in the bottom right. */
function windingCorridor(random: Random): Maze {
  const size = { rows: LONG_CORRIDOR.rows, columns: between(LONG_CORRIDOR.columns, random) };
  const lastColumn = size.columns - 2;
  return tilesWhere(size, (row, column) => {
    if (row % 2 === 1) return column >= 1 && column <= lastColumn;
    return row > 0 && column === ((row / 2) % 2 === 1 ? lastColumn : 1);
  });
}

function twoDigitRoute(random: Random): string {
  const { terrain, goals } = enclosed(randomMaze({ ...largeRoom(random), algorithm: "kruskal" }, random));
  return serialize(createMaze(terrain, { start: goals[0], goals: [TWO_DIGIT_POSITION] }), "walls");
}

function randomRoute(options: GenerateOptions, random: Random): string {
  const maze = enclosed(randomMaze(options, random));
  const anywhere = (): Position => positionOf(maze, random.below(maze.rows * maze.columns));
  const ends = options.unsolvable ? maze : { start: anywhere(), goals: [anywhere()] };
  return serialize(createMaze(maze.terrain, ends), "walls");
}

function randomExits(name: string, options: GenerateOptions, random: Random): TestCase {
  const cells = randomMaze(options, random);
  const { terrain, rows, columns } = asTiles(cells);
  const isBorder = (row: number, column: number): boolean => row % (rows - 1) === 0 || column % (columns - 1) === 0;
  const tiles = tilesWhere(terrain, (row, column) =>
    isBorder(row, column) ? random.chance(GAP_SHARE) : hasBit(terrain.floor, row, column),
  );
  return exitsCase(name, tiles, { row: 2 * random.below(cells.rows) + 1, column: 2 * random.below(cells.columns) + 1 });
}

function tilesWhere(size: Size, isFloor: (row: number, column: number) => boolean): Maze {
  return createMaze(tileTerrain(bitsWhere(size, isFloor)));
}

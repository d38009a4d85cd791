// The route cases for a course whose files do not state both ends. Each runs from the top left to the bottom right.

import { cornerEnds } from "../../formats/ends.js";
import { withoutBorder } from "../../formats/like.js";
import { asTiles, enclosed } from "../../formats/thin-walls.js";
import type { GenerateOptions } from "../../generate/generate-options.js";
import type { Random } from "../../generate/random.js";
import { createMaze } from "../../grid/maze.js";
import { grid } from "../../queries/grid.js";
import { randomMaze } from "./random-maze.js";
import { stretchTiles } from "./stretch.js";
import { routeCase, type TestCase } from "./test-case.js";

/** Each has "/" between its rows, and "." for floor. */
const MAZES: Readonly<Record<string, string>> = {
  "going right, then down": ".../##./##.",
  "going down, then right": ".##/.##/...",
  "going left on the way": ".../##./.../.##/...",
  "going up on the way": ".#.../.#.#./...#.",
  "going every way": ".#...../.#.###./...#.../####.##/####...",
  "a dead end to the right": "..../.###/.###/....",
  "a dead end below": "..../.##./.##./.##.",
  "dead ends on every side": "...#./.#.../...#./.####/.....",
  "a loop on the way": "....#/.##.#/....#/#.###/#....",
  "an open room": "..../..../....",
  "the finish is just behind a wall": "...../.###./.#.../.#.##/.#...",
  "a wall across": ".../###/...",
  "a wall down": ".#./.#./.#.",
  "floor that touches only at a corner": "..##/..##/##../##..",
  "a start that is walled in": ".#./##./...",
  "a finish that is walled in": ".../.##/.#.",
};
const RANDOM: Readonly<Record<string, GenerateOptions>> = {
  "a random maze": { rows: 5, columns: 5, algorithm: "kruskal" },
  "a winding random maze": { rows: 7, columns: 7 },
  "a large random maze": { rows: 11, columns: 11 },
  "a tall random maze": { rows: 9, columns: 4, algorithm: "prim" },
  "a wide random maze": { rows: 4, columns: 9 },
  "a random maze with loops": { rows: 8, columns: 8, algorithm: "kruskal", braid: 0.7 },
  "a random maze with no route": { rows: 6, columns: 7, braid: 0.5, unsolvable: true },
};

/** Cases of tiles with no outer wall, and no file as yet. */
export function cornerSuite(random: Random): TestCase[] {
  const listed = Object.entries(MAZES).map(([name, tiles]) => {
    const { terrain } = grid(stretchTiles(tiles.split("/"), { row: 0, column: 0 }, random).lines);
    return routeCase(name, "", createMaze(terrain, cornerEnds(terrain)));
  });
  const carved = Object.entries(RANDOM).map(([name, options]) =>
    routeCase(name, "", withoutBorder(asTiles(enclosed(randomMaze(options, random))))),
  );
  return [...listed, ...carved];
}

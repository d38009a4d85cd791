// Test cases from a teacher's own mazes.

import { serialize } from "../../formats/serialize.js";
import { asTiles, wallsOf } from "../../formats/thin-walls.js";
import type { Random } from "../../generate/random.js";
import { MazeError } from "../../grid/errors.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import { type Position, positionOf } from "../../grid/position.js";
import { isSet, type Terrain } from "../../grid/terrain.js";
import { solve } from "../../queries/solve.js";
import { type HandOver, handedOver } from "./hand-over.js";
import { drawingCase, exitsCase, routeCase, type TestCase } from "./test-case.js";

// A teacher's maze may be in any format, or saved with a title or odd line ends. A student's program has only
// been asked to read the clean classroom format, so it is handed the same maze written afresh in that.

/** How many starts on floor are tried in a maze that has none of its own. */
const RANDOM_STARTS = 3;

/** The case for a maze with both ends. As a `walls` file each tile becomes a square. Of several goals the nearest is kept. */
export function ownRouteCase(name: string, maze: Maze, how: HandOver): TestCase {
  const terrain = classroomTerrain(maze);
  const finish = solve(createMaze(terrain, maze), { to: maze.goals })?.waypoints.at(-1) ?? maze.goals[0];
  if (!finish)
    throw new MazeError("ambiguous", ["no exit can be reached, so this maze has no finish; give ", { option: "to" }]);
  const ends = { start: maze.start, goals: [finish] };
  const file = serialize(createMaze({ ...terrain, walls: wallsOf(terrain) }, ends), "walls");
  return handedOver(routeCase(name, file), how, createMaze(terrain, ends));
}

/** Route cases, after one that only draws: the first maze in which solving would show, if there is one. */
export function withDrawingCase(cases: readonly TestCase[]): TestCase[] {
  const drawn = cases.find(({ maze }) => (solve(maze)?.steps ?? Infinity) > 1) ?? cases[0];
  return [drawingCase(`${drawn.name} without --solve`, drawn.file, drawn.maze), ...cases];
}

/** The cases for one maze: from a `chosen` start alone, or else from its own or random floor, then from invalid ones. */
export function ownExitsCases(name: string, maze: Maze, chosen: Position | undefined, random: Random): TestCase[] {
  const tiles = asTiles(createMaze(classroomTerrain(maze), { start: chosen ?? maze.start }));
  const starts = chosen ? [tiles.start as Position] : usualStarts(tiles, random);
  const byName = new Map(starts.map((start) => [`${name} from ${start.row + 1},${start.column + 1}`, start]));
  return Array.from(byName, ([caseName, start], index) => exitsCase(caseName, tiles, start, index === 0));
}

function usualStarts(tiles: Maze, random: Random): Position[] {
  const floor = tiles.start
    ? [tiles.start]
    : Array.from({ length: RANDOM_STARTS }, () => randomTile(tiles, true, random));
  return [...floor, randomTile(tiles, false, random), { row: tiles.rows, column: 0 }].filter((at) => at !== undefined);
}

/** Both exercises step only up, down, left and right, at no cost. */
function classroomTerrain({ terrain }: Maze): Terrain {
  if (terrain.shape !== "square" || terrain.wrap || terrain.unitSize > 1) {
    const reason = "the classroom formats hold only plain square cells, so no student's program could read this maze";
    throw new MazeError("invalid-option", reason);
  }
  return { ...terrain, diagonal: "never", diagonalCost: Math.SQRT2, costs: undefined };
}

/** The first tile of one kind after a random one. */
function randomTile(tiles: Maze, isFloor: boolean, random: Random): Position | undefined {
  const count = tiles.rows * tiles.columns;
  for (let tried = 0, cell = random.below(count); tried < count; tried++, cell = (cell + 1) % count) {
    if (isSet(tiles.terrain.floor, cell) === isFloor) return positionOf(tiles, cell);
  }
  return undefined;
}

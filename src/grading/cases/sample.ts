// Cases in the spelling of a course's own file, and made to fit it: closed or open, square, and with ends that it can give.

import { hasField, statedEnds } from "../../formats/dialect/write.js";
import type { Spelling } from "../../formats/like.js";
import { write } from "../../formats/serialize.js";
import { asTiles, enclosed } from "../../formats/thin-walls.js";
import { bitsWhere, hasBit } from "../../grid/bit-grid.js";
import { MazeError, phrase } from "../../grid/errors.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import { isInside, isSame, type Position, type Size } from "../../grid/position.js";
import { tileTerrain } from "../../grid/terrain.js";
import { grid } from "../../queries/grid.js";
import { squaredTiles } from "./stretch.js";
import { exitsCase, routeCase, type TestCase } from "./test-case.js";

/** A course's own maze file. */
export interface Sample {
  readonly spelling: Spelling;
  readonly maze: Maze;
}

/** Whether a sample's marks or header give the start, and the goal. Any exact format is taken to give both. */
export function endsStatedBy({ spelling: { dialect } }: Sample): ReturnType<typeof statedEnds> {
  return dialect ? statedEnds(dialect) : { hasStart: true, hasGoal: true };
}

/** A case of the same maze in a sample's spelling. It throws if the spelling cannot hold that maze and its ends. */
export function spelledLike(testCase: TestCase, { spelling }: Sample, source: Maze): TestCase {
  if (testCase.kind !== "route") {
    // The exercise's own drawing is not asked of another course's programs.
    const own = testCase.start ? exitsCase(testCase.name, source, testCase.start) : testCase;
    return { ...own, file: written(createMaze(source.terrain), spelling) };
  }
  const maze = spelling.style === "tiles" ? asTiles(source) : enclosed(testCase.maze, spelling.closedSides ?? []);
  return spelledRouteCase(testCase.name, written(maze, spelling), maze, spelling);
}

function spelledRouteCase(name: string, file: string, maze: Maze, { dialect }: Spelling): TestCase {
  const testCase = routeCase(name, file, maze);
  return {
    ...testCase,
    judge: (answer, options) => testCase.judge(answer, { ...options, floor: dialect?.symbols.floor }),
  };
}

/** A built-in case, changed to fit a sample. Unless that states both ends, the case must run from corner to corner. */
export function fittedTo(testCase: TestCase, sample: Sample): TestCase {
  const { dialect, style } = sample.spelling;
  const isSquare = dialect !== undefined && hasField(dialect, "side");
  if (testCase.start) return fittedExits(testCase, testCase.start, sample, isSquare);
  if (!dialect || style !== "tiles") return spelledLike(testCase, sample, testCase.maze);
  const stated = endsStatedBy(sample);
  const inner = testCase.maze.terrain.style === "tiles" ? testCase.maze : withOuterWall(asTiles(testCase.maze), -1);
  const squared = isSquare ? asSquare(inner, stated.hasStart && stated.hasGoal) : inner;
  const hasOpenings = dialect.impliedEnds === "openings" && !(stated.hasStart && stated.hasGoal);
  const walled = dialect.isEnclosed || hasOpenings ? withOuterWall(squared, 1) : squared;
  const maze = hasOpenings ? withOpenings(walled, sample) : walled;
  // The program knows the other ends by its course's own rule.
  const shown = createMaze(maze.terrain, {
    start: stated.hasStart ? maze.start : undefined,
    goals: stated.hasGoal ? maze.goals : [],
  });
  return spelledRouteCase(
    testCase.name,
    written(shown, sample.spelling, stated.hasStart && stated.hasGoal),
    maze,
    sample.spelling,
  );
}

function fittedExits(testCase: TestCase, start: Position, sample: Sample, isSquare: boolean): TestCase {
  const own = isSquare ? squaredTiles(tileRows(testCase.maze), start) : undefined;
  const fitted = own ? exitsCase(testCase.name, grid(own.lines), own.start) : testCase;
  return spelledLike(fitted, sample, fitted.maze);
}

/** A maze's tiles as rows of `#` and `.`. */
export function tileRows({ rows, columns, terrain }: Maze): string[] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (hasBit(terrain.floor, row, column) ? "." : "#")).join(""),
  );
}

function written(maze: Maze, spelling: Spelling, isWhole = true): string {
  const { pieces, warnings } = write(maze, spelling);
  if (!isWhole || warnings.length === 0) return [...pieces].join("");
  throw new MazeError(
    "invalid-option",
    `this maze cannot be written in the format of the "like" sample: ${phrase(warnings[0])}`,
  );
}

/** A new maze of tiles. `from` gives the old position of each, and `to` the new position of each end. */
function remapped(maze: Maze, size: Size, from: (at: Position) => Position, to: (at: Position) => Position): Maze {
  const floor = bitsWhere(size, (row, column) => {
    const old = from({ row, column });
    return isInside(maze, old.row, old.column) && hasBit(maze.terrain.floor, old.row, old.column);
  });
  return createMaze(tileTerrain(floor), { start: maze.start && to(maze.start), goals: maze.goals.map(to) });
}

/** Adds an outer wall, or for a `width` of -1 takes one away. */
function withOuterWall(maze: Maze, width: number): Maze {
  const shifted =
    (by: number) =>
    ({ row, column }: Position): Position => ({ row: row + by, column: column + by });
  return remapped(
    maze,
    { rows: maze.rows + 2 * width, columns: maze.columns + 2 * width },
    shifted(-width),
    shifted(width),
  );
}

/** Fills a maze out with wall. Where the goal must stay in the corner, a corridor leads there. */
function asSquare(maze: Maze, mayLeaveCorner: boolean): Maze {
  const side = Math.max(maze.rows, maze.columns);
  const isCorridor = ({ row, column }: Position): boolean =>
    !mayLeaveCorner && row >= maze.rows - 1 && column >= maze.columns - 1;
  const [goal] = maze.goals;
  const corner = { row: side - 1, column: side - 1 };
  return remapped(
    maze,
    { rows: side, columns: side },
    (at) => (isCorridor(at) ? goal : at),
    (at) => (at === goal && !mayLeaveCorner ? corner : at),
  );
}

/** Opens the outer wall beside each end that a sample leaves unsaid, on the side where the sample has that end. */
function withOpenings(maze: Maze, sample: Sample): Maze {
  const [entrance, exit] = [sample.maze.start, sample.maze.goals[0]].map((at) => at && sideOf(sample.maze, at));
  const isUpsideDown = entrance === "bottom" || exit === "top";
  const isMirrored = entrance === "right" || exit === "left";
  const flip = ({ row, column }: Position): Position => ({
    row: isUpsideDown ? maze.rows - 1 - row : row,
    column: isMirrored ? maze.columns - 1 - column : column,
  });
  const outward = ({ row, column }: Position, side: Side | undefined, step: number): Position =>
    side === "left" || side === "right" ? { row, column: column + step } : { row: row + step, column };
  const stated = endsStatedBy(sample);
  const from = maze.start as Position;
  const to = maze.goals[0];
  const start = stated.hasStart ? from : outward(from, entrance, -1);
  const goal = stated.hasGoal ? to : outward(to, exit, 1);
  const source = (at: Position): Position => (isSame(at, start) ? from : isSame(at, goal) ? to : at);
  return remapped(
    maze,
    maze,
    (at) => source(flip(at)),
    (at) => flip(at === from ? start : goal),
  );
}

type Side = "top" | "bottom" | "left" | "right";

function sideOf({ rows, columns }: Size, { row, column }: Position): Side | undefined {
  if (column === 0 || column === columns - 1) return column === 0 ? "left" : "right";
  return row === 0 ? "top" : row === rows - 1 ? "bottom" : undefined;
}

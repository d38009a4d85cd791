// Shrinks a case that a program gets wrong, as property-based testers do (Claessen and Hughes, "QuickCheck", 2000):
// it cuts rows or columns off one side at a time, the largest cuts first, and keeps each cut that keeps the fault.

import { serialize } from "../../formats/serialize.js";
import { enclosed, wallsOf } from "../../formats/thin-walls.js";
import { bitsWhere, hasBit } from "../../grid/bit-grid.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import { isSame, type Position, type Size } from "../../grid/position.js";
import { lineTerrain, tileTerrain } from "../../grid/terrain.js";
import { isFloor } from "../../queries/neighbours.js";
import { drawingCase, exitsCase, routeCase, type TestCase } from "./test-case.js";

/** The part of a maze that is kept. */
interface Window extends Size {
  readonly top: number;
  readonly left: number;
}

const FEWEST_TILES = 3;

/** Shrinks a case while `keepsFault` finds the same fault in a smaller one. It returns undefined when time is up. */
export async function shrink(
  testCase: TestCase,
  keepsFault: (smaller: TestCase) => Promise<boolean | undefined>,
): Promise<void> {
  const tried = new Set<string>();
  let current: TestCase | undefined = testCase;
  while (current) {
    const candidates = smallerCases(current);
    current = undefined;
    for (const smaller of candidates) {
      const key = JSON.stringify([smaller.start, smaller.file || smaller.modelAnswer()]);
      if (tried.has(key)) continue;
      tried.add(key);
      const isKept = await keepsFault(smaller);
      if (isKept) current = smaller;
      if (isKept !== false) break;
    }
  }
}

function* smallerCases(testCase: TestCase): Generator<TestCase> {
  const { rows, columns } = testCase.maze;
  // Fewer tiles than this have no inside, and no longer look like a maze.
  const least = testCase.start ? FEWEST_TILES : 1;
  const cutsOf = (length: number): number[] =>
    [...new Set([length >> 1, length >> 2, 1])].filter((cut) => cut > 0 && length - cut >= least);
  const windows = [
    ...cutsOf(rows).flatMap((cut) => [0, cut].map((top) => ({ top, left: 0, rows: rows - cut, columns }))),
    ...cutsOf(columns).flatMap((cut) => [0, cut].map((left) => ({ top: 0, left, rows, columns: columns - cut }))),
  ];
  // A fault is usually between the two ends, so the cuts that keep both are tried first.
  const ends = [testCase.start ?? testCase.maze.start ?? [], testCase.maze.goals].flat();
  const countEndsCutOff = (window: Window): number =>
    ends.filter((at) => !isSame(clampedTo(at, window), { row: at.row - window.top, column: at.column - window.left }))
      .length;
  const sizeOf = (window: Window): number => window.rows * window.columns * (1 + countEndsCutOff(window) / ends.length);
  for (const window of windows.sort((one, other) => sizeOf(one) - sizeOf(other))) {
    const smaller = cropped(testCase, window);
    if (smaller) yield smaller;
  }
}

/** An end that is cut off moves to the nearest place that is left. */
function clampedTo({ row, column }: Position, { top, left, rows, columns }: Window): Position {
  return { row: Math.max(0, Math.min(rows - 1, row - top)), column: Math.max(0, Math.min(columns - 1, column - left)) };
}

function cropped({ name, kind, maze, start }: TestCase, window: Window): TestCase | undefined {
  const terrain = croppedTerrain(maze, window);
  if (start) {
    // A start off the maze stays as far off it.
    const edge = clampedTo(start, { top: 0, left: 0, rows: maze.rows, columns: maze.columns });
    const { row, column } = clampedTo(edge, window);
    return exitsCase(
      name,
      createMaze(terrain),
      { row: row + start.row - edge.row, column: column + start.column - edge.column },
      kind !== "exits",
    );
  }
  const [from, to] = [maze.start as Position, maze.goals[0]].map((at) => clampedTo(at, window));
  const smaller = createMaze(terrain, { start: from, goals: [to] });
  const wereApart = !isSame(maze.goals[0], maze.start);
  if ((wereApart && isSame(from, to)) || !isFloor(smaller, from) || !isFloor(smaller, to)) return undefined;
  if (!terrain.walls) return routeCase(name, "", smaller);
  return (kind === "drawing" ? drawingCase : routeCase)(name, serialize(enclosed(smaller), "walls"));
}

function croppedTerrain(maze: Maze, window: Window): Maze["terrain"] {
  const { top, left, rows, columns } = window;
  if (!maze.terrain.walls)
    return tileTerrain(bitsWhere(window, (row, column) => hasBit(maze.terrain.floor, top + row, left + column)));
  const all = wallsOf(maze.terrain);
  const walls = new Uint8Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const first = (top + row) * maze.columns + left;
    walls.set(all.subarray(first, first + columns), row * columns);
  }
  return lineTerrain({ rows, columns }, walls);
}

// The kinds of test case.

import { textLines } from "../../draw/text-drawing.js";
import { parse } from "../../formats/parse.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import type { Position } from "../../grid/position.js";
import { exitLines, invalidStartLines, NO_SOLUTION } from "../../judging/classroom-wording.js";
import { canStartAt, judgeExits, judgeExitsAndMaze } from "../../judging/judge-exits.js";
import { judgeDrawing, judgeRoute } from "../../judging/judge-route.js";
import type { JudgingOptions } from "../../judging/judging-options.js";
import type { Verdict } from "../../judging/verdict.js";
import { findExits } from "../../queries/find-exits.js";
import { solve } from "../../queries/solve.js";

/** The two classroom exercises. */
export const TASKS = ["route", "exits"] as const;

/** One of {@link TASKS}. */
export type Task = (typeof TASKS)[number];

/** What the maze's file is called in each run, and in what a student is told. */
export const MAZE_FILE = "maze.txt";

/** The file that the route exercise reads when it is given none. */
const DEFAULT_FILE = "maze1.txt";

/** One input for a student's program, and how to judge its answer. */
export interface TestCase {
  readonly name: string;
  /** What it asks for. */
  readonly kind: "route" | "drawing" | "exits" | "exits and maze";
  /** For exits: the start that is typed, which may be a wall or off the maze. */
  readonly start?: Position;
  /** The case before it was put in the program's format, where a smaller one can be put in that format too. */
  readonly origin?: TestCase | undefined;
  /** The file that the program is given. */
  readonly file: string;
  /** Where the program is not told of the file: the name that it must look for in its current folder. */
  readonly defaultName?: string;
  /** What that file holds, so that the program and the judge see the same maze. */
  readonly maze: Maze;
  /** Whether the right answer is a refusal: no route, no exit, or no valid start. */
  readonly isNegative: boolean;
  /** The program's arguments and what is typed to it, given where the file is. */
  call(path: string): { readonly args: readonly string[]; readonly input: string };
  judge(answer: string, options?: JudgingOptions): Verdict;
  /** The lines of one right answer. */
  modelAnswer(): string[];
}

/** A case that asks for a route through a `walls` file. */
export function routeCase(name: string, file: string, maze = readWalls(file)): TestCase {
  const route = solve(maze, { algorithm: "stack" });
  return {
    name,
    kind: "route",
    file,
    maze,
    isNegative: !route,
    call: (path) => ({ args: [path, "--solve"], input: "" }),
    judge: (answer, options) => judgeRoute(maze, answer, options),
    modelAnswer: () => [...(route ? [] : [NO_SOLUTION]), ...textLines(maze, { route })],
  };
}

/** A case that asks only for a drawing of a `walls` file. */
export function drawingCase(name: string, file: string, maze = readWalls(file)): TestCase {
  return {
    name,
    kind: "drawing",
    file,
    maze,
    isNegative: false,
    call: (path) => ({ args: [path], input: "" }),
    judge: (answer) => judgeDrawing(maze, answer),
    modelAnswer: () => [...textLines(maze)],
  };
}

/** A case that gives no argument, and asks for a drawing of the exercise's default file. */
export function defaultFileCase(file: string): TestCase {
  const drawing = drawingCase(`${DEFAULT_FILE} by default`, file);
  return { ...drawing, defaultName: DEFAULT_FILE, call: () => ({ args: [], input: "" }) };
}

/** A case that asks for the exits of a tile maze. Only one that `needsMaze` is lost by not printing the maze. */
export function exitsCase(name: string, tiles: Maze, start: Position, needsMaze = false): TestCase {
  const bare = createMaze(tiles.terrain);
  const rows = [...textLines(bare)];
  const exits = canStartAt(bare, start) ? findExits(bare, start, { algorithm: "recursive" }) : undefined;
  const row = start.row + 1;
  const column = start.column + 1;
  return {
    name,
    kind: needsMaze ? "exits and maze" : "exits",
    start,
    file: `${bare.rows} ${bare.columns}\n${rows.join("\n")}\n`,
    maze: exits ? createMaze(bare.terrain, { start }) : bare,
    isNegative: !exits?.length,
    call: (path) => ({ args: [], input: `${path}\n${row}\n${column}\n` }),
    judge: (answer, options) =>
      (needsMaze || options?.strict ? judgeExitsAndMaze : judgeExits)(bare, start, answer, options),
    modelAnswer: () => [...rows, ...(exits ? exitLines(start, exits) : invalidStartLines(row, column))],
  };
}

function readWalls(file: string): Maze {
  return parse(file, { inputFormat: "walls", order: "rows-first" });
}

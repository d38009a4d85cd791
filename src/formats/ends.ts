import { hasBit } from "../grid/bit-grid.js";
import { type Direction, DOWN, hasDirection, LEFT, RIGHT, UP } from "../grid/direction.js";
import { MazeError, type Place } from "../grid/errors.js";
import { createMaze, type Ends, type Maze } from "../grid/maze.js";
import { cellAt, type Position, type Size } from "../grid/position.js";
import type { Terrain } from "../grid/terrain.js";
import { counted, grouped } from "../grid/words.js";
import { isFloor } from "../queries/neighbours.js";
import type { ParseResult, Warn } from "./format.js";

/** A maze with its ends, and where they came from. */
export type MazeWithEnds = Pick<ParseResult, "maze" | "ends">;

/** The letters that mark a start. */
export const START_LETTERS = "Ss";
/** The letters that mark a goal. */
export const GOAL_LETTERS = "EFGefg";

/** Each goal is an object, so a large map full of them would exhaust memory. */
export const MOST_GOALS = 1_000_000;

/** The ends that a file marks in its body. */
export class Marks {
  start: Position | undefined;
  readonly goals: Position[] = [];
  #startLine = 0;

  /** Notes the start, of which there may be only one. */
  addStart(at: Position, place: Place): void {
    if (this.start) {
      throw new MazeError(
        "ambiguous",
        `this is a second start, after the one on line ${this.#startLine}; remove one`,
        place,
      );
    }
    this.start = at;
    this.#startLine = place.line;
  }

  /** Notes a goal. */
  addGoal(at: Position, place: Place): void {
    if (this.goals.push(at) > MOST_GOALS)
      throw new MazeError("too-large", `a file may mark at most ${grouped(MOST_GOALS)} goals`, place);
  }

  /** The marks, if there are any. */
  found(): Ends | undefined {
    return this.start || this.goals.length > 0 ? this : undefined;
  }
}

/** Gives a terrain the first ends that there are of: those stated, its two openings, and the format's custom. */
export function withEnds(terrain: Terrain, stated: Ends | undefined, custom?: Ends): MazeWithEnds {
  if (stated) return { maze: createMaze(terrain, stated), ends: "stated" };
  const [start, goal, third] = terrain.walls ? gapsInBorder(terrain, terrain.walls) : floorOnBorder(terrain);
  if (goal && !third && (terrain.walls || !isOneGap(terrain, start, goal)))
    return { maze: createMaze(terrain, { start, goals: [goal] }), ends: "openings" };
  return { maze: createMaze(terrain, custom), ends: custom ? "custom" : "none" };
}

/** From the top left to the bottom right. */
export function cornerEnds({ rows, columns }: Size): Ends {
  return { start: { row: 0, column: 0 }, goals: [{ row: rows - 1, column: columns - 1 }] };
}

/** The micromouse rule: from the bottom left to the one, two or four cells at the centre. */
export function mouseEnds({ rows, columns }: Size): Ends {
  const middle = (count: number): number[] => [...new Set([(count - 1) >> 1, count >> 1])];
  const goals = middle(rows).flatMap((row) => middle(columns).map((column) => ({ row, column })));
  return { start: { row: rows - 1, column: 0 }, goals };
}

/** Two tiles side by side along the border are one wide opening. */
function isOneGap({ rows, columns }: Size, one: Position, next: Position): boolean {
  const isEdge = (index: number, count: number): boolean => index === 0 || index === count - 1;
  if (one.row === next.row) return isEdge(one.row, rows) && next.column === one.column + 1;
  return one.column === next.column && isEdge(one.column, columns) && next.row === one.row + 1;
}

function* floorOnBorder(terrain: Terrain): Generator<Position> {
  for (const at of border(terrain)) if (hasBit(terrain.floor, at.row, at.column)) yield at;
}

function* gapsInBorder(terrain: Terrain, walls: Uint8Array): Generator<Position> {
  for (const at of floorOnBorder(terrain)) {
    for (const side of outerSides(terrain, at)) if (!hasDirection(walls[cellAt(terrain, at)], side)) yield at;
  }
}

/** The sides of a cell that are part of the border. */
export function outerSides({ rows, columns }: Size, { row, column }: Position): Direction[] {
  const isOuter = { [UP]: row === 0, [DOWN]: row === rows - 1, [LEFT]: column === 0, [RIGHT]: column === columns - 1 };
  return ([UP, DOWN, LEFT, RIGHT] as const).filter((side) => isOuter[side]);
}

/** Each position on the border, in reading order. */
export function* border({ rows, columns }: Size): Generator<Position> {
  for (let row = 0; row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, columns - 1);
    for (let column = 0; column < columns; column += step) yield { row, column };
  }
}

/** A maze with the one start and one finish that a header needs. Of several goals, it keeps the first. */
export function headerEnds(maze: Maze, warn: Warn): Maze {
  const { start = { row: 0, column: 0 }, goals } = maze;
  if (!maze.start) warn("this format needs a start and the maze has none, so the top left is used");
  if (goals.length === 0) warn("this format needs a finish and the maze has none, so the bottom right is used");
  if (goals.length > 1)
    warn(`this format has one finish, so only the nearest of ${counted(goals.length, "goal")} is kept`);
  return createMaze(maze.terrain, { start, goals: [goals[0] ?? { row: maze.rows - 1, column: maze.columns - 1 }] });
}

/** The ends that a letter cannot show: any on a wall, and a goal under the start. */
export function unmarkable(maze: Maze): Position[] {
  const { start, goals } = maze;
  const hidden = goals.filter((goal) => !isFloor(maze, goal) || (start && cellAt(maze, goal) === cellAt(maze, start)));
  return start && !isFloor(maze, start) ? [start, ...hidden] : hidden;
}

/** A maze with only the ends that letters can show. */
export function markableEnds(maze: Maze, warn: Warn): Maze {
  const lost = new Set<Position | undefined>(unmarkable(maze));
  if (lost.size === 0) return maze;
  warn(`this format cannot mark an end on a wall or a goal on the start, so it drops ${counted(lost.size, "end")}`);
  const goals = maze.goals.filter((goal) => !lost.has(goal));
  return createMaze(maze.terrain, { start: lost.has(maze.start) ? undefined : maze.start, goals });
}

/** Whether two sets of ends are the same, whatever the order of the goals. */
export function haveSameEnds(one: Ends, other: Ends): boolean {
  const key = (at?: Position): string => `${at?.row},${at?.column}`;
  const goalsOf = ({ goals = [] }: Ends): string => [...new Set(goals.map(key))].sort().join(" ");
  return key(one.start) === key(other.start) && goalsOf(one) === goalsOf(other);
}

/** Whether a maze has a start or a goal. */
export function hasEnds({ start, goals = [] }: Ends): boolean {
  return start !== undefined || goals.length > 0;
}

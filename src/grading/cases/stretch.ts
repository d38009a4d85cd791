// Varies a test maze by adding rows and columns. What is joined to what, and what lies on a border, stay the same.

import type { Random } from "../../generate/random.js";
import type { Position } from "../../grid/position.js";

/** Of rows, and of columns. Few enough that a student can still follow the maze by eye. */
const MOST_ADDED = 3;

/** A square, and a new one to its right that takes over its right wall. */
const WIDENED: Readonly<Record<string, string>> = { "7": "_7", _: "__", "|": "*7", "*": "*_" };

/** A `walls` file with longer passages and new dead ends. Ends that are side by side stay so. */
export function stretchWalls(file: string, random: Random): string {
  const lines = file.trimEnd().split("\n");
  const [size, start, finish] = lines.splice(0, 3).map((line) => line.split(" ").map(Number));
  const areAdjacent = Math.abs(start[0] - finish[0]) + Math.abs(start[1] - finish[1]) === 1;
  const [rows, columns] = size.map((length, axis) => {
    const kept = areAdjacent && start[axis] !== finish[axis] ? Math.min(start[axis], finish[axis]) : undefined;
    const places = indexes(length - 1).filter((index) => index !== kept);
    return placesToAdd(places, random);
  });
  const widened = (square: string, column: number): string =>
    columns.reduce((run, at) => (at === column ? run.slice(0, -1) + WIDENED[run.slice(-1)] : run), square);
  const body = lines
    .flatMap((line, row) => [line, ...rows.filter((at) => at === row).map(() => "|".repeat(line.length))])
    .map((line) => Array.from(line, widened).join(""));
  const header = [size, start, finish].map(([row, column]) => `${shiftedBy(row, rows)} ${shiftedBy(column, columns)}`);
  return `${[...header, ...body].join("\n")}\n`;
}

/** Rows of tiles with some rows and columns repeated. A start on or past a border stays there. */
export function stretchTiles(
  lines: readonly string[],
  start: Position,
  random: Random,
): { lines: string[]; start: Position } {
  const height = lines.length;
  const width = lines[0].length;
  const [rows, columns] = [height, width].map((length) => placesToAdd(length > 1 ? indexes(length) : [], random));
  return withRepeats(lines, start, rows, columns);
}

/** Rows of tiles with the last row or column repeated, until they are a square. */
export function squaredTiles(lines: readonly string[], start: Position): { lines: string[]; start: Position } {
  const height = lines.length;
  const width = lines[0].length;
  const repeats = (length: number): number[] => Array(Math.max(height, width) - length).fill(length - 1);
  return withRepeats(lines, start, repeats(height), repeats(width));
}

function withRepeats(
  lines: readonly string[],
  start: Position,
  rows: readonly number[],
  columns: readonly number[],
): { lines: string[]; start: Position } {
  const height = lines.length;
  const width = lines[0].length;
  const repeated = (items: readonly string[], places: readonly number[]): string[] =>
    items.flatMap((item, index) => [item, ...places.filter((at) => at === index).map(() => item)]);
  return {
    lines: repeated(lines, rows).map((line) => repeated([...line], columns).join("")),
    start: {
      row: start.row === height - 1 ? start.row + rows.length : shiftedBy(start.row, rows),
      column: start.column === width - 1 ? start.column + columns.length : shiftedBy(start.column, columns),
    },
  };
}

/** The lines after which one is added. A line may be chosen more than once. */
function placesToAdd(places: readonly number[], random: Random): number[] {
  const length = places.length > 0 ? 1 + random.below(MOST_ADDED) : 0;
  return Array.from({ length }, () => places[random.below(places.length)]);
}

function shiftedBy(index: number, places: readonly number[]): number {
  return index + places.filter((at) => at < index).length;
}

function indexes(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

import { createMaze } from "../core/maze.js";
import { textLines } from "../draw/text.js";
import { MARKS } from "../draw/text-marks.js";
import type { Presentation } from "./presentation.js";
import { printLines, printNote, type Style, styled } from "./terminal.js";

const MARK_STYLES: Readonly<Record<string, Style>> = {
  [MARKS.start]: ["bold", "green"],
  [MARKS.goal]: ["bold", "red"],
  [MARKS.route]: ["bold", "cyan"],
};

/** The exact lines of a result, for a pipe or a file. */
export function* textOf(presentation: Presentation): Generator<string> {
  yield* presentation.above ?? [];
  if (canDraw(presentation)) yield* drawing(presentation, false);
  yield* presentation.below ?? [];
}

/** Prints a result in colour, with the largest drawing that the terminal can show without wrapping. */
export async function printOnTerminal(presentation: Presentation): Promise<void> {
  const compact = canDraw(presentation) ? [false, true].find((choice) => fitsTerminal(presentation, choice)) : false;
  await printLines(presentation.above ?? []);
  if (compact !== undefined && canDraw(presentation)) await printLines(coloured(drawing(presentation, compact)));
  await printLines(presentation.below ?? []);
  if (compact === undefined)
    printNote("The maze is too wide for this terminal; add -o maze.png, or pipe it to less -S.");
}

function canDraw({ maze }: Presentation): boolean {
  return maze.shape === "square" || !maze.terrain.walls;
}

function drawing({ maze, route, exits }: Presentation, compact: boolean): Iterable<string> {
  return textLines(exits ? createMaze(maze.terrain) : maze, { route, compact });
}

function fitsTerminal({ maze }: Presentation, compact: boolean): boolean {
  const width = process.stdout.columns || Infinity;
  if (maze.columns > width) return false;
  const [firstLine] = textLines(maze, { compact });
  return firstLine.length <= width;
}

function* coloured(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield line.replace(/[SF*]/g, (mark) => styled(MARK_STYLES[mark], mark));
}

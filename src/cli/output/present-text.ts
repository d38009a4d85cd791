import { hasTextDrawing, textLines } from "../../draw/text-drawing.js";
import { MARKS } from "../../draw/text-marks.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import type { LatticeSpec } from "../../grid/shapes/lattice.js";
import { createLattice, extentOf } from "../../grid/shapes/shapes.js";
import { Failure } from "../terminal/failure.js";
import { chunked, printLines, printNote, styled, type TerminalStyle } from "../terminal/terminal.js";
import { deliver, type Presentation } from "./output.js";

const MARK_STYLES: Readonly<Record<string, TerminalStyle>> = {
  [MARKS.start]: ["bold", "green"],
  [MARKS.goal]: ["bold", "red"],
  [MARKS.route]: ["bold", "cyan"],
  [MARKS.active]: ["bold", "yellow"],
  [MARKS.visited]: "blue",
};
const MARK = new RegExp(`[${Object.values(MARKS).join("")}]`, "g");
const DEFAULT_WIDTH = 80;
/** Braille, the most compact drawing, has two dots across each character. */
const MOST_CELLS_IN_CHARACTER = 2;
const TOO_WIDE = "The maze is too wide for this terminal; add -o maze.png";

/** Prints or saves a result as text: in colour and fitted to a terminal, and exact anywhere else. */
export async function presentText(presentation: Presentation, file: string | undefined): Promise<void> {
  const { maze, above = [], below = [] } = presentation;
  if (isForTerminal(file)) return await printOnTerminal(presentation);
  if (!hasTextDrawing(maze) && above.length + below.length === 0) throw new Failure(noDrawing(maze));
  await deliver(file, textFile(presentation), { cells: maze.rows * maze.columns });
  if (!hasTextDrawing(maze)) printNote(noDrawing(maze));
}

/** A result as the content of a text file. */
export function textFile(presentation: Presentation): Iterable<string> {
  return chunked(textOf(presentation), "\n");
}

/** Refuses a maze of thin walls that cannot be shown as text, because of its shape or the terminal's width. */
export function checkTextFits(layout: LatticeSpec, file: string | undefined): void {
  if (!isForTerminal(file)) {
    if (layout.shape !== "square") throw new Failure(noDrawing(layout));
  } else if (extentOf(createLattice(layout)).x > MOST_CELLS_IN_CHARACTER * (process.stdout.columns || Infinity)) {
    throw new Failure(`${TOO_WIDE}.`);
  }
}

function isForTerminal(file: string | undefined): boolean {
  return file === undefined && process.stdout.isTTY;
}

function noDrawing({ shape }: Pick<Maze, "shape">): string {
  return `A ${shape} maze has no text drawing; see it with -o maze.png, or keep it with -o maze.json.`;
}

/** Whether a drawing must be compact to fit the terminal's width and some height, or nothing if even that will not. */
export function compactToFit(maze: Maze, lines?: number): boolean | undefined {
  const width = process.stdout.columns || Infinity;
  const height = lines || Infinity;
  if (maze.columns > width || maze.rows > height) return undefined;
  return [false, true].find((compact) => {
    const [firstLine] = textLines(maze, { compact });
    return firstLine.length <= width && (!lines || [...textLines(maze, { compact })].length <= height);
  });
}

/** The lines of a drawing, with its marks in colour. */
export function* coloured(lines: Iterable<string>): Generator<string> {
  const inColour = new Map(Object.entries(MARK_STYLES).map(([mark, style]) => [mark, styled(style, mark)]));
  for (const line of lines) yield line.replace(MARK, (mark) => inColour.get(mark) ?? mark);
}

function* textOf(presentation: Presentation): Generator<string> {
  yield* presentation.above ?? [];
  if (hasTextDrawing(presentation.maze)) yield* drawing(presentation, false);
  yield* presentation.below ?? [];
}

async function printOnTerminal(presentation: Presentation): Promise<void> {
  const lines = await fittedDrawing(presentation);
  await printLines(presentation.above ?? []);
  await printLines(lines ?? []);
  await printLines(presentation.below ?? []);
  if (lines) return;
  const orPage = hasTextDrawing(presentation.maze) ? ", or pipe it to less -S" : "";
  printNote(`${TOO_WIDE}${orPage}.`);
}

async function fittedDrawing(presentation: Presentation): Promise<Iterable<string> | undefined> {
  const { maze, route } = presentation;
  if (hasTextDrawing(maze)) {
    const compact = compactToFit(maze);
    return compact === undefined ? undefined : coloured(drawing(presentation, compact));
  }
  const { brailleLines } = await import("../../draw/braille.js");
  return brailleLines(maze, route, process.stdout.columns || DEFAULT_WIDTH)?.map((line) =>
    line.map(({ character, mark }) => (mark ? styled(MARK_STYLES[mark], character) : character)).join(""),
  );
}

function drawing({ maze, route, exits }: Presentation, compact: boolean): Iterable<string> {
  return textLines(exits ? createMaze(maze.terrain) : maze, { route, compact });
}

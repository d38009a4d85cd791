// A verdict in words, with the maze drawn and its faults marked.

import { markedLines } from "../draw/text-drawing.js";
import { markCells } from "../draw/text-marks.js";
import type { Maze } from "../grid/maze.js";
import { cellAt, isInside } from "../grid/position.js";
import { counted } from "../grid/words.js";
import type { Verdict } from "./verdict.js";

const COUNTING = "Here rows and columns count from 1, at the top left.";
const COUNTING_FROM_0 = "Lists in the answer count from 0, so its 0, 0 is row 1, column 1 here.";
const FAULT_MARK = "?";
const MOST_FAULTS_SHOWN = 5;
/** The largest maze that is drawn with the classroom's large squares. */
const LARGEST_FULL_SIZE = { rows: 6, columns: 12 };
/** The most of a drawing that is shown, in characters. */
const WINDOW = { rows: 41, columns: 77 };

/** Tells a student each mistake, then draws the maze with those places marked. */
export function explainVerdict(maze: Maze, verdict: Verdict, base = 1): string[] {
  const told = verdict.faults.slice(0, MOST_FAULTS_SHOWN).map(({ message }) => message);
  const untold = verdict.faults.length - told.length;
  return [
    ...told,
    ...(untold > 0 ? [`There ${untold === 1 ? "is" : "are"} ${counted(untold, "more fault")}.`] : []),
    ...(verdict.faults.some(({ at }) => at) ? [COUNTING, ...(base === 0 ? [COUNTING_FROM_0] : [])] : []),
    ...picture(maze, verdict),
  ];
}

function picture(maze: Maze, { faults, marked }: Verdict): string[] {
  const places = faults.flatMap(({ at }) => (at && isInside(maze, at.row, at.column) ? [cellAt(maze, at)] : []));
  if (places.length === 0 || (maze.terrain.walls && maze.shape !== "square")) return [];
  const marks = markCells(maze, marked);
  for (const cell of places) marks[cell] = FAULT_MARK.charCodeAt(0);
  const lines = [
    ...markedLines(maze, marks, maze.rows > LARGEST_FULL_SIZE.rows || maze.columns > LARGEST_FULL_SIZE.columns),
  ];

  const row = lines.findIndex((line) => line.includes(FAULT_MARK));
  const top = windowStart(row, lines.length, WINDOW.rows);
  const left = windowStart(lines[row].indexOf(FAULT_MARK), lines[row].length, WINDOW.columns);
  const shown = lines.slice(top, top + WINDOW.rows).map((line) => line.slice(left, left + WINDOW.columns));
  const isPart = lines.length > WINDOW.rows || lines[row].length > WINDOW.columns;
  return ["", `${FAULT_MARK} marks where to look${isPart ? " in this part of the maze" : ""}:`, ...shown];
}

function windowStart(centre: number, length: number, window: number): number {
  return Math.max(0, Math.min(centre - (window >> 1), length - window));
}

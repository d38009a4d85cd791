/** The words on the controls for reading, making and saving, which messages use too. */

import type { Difficulty } from "../../src/generate/levels.js";
import type { FormatName } from "../../src/index.js";

/** The heading over the controls for reading a file. */
export const READING_HEADING = "Read it another way";

/** The switch that shows a picture's walls in its place. */
export const WALLS_SWITCH = "Show the walls as understood";

/** What each format is called on the page. */
export const FORMAT_LABELS: Record<FormatName, string> = {
  json: "JSON, for any maze",
  drawing: "Drawing in + - |",
  tiles: "Tiles in #",
  matrix: "Matrix of 0 and 1",
  walls: "Walls in 7 | _ *",
  "walls-left": "Walls on the left",
  movingai: "Moving AI map",
  pyamaze: "pyamaze CSV",
  maz: "Micromouse .maz",
  num: "Micromouse .num",
};

/** The label of the control for each option of reading. A picture's `wall` is its `shade`. */
export const CONTROLS = {
  inputFormat: "Input format",
  wall: "Wall characters",
  floor: "Floor characters",
  start: "Start character",
  goal: "Goal characters",
  order: "Order",
  headerBase: "Header counts",
  diagonal: "Diagonal steps",
  shade: "Walls",
  threshold: "Threshold",
};

/** What each order of a header's pairs is called. */
export const ORDER_LABELS = { "rows-first": "Rows first", "columns-first": "Columns first" };
/** What each number that a header may count from is called. */
export const HEADER_BASE_LABELS = { "0": "From 0", "1": "From 1" };
/** What each shade of a picture's walls is called. */
export const SHADE_LABELS = { dark: "Dark", light: "Light" };
/** What each diagonal rule is called. */
export const DIAGONAL_LABELS = {
  never: "Never",
  "around-corners": "Around corners",
  "cut-corners": "Cut corners",
  always: "Always",
};

/** The label of the control for each option of making and saving, by what the library's messages call that option. */
export const OPTION_LABELS: Readonly<Record<string, string>> = {
  rows: "Rows",
  columns: "Columns",
  seed: "Seed",
  threshold: CONTROLS.threshold,
  count: "Mazes",
  "the number of mazes per page": "On each page",
  title: "Title",
  author: "Author",
  paper: "Paper",
  "the line width": "Line width",
  lineWidth: "Line width",
  difficulty: "Difficulty",
  algorithm: "Algorithm",
  braid: "Braiding",
};

/** What each size of paper is called. */
export const PAPER_LABELS = { a4: "A4", letter: "US Letter", "148x210mm": "A5", "6x9in": "6 × 9 in" };

/** What each difficulty is called. */
export const DIFFICULTY_LABELS: Record<Difficulty, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

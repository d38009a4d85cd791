import { type BitGrid, clearBit, fullBits } from "../../grid/bit-grid.js";
import { type Direction, DOWN, LEFT, RIGHT, UP } from "../../grid/direction.js";
import { MazeError, type Warning } from "../../grid/errors.js";
import { checkSize, type Size } from "../../grid/position.js";
import type { ReadOptions } from "../format.js";
import { withoutCells } from "../text/delimited.js";
import {
  badCharacter,
  badLine,
  below,
  characterOf,
  firstLines,
  type Line,
  SPACE,
  sampleOf,
  type Text,
} from "../text/lines.js";
import type { Source } from "../text/source.js";
import { OPENING_LINES } from "../text/source.js";
import { DrawnMarks } from "./drawn-ends.js";
import { type PitchedDrawing, tableOf } from "./drawn-lines.js";
import { isTable } from "./look-alikes.js";
import { type Frame, type Label, labelsAlone, withoutLastWord, withoutNotes } from "./margin-labels.js";

/** A drawing that has been found in a file, and the labels round it. */
export interface FoundDrawing {
  readonly labels: readonly Label[];
  readonly read: (options: ReadOptions) => Sheet;
}

/** A text from the top border of its drawing down. */
export interface FromTopBorder {
  readonly text: Text;
  /** The filled lines above the border, and the first few from it on. */
  readonly above: readonly string[];
  readonly samples: readonly string[];
  readonly labels: readonly Label[];
}

/** Finds the first line that could be a top border: in the file as it is, or else with a spreadsheet's cells undone. */
export function fromTopBorder(
  source: Source,
  border: RegExp,
  fitsBelow = (_next: string): boolean => true,
): FromTopBorder | undefined {
  const search = (text: Text): FromTopBorder | undefined => {
    const lines = firstLines(text, OPENING_LINES);
    const samples = lines.map((line) => sampleOf(text, line));
    const top = samples.findIndex(
      (sample, index) => border.test(withoutLastWord(sample)) && fitsBelow(samples[index + 1] ?? ""),
    );
    if (top < 0) return undefined;
    const start = lines[top].bytes.byteOffset - text.bytes.byteOffset;
    const rest = withoutCells(below(text, { ...lines[top], number: lines[top].number - 1, next: start }));
    const bare = withoutNotes(rest, firstLines(rest, 1)[0]);
    const drawn = firstLines(bare.text, OPENING_LINES).map((line) => sampleOf(text, line));
    if (isTable(drawn)) return undefined;
    return {
      text: bare.text,
      above: samples.slice(0, top),
      samples: drawn,
      labels: [...lines.slice(0, top).flatMap((line) => labelsAlone(text, line)), ...bare.labels],
    };
  };
  return search(source.text) ?? (search(source.top) && search(source.grid));
}

/** The error for a drawing that goes on below a line that is no part of it. */
export function interrupted(line: number): MazeError {
  return new MazeError("syntax", "this line is inside the drawing", { line });
}

/** The warning for a file that goes on to another drawing. */
export function secondDrawing(line: number): Warning {
  return { reason: "another drawing starts here; only the first is read", place: { line } };
}

const [EMPTY, SOLID, MARK, LINE, FOREIGN] = ["empty", "solid", "mark", "line", "foreign"].keys();
/** A route that was drawn in is passed over. */
const ROUTE = /[ *.·•<>^v←↑→↓]/;

function contentOf(character: string, named: string): number {
  if (named.includes(character)) return MARK;
  if (ROUTE.test(character)) return EMPTY;
  if (/[#█]/.test(character)) return SOLID;
  if (/[-+=|_\u2500-\u257f]/.test(character)) return LINE;
  return /[A-Za-z\d@$\x80-\uffff]/.test(character) ? MARK : FOREIGN;
}

/** What has been read of a drawing: its walls, each recorded in one of its two cells, and the cells' marks. */
export class Sheet {
  readonly size: Size;
  readonly frame: Frame;
  readonly walls: Uint8Array;
  readonly floor: BitGrid;
  readonly marks = new DrawnMarks();
  readonly warnings: Warning[] = [];
  readonly #text: Text;
  readonly #contents: Uint8Array;

  constructor(text: Text, frame: Frame, { start = "", goal = "" }: ReadOptions) {
    const { rows, columns } = frame;
    this.frame = frame;
    this.size = { rows, columns };
    checkSize(this.size);
    this.walls = new Uint8Array(rows * columns);
    this.floor = fullBits(this.size);
    this.#text = text;
    this.#contents = tableOf(text, (character) => contentOf(character, start + goal));
  }

  /** Adds the wall above a cell. One row past the last is the bottom border. */
  wallAbove(row: number, column: number): void {
    if (row < this.size.rows) this.#close(row, column, UP);
    else this.#close(row - 1, column, DOWN);
  }

  /** Adds the wall to the left of a cell. One column past the last is the right border. */
  wallLeftOf(row: number, column: number): void {
    if (column < this.size.columns) this.#close(row, column, LEFT);
    else this.#close(row, column - 1, RIGHT);
  }

  /** Reads a character inside a cell. */
  readInside(line: Line, index: number, row: number, column: number): void {
    const content = this.#contents[line.bytes[index] ?? SPACE];
    if (content === SOLID) clearBit(this.floor, row, column);
    else if (content === MARK) this.#mark(line, index, row, column);
    else if (content !== EMPTY) throw this.misplaced(line, index);
  }

  /** Reads a character where a wall could be. A mark may stand in a gap of the border, for the cell beside it: this tells if one does. */
  readGap(line: Line, index: number, row: number, column: number, isBorder: boolean): boolean {
    const content = this.#contents[line.bytes[index] ?? SPACE];
    if (content === EMPTY) return false;
    if (content !== MARK || !isBorder) throw this.misplaced(line, index);
    this.#mark(line, index, Math.min(row, this.size.rows - 1), Math.min(column, this.size.columns - 1));
    return true;
  }

  /** The error for a character that cannot be where it is. */
  misplaced(line: Line, index: number): MazeError {
    const isForeign = this.#contents[line.bytes[index]] === FOREIGN;
    const fault = isForeign ? "is not part of a drawing; mark the ends with S and F" : "is out of line with the posts";
    return badCharacter(this.#text, line, index, fault);
  }

  #close(row: number, column: number, side: Direction): void {
    this.walls[row * this.size.columns + column] |= 1 << side;
  }

  #mark(line: Line, index: number, row: number, column: number): void {
    const code = line.bytes[index];
    const next = line.bytes[index + 1];
    if (next !== code && this.#contents[next] === MARK && this.#contents[line.bytes[index + 2]] === MARK)
      throw badCharacter(this.#text, line, index, "starts a word, so this is a table or a diagram, and not a maze");
    this.marks.add(characterOf(this.#text, code), { row, column }, { line: line.number, column: index + 1 });
  }
}

/** The sheet for lines at a fixed pitch. What follows them must be another drawing, which starts with a top border. */
export function pitchedSheet(drawing: PitchedDrawing, topBorder: RegExp, options: ReadOptions): Sheet {
  const { text, lines, continuation, across, down } = drawing;
  if (continuation && !topBorder.test(sampleOf(text, continuation.line))) throw interrupted(continuation.gapLine);
  const top = lines[0].number;
  const bottom = lines[lines.length - 1].number;
  if (down.last < lines.length - 1) throw badLine({ number: bottom }, "the drawing has no bottom border");
  const frame = { rows: down.cells, columns: across.cells, left: across.first, right: across.last, top, bottom };
  const sheet = new Sheet(text, frame, options);
  if (continuation) sheet.warnings.push(secondDrawing(continuation.line.number));
  return sheet;
}

import { MazeError } from "../../grid/errors.js";
import type { Ends, Maze } from "../../grid/maze.js";
import { checkSize, describeSize, isInside, type Position, type Size } from "../../grid/position.js";
import { counted } from "../../grid/words.js";
import { FULL_HEADER, isProse, titleLength } from "./line-kinds.js";
import { badLine, below, type Line, sampleOf, type Text } from "./lines.js";

/** Both orders in which a header can give its pairs. */
export const ORDERS = ["rows-first", "columns-first"] as const;

/** Whether a header's pairs give the row or the column first. */
export type Order = (typeof ORDERS)[number];

/** A header line of two whole numbers. */
export interface HeaderPair {
  readonly line: Line;
  readonly first: number;
  readonly second: number;
}

/** A file parted into its header and the lines after it. A title is in neither. */
export interface Sections {
  readonly pairs: readonly HeaderPair[];
  /** The title's last line. */
  readonly title: Line | undefined;
  readonly body: Text;
}

/** Two numbers, as typed or as a spreadsheet saves them, and perhaps a comment. */
const PAIR = /^[\s"(]*([-+]?\d+)[\s",;]+([-+]?\d+)[\s",;)]*(?:\s(?:[#([]|\/\/)?\s*[A-Za-z]{2}.*)?$/;
/** Rows of a matrix or a num file, below which two numbers are a broken row and not a header. */
const NUMBER_ROW = /^\s*\[[\s[\d]|^\s*\[$|^[\s",;]*[01](?:[\s",;.]*[01]){2}[\s",;.01]*$/;

/** Finds up to three header lines among a text's opening lines, below any title. */
export function splitHeader(text: Text, opening: readonly Line[]): Sections {
  const samples = opening.map((line) => sampleOf(text, line));
  const first = samples.findIndex((sample) => PAIR.test(sample) || NUMBER_ROW.test(sample));
  const found: HeaderPair[] = [];
  for (let index = first; index >= 0 && found.length <= FULL_HEADER; index++) {
    const match = PAIR.exec(samples[index] ?? "");
    if (!match) break;
    found.push({ line: opening[index], first: Number(match[1]), second: Number(match[2]) });
  }
  // A header has one line or three, so a line too many that has words is a title, such as "10 10 spiral".
  const skipped = found.length > 0 && found.length % 2 === 0 && isProse(samples[first]) ? 1 : 0;
  const pairs = found.slice(skipped, skipped + FULL_HEADER);
  const title = pairs.length > 0 ? opening[first + skipped - 1] : opening[titleLength(samples) - 1];
  return { pairs, title, body: below(text, pairs.at(-1)?.line ?? title) };
}

/** The size that a header line states. */
export function statedSize(pair: HeaderPair, order: Order): Size {
  const { row: rows, column: columns } = inOrder(pair, order);
  const size = { rows, columns };
  const place = { line: pair.line.number };
  if (rows < 1 || columns < 1) throw new MazeError("syntax", `a maze cannot have ${describeSize(size)}`, place);
  checkSize(size, place);
  return size;
}

/** The order that a header must be in to fit the body's shape. `usual` settles a square. */
export function orderFitting({ first, second }: HeaderPair, body: Size, usual: Order): Order {
  const fits = (rows: number, columns: number): number => Number(rows === body.rows) + Number(columns === body.columns);
  const lead = fits(first, second) - fits(second, first);
  if (lead === 0) return usual;
  return lead > 0 ? "rows-first" : "columns-first";
}

/** The error for a body that does not have the rows that its header states. */
export function wrongRowCount(
  pair: Omit<HeaderPair, "line"> & { line: Pick<Line, "number"> },
  size: Size,
  body: Size,
): MazeError {
  const isSwapped = body.rows === size.columns && body.columns === size.rows;
  const order: Order = body.rows === pair.first ? "rows-first" : "columns-first";
  const found = isSwapped
    ? [`has ${describeSize(body)}; swap the numbers, or give `, { option: "order", value: order }]
    : [`has ${counted(body.rows, "row")}`];
  return badLine(pair.line, [`the header says ${describeSize(size)}, but the maze `, ...found]);
}

/** The start and finish that a header states, if it has more than the size. */
export function statedEnds([sizeLine, start, finish]: readonly HeaderPair[], order: Order): Ends | undefined {
  if (!start) return undefined;
  if (!finish) throw badLine(start.line, "the header has a start, but no line for the finish");
  const size = statedSize(sizeLine, order);
  return { start: statedEnd("start", start, order, size), goals: [statedEnd("finish", finish, order, size)] };
}

/** The header of a maze with a start and one goal. */
export function headerLines({ rows, columns, start, goals }: Maze, order: Order = "rows-first"): string[] {
  const pairs = [[rows, columns], ...[start, goals[0]].map((at) => [at?.row, at?.column])];
  return pairs.map((pair) => (order === "rows-first" ? pair : pair.reverse()).join(" "));
}

/** A header's lines, then a body's. */
export function* withHeader(header: readonly string[], body: Iterable<string>): Generator<string> {
  yield* header;
  yield* body;
}

function statedEnd(name: string, pair: HeaderPair, order: Order, size: Size): Position {
  const at = inOrder(pair, order);
  if (isInside(size, at.row, at.column)) return at;
  const counting = `the ${order === "rows-first" ? "row" : "column"} comes first, and both count from 0`;
  const reason = `the ${name} ${pair.first} ${pair.second} is outside this maze of ${describeSize(size)}; ${counting}`;
  throw new MazeError("outside", reason, { line: pair.line.number });
}

function inOrder({ first, second }: HeaderPair, order: Order): Position {
  return order === "rows-first" ? { row: first, column: second } : { row: second, column: first };
}

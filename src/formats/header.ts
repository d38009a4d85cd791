import { MazeError } from "../core/errors.js";
import type { Maze } from "../core/maze.js";
import { checkSize, describeSize, isInside, type Position, type Size } from "../core/position.js";
import { isBlank, type Line, type Source, textOf } from "./source.js";

/** A header line of two whole numbers. */
export interface Pair {
  readonly line: number;
  readonly first: number;
  readonly second: number;
}

/** A file parted into its header and the lines after it. */
export interface Headed {
  readonly pairs: readonly Pair[];
  readonly body: readonly Line[];
}

const PAIR = /^\s*(-?\d+)(?:\s*,\s*|\s+)(-?\d+)\s*$/;
const LONGEST_PAIR = 200;
const MOST_TITLE_LINES = 10;
const MOST_PAIRS = 3;

/** Finds up to three header lines, below any title. */
export function splitHeader({ lines }: Source): Headed {
  const opening = lines.filter((line) => !isBlank(line)).slice(0, MOST_TITLE_LINES);
  const pairs: Pair[] = [];
  let bodyStart = 0;
  for (const line of opening) {
    const match = line.bytes.length < LONGEST_PAIR && pairs.length < MOST_PAIRS && PAIR.exec(textOf(line));
    if (!match && pairs.length > 0) break;
    if (!match) continue;
    pairs.push({ line: line.number, first: Number(match[1]), second: Number(match[2]) });
    bodyStart = lines.indexOf(line) + 1;
  }
  return { pairs, body: lines.slice(bodyStart) };
}

/** The size that a header line states. */
export function statedSize({ line, first, second }: Pair): Size {
  const size = { rows: first, columns: second };
  if (first < 1 || second < 1) throw new MazeError("syntax", `a maze cannot have ${describeSize(size)}`, { line });
  checkSize(size, { line });
  return size;
}

/** The start or finish that a header line states. */
export function statedEnd(name: string, { line, first, second }: Pair, size: Size): Position {
  if (isInside(size, first, second)) return { row: first, column: second };
  const reason = `the ${name} ${first} ${second} is outside this maze of ${describeSize(size)}; both count from 0`;
  throw new MazeError("outside", reason, { line });
}

/** The header of a maze with a start and one goal. */
export function headerLines({ rows, columns, start, goals }: Maze): string[] {
  return [`${rows} ${columns}`, ...[start, goals[0]].map((at) => `${at?.row} ${at?.column}`)];
}

/** A header's lines, then a body's. */
export function* withHeader(header: readonly string[], body: Iterable<string>): Generator<string> {
  yield* header;
  yield* body;
}

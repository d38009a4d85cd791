import { type Direction, DOWN, hasDirection, LEFT, RIGHT, UP } from "../../grid/direction.js";
import type { Place } from "../../grid/errors.js";
import type { Ends } from "../../grid/maze.js";
import { cellAt, type Position, type Size } from "../../grid/position.js";
import { border, outerSides } from "../ends.js";
import { indentOf, type Line, linesOf, SPACE, sampleOf, type Text, trimmedLength } from "../text/lines.js";
import { tableOf } from "./drawn-lines.js";

// Words, numbers and arrows may stand beside a drawing. Some of the words name the gap that they are next to:
//
//               +---+---+
//     Start ->          |
//               +---+   +
//                    Exit

const START_WORDS = "start|begin|entrance|entry|enter|in|s";
const GOAL_WORDS = "exit|finish|end|goal|out|e|f|g";
const END_WORD = new RegExp(`\\b(?:(${START_WORDS})|${GOAL_WORDS})\\b`, "gi");
const ARROW = "[-=]{0,3}>|<[-=]{0,3}|[←↑→↓^]";
const NOTE = `(?:${ARROW}|[A-Za-z\\d :!()])+`;
const [LEFT_NOTE, RIGHT_NOTE] = [new RegExp(`^${NOTE}`), new RegExp(`^${NOTE}$`)];
const ONLY_LABELS = new RegExp(`^(?:\\b(?:${START_WORDS}|${GOAL_WORDS}|here|v)\\b|[ :!←↑→↓^])+$`, "i");
/** How many lines a label may be from the top or bottom border: there is room for an arrow between. */
const LABEL_REACH = 3;
/** No drawing has a use for more. */
const MOST_LABELS = 100;

/** A word outside a drawing that names an end. */
export interface Label {
  readonly end: "start" | "goal";
  /** Its middle, and half its length. */
  readonly place: Required<Place>;
  readonly radius: number;
}

/** Where a drawing's borders are in its file: the indexes of its sides, and the numbers of its first and last lines. */
export interface Frame extends Size {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The labels of a line that has nothing else. */
export function labelsAlone(text: Text, line: Line): Label[] {
  const sample = sampleOf(text, line);
  return sample.length >= trimmedLength(line) && ONLY_LABELS.test(sample) ? labelsIn(sample, line, 0) : [];
}

function labelsIn(note: string, { number }: Line, offset: number): Label[] {
  return Array.from(note.matchAll(END_WORD), ({ 0: word, 1: start, index }) => ({
    end: start ? "start" : "goal",
    place: { line: number, column: offset + index + (word.length + 1) / 2 },
    radius: word.length / 2,
  }));
}

/** A top border without a word that is written after it. */
export function withoutLastWord(sample: string): string {
  return sample.replace(/(?<=[-+_\u2500-\u257f]{3} *)[A-Za-z]{2,}\s*$/, "");
}

/** Blanks what is written beside a drawing that starts at the top of a text, and gives the labels beside and below it. */
export function withoutNotes(text: Text, top: Line): { text: Text; labels: Label[] } {
  const sample = sampleOf(text, top).trimEnd();
  const left = indentOf(top);
  const right = trimmedLength(top) - sample.length + withoutLastWord(sample).trimEnd().length;
  const labels: Label[] = [];
  const isStroke = tableOf(text, (character) => /[|+\u2500-\u257f]/.test(character));
  let { bytes } = text;
  const erase = (line: Line, index: number, note = ""): void => {
    if (!note.trim()) return;
    if (bytes === text.bytes) bytes = bytes.slice();
    const start = line.bytes.byteOffset - text.bytes.byteOffset + index;
    bytes.fill(SPACE, start, start + note.length);
    if (labels.length < MOST_LABELS) labels.push(...labelsIn(note, line, index));
  };
  for (const line of linesOf(text)) {
    const part = (start: number, end?: number): string => sampleOf(text, { bytes: line.bytes.subarray(start, end) });
    if (
      line.number > top.number &&
      !line.bytes.subarray(Math.max(0, left - 1), right + 1).some((code) => isStroke[code])
    ) {
      if (labels.length < MOST_LABELS) labels.push(...labelsAlone(text, line));
      continue;
    }
    erase(line, 0, LEFT_NOTE.exec(part(0, left))?.[0]);
    // Where corners are not drawn, the side stands just past the top border.
    const margin = right + (isStroke[line.bytes[right]] ?? 0);
    erase(line, margin, RIGHT_NOTE.exec(part(margin))?.[0]);
  }
  return { text: { ...text, bytes }, labels };
}

/** The ends that labels name. Where only one of two gaps has a label, the other gap is the other end. */
export function labelledEnds(labels: readonly Label[], frame: Frame, walls: Uint8Array): Ends | undefined {
  if (labels.length === 0) return undefined;
  const gaps = [...border(frame)].flatMap((at) =>
    outerSides(frame, at)
      .filter((side) => !hasDirection(walls[cellAt(frame, at)], side))
      .map((side) => ({ at, side })),
  );
  const named = (end: Label["end"]): Position[] => [
    ...new Set(labels.flatMap((label) => (label.end === end && gapAt(label, frame, gaps)?.at) || [])),
  ];
  const starts = named("start");
  const goals = named("goal");
  if (starts.length > 1 || starts.length + goals.length === 0) return undefined;
  const others = gaps.map(({ at }) => at).filter((at) => !starts.includes(at) && !goals.includes(at));
  const other = others.length === 1 ? others : [];
  return { start: starts[0] ?? other[0], goals: goals.length > 0 ? goals : other };
}

interface Gap {
  readonly at: Position;
  readonly side: Direction;
}

/** The nearest gap on the side that a label faces, if it is no more than a cell away. A whole word may name a closed side. */
function gapAt({ place: { line, column }, radius }: Label, frame: Frame, gaps: readonly Gap[]): Gap | undefined {
  const { left, right, top, bottom, rows, columns } = frame;
  if (line < top - LABEL_REACH || line > bottom + LABEL_REACH) return undefined;
  const isBeside = line >= top && line <= bottom;
  const facing = isBeside ? (column - 1 < (left + right) / 2 ? LEFT : RIGHT) : line < top ? UP : DOWN;
  const width = (right - left) / columns;
  const height = (bottom - top) / rows;
  const distance = ({ at }: Gap): number =>
    isBeside
      ? Math.abs((line - top) / height - at.row - 1 / 2)
      : (Math.abs(column - 1 - left - (at.column + 1 / 2) * width) - radius) / width;
  const [nearest] = gaps
    .filter((gap) => gap.side === facing && distance(gap) <= 1)
    .sort((a, b) => distance(a) - distance(b));
  if (nearest || !isBeside || line === top || radius <= 1) return nearest;
  const row = Math.ceil((line - top) / height) - 1;
  return { at: { row, column: facing === LEFT ? 0 : columns - 1 }, side: facing };
}

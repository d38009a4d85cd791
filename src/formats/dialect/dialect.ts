// A dialect is how one file spells a maze. It is data, taken from a reading of that file, and it can write other mazes.

import { border } from "../ends.js";
import { sampleOf } from "../text/lines.js";
import type { BitMasks } from "./bit-masks.js";
import { eachCell, type Punctuation } from "./cells.js";
import type { Role } from "./conventions.js";
import type { Note } from "./notes.js";
import type { Field, Numeral } from "./numbers.js";
import { mazeOf, type WholeReading } from "./readings.js";

/** A line above or below the grid: text, and the numbers that differ from maze to maze. */
export type Template = readonly (string | { readonly field: Field })[];

/** How a file spells a maze. */
export interface Dialect {
  readonly above: readonly Template[];
  readonly below: readonly Template[];
  readonly punctuation: Punctuation;
  /** A maze with no such mark has no `start` or `goal`. */
  readonly symbols: Readonly<Record<"wall" | "floor", string> & Partial<Record<Role, string>>>;
  /** Where each cell is a bit mask of its walls. */
  readonly masks?: BitMasks["spelling"] | undefined;
  /** What the positions in its header count from. */
  readonly base: number;
  /** What stands for an end that neither a mark nor a number gives. */
  readonly impliedEnds: "openings" | "corners" | "none";
  /** Whether its border is wall, but for the ends. */
  readonly isEnclosed: boolean;
}

/** The dialect of a file, as it was read. */
export function dialectOf(reading: WholeReading): Dialect {
  const { layout, table, legend, masks, placement } = reading;
  const { notes, numbers } = layout;
  const { ends, maze } = mazeOf(reading);
  const fields = new Map([...numbers.fields, ...endFields(reading)]);
  const isKept = (note: Note): boolean => note.kind === "terminator" || note.kind === "numbers";
  const gaps = [...border(table)].filter(
    (at) => !legend.wall.includes(table.at(at)) && legend.floor.includes(table.at(at)),
  );
  // A mark where the header puts the start is the start's, whatever its letter.
  const start =
    [...legend.start, ...legend.goal].find((symbol) => placement.counting && symbol === table.at(placement.ends[0])) ??
    legend.start[0];
  const hasEnds = Boolean(maze.start) && maze.goals.length > 0;
  const isEnclosed =
    !masks && gaps.length <= (ends === "stated" && legend.start.length + legend.goal.length > 1 ? 0 : 2);
  return {
    above: notes.above.filter(({ kind }) => kind !== "ruler").map((note) => templateOf(note, fields)),
    below: notes.below
      .filter((note) => isKept(note) || [...fields.keys()].some(({ line }) => line === note.number))
      .map((note) => templateOf(note, fields)),
    punctuation: punctuationOf(reading),
    symbols: {
      wall: legend.wall[0] ?? (legend.floor[0] === "0" ? "1" : "#"),
      floor: legend.floor[0] ?? (legend.wall[0] === "1" ? "0" : " "),
      start,
      goal: legend.goal.find((symbol) => symbol !== start || legend.start.includes(symbol)),
    },
    masks: masks?.spelling,
    base: placement.counting?.headerBase ?? 0,
    impliedEnds: ends === "openings" || (ends === "stated" && hasEnds) ? "openings" : isEnclosed ? "none" : "corners",
    isEnclosed: isEnclosed && ends !== "corners" && ends !== "custom",
  };
}

function endFields({ layout, placement: { counting } }: WholeReading): [Numeral, Field][] {
  const axes = counting?.order === "rows-first" ? (["Row", "Column"] as const) : (["Column", "Row"] as const);
  return (counting ? layout.numbers.ends : []).map((numeral, at) => [
    numeral,
    `${at < 2 ? "start" : "goal"}${axes[at % 2]}`,
  ]);
}

function templateOf({ number, text }: Note, fields: ReadonlyMap<Numeral, Field>): Template {
  const own = [...fields].filter(([{ line }]) => line === number).sort(([one], [other]) => one.index - other.index);
  let end = 0;
  const parts = own.flatMap(([{ index, length }, field]) => {
    const before = text.slice(end, index);
    end = index + length;
    return [before, { field }];
  });
  return [...parts, text.slice(end)];
}

/** Copies what stands round the cells of the first row, and after those of the last. */
function punctuationOf({ layout: { file, block }, table }: WholeReading): Punctuation {
  const { cells, lines, left, pitch } = block;
  if (cells.punctuation) return cells.punctuation;
  const isStream = block.columns !== table.columns;
  const indent = " ".repeat(cells.separator === "" ? left : 0);
  const joined = (between: string, open = indent, close = ""): Punctuation => ({
    open,
    between,
    rowBreak: isStream ? between : `${close}\n${open}`,
    close,
  });
  if (block.columns === 1) return joined(isStream ? "\n" : "");
  const top = file.bytesOf(lines[0]);
  const slice = (start: number, end?: number): string => sampleOf(file.text, { bytes: top.subarray(start, end) });
  if (!cells.separator) return joined(" ".repeat(pitch - 1), indent, pitch > 1 && slice(0).endsWith(" ") ? " " : "");
  const spans: { start: number; end: number }[] = [];
  eachCell(top, cells.separator, (start, end) => spans.push({ start, end }));
  const own = spans.slice(left, left + block.columns);
  const pair = own.findIndex(({ start, end }, at) => at > 0 && start < end && own[at - 1].start < own[at - 1].end);
  const between = pair < 0 ? cells.separator : slice(own[pair - 1].end, own[pair].start);
  return joined(between, left > 0 ? "" : slice(0, own[0].start), slice(own[own.length - 1].end));
}

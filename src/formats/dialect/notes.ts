// What the lines round a grid are: numbers, a legend, prose, a terminator, another maze, or nothing that Clew knows.

import { fieldsOf, isProse } from "../text/line-kinds.js";
import { type Line, linesOf, SPACE, sampleOf, type Text, trimmedLength } from "../text/lines.js";
import { type Block, symbolsOf } from "./blocks.js";
import { type Role, roleNamed, WORDS } from "./custom.js";
import { type Charge, notAMaze, POINTS } from "./score.js";

/** A line of the file that is not a row. */
export interface Note {
  readonly number: number;
  readonly text: string;
  readonly kind: "numbers" | "prose" | "terminator" | "ruler" | "row" | "odd";
}

/** The lines round a block. Those below it end where another maze begins. */
export interface Notes {
  readonly above: readonly Note[];
  readonly below: readonly Note[];
  readonly hasAnotherMaze: boolean;
  readonly charges: readonly Charge[];
}

/** A word such as START, where it stands in the file. */
export interface Pointer {
  readonly role: Role;
  readonly line: number;
  readonly column: number;
}

/** Whole numbers and nothing else, but perhaps a comment, or a list of symbols as in `7x9# .SE`. */
export const NUMBERS =
  /^(?!\s*0\d\d)[\s"([]*-?\d{1,10}(?:[\s",;x×:()[\]]+-?\d{1,10}){0,7}[\s",;)\]]*(?:\s(?:[#([]|\/\/)?\s*[A-Za-z]{2}.*)?$|^\d+x\d+\S/;
const CODE = /[{;]\s*$|^\s*(?:def |class |import |return\b|#include|[})]\s*$)/;
const COMMENT = /^\s*(?:\/\/|; +\w)|^"?sep=.?"?$|^[v^|↓↑ ]+$|^\S{1,2} *[=:] *\S|^\s*[A-Za-z]+[ :=]+\(?\d+, ?\d/;
const RULE = /^\s*(?:-{3,}|={3,})\s*$/;
/** A word beside a row, with any arrow. */
const BESIDE = /^\s*(\p{L}{2,}):? *(?:[-=]*>|→)?(?= |$|\W)|(?<= |\W)(?:<[-=]*|[-=]+>|[←→])? *(\p{L}{2,})\s*$/gu;
/** The lines below a grid that are looked at. */
const MOST_BELOW = 30;
/** So many lines of code make a file a program. */
const FEWEST_CODE_LINES = 3;

/** Gives a part to each line of a text that is not one of a block's rows. `split` are its lines as the block has them. */
export function notesRound(block: Block, text: Text, lines: readonly Line[], split: readonly Line[]): Notes {
  const [first, last] = [block.lines[0], block.lines[block.lines.length - 1]].map(
    ({ number }) => number - text.firstLine,
  );
  const notesIn = (from: number, to: number): Note[] =>
    lines.slice(from, to).flatMap((line, index) => {
      const sample = sampleOf(text, line);
      const kind = /^[\s,;"]*$/.test(sample) ? undefined : kindOf(sample, block, split[from + index]);
      return kind ? [{ number: line.number, text: sample, kind }] : [];
    });
  const [above, after] = [notesIn(0, first), notesIn(last + 1, last + 1 + MOST_BELOW)];
  const next = nextMaze(
    after,
    last + text.firstLine,
    block,
    above.some(({ kind }) => kind === "numbers"),
  );
  const below = after.slice(0, next < 0 ? undefined : next);
  const warning = {
    reason: "another maze seems to follow; only the first is read",
    place: { line: after[next]?.number },
  };
  const charges: Charge[] = [...above, ...below].map((note) => chargeFor(note, note === below[0]));
  // What is much smaller than the next grid is likelier its header or its title.
  const rest = after.slice(next).filter(({ kind }) => kind === "odd").length;
  if (next >= 0)
    charges.push({ points: block.rows <= 2 && rest > block.rows ? POINTS.unusedRow : POINTS.anotherMaze, warning });
  if ([...above, ...below].filter((note) => note.kind !== "row" && CODE.test(note.text)).length >= FEWEST_CODE_LINES) {
    charges.push({ points: POINTS.notAMaze, fault: notAMaze("it looks like source code") });
  }
  return { above, below, hasAnotherMaze: next >= 0, charges };
}

function kindOf(sample: string, { cells, alphabet, columns, left, pitch }: Block, line: Line): Note["kind"] {
  const [symbols, fields] = [symbolsOf(cells, line).filter((symbol) => symbol !== " "), fieldsOf(sample)];
  const counts = (fields.length > 2 ? fields : [...fields.join("")]).map(Number);
  if (counts.length > 2 && counts.every((count, at) => count % 10 === (counts[0] + at) % 10)) return "ruler";
  const isKnown = 2 * symbols.filter((symbol) => alphabet.has(symbol)).length > symbols.length;
  const isAsWide = Math.ceil((trimmedLength(line) - left) / pitch) === columns;
  const repeats = new Set(symbols).size < symbols.length;
  if (NUMBERS.test(sample)) {
    if (/\dx\d/.test(sample)) return "numbers";
    const isLong = cells.separator === "" ? symbols.length > 3 * fields.length : fields.length > 4;
    return isKnown && (isLong || (isAsWide && (columns > 2 || (columns === 2 && fields.length === 1))))
      ? "row"
      : "numbers";
  }
  // A list of the symbols has each once, with blanks between.
  if (isKnown && !repeats && fields.length === symbols.length && symbols.length > 2 && !isAsWide) return "prose";
  if (RULE.test(sample) && !(isAsWide && isKnown)) return "prose";
  if (
    isAsWide &&
    (cells.separator !== "" || pitch > 1) &&
    columns > 2 &&
    symbols.some((symbol) => alphabet.has(symbol))
  )
    return "row";
  if (isKnown && (isAsWide || (repeats && symbols.length > 2 && !isProse(sample) && !COMMENT.test(sample))))
    return "row";
  const isWalled = isAsWide && /^\W/.test(sample) && alphabet.has(sample[0]) && alphabet.has(sample.at(-1) as string);
  if (!isWalled && (isProse(sample) || COMMENT.test(sample))) return "prose";
  return isAsWide ? "row" : fields.join("").length <= 2 ? "terminator" : "odd";
}

/** The index of the note at which another maze begins: rows that are set apart from the first, with their header. */
function nextMaze(after: readonly Note[], lastRow: number, { rows }: Block, hasHeader: boolean): number {
  const isRow = (index: number): boolean => ["row", "odd", "terminator"].includes(after[index]?.kind);
  const top = after.findIndex(
    (_, index) => isRow(index) && (isRow(index + 1) || (hasHeader && after[index - 1]?.kind === "numbers")),
  );
  const isSetApart = top >= 0 && after[top].number > lastRow + 1 && (rows > 1 || top > 0);
  if (!isSetApart) return -1;
  return after.slice(0, top).findLastIndex(({ kind }) => kind !== "numbers" && kind !== "prose") + 1;
}

function chargeFor({ kind, number }: Note, isFirstBelow: boolean): Charge {
  if (kind === "numbers" || kind === "ruler") return { points: 0 };
  if (kind === "prose") return { points: POINTS.prose };
  if (kind === "terminator") return { points: isFirstBelow ? POINTS.terminator : 2 * POINTS.terminator };
  const warning = { reason: "this line is not taken as a row of the maze", place: { line: number } };
  return { points: kind === "row" ? POINTS.unusedRow : POINTS.oddLine, warning };
}

/** Finds the words that stand for the ends beside or round a grid, and blanks those that share a line with its rows. */
export function withoutPointers(text: Text): { text: Text; pointers: Pointer[] } {
  const [bytes, pointers] = [text.bytes.slice(), [] as Pointer[]];
  for (const line of linesOf(text)) {
    const sample = sampleOf(text, line);
    const rest = sample.replace(BESIDE, "");
    for (const { 0: whole, 1: before, 2: after, index } of isProse(rest) ||
    (/[=:]|\d\D+\d\W*$/.test(rest) && !/[#01]{3}/.test(rest))
      ? []
      : sample.matchAll(BESIDE)) {
      const role = (["start", "goal"] as const).find((name) => WORDS[name].test(before ?? after));
      if (!role || (rest.trim().length <= 2 && rest.trim() !== "" && !/[#v^]/.test(rest))) continue;
      const [column, offset] = [[...sample.slice(0, index)].length, line.bytes.byteOffset - text.bytes.byteOffset];
      pointers.push({ role, line: line.number, column: column + whole.search(/\S/) });
      if (rest.trim() !== "") bytes.fill(SPACE, offset + column, offset + column + whole.length);
    }
  }
  return { text: { ...text, bytes }, pointers };
}

/** What the notes say that some symbols mean, as in `# = wall` or `start: A, goal: B`. */
export function legendIn(notes: readonly Note[], symbols: readonly string[]): Map<string, Role> {
  // A value such as "wall" says what it is.
  const legend = new Map(
    symbols.flatMap((symbol) => [roleNamed(symbol) ?? []].flat().map((role) => [symbol, role] as const)),
  );
  for (const { text } of notes.filter(({ kind }) => kind !== "row")) {
    const tokens =
      text
        .replace(/(["'`])(.)\1/g, (_, __, inner) => (inner === " " ? " space " : ` ${inner} `))
        .match(/[\p{L}\d]+|\S/gu) ?? [];
    const terms = tokens.flatMap((token, index) => termOf(token, index > 0, symbols));
    const isSymbolFirst = terms.find((term) => term.symbol ?? term.role)?.symbol !== undefined;
    for (const [index, { symbol }] of terms.entries()) {
      const role = isSymbolFirst
        ? roleAfter(terms, index)
        : terms[index - 1]?.isLink
          ? terms[index - 2]?.role
          : undefined;
      if (symbol !== undefined && role && !legend.has(symbol)) legend.set(symbol, role);
    }
  }
  return legend;
}

interface Term {
  readonly symbol?: string;
  readonly role?: Role | undefined;
  /** Whether it joins a symbol to its meaning. */
  readonly isLink?: boolean;
}

function termOf(token: string, mayLink: boolean, symbols: readonly string[]): Term[] {
  if (mayLink && /^(?:[=:→]|is|are|marks?|means?|for|represents?)$/i.test(token)) return [{ isLink: true }];
  if (symbols.includes(token)) return [{ symbol: token }];
  if (/^(?:spaces?|blanks?)$/i.test(token)) return [{ symbol: " " }];
  if (/^(?:an?|the|[,;>()])$/i.test(token)) return [];
  return [token === "-" ? { isLink: true } : { role: roleNamed(token) }];
}

/** With no link, as in `# path finding`, a word is a symbol's meaning only if nothing more follows it. */
function roleAfter(terms: readonly Term[], index: number): Role | undefined {
  const end = terms.findIndex(({ symbol }, at) => at > index && symbol !== undefined);
  const meaning = terms.slice(index + 1, end < 0 ? undefined : end);
  const isAfterWord = index > 0 && Object.values(terms[index - 1]).every((value) => value === undefined);
  const isTitle = isAfterWord && terms.filter(({ symbol }) => symbol).length === 1;
  return (meaning[0]?.isLink || meaning.length === 1) && !isTitle ? meaning.find(({ role }) => role)?.role : undefined;
}

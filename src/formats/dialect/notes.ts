// What the lines round a grid are: numbers, a legend, prose, a terminator, another maze, or nothing that Clew knows.

import type { LineIndex } from "../text/line-index.js";
import { fieldsOf, isProse } from "../text/line-kinds.js";
import { linesOf, SPACE, sampleOf, type Text } from "../text/lines.js";
import type { Block } from "./blocks.js";
import { isMask, type Role, roleNamed, WORDS } from "./conventions.js";
import { type Charge, notAMaze, POINTS, pointsIf, scoreOf } from "./score.js";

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

/** Fewer symbols, numbers or rows than this may be alike by chance. */
const SEVERAL = 3;
/** A header's line has at most so many numbers, of about so many digits. */
const HEADER_LINE = { numbers: 4, digits: 3 };
const DIGITS = 10;
/** An outer wall may have an entrance and an exit in one side. */
const MOST_DOORS = 2;
/** Wall, floor and two marks. */
const MOST_TILE_NUMBERS = 4;

/** Classifies each line of a file that is not one of a block's rows. */
export function notesRound(block: Block, file: LineIndex): Notes {
  const first = block.lines[0];
  const last = block.lines[block.rows - 1];
  const notesIn = (from: number, to: number): Note[] =>
    [...file.all.subarray(from, to)]
      .filter((line) => /[^\s,;"]/.test(file.sampleOf(line)))
      .map((line) => ({ number: file.numberOf(line), text: file.sampleOf(line), kind: kindOf(file, line, block) }));
  const above = notesIn(0, first);
  const after = notesIn(last + 1, last + 1 + MOST_BELOW);
  const hasHeader = above.some(({ kind }) => kind === "numbers");
  const next = nextMaze(after, file.numberOf(last), block, hasHeader);
  const below = after.slice(0, next < 0 ? undefined : next);
  const charges = [...above, ...below].map((note) => chargeFor(note, note === below[0]));
  if (next >= 0) {
    // What is much smaller than the next grid is likelier its header or its title.
    const isTitle = block.rows < SEVERAL && after.slice(next).filter(({ kind }) => kind === "odd").length > block.rows;
    const reason = "another maze seems to follow; only the first is read";
    const warning = { reason, place: { line: after[next].number } };
    charges.push({ points: isTitle ? POINTS.unusedRow : POINTS.anotherMaze, warning });
    if (next === 0) {
      const lacksTopWall = lacksTopWallOf(block, after[0].number - file.numberOf(0));
      charges.push(footerCharge(after), pointsIf(lacksTopWall, POINTS.anotherMazeWithoutTopWall));
    }
  }
  if ([...above, ...below].filter((note) => note.kind !== "row" && CODE.test(note.text)).length >= FEWEST_CODE_LINES)
    charges.push({ points: POINTS.notAMaze, fault: () => notAMaze("it looks like source code") });
  return { above, below, charges };
}

function kindOf(file: LineIndex, line: number, { cells, alphabet, columns, left, pitch }: Block): Note["kind"] {
  const sample = file.sampleOf(line);
  const symbols = cells.symbolsOf(line).filter((symbol) => symbol !== " ");
  const fields = fieldsOf(sample);
  if (isRuler(fields)) return "ruler";
  const known = symbols.filter((symbol) => mayBeTile(symbol, alphabet)).length;
  const isKnown = 2 * known > symbols.length;
  const isAsWide = Math.ceil((cells.drawn[line] - left) / pitch) === columns;
  if (NUMBERS.test(sample)) {
    const isPacked = cells.separator === "";
    const isLong = isPacked ? symbols.length > HEADER_LINE.digits * fields.length : fields.length > HEADER_LINE.numbers;
    const fillsRow = isAsWide && (columns >= SEVERAL || columns > fields.length);
    return isKnown && (isLong || fillsRow) && !/\dx\d/.test(sample) ? "row" : "numbers";
  }
  if (isKnown && isAsWide) return "row";
  const isSeveral = symbols.length >= SEVERAL;
  const repeats = new Set(symbols).size < symbols.length;
  const listsSymbols = isKnown && isSeveral && !repeats && fields.length === symbols.length;
  if (listsSymbols || RULE.test(sample)) return "prose";
  const isSplit = cells.separator !== "" || (pitch > 1 && !isProse(sample));
  const isWalled = /^\W/.test(sample) && alphabet.has(sample[0]) && alphabet.has(sample.slice(-1));
  if (isAsWide && (isWalled || (isSplit && columns >= SEVERAL && known > 0))) return "row";
  if (isProse(sample) || COMMENT.test(sample)) return "prose";
  // A footer may be as wide as the grid by chance.
  const isFooter = known === 0 && file.drawn[line - 1] === 0;
  if ((isAsWide && !isFooter) || (isKnown && isSeveral && repeats)) return "row";
  return fields.join("").length < SEVERAL ? "terminator" : "odd";
}

/** The rows of a matrix may lack one of its two digits, and those of bit masks many of theirs. */
function mayBeTile(symbol: string, alphabet: ReadonlySet<string>): boolean {
  if (alphabet.has(symbol)) return true;
  if (/^[01]$/.test(symbol)) return alphabet.has("0") || alphabet.has("1");
  return alphabet.size > MOST_TILE_NUMBERS && isMask(symbol) && [...alphabet].every(isMask);
}

/** Whether a line numbers the columns, from 0 or 1, perhaps by their last digits. */
function isRuler(fields: readonly string[]): boolean {
  const counts = fields.length >= SEVERAL ? fields : [...fields.join("")];
  const first = Number(counts[0]);
  const countsUp = (count: string, at: number): boolean => Number(count) % DIGITS === (first + at) % DIGITS;
  return counts.length >= SEVERAL && first <= 1 && counts.every(countsUp);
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

/**
 * Where more rows follow an empty line, the file may be one maze or two. Both readings must pay for the footer, or
 * cutting the maze at the empty line would be a way to avoid that.
 */
function footerCharge(after: readonly Note[]): Charge {
  const footer = after.slice(after.findLastIndex(({ kind }) => kind === "row") + 1);
  const points = scoreOf(footer.map((note, index) => chargeFor(note, index === 0)));
  return pointsIf(after[0].kind === "row", Math.min(points, POINTS.mostForFooterOfAnotherMaze));
}

/** Whether a block starts with a wall, but a line of its width does not, and so cannot start another maze of its kind. */
function lacksTopWallOf({ cells, lines: [top], left, columns }: Block, line: number): boolean {
  const wall = cells.codeAt(top, left);
  const isWall = (index: number): boolean =>
    cells.bytesOf(index).filter((code) => code === wall).length >= columns - MOST_DOORS;
  return cells.drawn[line] === cells.drawn[top] && isWall(top) && !isWall(line);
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
  const bytes = text.bytes.slice();
  const pointers: Pointer[] = [];
  for (const line of linesOf(text)) {
    const sample = sampleOf(text, line);
    // Looking up Unicode's letters is slow, and most lines have none.
    if (!/[a-z]{2}/i.test(sample)) continue;
    const rest = sample.replace(BESIDE, "").trim();
    const isSetting = /[=:]|\d\D+\d\W*$/.test(rest) && !/[#01]{3}/.test(rest);
    const isLegend = /^[^#v^]{1,2}$/.test(rest);
    if (isProse(rest) || isSetting || isLegend) continue;
    for (const { 0: whole, 1: before, 2: after, index } of sample.matchAll(BESIDE)) {
      const role = (["start", "goal"] as const).find((name) => WORDS[name].test(before ?? after));
      if (!role) continue;
      const column = [...sample.slice(0, index)].length;
      const offset = line.bytes.byteOffset - text.bytes.byteOffset;
      pointers.push({ role, line: line.number, column: column + whole.search(/\S/) });
      if (rest !== "") bytes.fill(SPACE, offset + column, offset + column + whole.length);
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
  for (const { text } of notes.filter(({ kind, text }) => kind !== "row" && /[a-z]/i.test(text))) {
    const tokens =
      text
        .replace(/(["'`])(.)\1/g, (_, __, inner) => (inner === " " ? " space " : ` ${inner} `))
        .match(/[\p{L}\d]+|\S/gu) ?? [];
    const terms = tokens.flatMap((token, index) => termOf(token, index > 0, symbols));
    const isSymbolFirst = terms.find((term) => term.symbol ?? term.role)?.symbol !== undefined;
    for (const [index, { symbol }] of terms.entries()) {
      const roleBefore = terms[index - 1]?.isLink ? terms[index - 2]?.role : undefined;
      const role = isSymbolFirst ? roleAfter(terms, index) : roleBefore;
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

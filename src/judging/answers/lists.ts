// Reads the answers that are lists: of positions, of moves, or of exits.

import { COLUMN_STEP, type Direction, DOWN, LEFT, RIGHT, ROW_STEP, UP } from "../../grid/direction.js";
import type { Maze } from "../../grid/maze.js";
import { cellAt, isSame, NO_CELL, type Position, positionOf } from "../../grid/position.js";
import { latticeOf } from "../../grid/search-space.js";
import type { JudgingOptions } from "../judging-options.js";
import { anyOf, holdsPhrase, saysNoRoute, sentenceOf, withoutTraces } from "./text.js";

/** What parts a row from its column: `][`, a comma or blank, the word for a column, or `;` within brackets. */
const SEPARATOR = '\\]\\[|[ ,\\t]{1,9}|[ ,;|\\t]{0,9}"?c(?:ol(?:umn)?)?[" :=]{0,3}|; ?(?=\\d{1,9}[)\\]>])';
/** A row and a column as people write them: `3, 1`, `(3,1)`, `[3][1]`, `3 1`, `row 3, column 1`, `r3c1`, or JSON. */
const POSITION = `(?<![\\d.])(-?\\d{1,9})(?:${SEPARATOR})(-?\\d{1,9})(?!\\.?\\d)`;

const POSITIONS = new RegExp(POSITION, "gi");
/** "1." or "Step 12:" at the head of a line. */
const NUMBERING = /^\s*(?:(?:step|exit|move) #?\d+\s*[:.)-]|#?\d+[:.)])\s*(?=[^\d\s]|\d+[ ,]+\d)/i;
/** The words that may stand among a list's positions. Any other makes the line a remark. */
const FILLER = /\b(?:r|row|path|route|solution|exits?|found|positions?|steps?|an?|the|is|at|to|and|then)\b/gi;
/** A line with this many positions is a list, whatever introduces it. */
const SURE_LIST = 3;

/** The position in a match of {@link POSITION}, whose text counts from `base`. */
function positionIn(match: RegExpMatchArray, base: number): Position {
  return { row: Number(match[1]) - base, column: Number(match[2]) - base };
}

function positionsIn(text: string, base = 1): Position[] {
  return Array.from(text.matchAll(POSITIONS), (match) => positionIn(match, base));
}

/** The positions that a line lists. A remark that only mentions one, such as "Visiting 3, 1", lists none. */
function listedPositions(line: string, base = 1): Position[] {
  if (!/\d/.test(line)) return [];
  const list = /"(?:path|exits)":\s*(\[.*?\])\s*(?:,\s*"|\})/.exec(line)?.[1] ?? line.replace(NUMBERING, "");
  const positions = positionsIn(list, base);
  const isRemark = /[a-z\d]/i.test(list.replace(POSITIONS, "").replace(FILLER, ""));
  return isRemark && positions.length < SURE_LIST ? [] : positions;
}

/** The routes that an answer gives as positions. A line of several that goes back to the first begins another. */
export function listedPaths(lines: readonly string[], base?: number): Position[][] {
  const paths: Position[][] = [];
  let isAfterRemark = false;
  for (const line of lines.filter(Boolean)) {
    const positions = listedPositions(line, base);
    const path = paths.at(-1);
    const mayBegin = isAfterRemark || positions.length > 1;
    isAfterRemark = positions.length === 0;
    if (isAfterRemark) continue;
    if (!path || (mayBegin && path.length > 1 && isSame(positions[0], path[0]))) paths.push(positions);
    else for (const at of positions) path.push(at);
  }
  return paths.length > 0 ? paths : [narratedPositions(lines, base)].filter(({ length }) => length > 0);
}

/** Words that show a line to be a search's progress or a prompt, so that its numbers are not the answer. */
const SEARCH_OR_PROMPT_WORDS =
  /\b(?:no|not|cannot|visit|explor|check|look|search|try|tried|push|pop|back|dead|debug|enter|start|from|already)(?:s|e|ed|ing)?\b|n't|\?/i;
const EXIT_WORDS = /\b(?:exits?|openings?|ways? out|way\(s\) out)\b/i;

/**
 * For an answer with no plain list: the positions of the longest series of lines that differ only in their numbers,
 * such as "Move to (2, 1)" or `Square(row=2, col=1)`.
 */
function narratedPositions(lines: readonly string[], base = 1): Position[] {
  const byWording = new Map<string, Position[]>();
  for (const line of lines.filter((text) => /\d/.test(text) && !SEARCH_OR_PROMPT_WORDS.test(text))) {
    const positions = positionsIn(line, base);
    const wording = line.replace(/\d+/g, "");
    if (positions.length !== 1) continue;
    if (!byWording.has(wording)) byWording.set(wording, []);
    byWording.get(wording)?.push(positions[0]);
  }
  const longest = [...byWording.values()].reduce((best, each) => (each.length > best.length ? each : best), []);
  return longest.length >= SURE_LIST ? longest : [];
}

/** For an answer with no plain list: the positions in its sentences about exits, such as "You can exit at 3, 1". */
function narratedExits(lines: readonly string[], base?: number): Position[] {
  return lines
    .filter((line) => EXIT_WORDS.test(line) && !SEARCH_OR_PROMPT_WORDS.test(line))
    .flatMap((line) => positionsIn(line, base));
}

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  N: UP,
  S: DOWN,
  E: RIGHT,
  W: LEFT,
  U: UP,
  D: DOWN,
  R: RIGHT,
  L: LEFT,
};
/** Whatever comes before the moves: "Got:", "File name?", "The route is", "3." or "Step 3: go". */
const LABEL = /^(?:.*(?:[:=?]|\bIS\b|[A-Z]{2} ?>(?= ))| *\d+[.)])? *(?:(?:MOVED?|MOVING|GO|WENT)\b)?/;
const LONGEST_LABEL = 200;
/** The labels of a key to a drawing's letters, or to the moves. */
const LEGEND =
  /^\W*(?:START|END|EXIT|GOAL|FINISH|WALLS?)\W*$|\b(?:ORDER|KEYS?|PRESS|TYPE|ALLOWED|VALID|OPTIONS)\b[^:?]*:\W*$/;
/** What Python prints before a constant: the `Direction.` of `Direction.LEFT`. */
const ENUM_NAME = /\b(?:DIR|DIRECTION|MOVE|ACTION|HEADING)S?\.(?=[A-Z])/g;

const ARROWS: Readonly<Record<string, string>> = {
  "^": "U",
  V: "D",
  "<": "L",
  ">": "R",
  "↑": "U",
  "↓": "D",
  "←": "L",
  "→": "R",
};
const CLOCKWISE = "URDL";
/** Counts such as `999E` let a short text stand for a very long walk. One past this is not read as moves. */
const MOST_MOVES = { least: 100_000, forEachCell: 4 };
const COUNTED_MOVE = /(\d+)(\D)/g;
const QUARTER_TURNS: Readonly<Record<string, number>> = { R: 1, L: 3 };

/** For each series of moves in an answer, the paths that it may mean, start included. */
export function pathsOfMoves(maze: Maze, start: Position, lines: readonly string[]): Position[][][] {
  const series = maze.shape === "square" ? seriesOfMoves(lines) : [];
  if (countMoves(series.join("")) > MOST_MOVES.least + MOST_MOVES.forEachCell * maze.rows * maze.columns) return [];
  return series.map((written) => readingsOf(maze, start, written));
}

/** Moves under labels that differ only in numbers are one series. If there is a longer one, a lone letter is a reply such as "N". */
function seriesOfMoves(lines: readonly string[]): string[] {
  const byLabel = new Map<string, string>();
  let key = "";
  for (const line of lines.filter(Boolean)) {
    const capitals = line.toUpperCase().replace(/\(\d+ [A-Z]+\)\W?$/, "");
    const label = LABEL.exec(capitals.slice(0, LONGEST_LABEL))?.[0] ?? "";
    const moves = LEGEND.test(label) ? "" : movesIn(capitals.slice(label.length));
    const words = label.replace(/[^A-Z]|\b(?:STEP|MOVED?|MOVING|GO|WENT)\b/g, "");
    if (words || !moves) key = moves ? words : "";
    if (moves) byLabel.set(key, (byLabel.get(key) ?? "") + moves);
  }
  const longer = [...byLabel.values()].filter(({ length }) => length > 1);
  return longer.length > 0 ? longer : [...byLabel.values()].slice(0, 1);
}

function readingsOf(maze: Maze, start: Position, written: string): Position[][] {
  const moves = written.replace(COUNTED_MOVE, (_, count: string, move: string) => move.repeat(Number(count)));
  const readings = moves.includes("F")
    ? firstHeadings(maze, start).map((heading) => withAbsoluteMoves(moves, heading))
    : [moves];
  return readings.map((reading) => pathOf(maze, start, reading));
}

function countMoves(written: string): number {
  let total = written.length;
  for (const [run, count] of written.matchAll(COUNTED_MOVE)) total += Number(count) - run.length;
  return total;
}

/** Into the maze from a start on its edge, and otherwise any, as indexes into {@link CLOCKWISE}. */
function firstHeadings({ rows, columns }: Maze, { row, column }: Position): number[] {
  const facesIn = [row === rows - 1, column === 0, row === 0, column === columns - 1];
  return [...facesIn.keys()].filter((heading) => facesIn[heading] || !facesIn.includes(true));
}

/** Turns a robot's moves (forward, turn left, turn right) into U, D, L and R. */
function withAbsoluteMoves(moves: string, firstHeading: number): string {
  let heading = firstHeading;
  return moves.replace(/[FLR]/g, (move) => {
    heading = (heading + (QUARTER_TURNS[move] ?? 0)) % CLOCKWISE.length;
    return move === "F" ? CLOCKWISE[heading] : "";
  });
}

function pathOf(maze: Maze, start: Position, moves: string): Position[] {
  const lattice = latticeOf(maze.terrain);
  const path = [start];
  for (const move of moves) {
    const at = path[path.length - 1];
    const direction = DIRECTIONS[move];
    const next = lattice.contains(at.row, at.column) ? lattice.neighbour(cellAt(maze, at), direction) : NO_CELL;
    const offTheMaze = { row: at.row + ROW_STEP[direction], column: at.column + COLUMN_STEP[direction] };
    path.push(next === NO_CELL ? offTheMaze : positionOf(maze, next));
  }
  return path;
}

function movesIn(moves: string): string {
  const arrows = moves.replace(/[\s,]/g, "");
  if (/^[<>^V↑↓←→]+$/.test(arrows)) return Array.from(arrows, (arrow) => ARROWS[arrow]).join("");
  const letters = moves
    .replace(ENUM_NAME, "")
    .replace(/\b(?:NORTH|SOUTH|EAST|WEST|UP|DOWN|RIGHT|LEFT|FORWARD)\b/g, (word) => word[0])
    .replace(/[-\s,;.>→"'[\]]/g, "");
  if (!/^(?:[NSEW\d]+|[UDLR\d]+|[FLR\d]+)$/.test(letters) || /\d$|\d{4}/.test(letters)) return "";
  return letters;
}

/** What an answer to "list the exits" says. */
export interface Transcript {
  /** Every position that it gives as the start, valid or not. */
  readonly starts: readonly Position[];
  readonly saysInvalid: boolean;
  readonly saysNoExit: boolean;
  /** How many exits it says that there are. */
  readonly count: number | undefined;
  readonly exits: readonly Position[];
  /** Whether it calls its positions exits. */
  readonly namesExits: boolean;
}

const START = new RegExp(`\\b(?:starting(?: \\w+)? (?:from|at)|invalid (?:location|position))[ :([]*${POSITION}`, "i");
const INVALID = anyOf(
  "\\b(?:invalid|illegal|bad|not (?:a )?valid)(?: \\w+)? (?:location|position|start|row|column|point|coordinates)",
  "\\b(?:location|position|start|point)\\b.{0,30} (?:invalid|not (?:a )?valid|a wall)",
  "(?:unable to|can ?not|can['’]?t|could ?n[o'’]t) (?:start|begin)",
  "\\b(?:start|location|position).{0,30}\\b(?:out of (?:bounds|range)|(?:outside|off) the maze)",
  "^invalid\\W*$",
);
const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const COUNT = anyOf(
  `(?<![\\d,] ?)\\b(\\d+|${NUMBER_WORDS.join("|")}) (?:reachable |possible |total )?exit(?:s|\\(s\\))?(?!\\w)`,
  "(?<!\\b(?:to|or) |\\d[-.:)\\]] ?)\\bexits?(?: found| count)? ?[:=(] ?(\\d+)(?![\\d ,]*\\d)",
  '"exits": ?\\[\\]',
);

const EXITS_LABEL = /^(?!.*\b(?:path|route)\b).*\bexits\b[^:]*:/i;

/** Cuts pasted runs apart: where a start, or the heading of the exits, is given again after a result. */
export function runsIn(lines: readonly string[]): string[][] {
  const runs: string[][] = [[]];
  let seen = { start: false, heading: false, result: false };
  for (const line of lines) {
    const sentence = sentenceOf(line);
    const start = START.test(sentence);
    const heading = sentence.endsWith(":") && (COUNT.test(sentence) || EXITS_LABEL.test(sentence));
    if (seen.result && ((start && seen.start) || (heading && seen.heading))) {
      runs.push([]);
      seen = { start: false, heading: false, result: false };
    }
    const isListed = (seen.start || seen.heading) && listedPositions(line).length > 0;
    const result = isListed || INVALID.test(sentence) || saysNoRoute(sentence);
    seen = { start: seen.start || start, heading: seen.heading || heading, result: seen.result || result };
    runs[runs.length - 1].push(line);
  }
  return runs;
}

/** Reads an exits answer, leaving out prompts, echoes and remarks. */
export function readTranscript(answer: readonly string[], { base, phrases }: JudgingOptions = {}): Transcript {
  const lines = answer.filter(Boolean);
  const sentences = lines.map(sentenceOf);
  const countAt = sentences.findLastIndex((sentence) => COUNT.test(sentence));
  const startAt = sentences.findLastIndex((sentence) => START.test(sentence));
  const noExitAt = sentences.findLastIndex(
    (sentence, index) => saysNoRoute(sentence) || holdsPhrase(lines[index], phrases?.noExit),
  );
  const invalidAt = sentences.findLastIndex(
    (sentence, index) => INVALID.test(sentence) || holdsPhrase(lines[index], phrases?.invalidStart),
  );
  const count = countAt < 0 ? undefined : countIn(sentences[countAt]);

  // Numbers above the result are echoes of the input, unless the exits were printed as they were found.
  const listedFrom = (first: number): Position[] =>
    withoutTraces(lines)
      .slice(first)
      .flatMap((line, index) => listedPositions(first + index === countAt ? afterCount(line) : line, base));
  const headings = [countAt, startAt, noExitAt, invalidAt].filter((index) => index >= 0);
  const refuses = noExitAt >= 0 || invalidAt >= 0 || count === 0;
  const firsts = count ? [...headings, 0] : [Math.max(0, ...headings)];
  return {
    starts: startsIn(sentences, base),
    namesExits: sentences.some((sentence) => EXITS_LABEL.test(sentence)),
    saysInvalid: invalidAt >= 0,
    saysNoExit: noExitAt >= 0 || count === 0,
    count,
    exits: firsts.map(listedFrom).find((exits) => exits.length > 0) ?? (refuses ? [] : narratedExits(lines, base)),
  };
}

/** Whether an answer is plainly about exits, and not about a route. */
export function isAboutExits({ starts, saysInvalid, saysNoExit, count, namesExits }: Transcript): boolean {
  return (starts.length > 0 && saysNoExit) || saysInvalid || namesExits || count !== undefined;
}

function startsIn(sentences: readonly string[], base = 1): Position[] {
  return sentences
    .map((sentence) => START.exec(sentence))
    .filter((match) => match !== null)
    .map((match) => positionIn(match, base));
}

function countIn(sentence: string): number {
  const [, before, after] = COUNT.exec(sentence) as RegExpExecArray;
  const count = (before ?? after ?? "0").toLowerCase();
  return NUMBER_WORDS.includes(count) ? NUMBER_WORDS.indexOf(count) : Number(count);
}

/** The list may begin on the line that counts it. */
function afterCount(line: string): string {
  return line.slice(line.search(/exit/i)).replace(/^[^:]*:|^exit\S*/i, "");
}

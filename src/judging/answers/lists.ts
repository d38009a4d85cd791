// Reads the answers that are lists: of positions, of moves, or of exits.

import { COLUMN_STEP, type Direction, DOWN, LEFT, RIGHT, ROW_STEP, UP } from "../../grid/direction.js";
import type { Maze } from "../../grid/maze.js";
import { cellAt, NO_CELL, type Position, positionOf } from "../../grid/position.js";
import { latticeOf } from "../../grid/search-space.js";
import type { JudgingOptions } from "../options.js";
import { anyOf, holdsPhrase, saysNoRoute, sentenceOf } from "./text.js";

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
export function listedPositions(line: string, base = 1): Position[] {
  if (!/\d/.test(line)) return [];
  const list = /"(?:path|exits)":\s*(\[.*?\])\s*(?:,\s*"|\})/.exec(line)?.[1] ?? line.replace(NUMBERING, "");
  const positions = positionsIn(list, base);
  const isRemark = /[a-z\d]/i.test(list.replace(POSITIONS, "").replace(FILLER, ""));
  return isRemark && positions.length < SURE_LIST ? [] : positions;
}

/** What a search says of the cells that it only tries, and a prompt of the numbers that it takes. */
const WORKING =
  /\b(?:no|not|cannot|visit|explor|check|look|search|try|tried|push|pop|back|dead|debug|enter|start|from|already)(?:s|e|ed|ing)?\b|n't|\?/i;
const EXIT_WORDS = /\b(?:exits?|openings?|ways? out|way\(s\) out)\b/i;

/**
 * For an answer with no plain list: the positions of the longest series of lines that differ only in their numbers,
 * such as "Move to (2, 1)" or `Square(row=2, col=1)`.
 */
export function narratedPositions(lines: readonly string[], base = 1): Position[] {
  const byWording = new Map<string, Position[]>();
  for (const line of lines.filter((text) => /\d/.test(text) && !WORKING.test(text))) {
    const [positions, wording] = [positionsIn(line, base), line.replace(/\d+/g, "")];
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
    .filter((line) => EXIT_WORDS.test(line) && !WORKING.test(line))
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
/** "The route is", "Moves:", "Step 3:" or "Moved". */
const LABEL = new RegExp(
  "^[A-Z ]*(?:MOVES|PATH|ROUTE|SOLUTION|DIRECTIONS|ANSWER)(?:[A-Z ]{0,20}(?:\\([^)]*\\))?[:=]| IS\\b)|" +
    "^ *(?:(?:STEP |MOVE )?\\d+[:.)] *)?(?:(?:MOVED?|MOVING|GO|WENT)\\b)?",
);
const LONGEST_LABEL = 80;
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

/** The paths that an answer's moves may mean, start included; none where it has no moves. */
export function pathsOfMoves(maze: Maze, start: Position, lines: readonly string[]): Position[][] {
  const written = maze.shape === "square" ? lines.filter(Boolean).map(movesIn).join("") : "";
  if (!written || countMoves(written) > MOST_MOVES.least + MOST_MOVES.forEachCell * maze.rows * maze.columns) return [];
  const moves = written.replace(COUNTED_MOVE, (_, count: string, move: string) => move.repeat(Number(count)));
  const readings = moves.includes("F") ? firstHeadings(maze, start).map((heading) => steered(moves, heading)) : [moves];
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

/** Turns F, L and R into U, D, L and R. */
function steered(moves: string, firstHeading: number): string {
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
    const [at, direction] = [path[path.length - 1], DIRECTIONS[move]];
    const next = lattice.contains(at.row, at.column) ? lattice.neighbour(cellAt(maze, at), direction) : NO_CELL;
    const offTheMaze = { row: at.row + ROW_STEP[direction], column: at.column + COLUMN_STEP[direction] };
    path.push(next === NO_CELL ? offTheMaze : positionOf(maze, next));
  }
  return path;
}

function movesIn(line: string): string {
  const capitals = line.toUpperCase();
  const moves = capitals.slice(LABEL.exec(capitals.slice(0, LONGEST_LABEL))?.[0].length);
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
  "\\bexits?(?: found| count)? ?[:=(] ?(\\d+)(?![\\d ,]*\\d)",
  '"exits": ?\\[\\]',
);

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
    lines
      .slice(first)
      .flatMap((line, index) => listedPositions(first + index === countAt ? afterCount(line) : line, base));
  const headings = [countAt, startAt, noExitAt, invalidAt].filter((index) => index >= 0);
  const refuses = noExitAt >= 0 || invalidAt >= 0 || count === 0;
  const firsts = count ? [...headings, 0] : [Math.max(0, ...headings)];
  return {
    starts: startsIn(sentences),
    saysInvalid: invalidAt >= 0,
    saysNoExit: noExitAt >= 0 || count === 0,
    count,
    exits: firsts.map(listedFrom).find((exits) => exits.length > 0) ?? (refuses ? [] : narratedExits(lines, base)),
  };
}

/** Whether an answer is plainly about exits, and not about a route. */
export function isAboutExits({ starts, saysInvalid, saysNoExit, count }: Transcript): boolean {
  return (starts.length > 0 && saysNoExit) || saysInvalid || count !== undefined;
}

function startsIn(sentences: readonly string[]): Position[] {
  return sentences
    .map((sentence) => START.exec(sentence))
    .filter((match) => match !== null)
    .map((match) => positionIn(match, 1));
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

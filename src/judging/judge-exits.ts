// Judges an answer to the exits exercise.

import { textLines } from "../draw/text-drawing.js";
import { exitTest } from "../grid/exits.js";
import type { Maze } from "../grid/maze.js";
import { cellAt, isInside, isSame, type Position } from "../grid/position.js";
import { counted } from "../grid/words.js";
import { findExits } from "../queries/find-exits.js";
import { isFloor } from "../queries/neighbours.js";
import { findDrawings, withoutDrawings } from "./answers/find-drawings.js";
import { readTranscript, runsIn, type Transcript } from "./answers/lists.js";
import { answerLines, holdsPhrase } from "./answers/text.js";
import { invalidStartLines } from "./classroom-wording.js";
import type { JudgingOptions } from "./judging-options.js";
import { systematicError } from "./path.js";
import { bestOf, type Fault, named, type Verdict } from "./verdict.js";

/** Judges an answer to "list the exits that can be reached from this start", which may be a wall or off the maze. */
export function judgeExits(maze: Maze, start: Position, answer: string, options: JudgingOptions = {}): Verdict {
  const lines = answerLines(answer);
  const drawings = findDrawings(maze, lines);
  const canStart = canStartAt(maze, start);
  const faults = runsIn(withoutDrawings(maze, lines, drawings)).flatMap((run) => {
    const transcript = readTranscript(run, options);
    const result = canStart
      ? judgeSearch(maze, start, transcript, options.base)
      : judgeRefusal(maze, start, transcript);
    return [...result, ...judgeStart(start, transcript, options.base)];
  });
  if (options.strict && faults.length === 0) faults.push(...missingWords(maze, start, answer));
  return { faults: [...faults, ...(bestOf(drawings)?.faults ?? [])] };
}

/** The same, where the answer must also show the maze just as it is in the file. */
export function judgeExitsAndMaze(maze: Maze, start: Position, answer: string, options: JudgingOptions = {}): Verdict {
  const verdict = judgeExits(maze, start, answer, options);
  const lines = answerLines(answer);
  const drawings = findDrawings(maze, lines);
  const model = Array.from(textLines(maze), (line) => line.trimEnd()).join("\n");
  const holdsModel = (text: readonly string[]): boolean => `\n${text.join("\n")}\n`.includes(`\n${model}\n`);
  if (verdict.faults.length > 0 || holdsModel(lines) || drawings.some((each) => holdsModel(each.lines))) return verdict;
  const problem = drawings.length > 0 ? "it has other characters in it" : "it is missing";
  return {
    faults: [{ code: "wrong-maze", message: `The maze should be printed as it is in the file, but ${problem}.` }],
  };
}

/** Whether a position is on the maze, and floor. */
export function canStartAt(maze: Maze, at: Position): boolean {
  return isInside(maze, at.row, at.column) && isFloor(maze, at);
}

/** The exercise's own prompts and result that an answer lacks. Case and spacing do not matter. */
function missingWords(maze: Maze, start: Position, answer: string): Fault[] {
  const prompts = ["maze filename", "starting row", "starting column"].map((what) => `Please enter the ${what}`);
  const count = canStartAt(maze, start) ? findExits(maze, start).length : undefined;
  const found = count ? `Found ${count} exit` : "Unsolvable";
  const result = count === undefined ? invalidStartLines(start.row + 1, start.column + 1).join("") : found;
  return [...prompts, result]
    .filter((words) => !holdsPhrase(answer, [words]))
    .map((words) => ({ code: "unreadable", message: `The exercise asks for the words "${words}".` }));
}

/** Whether a position in an answer stands for a start. A program that counts from 0 may echo it as it was typed, from 1. */
export function namesStart(at: Position, start: Position, base = 1): boolean {
  return isSame(at, start) || isSame(at, { row: start.row + 1 - base, column: start.column + 1 - base });
}

function judgeStart(start: Position, { starts, exits }: Transcript, base = 1): Fault[] {
  if (starts.length === 0 || starts.some((at) => namesStart(at, start, base))) return [];
  // Where exits are listed, they show whether every position has the same mistake.
  const advice = exits.length === 0 && systematicError([starts[0]], ([corrected]) => isSame(corrected, start), base);
  const message = `The answer gives the start as ${named(starts[0])}, but it is ${named(start)}.`;
  return [{ code: "wrong-end", message: advice ? `${message} ${advice}` : message, at: starts[0] }];
}

function judgeRefusal(maze: Maze, start: Position, { saysInvalid, saysNoExit, count, exits }: Transcript): Fault[] {
  const hasResult = saysNoExit || count !== undefined || exits.length > 0;
  if (saysInvalid && !hasResult) return [];
  const cause = isInside(maze, start.row, start.column) ? "a wall" : "off the maze";
  const refusal = invalidStartLines(start.row + 1, start.column + 1).join("");
  const remedy = saysInvalid ? "no result should follow the refusal" : `the answer should be "${refusal}"`;
  return [{ code: "wrong-verdict", message: `The start, ${named(start)}, is ${cause}, so ${remedy}.`, at: start }];
}

function judgeSearch(maze: Maze, start: Position, transcript: Transcript, base?: number): Fault[] {
  const { saysInvalid, saysNoExit, count, exits } = transcript;
  const truth = findExits(maze, start);
  if (saysInvalid) {
    return [{ code: "wrong-verdict", message: `The start, ${named(start)}, is floor, so it is valid.`, at: start }];
  }
  if (!saysNoExit && count === undefined && exits.length === 0) {
    const message = 'No result was found. List the exits as "row, column", one a line, or say "Unsolvable!"';
    return [{ code: "unreadable", message }];
  }
  const faults = compareExits(maze, exits, truth, base);
  const reachable = `${counted(truth.length, "exit")} can be reached`;
  if (saysNoExit && truth.length > 0) {
    faults.unshift({ code: "wrong-verdict", message: `The answer says that there is no way out, but ${reachable}.` });
  }
  if (count && count !== truth.length) {
    faults.push({ code: "wrong-count", message: `The answer counts ${counted(count, "exit")}, but ${reachable}.` });
  } else if (count && count !== exits.length) {
    faults.push({
      code: "wrong-count",
      message: `The answer counts ${counted(count, "exit")}, but lists ${exits.length}.`,
    });
  }
  return faults;
}

function compareExits(maze: Maze, listed: readonly Position[], truth: readonly Position[], base?: number): Fault[] {
  const [real, seen] = [new Set(truth.map(named)), new Set<string>()];
  const faults: Fault[] = [];
  for (const at of listed) {
    if (seen.has(named(at))) {
      faults.push({ code: "wrong-count", message: `The answer lists ${named(at)} again; list each exit once.`, at });
    } else if (!real.has(named(at))) {
      faults.push({ code: "false-exit", message: `The answer lists ${named(at)}, but ${whyNoExit(maze, at)}.`, at });
    }
    seen.add(named(at));
  }
  for (const at of truth.filter((exit) => !seen.has(named(exit)))) {
    faults.push({ code: "missed-exit", message: `The exit at ${named(at)} can be reached, but is not listed.`, at });
  }
  const isRight = (corrected: Position[]): boolean =>
    seen.size === real.size && real.size > 0 && corrected.every((at) => real.has(named(at)));
  const advice = faults[0]?.code === "false-exit" ? systematicError(listed, isRight, base) : undefined;
  return advice ? faults.with(0, { ...faults[0], message: `${faults[0].message} ${advice}` }) : faults;
}

function whyNoExit(maze: Maze, at: Position): string {
  if (!isInside(maze, at.row, at.column)) return "that is off the maze";
  if (!isFloor(maze, at)) return "that is a wall";
  return exitTest(maze.terrain)(cellAt(maze, at)) ? "it cannot be reached from the start" : "that is not a way out";
}

// Judges one answer that may be to either exercise: a route, or a list of exits.

import { createMaze, type Maze } from "../grid/maze.js";
import { isSame, type Position } from "../grid/position.js";
import { findDrawings, withoutDrawings } from "./answers/find-drawings.js";
import { isAboutExits, readTranscript, runsIn, type Transcript } from "./answers/lists.js";
import { answerLines } from "./answers/text.js";
import { canStartAt, judgeExits, judgeExitsAndMaze } from "./judge-exits.js";
import { judgeRoute } from "./judge-route.js";
import type { JudgingOptions } from "./judging-options.js";
import type { Verdict } from "./verdict.js";

/** What is known of the question that a program was asked. */
export interface Question {
  readonly maze: Maze;
  /** Whether the maze states a goal of its own. */
  readonly hasGoal: boolean;
  /** Where a search for exits would start, given what the answer says. With none, only a route can be meant. */
  readonly startOfExits: (transcript: Transcript) => Position | undefined;
  /** The maze with both ends of a route. It is asked for only where the answer may be one. */
  readonly withEnds: () => Maze;
}

/** A verdict, and the maze with the ends that it was reached by. */
export interface Judged {
  readonly maze: Maze;
  readonly verdict: Verdict;
  /** Where the answer was taken for exits: their start, which may be a wall or off the maze, and those listed. */
  readonly exits?: { readonly start: Position; readonly listed: readonly Position[] };
}

/** Judges an answer. Where it holds several runs, each may have its own start, and all must be right. */
export function judgeAnswer(question: Question, answer: string, options: JudgingOptions): Judged {
  const runs = runsIn(answerLines(answer));
  const judged = runs.map((run) => judgeRun(question, run, options));
  return judged.find(({ verdict }) => verdict.faults.length > 0) ?? judged[0];
}

/** A start alone may ask for the exits or for a route. The answer's form tells which, or else the kinder reading wins. */
function judgeRun(question: Question, lines: readonly string[], options: JudgingOptions): Judged {
  const answer = lines.join("\n");
  const asRoute = (): Judged => {
    const maze = question.withEnds();
    return { maze, verdict: judgeRoute(maze, answer, options) };
  };
  const transcript = readTranscript(withoutDrawings(question.maze, lines, findDrawings(question.maze, lines)), options);
  const start = question.startOfExits(transcript);
  if (!start) return asRoute();

  const { hasGoal } = question;
  const { terrain } = question.maze;
  const canStart = canStartAt(question.maze, start);
  const maze = createMaze(terrain, { start: canStart ? start : undefined });
  const verdict = options.strict
    ? judgeExitsAndMaze(createMaze(terrain), start, answer, options)
    : judgeExits(maze, start, answer, options);
  const asExits = { maze, verdict, exits: { start, listed: transcript.exits } };
  if (isAboutExits(transcript) || !canStart || (!hasGoal && verdict.faults.length === 0)) return asExits;
  const route = asRoute();
  if (!isSame(start, route.maze.start)) return asExits;
  const code = route.verdict.faults[0]?.code;
  const isList = transcript.exits.length > 0 && code === "wrong-end";
  return isList || (!hasGoal && (transcript.saysNoExit || code === "unreadable")) ? asExits : route;
}

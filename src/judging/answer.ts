// Judges one answer that may be to either exercise: a route, or a list of exits. The command and the page both ask here.

import type { FileMaze, GivenEnds } from "../formats/given-ends.js";
import type { Wording } from "../grid/errors.js";
import { exitTest } from "../grid/exits.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { cellAt, isSame, type Position } from "../grid/position.js";
import { findDrawings, withoutDrawings } from "./answers/find-drawings.js";
import { isAboutExits, readTranscript, runsIn, type Transcript } from "./answers/lists.js";
import { answerLines } from "./answers/text.js";
import { canStartAt, judgeExits, judgeExitsAndMaze } from "./judge-exits.js";
import { judgeRoute } from "./judge-route.js";
import type { JudgingOptions } from "./judging-options.js";
import type { FaultCode, Verdict } from "./verdict.js";

/** What is known of the question that a program was asked. */
export interface Question {
  readonly file: FileMaze;
  /** The start may be a wall or off the maze, since the right answer is then to refuse it. */
  readonly given: GivenEnds;
  /** The maze with both ends of a route. It is asked for only where the answer may be one, and throws if it lacks one. */
  readonly withEnds: () => Maze;
}

/** A verdict, and the maze with the ends that it was reached by. */
interface Judged {
  readonly maze: Maze;
  readonly verdict: Verdict;
  /** Where the answer was taken for exits: their start, which may be a wall or off the maze, and those listed. */
  readonly exits?: { readonly start: Position; readonly listed: readonly Position[] };
}

/** All that there is to say of an answer. */
export interface Checked extends Judged {
  /** Where the verdict rests on ends that nobody gave, the words that ask for them. The verdict must not be shown. */
  readonly request: Wording | undefined;
  /** Whether no base was given, and the answer is wrong only if its positions count from 1. */
  readonly isRightFromZero: boolean;
}

/** The faults that counting from the wrong number gives. */
const MISCOUNTED: readonly FaultCode[] = ["wrong-end", "false-exit"];

const ASK_FOR_START: Wording = [
  "the answer lists exits, but not where it started; add that, as in ",
  { option: "from", placeholder: "4,5" },
];
const ASK_FOR_ENDS: Wording = [
  "the maze marks no ends, and the answer does not join the usual ones; give ",
  ...[{ option: "from" }, " and ", { option: "to" }, " for a route, or ", { option: "from" }, " alone for exits"],
];

/** Judges an answer. It is never called wrong for missing ends that nobody gave. */
export function checkAnswer(question: Question, answer: string, options: JudgingOptions): Checked {
  const lines = answerLines(answer);
  const judged = judgeRuns(question, lines, options);
  const { faults } = judged.verdict;
  const isRightFromZero =
    options.base === undefined &&
    faults.some(({ code }) => MISCOUNTED.includes(code)) &&
    isRight(judgeRuns(question, lines, { ...options, base: 0 }));
  const checked = { ...judged, isRightFromZero, request: undefined };
  if (judged.exits || isRight(judged)) return checked;
  if (!asksForRoute(question, options) && mayListExits(question, readTranscript(lines, options)))
    return { ...checked, request: ASK_FOR_START };
  const missesGuess = hasGuessedEnds(question) && faults[0].code === "wrong-end" && !isRightFromZero;
  return missesGuess ? { ...checked, request: ASK_FOR_ENDS } : checked;
}

/** Every position at which an answer says that it starts. */
export function startsNamedIn(answer: string, options: JudgingOptions): readonly Position[] {
  return readTranscript(answerLines(answer), options).starts;
}

/** Where an answer holds several runs, each may have its own start, and all must be right. */
function judgeRuns(question: Question, lines: readonly string[], options: JudgingOptions): Judged {
  const judged = runsIn(lines).map((run) => judgeRun(question, run, options));
  return judged.find((run) => !isRight(run)) ?? judged[0];
}

/** A start alone may ask for the exits or for a route. The answer's form tells which, or else the kinder reading wins. */
function judgeRun(question: Question, lines: readonly string[], options: JudgingOptions): Judged {
  const [{ file, given }, answer] = [question, lines.join("\n")];
  const asRoute = (): Judged => {
    const maze = question.withEnds();
    return { maze, verdict: judgeRoute(maze, answer, options) };
  };
  const transcript = readTranscript(withoutDrawings(file.maze, lines, findDrawings(file.maze, lines)), options);
  const start = given.start ?? transcript.starts[0];
  if (!start || given.goals.length > 0 || options.shortest) return asRoute();
  // The exits exercise may be set on a maze that marks a goal.
  if (asksForRoute(question, options) && (!listsExits(transcript) || (file.maze.start && isRight(asRoute()))))
    return asRoute();

  const { terrain } = file.maze;
  const [hasGoal, canStart] = [statesGoal(file), canStartAt(file.maze, start)];
  const maze = createMaze(terrain, { start: canStart ? start : undefined });
  const verdict = options.strict
    ? judgeExitsAndMaze(createMaze(terrain), start, answer, options)
    : judgeExits(maze, start, answer, options);
  const asExits = { maze, verdict, exits: { start, listed: transcript.exits } };
  if (isAboutExits(transcript) || !canStart || (!hasGoal && isRight(asExits))) return asExits;
  const route = asRoute();
  if (!isSame(start, route.maze.start)) return asExits;
  const code = route.verdict.faults[0]?.code;
  const isList = transcript.exits.length > 0 && code === "wrong-end";
  return isList || (!hasGoal && (transcript.saysNoExit || code === "unreadable")) ? asExits : route;
}

function isRight({ verdict }: Judged): boolean {
  return verdict.faults.length === 0;
}

function listsExits({ count, namesExits }: Transcript): boolean {
  return Boolean(count) || namesExits;
}

/** With no start given, a bare list of positions that are all exits is likelier to be about exits than a route. */
function mayListExits({ file: { maze }, given }: Question, transcript: Transcript): boolean {
  const isExit = (at: Position): boolean => canStartAt(maze, at) && exitTest(maze.terrain)(cellAt(maze, at));
  const isBareList = !given.start && transcript.exits.length > 0;
  return listsExits(transcript) || (isBareList && transcript.exits.every(isExit));
}

function statesGoal({ maze, ends }: FileMaze): boolean {
  return ends === "stated" && maze.goals.length > 0;
}

function asksForRoute({ file, given }: Question, { shortest }: JudgingOptions): boolean {
  return given.goals.length > 0 || shortest === true || (statesGoal(file) && !given.start);
}

function hasGuessedEnds({ file: { maze, ends }, given }: Question): boolean {
  // Thin-walled formats, such as micromouse, have ends by rule.
  const isSetByFormat = ends === "custom" && maze.terrain.walls !== undefined;
  return ends !== "stated" && !isSetByFormat && !given.start && given.goals.length === 0;
}

import type { Command } from "commander";
import type { Maze } from "../../grid/maze.js";
import type { Position } from "../../grid/position.js";
import { type Judged, judgeAnswer } from "../../judging/answer.js";
import { readTranscript, type Transcript } from "../../judging/answers/lists.js";
import { answerLines, decodeAnswer } from "../../judging/answers/text.js";
import { explainVerdict } from "../../judging/explanation.js";
import { faultForJson, type Verdict } from "../../judging/verdict.js";
import { addEndFlags, type EndFlags, typedStart } from "../input/end-flags.js";
import { addExamples } from "../input/flags.js";
import { addReadingFlags, baseValue, type LoadedMaze, loadBytes, loadMaze, type ReadingFlags } from "../input/load.js";
import { withRequiredEnds } from "../input/required-ends.js";
import { addJsonFlag, type JsonFlags, presentJson } from "../output/output.js";
import { about, Failure, raiseStatus, STATUS } from "../terminal/failure.js";
import { printLines, styled } from "../terminal/terminal.js";

interface CheckFlags extends ReadingFlags, EndFlags, JsonFlags {
  readonly shortest?: boolean;
  readonly base?: 0 | 1;
}

/** The faults that counting from the wrong number gives. */
const MISCOUNTED = ["wrong-end", "false-exit"];

/** `clew check MAZE ANSWER`: judges one answer by its meaning. */
export function define(command: Command): void {
  command
    .summary("judge one answer, and explain any mistake")
    .description("Judges an answer by its meaning. Exits with 0 if it is right, 1 if it is wrong and 2 for an error.")
    .argument("<maze>", "a maze in any format")
    .argument("<answer>", "a marked drawing, positions, moves or a list of exits; - for standard input")
    .option("--shortest", "accept only a shortest route")
    .option("--base <0|1>", "what the answer's lists of positions count from", baseValue)
    .action(run);
  addExamples(addReadingFlags(addJsonFlag(addEndFlags(command), "print the verdict as JSON")), {
    "java Solver maze1.txt --solve | clew check maze1.txt -": "judge a program's drawing",
    "echo WNEE | clew check maze1.txt - --shortest": "judge moves",
    "clew check a.txt exits.txt --from 4,5": "judge a list of exits",
  });
}

async function run(mazeFile: string, answerFile: string, flags: CheckFlags): Promise<void> {
  if (mazeFile === "-" && answerFile === "-") {
    throw new Failure("clew check: only one of the maze and the answer can come from standard input");
  }
  const reading = await loadMaze(mazeFile, flags);
  const bytes = await loadBytes(answerFile);
  const answer = await about(answerFile, () => decodeAnswer(bytes, reading.maze));
  const { maze, verdict, exits } = await about(mazeFile, () => judge(reading, answer, flags));
  if (!exits) requireGivenEnds(reading, answer, verdict, flags);
  const undecided = verdict.faults.find(({ code }) => code === "undecided");
  if (undecided) throw new Failure(`clew check: ${undecided.message}`);
  const correct = verdict.faults.length === 0;
  raiseStatus(correct ? STATUS.yes : STATUS.no);
  if (flags.json)
    return await presentJson([JSON.stringify({ base: 1, correct, faults: verdict.faults.map(faultForJson) })]);
  await printLines([
    correct ? styled("green", "Correct.") : styled("red", "Not correct."),
    ...explainVerdict(maze, verdict, flags.base ?? 1),
    ...(verdict.faults.some(({ code }) => MISCOUNTED.includes(code)) && isRightFromZero(reading, answer, flags)
      ? ["", "If your exercise counts from 0, add --base 0."]
      : []),
  ]);
}

/** An answer is never called wrong for missing ends that nobody gave. */
function requireGivenEnds(reading: LoadedMaze, answer: string, { faults }: Verdict, flags: CheckFlags): void {
  if (faults.length === 0) return;
  const transcript = readTranscript(answerLines(answer));
  if (!asksForRoute(reading, flags) && (transcript.count || transcript.namesExits)) {
    throw new Failure("clew check: the answer lists exits, but not where it started; add that, as in --from 4,5");
  }
  const hasFlaggedEnds = flags.from || flags.fromXy || flags.to || flags.toXy;
  // Thin-walled formats, such as micromouse, have ends by rule.
  const isSetByFormat = reading.ends === "custom" && reading.maze.terrain.walls;
  const isGuess = reading.ends !== "stated" && !isSetByFormat && !hasFlaggedEnds;
  if (isGuess && faults[0].code === "wrong-end" && !isRightFromZero(reading, answer, flags)) {
    const remedy = "give --from and --to for a route, or --from alone for exits";
    throw new Failure(`clew check: the maze marks no ends, and the answer does not join the usual ones; ${remedy}`);
  }
}

function isRightFromZero(reading: LoadedMaze, answer: string, flags: CheckFlags): boolean {
  return flags.base === undefined && judge(reading, answer, { ...flags, base: 0 }).verdict.faults.length === 0;
}

function hasGoal({ ends, maze }: LoadedMaze): boolean {
  return ends === "stated" && maze.goals.length > 0;
}

function asksForRoute(reading: LoadedMaze, flags: CheckFlags): boolean {
  return Boolean(flags.to || flags.toXy || flags.shortest || (hasGoal(reading) && !flags.from && !flags.fromXy));
}

function judge(reading: LoadedMaze, answer: string, flags: CheckFlags): Judged {
  const { maze } = reading;
  const isRoute = asksForRoute(reading, flags);
  const startOfExits = (transcript: Transcript): Position | undefined =>
    isRoute ? undefined : (typedStart(maze, flags) ?? transcript.starts[0]);
  const question = {
    maze,
    hasGoal: hasGoal(reading),
    startOfExits,
    withEnds: (): Maze => withRequiredEnds(reading, flags),
  };
  return judgeAnswer(question, answer, { shortest: flags.shortest, base: flags.base });
}

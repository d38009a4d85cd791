import type { Command } from "commander";
import type { Maze } from "../../grid/maze.js";
import { checkAnswer } from "../../judging/answer.js";
import { decodeAnswer } from "../../judging/answers/text.js";
import { explainVerdict } from "../../judging/explanation.js";
import { faultForJson } from "../../judging/verdict.js";
import { addEndFlags, type EndFlags, flaggedGoals, typedStart } from "../input/end-flags.js";
import { addExamples } from "../input/flags.js";
import { addReadingFlags, baseValue, loadBytes, loadMaze, type ReadingFlags } from "../input/load.js";
import { withRequiredEnds } from "../input/required-ends.js";
import { addJsonFlag, type JsonFlags, presentJson } from "../output/output.js";
import { about, Failure, raiseStatus, STATUS } from "../terminal/failure.js";
import { withFlags } from "../terminal/option-flags.js";
import { printLines, styled } from "../terminal/terminal.js";

interface CheckFlags extends ReadingFlags, EndFlags, JsonFlags {
  readonly shortest?: boolean;
  readonly base?: 0 | 1;
}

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
  const { maze, verdict, request, isRightFromZero } = await about(mazeFile, () => {
    const given = { start: typedStart(reading.maze, flags), goals: flaggedGoals(reading.maze, flags) };
    const question = { file: reading, given, withEnds: (): Maze => withRequiredEnds(reading, flags) };
    return checkAnswer(question, answer, { shortest: flags.shortest, base: flags.base });
  });
  if (request) throw new Failure(`clew check: ${withFlags({ reason: request })}`);
  const undecided = verdict.faults.find(({ code }) => code === "undecided");
  if (undecided) throw new Failure(`clew check: ${undecided.message}`);
  const correct = verdict.faults.length === 0;
  raiseStatus(correct ? STATUS.yes : STATUS.no);
  if (flags.json)
    return await presentJson([JSON.stringify({ base: 1, correct, faults: verdict.faults.map(faultForJson) })]);
  await printLines([
    correct ? styled("green", "Correct.") : styled("red", "Not correct."),
    ...explainVerdict(maze, verdict, flags.base ?? 1),
    ...(isRightFromZero ? ["", "If your exercise counts from 0, add --base 0."] : []),
  ]);
}

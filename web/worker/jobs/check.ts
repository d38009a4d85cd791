import { createMaze, type Ends } from "../../../src/grid/maze.js";
import { cellAt, isSame } from "../../../src/grid/position.js";
import { latticeOf } from "../../../src/grid/search-space.js";
import { type Maze, MazeError, type Position } from "../../../src/index.js";
import { judgeAnswer } from "../../../src/judging/answer.js";
import { isAboutExits, type Transcript } from "../../../src/judging/answers/lists.js";
import { checkAnswerSize } from "../../../src/judging/answers/text.js";
import type { JudgingOptions } from "../../../src/judging/judging-options.js";
import type { Fault } from "../../../src/judging/verdict.js";
import { findOtherExits } from "../../../src/queries/other-exits.js";
import type { AnswerMarks } from "../answer-marks.js";

/** A program's output, and the maze that it is an answer to. */
export interface CheckRequest {
  readonly maze: Maze;
  readonly output: string;
  readonly options: JudgingOptions;
  /** The start, if the user has chosen it. A typed one may be a wall or off the maze. */
  readonly chosenStart: Position | undefined;
  /** Whether the file or the user gave the goal. */
  readonly hasGoal: boolean;
}

/** What was made of an output. */
export interface Judgement {
  readonly faults: readonly Fault[];
  /** The ends that it was judged by. */
  readonly ends: Ends;
  /** The start, where it was taken for a list of exits. */
  readonly exitsFrom: Position | undefined;
  readonly marks: AnswerMarks;
}

/** Judges an output as `clew check` does, with the marks on the page for its ends. */
export function run(submission: CheckRequest): Judgement {
  const { maze, output, options, hasGoal } = submission;
  checkAnswerSize(new Blob([output]).size, maze);
  const question = {
    maze,
    hasGoal,
    startOfExits: (transcript: Transcript): Position | undefined => startOfExits(submission, transcript),
    withEnds: (): Maze => withEnds(submission),
  };
  const { maze: judged, verdict, exits } = judgeAnswer(question, output, options);
  const listed = exits?.listed.filter((at) => isOn(maze, at)).map((at) => cellAt(maze, at));
  return {
    faults: verdict.faults,
    ends: { start: judged.start, goals: judged.goals },
    exitsFrom: exits?.start,
    marks: { cells: Int32Array.from(listed ?? verdict.marked ?? []), isInOrder: verdict.isInOrder ?? false },
  };
}

function startOfExits(submission: CheckRequest, transcript: Transcript): Position | undefined {
  const { maze, chosenStart, hasGoal, options } = submission;
  if (isAboutExits(transcript)) return chosenStart ?? transcript.starts[0] ?? maze.start;
  const isRefused = chosenStart && !isSame(chosenStart, maze.start);
  return isRefused || !(hasGoal || options.shortest) ? (chosenStart ?? transcript.starts[0]) : undefined;
}

/** From a start of the user's own, with no goal given, any exit will do. */
function withEnds({ maze, chosenStart, hasGoal }: CheckRequest): Maze {
  const { terrain, start, goals } = maze;
  if (!start || goals.length === 0)
    throw new MazeError("ambiguous", "a route needs a start and a goal; mark them in Solve");
  return chosenStart && !hasGoal ? createMaze(terrain, { start, goals: findOtherExits(maze, start) }) : maze;
}

function isOn({ terrain }: Maze, { row, column }: Position): boolean {
  return latticeOf(terrain).contains(row, column);
}

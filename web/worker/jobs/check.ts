import { type FileMaze, type GivenEnds, requireEnds, withGivenEnds } from "../../../src/formats/given-ends.js";
import type { Ends } from "../../../src/grid/maze.js";
import { cellAt, isSame } from "../../../src/grid/position.js";
import { latticeOf } from "../../../src/grid/search-space.js";
import { type Maze, MazeError, type Position } from "../../../src/index.js";
import { type Checked, checkAnswer, startsNamedIn } from "../../../src/judging/answer.js";
import { checkAnswerSize } from "../../../src/judging/answers/text.js";
import { namesStart } from "../../../src/judging/judge-exits.js";
import type { JudgingOptions } from "../../../src/judging/judging-options.js";
import { type Fault, named } from "../../../src/judging/verdict.js";
import { isFloor } from "../../../src/queries/neighbours.js";
import { asksForEnds, messageOf, withControls } from "../../model/wording.js";
import type { AnswerMarks } from "../answer-marks.js";

/** A program's output, and the maze that it is an answer to. */
export interface CheckRequest {
  readonly file: FileMaze;
  /** The ends that the user has chosen. A typed one may be a wall or off the maze. */
  readonly chosen: GivenEnds;
  readonly output: string;
  readonly options: JudgingOptions;
}

/** What was made of an output. */
export interface Judgement {
  readonly faults: readonly Fault[];
  /** The ends that it was judged by. */
  readonly ends: Ends;
  /** The start, where it was taken for a list of exits. */
  readonly exitsFrom: Position | undefined;
  /** The start that it was judged by, where the output itself names that. */
  readonly ownStart: Position | undefined;
  readonly isRightFromZero: boolean;
  readonly marks: AnswerMarks;
}

/** Judges an output as `clew check` does, with the chosen ends for its flags, or else says why it needs the ends. */
export function run(submission: CheckRequest): { judgement: Judgement } | { request: string } {
  const { file, chosen, output, options } = submission;
  checkAnswerSize(new Blob([output]).size, file.maze);
  const ownStarts = startsNamedIn(output, options);
  const given = { start: startToGive(submission, ownStarts), goals: chosen.goals };
  try {
    const checked = checkAnswer({ file, given, withEnds: () => routeMaze(file, given) }, output, options);
    if (checked.request) return { request: withControls({ reason: checked.request }) };
    return { judgement: judgementOf(checked, ownStarts) };
  } catch (error) {
    if (error instanceof MazeError && asksForEnds({ reason: error.wording })) return { request: messageOf(error) };
    throw error;
  }
}

/** The output's own start wins over a chosen one. With none given, each run of several is judged from its own. */
function startToGive({ chosen, options }: CheckRequest, ownStarts: readonly Position[]): Position | undefined {
  const { start, goals } = chosen;
  if (ownStarts.every((at) => start && namesStart(at, start, options.base))) return start;
  const hasOneStart = ownStarts.every((at) => isSame(at, ownStarts[0]));
  return hasOneStart && (start || goals.length > 0) ? ownStarts[0] : undefined;
}

function routeMaze(file: FileMaze, given: GivenEnds): Maze {
  const refuse = (end: string, at: Position, fault: string): never => {
    throw new MazeError("blocked", [`the ${end}, ${named(at)}, is ${fault}; `, { option: "from" }]);
  };
  const { start, goals } = given;
  for (const goal of goals) if (!isOn(file.maze, goal)) refuse("goal", goal, "off the maze");
  if (start && !isOn(file.maze, start)) refuse("start", start, "off the maze");
  if (start && !isFloor(file.maze, start)) refuse("start", start, "a wall");
  return requireEnds(withGivenEnds(file, given), start !== undefined);
}

function judgementOf({ maze, verdict, exits, isRightFromZero }: Checked, ownStarts: readonly Position[]): Judgement {
  const listed = exits?.listed.filter((at) => isOn(maze, at)).map((at) => cellAt(maze, at));
  return {
    faults: verdict.faults,
    ends: { start: maze.start, goals: maze.goals },
    exitsFrom: exits?.start,
    ownStart: ownStarts.find((at) => isSame(at, exits?.start ?? maze.start)),
    isRightFromZero,
    marks: { cells: Int32Array.from(listed ?? verdict.marked ?? []), isInOrder: verdict.isInOrder ?? false },
  };
}

function isOn({ terrain }: Maze, { row, column }: Position): boolean {
  return latticeOf(terrain).contains(row, column);
}

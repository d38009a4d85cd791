// What a student is told about a lost case.

import { isSame } from "../../grid/position.js";
import { counted } from "../../grid/words.js";
import { explainVerdict } from "../../judging/explanation.js";
import type { Verdict } from "../../judging/verdict.js";
import { tileRows } from "../cases/sample.js";
import { MAZE_FILE, type TestCase } from "../cases/test-case.js";
import type { ProgramRun } from "../run/outcome.js";
import { callFor } from "../run/program.js";

const MOST_LINES = 70;
const MOST_LESSON_LINES = 14;
const LONGEST_TYPED_FILE = 2000;
const MOST_ERROR_LINES = 12;
const LONGEST_LINE = 160;

/** Tells a student what was wrong in a run, and all that it takes to repeat it. */
export function feedback(
  testCase: TestCase,
  run: ProgramRun,
  verdict: Verdict,
  command: string,
  base?: number,
): { advice: string[]; evidence: string[] } {
  const { input } = testCase.call(MAZE_FILE);
  const typed = input ? [`It was given ${input.trim().split("\n").join(", then ")}.`] : [];
  return {
    advice: [
      ...explainVerdict(testCase.maze, verdict, base),
      ...excerpt("On standard error, which is not judged, it printed:", run.errors, MOST_ERROR_LINES),
    ],
    evidence: [
      ...["", `It was run as: ${command}`, ...typed],
      ...excerpt(`${testCase.defaultName ?? "The maze's file"} holds:`, testCase.file),
      ...(run.output.trim() ? excerpt("It printed:", run.output) : ["", "It printed nothing."]),
    ],
  };
}

/** A run that shows a mistake. */
export interface Example {
  readonly testCase: TestCase;
  readonly command: string;
  readonly run: ProgramRun;
  readonly verdict: Verdict;
}

/** Teaches one mistake: what is wrong and where, a right answer, and the command that repeats it. */
export function lesson(example: Example, base?: number): string[] {
  const { testCase, run, verdict } = example;
  const explanation = explainVerdict(testCase.maze, { ...verdict, faults: verdict.faults.slice(0, 1) }, base);
  const errors = excerpt("On standard error it printed:", run.errors, MOST_ERROR_LINES / 2);
  const shown = testCase.start ? exitsLesson(example, explanation) : routeLesson(example, explanation);
  return [...shown, ...errors, "", "To repeat it:", ...repeatingCommand(example)];
}

function routeLesson({ testCase, run }: Example, explanation: readonly string[]): string[] {
  const printed = explanation.includes("") ? [] : excerpt("It printed:", run.output, MOST_LESSON_LINES);
  return [
    ...explanation,
    ...printed,
    ...excerpt("A right answer:", testCase.modelAnswer().join("\n"), 2 * MOST_LESSON_LINES),
  ];
}

/** Blank floor on the border cannot be seen, so the maze is drawn once, with dots, and left out of both answers. */
function exitsLesson({ testCase, run, verdict }: Example, explanation: readonly string[]): string[] {
  const { maze, start } = testCase;
  const { at } = verdict.faults[0];
  const model = testCase.modelAnswer();
  const marked = tileRows(maze).map((line, row) =>
    Array.from(line, (tile, column) =>
      isSame({ row, column }, at) ? "?" : isSame({ row, column }, start) && tile === "." ? "S" : tile,
    ).join(""),
  );
  const rows = new Set(model.slice(0, maze.rows).map((line) => line.trim()));
  const answerIn = (lines: readonly string[]): string =>
    lines.filter((line) => line.trim() !== "" && !rows.has(line.trim())).join("\n");
  return [
    ...explanation.slice(0, explanation.includes("") ? explanation.indexOf("") : undefined),
    ...excerpt(
      "The maze, with . for floor, S for the start and ? where to look:",
      marked.join("\n"),
      2 * MOST_LESSON_LINES,
    ),
    ...excerpt("The program's answer:", answerIn(run.output.split("\n")), MOST_LESSON_LINES),
    ...excerpt("A right answer:", answerIn(model), MOST_LESSON_LINES),
  ];
}

function repeatingCommand({ testCase, command }: Example): string[] {
  const name = testCase.defaultName ?? MAZE_FILE;
  const call = callFor(command, testCase, MAZE_FILE);
  const quoted = (text: string): string =>
    `'${text.replace(/[\\%]/g, "$&$&").replaceAll("\n", "\\n").replaceAll("\t", "\\t").replaceAll("'", "'\\''")}'`;
  const make =
    testCase.file.length > LONGEST_TYPED_FILE
      ? `# Save the maze of "${testCase.name}" as ${name}.`
      : `printf -- ${quoted(testCase.file)} > ${name}`;
  const typed = call.input === "" ? "" : `   # then type ${call.input.trim().split("\n").join(", ")}`;
  return [`  ${make}`, `  ${[call.command, ...call.args].join(" ")}${typed}`];
}

/** The two ends of a text. Java names an error at the top, and Python at the bottom. */
export function excerpt(heading: string, text: string, most = MOST_LINES): string[] {
  if (text.trim() === "") return [];
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const half = most / 2;
  const gap = `[${counted(lines.length - most, "line")} left out]`;
  const kept = lines.length > most ? [...lines.slice(0, half), gap, ...lines.slice(-half)] : lines;
  const cut = (line: string): string => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
  return ["", heading, ...kept.map((line) => cut(line).replaceAll("\t", "    "))];
}

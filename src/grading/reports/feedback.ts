// What a student is told about a lost case.

import { counted } from "../../grid/words.js";
import { explainVerdict } from "../../judging/explanation.js";
import type { Verdict } from "../../judging/verdict.js";
import { MAZE_FILE, type TestCase } from "../cases/test-case.js";
import type { ProgramRun } from "../run/outcome.js";

const MOST_LINES = 70;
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

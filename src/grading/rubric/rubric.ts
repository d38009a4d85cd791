// The lines of a rubric that are not cases: a rule about how the answer was found, or a command of the teacher's.

import { Random } from "../../generate/random.js";
import { plainText } from "../../grid/words.js";
import type { RubricLine } from "../assignment.js";
import { fitted } from "../cases/case-list.js";
import { excerpt } from "../reports/feedback.js";
import type { CaseResult } from "../reports/results.js";
import { whyStopped } from "../run/outcome.js";
import type { Program } from "../run/program.js";
import { runCases } from "../run-cases.js";
import type { Grading } from "../settings.js";
import type { Files } from "../submissions/submitted-files.js";
import { depthFirstBreaches, depthFirstCases } from "./depth-first.js";

/** A line that is earned whole or not at all. */
export type WholeLine = Exclude<RubricLine, { cases: unknown }>;

const MOST_BREACHES = 20;

/** The result of a line, which is earned if nothing breaks it. */
export function lineResult(
  { name, points }: WholeLine,
  breaches: readonly string[],
  output: readonly string[] = [],
): CaseResult {
  const shown = breaches.slice(0, MOST_BREACHES).map(plainText);
  const faults = shown.slice(0, 1).map((message) => ({ code: "rubric", message }) as const);
  const advice = shown;
  const evidence = output.map(plainText);
  return structuredClone({
    name: plainText(name),
    line: plainText(name),
    points,
    visibility: "visible",
    faults,
    advice,
    evidence,
    seconds: 0,
  });
}

/** Marks one line. `files` gives the student's copy as it was before the build. */
export async function markLine(
  line: WholeLine,
  program: Program,
  files: () => Promise<Files>,
  grading: Grading,
): Promise<CaseResult> {
  if ("check" in line) {
    const run = await program.check(line.check);
    const reason = `The check ${whyStopped(run) ?? "failed"}: ${line.check}`;
    return lineResult(
      line,
      run.status === 0 && !run.exceeded ? [] : [reason],
      excerpt("It printed:", run.output + run.errors),
    );
  }
  if (line.rule === "depth-first") return lineResult(line, await searchBreaches(line.run, program, grading));
  const { breachesOf } = await import("./source-rules.js");
  return lineResult(line, await breachesOf(line, await files(), grading.settings.starter));
}

/** By default the program is run as it is for the rubric's first cases. */
async function searchBreaches(
  command: string | undefined,
  program: Program,
  { settings, seed, cases }: Grading,
): Promise<string[]> {
  const run = command ?? cases[0]?.run ?? settings.run;
  const testCases = depthFirstCases(new Random(seed)).flatMap((testCase) => fitted(testCase, settings) ?? []);
  const weighted = testCases.map((testCase) => ({ ...testCase, run, points: 0, visibility: "visible" as const }));
  const runs = await runCases(program, weighted, { ...settings, shortest: true }, { jobs: 1 });
  return depthFirstBreaches(runs.map(({ result }) => result));
}

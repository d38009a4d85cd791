// Runs a program that is ready on some cases, and judges each run.

import { plainText } from "../grid/words.js";
import type { JudgingOptions } from "../judging/options.js";
import type { WeightedCase } from "./cases/case-list.js";
import { MAZE_FILE } from "./cases/test-case.js";
import { mapAtPace, type Pace } from "./pace.js";
import { excerpt, feedback } from "./reports/feedback.js";
import type { CaseResult } from "./reports/results.js";
import { missingProgram, whyNotStarted } from "./run/machine-faults.js";
import { judgeRun, type ProgramRun } from "./run/outcome.js";
import { callFor, type Program } from "./run/program.js";

/** How one case went, and whether the program so much as started. */
export interface CaseRun {
  readonly result: CaseResult;
  readonly startError: string | undefined;
  /** A program that it says is not installed. */
  readonly missing: string | undefined;
}

/** After so many timeouts in a row, a case gets this share of the time, or this many times the slowest run that ended. */
const HANGING = { timeouts: 3, share: 0.1, slowest: 5 };

/** A program that keeps hanging gets less time. Any case that this may have cost it is run again with all of its time. */
export async function runCases(
  program: Program,
  cases: readonly WeightedCase[],
  options: JudgingOptions & { readonly timeout: number },
  pace: Pace,
): Promise<CaseRun[]> {
  let [timeouts, slowest] = [0, 0];
  const shortened = (): number =>
    Math.min(options.timeout, Math.max(HANGING.share * options.timeout, HANGING.slowest * slowest));
  const runFor = async (testCase: WeightedCase, seconds: number): Promise<CaseRun & { cutAt: number }> => {
    const run = await program.run(testCase.run, testCase, seconds);
    const isLate = run.exceeded === "seconds";
    [timeouts, slowest] = isLate ? [timeouts + 1, slowest] : [0, Math.max(slowest, run.seconds)];
    // A part of a string keeps the whole of it in memory, but a clone does not.
    const found = {
      result: resultOf(testCase, run, options),
      startError: whyNotStarted(run),
      missing: missingProgram(run),
    };
    return { ...structuredClone(found), cutAt: isLate ? seconds : Infinity };
  };
  // The last case always has all of its time, to show a program that is only slow.
  const runs = await mapAtPace(cases, pace, (testCase) =>
    runFor(
      testCase,
      timeouts >= HANGING.timeouts && testCase !== cases.at(-1) ? Number(shortened().toPrecision(2)) : options.timeout,
    ),
  );
  for (const [index, { cutAt }] of runs.entries()) {
    if (cutAt < Math.min(options.timeout, 2 * slowest)) runs[index] = await runFor(cases[index], options.timeout);
  }
  return runs;
}

function resultOf(testCase: WeightedCase, run: ProgramRun, options: JudgingOptions): CaseResult {
  const { name, points, visibility, line } = testCase;
  const verdict = judgeRun(testCase, run, options);
  const { command, args } = callFor(testCase.run, testCase, MAZE_FILE);
  const { faults } = verdict;
  const { advice = [], evidence = [] } =
    faults.length > 0 ? feedback(testCase, run, verdict, [command, ...args].join(" "), options.base) : {};
  const hasCrashed = faults.some(({ code }) => code === "crash");
  return {
    name: plainText(name),
    line,
    points,
    visibility,
    faults,
    advice: advice.map(plainText),
    evidence: evidence.map(plainText),
    output: hasCrashed ? [...excerpt("", run.output), ...excerpt("", run.errors)].join("\n").trim() : undefined,
    seconds: run.seconds,
  };
}

// Runs a program that is ready on some cases, and judges each run.

import { plainText } from "../grid/words.js";
import type { JudgingOptions } from "../judging/judging-options.js";
import type { Verdict } from "../judging/verdict.js";
import type { WeightedCase } from "./cases/case-list.js";
import { MAZE_FILE } from "./cases/test-case.js";
import { mapInParallel, type Parallelism } from "./parallelism.js";
import { type Example, excerpt, feedback } from "./reports/feedback.js";
import type { CaseResult } from "./reports/results.js";
import { missingProgram, whyNotStarted } from "./run/machine-faults.js";
import { judgeRun, type ProgramRun } from "./run/outcome.js";
import { callFor, type Program } from "./run/program.js";

/** How one case went, and whether the program started at all. */
export interface CaseRun {
  readonly result: CaseResult;
  /** For a lost case. */
  readonly example: Example | undefined;
  readonly startError: string | undefined;
  /** A program that it says is not installed. */
  readonly missing: string | undefined;
}

/** After so many timeouts in a row, a case gets this share of the time, or this many times the slowest run that ended. */
const HANGING = { timeouts: 3, share: 0.1, slowest: 5 };

/** The time after which a program is taken to hang, once it is known to do so. */
export function shortTimeout(results: readonly CaseResult[], timeout: number): number {
  const slowest = Math.max(0, ...results.filter((result) => !hasTimedOut(result)).map(({ seconds }) => seconds));
  return Math.min(timeout, Number(Math.max(HANGING.share * timeout, HANGING.slowest * slowest).toPrecision(2)));
}

function hasTimedOut({ faults }: CaseResult): boolean {
  return faults[0]?.code === "timeout";
}

/** A program that keeps hanging gets less time. Any case that this may have cost it is run again with all of its time. */
export async function runCases(
  program: Program,
  cases: readonly WeightedCase[],
  options: JudgingOptions & { readonly timeout: number },
  parallelism: Parallelism,
): Promise<CaseRun[]> {
  const { timeout } = options;
  const done: CaseResult[] = [];
  const runs = await mapInParallel(cases, parallelism, async (testCase) => {
    // The last case always has all of its time, to show a program that is only slow.
    const hangs =
      done.length >= HANGING.timeouts && done.slice(-HANGING.timeouts).every(hasTimedOut) && testCase !== cases.at(-1);
    const run = await runCase(program, testCase, hangs ? shortTimeout(done, timeout) : timeout, options);
    done.push(run.result);
    return run;
  });
  for (const [index, { example }] of runs.entries()) {
    const wasCutShort =
      example?.run.exceeded === "seconds" &&
      example.run.limits.seconds < Math.min(timeout, shortTimeout(done, timeout) / 2);
    if (wasCutShort) runs[index] = await runCase(program, cases[index], timeout, options);
  }
  return runs;
}

async function runCase(
  program: Program,
  testCase: WeightedCase,
  seconds: number,
  options: JudgingOptions,
): Promise<CaseRun> {
  const whole = await program.run(testCase.run, testCase, seconds);
  const found = judgeRun(testCase, whole, options);
  const [output, errors] = [whole.output, whole.errors].map((text) => excerpt("", text).slice(2).join("\n"));
  // A part of a string keeps the whole of it in memory, but a clone does not.
  const { run, verdict, ...rest } = structuredClone({
    run: { ...whole, output, errors },
    verdict: found,
    result: resultOf(testCase, whole, found, options),
    startError: whyNotStarted(whole),
    missing: missingProgram(whole),
  });
  return {
    ...rest,
    example: verdict.faults.length > 0 ? { testCase, command: testCase.run, run, verdict } : undefined,
  };
}

function resultOf(testCase: WeightedCase, run: ProgramRun, verdict: Verdict, options: JudgingOptions): CaseResult {
  const { name, points, visibility, line } = testCase;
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

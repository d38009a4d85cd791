// Explains each of a program's mistakes once, on the smallest maze that shows it.

import { plainText } from "../grid/words.js";
import type { Fault } from "../judging/verdict.js";
import { fitted, type WeightedCase } from "./cases/case-list.js";
import { shrink } from "./cases/shrink.js";
import type { TestCase } from "./cases/test-case.js";
import { type Example, lesson } from "./reports/feedback.js";
import type { CaseResult, Mistake } from "./reports/results.js";
import { judgeRun } from "./run/outcome.js";
import type { Program } from "./run/program.js";
import { type CaseRun, shortTimeout } from "./run-cases.js";
import type { Settings } from "./settings.js";

/** A student can act on only so many at once. */
const MOST_EXPLAINED = 3;

/** Faults count as one mistake if they have the same code, or for a crash the same message. A wrong "no exit" is a missed exit. */
function kindOf({ code, message }: Fault, { start, isNegative }: TestCase): string {
  if (code === "wrong-verdict") return isNegative ? code : start ? "missed-exit" : "missed route";
  return code === "crash" ? message.replace(/[\d,]+|\..*/g, "") : code;
}

/**
 * The mistakes behind the lost cases that are visible, the costliest first.
 * The runs on smaller mazes change no mark, and take no longer than the cases did.
 */
export async function findMistakes(
  program: Program,
  cases: readonly WeightedCase[],
  runs: readonly CaseRun[],
  settings: Settings,
): Promise<Mistake[]> {
  const lost = cases.flatMap((testCase, index) => {
    const { result, example } = runs[index];
    return example && testCase.visibility === "visible" ? [{ testCase, result, example }] : [];
  });
  const kinds = [...new Set(lost.map(({ result, testCase }) => kindOf(result.faults[0], testCase)))];
  const groups = kinds
    .map((kind) => lost.filter(({ result, testCase }) => kindOf(result.faults[0], testCase) === kind))
    .sort((one, other) => other.length - one.length);
  const results = runs.map(({ result }) => result);
  const budget = {
    seconds: results.reduce((sum, { seconds }) => sum + seconds, 0),
    timeout: shortTimeout(results, settings.timeout),
  };
  const mistakes: Mistake[] = [];
  for (const [index, group] of groups.entries()) {
    const sizeOf = ({ testCase: { maze } }: (typeof lost)[number]): number => maze.rows * maze.columns;
    const smallest = group.reduce((best, each) => (sizeOf(each) < sizeOf(best) ? each : best));
    const share = { ...budget, seconds: budget.seconds / (Math.min(MOST_EXPLAINED, groups.length) - index) };
    const { example, seconds } =
      index < MOST_EXPLAINED
        ? await smallestExample(program, smallest, share, settings)
        : { example: undefined, seconds: 0 };
    budget.seconds -= seconds;
    const lines = example ? lesson(example, settings.base) : [smallest.result.advice[0]];
    mistakes.push(structuredClone({ lines: lines.map(plainText), cases: group.map(({ result }) => result.name) }));
  }
  return mistakes;
}

async function smallestExample(
  program: Program,
  { testCase, result, example: first }: { testCase: WeightedCase; result: CaseResult; example: Example },
  budget: { seconds: number; timeout: number },
  settings: Settings,
): Promise<{ example: Example; seconds: number }> {
  let example = first;
  let seconds = 0;
  const keepsFault = async (origin: TestCase): Promise<boolean | undefined> => {
    const left = budget.seconds - seconds;
    const smaller = fitted(origin, settings);
    if (left < Math.min(result.seconds, budget.timeout)) return undefined;
    if (!smaller) return false;
    const run = await program.run(testCase.run, smaller, Math.min(left, budget.timeout));
    seconds += run.seconds;
    const verdict = judgeRun(smaller, run, settings);
    if (verdict.faults.length === 0 || kindOf(verdict.faults[0], smaller) !== kindOf(result.faults[0], testCase))
      return false;
    // A run that timed out keeps the original verdict, whose message names the full timeout.
    example = { testCase: smaller, command: testCase.run, run, verdict: run.exceeded ? example.verdict : verdict };
    return true;
  };
  if (testCase.origin && !testCase.defaultName) await shrink(testCase.origin, keepsFault);
  return { example, seconds };
}

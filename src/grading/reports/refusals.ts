// A program that refuses every maze is right about some of them by chance.

import type { Fault } from "../../judging/verdict.js";
import type { TestCase } from "../cases/test-case.js";
import { type CaseResult, isPassed } from "./results.js";

/** Fewer cases with an answer are too little evidence. */
const FEWEST_ANSWERABLE = 10;
const MOST_REFUSED_SHARE = 0.75;

/** The results of these cases, with no credit for a refusal if the program also refuses most cases that have an answer. */
export function withoutLuckyRefusals(cases: readonly TestCase[], results: CaseResult[]): CaseResult[] {
  const answerable = results.filter((_, index) => !cases[index].isNegative);
  const refused = answerable.filter(({ faults }) => faults.some(({ code }) => code === "wrong-verdict")).length;
  if (answerable.length < FEWEST_ANSWERABLE || refused <= answerable.length * MOST_REFUSED_SHARE) return results;
  const message =
    "The program rightly says that this case has no answer, but that earns nothing, " +
    `because it says the same of ${refused} of the ${answerable.length} cases that do have one.`;
  const faults: Fault[] = [{ code: "wrong-verdict", message }];
  return results.map((result, index) =>
    cases[index].isNegative && isPassed(result) ? { ...result, faults, advice: [message] } : result,
  );
}

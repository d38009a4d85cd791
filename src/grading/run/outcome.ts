// What became of one run of a program, and the verdict on it.

import { counted, grouped } from "../../grid/words.js";
import type { JudgingOptions } from "../../judging/options.js";
import { type Fault, type Verdict, wrong } from "../../judging/verdict.js";
import type { TestCase } from "../cases/test-case.js";
import { type Limits, MEGABYTE } from "./limits.js";

/** What became of one run of a program. */
export interface ProgramRun {
  readonly output: string;
  readonly errors: string;
  /** As a shell gives it: 128 + the signal's number where a signal ended the program. */
  readonly status: number;
  /** The limit for which Clew ended it. */
  readonly exceeded?: keyof Limits | undefined;
  readonly limits: Limits;
  readonly seconds: number;
}

/** A shell adds this to the number of a signal that ended a program. */
export const SIGNAL_STATUS = 128;

/** The statuses by which a shell says that it could not run a program, or that a signal ended it. */
const FAILURES = { least: 126, most: 192 };
/** Signals by the status that they give, which is the same on Linux and macOS. */
const SIGNALS: Readonly<Record<number, string>> = {
  134: "it aborted",
  136: "an arithmetic fault",
  137: "it was killed, perhaps for want of memory",
  139: "a segmentation fault",
  153: "it wrote too large a file",
};
/** Control characters that no text has: all but the bell, backspace, tabs, line ends and escape. */
const BINARY = /(?![\b\t-\r\cG\x7f-\x9f])\p{Cc}/u;

const EXCESSES: Readonly<Record<keyof Limits, (limit: number) => string>> = {
  seconds: (limit) => `after ${counted(limit, "second")}`,
  printed: (limit) => `for printing more than ${grouped(limit)} bytes`,
  memory: (limit) => `for using more than ${grouped(limit / MEGABYTE)} MB of memory`,
  processes: (limit) => `for running more than ${grouped(limit)} processes at once`,
  written: (limit) => `for writing more than ${grouped(limit / MEGABYTE)} MB of files`,
};

/** How Clew ended a run, if it did: "was stopped after 10 seconds". */
export function whyStopped({ exceeded, limits }: ProgramRun): string | undefined {
  return exceeded && `was stopped ${EXCESSES[exceeded](limits[exceeded])}`;
}

/** Judges a run: first how it ended, then its answer. */
export function judgeRun(testCase: TestCase, run: ProgramRun, options?: JudgingOptions): Verdict {
  if (run.exceeded) {
    const code = run.exceeded === "seconds" ? "timeout" : "crash";
    return wrong(code, `The program ${whyStopped(run)}. Look for a loop that never ends.`);
  }
  const verdict = isBinary(run.output)
    ? wrong("unreadable", "The program printed binary data, not text. Look for a character that was never set.")
    : testCase.judge(run.output, options);
  const isRight = verdict.faults.length === 0;
  const crash = crashIn(run, isRight && testCase.isNegative, isRight ? "The answer is right, but the" : "The");
  // What a crash cut short is not worth explaining.
  return crash ? { faults: [crash] } : verdict;
}

function crashIn({ status, errors }: ProgramRun, isRightRefusal: boolean, opening: string): Fault | undefined {
  // Many programs say "no" with their status as well as in words, as Clew's own commands do.
  const saysNo = isRightRefusal && errors.trim() === "" && (status < FAILURES.least || status > FAILURES.most);
  if (status === 0 || saysNo) return undefined;
  const cause = SIGNALS[status] ? ` (${SIGNALS[status]})` : "";
  return { code: "crash", message: `${opening} program failed with status ${status}${cause}.` };
}

function isBinary(output: string): boolean {
  return BINARY.test(output.replaceAll("\x1b", ""));
}

// What became of one run of a program, and the verdict on it.

import { counted, grouped } from "../../grid/words.js";
import type { JudgingOptions } from "../../judging/judging-options.js";
import { type Verdict, wrong } from "../../judging/verdict.js";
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

/** What tells a crash on standard error from a runtime's banner or a warning. */
const TRACE = /Exception\b|Traceback|^\s+at \S|\berror\b|[a-z]Error\b|panicked|Assertion|not found/im;
/** What Java, Kotlin and Python say when there is no more to read from the keyboard. */
const END_OF_INPUT = /NoSuchElementException.*\n(?:.*\n)?.*java\.util\.Scanner|ReadAfterEOFException|^EOFError/m;
/** How Python says that it cannot compile a file. Text that a running program gave to `eval` has a name in `<>`. */
const NOT_COMPILED =
  /^ {2}File "[^<].*", line \d+\n(?: {4}.*\n)*(?:Syntax|Indentation|Tab)Error: |^SyntaxError: Non-UTF-8/m;

/** The fault of a program that has no build, and so is found not to compile only when it is run. */
export const SYNTAX_ERROR = "The program has a syntax error.";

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
    const advice = "Look for a loop that never ends, or a question that is asked again and again.";
    return wrong(run.exceeded === "seconds" ? "timeout" : "crash", `The program ${whyStopped(run)}. ${advice}`);
  }
  if (isBinary(run.output)) {
    return wrong("unreadable", "The program printed binary data, not text. Look for a character that was never set.");
  }
  const claims = claimsIn(run.errors, options);
  const verdict = testCase.judge([run.output, ...claims].join("\n"), options);
  const isRight = verdict.faults.length === 0;
  // Many programs say "no" with their status as well as in words, as Clew's own commands do.
  const saysNo = isRight && testCase.isNegative && !TRACE.test(run.errors) && !isFailure(run.status);
  if (run.status === 0 || claims.length > 0 || saysNo) return verdict;
  // A person would have seen the answer before "Press Enter" or "Another maze?".
  if (END_OF_INPUT.test(run.errors)) return isRight ? verdict : wrong("crash", askedForMore(testCase));
  if (NOT_COMPILED.test(run.errors)) return wrong("crash", SYNTAX_ERROR);
  // What a crash cut short is not worth explaining.
  const cause = SIGNALS[run.status] ? ` (${SIGNALS[run.status]})` : "";
  return wrong(
    "crash",
    `${isRight ? "The answer is right, but the" : "The"} program failed with status ${run.status}${cause}.`,
  );
}

/** The teacher's own phrases on standard error. An indented line of a traceback only quotes the program's source. */
function claimsIn(errors: string, { phrases = {} }: JudgingOptions = {}): string[] {
  const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ");
  const said = plain(errors.replace(/^[ \t].*/gm, ""));
  return Object.values<readonly string[] | undefined>({ ...phrases }).flatMap((own = []) =>
    own.filter((phrase) => said.includes(plain(phrase))),
  );
}

function isFailure(status: number): boolean {
  return status >= FAILURES.least && status <= FAILURES.most;
}

function askedForMore(testCase: TestCase): string {
  const typed =
    testCase.call("").input === ""
      ? "Nothing is typed to it"
      : "It is given only the file's name, the row and the column";
  return `The program asked for more input than it was given. ${typed}.`;
}

function isBinary(output: string): boolean {
  return BINARY.test(output.replaceAll("\x1b", ""));
}

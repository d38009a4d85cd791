import type { Position } from "../grid/position.js";

/** The kinds of mistake that an answer or a run can have. */
export type FaultCode =
  | "wrong-maze"
  | "wrong-end"
  | "through-wall"
  | "gap"
  | "stray-mark"
  | "not-shortest"
  | "wrong-verdict"
  | "missed-exit"
  | "false-exit"
  | "wrong-count"
  | "unreadable"
  | "undecided"
  | "rubric"
  | "timeout"
  | "crash";

/** One mistake. Its message is for a student, and counts from 1; `at` counts from 0. */
export interface Fault {
  readonly code: FaultCode;
  readonly message: string;
  readonly at?: Position | undefined;
}

/** What was made of an answer. It is right if it has no faults. */
export interface Verdict {
  readonly faults: readonly Fault[];
  /** The cells that the answer put on its route, to show beside the faults. */
  readonly marked?: ArrayLike<number> | undefined;
  /** Whether those were listed from first to last, and not drawn. */
  readonly isInOrder?: boolean;
}

/** Past this many faults of a kind, more say nothing new. */
export const MOST_FAULTS = 20;

/** The verdict on an answer with one mistake. */
export function wrong(code: FaultCode, message: string, at?: Position): Verdict {
  return { faults: [{ code, message, at }] };
}

/** An answer that can be read in several ways gets the most favourable verdict, and of equal ones the first. */
export function bestOf(verdicts: readonly Verdict[]): Verdict | undefined {
  const withCode = (code?: FaultCode): Verdict | undefined => verdicts.find(({ faults }) => faults[0]?.code === code);
  return withCode(undefined) ?? withCode("not-shortest") ?? withCode("undecided") ?? verdicts[0];
}

/** An answer that holds several routes gets the verdict on the worst. */
export function worstOf(verdicts: readonly Verdict[]): Verdict | undefined {
  const failed = verdicts.filter(({ faults }) => faults.length > 0);
  return failed.find(({ faults }) => faults[0].code !== "not-shortest") ?? failed[0] ?? verdicts.at(-1);
}

/** A fault as the JSON reports give it, counted from 1. */
export function faultForJson({ code, message, at }: Fault): Fault {
  return { code, message, at: at && { row: at.row + 1, column: at.column + 1 } };
}

/** A position as a student is told it: "row 3, column 1". */
export function named({ row, column }: Position): string {
  return `row ${row + 1}, column ${column + 1}`;
}

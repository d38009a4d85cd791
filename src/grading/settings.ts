// What one grading is to do.

import type { Assignment } from "./assignment.js";
import type { WeightedCase } from "./cases/case-list.js";
import type { Runner } from "./run/program.js";
import type { Files } from "./submissions/submissions.js";

/** An assignment with its defaults filled in and its starter files read. */
export interface Settings extends Omit<Assignment, "version" | "run" | "starter"> {
  /** Empty where the cases are only saved. */
  readonly run: string;
  readonly starter: Files;
  readonly timeout: number;
}

/** What every program of one grading shares. */
export interface Grading {
  readonly settings: Settings;
  readonly seed: number;
  readonly cases: readonly WeightedCase[];
  readonly runner: Runner;
}

// What one grading is to do.

import type { Assignment } from "./assignment.js";
import type { WeightedCase } from "./cases/case-list.js";
import type { Sample } from "./cases/sample.js";
import type { Runner } from "./run/program.js";
import type { Files } from "./submissions/submitted-files.js";

/** An assignment with its defaults filled in and its starter files read. */
export interface Settings extends Omit<Assignment, "version" | "run" | "starter" | "like"> {
  /** Empty where the cases are only saved. */
  readonly run: string;
  readonly starter: Files;
  readonly timeout: number;
  readonly like?: Sample | undefined;
}

/** What every program of one grading shares. */
export interface Grading {
  readonly settings: Settings;
  readonly seed: number;
  readonly cases: readonly WeightedCase[];
  readonly runner: Runner;
  /** Whether anyone will read the explanations of mistakes, which take more runs. */
  readonly explains: boolean;
}

/** Every command that an assignment runs, as one text. */
export function commandsOf({ build = "", run, rubric = [] }: Settings): string {
  return [build, run, ...rubric.map((line) => ("run" in line ? (line.run ?? "") : ""))].join("\n");
}

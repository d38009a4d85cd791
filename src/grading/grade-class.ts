// Grading a class. Each full report waits on disk, so that memory does not grow with the class.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MazeError } from "../grid/errors.js";
import { OWNER_ONLY } from "./file-tree.js";
import { gradeSubmission } from "./grade-program.js";
import { mapInParallel, type Parallelism } from "./parallelism.js";
import type { StudentReport } from "./reports/gradebook.js";
import { notInstalled } from "./run/machine-faults.js";
import type { Grading } from "./settings.js";
import type { Submission } from "./submissions/platforms/platform.js";

/** A student's marks and faults, without the explanations. */
export interface GradedStudent extends StudentReport {
  /** Reads the whole report, while the grading's workspace lasts. */
  inFull(): StudentReport;
}

/** Fewer students may all make the same mistake. */
const FEWEST_ALIKE = 3;

/** Grades several students at a time, and each one's cases in turn. */
export async function gradeClass(
  submissions: readonly Submission[],
  grading: Grading,
  parallelism: Parallelism,
): Promise<GradedStudent[]> {
  const graded = await mapInParallel(submissions, parallelism, async (submission, index) => {
    const { notices = [], ...own } = await gradeSubmission(submission, grading, { jobs: 1 });
    const report = {
      ...own,
      student: submission.student,
      notices: [...(submission.isLate ? ["Handed in late."] : []), ...notices],
    };
    const file = join(grading.runner.workspace.root, `report-${index}.json`);
    writeFileSync(file, JSON.stringify(report), { mode: OWNER_ONLY });
    return { ...inBrief(report), inFull: readerOf(file) };
  });
  checkSomethingRan(graded);
  return graded;
}

function readerOf(file: string): () => StudentReport {
  return () => JSON.parse(readFileSync(file, "utf8"));
}

function inBrief({ results, obstacle, ...report }: StudentReport): StudentReport {
  return {
    ...report,
    mistakes: [],
    obstacle: obstacle && { ...obstacle, details: [] },
    results: results.map(({ faults, ...result }) => ({
      ...result,
      faults: faults.slice(0, 1),
      advice: [],
      evidence: [],
      output: undefined,
    })),
  };
}

/** If no program ran, and all for one cause, that cause is the machine's: a script may need what no command names. */
function checkSomethingRan(reports: readonly GradedStudent[]): void {
  if (!reports.every(({ obstacle }) => obstacle)) return;
  const missing = reports.flatMap(({ obstacle }) => obstacle?.missing ?? []);
  const common = missing.find((name) => missing.filter((other) => other === name).length > reports.length / 2);
  if (common) throw notInstalled(common);
  const [first, ...others] = reports.flatMap(({ inFull }) => inFull().obstacle?.details.join(" ").trim() || []);
  if (others.length + 1 >= FEWEST_ALIKE && others.every((other) => other === first)) {
    throw new MazeError("invalid-option", `every program failed in the same way, so check the commands. ${first}`);
  }
}

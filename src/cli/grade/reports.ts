// Where the results of a grading are written.

import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { TestCase } from "../../grading/cases/test-case.js";
import { isWithin } from "../../grading/file-tree.js";
import type { GradedStudent } from "../../grading/grade-class.js";
import { distinctFileStems } from "../../grading/reports/file-names.js";
import { gradebook } from "../../grading/reports/gradebook.js";
import { handoutFiles } from "../../grading/reports/handout.js";
import { gradescopeReport, junitReport } from "../../grading/reports/results.js";
import { feedbackFile } from "../../grading/reports/tables.js";
import { checkReplaceable } from "../../node/replace-file.js";
import { about, Failure } from "../failure.js";
import { checkNotLoaded } from "../load.js";
import { save } from "../output.js";
import { chunked } from "../terminal.js";
import type { GradeFlags } from "./settings.js";

/** Every file and folder that the flags say to write, apart from devices such as /dev/stdout. */
export function destinationsOf({ csv, junit, gradescope, feedback, save }: GradeFlags): string[] {
  return [csv, junit, gradescope, feedback, save]
    .filter((path) => path !== undefined)
    .filter((path) => !path.startsWith("/dev/"));
}

/** Refuses a place that cannot take the results, before the long wait for them. */
export async function checkDestinations(flags: GradeFlags, students: readonly string[]): Promise<void> {
  const { submissions, feedback, save: handout } = flags;
  const folders = [feedback, handout].filter((path) => path !== undefined);
  const files = [...destinationsOf(flags).filter((path) => !folders.includes(path)), ...feedbackPaths(flags, students)];
  const taken = new Set<string>();
  for (const path of [...folders, ...files]) {
    const real = realPlace(path);
    if (submissions !== undefined && isWithin(realPlace(submissions), real)) {
      throw new Failure(`${path}: this is among the submissions, which Clew never changes; choose another place`);
    }
    if (taken.has(real) && files.includes(path))
      throw new Failure(`${path}: two reports have this name; give each its own`);
    taken.add(real);
  }
  for (const folder of folders) await about(folder, () => mkdirSync(folder, { recursive: true }));
  for (const path of files) {
    checkNotLoaded(path);
    await about(path, () => checkReplaceable(path));
  }
}

/** Where a path leads through any links, even if its last parts are not there yet. */
function realPlace(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPlace(dirname(resolve(path))), basename(path));
}

function feedbackPaths({ feedback }: GradeFlags, students: readonly string[]): string[] {
  return feedback === undefined ? [] : distinctFileStems(students).map((stem) => join(feedback, `${stem}.txt`));
}

/** Writes the reports that the flags ask for. The gradebook is last, so that it is new only if all the rest is. */
export async function saveReports(reports: readonly GradedStudent[], flags: GradeFlags): Promise<void> {
  const { csv, junit, gradescope } = flags;
  const paths = feedbackPaths(
    flags,
    reports.map(({ student }) => student),
  );
  for (const [index, path] of paths.entries()) await save(path, chunked(feedbackFile(reports[index].inFull()), "\n"));
  if (gradescope !== undefined) await save(gradescope, gradescopeReport(reports[0].inFull()));
  if (junit !== undefined) await save(junit, junitReport(reports[0].inFull()));
  if (csv !== undefined) await save(csv, gradebook(reports));
}

/** Writes cases into a folder, to hand out. */
export async function saveHandout(folder: string, cases: readonly TestCase[]): Promise<void> {
  await about(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [name, content] of handoutFiles(cases)) await save(join(folder, name), content);
}

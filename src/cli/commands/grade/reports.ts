// Where the results of a grading are written.

import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ensureString } from "ensure-string";
import { zipSync } from "fflate";
import type { TestCase } from "../../../grading/cases/test-case.js";
import { isWithin } from "../../../grading/file-tree.js";
import type { GradedStudent } from "../../../grading/grade-class.js";
import { distinctFileStems } from "../../../grading/reports/file-names.js";
import { gradebook } from "../../../grading/reports/gradebook.js";
import { handoutFiles } from "../../../grading/reports/handout.js";
import { gradescopeReport, junitReport } from "../../../grading/reports/results.js";
import { feedbackFile } from "../../../grading/reports/tables.js";
import { gradesSheet } from "../../../grading/reports/upload.js";
import { type Files, readEntries } from "../../../grading/submissions/submitted-files.js";
import { zipEntries } from "../../../grading/submissions/zip.js";
import { type Content, checkReplaceable } from "../../../node/replace-file.js";
import { checkNotLoaded } from "../../input/load.js";
import { save } from "../../output/output.js";
import { about, Failure } from "../../terminal/failure.js";
import { chunked } from "../../terminal/terminal.js";
import type { Class } from "./class.js";
import type { GradeFlags } from "./grade-flags.js";

/** Every file and folder that the flags say to write, apart from devices such as /dev/stdout. */
export function destinationsOf({ csv, junit, gradescope, feedback, save, upload }: GradeFlags): string[] {
  return [csv, junit, gradescope, feedback, save, upload]
    .filter((path) => path !== undefined)
    .filter((path) => !path.startsWith("/dev/"));
}

/** Refuses a place that cannot take the results, before the long wait for them. */
export async function checkDestinations(flags: GradeFlags, students: readonly string[]): Promise<void> {
  const { submissions, feedback, save: handout, upload } = flags;
  const folders = [feedback, handout, upload].filter((path) => path !== undefined);
  const files = [
    ...destinationsOf(flags).filter((path) => !folders.includes(path)),
    ...feedbackPaths(flags, students),
    ...uploadPaths(flags),
  ];
  const taken = new Set<string>();
  for (const path of [...folders, ...files]) {
    const real = realPlace(path);
    if (submissions !== undefined && isWithin(realPlace(submissions), real)) {
      throw new Failure(`${path}: this is among the submissions, which Clew never changes; choose another place`);
    }
    if (taken.has(real) && files.includes(path))
      throw new Failure(`${path}: two reports would be written to this file; give each a different name`);
    taken.add(real);
  }
  for (const folder of folders) await about(folder, () => mkdirSync(folder, { recursive: true }));
  for (const path of files) {
    checkNotLoaded(path);
    await about(path, () => checkReplaceable(path));
  }
}

/** Where a path leads through any links, even if its last parts are not there yet. */
export function realPlace(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPlace(dirname(resolve(path))), basename(path));
}

function feedbackPaths({ feedback }: GradeFlags, students: readonly string[]): string[] {
  return feedback === undefined ? [] : distinctFileStems(students).map((stem) => join(feedback, `${stem}.txt`));
}

function uploadPaths({ upload }: GradeFlags): string[] {
  return upload === undefined ? [] : ["grades.csv", "feedback.zip"].map((name) => join(upload, name));
}

/** Writes the reports that the flags ask for. The marks are last, so that they are new only if all the rest is. */
export async function saveReports(reports: readonly GradedStudent[], flags: GradeFlags, group?: Class): Promise<void> {
  const { csv, junit, gradescope } = flags;
  const students = (group?.everyone ?? reports).map(({ student }) => student);
  const paths = feedbackPaths(flags, students);
  const book = csv === undefined ? "" : await about(csv, () => gradebook(reports, earlierText(csv, flags)));
  const upload = group ? await uploadFiles(reports, flags, group) : [];
  for (const { student, inFull } of paths.length > 0 ? reports : []) {
    await save(paths[students.indexOf(student)], chunked(feedbackFile(inFull()), "\n"));
  }
  if (gradescope !== undefined) await save(gradescope, gradescopeReport(reports[0].inFull()));
  if (junit !== undefined) await save(junit, junitReport(reports[0].inFull()));
  for (const [path, content] of upload) await save(path, content);
  if (csv !== undefined) await save(csv, book);
}

/** With `--student`, a report that exists is changed, not replaced. */
function earlierText(path: string, { student }: GradeFlags): string | undefined {
  return student !== undefined && statSync(path, { throwIfNoEntry: false })?.isFile()
    ? ensureString(readFileSync(path))
    : undefined;
}

async function uploadFiles(
  reports: readonly GradedStudent[],
  flags: GradeFlags,
  { roster, rows, everyone }: Class,
): Promise<Map<string, Content>> {
  if (!roster) return new Map();
  const [sheet, zip] = uploadPaths(flags);
  const byRow = new Map(
    reports.flatMap((report) => (rows.has(report.student) ? [[rows.get(report.student) as number, report]] : [])),
  );
  const isAgain = flags.student !== undefined && existsSync(zip);
  const files: Files = isAgain
    ? await about(zip, async () => readEntries(await zipEntries(readFileSync(zip))))
    : new Map();
  const stems = distinctFileStems(everyone.map(({ student }) => student));
  for (const { student, inFull } of reports) {
    const index = everyone.findIndex((each) => each.student === student);
    const { feedbackPath = `${stems[index]}.txt`, id } = everyone[index];
    // A new upload has a new name, so the student's earlier feedback is found by their number.
    for (const path of files.keys())
      if (id && /\d+(?=_)/.exec(path.slice(path.indexOf("_")))?.[0] === id) files.delete(path);
    files.set(feedbackPath, Buffer.from(`${[...feedbackFile(inFull())].join("\n")}\n`));
  }
  const grades = await about(sheet, () => gradesSheet(roster, byRow, earlierText(sheet, flags)));
  return new Map<string, Content>([
    [zip, zipSync(Object.fromEntries(files))],
    [sheet, grades],
  ]);
}

/** Writes cases into a folder, to hand out. */
export async function saveHandout(folder: string, cases: readonly TestCase[]): Promise<void> {
  await about(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [name, content] of handoutFiles(cases)) await save(join(folder, name), content);
}

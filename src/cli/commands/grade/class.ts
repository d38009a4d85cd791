// The class that the flags name: its download, its roster, and whom to grade.

import { matchRows, nameIn, type Roster, readRoster, rosterNameOf } from "../../../grading/reports/roster.js";
import { readDownload, studentNamed } from "../../../grading/submissions/download.js";
import type { Submission } from "../../../grading/submissions/platforms/platform.js";
import { counted, plainText } from "../../../grid/words.js";
import { loadBytes, noteInput } from "../../input/load.js";
import { about, Failure } from "../../terminal/failure.js";
import { printNote } from "../../terminal/terminal.js";
import type { GradeFlags } from "./grade-flags.js";

/** A class, ready to grade. */
export interface Class {
  /** Everyone who handed work in. */
  readonly everyone: readonly Submission[];
  /** Those to grade now. */
  readonly chosen: readonly Submission[];
  readonly roster?: Roster | undefined;
  /** The roster's row for each student who is to get a mark in it. */
  readonly rows: ReadonlyMap<string, number>;
}

/** Refuses flags that need one another. */
export function checkClassFlags({ submissions, student, roster, column, upload }: GradeFlags): void {
  const needs = [
    submissions === undefined &&
      (student ?? roster) !== undefined &&
      `--${student === undefined ? "roster" : "student"} needs --submissions`,
    roster === undefined &&
      (upload ?? column) !== undefined &&
      `--${upload === undefined ? "column" : "upload"} needs --roster, the gradebook that you exported`,
    roster !== undefined && upload === undefined && "--roster needs --upload, the folder for the files to import",
  ].find(Boolean);
  if (needs) throw new Failure(`clew grade: ${needs}`);
}

/** Reads the download and any roster, and says what it found. */
export async function readClass(path: string, flags: GradeFlags): Promise<Class> {
  noteInput(path);
  const download = await about(path, () => readDownload(path));
  const { platform, submissions, strays } = download;
  if (submissions.length === 0) throw new Failure(`${path}: there are no submissions here`);
  if (platform)
    printNote(`${path} is a download from ${platform.name}, with ${counted(submissions.length, "student")}.`);
  if (strays.length > 0)
    printNote(
      `warning: these files are not graded, because their names do not say who handed them in: ${strays.join(", ")}`,
    );
  const { roster: file, column, student } = flags;
  const roster =
    file === undefined ? undefined : await about(file, async () => readRoster(await loadBytes(file), column));
  const matched = roster ? matchRows(roster, download) : new Map<Submission, number>();
  const everyone = submissions.map((each) => withRosterFacts(each, roster, matched.get(each)));
  const chosen = student === undefined ? everyone : [await about(path, () => studentNamed(everyone, student))];
  const rows = new Map([...matched].flatMap(([each, row]) => (each.entries.length > 0 ? [[each.student, row]] : [])));
  if (roster && matched.size === 0)
    throw new Failure(
      `${file}: no student in this roster matches one in ${path}; check that both files are from the same class and assignment`,
    );
  return { everyone, chosen, roster, rows };
}

/** A submission with what its row of the roster adds: the student's name, and whether the work was late. */
function withRosterFacts(submission: Submission, roster: Roster | undefined, row: number | undefined): Submission {
  if (!roster || row === undefined) return submission;
  const { status } = roster.layout;
  const isLate = submission.isLate || (status !== undefined && /\blate\b/i.test(roster.rows[row][status]));
  return { ...submission, isLate, rosterName: rosterNameOf(roster, row, submission) };
}

/** The students who were graded, and whose marks are in no row. */
export function unmatchedIn({ roster, chosen, rows }: Class): string[] {
  return roster
    ? chosen.filter(({ student, entries }) => entries.length > 0 && !rows.has(student)).map(({ student }) => student)
    : [];
}

/** Warns of the roster's rows that get no mark, and of the marks that fit no row. */
export function noteBlanks(group: Class): void {
  const { roster, rows, chosen, everyone } = group;
  if (!roster) return;
  const marked = new Set(rows.values());
  const unmatched = unmatchedIn(group);
  const blank = roster.rows.filter((row, index) => roster.layout.isStudent(row) && !marked.has(index));
  if (roster.maximum === undefined)
    printNote(
      "warning: the roster does not say what the assignment is out of, so the marks are Clew's own points, not scaled.",
    );
  if (unmatched.length > 0)
    printNote(
      "These students were graded, but Clew cannot tell which row of the roster is theirs. " +
        `Enter their marks yourself: ${plainText(unmatched.join("; "))}`,
    );
  if (blank.length === 0 || chosen.length < everyone.length) return;
  const names = blank.map((row) => plainText(nameIn(roster, row))).join("; ");
  printNote(
    "These students have no mark in grades.csv, because Clew could not match any submitted files to them. " +
      `Check whether they handed work in, and enter their marks yourself: ${names}`,
  );
}

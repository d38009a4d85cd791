// What Clew needs to know of a learning platform: how it names students' files, and how its roster is laid out.

import type { Entry } from "../zip.js";

/** One student's work. */
export interface Submission {
  /** What the reports call the student. */
  readonly student: string;
  /** What the roster calls the student, where the download does not have that name. */
  readonly rosterName?: string | undefined;
  /** By their paths from the top of the submission. */
  readonly entries: readonly Entry[];
  /** Whether it is one source file, whose name may be the student's. */
  readonly isLone?: boolean;
  readonly isLate?: boolean;
  /** The platform's own number for the student. */
  readonly id?: string | undefined;
  /** The student's name, and anything else that a roster may know them by. */
  readonly names: readonly string[];
  /** What the platform wants their feedback to be called in a zip. */
  readonly feedbackPath?: string | undefined;
}

/** Where a roster keeps things, by the indexes of its columns. */
export interface RosterLayout {
  /** The column of the platform's own numbers for students, if a download has those too. */
  readonly id?: number;
  /** Those that together name a student. */
  readonly name: readonly number[];
  /** Those that hold an assignment's marks. */
  readonly marks: readonly number[];
  /** Those that an import must not have, unless they are this assignment's. */
  readonly dropped: readonly number[];
  readonly comment?: number | undefined;
  readonly status?: number | undefined;
  isStudent(row: readonly string[]): boolean;
  /** The most that a column's mark may be, as it is written. */
  maximum(column: number): string | undefined;
}

/** What keeps a platform's roster from being used. */
export interface RosterFault {
  /** The end of a sentence about the roster, such as `has no column "ID"`. */
  readonly fault: string;
}

/** A learning platform. */
export interface Platform {
  readonly name: string;
  /** Matches the path of a student's file in a download. */
  readonly pattern: RegExp;
  /** The students of a download, if it is this platform's. */
  submissionsIn(entries: readonly Entry[]): Promise<Submission[]> | Submission[];
  /** The layout of a roster, if it is this platform's, or else its fault, if it was this platform's before an edit. */
  layoutOf(header: readonly string[], rows: readonly (readonly string[])[]): RosterLayout | RosterFault | undefined;
}

/** A file of a download, and the parts of its path. */
export interface Upload extends Entry {
  readonly parts: Readonly<Record<string, string | undefined>>;
}

/** The files whose paths match a pattern, in groups that have the same part called `id`. */
export function uploadsByStudent(entries: readonly Entry[], pattern: RegExp): Upload[][] {
  const groups = new Map<string, Upload[]>();
  for (const entry of entries) {
    const parts = pattern.exec(entry.path)?.groups;
    if (parts && !groups.has(parts.id)) groups.set(parts.id, []);
    if (parts) groups.get(parts.id)?.push({ ...entry, path: parts.file, parts });
  }
  return [...groups.values()];
}

/** Of the uploads of one name, the latest. Each archive is a whole submission, so all of those count as of one name. */
export function latestOf(uploads: readonly Upload[], timeOf: (upload: Upload) => number): Upload[] {
  const nameOf = ({ path }: Upload): string => (/^[^/]*\.zip$/i.test(path) ? ".zip" : path);
  const latest = new Map<string, number>();
  for (const upload of uploads)
    latest.set(nameOf(upload), Math.max(latest.get(nameOf(upload)) ?? -Infinity, timeOf(upload)));
  // Where a time cannot be read, both files stay, and the submission is refused for having two of one name.
  return uploads.filter((upload) => !(timeOf(upload) < (latest.get(nameOf(upload)) as number)));
}

/** The fault of a roster that lacks a column, if another of its headings is one that only this platform uses. */
export function missingColumn(header: readonly string[], ownHeading: RegExp, column: string): RosterFault | undefined {
  return columnsMatching(header, ownHeading).length > 0 ? { fault: `has no column ${column}` } : undefined;
}

/** The indexes of the headings that match. */
export function columnsMatching(header: readonly string[], pattern: RegExp): number[] {
  return header.flatMap((heading, index) => (pattern.test(heading.trim()) ? [index] : []));
}

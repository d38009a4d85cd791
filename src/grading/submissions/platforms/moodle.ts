// Moodle names each student's folder `Full Name_N_assignsubmission_file`, and takes feedback back under the same name.

import { quote } from "../../../grid/errors.js";
import { columnsMatching, type Platform, type RosterFault, uploadsByStudent } from "./platform.js";

/** The folder's name may end in `_`, or with no folders be the start of each file's. */
const UPLOAD = /^(?<name>[^/]*)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z\d]+)(?:_?\/|_)(?<file>.+)$/;
/** "Participant 4711", in any language. */
const PARTICIPANT = /^\D+\d+$/;
const NUMBER = /^\d+(?:[.,]\d+)?$/;

/** The identifier and the name come first. */
const FIRST_MARK_COLUMN = 2;

/** Moodle. */
export const moodle: Platform = {
  name: "Moodle",
  pattern: UPLOAD,
  submissionsIn: (entries) =>
    uploadsByStudent(entries, UPLOAD).map((uploads) => {
      const { name = "", id } = uploads[0].parts;
      const files = uploads.filter(({ parts }) => parts.plugin === "file");
      // Moodle splits this name at each underscore.
      const feedbackPath = `${name.replaceAll("_", " ")}_${id}_assignsubmission_file/feedback.txt`;
      return {
        student: name,
        entries: files,
        isLone: files.length === 1 && !files[0].path.includes("/"),
        id,
        names: [name],
        feedbackPath,
      };
    }),
  // The headings are translated. The mark's column stands before that of the maximum, which is the same in every row.
  layoutOf(header, all): ReturnType<Platform["layoutOf"]> {
    const rows = all.filter((row) => row[0].trim() !== "");
    const isMaximum = (_: string, column: number): boolean =>
      rows.every((row) => NUMBER.test(row[column] ?? "") && row[column] === rows[0][column]);
    const maximum = header.findLastIndex(isMaximum);
    if (rows.length === 0 || !rows.every(isStudent) || maximum < FIRST_MARK_COLUMN || isStudent(header))
      return faultIn(header, rows);
    return {
      id: 0,
      name: [1],
      marks: [maximum - 1],
      dropped: [],
      // Any later column of comments is the teacher's own.
      comment: columnsMatching(header, /feedback|[ck]omm?ent|retroaliment/i).find((column) => column > maximum),
      status: columnsMatching(header, /^Status$/i)[0],
      isStudent,
      maximum: () => rows[0][maximum],
    };
  },
};

function isStudent(row: readonly string[]): boolean {
  return PARTICIPANT.test(row[0].trim());
}

/** Only an English worksheet can still be recognised once its layout is broken. */
function faultIn(header: readonly string[], rows: readonly (readonly string[])[]): RosterFault | undefined {
  if (header.some((cell) => /^Participant \d+$/i.test(cell))) return { fault: "has no row of headings" };
  if (columnsMatching(header, /^(?:Identifier|Maximum Grade)$/i).length === 0) return undefined;
  if (rows.length === 0) return { fault: "has no students" };
  const stray = rows.find((row) => !isStudent(row));
  if (stray)
    return { fault: `has a row that starts with ${quote(stray[0])}, not an identifier such as "Participant 7"` };
  return { fault: 'has no column "Maximum Grade" with the same number in every row' };
}

// Canvas names each upload `lastfirst[_LATE]_USER_ATTACHMENT_file`, and reads the two numbers back from a feedback file's name.

import { DOCUMENT } from "../submitted-files.js";
import { columnsMatching, latestOf, missingColumn, type Platform, type Upload, uploadsByStudent } from "./platform.js";

/** In anonymous grading there is no name, and a code stands for the user. Typed text has no attachment. */
const UPLOAD =
  /^(?<prefix>(?:(?<name>[^/]*?)_)??(?<late>LATE_|late_)?(?<id>\d+|anon_[A-Za-z\d]+)_(?:(?<attachment>\d+)_|(?=(?:text|link)\.html$)))(?<file>[^/]+)$/;
/** Files such as `hw_2031_1001_ada.py` are named for a course. */
const COURSE_WORD = /^(?:hw|homework|lab|assignment|project|ex|exercise|cs|pa)\d*$/i;
/** What Canvas adds to a name that the student has uploaded before. */
const COPY_NUMBER = /-\d+(?=\.\w+$)/;

const OWN_HEADING = /^SIS (?:User|Login) ID$|\(\d+\)$/i;

/** Canvas. */
export const canvas: Platform = {
  name: "Canvas",
  pattern: UPLOAD,
  submissionsIn: (entries) =>
    uploadsByStudent(entries, UPLOAD)
      .filter(([{ parts }]) => !COURSE_WORD.test(parts.name ?? ""))
      .map((uploads) => {
        const { name, id = "" } = uploads[0].parts;
        const attached = uploads.filter(({ parts }) => parts.attachment);
        const entries = latestOf(attached.map(withoutCopyNumber), ({ parts }) => Number(parts.attachment));
        return {
          student: name ? `${name}_${id}` : id,
          entries,
          isLone: entries.length === 1,
          isLate: uploads.some(({ parts }) => parts.late),
          id,
          names: [],
          feedbackPath: entries[0] && `${entries[0].parts.prefix}feedback.txt`,
        };
      }),
  layoutOf(header, rows): ReturnType<Platform["layoutOf"]> {
    const marks = columnsMatching(header, /\(\d+\)$/);
    const [id] = columnsMatching(header, /^ID$/i);
    if (id === undefined) return missingColumn(header, OWN_HEADING, '"ID"');
    if (marks.length === 0)
      return missingColumn(header, OWN_HEADING, 'whose heading ends in a number, such as "Mazes (502)"');
    const isStudent = (row: readonly string[]): boolean => /\d/.test(row[id] ?? "");
    return {
      id,
      name: [...header.keys()].slice(0, id),
      marks,
      dropped: [...header.keys()].slice(marks[0]),
      isStudent,
      maximum: (column) => rows.find((row) => !isStudent(row) && /^\d/.test(row[column] ?? ""))?.[column],
    };
  },
};

function withoutCopyNumber(upload: Upload): Upload {
  return DOCUMENT.test(upload.path) ? upload : { ...upload, path: upload.path.replace(COPY_NUMBER, "") };
}

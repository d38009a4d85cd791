// Moodle names each student's folder `Full Name_N_assignsubmission_file`, and takes feedback back under the same name.

import { columnsMatching, type Platform, uploadsByStudent } from "./platform.js";

/** The folder's name may end in `_`, or with no folders be the start of each file's. */
const UPLOAD = /^(?<name>[^/]*)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z\d]+)(?:_?\/|_)(?<file>.+)$/;
/** "Participant 4711", in any language. */
const PARTICIPANT = /^\D+\d+$/;
const NUMBER = /^\d+(?:[.,]\d+)?$/;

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
    const isStudent = (row: readonly string[]): boolean => PARTICIPANT.test(row[0].trim());
    const rows = all.filter((row) => row[0].trim() !== "");
    const isMaximum = (_: string, column: number): boolean =>
      rows.every((row) => NUMBER.test(row[column] ?? "") && row[column] === rows[0][column]);
    const maximum = header.findLastIndex(isMaximum);
    if (rows.length === 0 || !rows.every(isStudent) || maximum < 2 || isStudent(header)) return undefined;
    return {
      id: 0,
      name: [1],
      marks: [maximum - 1],
      dropped: [],
      // Any later column of comments is the teacher's own.
      comment: columnsMatching(header, /feedback|[ck]omm?ent|retroaliment/i).find((column) => column > maximum),
      status: columnsMatching(header, /^Status$/)[0],
      isStudent,
      maximum: () => rows[0][maximum],
    };
  },
};

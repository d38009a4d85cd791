// D2L Brightspace names every upload `USER-FOLDER - Full Name - Oct 10, 2025 901 AM - file`. Feedback keeps that prefix.

import { columnsMatching, latestOf, missingColumn, type Platform, type Upload, uploadsByStudent } from "./platform.js";

const UPLOAD = /^(?<prefix>(?<id>\d+-\d+) - (?<name>[^/]+?) ?- (?<time>[^/-]*\d{4}[^/-]*?))(?: - |\/)(?<file>.+)$/;
/** A file's name cannot hold a colon, so the minutes run on from the hour. */
const CLOCK = /\b(\d\d?)[_.:]?(\d\d)(?=\s*(?:[AP]M)?$)/i;

const OWN_HEADING = /^(?:Org ?Defined ?Id|End-of-Line Indicator)$| Points Grade\b/i;

/** D2L Brightspace. Its download and its gradebook have no number in common, so students are matched by name. */
export const d2l: Platform = {
  name: "D2L Brightspace",
  pattern: UPLOAD,
  submissionsIn: (entries) =>
    uploadsByStudent(entries, UPLOAD).map((uploads) => {
      const { name = "", prefix } = uploads[0].parts;
      const files = latestOf(uploads, timeOf);
      const isLone = files.length === 1 && !files[0].path.includes("/");
      return { student: name, entries: files, isLone, names: [name], feedbackPath: `${prefix} - feedback.txt` };
    }),
  layoutOf(header): ReturnType<Platform["layoutOf"]> {
    const keys = columnsMatching(header, /^(?:Org ?Defined ?Id|Username)$/i);
    const marks = columnsMatching(header, / Points Grade\b/i);
    if (keys.length === 0) return missingColumn(header, OWN_HEADING, '"OrgDefinedId" or "Username"');
    if (marks.length === 0) return missingColumn(header, OWN_HEADING, 'with "Points Grade" in its heading');
    return {
      name: columnsMatching(header, /^(?:First|Last) Name$/i),
      marks,
      dropped: columnsMatching(header, /\b(?:Grade|Symbol|Numerator|Denominator)\b/i),
      isStudent: (row) => keys.some((key) => row[key]?.trim()),
      maximum: (column) => /MaxPoints:([\d.,]+)/i.exec(header[column])?.[1],
    };
  },
};

function timeOf({ parts: { time = "" } }: Upload): number {
  return Date.parse(`${time.replace(CLOCK, "$1:$2").replace(/\s/g, " ")} UTC`);
}

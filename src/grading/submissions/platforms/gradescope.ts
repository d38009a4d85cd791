// Gradescope exports a folder `submission_N` for each submission, and says whose it is in submission_metadata.yml.

import { MazeError } from "../../../grid/errors.js";
import type { Entry } from "../zip.js";
import { columnsMatching, missingColumn, type Platform, type Submission, uploadsByStudent } from "./platform.js";

const METADATA = "submission_metadata.yml";
const UPLOAD = /^(?<id>submission_\d+)\/(?<file>.+)$/;

/** The keys are Ruby's symbols. */
type Metadata = Record<string, { ":submitters"?: Record<string, string>[]; ":created_at"?: string } | undefined>;

/** Gradescope. Each of a pair gets the pair's mark, and of a student's submissions the latest counts. */
export const gradescope: Platform = {
  name: "Gradescope",
  pattern: UPLOAD,
  async submissionsIn(entries): Promise<Submission[]> {
    const file = entries.find(({ path }) => path === METADATA);
    if (!file) return [];
    const metadata = await readMetadata(file);
    const timeOf = ([{ parts }]: ReturnType<typeof uploadsByStudent>[number]): string =>
      metadata[parts.id ?? ""]?.[":created_at"] ?? "";
    const byStudent = new Map<string, Submission>();
    for (const files of uploadsByStudent(entries, UPLOAD).sort((one, other) =>
      timeOf(one).localeCompare(timeOf(other)),
    )) {
      const { id = "" } = files[0].parts;
      for (const { ":name": name = id, ":sid": sid, ":email": email } of metadata[id]?.[":submitters"] ?? [{}]) {
        const names = [email, sid, name].filter(Boolean);
        byStudent.set(email || sid || `${id} ${name}`, {
          student: name,
          entries: files,
          isLone: files.length === 1 && !files[0].path.includes("/"),
          names,
        });
      }
    }
    return [...byStudent.values()];
  },
  layoutOf(header, rows): ReturnType<Platform["layoutOf"]> {
    const marks = columnsMatching(header, /^Total Score$/i);
    const [maximum] = columnsMatching(header, /^Max Points$/i);
    if (marks.length === 0) return missingColumn(header, /^(?:Max Points|Submission ID)$/i, '"Total Score"');
    return {
      name: columnsMatching(header, /^(?:First |Last )?Name$/i),
      marks,
      dropped: [],
      isStudent: (row) => row.some((cell) => cell.trim()),
      maximum: () => rows.find((row) => row[maximum])?.[maximum],
    };
  },
};

async function readMetadata(file: Entry): Promise<Metadata> {
  const { parse } = await import("yaml");
  const text = new TextDecoder().decode(await file.read());
  try {
    // Every value stays text, so that an id keeps its leading zeros.
    return Object(parse(text, { schema: "failsafe", logLevel: "error", uniqueKeys: false, maxAliasCount: -1 }));
  } catch (error) {
    throw new MazeError("syntax", `${METADATA} cannot be read: ${(error as Error).message.split("\n")[0]}`);
  }
}

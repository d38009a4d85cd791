// A class's results: a row for each student.

import Papa from "papaparse";
import { MazeError } from "../../grid/errors.js";
import { counted, plainText } from "../../grid/words.js";
import { distinct } from "./file-names.js";
import { columnsOf, type Report, scoreOf } from "./results.js";

/** How one student did. */
export interface StudentReport extends Report {
  readonly student: string;
}

/** Without it, Excel reads names in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** How a cell starts that a spreadsheet would run. */
const FORMULA = /^\s*[=+@-]/;

/**
 * A row for each student and a column for each case, or for each line of the rubric. No text in it can run as a formula.
 * Other students' rows are kept from an `earlier` gradebook.
 */
export function gradebook(reports: readonly StudentReport[], earlier?: string): string {
  const header = [
    "student",
    "score",
    "max_score",
    "note",
    ...distinct(columnsOf(reports[0].results).map(({ name }) => name)),
  ];
  const rows = reports.map((report) => {
    const { score, maxScore } = scoreOf(report.results);
    return [
      plainText(report.student),
      score,
      maxScore,
      noteOn(report),
      ...columnsOf(report.results).map(({ results }) => scoreOf(results).score),
    ];
  });
  const csv = Papa.unparse([header, ...(earlier === undefined ? rows : replacedIn(earlier, header, rows))], {
    escapeFormulae: FORMULA,
    newline: "\n",
  });
  return `${/\P{ASCII}/u.test(csv) ? BYTE_ORDER_MARK : ""}${csv}\n`;
}

function replacedIn(
  earlier: string,
  header: readonly string[],
  rows: readonly (string | number)[][],
): (string | number)[][] {
  const [before = [], ...kept] = Papa.parse<string[]>(earlier, { skipEmptyLines: "greedy" }).data;
  const bare = (cell: string | number): string => String(cell).replace(/^'/, "");
  if (before.map(bare).join() !== header.map(bare).join()) {
    throw new MazeError(
      "invalid-option",
      "this gradebook has columns for different cases, so one student's marks cannot be changed in it; grade the whole class again",
    );
  }
  const others = kept.filter(([student]) => !rows.some(([own]) => bare(own) === bare(student)));
  return [...others, ...rows].sort(([one], [other]) => bare(one).localeCompare(bare(other), "en"));
}

/** Why a program could not be run, or how most of its runs that never finished went wrong. */
export function noteOn(report: Report): string {
  return [...(report.notices ?? []), causeOf(report)].join(" ").trim();
}

function causeOf({ obstacle, results }: Report): string {
  if (obstacle) return obstacle.reason;
  const unfinished = results.flatMap(({ faults }) =>
    faults.filter(({ code }) => code === "timeout" || code === "crash"),
  );
  if (unfinished.length === 0) return "";
  const causes = unfinished.map(({ message }) =>
    message.replace(/\. .*/, ".").replace(/more than [\d,]+ bytes/, "too much"),
  );
  const { text: message, count } = commonest(causes);
  return `In ${count} of ${counted(results.length, "case")}: ${message}`;
}

function commonest(texts: readonly string[]): { text: string; count: number } {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return Array.from(counts, ([text, count]) => ({ text, count })).reduce((best, each) =>
    each.count > best.count ? each : best,
  );
}

// A class's results: the gradebook, and which cases were lost most.

import Papa from "papaparse";
import { counted, plainText } from "../../grid/words.js";
import { distinct } from "./file-names.js";
import { columnsOf, isPassed, type Report, scoreOf } from "./results.js";

/** How one student did. */
export interface StudentReport extends Report {
  readonly student: string;
}

/** Without it, Excel reads names in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** How a cell starts that a spreadsheet would run. */
const FORMULA = /^\s*[=+@-]/;
const MOST_CASES_LISTED = 5;

/** A row for each student and a column for each case, or for each line of the rubric. No text in it can run as a formula. */
export function gradebook(reports: readonly StudentReport[]): string {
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
  const csv = Papa.unparse([header, ...rows], { escapeFormulae: FORMULA, newline: "\n" });
  return `${/\P{ASCII}/u.test(csv) ? BYTE_ORDER_MARK : ""}${csv}\n`;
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
  const [message, count] = commonest(causes);
  return `In ${count} of ${counted(results.length, "case")}: ${message}`;
}

/** The cases that were lost most, among the programs that ran, each with its commonest fault. */
export function mostFailed(reports: readonly Report[]): string[] {
  const ran = reports.filter(({ obstacle }) => !obstacle);
  const cases = reports[0].results.map(({ name }, index) => ({
    name,
    lost: ran.map(({ results }) => results[index]).filter((result) => !isPassed(result)),
  }));
  const worst = cases.filter(({ lost }) => lost.length > 0).sort((a, b) => b.lost.length - a.lost.length);
  if (worst.length === 0) return [];
  const lines = worst.slice(0, MOST_CASES_LISTED).map(({ name, lost }) => {
    const [code] = commonest(lost.map(({ faults }) => faults[0].code));
    return `  ${String(lost.length).padStart(String(ran.length).length)}  ${name} (mostly ${code})`;
  });
  return [`Cases failed most, by the ${counted(ran.length, "program")} that ran:`, ...lines];
}

function commonest(texts: readonly string[]): [text: string, count: number] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best));
}

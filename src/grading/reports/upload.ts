// The sheet that a learning platform takes back: its own roster, with the marks filled in.

import Papa from "papaparse";
import { MazeError } from "../../grid/errors.js";
import { noteOn, type StudentReport } from "./gradebook.js";
import { isPassed, scoreOf } from "./results.js";
import type { Roster } from "./roster.js";

/** A cell that a spreadsheet would run. A platform's own "-" and "-1" are left as they are. */
const FORMULA = /^\s*(?:[=@]|[+-].*[a-z(])/i;
const MARK_DECIMALS = 2;

/** The roster with these reports' marks, by row. Any other row has its mark from an `earlier` sheet, or none. */
export function gradesSheet(roster: Roster, reports: ReadonlyMap<number, StudentReport>, earlier?: string): string {
  const { header, rows, layout, column, maximum } = roster;
  const kept = [...header.keys()].filter((index) => index === column || !layout.dropped.includes(index));
  const filled = rows.map((row, index) => {
    const report = reports.get(index);
    const own = layout.isStudent(row) ? row.with(column, report ? markOf(report, maximum) : "") : row;
    return report && layout.comment !== undefined ? own.with(layout.comment, commentOn(report)) : own;
  });
  const table = [header, ...filled].map((row) => kept.map((index) => row[index]));
  const before =
    earlier === undefined
      ? table
      : rowsLike(
          table,
          earlier,
          [column, layout.comment].map((index) => kept.indexOf(index ?? -1)),
        );
  const merged = table.map((row, index) => (reports.has(index - 1) ? row : before[index]));
  return `${Papa.unparse(merged, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}

/** An earlier sheet's rows, which must be of the same students in the same order. */
function rowsLike(table: readonly string[][], earlier: string, changing: readonly number[]): string[][] {
  const { data } = Papa.parse<string[]>(earlier, { delimiter: ",", skipEmptyLines: true });
  const key = (row: readonly string[]): string => row.slice(0, Math.min(2, changing[0])).join().replaceAll("'", "");
  if (data[0]?.join() === table[0].join() && data.map(key).join() === table.map(key).join()) return data;
  throw new MazeError(
    "invalid-option",
    "this file was made from a different roster, so one student's mark cannot be changed in it; grade the whole class again",
  );
}

function markOf({ results }: StudentReport, maximum: number | undefined): string {
  const { score, maxScore } = scoreOf(results);
  return String(maximum === undefined ? score : Number(((score * maximum) / maxScore).toFixed(MARK_DECIMALS)));
}

/** Moodle shows a comment as HTML. */
function commentOn(report: StudentReport): string {
  const passed = `Passed ${report.results.filter(isPassed).length} of ${report.results.length} checks.`;
  return `${passed} ${noteOn(report)}`.trim().replace(/[&<>]/g, (special) => `&#${special.charCodeAt(0)};`);
}

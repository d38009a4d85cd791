// One program's results as lines of text, for the terminal and for a student's feedback file.

import { counted, plainText } from "../../grid/words.js";
import type { StudentReport } from "./gradebook.js";
import { type CaseResult, columnsOf, isPassed, type Report, scoreOf } from "./results.js";

/** Colours text, where the place that it goes to can show that. */
export type Style = (style: "green" | "red" | "bold", text: string) => string;

/** Once the mistakes have taken so many lines, any more get one line each. */
const MOST_LINES = 66;
const HEADING_LINES = 2;
const MOST_CASES_NAMED = 4;

/** A line for each case, each mistake, and the score. */
export function* scoreTable(report: Report, styled: Style): Generator<string> {
  const { results, obstacle, notices = [] } = report;
  yield* notices;
  yield* obstacle
    ? [obstacle.reason, ...obstacle.details]
    : [...caseLines(results, styled), ...explanations(report, styled)];
  yield* ["", ...rubricLines(results), styled("bold", scoreLine(results))];
}

/** What a student is told. Of a case that is not visible, that is only its name and the kind of fault. */
export function* feedbackFile(report: StudentReport): Generator<string> {
  const { student, results, obstacle, notices = [] } = report;
  yield* [plainText(student), scoreLine(results), ...notices, ...rubricLines(results)];
  if (obstacle) return yield* ["", obstacle.reason, ...obstacle.details];
  if (results.every(isPassed)) yield "Every answer is right.";
  yield* explanations(report, (_, text) => text);
}

function* explanations({ results, mistakes = [] }: Report, styled: Style): Generator<string> {
  const withoutLine = (name: string): string => {
    const { line } = results.find((result) => result.name === name) ?? {};
    return line ? name.slice(`${line}: `.length) : name;
  };
  let length = 0;
  for (const [index, { lines, cases }] of mistakes.entries()) {
    const kept = index === 0 || length + lines.length <= MOST_LINES ? lines : lines.slice(0, 1);
    length += kept.length + HEADING_LINES;
    yield* [
      "",
      styled(
        "bold",
        `Mistake ${index + 1} cost ${counted(cases.length, "case")}: ${listed([...new Set(cases.map(withoutLine))])}.`,
      ),
      ...indented(kept),
    ];
  }
  const explained = new Set(mistakes.flatMap(({ cases }) => cases));
  const others = results.filter((result) => !isPassed(result) && !explained.has(result.name));
  const hidden = others.filter(({ visibility }) => visibility !== "visible");
  // Cases that were lost for one and the same reason share a paragraph.
  const shown = others.filter((result) => !hidden.includes(result));
  for (const reason of new Set(shown.map(({ advice }) => advice[0]))) {
    const alike = shown.filter(({ advice }) => advice[0] === reason);
    const lines = alike[0].faults[0].code === "rubric" ? [...alike[0].advice, ...alike[0].evidence] : [reason];
    yield* ["", styled("bold", `${listed(alike.map(({ name }) => name))}:`), ...indented(lines)];
  }
  if (hidden.length > 0)
    yield* ["", `Lost, and hidden: ${listed(hidden.map(({ name, faults }) => `${name} (${faults[0].code})`))}.`];
}

function listed(names: readonly string[]): string {
  const more = names.length - MOST_CASES_NAMED;
  return more > 1 ? `${names.slice(0, MOST_CASES_NAMED).join("; ")}; and ${more} more` : names.join("; ");
}

function rubricLines(results: readonly CaseResult[]): string[] {
  const lines = results[0].line ? columnsOf(results) : [];
  const width = widest(lines.map(({ name }) => name));
  return lines.map(
    (line) => `  ${line.name.padEnd(width)}  ${scoreOf(line.results).score} of ${scoreOf(line.results).maxScore}`,
  );
}

function caseLines(results: readonly CaseResult[], style: Style): string[] {
  const width = widest(results.map(({ name }) => name));
  return results.map((result) => {
    const codes = [...new Set(result.faults.map(({ code }) => code))].join(", ");
    const outcome = isPassed(result) ? style("green", "pass") : style("red", "FAIL");
    return `${outcome}  ${result.name.padEnd(width)}  ${codes}`.trimEnd();
  });
}

function scoreLine(results: readonly CaseResult[]): string {
  const { score, maxScore } = scoreOf(results);
  return `Score: ${score} of ${maxScore}`;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => (line === "" ? line : `  ${line}`));
}

/** The length of the longest text. */
export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(({ length }) => length));
}

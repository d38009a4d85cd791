// Results as lines of text, for the terminal and for a student's feedback file.

import { counted, plainText } from "../../grid/words.js";
import { mostFailed, noteOn, type StudentReport } from "./gradebook.js";
import { type CaseResult, isPassed, type Report, scoreOf } from "./results.js";

/** Colours text, where the place that it goes to can show that. */
export type Style = (style: "green" | "red" | "bold", text: string) => string;

/** One mistake often loses many cases, so the terminal explains only the first few. */
const MOST_EXPLAINED = 3;

/** A line for each case, what went wrong in the first that were lost, and the score. */
export function* scoreTable({ results, obstacle, notices = [] }: Report, styled: Style): Generator<string> {
  yield* notices;
  yield* obstacle ? [obstacle.reason, ...obstacle.details] : caseLines(results, styled);
  const lost = obstacle ? [] : results.filter((result) => !isPassed(result));
  for (const { name, advice } of lost.slice(0, MOST_EXPLAINED))
    yield* ["", styled("bold", `${name}:`), ...indented(advice)];
  if (lost.length > MOST_EXPLAINED) {
    const more = counted(lost.length - MOST_EXPLAINED, "more case");
    yield* ["", `${more} failed; --json, --junit and --gradescope explain all.`];
  }
  yield* ["", styled("bold", scoreLine(results))];
}

/** What a student is told. Of a case that is not visible, that is only whether it passed. */
export function* feedbackFile({ student, results, obstacle, notices = [] }: StudentReport): Generator<string> {
  yield* [plainText(student), scoreLine(results), ...notices, ""];
  if (obstacle) return yield* [obstacle.reason, ...obstacle.details];
  yield* caseLines(results, (_, text) => text);
  for (const { name, advice, evidence, visibility } of results.filter((result) => !isPassed(result))) {
    const lines = visibility === "visible" ? [...advice, ...evidence] : ["This case is hidden."];
    yield* ["", `${name}:`, ...indented(lines)];
  }
}

/** A line for each student, the cases that were lost most, and the mean. */
export function* classTable(reports: readonly StudentReport[], styled: Style): Generator<string> {
  const names = reports.map(({ student }) => plainText(student));
  const scores = reports.map(({ results }) => scoreOf(results).score);
  const [nameWidth, scoreWidth] = [widest(names), widest(scores.map(String))];
  for (const [index, report] of reports.entries()) {
    yield `${names[index].padEnd(nameWidth)}  ${String(scores[index]).padStart(scoreWidth)}  ${noteOn(report)}`.trimEnd();
  }
  const worst = mostFailed(reports);
  if (worst.length > 0) yield* ["", ...worst];
  const mean = Number((scores.reduce((sum, score) => sum + score) / scores.length).toFixed(1));
  const { maxScore } = scoreOf(reports[0].results);
  yield* ["", styled("bold", `Graded ${counted(reports.length, "student")}. Mean score: ${mean} of ${maxScore}`)];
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

function widest(texts: readonly string[]): number {
  return Math.max(...texts.map(({ length }) => length));
}

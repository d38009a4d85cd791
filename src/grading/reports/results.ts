// A program's results, as JSON, Gradescope's results.json and JUnit XML.

import { type Fault, faultForJson } from "../../judging/verdict.js";
import type { Task } from "../cases/test-case.js";
import { distinct } from "./file-names.js";

/** When Gradescope shows a case to the student. */
export const VISIBILITIES = ["visible", "hidden", "after_due_date", "after_published"] as const;

/** What a case counts for in a report. */
export interface Weight {
  readonly points: number;
  /** The line of the rubric that it belongs to. */
  readonly line?: string | undefined;
  /** Only a visible case is explained in a student's feedback. */
  readonly visibility: (typeof VISIBILITIES)[number];
}

/** How one case went. Its lines hold no control characters. */
export interface CaseResult extends Weight {
  readonly name: string;
  readonly faults: readonly Fault[];
  /** For a lost case: what was wrong. */
  readonly advice: readonly string[];
  /** For a lost case: the maze, and what the program printed. */
  readonly evidence: readonly string[];
  /** For a crash: the two ends of what the program printed, on both streams. */
  readonly output?: string | undefined;
  readonly seconds: number;
}

/** Why a program could not be run at all. */
export interface Obstacle {
  readonly reason: string;
  /** Such as the compiler's errors. */
  readonly details: readonly string[];
  /** A program that it says is not installed. */
  readonly missing?: string | undefined;
}

/** One mistake, told once. */
export interface Mistake {
  readonly lines: readonly string[];
  /** The names of the cases that it cost. */
  readonly cases: readonly string[];
}

/** How a program did. */
export interface Report {
  readonly task: Task;
  readonly seed: number;
  readonly results: readonly CaseResult[];
  readonly obstacle?: Obstacle | undefined;
  /** Those behind the visible cases, if they were looked for. */
  readonly mistakes?: readonly Mistake[];
  /** What a student and their teacher should know of the submission as a whole. */
  readonly notices?: readonly string[];
}

const TIME_DECIMALS = 3;
const SCORE_DECIMALS = 2;

/** Whether a case earned its points. */
export function isPassed({ faults }: CaseResult): boolean {
  return faults.length === 0;
}

/** The points that some cases earned, and could have. They are rounded only once added up, so full marks are exact. */
export function scoreOf(results: readonly CaseResult[]): { score: number; maxScore: number } {
  const total = (cases: readonly CaseResult[]): number =>
    Number(cases.reduce((sum, { points }) => sum + points, 0).toFixed(SCORE_DECIMALS));
  return { score: total(results.filter(isPassed)), maxScore: total(results) };
}

/** The results under each line of the rubric, or where there is none, each result by itself. */
export function columnsOf(results: readonly CaseResult[]): { name: string; results: CaseResult[] }[] {
  const lines = [...new Set(results.flatMap(({ line }) => line ?? []))];
  if (lines.length === 0) return results.map((result) => ({ name: result.name, results: [result] }));
  return lines.map((name) => ({ name, results: results.filter(({ line }) => line === name) }));
}

/** The report as one line of JSON. */
export function jsonReport({ task, seed, results, obstacle, notices = [] }: Report, student?: string): string {
  const cases = results.map((result) => ({
    name: result.name,
    correct: isPassed(result),
    faults: result.faults.map(faultForJson),
    output: result.output,
  }));
  const note = [obstacle?.reason ?? [], notices].flat().join(" ") || undefined;
  const output = obstacle?.details.join("\n").trim();
  const rubric = results[0].line && columnsOf(results).map((line) => ({ name: line.name, ...scoreOf(line.results) }));
  return JSON.stringify({ base: 1, student, task, seed, ...scoreOf(results), note, output, rubric, cases });
}

/** The report as Gradescope's `results.json`. */
export function gradescopeReport({ results, obstacle, notices = [], mistakes = [] }: Report): string {
  const tests = results.map((result) => ({
    name: result.name,
    score: scoreOf([result]).score,
    max_score: scoreOf([result]).maxScore,
    status: isPassed(result) ? "passed" : "failed",
    output: isPassed(result) ? "Correct." : fullText(result),
    output_format: "text",
    visibility: result.visibility,
  }));
  // A sum of hundredths is not exact in floating point.
  const score = results.every(({ points }) => Number.isInteger(points)) ? undefined : scoreOf(results).score;
  const output =
    [
      ...notices,
      ...(obstacle ? [obstacle.reason, ...obstacle.details] : mistakes.flatMap(({ lines }) => [...lines, ""])),
    ].join("\n") || undefined;
  return `${JSON.stringify({ score, output, output_format: output && "text", tests }, undefined, 2)}\n`;
}

/** The report as JUnit XML. */
export function junitReport({ task, results }: Report): string {
  const failures = results.filter((result) => !isPassed(result)).length;
  const totals = `tests="${results.length}" failures="${failures}" errors="0"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="clew ${task}" ${totals}>`,
    ...distinct(results.map(({ name }) => name)).map((name, index) => junitCase(task, { ...results[index], name })),
    "  </testsuite>",
    "</testsuites>",
    "",
  ].join("\n");
}

function junitCase(task: Task, result: CaseResult): string {
  const time = result.seconds.toFixed(TIME_DECIMALS);
  const opening = `    <testcase classname="clew.${task}" name="${escapeXml(result.name)}" time="${time}"`;
  if (isPassed(result)) return `${opening}/>`;
  const about = `type="${result.faults[0].code}" message="${escapeXml(result.advice[0])}"`;
  return `${opening}>\n      <failure ${about}>${escapeXml(fullText(result))}</failure>\n    </testcase>`;
}

function fullText({ advice, evidence }: CaseResult): string {
  return [...advice, ...evidence].join("\n");
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (special) => `&#${special.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g, "\ufffd");
}

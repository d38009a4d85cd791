// The class at a glance: each mark, their spread, the commonest mistakes, and who needs a person's look.

import { counted, plainText } from "../../grid/words.js";
import type { FaultCode } from "../../judging/verdict.js";
import { SYNTAX_ERROR } from "../run/outcome.js";
import { noteOn, type StudentReport } from "./gradebook.js";
import { type CaseResult, scoreOf } from "./results.js";
import { type Style, widest } from "./tables.js";

const MISTAKES: Readonly<Record<Exclude<FaultCode, "rubric">, string>> = {
  "wrong-maze": "drew the maze wrongly",
  "wrong-end": "began or ended in the wrong place",
  "through-wall": "went through a wall",
  gap: "marked a route that a gap or a wall breaks",
  "stray-mark": "marked cells that are not on the route",
  "not-shortest": "gave a route that is not the shortest",
  "wrong-verdict": "were wrong about whether there is an answer",
  "missed-exit": "missed an exit",
  "false-exit": "listed a place that is no exit",
  "wrong-count": "counted the exits wrongly",
  unreadable: "printed no answer that could be read",
  undecided: "drew marks too tangled to judge",
  timeout: "ran out of time",
  crash: "crashed",
};
const MOST_MISTAKES = 6;
const BANDS = 5;
const PERCENT = 100;
const LONGEST_BAR = 30;

/** `unmatched` are the students whose marks could not go into the roster. */
export function* classSummary(
  reports: readonly StudentReport[],
  unmatched: readonly string[],
  styled: Style,
): Generator<string> {
  const names = reports.map(({ student }) => plainText(student));
  const scores = reports.map(({ results }) => scoreOf(results).score);
  const nameWidth = widest(names);
  const scoreWidth = widest(scores.map(String));
  for (const [index, report] of reports.entries()) {
    yield `${names[index].padEnd(nameWidth)}  ${String(scores[index]).padStart(scoreWidth)}  ${noteOn(report)}`.trimEnd();
  }
  const { maxScore } = scoreOf(reports[0].results);
  const sections = {
    "Spread of marks": reports.length > 1 ? spread(scores, maxScore) : [],
    "Commonest mistakes, by how many students made each": commonestMistakes(reports),
    "Worth a look": worthALook(reports, unmatched),
  };
  for (const [heading, lines] of Object.entries(sections)) {
    if (lines.length > 0)
      yield* ["", styled("bold", `${heading}:`), ...lines.map((line) => `  ${plainText(line)}`.trimEnd())];
  }
  const sorted = scores.toSorted((one, other) => one - other);
  const mean = (some: readonly number[]): number =>
    Number((some.reduce((sum, score) => sum + score) / some.length).toFixed(1));
  const median = mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
  yield* [
    "",
    styled(
      "bold",
      `Graded ${counted(reports.length, "student")}. Mean score: ${mean(scores)} of ${maxScore}, median ${median}`,
    ),
  ];
}

function spread(scores: readonly number[], maxScore: number): string[] {
  const counts = Array.from(
    { length: BANDS + 1 },
    (_, band) => scores.filter((score) => Math.floor((BANDS * score) / maxScore) === band).length,
  );
  const scale = Math.min(1, LONGEST_BAR / Math.max(...counts));
  const percent = (band: number): number => (PERCENT * band) / BANDS;
  const labels = counts.map((_, band) => (band === BANDS ? "100%" : `${percent(band)} to ${percent(band + 1) - 1}%`));
  return counts
    .map(
      (count, band) =>
        `${labels[band].padStart(widest(labels))}  ${String(count).padStart(String(scores.length).length)}  ${"#".repeat(Math.ceil(count * scale))}`,
    )
    .reverse();
}

function neverStarted({ obstacle, results }: StudentReport): boolean {
  return obstacle !== undefined || results.some(({ faults }) => faults[0]?.message === SYNTAX_ERROR);
}

function commonestMistakes(reports: readonly StudentReport[]): string[] {
  const described = ({ faults: [fault], name }: CaseResult): string[] =>
    !fault ? [] : [fault.code === "rubric" ? `lost the line "${name}"` : MISTAKES[fault.code]];
  const counts = new Map<string, number>();
  for (const { results } of reports.filter((report) => !neverStarted(report))) {
    for (const mistake of new Set(results.flatMap(described))) counts.set(mistake, (counts.get(mistake) ?? 0) + 1);
  }
  const worst = [...counts].sort(([, one], [, other]) => other - one).slice(0, MOST_MISTAKES);
  return worst.map(([mistake, count]) => `${String(count).padStart(String(reports.length).length)}  ${mistake}`);
}

function worthALook(reports: readonly StudentReport[], unmatched: readonly string[]): string[] {
  const who = (test: (report: StudentReport) => unknown): string[] =>
    reports.filter(test).map(({ student }) => student);
  const had = (...codes: FaultCode[]): string[] =>
    who(({ results }) => results.some(({ faults }) => codes.includes(faults[0]?.code)));
  const groups = {
    "Did not build or start": who(neverStarted),
    "Timed out": had("timeout"),
    "Answer unreadable": had("unreadable", "undecided"),
    "Not matched in the roster": unmatched,
  };
  // Canvas's roster has names such as "Ray, Bo".
  const listed = (names: readonly string[]): string =>
    names.join(names.some((name) => name.includes(",")) ? "; " : ", ");
  return Object.entries(groups).flatMap(([label, students]) =>
    students.length > 0 ? [`${label}: ${listed(students)}`] : [],
  );
}

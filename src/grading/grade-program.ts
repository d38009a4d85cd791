// Grading one program: copy it, build it, run it on each case and judge each run.

import { MazeError } from "../grid/errors.js";
import { plainText } from "../grid/words.js";
import { findMistakes } from "./mistakes.js";
import type { Parallelism } from "./parallelism.js";
import { excerpt } from "./reports/feedback.js";
import { withoutLuckyRefusals } from "./reports/refusals.js";
import { type CaseResult, isPassed, type Obstacle, type Report } from "./reports/results.js";
import { lineResult, markLine, type WholeLine } from "./rubric/rubric.js";
import { missingProgram } from "./run/machine-faults.js";
import { whyStopped } from "./run/outcome.js";
import { Program } from "./run/program.js";
import { type CaseRun, runCases } from "./run-cases.js";
import { commandsOf, type Grading, type Settings } from "./settings.js";
import { type StudentCopy, studentCopy, type Work } from "./submissions/student-copy.js";
import { type Files, folderEntries, readEntries } from "./submissions/submitted-files.js";

/** The line in which a compiler names a fault, cut to fit a gradebook's cell. */
const COMPILER_ERROR = /^.{0,80}\berror\b.{0,80}/im;
/** What the system says of names that no folder can hold. Any other error of its is the machine's, not the student's. */
const IMPOSSIBLE_NAMES = ["ENAMETOOLONG", "EEXIST", "EISDIR", "ENOTDIR", "EILSEQ", "ERR_INVALID_ARG_VALUE"];

/** Grades a submission in a fresh copy. Whatever is wrong with it ends in a report; a fault of the machine throws. */
export async function gradeSubmission(work: Work, grading: Grading, parallelism: Parallelism): Promise<Report> {
  const { settings, runner } = grading;
  return await runner.workspace.inFolder(async (folder) => {
    const program = new Program(runner, folder);
    const copy = await copyInto(program, work, settings);
    if ("reason" in copy) return notRun(copy, grading);
    const obstacle = await build(program, settings);
    const report = obstacle
      ? notRun(obstacle, grading)
      : await gradeBuilt(program, async () => copy.files, grading, parallelism);
    if (copy.stubs.length === 0 || report.results.every(isPassed)) return report;
    const names = plainText(copy.stubs.join(", "));
    return {
      ...report,
      notices: [`The starter's own ${names} ran, because the student did not hand that in, or did not change it.`],
    };
  });
}

/** Grades the user's own program where it is, in the current folder. */
export async function gradeInPlace(grading: Grading, parallelism: Parallelism): Promise<Report> {
  const { runner } = grading;
  return await runner.workspace.inFolder((folder) =>
    gradeBuilt(new Program(runner, folder), () => readEntries(folderEntries(".")), grading, parallelism),
  );
}

async function copyInto(program: Program, work: Work, settings: Settings): Promise<StudentCopy | Obstacle> {
  try {
    const copy = await studentCopy(work, { ...settings, commands: commandsOf(settings) });
    if (copy) program.install(copy.files);
    return copy ?? { reason: "The submission is empty.", details: [] };
  } catch (error) {
    const isBadName = IMPOSSIBLE_NAMES.includes((error as NodeJS.ErrnoException).code ?? "");
    if (!(error instanceof MazeError || isBadName)) throw error;
    const cause = isBadName ? "it has a file whose name cannot be used" : plainText((error as Error).message);
    return { reason: `The submission could not be graded: ${cause}.`, details: [] };
  }
}

async function build(program: Program, { build: command }: Settings): Promise<Obstacle | undefined> {
  const run = command === undefined ? undefined : await program.build(command);
  if (!run || (run.status === 0 && !run.exceeded)) return undefined;
  const printed = run.output + run.errors;
  const firstError = plainText(COMPILER_ERROR.exec(printed)?.[0].trim() ?? "");
  const failed = firstError ? `The build failed: ${firstError}` : "The build failed.";
  return structuredClone({
    reason: run.exceeded ? `The build ${whyStopped(run)}.` : failed,
    details: ["", `It was built with: ${command}`, ...excerpt("That printed:", printed)].map(plainText),
    missing: missingProgram(run),
  });
}

async function gradeBuilt(
  program: Program,
  files: () => Promise<Files>,
  grading: Grading,
  parallelism: Parallelism,
): Promise<Report> {
  const { settings, cases, seed } = grading;
  const runs = await runCases(program, cases, settings, parallelism);
  if (runs.length > 0 && runs.every(({ startError, missing }) => startError ?? missing))
    return notRun(whyNoneStarted(runs, grading), grading);
  const results = withoutLuckyRefusals(
    cases,
    runs.map(({ result }) => result),
  );
  for (const line of wholeLines(settings)) results.push(await markLine(line, program, files, grading));
  const mistakes = grading.explains ? await findMistakes(program, cases, runs, settings) : [];
  return { task: settings.task, seed, results: inRubricOrder(results, settings), mistakes };
}

function whyNoneStarted(runs: readonly CaseRun[], { cases }: Grading): Obstacle {
  // What a program says while it has a hidden maze could be that maze.
  const shown = runs.find(({ result }) => result.visibility === "visible");
  const cause = shown ? `: ${plainText(shown.startError ?? `${shown.missing} is not installed`)}` : ".";
  const details = ["", plainText(`It was run as: ${cases[0].run}`)];
  return { reason: `The program cannot start${cause}`, details, missing: runs[0].missing };
}

function notRun(obstacle: Obstacle, { settings, seed, cases }: Grading): Report {
  const lost = {
    faults: [{ code: "crash", message: obstacle.reason } as const],
    advice: [obstacle.reason],
    evidence: [],
    seconds: 0,
  };
  const results = [
    ...cases.map(({ name, line, points, visibility }) => ({
      ...lost,
      name: plainText(name),
      line,
      points,
      visibility,
    })),
    ...wholeLines(settings).map((line) => lineResult(line, [obstacle.reason])),
  ];
  return { task: settings.task, seed, results: inRubricOrder(results, settings), obstacle };
}

function wholeLines({ rubric = [] }: Settings): WholeLine[] {
  return rubric.filter((line): line is WholeLine => !("cases" in line));
}

function inRubricOrder(results: readonly CaseResult[], { rubric = [] }: Settings): CaseResult[] {
  const place = ({ line }: CaseResult): number => rubric.findIndex(({ name }) => plainText(name) === line);
  return results.toSorted((one, other) => place(one) - place(other));
}

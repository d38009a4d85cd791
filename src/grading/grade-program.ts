// Grading one program: copy it, build it, run it on each case and judge each run.

import { MazeError } from "../grid/errors.js";
import { plainText } from "../grid/words.js";
import type { WeightedCase } from "./cases/case-list.js";
import { MAZE_FILE } from "./cases/test-case.js";
import { mapAtPace, type Pace } from "./pace.js";
import { excerpt, feedback } from "./reports/feedback.js";
import { withoutLuckyRefusals } from "./reports/refusals.js";
import type { CaseResult, Obstacle, Report } from "./reports/results.js";
import { missingProgram, whyNotStarted } from "./run/machine-faults.js";
import { judgeRun, type ProgramRun, whyStopped } from "./run/outcome.js";
import { callFor, Program } from "./run/program.js";
import type { Grading, Settings } from "./settings.js";
import { studentCopy } from "./submissions/student-copy.js";

/** The line in which a compiler names a fault, cut to fit a gradebook's cell. */
const COMPILER_ERROR = /^.{0,80}\berror\b.{0,80}/im;
/** What the system says of names that no folder can hold. Any other error of its is the machine's, not the student's. */
const IMPOSSIBLE_NAMES = ["ENAMETOOLONG", "EEXIST", "EISDIR", "ENOTDIR", "EILSEQ", "ERR_INVALID_ARG_VALUE"];

/** Grades a submission in a fresh copy. Whatever is wrong with it ends in a report; a fault of the machine throws. */
export async function gradeSubmission(paths: readonly Buffer[], grading: Grading, pace: Pace): Promise<Report> {
  const { settings, runner } = grading;
  return await runner.workspace.inFolder(async (folder) => {
    const program = new Program(runner, folder);
    const obstacle = copyInto(program, paths, settings) ?? (await build(program, settings));
    return obstacle ? notRun(obstacle, grading) : await runCases(program, grading, pace);
  });
}

/** Grades the user's own program where it is, in the current folder. */
export async function gradeInPlace(grading: Grading, pace: Pace): Promise<Report> {
  const { runner } = grading;
  return await runner.workspace.inFolder((folder) => runCases(new Program(runner, folder), grading, pace));
}

function copyInto(program: Program, paths: readonly Buffer[], { starter, build, run }: Settings): Obstacle | undefined {
  try {
    const files = studentCopy(paths, { starter, commands: `${build ?? ""}\n${run}` });
    if (files) program.install(files);
    return files ? undefined : { reason: "The submission is empty.", details: [] };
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

async function runCases(program: Program, grading: Grading, pace: Pace): Promise<Report> {
  const { settings, cases, seed } = grading;
  const runs = await mapAtPace(cases, pace, async (testCase) => {
    const run = await program.run(settings.run, testCase);
    // A part of a string keeps the whole of it in memory, but a clone does not.
    return structuredClone({
      result: resultOf(testCase, run, settings),
      startError: whyNotStarted(run),
      missing: missingProgram(run),
    });
  });
  if (!runs.every(({ startError, missing }) => startError ?? missing)) {
    const results = runs.map(({ result }) => result);
    return { task: settings.task, seed, results: withoutLuckyRefusals(cases, results) };
  }
  // What a program says while it has a hidden maze could be that maze.
  const shown = runs.find(({ result }) => result.visibility === "visible");
  const cause = shown ? `: ${plainText(shown.startError ?? `${shown.missing} is not installed`)}` : ".";
  const details = ["", plainText(`It was run as: ${settings.run}`)];
  return notRun({ reason: `The program cannot start${cause}`, details, missing: runs[0].missing }, grading);
}

function notRun(obstacle: Obstacle, { settings: { task }, seed, cases }: Grading): Report {
  const lost = {
    faults: [{ code: "crash", message: obstacle.reason } as const],
    advice: [obstacle.reason],
    evidence: [],
    seconds: 0,
  };
  const results = cases.map(({ name, points, visibility }) => ({ ...lost, name: plainText(name), points, visibility }));
  return { task, seed, results, obstacle };
}

function resultOf(testCase: WeightedCase, run: ProgramRun, settings: Settings): CaseResult {
  const { name, points, visibility } = testCase;
  const verdict = judgeRun(testCase, run, settings);
  const { command, args } = callFor(settings.run, testCase, MAZE_FILE);
  const { faults } = verdict;
  const { advice = [], evidence = [] } =
    faults.length > 0 ? feedback(testCase, run, verdict, [command, ...args].join(" "), settings.base) : {};
  const hasCrashed = faults.some(({ code }) => code === "crash");
  return {
    name: plainText(name),
    points,
    visibility,
    faults,
    advice: advice.map(plainText),
    evidence: evidence.map(plainText),
    output: hasCrashed ? [...excerpt("", run.output), ...excerpt("", run.errors)].join("\n").trim() : undefined,
    seconds: run.seconds,
  };
}

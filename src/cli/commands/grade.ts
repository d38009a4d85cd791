import { availableParallelism, tmpdir } from "node:os";
import { basename } from "node:path";
import { type Command, Option } from "commander";
import { TIMEOUT_SECONDS } from "../../grading/assignment.js";
import { TASKS } from "../../grading/cases/test-case.js";
import { gradeClass } from "../../grading/grade-class.js";
import { gradeInPlace, gradeSubmission } from "../../grading/grade-program.js";
import type { Parallelism } from "../../grading/parallelism.js";
import { classSummary } from "../../grading/reports/class-summary.js";
import { isPassed, jsonReport, VISIBILITIES } from "../../grading/reports/results.js";
import { scoreTable } from "../../grading/reports/tables.js";
import { Workspace } from "../../grading/run/workspace.js";
import type { Grading } from "../../grading/settings.js";
import { folderEntries } from "../../grading/submissions/submitted-files.js";
import { quote } from "../../grid/errors.js";
import { counted } from "../../grid/words.js";
import { withCleanUp } from "../../node/clean-up.js";
import { addEndFlags } from "../input/end-flags.js";
import { addExamples, numberValue, pairValues } from "../input/flags.js";
import { addReadingFlags, baseValue } from "../input/load.js";
import { addJsonFlag } from "../output/output.js";
import { about, Failure, raiseStatus, STATUS } from "../terminal/failure.js";
import { withProgress } from "../terminal/progress.js";
import { printLines, printNote, styled } from "../terminal/terminal.js";
import { casesToGrade, casesToHandOut, readCases } from "./grade/cases.js";
import { type Class, checkClassFlags, noteBlanks, readClass, unmatchedIn } from "./grade/class.js";
import { rememberClassSeed } from "./grade/class-seed.js";
import { type GradeFlags, settingsFor } from "./grade/grade-flags.js";
import { checkDestinations, saveHandout, saveReports } from "./grade/reports.js";
import { runnerFor } from "./grade/runner.js";

/** `clew grade`: scores a student's program, or a whole class. */
export function define(command: Command): void {
  const submissions = new Option(
    "--submissions <path>",
    "a class's work: a folder, or the zip that your platform gave",
  );
  command
    .summary("run students' programs on many mazes, and score them")
    .description(
      "Runs a program in any language on many mazes, and scores it. A class's programs run in a sandbox. " +
        "Exits with 0 for full marks or a graded class, 1 for less and 2 for an error.",
    )
    .argument("[mazes...]", "your own mazes, in any format (default: the built-in suite)")
    .option("--assignment <file>", "how to build, run and score; a flag wins over it")
    .addOption(submissions.conflicts(["junit", "gradescope"]))
    .addOption(new Option("--task <task>", "the exercise").choices(TASKS))
    .option("--run <command>", "the shell command that starts the program; {maze} stands for the file")
    .option("--timeout <seconds>", `the time allowed for one run (default: ${TIMEOUT_SECONDS.default})`, numberValue)
    .option("--jobs <count>", "how many runs at once (default: one for each processor)", numberValue)
    .addOption(new Option("--sandbox", "confine a single program too, as a class's programs are").conflicts("user"))
    .option("--no-sandbox", "confine nothing; for a container that holds nothing private")
    .option("--user <name>", "build and run as this user, in place of the sandbox; Clew must run as root")
    .option("--seed <number>", "chooses the cases (default: private to you; 1 for --save)", numberValue)
    .option("--base <0|1>", "what the program's lists of positions count from", baseValue)
    .option("--shortest", "accept only a shortest route")
    .option("--strict", "demand the exercise's own drawing and words")
    .action(run);
  addExamples(addReadingFlags(addEndFlags(addReportFlags(command))), {
    "clew grade --assignment hw.json --submissions in --csv marks.csv": "a class",
    "clew grade --assignment hw.json --submissions in.zip --roster r.csv --upload back": "to and from a platform",
    'clew grade --task route --run "java Solver"': "one program",
    'clew grade --task exits --run "python3 exits.py" a.txt': "your own maze",
    "clew grade --task route --save handout": "a handout",
  });
  // Here each --from is a case of its own.
  command.options.find(({ long }) => long === "--from")?.argParser(pairValues);
}

function addReportFlags(command: Command): Command {
  const visibility = new Option("--visibility <when>", "when students see a case that does not say");
  command
    .optionsGroup("Output:")
    .option("--csv <file>", "write a gradebook")
    .option("--roster <file>", "the gradebook or worksheet that you exported from your platform")
    .option("--column <name>", "the start of this assignment's heading in the roster")
    .option("--upload <folder>", "write grades.csv and feedback.zip, for your platform to import")
    .option("--student <name>", "grade only this student, and keep the others' results")
    .option("--feedback <folder>", "write a file for each student")
    .option("--save <folder>", "write the mazes and model answers, to hand out")
    .option("--junit <file>", "write a JUnit XML report")
    .option("--gradescope <file>", "write Gradescope's results.json")
    .addOption(visibility.choices(VISIBILITIES).default("visible"));
  return addJsonFlag(command, "print the report as JSON");
}

async function run(files: string[], flags: GradeFlags): Promise<void> {
  checkClassFlags(flags);
  const settings = await settingsFor(flags);
  if (settings.run.trim() === "" && !onlySaves(flags)) {
    throw new Failure('clew grade: say how to start the program, as in: --run "java Solver"');
  }
  const source = await readCases(files, flags, settings);
  const handout = flags.save === undefined ? [] : await casesToHandOut(source);
  if (onlySaves(flags)) {
    await saveHandout(flags.save as string, handout);
    return printNote(`Saved ${counted(handout.length, "case")} in ${flags.save}.`);
  }
  if (process.platform === "win32")
    throw new Failure("clew grade: this needs a POSIX shell; on Windows, run it in WSL");
  const gradedCases = await casesToGrade(source);
  const group = flags.submissions === undefined ? undefined : await readClass(flags.submissions, flags);
  await checkDestinations(flags, group?.everyone.map(({ student }) => student) ?? [basename(process.cwd())]);
  const workspace = await about(`the temporary folder ${tmpdir()}`, () => new Workspace());
  const close = (): void => workspace.close();
  await withCleanUp(close, async () => {
    const grading = {
      settings,
      ...gradedCases,
      explains: isExplained(flags),
      runner: await runnerFor(source, workspace),
    };
    await (group ? reportClass(group, grading, flags) : reportOne(grading, flags));
  });
  // Only now, so that no program can read the answers.
  if (flags.save !== undefined) await saveHandout(flags.save, handout);
}

function onlySaves(flags: GradeFlags): boolean {
  const others = [flags.run, flags.submissions, flags.json, flags.csv, flags.feedback, flags.junit, flags.gradescope];
  return flags.save !== undefined && others.every((flag) => flag === undefined);
}

function isExplained({ submissions, json, feedback, upload, gradescope }: GradeFlags): boolean {
  return (feedback ?? upload ?? gradescope) !== undefined || (submissions === undefined && !json);
}

async function reportClass(group: Class, grading: Grading, flags: GradeFlags): Promise<void> {
  const jobs = flags.jobs ?? availableParallelism();
  const reports = await whileGrading(jobs, (parallelism) => gradeClass(group.chosen, grading, parallelism));
  try {
    await saveReports(reports, flags, group);
    rememberClassSeed(flags);
  } finally {
    const named = reports.map((each, index) => ({ ...each, student: group.chosen[index].rosterName ?? each.student }));
    if (!flags.json) await printLines(classSummary(named, unmatchedIn(group), styled));
    else for (const { student, inFull } of reports) await printLines([jsonReport(inFull(), student)]);
  }
  noteBlanks(group);
  if (reports.every(({ obstacle }) => obstacle)) printNote("No program ran. Check the build and run commands.");
}

/** The program runs where it is, and so one case at a time, unless it needs a copy. */
async function reportOne(grading: Grading, flags: GradeFlags): Promise<void> {
  const { build, starter, run } = grading.settings;
  const needsCopy = build || starter.size > 0 || flags.user || flags.sandbox;
  const report = await whileGrading(flags.jobs ?? (needsCopy ? availableParallelism() : 1), (parallelism) =>
    needsCopy
      ? gradeSubmission({ entries: folderEntries(".") }, grading, parallelism)
      : gradeInPlace(grading, parallelism),
  );
  // With no assignment to hold the program to, the likelier mistake is in the command.
  if (report.obstacle && flags.assignment === undefined) {
    const cause = report.obstacle.reason.replace(/^.*?: /, "");
    throw new Failure(`clew grade: cannot start ${quote(run)}: ${cause}; check --run and the folder`);
  }
  raiseStatus(report.results.every(isPassed) ? STATUS.yes : STATUS.no);
  const named = { student: basename(process.cwd()), ...report };
  try {
    await saveReports([{ ...named, inFull: () => named }], flags);
  } finally {
    await printLines(flags.json ? [jsonReport(report)] : scoreTable(report, styled));
  }
}

/** Shows progress. A system error here is the machine's fault, and names the file that it met. */
async function whileGrading<Result>(
  jobs: number,
  work: (parallelism: Parallelism) => Promise<Result>,
): Promise<Result> {
  try {
    return await withProgress("Grading", Infinity, (onProgress) => work({ jobs, onProgress }));
  } catch (error) {
    const { code, path = `the temporary folder ${tmpdir()}` } = error as NodeJS.ErrnoException;
    const place = code?.startsWith("E") ? `: ${path}` : "";
    return await about(`clew grade stopped, and changed no report${place}`, () => Promise.reject(error));
  }
}

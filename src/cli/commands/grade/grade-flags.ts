// What `clew grade` is to do: its flags, over the assignment file, over the defaults.

import { accessSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { spellingOf } from "../../../formats/like.js";
import { read } from "../../../formats/parse.js";
import { type Assignment, parseAssignment, TIMEOUT_SECONDS } from "../../../grading/assignment.js";
import { checkHandOver } from "../../../grading/cases/hand-over.js";
import type { Sample } from "../../../grading/cases/sample.js";
import type { Task } from "../../../grading/cases/test-case.js";
import type { Weight } from "../../../grading/reports/results.js";
import type { Settings } from "../../../grading/settings.js";
import { folderEntries, readEntries } from "../../../grading/submissions/submitted-files.js";
import { MazeError, phrase, quote } from "../../../grid/errors.js";
import { checkNumber, checkWholeNumber } from "../../../grid/options.js";
import { either } from "../../../grid/words.js";
import type { EndFlags } from "../../input/end-flags.js";
import type { NumberPair } from "../../input/flags.js";
import { loadBytes, noteInput, type ReadingFlags } from "../../input/load.js";
import type { JsonFlags } from "../../output/output.js";
import { about, Failure } from "../../terminal/failure.js";
import { printNote } from "../../terminal/terminal.js";

/** The flags of `clew grade`. */
export interface GradeFlags extends ReadingFlags, Omit<EndFlags, "from">, JsonFlags {
  readonly assignment?: string;
  readonly submissions?: string;
  readonly student?: string;
  readonly roster?: string;
  readonly column?: string;
  readonly upload?: string;
  readonly task?: Task;
  readonly run?: string;
  readonly timeout?: number;
  readonly jobs?: number;
  readonly user?: string;
  readonly sandbox?: boolean;
  readonly seed?: number;
  readonly base?: 0 | 1;
  readonly shortest?: boolean;
  readonly strict?: boolean;
  readonly from?: readonly NumberPair[];
  readonly save?: string;
  readonly csv?: string;
  readonly feedback?: string;
  readonly junit?: string;
  readonly gradescope?: string;
  readonly visibility: Weight["visibility"];
}

/** Reads the assignment file, if there is one, and refuses any mistake in it or in the flags. */
export async function settingsFor(flags: GradeFlags): Promise<Settings> {
  const file: Partial<Assignment> = flags.assignment === undefined ? {} : await loadAssignment(flags.assignment);
  const { task = file.task, run = file.run ?? "", seed = file.seed, jobs = 1 } = flags;
  const { base = file.base, shortest = file.shortest, strict = file.strict } = flags;
  const { timeout = file.timeout ?? TIMEOUT_SECONDS.default } = flags;
  if (!task) throw new Failure("clew grade: name the exercise with --task route or --task exits, or give --assignment");
  if (shortest && task === "exits")
    throw new Failure(
      'clew grade: only the route task can ask for a shortest route; leave out --shortest, or "shortest" in the assignment',
    );
  await about("clew grade", () => {
    checkNumber("--timeout", timeout, TIMEOUT_SECONDS.least, TIMEOUT_SECONDS.most);
    checkWholeNumber("--jobs", jobs, 1);
    checkWholeNumber("--seed", seed ?? 0, 0, Number.MAX_SAFE_INTEGER);
  });
  const like = file.like && (await loadSample(file.like, flags));
  await about(flags.assignment ?? "clew grade", () => checkHandOver({ ...file, task, like }));
  const folder = file.starter && besideAssignment(flags, file.starter);
  const starter = folder
    ? await about(`${flags.assignment}: starter: ${folder}`, () => readEntries(folderEntries(folder)))
    : new Map();
  if (folder) for (const name of starter.keys()) noteInput(join(folder, name));
  const stray = file.fixed?.find((name) => !starter.has(name));
  if (stray)
    throw new Failure(`${flags.assignment}: "fixed" lists ${quote(stray)}, but the starter folder has no such file`);
  const readable = file.readable?.map((path) => besideAssignment(flags, path.replace(/^~(?=\/|$)/, homedir)));
  for (const path of readable ?? []) await about(`${flags.assignment}: readable: ${path}`, () => accessSync(path));
  return { ...file, task, run, seed, base, shortest, strict, timeout, starter, readable, like };
}

/** Where a path in the assignment file leads. */
export function besideAssignment({ assignment = "" }: GradeFlags, path: string): string {
  return isAbsolute(path) ? path : join(dirname(assignment), path);
}

async function loadAssignment(file: string): Promise<Assignment> {
  const bytes = await loadBytes(file);
  return await about(file, () => parseAssignment(new TextDecoder().decode(bytes)));
}

/** A question about the sample is answered in the assignment, so it names keys and not flags. */
async function loadSample({ maze, ...options }: NonNullable<Assignment["like"]>, flags: GradeFlags): Promise<Sample> {
  const file = besideAssignment(flags, maze);
  const bytes = await loadBytes(file);
  try {
    const reading = read(bytes, options);
    for (const warning of reading.warnings) printNote(`${file}: warning: ${phrase(warning)}`);
    return { maze: reading.maze, spelling: spellingOf(bytes, options) };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const choices = error.readings.map((choice) => JSON.stringify({ maze, ...options, ...choice.options }));
    throw new Failure(`${file}: ${error.message}${choices.length > 0 ? `. Give like as ${either(choices)}` : ""}`);
  }
}

// What `clew grade` is to do: its flags, over the assignment file, over the defaults.

import { accessSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { type Assignment, parseAssignment, TIMEOUT_SECONDS } from "../../grading/assignment.js";
import { checkHandOver } from "../../grading/cases/hand-over.js";
import type { Task } from "../../grading/cases/test-case.js";
import type { Weight } from "../../grading/reports/results.js";
import type { Settings } from "../../grading/settings.js";
import { readFolder } from "../../grading/submissions/submissions.js";
import { checkNumber, checkWholeNumber } from "../../grid/options.js";
import type { EndFlags } from "../ends.js";
import { about, Failure } from "../failure.js";
import type { NumberPair } from "../flags.js";
import { loadBytes, noteInput, type ReadingFlags } from "../load.js";
import type { JsonFlags } from "../output.js";

/** The flags of `clew grade`. */
export interface GradeFlags extends ReadingFlags, Omit<EndFlags, "from">, JsonFlags {
  readonly assignment?: string;
  readonly submissions?: string;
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
  if (shortest && task === "exits") throw new Failure("clew grade: shortest is for the route task; leave it out");
  await about("clew grade", () => {
    checkNumber("--timeout", timeout, TIMEOUT_SECONDS.least, TIMEOUT_SECONDS.most);
    checkWholeNumber("--jobs", jobs, 1);
    checkWholeNumber("--seed", seed ?? 0, 0, Number.MAX_SAFE_INTEGER);
  });
  await about(flags.assignment ?? "clew grade", () => checkHandOver({ ...file, task }));
  const folder = file.starter && besideAssignment(flags, file.starter);
  const starter = folder ? await about(`${flags.assignment}: starter: ${folder}`, () => readFolder(folder)) : new Map();
  if (folder) for (const name of starter.keys()) noteInput(join(folder, name));
  const readable = file.readable?.map((path) => besideAssignment(flags, path.replace(/^~(?=\/|$)/, homedir)));
  for (const path of readable ?? []) await about(`${flags.assignment}: readable: ${path}`, () => accessSync(path));
  return { ...file, task, run, seed, base, shortest, strict, timeout, starter, readable };
}

/** Where a path in the assignment file leads. */
export function besideAssignment({ assignment = "" }: GradeFlags, path: string): string {
  return isAbsolute(path) ? path : join(dirname(assignment), path);
}

async function loadAssignment(file: string): Promise<Assignment> {
  const bytes = await loadBytes(file);
  return await about(file, () => parseAssignment(new TextDecoder().decode(bytes)));
}

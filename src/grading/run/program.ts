// A program that is ready to run, and one run of it on one case.

import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { MAZE_FILE, type TestCase } from "../cases/test-case.js";
import { copyTree, unlockFolder } from "../file-tree.js";
import type { Files } from "../submissions/submitted-files.js";
import type { Launcher, RunFolders } from "./launcher.js";
import { type Allowance, buildLimits, type Limits, runLimits } from "./limits.js";
import { checkMachine } from "./machine-faults.js";
import type { ProgramRun } from "./outcome.js";
import { type Call, runProgram } from "./run-program.js";
import { actingAs, giveFolder } from "./user.js";
import type { Workspace } from "./workspace.js";

/** In a command, this stands for the path of the maze's file. */
export const MAZE_PLACEHOLDER = "{maze}";

/** Zips and downloads lose a script's execute permission, so every file gets it. */
const FILE_MODE = 0o755;

/** What every run of one grading shares. */
export interface Runner {
  readonly workspace: Workspace;
  readonly launcher: Launcher;
  readonly allowance: Allowance;
}

/** One program's files, and the runs of it. Each run has a fresh copy, unless the program is the user's own, in place. */
export class Program {
  readonly #runner: Runner;
  readonly #folder: string;
  /** The files that each run starts from, or nothing for the current folder. */
  #files: string | undefined;
  readonly #busy = new Set<number>();

  /** `folder` is an empty one for the program's use. */
  constructor(runner: Runner, folder: string) {
    this.#runner = runner;
    this.#folder = folder;
  }

  /** Makes these the program's files. */
  install(files: Files): void {
    this.#files = join(this.#folder, "source");
    for (const [name, content] of files) {
      mkdirSync(dirname(join(this.#files, name)), { recursive: true });
      writeFileSync(join(this.#files, name), content, { mode: FILE_MODE });
    }
    if (this.#runner.launcher.user) giveFolder(this.#files, this.#runner.launcher.user);
  }

  /** Runs a command, and keeps the files that it leaves for every later run. */
  async build(command: string): Promise<ProgramRun> {
    return await this.#inCopy(async (folders) => {
      const run = await this.#run({ command, args: [], input: "" }, folders, buildLimits(this.#runner.allowance));
      this.#files = join(this.#folder, "built");
      // Moving a folder needs the right to write in it, which the build may have given up.
      unlockFolder(folders.work);
      renameSync(folders.work, this.#files);
      return run;
    });
  }

  /** Runs a command of the teacher's on the built files, with a build's limits, and keeps nothing. */
  async check(command: string): Promise<ProgramRun> {
    return await this.#inCopy((folders) => {
      const work = this.#files ? folders.work : process.cwd();
      return this.#run({ command, args: [], input: "" }, { ...folders, work }, buildLimits(this.#runner.allowance));
    });
  }

  /** Runs a command on a case, by default for the assignment's time. */
  async run(command: string, testCase: TestCase, timeout = this.#runner.allowance.timeout): Promise<ProgramRun> {
    const { launcher } = this.#runner;
    const allowance = { ...this.#runner.allowance, timeout };
    const { defaultName, file, maze } = testCase;
    return await this.#inCopy(async (folders) => {
      if (!this.#files && defaultName) linkEntries(process.cwd(), folders.work);
      const path = defaultName ? join(folders.work, defaultName) : join(folders.input, MAZE_FILE);
      actingAs(launcher.user, () => {
        // A link of this name must not be followed.
        rmSync(path, { recursive: true, force: true });
        writeFileSync(path, file);
      });
      const work = this.#files || defaultName ? folders.work : process.cwd();
      const call = callFor(command, testCase, join(launcher.seenAs(folders).input, MAZE_FILE));
      return await this.#run(call, { ...folders, work }, runLimits(allowance, maze));
    });
  }

  /** Runs in turn use the same path as the build did, which may have written that path into what it made. */
  async #inCopy(work: (folders: RunFolders) => Promise<ProgramRun>): Promise<ProgramRun> {
    const { workspace, launcher } = this.#runner;
    const files = this.#files;
    let slot = 0;
    while (this.#busy.has(slot)) slot++;
    this.#busy.add(slot);
    try {
      return await workspace.inRunFolders(join(this.#folder, String(slot)), (folders) => {
        for (const folder of Object.values(folders)) if (launcher.user) giveFolder(folder, launcher.user);
        if (files) actingAs(launcher.user, () => copyTree(files, folders.work));
        return work(folders);
      });
    } finally {
      this.#busy.delete(slot);
    }
  }

  /** The folders' paths mean nothing to a student, and would differ in every grading, so they are left out. */
  async #run(call: Call, folders: RunFolders, limits: Limits): Promise<ProgramRun> {
    const conditions = { ...this.#runner, folders, limits };
    const run = await runProgram(call, conditions);
    await checkMachine(run, call.command, conditions);
    const { work, input } = this.#runner.launcher.seenAs(folders);
    const short = (text: string): string => text.replaceAll(`${input}/`, "").replaceAll(`${work}/`, "");
    return { ...run, output: short(run.output), errors: short(run.errors) };
  }
}

/** Lets a program run in `to` as it would in `from`, so that its own folder is not changed. */
function linkEntries(from: string, to: string): void {
  for (const name of readdirSync(from)) symlinkSync(resolve(from, name), join(to, name));
}

/** What is run for a case whose maze is at `path`. */
export function callFor(command: string, testCase: TestCase, path: string): Call {
  const call = testCase.call(path);
  if (!command.includes(MAZE_PLACEHOLDER)) return { command, ...call };
  // A plain path needs no quotes, and so is right inside any that the teacher wrote.
  if (/^[\w./-]+$/.test(path)) return { ...call, command: command.replaceAll(MAZE_PLACEHOLDER, path), args: [] };
  const quoted = `'${path.replaceAll("'", "'\\''")}'`;
  return { ...call, command: command.replace(/(["']?)\{maze\}\1/g, () => quoted), args: [] };
}

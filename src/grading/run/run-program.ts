// Runs one command within its limits, and leaves none of its processes running.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { dirname } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { MazeError } from "../../grid/errors.js";
import { sizeOfTree } from "../file-tree.js";
import type { Launcher, RunFolders } from "./launcher.js";
import type { Limits } from "./limits.js";
import { type ProgramRun, SIGNAL_STATUS } from "./outcome.js";
import { processTree } from "./processes.js";
import { killGroup, type Workspace } from "./workspace.js";

/** What to run. */
export interface Call {
  /** Shell text. */
  readonly command: string;
  /** Added to the command, and never read as shell text. */
  readonly args: readonly string[];
  readonly input: string;
}

/** Where and how to run it. */
export interface Conditions {
  readonly folders: RunFolders;
  readonly limits: Limits;
  readonly launcher: Launcher;
  readonly workspace: Workspace;
}

/** The shell starts its own complaints with this, which tells them from a program's. */
export const SHELL_NAME = "clew-shell";

/**
 * The first process. It says on descriptor 3 that the sandbox has started, and sets the kernel's limits: no core files,
 * and no file of more than $1 blocks. It stays as the command's parent, since signals do not work on a process 1.
 */
const SUPERVISOR = 'echo >&3; exec 3>&-; ulimit -c 0; ulimit -f "$1" 2>/dev/null; shift; /bin/sh -c "$@"; exit';
const ULIMIT_BLOCK = 512;
/** How often memory, processes and files are measured, and how long output may still arrive after the program ends. */
const MILLISECONDS = { poll: 25, grace: 500 };
/** Output that was cut off is only ever quoted. */
const QUOTED_BYTES = 65_536;
/** Java announces the options that it was given. */
const JAVA_BANNER = /^Picked up JAVA_TOOL_OPTIONS: .*\n/gm;

/** Runs a command in a process group of its own. It throws only for a fault that is not the program's. */
export async function runProgram(call: Call, conditions: Conditions): Promise<ProgramRun> {
  const { limits, workspace } = conditions;
  const measure = meterFor(conditions);
  const began = performance.now();
  const child = await start(call, conditions);
  const group = child.pid as number;
  workspace.groups.add(group);

  let exceeded: ProgramRun["exceeded"];
  const stop = (limit: ProgramRun["exceeded"]): void => {
    exceeded ??= limit;
    if (limit) killGroup(group);
  };
  // If Clew was busy when the time ran out, it first hears whether the program had ended.
  const stopIfRunning = (): unknown => child.exitCode ?? child.signalCode ?? stop("seconds");
  const timer = setTimeout(() => setImmediate(stopIfRunning), limits.seconds * 1000);
  const poll = setInterval(() => stop(measure(group)), MILLISECONDS.poll);
  const printed = collect(child.stdio.slice(1) as Readable[], limits.printed, () => stop("printed"));
  const closed = once(child, "close");

  const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  const seconds = (performance.now() - began) / 1000;
  clearTimeout(timer);
  clearInterval(poll);
  await Promise.race([closed, sleep(MILLISECONDS.grace, undefined, { ref: false }).then(() => sleep(0))]);
  killGroup(group);
  workspace.groups.delete(group);
  const [output, errors, started] = printed(exceeded ? QUOTED_BYTES : Infinity);
  if (!started && !exceeded) throw new MazeError("invalid-option", errors.trim() || "no program can be started");
  const status = code ?? SIGNAL_STATUS + constants.signals[signal];
  return { output, errors: errors.replace(JAVA_BANNER, ""), status, exceeded: exceeded ?? measure(), limits, seconds };
}

async function start({ command, args, input }: Call, { folders, limits, launcher }: Conditions): Promise<ChildProcess> {
  const script = args.length > 0 ? `${command.replace(/(?<!\\)[\s;]+$/, "")} "$@"` : command;
  const blocks = limits.written === Infinity ? "unlimited" : String(Math.ceil(limits.written / ULIMIT_BLOCK) + 1);
  const shell = ["/bin/sh", "-c", SUPERVISOR, "sh", blocks, script, SHELL_NAME, ...args];
  const { argv, options } = launcher.launch(shell, folders, limits);
  const child = spawn(argv[0], argv.slice(1), { ...options, detached: true, stdio: ["pipe", "pipe", "pipe", "pipe"] });
  if (child.pid === undefined) throw (await once(child, "error"))[0];
  // A program may end without reading what is typed.
  child.stdin.on("error", () => undefined).end(input);
  return child;
}

/** Returns a function that names any limit that the folders, or the processes below `root`, have passed. */
function meterFor({ folders, limits }: Conditions): (root?: number) => ProgramRun["exceeded"] {
  const sizeOfFiles = (most?: number): number =>
    limits.written === Infinity ? 0 : sizeOfTree(dirname(folders.input), most);
  const room = sizeOfFiles() + limits.written;
  const total = (sizes: Iterable<number>): number => [...sizes].reduce((sum, size) => sum + size, 0);
  return (root) => {
    const running = root === undefined || limits.memory === Infinity ? [] : processTree(root, limits.processes);
    if (running.length > limits.processes) return "processes";
    if (total(running.map(({ memory }) => memory)) > limits.memory) return "memory";
    const unlinked = new Map(running.flatMap((each) => [...each.unlinked]));
    return sizeOfFiles(room) + total(unlinked.values()) > room ? "written" : undefined;
  };
}

/** Gathers what comes from some streams. Returns a function that closes them, and gives the start of each as text. */
function collect(streams: readonly Readable[], most: number, onFlood: () => void): (bytes: number) => string[] {
  let size = 0;
  const gathered = streams.map((stream) => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > most) onFlood();
      else chunks.push(chunk);
    });
    return chunks;
  });
  return (bytes) => {
    for (const stream of streams) stream.destroy();
    const lengthOf = (chunks: readonly Buffer[]): number => chunks.reduce((sum, { length }) => sum + length, 0);
    return gathered.map((chunks) => Buffer.concat(chunks, Math.min(bytes, lengthOf(chunks))).toString());
  };
}

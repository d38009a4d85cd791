// Runs one command within its limits, and leaves none of its processes running.

import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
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
import type { Pipe } from "./streams.js";
import { typeLines } from "./typing.js";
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
const MS_PER_SECOND = 1000;
/** The output of a run that was stopped is not judged, so only enough to quote is kept. */
const QUOTED_BYTES = 65_536;
/** In any other locale, Java 17 takes source files for ASCII, and prints every other character as a question mark. */
const LOCALE = Object.fromEntries(
  ["LANG", "LC_ALL"].map((name) => [name, process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"]),
);
/** Java announces the options that it was given. */
const JAVA_BANNER = /^Picked up JAVA_TOOL_OPTIONS: .*\n/gm;

/** Runs a command in a process group of its own. It throws only for a fault that is not the program's. */
export async function runProgram(call: Call, conditions: Conditions): Promise<ProgramRun> {
  const { limits, workspace } = conditions;
  const measure = meterFor(conditions);
  const began = performance.now();
  const { child, streams, stopTyping } = await start(call, conditions);
  const group = child.pid as number;
  workspace.groups.add(group);

  let exceeded: ProgramRun["exceeded"];
  const stop = (limit: ProgramRun["exceeded"]): void => {
    exceeded ??= limit;
    if (limit) killGroup(group);
  };
  // If Clew was busy when the time ran out, it first hears whether the program had ended.
  const stopIfRunning = (): unknown => child.exitCode ?? child.signalCode ?? stop("seconds");
  const timer = setTimeout(() => setImmediate(stopIfRunning), limits.seconds * MS_PER_SECOND);
  const poll = setInterval(() => stop(measure(group)), MILLISECONDS.poll);
  const printed = collect(streams, limits.printed, () => stop("printed"));
  const closed = Promise.all(streams.map((stream) => once(stream, "close")));

  const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  const seconds = (performance.now() - began) / MS_PER_SECOND;
  clearTimeout(timer);
  clearInterval(poll);
  stopTyping?.();
  await Promise.race([closed, sleep(MILLISECONDS.grace, undefined, { ref: false }).then(() => sleep(0))]);
  killGroup(group);
  workspace.groups.delete(group);
  const [output, errors, started] = printed(exceeded ? QUOTED_BYTES : Infinity);
  if (!started && !exceeded) throw new MazeError("invalid-option", errors.trim() || "no program can be started");
  const status = code ?? SIGNAL_STATUS + constants.signals[signal];
  return { output, errors: errors.replace(JAVA_BANNER, ""), status, exceeded: exceeded ?? measure(), limits, seconds };
}

/** A process, and what it writes on its descriptors 1 to 3. */
interface Started {
  readonly child: ChildProcess;
  readonly streams: readonly Readable[];
  readonly stopTyping: (() => void) | undefined;
}

async function start({ command, args, input }: Call, conditions: Conditions): Promise<Started> {
  const { folders, limits, launcher, workspace } = conditions;
  const script = args.length > 0 ? `${command.replace(/(?<!\\)[\s;]+$/, "")} "$@"` : command;
  const blocks = limits.written === Infinity ? "unlimited" : String(Math.ceil(limits.written / ULIMIT_BLOCK) + 1);
  const shell = ["/bin/sh", "-c", SUPERVISOR, "sh", blocks, script, SHELL_NAME, ...args];
  const { argv, options } = launcher.launch(shell, folders, limits);
  const typed = input === "" ? undefined : workspace.streams.input(launcher.user);
  // macOS can open Node's sockets by name, and does not tell Node when a named pipe ends.
  const pipe = (): Pipe | undefined =>
    process.platform === "linux" ? workspace.streams.output(launcher.user) : undefined;
  const output = pipe();
  const errors = pipe();
  const stdio: StdioOptions = [typed?.reader ?? "ignore", output?.writer ?? "pipe", errors?.writer ?? "pipe", "pipe"];
  const child = spawn(argv[0], argv.slice(1), {
    ...options,
    env: { ...options.env, ...LOCALE },
    detached: true,
    stdio,
  });
  for (const descriptor of stdio) if (typeof descriptor === "number") closeSync(descriptor);
  if (child.pid === undefined) throw (await once(child, "error"))[0];
  const streams = [output?.reader ?? child.stdout, errors?.reader ?? child.stderr, child.stdio[3]] as Readable[];
  return { child, streams, stopTyping: typed && typeLines(input, typed, child.pid) };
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
function collect(streams: readonly Readable[], most: number, onTooMuch: () => void): (bytes: number) => string[] {
  let size = 0;
  const gathered = streams.map((stream) => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > most) onTooMuch();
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

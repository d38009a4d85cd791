// Tells a fault of the teacher's machine, which stops the grading, from a student's, which costs marks.

import { closeSync, existsSync, ftruncateSync, openSync, realpathSync, rmSync, statfsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { MazeError, quote } from "../../grid/errors.js";
import { wordsOf } from "../submissions/submitted-files.js";
import type { Launcher } from "./launcher.js";
import { MEGABYTE } from "./limits.js";
import { type ProgramRun, SIGNAL_STATUS } from "./outcome.js";
import { type Conditions, runProgram, SHELL_NAME } from "./run-program.js";

/** What a shell or an interpreter says when it cannot find or run the program that it was asked to. */
const NOT_STARTED = new RegExp(
  [
    `^${SHELL_NAME}: (?:(?:-c: )?(?:line )?\\d+: )?(.+)`,
    "^((?:\\S*/)?env: .+)",
    "^((?:\\S*/)?(?:ba|da|z)?sh: (?:0: .+|[^:]+: No such file or directory))$",
    "^(\\S+: (?:can't open file .+|No module named [\\w.]+$|No such file or directory -- .+))",
    "^(Can't open perl script .+)",
    "^Error: (Could not find or load main class .+|Unable to access jarfile .+)",
    "^Error: (Cannot find module .+)(?=[^]*requireStack: \\[\\])",
  ].join("|"),
  "m",
);
/** How shells, `env` and `make` name a program that is not on the PATH. */
const NOT_FOUND =
  /: (\/\S+|[\w+-][\w.+-]*): (?:command )?not found$|^(?:\S*env|make\S*): \W?(\w[\w.+-]*)\W?: No such file/m;
/** The first word of each simple command, after any variables, and any program that only starts another. */
const STARTED_PROGRAM =
  /(?:^|[;&|(\n]|\bsh -c)\s*(?:(?:\w+=\S*|(?:\S*\/)?env|exec|nice|time|timeout|then|do|[-\d]\S*)\s+)*["']?([^\s;&|()<>"']+)/g;
/** What compilers and runtimes say of a disk that takes no more. */
const NO_ROOM = /No space left|quota exceeded|File too large|File size limit/i;
const LONGEST_COMPLAINT = 4096;
/** The system folders of which a sandbox has its own. */
const SANDBOX_OWN_PATH = /^\/(?:dev|proc|tmp\/?$|$)/;

/** Why a run's program never began, if it did not. A program that begins and then fails, with any status, has none. */
export function whyNotStarted({ output, errors, status, exceeded }: ProgramRun): string | undefined {
  if (exceeded || output !== "" || status === 0 || status >= SIGNAL_STATUS) return undefined;
  return NOT_STARTED.exec(errors.slice(0, LONGEST_COMPLAINT))?.slice(1).find(Boolean);
}

/** The program that a failed run says is not installed. A student's program may say anything. */
export function missingProgram({ errors, status }: ProgramRun): string | undefined {
  return status === 0 ? undefined : NOT_FOUND.exec(errors.slice(0, LONGEST_COMPLAINT))?.slice(1).find(Boolean);
}

/** The error for a program that the grading needs and cannot find. */
export function notInstalled(program: string): MazeError {
  return new MazeError(
    "invalid-option",
    `cannot start ${quote(program)}: it is not on the PATH; install it, or add its folder`,
  );
}

/** Throws if a run failed because a program in the teacher's command is missing, or the disk is full. */
export async function checkMachine(run: ProgramRun, command: string, conditions: Conditions): Promise<void> {
  if (run.status === 0 || run.exceeded) return;
  const program = missingProgram(run);
  if (program && programsIn(command).includes(program)) {
    const search = await runProgram({ command: "command -v", args: [program], input: "" }, conditions);
    if (search.status !== 0 && !search.exceeded) throw notInstalled(program);
  }
  if (NO_ROOM.test(run.errors) || NO_ROOM.test(run.output)) checkRoom(conditions);
}

/** The programs that a command starts. Any other word may name a student's file, such as the target in `make solver`. */
function programsIn(command: string): string[] {
  return Array.from(command.matchAll(STARTED_PROGRAM), ([, program]) => program);
}

/** A program that is told of a full disk is to blame only if the disk has the room that it is allowed. */
function checkRoom({ workspace, limits }: Conditions): void {
  const needed = Number.isFinite(limits.written) ? limits.written : MEGABYTE;
  const { bavail, bsize } = statfsSync(workspace.root);
  if (bavail * bsize < needed) throw Object.assign(new Error("the disk is full"), { code: "ENOSPC" });
  // This meets any limit that the teacher's shell has set on the size of a file.
  const probe = join(workspace.root, "room");
  const file = openSync(probe, "w");
  try {
    ftruncateSync(file, needed);
  } finally {
    closeSync(file);
    rmSync(probe);
  }
}

/** Refuses commands that name a file which the sandbox would hide, and so would fail for every student. */
export function checkNamedPaths(commands: string, launcher: Launcher): void {
  const paths = wordsOf(commands).flatMap((word) => word.split(/[:=]/).map((path) => path.replace(/\/\*[^/]*$/, "")));
  const isHidden = (path: string): boolean =>
    isAbsolute(path) && !SANDBOX_OWN_PATH.test(path) && existsSync(path) && !launcher.shows(realpathSync(path));
  const hidden = paths.find(isHidden);
  if (hidden === undefined) return;
  const advice = 'add it to the assignment\'s "readable", or put it among the starter files';
  throw new MazeError("invalid-option", `the sandbox hides ${hidden}, which a command names; ${advice}`);
}

// Starts commands in this system's sandbox, once it has shown that it works.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MazeError } from "../../../grid/errors.js";
import type { Launch, Launcher, Sandbox } from "../launcher.js";
import { buildLimits, MEGABYTE } from "../limits.js";
import { runProgram } from "../run-program.js";
import type { Workspace } from "../workspace.js";
import { bubblewrap } from "./bubblewrap.js";
import { environmentFor } from "./environment.js";
import { seatbelt } from "./seatbelt.js";
import { type Access, isShown, viewFor } from "./view.js";

/** Java sizes its heap by the machine's memory, and would let garbage grow past the limit before collecting any. */
const JAVA_HEAP_SHARE = 0.75;
const CANARY = "private";
const PASSED = "proven";
/** It passes if it can write in its own folder, and can neither read nor write the file that it is given. */
const SELF_TEST = `{ echo >own && ! cat "$1" && ! { echo changed >"$1"; }; } >/dev/null 2>&1 && echo ${PASSED} #`;

/** A launcher whose programs are confined. It throws if there is no sandbox, or if that fails its test. */
export async function sandboxLauncher(access: Access, workspace: Workspace): Promise<Launcher> {
  const view = viewFor({ ...access, secret: [...access.secret, workspace.root] });
  const sandbox = process.platform === "darwin" ? seatbelt(view) : bubblewrap(view);
  const environment = environmentFor(view);
  const launcher: Launcher = {
    seenAs: sandbox.seenAs,
    shows: (path) => isShown(view, path),
    launch(argv, folders, { memory }): Launch {
      const { home, temporary } = sandbox.seenAs(folders);
      const heap = Math.floor((JAVA_HEAP_SHARE * memory) / MEGABYTE);
      const env = { ...environment, HOME: home, TMPDIR: temporary, JAVA_TOOL_OPTIONS: `-Xmx${heap}m` };
      return { argv: [...sandbox.prefix(folders), ...argv], options: { cwd: folders.work, env } };
    },
  };
  const fault = await faultOf(launcher, workspace).catch((error) => startFault(error));
  if (fault) throw refusal(sandbox, fault);
  return launcher;
}

async function faultOf(launcher: Launcher, workspace: Workspace): Promise<string | undefined> {
  const canary = join(workspace.root, "canary");
  writeFileSync(canary, CANARY);
  const { output } = await workspace.inRunFolders(join(workspace.root, "proof"), (folders) =>
    runProgram(
      { command: SELF_TEST, args: [canary], input: "" },
      { folders, launcher, workspace, limits: buildLimits({ timeout: 0, isTrusted: false }) },
    ),
  );
  const hasPassed = output.trim() === PASSED && readFileSync(canary, "utf8") === CANARY;
  return hasPassed ? undefined : "failed the test that it keeps a program away from your files";
}

function startFault(error: NodeJS.ErrnoException): string {
  if (error.code === "ENOENT" && error.syscall?.startsWith("spawn")) return "is not installed";
  if (error instanceof MazeError) return `does not work here (${error.reason})`;
  throw error;
}

function refusal({ name, advice }: Sandbox, fault: string): MazeError {
  return new MazeError("invalid-option", [
    `students' programs need a sandbox, but ${name} ${fault}. ${advice} In a container that holds nothing private, give `,
    { option: "no-sandbox" },
  ]);
}

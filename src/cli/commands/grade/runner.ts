// How programs are run, by the flags: as typed, as another user, or in the sandbox.

import { stateFolder } from "../../../grading/cases/seed.js";
import { directLauncher, type Launcher } from "../../../grading/run/launcher.js";
import { checkNamedPaths } from "../../../grading/run/machine-faults.js";
import type { Runner } from "../../../grading/run/program.js";
import { sandboxLauncher } from "../../../grading/run/sandbox/sandbox.js";
import { userNamed } from "../../../grading/run/user.js";
import type { Workspace } from "../../../grading/run/workspace.js";
import { commandsOf } from "../../../grading/settings.js";
import { about } from "../../terminal/failure.js";
import type { CaseSource } from "./cases.js";
import { destinationsOf } from "./reports.js";

/** It throws, before any student's code has run, if the sandbox is wanted and does not work. */
export async function runnerFor(source: CaseSource, workspace: Workspace): Promise<Runner> {
  const { submissions, sandbox, user } = source.flags;
  const { timeout, memory } = source.settings;
  const isTrusted = submissions === undefined && user === undefined && !sandbox;
  const launcher = await about("clew grade", () => {
    if (user !== undefined) return directLauncher(userNamed(user));
    return isTrusted || sandbox === false ? directLauncher() : sandboxFor(source, workspace);
  });
  return { workspace, launcher, allowance: { timeout, memory, isTrusted } };
}

async function sandboxFor({ flags, settings, groups }: CaseSource, workspace: Workspace): Promise<Launcher> {
  const mazes = groups.flatMap(({ entries }) => entries).flatMap((entry) => (entry === "built-in" ? [] : [entry.file]));
  const named = [flags.assignment, flags.submissions, flags.roster, ...mazes, ...destinationsOf(flags), stateFolder()];
  const secret = named.filter((path) => path !== undefined);
  const launcher = await sandboxLauncher({ readable: settings.readable ?? [], secret }, workspace);
  checkNamedPaths(
    [commandsOf(settings), ...(settings.rubric ?? []).map((line) => ("check" in line ? line.check : ""))].join("\n"),
    launcher,
  );
  return launcher;
}

// How a command is started: as it was typed, as another user, or in a sandbox.

import type { SpawnOptions } from "node:child_process";
import type { Limits } from "./limits.js";
import type { User } from "./user.js";

/** The folders of one build or run. */
export interface RunFolders {
  /** The program's own copy, in which it starts. */
  readonly work: string;
  /** Holds the maze's file. */
  readonly input: string;
  readonly home: string;
  readonly temporary: string;
}

/** A process to spawn. */
export interface Launch {
  readonly argv: readonly string[];
  readonly options: Pick<SpawnOptions, "cwd" | "env" | "uid" | "gid">;
}

/** A way to start commands. */
export interface Launcher {
  /** Whom the folders must belong to, if not to Clew's own user. */
  readonly user?: User | undefined;
  /** The paths by which a program knows its folders. */
  seenAs(folders: RunFolders): RunFolders;
  /** Whether a program may read a path of this machine. */
  shows(path: string): boolean;
  launch(argv: readonly string[], folders: RunFolders, limits: Limits): Launch;
}

/** One system's program for confining another. */
export interface Sandbox extends Pick<Launcher, "seenAs"> {
  readonly name: string;
  /** How to get it working. */
  readonly advice: string;
  /** The words that go before a command, to run it confined to these folders. */
  prefix(folders: RunFolders): string[];
}

/** Starts commands with no sandbox, in Clew's own environment, and perhaps as another user. */
export function directLauncher(user?: User): Launcher {
  return {
    user,
    seenAs: (folders) => folders,
    shows: () => true,
    launch: (argv, { work, home }) => ({
      argv,
      options: { cwd: work, env: user ? { ...process.env, HOME: home } : process.env, ...user },
    }),
  };
}

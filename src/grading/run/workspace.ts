// Everything that a grading must clean up when it ends.

import { chmodSync, existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeTree, tryEmptying } from "../file-tree.js";
import type { RunFolders } from "./launcher.js";
import { Streams } from "./streams.js";

/** Another user can open a file in such a folder, given its name, but can neither list nor change it. */
const SEARCH_ONLY = 0o711;

/** The temporary folder and the running programs of one grading. */
export class Workspace {
  readonly root: string;
  /** The process groups that are running. */
  readonly groups = new Set<number>();
  readonly streams: Streams;
  #isClosed = false;

  constructor() {
    this.root = makeSearchOnly(mkdtempSync(join(realpathSync(tmpdir()), "clew-")));
    this.streams = new Streams(this.root);
  }

  /** Does some work in a new, empty folder, and then removes it. */
  async inFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = makeSearchOnly(mkdtempSync(join(this.root, "copy-")));
    try {
      return await work(folder);
    } finally {
      removeTree(folder);
    }
  }

  /** Gives one run its empty folders at `path`, and empties them after it. Making them anew each time is slow. */
  async inRunFolders<Result>(path: string, work: (folders: RunFolders) => Promise<Result>): Promise<Result> {
    if (this.#isClosed) throw new Error("the grading has stopped");
    const made = (name: string): string => {
      mkdirSync(join(path, name), { recursive: true });
      return join(path, name);
    };
    makeSearchOnly(made(""));
    const folders = { work: made("work"), input: made("input"), home: made("home"), temporary: made("tmp") };
    try {
      return await work(folders);
    } finally {
      for (const folder of Object.values(folders)) if (!tryEmptying(folder)) setAside(folder);
    }
  }

  /** Ends every program, and removes every file. Work that was under way can start no further run. */
  close(): void {
    this.#isClosed = true;
    for (const group of this.groups) killGroup(group);
    removeTree(this.root);
  }
}

/** Ends every process in a group at once. */
export function killGroup(group: number): void {
  try {
    process.kill(-group, "SIGKILL");
  } catch {
    // The group has ended already.
  }
}

/** What cannot be removed, such as folders nested past the longest path, is moved out of the next run's way. */
function setAside(folder: string): void {
  if (existsSync(folder)) renameSync(folder, mkdtempSync(join(folder, "..", "..", "left-")));
}

function makeSearchOnly(folder: string): string {
  chmodSync(folder, SEARCH_ONLY);
  return folder;
}

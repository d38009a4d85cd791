// The processes of a running program, and what they hold. Linux shows them in /proc; elsewhere `ps` is asked.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";

/** One running process. Sizes are in bytes. */
export interface Process {
  readonly memory: number;
  /** The sizes of the files that it has open and that no folder lists, by their inodes. */
  readonly unlinked: ReadonlyMap<number, number>;
}

const KIBIBYTE = 1024;
const MOST_WATCHED = 64;
/** The memory that is a process's own. Mapped files, such as its libraries, are the system's to share. */
const OWN_MEMORY = /^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm;

/** A process and its descendants. The search ends once it has found more than `most`. */
export function processTree(root: number, most: number): Process[] {
  const table = hasProc() ? FROM_PROC : fromPs();
  return descendants(root, most, table).map(table.describe);
}

/** Whether every thread of a process and its descendants is asleep, as far as this system shows. */
export function isWaiting(root: number): boolean {
  const threadsOf = (pid: number): string[] => pathsIn(`/proc/${pid}/task`);
  const isAsleep = (thread: string): boolean => /\) [SZ] [^)]*$/.test(textOf(`${thread}/stat`));
  return hasProc() && descendants(root, MOST_WATCHED, FROM_PROC).flatMap(threadsOf).every(isAsleep);
}

function hasProc(): boolean {
  return existsSync(`/proc/self/task/${process.pid}/children`);
}

function descendants(root: number, most: number, { childrenOf }: ProcessTable): number[] {
  const found = new Set([root]);
  for (const pid of found) {
    if (found.size > most) break;
    for (const child of childrenOf(pid)) found.add(child);
  }
  return [...found];
}

interface ProcessTable {
  childrenOf(pid: number): number[];
  describe(pid: number): Process;
}

const FROM_PROC: ProcessTable = {
  childrenOf: (pid) =>
    pathsIn(`/proc/${pid}/task`).flatMap((thread) => textOf(`${thread}/children`).match(/\d+/g)?.map(Number) ?? []),
  describe(pid): Process {
    const sizes = Array.from(textOf(`/proc/${pid}/status`).matchAll(OWN_MEMORY), ([, size]) => Number(size));
    const open = pathsIn(`/proc/${pid}/fd`).flatMap((path) => unlessGone(() => statSync(path)) ?? []);
    return {
      memory: KIBIBYTE * sizes.reduce((sum, size) => sum + size, 0),
      unlinked: new Map(open.filter(({ nlink }) => nlink === 0).map(({ ino, size }) => [ino, size])),
    };
  },
};

function fromPs(): ProcessTable {
  const listing = spawnSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).stdout ?? "";
  const rows = Array.from(listing.matchAll(/(\d+) +(\d+) +(\d+)/g), ([, pid, parent, size]) => ({
    pid: Number(pid),
    parent: Number(parent),
    memory: KIBIBYTE * Number(size),
  }));
  return {
    childrenOf: (pid) => rows.filter(({ parent }) => parent === pid).map((row) => row.pid),
    describe: (pid) => ({ memory: rows.find((row) => row.pid === pid)?.memory ?? 0, unlinked: new Map() }),
  };
}

function pathsIn(folder: string): string[] {
  return (unlessGone(() => readdirSync(folder)) ?? []).map((name) => `${folder}/${name}`);
}

function textOf(path: string): string {
  return unlessGone(() => readFileSync(path, "latin1")) ?? "";
}

/** A process may end at any moment. */
function unlessGone<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

// Folders whose contents a student chose. Links are never followed, and paths are bytes, as a name need not be UTF-8.

import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmdirSync,
  type Stats,
  symlinkSync,
  unlinkSync,
  utimesSync,
} from "node:fs";
import { relative, sep } from "node:path";

/** A file, folder or link somewhere below a folder. */
export interface TreeEntry {
  readonly path: Buffer;
  /** Its path from the top of the tree. */
  readonly name: Buffer;
  readonly stats: Stats;
}

const SLASH = Buffer.from("/");
/** Even an empty file takes up this much of a disk. */
const BLOCK = 4096;
const OWNER_MAY_ALL = 0o700;
/** The mode of a file that only its owner may read and write. */
export const OWNER_ONLY = 0o600;

/** A name's path within a folder. */
export function below(folder: string | Buffer, name: Buffer): Buffer {
  return Buffer.concat([Buffer.from(folder), SLASH, name]);
}

/** Whether a path is a folder's own, or lies within it. */
export function isWithin(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== "..";
}

/** All that a folder holds, each folder before its contents. `enters` can keep the walk out of one. */
export function* entriesOf(root: string | Buffer, enters: (folder: TreeEntry) => boolean): Generator<TreeEntry> {
  const pending: (Buffer | undefined)[] = [undefined];
  while (pending.length > 0) {
    const folder = pending.pop();
    for (const last of readdirSync(folder ? below(root, folder) : root, "buffer")) {
      const name = folder ? below(folder, last) : last;
      const path = below(root, name);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats) continue;
      yield { path, name, stats };
      if (stats.isDirectory() && enters({ path, name, stats })) pending.push(name);
    }
  }
}

/** The room that a folder takes up, counted until it passes `most`. A running program may be changing it. */
export function sizeOfTree(root: string, most = Infinity): number {
  let size = 0;
  try {
    for (const { stats } of entriesOf(root, () => true)) {
      size += Math.max(BLOCK, stats.size);
      if (size > most) break;
    }
  } catch (error) {
    // A folder that has gone holds nothing, but one that cannot be read could hold anything.
    if (!["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return Infinity;
  }
  return size;
}

/** Copies the files, folders and links of a folder that no program is using. Files keep their times, for `make`. */
export function copyTree(from: string, to: string): void {
  for (const { path, name, stats } of entriesOf(from, unlock)) {
    const copy = below(to, name);
    if (stats.isDirectory()) mkdirSync(copy);
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(path, "buffer"), copy);
    if (!stats.isFile() || !(stats.mode & constants.S_IRUSR)) continue;
    copyFileSync(path, copy, constants.COPYFILE_FICLONE);
    utimesSync(copy, stats.atime, stats.mtime);
  }
}

/** Removes all that a folder holds, even what a program has locked, and tells whether it could. */
export function tryEmptying(root: string): boolean {
  try {
    unlockFolder(root);
    for (const { path, stats } of [...entriesOf(root, unlock)].reverse())
      (stats.isDirectory() ? rmdirSync : unlinkSync)(path);
    return true;
  } catch {
    return false;
  }
}

/** Removes a folder. What cannot be removed stays among the system's temporary files, and costs nobody a mark. */
export function removeTree(root: string): void {
  if (tryEmptying(root)) rmdirSync(root);
}

/** Gives a folder's owner back every right to it. */
export function unlockFolder(folder: string | Buffer): void {
  chmodSync(folder, OWNER_MAY_ALL);
}

function unlock({ path, stats }: TreeEntry): boolean {
  if (process.geteuid?.() !== 0 && (stats.mode & OWNER_MAY_ALL) !== OWNER_MAY_ALL) unlockFolder(path);
  return true;
}

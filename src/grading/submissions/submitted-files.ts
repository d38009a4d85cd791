// The files that a student handed in, in a folder or a zip. They are only ever read.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { ensureString } from "ensure-string";
import { MazeError, quote } from "../../grid/errors.js";
import { grouped } from "../../grid/words.js";
import { entriesOf, isWithin, type TreeEntry } from "../file-tree.js";
import { MEGABYTE } from "../run/limits.js";
import { type Entry, zipEntries } from "./zip.js";

/** Files' contents, by their paths from the top of a submission, with `/` between the parts. */
export type Files = Map<string, Uint8Array>;

/** The parts of an assignment that a submission is adapted to. */
export interface AssignmentSetup {
  readonly starter: Files;
  /** The starter files that win over a student's. */
  readonly fixed?: readonly string[] | undefined;
  /** The commands that build and run it, as one text. */
  readonly commands: string;
}

const MOST = { megabytes: 200, files: 20_000 };
/** What operating systems and version control leave among a student's files. */
export const CLUTTER = /(?:^|\/)(?:__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|\.git)(?:\/|$)/;
/** Reports and notes that are handed in beside a program. */
export const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|txt|md|html?|png|jpe?g)$/i;
const OTHER_ARCHIVE = /\.(?:rar|7z|tgz|tar(?:\.\w+)?)$/i;

/** A submission's files. It throws if they are past the limits, or cannot be read. */
export async function readSubmission(entries: readonly Entry[]): Promise<Files> {
  const files = await readEntries(entries);
  // Course sites keep an uploaded archive as it is, beside any report.
  const [only, ...others] = [...files.keys()].filter((name) => !DOCUMENT.test(name));
  if (only === undefined || others.length > 0) return files;
  if (OTHER_ARCHIVE.test(only)) throw new MazeError("syntax", `only zips are opened, so unpack ${quote(only)} first`);
  return isZip(only) ? await readEntries(await zipEntries(Buffer.from(files.get(only) as Uint8Array))) : files;
}

/** Reads files, once their sizes have shown that they are within the limits. */
export async function readEntries(entries: readonly Entry[]): Promise<Files> {
  const work = entries.filter(({ path }) => !CLUTTER.test(path));
  if (work.length > MOST.files || work.reduce((sum, { size }) => sum + size, 0) > MOST.megabytes * MEGABYTE) {
    throw new MazeError("too-large", `it is past the limit of ${MOST.megabytes} MB or ${grouped(MOST.files)} files`);
  }
  const files: Files = new Map();
  for (const { path, read } of work) {
    if (files.has(path)) throw new MazeError("ambiguous", `it has two files named ${quote(path)}`);
    files.set(path, await read());
  }
  return files;
}

/** A folder's files, until there are too many. A link counts only if it leads to a file in the same folder. */
export function folderEntries(folder: string | Buffer): Entry[] {
  const root = realpathSync.native(folder, "buffer");
  const found: Entry[] = [];
  const isWork = ({ name }: TreeEntry): boolean => !CLUTTER.test(textOf(name));
  for (const entry of entriesOf(root, isWork)) {
    if (isWork(entry) && isFileWithin(root, entry.path)) found.push(fileEntry(ensureString(entry.name), entry.path));
    if (found.length > MOST.files) break;
  }
  return found;
}

/** A file on the disk, as an entry of this name. */
export function fileEntry(path: string, file: Buffer): Entry {
  return { path, size: statSync(file).size, read: async () => readFileSync(file) };
}

function isFileWithin(root: Buffer, path: Buffer): boolean {
  return (
    existsSync(path) && statSync(path).isFile() && isWithin(textOf(root), textOf(realpathSync.native(path, "buffer")))
  );
}

/** Whether a name is a zip's. */
export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Latin-1 gives every byte back as it was, whatever the file's real encoding. */
export function textOf(content: Uint8Array): string {
  return Buffer.from(content).toString("latin1");
}

/** The distinct words of some shell commands. */
export function wordsOf(commands: string): string[] {
  return [...new Set(commands.split(/[\s;&|<>"']+/).map((word) => word.replace(/^\.\//, "")))];
}

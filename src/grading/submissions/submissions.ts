// What students handed in: folders, zips and lone source files. It is only ever read.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute } from "node:path";
import { ensureString } from "ensure-string";
import { unzipSync } from "fflate";
import { MazeError, quote } from "../../grid/errors.js";
import { grouped } from "../../grid/words.js";
import { below, entriesOf, isWithin, type TreeEntry } from "../file-tree.js";
import { MEGABYTE } from "../run/limits.js";

/** One student's work. */
export interface Submission {
  readonly student: string;
  /** A folder, a zip, or the files that were uploaded one by one. */
  readonly paths: readonly Buffer[];
}

/** Files' contents, by their paths from the top of a submission, with `/` between the parts. */
export type Files = Map<string, Uint8Array>;

/** What a submission is made to fit. */
export interface Setting {
  readonly starter: Files;
  /** The starter files that win over a student's. */
  readonly fixed?: readonly string[] | undefined;
  /** The commands that build and run it, as one text. */
  readonly commands: string;
}

const MOST = { megabytes: 200, files: 20_000 };
/** What operating systems and version control leave among a student's files. */
const CLUTTER = /(?:^|\/)(?:__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|\.git)(?:\/|$)/;
/** Reports and notes that are handed in beside a program. */
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|txt|md|html?|png|jpe?g)$/i;
const OTHER_ARCHIVE = /\.(?:rar|7z|tgz|tar(?:\.\w+)?)$/i;
/** Canvas names each upload for the student, their number and its own: `lovelaceada_LATE_1815_90210_solver.py`. */
const CANVAS_PREFIX = /^([^_]+)_(?:late_)?(\d{4,})_\d{4,}_(?=.)/i;

/** Everyone in a folder of submissions, sorted by name. Where two would share a name, each keeps its extension. */
export function listSubmissions(folder: string): Submission[] {
  const paths = new Map(readdirSync(folder, "buffer").map((name) => [ensureString(name), below(folder, name)]));
  const pathOf = (name: string): Buffer => paths.get(name) as Buffer;
  const entries = [...paths.keys()].filter((name) => !name.startsWith(".") && !CLUTTER.test(name));
  const groups = [...byUploader(entries, pathOf)];
  const names = groups.map(([name, { length }]) =>
    length > 1 || isFolder(pathOf(name)) ? name : name.replace(/(?<=.)(?:\.tar)?\.[^.]*$/, ""),
  );
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return groups
    .map(([name, own], index) => ({
      student: isShared(names[index]) ? name : names[index],
      paths: own.map(pathOf),
    }))
    .sort((a, b) => a.student.localeCompare(b.student, "en"));
}

/** Each entry under its own name, except that one student's several Canvas uploads go together. */
function byUploader(entries: readonly string[], pathOf: (name: string) => Buffer): Map<string, string[]> {
  const uploaders = entries.map((entry) =>
    isFolder(pathOf(entry)) ? undefined : CANVAS_PREFIX.exec(entry)?.slice(1).join("_"),
  );
  // A prefix that everyone has is the course's, not a student's.
  const isCanvas = new Set(uploaders.filter(Boolean)).size > 1;
  return new Map(
    entries.map((entry, index) => {
      const uploader = uploaders[index];
      const own = isCanvas && uploader ? entries.filter((_, other) => uploaders[other] === uploader) : [];
      return own.length > 1 ? [uploader as string, own] : [entry, [entry]];
    }),
  );
}

function isFolder(path: Buffer): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Whether a submission is one source file, named for its student. */
export function isLoneFile(path: Buffer): boolean {
  return !isFolder(path) && !isZip(textOf(path));
}

/** A submission's files. It throws if they are past the limits, or cannot be read. */
export function readSubmission(paths: readonly Buffer[]): Files {
  const files = isFolder(paths[0]) ? readFolder(paths[0]) : readUploads(paths);
  // Course sites keep an uploaded archive as it is, beside any report.
  const [only, ...others] = [...files.keys()].filter((name) => !DOCUMENT.test(name));
  if (only === undefined || others.length > 0) return files;
  if (OTHER_ARCHIVE.test(only)) throw new MazeError("syntax", `only zips are opened, so unpack ${quote(only)} first`);
  return isZip(only) ? unzip(files.get(only) as Uint8Array) : files;
}

/** Latin-1 gives every byte back as it was, whatever the file's real encoding. */
export function textOf(content: Uint8Array): string {
  return Buffer.from(content).toString("latin1");
}

/** The distinct words of some shell commands. */
export function wordsOf(commands: string): string[] {
  return [...new Set(commands.split(/[\s;&|<>"']+/).map((word) => word.replace(/^\.\//, "")))];
}

/** A folder's files. A link counts only if it leads to a file in the same folder. */
export function readFolder(folder: string | Buffer): Files {
  const [root, files, admit] = [realpathSync.native(folder, "buffer"), new Map() as Files, sizeCheck()];
  const isWork = ({ name }: TreeEntry): boolean => !CLUTTER.test(textOf(name));
  for (const entry of entriesOf(root, isWork)) {
    if (!isWork(entry) || !isFileWithin(root, entry.path)) continue;
    admit(statSync(entry.path).size);
    files.set(ensureString(entry.name), readFileSync(entry.path));
  }
  return files;
}

function isFileWithin(root: Buffer, path: Buffer): boolean {
  return (
    existsSync(path) && statSync(path).isFile() && isWithin(textOf(root), textOf(realpathSync.native(path, "buffer")))
  );
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

function readUploads(paths: readonly Buffer[]): Files {
  const [files, admit] = [new Map() as Files, sizeCheck()];
  for (const path of paths) {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size === 0) continue;
    admit(stats.size);
    const name = basename(ensureString(path)).replace(CANVAS_PREFIX, "");
    if (files.has(name)) throw new MazeError("ambiguous", `it has two files named ${quote(name)}`);
    files.set(name, readFileSync(path));
  }
  return files;
}

function unzip(bytes: Uint8Array): Files {
  const admit = sizeCheck();
  const pathOf = (name: string): string => name.replaceAll("\\", "/").replace(/^(?:\.\/)+/, "");
  const filter = ({ name, size, originalSize }: { name: string; size: number; originalSize: number }): boolean => {
    const path = pathOf(name);
    if (isAbsolute(path) || path.split("/").includes("..")) {
      throw new MazeError("outside", `the zip names a file outside itself, ${quote(name)}`);
    }
    if (path === "" || path.endsWith("/") || CLUTTER.test(path)) return false;
    admit(Math.max(size, originalSize));
    return true;
  };
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })).map(([name, content]) => [pathOf(name), content]));
  } catch (error) {
    throw error instanceof MazeError ? error : new MazeError("syntax", "the zip is damaged or has a password");
  }
}

/** Returns a function to tell of each file's size, which throws once there is too much. */
function sizeCheck(): (bytes: number) => void {
  let [files, total] = [0, 0];
  return (bytes) => {
    total += bytes;
    if (++files <= MOST.files && total <= MOST.megabytes * MEGABYTE) return;
    throw new MazeError("too-large", `it is past the limit of ${MOST.megabytes} MB or ${grouped(MOST.files)} files`);
  };
}

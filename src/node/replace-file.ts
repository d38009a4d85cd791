import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  createWriteStream,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { withCleanUp } from "./clean-up.js";

/** What a file is to hold: all at once, or in pieces. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

/** The name of a file that the process already has open. /dev/stdout is a link to one. */
const DESCRIPTOR = /^\/(?:dev|proc\/\w+)\/fd\/(\d+)$/;

/** Writes a file whole or not at all: a temporary file beside it is renamed over it once complete. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  // This comes first because it refuses a loop of links.
  const old = statSync(path, { throwIfNoEntry: false });
  const target = followLinks(path);
  const fd = Number(DESCRIPTOR.exec(target)?.[1]);
  // The shell opened that file, perhaps to append to it.
  if (fd >= 0 && old?.isFile()) return await pipeline(pieces, createWriteStream("", { fd, autoClose: false }));
  if (fd === process.stdout.fd) return await pipeline(pieces, process.stdout, { end: false });
  // A device or a pipe cannot be replaced, only written to.
  if (old && !old.isFile()) return await pipeline(pieces, createWriteStream(path));
  if (old) accessSync(path, constants.W_OK);
  checkFolder(dirname(target));
  await writeThroughTemporary(target, pieces, old);
}

/** Where a path leads, even to a file that is not there yet. */
function followLinks(path: string): string {
  const real = join(realpathSync(dirname(path)), basename(path));
  const isLink = !DESCRIPTOR.test(real) && lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(dirname(real), readlinkSync(real))) : real;
}

function checkFolder(folder: string): void {
  try {
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw new Error(`the folder ${folder} is read-only; choose another place`, { cause });
  }
}

async function writeThroughTemporary(path: string, pieces: Iterable<string | Uint8Array>, old?: Stats): Promise<void> {
  const temporary = temporaryBeside(path);
  const removeTemporary = (): void => rmSync(temporary, { force: true });
  await withCleanUp(removeTemporary, async () => {
    await pipeline(pieces, createWriteStream(temporary, { flags: "wx", mode: old?.mode }));
    // Only root can give a file away, and the umask has cut down the mode.
    if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, path);
  });
}

/** Throws what {@link replaceFile} would for a place that cannot take a file, and changes nothing. */
export function checkReplaceable(path: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw Object.assign(new Error("this is a folder"), { code: "EISDIR" });
  const target = followLinks(path);
  if (DESCRIPTOR.test(target) || (old && !old.isFile())) return;
  if (old) accessSync(path, constants.W_OK);
  checkFolder(dirname(target));
  // Only a real write shows that a disk is full, or is read-only despite its permissions.
  const temporary = temporaryBeside(target);
  try {
    writeFileSync(temporary, "\n", { flag: "wx" });
  } finally {
    rmSync(temporary, { force: true });
  }
}

function temporaryBeside(path: string): string {
  return join(dirname(path), `.clew-${crypto.randomUUID()}.tmp`);
}

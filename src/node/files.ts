import { createReadStream, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, win32 } from "node:path";
import { type LinkedFileReader, LONGEST_TEXT } from "../formats/text/source.js";
import { MazeError } from "../grid/errors.js";
import { grouped } from "../grid/words.js";

/** Just under 2 GiB, which is the most that Node reads at once. */
const LARGEST_FILE = 2_147_483_647;
/** A stream may never end, and is held in memory while it is read. */
const LONGEST_STREAM = LONGEST_TEXT;

/** Reads a whole file. Pipes and devices, whose size is unknown, are read as streams. */
export async function readBytes(path: string | URL): Promise<Uint8Array> {
  const stats = statSync(path);
  checkFileSize(stats.size, LARGEST_FILE);
  return stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path));
}

/** Reads a stream to its end. */
export async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkFileSize(size, LONGEST_STREAM);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads the files that one file names, from its folder. `onRead` is told where each one is. */
export function linkedFilesOf(file: string | URL, onRead?: (path: string) => void): LinkedFileReader {
  return (link) => {
    // The path comes from a file, and an absolute one may name another computer. Windows' test catches POSIX paths too.
    if (win32.isAbsolute(link)) throw new MazeError("syntax", "its path is not relative");
    try {
      const path = join(dirname(realpathSync(file)), link);
      const stats = statSync(path);
      // A pipe or a device might never end.
      if (!stats.isFile()) throw new Error("it is not a plain file");
      checkFileSize(stats.size, LONGEST_STREAM);
      onRead?.(path);
      return readFileSync(path);
    } catch (error) {
      throw new MazeError("syntax", fileProblem(error) ?? (error as Error).message);
    }
  };
}

function checkFileSize(size: number, most: number): void {
  if (size > most) throw new MazeError("too-large", `the file is past the limit of ${grouped(most)} bytes`);
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder; check the name",
  EISDIR: "this is a folder; name a file",
  ENOTDIR: "part of this path is not a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "this disk is read-only; choose another place",
  ENOSPC: "the disk is full; make room or choose another place",
  EDQUOT: "the disk quota is used up; make room or choose another place",
  EFBIG: "the file is larger than this system allows",
  EPIPE: "the program that was reading it has stopped",
  ELOOP: "this is a loop of links, which leads to no file",
  ENXIO: "this is a socket or a missing device; name a file",
  EEXIST: "a file of this name is in the way; choose another name",
  EIO: "the disk could not be read or written",
  ENAMETOOLONG: "the name is too long",
};

/** Says in plain words why the system refused to read or write a file. */
export function fileProblem(error: unknown): string | undefined {
  return CAUSES[(error as NodeJS.ErrnoException | undefined)?.code ?? ""];
}

/** Where a file that ships with the package is, given its path from the package's root. */
export function packageFile(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}

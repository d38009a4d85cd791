// Lists a zip's files, and unpacks each one only when it is read.

import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { fromBufferPromise, getFileNameLowLevel, openPromise, type Entry as ZipEntry, type ZipFile } from "yauzl";
import { MazeError, quote } from "../../grid/errors.js";

/** A file that can be read. */
export interface Entry {
  /** With `/` between its parts. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

const METHODS: Readonly<Record<number, string>> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "Zstandard",
  95: "XZ",
};

/** The files of a zip, given as a path or as its bytes. It throws if one could not be unpacked, or not safely. */
export async function zipEntries(source: string | Buffer): Promise<Entry[]> {
  const options = { decodeStrings: false, autoClose: false };
  return await unlessDamaged(async () => {
    const zip = await (typeof source === "string" ? openPromise(source, options) : fromBufferPromise(source, options));
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entryOf(zip, entry));
    return entries.filter(({ path }) => path !== "" && !path.endsWith("/"));
  });
}

function entryOf(zip: ZipFile, entry: ZipEntry): Entry {
  const { fileNameRaw: raw, generalPurposeBitFlag, extraFields, compressionMethod } = entry;
  // Many programs write names in UTF-8 without setting the flag that says so.
  const name = isUtf8(raw) ? raw.toString() : getFileNameLowLevel(generalPurposeBitFlag, raw, extraFields, false);
  const path = name.replaceAll("\\", "/").replace(/^(?:\.\/)+/, "");
  if (path.startsWith("/") || path.split("/").includes("..")) {
    throw new MazeError("outside", `the zip names a file outside itself, ${quote(name)}`);
  }
  if (entry.isEncrypted()) throw new MazeError("syntax", `${quote(path)} is encrypted; zip it with no password`);
  if (!entry.canDecodeFileData()) {
    const method = METHODS[compressionMethod] ?? `method ${compressionMethod}`;
    throw new MazeError("syntax", `${quote(path)} is compressed with ${method}; zip it in the usual way, with Deflate`);
  }
  return {
    path,
    size: entry.uncompressedSize,
    read: () => unlessDamaged(async () => await buffer(await zip.openReadStreamPromise(entry))),
  };
}

async function unlessDamaged<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof MazeError || (error as NodeJS.ErrnoException).syscall
      ? error
      : new MazeError("syntax", "the zip is damaged");
  }
}

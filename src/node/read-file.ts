import type { Reading, ReadOptions } from "../formats/format.js";
import { read } from "../formats/parse.js";

/** Reads a file's content in any format. */
export async function readContent(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  return read(bytes, options);
}

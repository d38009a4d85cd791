import type { Content } from "../node/replace-file.js";
import { about } from "./failure.js";
import { withProgress } from "./progress.js";
import { print } from "./terminal.js";

/** Replaces a file whole or not at all. */
export async function save(file: string, content: Content): Promise<void> {
  const { replaceFile } = await import("../node/replace-file.js");
  await about(file, () => replaceFile(file, content));
}

/** Saves some pieces in a file, or prints them where there is none. `size` is that of the maze, for showing progress. */
export async function deliver(
  file: string | undefined,
  pieces: Iterable<string | Uint8Array>,
  size = 0,
): Promise<void> {
  await (file === undefined ? print(pieces) : withProgress("Writing", size, () => save(file, pieces)));
}

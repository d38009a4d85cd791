import type { Content } from "../node/replace-file.js";
import { about } from "./failure.js";

/** Replaces a file whole or not at all. */
export async function save(file: string, content: Content): Promise<void> {
  const { replaceFile } = await import("../node/replace-file.js");
  await about(file, () => replaceFile(file, content));
}

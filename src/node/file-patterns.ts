import { existsSync } from "node:fs";
import { isAbsolute, sep } from "node:path";

/**
 * Replaces each pattern such as `contests/*` by the files that match it, since no shell on Windows does.
 * A pattern that is a file's own name, or that matches nothing, stays as it is.
 */
export async function expandPatterns(paths: readonly string[]): Promise<string[]> {
  const matches = await Promise.all(
    paths.map((path) => (/[*?]/.test(path) && !existsSync(path) ? filesFor(path) : [])),
  );
  return paths.flatMap((path, index) => (matches[index].length > 0 ? matches[index] : [path]));
}

async function filesFor(path: string): Promise<string[]> {
  const { escapePath, glob } = await import("tinyglobby");
  // Only * and ? are special, so that a folder may be called "mazes (1)".
  const pattern = path.replaceAll(sep, "/").replace(/[^*?]+/g, escapePath);
  return (await glob(pattern, { absolute: isAbsolute(path), expandDirectories: false })).sort();
}

// Commands that take many files: one job for each, with its result in a file of its own where -o names a folder.

import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { join, parse, resolve, sep } from "node:path";
import { expandPatterns } from "../../node/file-patterns.js";
import { checkNotLoaded, noteInput } from "../input/load.js";
import { about, Failure, failureJson, reportFailure } from "../terminal/failure.js";
import { extensionOf, type JsonFlags, type OutputFlags, presentJson } from "./output.js";

/** Does one job on each file. A file that fails is reported, and the rest are still done. */
export async function eachFile<Flags extends JsonFlags & OutputFlags>(
  patterns: readonly string[],
  flags: Flags,
  job: (file: string, flags: Flags) => Promise<void>,
): Promise<void> {
  const files = await expandPatterns(patterns);
  // An early result must not replace a file that is still to be read.
  for (const file of files) noteInput(file);
  const outputFor = await outputsOf(files, flags);
  for (const file of files) {
    try {
      await job(file, { ...flags, output: outputFor(file) });
    } catch (error) {
      reportFailure(error, file);
      if (flags.json) await presentJson([failureJson(error, file)]);
    }
  }
}

async function outputsOf(
  files: readonly string[],
  { output, as, json }: JsonFlags & OutputFlags,
): Promise<(file: string) => string | undefined> {
  if (output !== undefined && isFolder(output)) {
    await about(output, () => mkdirSync(output, { recursive: true }));
    return namesIn(output, extensionOf(json ? "json" : as));
  }
  if ((output !== undefined || as !== undefined) && files.length > 1) {
    const flag = output === undefined ? "--as" : "-o";
    throw new Failure(`clew: ${flag} takes one input, but ${files.length} were given; name a folder, as in -o out/`);
  }
  return () => output;
}

function isFolder(path: string): boolean {
  return path.endsWith("/") || path.endsWith(sep) || (existsSync(path) && statSync(path).isDirectory());
}

/** Names each result for its input. The user chose none of these names, so none may replace an input or another result. */
function namesIn(folder: string, extension: string): (file: string) => string {
  // Some disks do not tell capitals from small letters.
  const keyOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path)).toLowerCase();
  const taken = new Map<string, string>();
  const realFolder = realpathSync(folder);
  return (file) => {
    if (file === "-") throw new Failure("clew: standard input has no name to save it under; give -o a file");
    const name = parse(file).name + extension;
    const path = join(folder, name);
    const key = keyOf(join(realFolder, name));
    checkNotLoaded(path);
    if (taken.has(key)) throw new Failure(`${file}: ${path} would replace ${taken.get(key)}; choose another folder`);
    taken.set(key, `the result of ${file}`);
    return path;
  };
}

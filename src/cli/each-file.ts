import { explain, Failure, reportFailure } from "./failure.js";
import { type JsonFlags, presentJson } from "./json.js";
import type { OutputFlags } from "./output-flags.js";

/** Does one job on each file. A file that fails is reported, and the rest are still done. */
export async function eachFile(
  files: readonly string[],
  flags: JsonFlags & OutputFlags,
  job: (file: string) => Promise<void>,
): Promise<void> {
  if ((flags.output !== undefined || flags.as !== undefined) && files.length > 1) {
    throw new Failure(
      `clew: ${flags.as === undefined ? "-o" : "--as"} takes one input, but ${files.length} were given`,
    );
  }
  for (const file of files) {
    try {
      await job(file);
    } catch (error) {
      reportFailure(error, file);
      if (flags.json) await presentJson([JSON.stringify({ file, error: explain(error, file) })]);
    }
  }
}

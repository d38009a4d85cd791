import type { Command } from "commander";
import { fileOf } from "./output-flags.js";
import { deliver } from "./save.js";
import { chunked } from "./terminal.js";

/** The flags of a command that can answer in JSON. */
export interface JsonFlags {
  readonly json?: boolean;
  readonly output?: string;
}

/** Adds `--json`. */
export function addJsonFlag(command: Command, effect = "print the answer as JSON"): Command {
  return command.optionsGroup("Output:").option("--json", effect).optionsGroup("Options:");
}

/** Prints or saves one line of JSON, which comes in parts because a long route does not fit in one string. */
export async function presentJson(parts: Iterable<string>, flags: JsonFlags = {}): Promise<void> {
  await deliver(fileOf(flags), chunked(withNewline(parts)));
}

function* withNewline(parts: Iterable<string>): Generator<string> {
  yield* parts;
  yield "\n";
}

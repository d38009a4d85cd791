import type { Command } from "commander";
import { printOnTerminal, textOf } from "./present-text.js";
import type { Presentation } from "./presentation.js";
import { save } from "./save.js";
import { chunked, printLines } from "./terminal.js";

/** The flags that say where a result goes. */
export interface OutputFlags {
  readonly output?: string;
}

/** Adds the flags that say where a result goes. */
export function addOutputFlags(command: Command): Command {
  return command.optionsGroup("Output:").option("-o, --output <file>", "write to a file").optionsGroup("Options:");
}

/** Shows a result on standard output, or saves it. */
export async function present(presentation: Presentation, { output }: OutputFlags): Promise<void> {
  if (output !== undefined && output !== "-") await save(output, chunked(textOf(presentation), "\n"));
  else if (process.stdout.isTTY) await printOnTerminal(presentation);
  else await printLines(textOf(presentation));
}

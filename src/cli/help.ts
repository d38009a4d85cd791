import type { Command } from "commander";

/** Ends a command's help with examples, each a command line and what it does. */
export function addExamples(command: Command, examples: Readonly<Record<string, string>>): Command {
  const width = Math.max(...Object.keys(examples).map((line) => line.length));
  const lines = Object.entries(examples).map(([line, effect]) => `  ${line.padEnd(width)}  ${effect}`);
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

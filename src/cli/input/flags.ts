// What every command's definition shares: readers of flags' values, and examples in the help.

import type { Command } from "commander";
import { InvalidArgumentError } from "commander";

/** Two whole numbers from one flag, in the order typed. */
export type NumberPair = readonly [number, number];

/** Reads a flag's value as a number. What range it must be in is for the library to say. */
export function numberValue(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text))) throw new InvalidArgumentError("Give a number.");
  return Number(text);
}

/** Reads a flag's value such as `4,5`. */
export function pairValue(text: string): NumberPair {
  const match = /^\s*(-?\d+)(?:\s*,\s*|\s+)(-?\d+)\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError("Give two whole numbers with a comma between, such as 4,5.");
  return [Number(match[1]), Number(match[2])];
}

/** Reads a pair from a flag that may be repeated. */
export function pairValues(text: string, earlier: readonly NumberPair[] = []): NumberPair[] {
  return [...earlier, pairValue(text)];
}

/** Ends a command's help with examples, each a command line and what it does. */
export function addExamples(command: Command, examples: Readonly<Record<string, string>>): Command {
  const width = Math.max(...Object.keys(examples).map((line) => line.length));
  const lines = Object.entries(examples).map(([line, effect]) => `  ${line.padEnd(width)}  ${effect}`);
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

import { type Command, Option } from "commander";
import { DIAGONAL_RULES } from "../core/terrain.js";
import { ORDERS, type Reading, type ReadOptions } from "../formats/format.js";
import { FORMAT_NAMES } from "../formats/formats.js";
import { readBytes, readStream } from "../node/read-bytes.js";
import { readContent } from "../node/read-file.js";
import { about, placeIn } from "./failure.js";
import { withProgress } from "./progress.js";
import { printNote } from "./terminal.js";

/** The flags of every command that reads a maze. */
export type ReadingFlags = ReadOptions;

/** Adds the flags that say how to read a maze. */
export function addReadingFlags(command: Command): Command {
  return command
    .optionsGroup("Reading:")
    .addOption(new Option("--input-format <name>", "read the file as this format").choices(FORMAT_NAMES))
    .option("--wall <characters>", "the characters that are walls")
    .addOption(new Option("--order <order>", "which comes first in the header").choices(ORDERS))
    .addOption(new Option("--diagonal <rule>", "when a diagonal step is allowed").choices(DIAGONAL_RULES))
    .optionsGroup("Options:");
}

/** Reads a file, or standard input for `-`. */
export async function loadBytes(file: string): Promise<Uint8Array> {
  return await about(file, () => (file === "-" ? readStream(process.stdin) : readBytes(file)));
}

/** Reads a maze in any format, and prints its warnings. */
export async function loadMaze(file: string, { inputFormat, wall, order, diagonal }: ReadingFlags): Promise<Reading> {
  const bytes = await loadBytes(file);
  const reading = await about(file, () =>
    withProgress("Reading", bytes.length, () => readContent(bytes, { inputFormat, wall, order, diagonal })),
  );
  for (const { reason, place } of reading.warnings) printNote(`${placeIn(file, place)}: warning: ${reason}`);
  return reading;
}

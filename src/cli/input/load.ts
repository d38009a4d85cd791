import { fstatSync, statSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { MazeFile } from "../../formats/format.js";
import { INPUT_FORMAT_NAMES } from "../../formats/formats.js";
import { ORDERS } from "../../formats/text/header.js";
import { MazeError, MOST_READINGS, type Reading } from "../../grid/errors.js";
import { DIAGONAL_RULES } from "../../grid/terrain.js";
import { linkedFilesOf, readBytes, readStream } from "../../node/files.js";
import { type FileOptions, type FileReading, readContent, readsAsPicture, readText } from "../../node/read-maze.js";
import type { Pixel } from "../../picture/image/images.js";
import { about, Failure, placeIn } from "../terminal/failure.js";
import { withFlags } from "../terminal/option-flags.js";
import { withProgress } from "../terminal/progress.js";
import { printNote } from "../terminal/terminal.js";
import type { EndFlags } from "./end-flags.js";
import { type NumberPair, numberValue } from "./flags.js";

/** The flags of every command that reads a maze. */
export type ReadingFlags = Omit<FileOptions, "from" | "to">;

type Reader = (options: Reading["options"]) => MazeFile;

/** A maze file as the command has read it. */
export interface LoadedMaze extends FileReading {
  /** Reads the file again with an alternative's options. It throws if they contradict a flag. */
  readonly readAgain?: Reader | undefined;
}

/** Adds the flags that say how to read a maze. */
export function addReadingFlags(command: Command): Command {
  return command
    .optionsGroup("Reading:")
    .addOption(
      new Option("--input-format <name>", "read the file as this format").choices([...INPUT_FORMAT_NAMES, "picture"]),
    )
    .option("--wall <characters>", "the characters that are walls; in a picture, dark or light")
    .option("--floor <characters>", "the characters that are floor")
    .option("--start <characters>", "the characters that mark the start")
    .option("--goal <characters>", "the characters that mark goals")
    .option("--threshold <percent>", "the least contrast of a picture's walls, from 1 to 99", numberValue)
    .addOption(new Option("--order <order>", "which comes first in the header").choices(ORDERS))
    .option("--header-base <0|1>", "what the header's positions count from", baseValue)
    .addOption(new Option("--diagonal <rule>", "when a diagonal step is allowed").choices(DIAGONAL_RULES))
    .optionsGroup("Options:");
}

/** Reads a flag that says what positions count from. */
export function baseValue(text: string): number {
  if (text !== "0" && text !== "1") throw new InvalidArgumentError("Give 0 or 1.");
  return Number(text);
}

/** Of all a command's flags, those that say how to read a maze. */
export function readingOptions(flags: ReadingFlags): ReadingFlags {
  const { inputFormat, wall, floor, start, goal, threshold, order, headerBase, diagonal } = flags;
  return { inputFormat, wall, floor, start, goal, threshold, order, headerBase, diagonal };
}

const STANDARD_INPUT = 0;
/** The identity of every file that this command reads. */
const inputs = new Set<string>();

/** A plain file's device and inode, which are the same under all its names. Nothing else can be overwritten. */
function identityOf(file: string | number): string | undefined {
  try {
    const stats = typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // Whatever reads or writes the file will say what is wrong with it.
    return undefined;
  }
}

/** Protects a file, or for `-` the one behind standard input, from being replaced by this command's output. */
export function noteInput(file: string): void {
  const identity = identityOf(file === "-" ? STANDARD_INPUT : file);
  if (identity) inputs.add(identity);
}

/** Refuses to write over a file that this command reads, under whatever name. `loss` says what that would lose. */
export function checkNotLoaded(path: string, loss?: string): void {
  const identity = identityOf(path);
  if (identity && inputs.has(identity))
    throw new Failure(
      `${path}: writing this would replace an input${loss ? ` and lose ${loss}` : ""}; choose another name`,
    );
}

/** Reads a file, or standard input for `-`. */
export async function loadBytes(file: string): Promise<Uint8Array> {
  noteInput(file);
  return await about(file, () => (file === "-" ? readStream(process.stdin) : readBytes(file)));
}

/** Throws if a maze lacks something that the command needs, such as its ends. */
type Requirement = (file: LoadedMaze) => unknown;

/** Reads a maze in any format, and prints its warnings. A question offers only readings that meet the `requirement`. */
export async function loadMaze(
  file: string,
  flags: ReadingFlags & EndFlags & { readonly showWalls?: boolean | undefined },
  requirement?: Requirement,
): Promise<LoadedMaze> {
  const { fromXy, toXy, showWalls } = flags;
  const pixel = ([x, y]: NumberPair): Pixel => ({ x, y });
  const bytes = await loadBytes(file);
  const isPicture = readsAsPicture(bytes, { inputFormat: flags.inputFormat });
  const ends = isPicture ? { from: fromXy && pixel(fromXy), to: toXy?.map(pixel), showWalls } : {};
  const options = { ...readingOptions(flags), ...ends };
  const linked = file === "-" ? undefined : linkedFilesOf(file, noteInput);
  const reading = await about(file, async () => {
    try {
      return await withProgress("Reading", isPicture ? Infinity : bytes.length, () =>
        readContent(bytes, options, linked),
      );
    } catch (error) {
      if (isPicture || !(error instanceof MazeError) || error.readings.length === 0) throw error;
      const readings = error.readings.flatMap((one) => workingReadings(one, readerOf(bytes, options), requirement));
      throw new MazeError(error.code, error.wording, error.place, readings.slice(0, MOST_READINGS));
    }
  });
  for (const { reason, place } of reading.warnings)
    printNote(`${placeIn(file, place)}: warning: ${withFlags({ reason })}`);
  // The bytes are kept only where they may be needed.
  return reading.alternatives?.length ? { ...reading, readAgain: readerOf(bytes, options) } : reading;
}

/** The reading itself if it works. If it leads to a second question, one reading for each answer to that. */
function workingReadings(reading: Reading, readAgain: Reader, requirement: Requirement | undefined): Reading[] {
  try {
    const file = readAgain(reading.options);
    requirement?.(file);
    return [reading];
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    return error.readings.flatMap(({ description, options }) => {
      const joined = {
        description: `${reading.description}, ${description}`,
        options: { ...reading.options, ...options },
      };
      // The requirement has already checked any ends that it offers.
      if ("from" in options || "to" in options) return [joined];
      const addsOptions = Object.keys(options).some((name) => !(name in reading.options));
      return addsOptions ? workingReadings(joined, readAgain, requirement) : [];
    });
  }
}

function readerOf(bytes: Uint8Array, given: FileOptions): Reader {
  return (options) => {
    const [name] =
      Object.entries(given).find(([name, value]) => value !== undefined && (options[name] ?? value) !== value) ?? [];
    if (name) throw new MazeError("invalid-option", [{ option: name }, " is already given"]);
    return readText(bytes, { ...given, ...options });
  };
}

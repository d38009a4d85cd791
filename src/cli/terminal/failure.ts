import { MazeError, type Place } from "../../grid/errors.js";
import { fileProblem } from "../../node/files.js";
import { flagsFor, forShell, withFlags, wordingOf } from "./option-flags.js";
import { printError } from "./terminal.js";

/** What the exit statuses mean. */
export const STATUS = { yes: 0, no: 1, failed: 2 } as const;

/** A reading as the command offers it. */
interface Choice {
  readonly description: string;
  readonly flags: readonly string[];
}

/** An error whose message is ready for the user, file name and all. */
export class Failure extends Error {}

/** The error for a file that can be read in several ways, with any readings to choose from. */
export class AmbiguousFile extends Failure {
  readonly file: string;
  readonly readings: readonly Choice[];

  constructor(error: MazeError, file: string) {
    super(explain(error, file));
    this.file = file;
    this.readings = error.readings.map(({ description, options }) => ({ description, flags: flagsFor(options) }));
  }
}

/** The library says "this can be read in two ways", where the command can name the file. */
const SEVERAL_WAYS = /^this(?: file| picture)?(?= can be read in \w+ ways$)/;

/** Raises the status that the process will exit with. The highest wins. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? STATUS.yes), status);
}

/** A file and a place in it, as compilers write them: `maze.txt:5:3`. */
export function placeIn(file: string, place?: Place): string {
  return [file === "-" ? "standard input" : file, place?.line, place?.column].filter(Boolean).join(":");
}

/** Any error as one sentence, which starts with the file that it is about. */
function explain(error: unknown, file?: string): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof MazeError) {
    const { place } = error;
    const reason = wordingOf(error);
    if (file && SEVERAL_WAYS.test(error.reason)) return error.reason.replace(SEVERAL_WAYS, () => placeIn(file));
    return file ? `${placeIn(file, place)}: ${withFlags({ reason })}` : `clew: ${withFlags({ reason, place })}`;
  }
  return `${file ? placeIn(file) : "clew"}: ${fileProblem(error) ?? describeUnexpected(error)}`;
}

/** Any error as a failure that names the file that it is about. */
function failureOf(error: unknown, file?: string): Failure {
  if (error instanceof Failure) return error;
  const isQuestion = error instanceof MazeError && (error.code === "ambiguous" || error.readings.length > 0);
  return isQuestion && file ? new AmbiguousFile(error, file) : new Failure(explain(error, file));
}

/** Prints an error, and below it any readings that it offers. */
export function printFailure(error: unknown, file?: string): void {
  const failure = failureOf(error, file);
  for (const line of failure instanceof AmbiguousFile ? questionLines(failure) : [failure.message]) printError(line);
}

function questionLines({ message, readings }: AmbiguousFile): string[] {
  if (readings.length === 0) return [message];
  const typed = readings.map(({ flags }) => forShell(flags));
  const width = Math.max(...typed.map((flags) => flags.length));
  const rows = readings.map(({ description }, index) => `  ${typed[index].padEnd(width)}    ${description}`);
  return message.endsWith(" ways") ? [`${message}:`, ...rows] : [message, "You may mean:", ...rows];
}

/** Prints an error, and sets the status that says so. */
export function reportFailure(error: unknown, file?: string): void {
  printFailure(error, file);
  raiseStatus(STATUS.failed);
}

/** An error as a line of JSON. */
export function failureJson(error: unknown, file: string): string {
  const failure = failureOf(error, file);
  const readings = failure instanceof AmbiguousFile ? failure.readings : undefined;
  return JSON.stringify({ file, error: failure.message, readings });
}

/** Does some work, and names the file in any error that it throws. */
export async function about<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw failureOf(error, file);
  }
}

function describeUnexpected(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /allocation failed/i.test(message) ? "there is not enough memory for a maze this large" : message;
}

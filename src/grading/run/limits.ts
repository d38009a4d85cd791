// What a build or a run may use up.

import type { Size } from "../../grid/position.js";
import { LARGEST_ANSWER } from "../../judging/answers/text.js";

/** In bytes. */
export const MEGABYTE = 1_000_000;

/** The megabytes of memory that one run may be allowed. */
export const MEMORY_MEGABYTES = { least: 16, default: 1024 };

/** What a program may use up, with all the processes that it starts. Sizes are in bytes. */
export interface Limits {
  readonly seconds: number;
  /** On standard output and standard error together. */
  readonly printed: number;
  readonly memory: number;
  readonly processes: number;
  /** In files, beyond those that it began with. */
  readonly written: number;
}

/** Room for a program that draws the maze at every step, and then for a few drawings of however large a maze. */
const PRINTED = { least: 8 * MEGABYTE, forEachCell: 100 };
const RUN = { processes: 128, written: 100 * MEGABYTE };
const BUILD: Limits = {
  seconds: 300,
  printed: PRINTED.least,
  memory: 4096 * MEGABYTE,
  processes: 256,
  written: 500 * MEGABYTE,
};
const CONTAINER_SHARE = 0.75;
const UNLIMITED = { memory: Infinity, processes: Infinity, written: Infinity };

/** What an assignment says of the limits. */
export interface Allowance {
  /** In seconds. */
  readonly timeout: number;
  /** In megabytes. */
  readonly memory?: number | undefined;
  /** The user's own program is held only to the time, the output and any `memory` that is given. */
  readonly isTrusted: boolean;
}

/** The limits of one run on a maze of this size. */
export function runLimits({ timeout, memory, isTrusted }: Allowance, { rows, columns }: Size): Limits {
  return {
    ...(isTrusted ? UNLIMITED : RUN),
    seconds: timeout,
    printed: Math.min(PRINTED.least + PRINTED.forEachCell * rows * columns, LARGEST_ANSWER),
    memory: memory === undefined ? (isTrusted ? Infinity : defaultMemory()) : memory * MEGABYTE,
  };
}

/** The limits of a build, which never has less memory than a run. */
export function buildLimits({ memory = 0, isTrusted }: Allowance): Limits {
  return isTrusted ? { ...BUILD, ...UNLIMITED } : { ...BUILD, memory: Math.max(BUILD.memory, memory * MEGABYTE) };
}

/** In a small container such as Gradescope's, a program must be stopped before the system stops Clew as well. */
function defaultMemory(): number {
  return Math.min(
    MEMORY_MEGABYTES.default * MEGABYTE,
    Math.floor((CONTAINER_SHARE * (process.constrainedMemory() || Infinity)) / MEGABYTE) * MEGABYTE,
  );
}

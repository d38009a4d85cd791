// A program's standard streams. Node's own are sockets, which Linux cannot open as /dev/stdin or /dev/stdout.

import { spawnSync } from "node:child_process";
import { constants, fchownSync, openSync, unlinkSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { MazeError } from "../../grid/errors.js";
import { OWNER_ONLY } from "../file-tree.js";
import type { User } from "./user.js";

/** The descriptor that a program writes to, and the stream on which that arrives. */
export interface Pipe {
  readonly writer: number;
  readonly reader: Readable;
}

/** The descriptors of a program's standard input. */
export interface InputPipe {
  /** The program's end. */
  readonly reader: number;
  readonly writer: number;
  /** Reads without waiting. */
  readonly unread: number;
}

/** Only a program can make a named pipe, and starting one for each would slow every run. */
const PIPES_AT_ONCE = 32;

/** Makes streams in a folder. Each serves one run, belongs to the user who runs, and has no name once it is open. */
export class Streams {
  readonly #folder: string;
  #unusedPipes: string[] = [];

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** A pipe for what is typed to a program. Clew holds both its ends, so as to see what the program has not yet read. */
  input(user: User | undefined): InputPipe {
    const path = this.#nextPipe();
    const unread = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writer = openSync(path, constants.O_WRONLY);
    return { unread, writer, reader: openUnnamed(path, constants.O_RDONLY, user) };
  }

  /** A pipe for what a program prints. */
  output(user: User | undefined): Pipe {
    const path = this.#nextPipe();
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return { writer: openUnnamed(path, constants.O_WRONLY, user), reader: new Socket({ fd, writable: false }) };
  }

  #nextPipe(): string {
    if (this.#unusedPipes.length === 0) this.#makePipes();
    return this.#unusedPipes.pop() as string;
  }

  #makePipes(): void {
    const paths = Array.from({ length: PIPES_AT_ONCE }, (_, index) => join(this.#folder, `pipe-${index}`));
    const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
    const { status, error, stderr } = spawnSync("mkfifo", ["-m", OWNER_ONLY.toString(8), ...paths], { env });
    if (status !== 0) throw error ?? new MazeError("invalid-option", String(stderr).split("\n")[0]);
    this.#unusedPipes = paths;
  }
}

function openUnnamed(path: string, flags: number, user: User | undefined): number {
  const descriptor = openSync(path, flags);
  unlinkSync(path);
  if (user) fchownSync(descriptor, user.uid, user.gid);
  return descriptor;
}

// Types lines to a program as a person would: each one only when the program has read the last, and is waiting.
// A Java program that makes a new Scanner for each question loses whatever was typed ahead.

import { closeSync, readSync, writeSync } from "node:fs";
import { isWaiting } from "./processes.js";
import type { InputPipe } from "./streams.js";

/** How often the program is looked at, and how long one that never seems to wait has after it has read a line. */
const MILLISECONDS = { poll: 3, patience: 250 };
const PIPE_BYTES = 65_536;

/** Types each line in turn, and then ends the input. Returns a function that stops typing. */
export function typeLines(text: string, { writer, unread }: InputPipe, program: number): () => void {
  const lines = text.split(/(?<=\n)/);
  const buffer = Buffer.allocUnsafe(PIPE_BYTES);
  let readAt: number | undefined;
  let isOpen = true;
  const stop = (): void => {
    clearInterval(poll);
    if (isOpen) for (const descriptor of [writer, unread]) closeSync(descriptor);
    isOpen = false;
  };
  const typeNext = (): void => {
    const line = lines.shift();
    readAt = undefined;
    if (line === undefined) stop();
    else writeSync(writer, line);
  };
  const poll = setInterval(() => {
    const left = takeUnread(unread, buffer);
    if (left > 0) writeSync(writer, buffer, 0, left);
    readAt = left > 0 ? undefined : (readAt ?? performance.now());
    if (readAt === undefined) return;
    if (lines.length === 0 || isWaiting(program) || performance.now() - readAt > MILLISECONDS.patience) typeNext();
  }, MILLISECONDS.poll);
  typeNext();
  return stop;
}

/** Node cannot ask how much a pipe holds, so that is taken out, to be put back. */
function takeUnread(descriptor: number, buffer: Buffer): number {
  try {
    return readSync(descriptor, buffer);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") return 0;
    throw error;
  }
}

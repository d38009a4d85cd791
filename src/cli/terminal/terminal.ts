import { fstatSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { styleText } from "node:util";
import { plainText } from "../../grid/words.js";

/** A colour or weight that `styleText` knows. */
export type TerminalStyle = Parameters<typeof styleText>[0];

/** Few large writes are far quicker than many small ones. */
const CHUNK_LENGTH = 65_536;

/** Where all standard output is written. Node's own stream does not notice a partial write to a file. */
export const standardOutput: Writable = fstatSync(process.stdout.fd).isFile()
  ? new Writable({ write: writeWhole })
  : process.stdout;

function writeWhole(chunk: Uint8Array, _encoding: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    done(error as Error);
    return;
  }
  done();
}

/** Styles text for a stream that is a terminal with colour, and leaves it alone for any other. */
export function styled(style: TerminalStyle, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  // Node 20 overlooks NO_COLOR when it is given several styles, so the stream is asked here.
  return stream.isTTY && stream.hasColors?.() ? styleText(style, text, { validateStream: false }) : text;
}

/** Writes an error on standard error. */
export function printError(message: string): void {
  process.stderr.write(`${styled("red", plainText(message), process.stderr)}\n`);
}

/** Writes a warning or a hint on standard error. */
export function printNote(message: string): void {
  process.stderr.write(`${styled("yellow", plainText(message), process.stderr)}\n`);
}

/** Writes chunks of text or bytes on standard output, no faster than they are read, and only while they are. */
export async function print(chunks: Iterable<string | Uint8Array>): Promise<void> {
  for (const chunk of chunks) {
    const error = await new Promise((resolve) => standardOutput.write(chunk, resolve));
    // The stream's own listener reports it.
    if (error) return;
  }
}

/** Writes lines on standard output. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  await print(chunked(lines, "\n"));
}

/** Joins many small strings, each followed by `ending`, into a few large ones. */
export function* chunked(parts: Iterable<string>, ending = ""): Generator<string> {
  let chunk = "";
  for (const part of parts) {
    chunk += part + ending;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk) yield chunk;
}

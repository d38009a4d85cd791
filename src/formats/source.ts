import { plainLines } from "./text/source.js";

/** A file's clean lines. Prefer {@link plainLines}. */
export function toSource(file: Uint8Array): { lines: string[] } {
  return { lines: plainLines(file) };
}

/** A line as a string. */
export function textOf(line: string): string {
  return line;
}

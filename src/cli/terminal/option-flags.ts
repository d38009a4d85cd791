// The library's options as the command's flags, for messages and readings.

import { type MazeError, type Mention, phrase, type Reading, type Warning, type Wording } from "../../grid/errors.js";
import type { Position } from "../../grid/position.js";
import type { Pixel } from "../../picture/image/images.js";

/** The flag for each of the library's names that is not simply that name after two dashes. */
const FLAGS: Readonly<Record<string, string>> = {
  inputFormat: "--input-format",
  headerBase: "--header-base",
  lineWidth: "--line-width",
  toSvg: "--show-walls",
};

/** The error for a bad value starts with one of these names, as plain text: "count is 0, but must be…". */
const PLAIN_NAMES: Readonly<Record<string, string>> = {
  rows: "--rows",
  columns: "--columns",
  seed: "--seed",
  braid: "--braid",
  count: "--count",
  paper: "--paper",
  title: "--title",
  author: "--author",
  threshold: "--threshold",
  "the number of mazes per page": "--per-page",
  "the line width": "--line-width",
  "the cell size": "--cell-size",
};

/** An error's reason, which for a bad value starts with the flag that gave that value. */
export function wordingOf({ code, wording }: MazeError): Wording {
  if (code !== "invalid-option" || typeof wording !== "string") return wording;
  const name = Object.keys(PLAIN_NAMES).find((plain) => wording.startsWith(`${plain} is `));
  return name ? PLAIN_NAMES[name] + wording.slice(name.length) : wording;
}

/** A book's warning, which the library gives as plain text, with any count that it suggests as a flag. */
export function withCountFlag(warning: string): string {
  return warning.replace(/a count of (?=\d+ would fit$)/, "--count ");
}

/** One of the library's sentences, with flags in place of its options. */
export function withFlags(warning: Warning): string {
  return phrase(warning, asFlag);
}

function asFlag({ option, value, placeholder, isXY }: Mention): string {
  if (value !== undefined) return forShell(flagsFor({ [option]: value }));
  return placeholder ? `${flagName(option, isXY)} ${placeholder}` : flagName(option, isXY);
}

/** The arguments that set some options. A list repeats its flag. */
export function flagsFor(options: Reading["options"]): string[] {
  return Object.entries(options).flatMap(([option, values]) =>
    [values ?? []].flat().flatMap((value) => {
      if (typeof value !== "object") return [flagName(option), String(value)];
      const at = value as Position | Pixel;
      return "x" in at ? [flagName(option, true), `${at.x},${at.y}`] : [flagName(option), asTyped(at)];
    }),
  );
}

function flagName(option: string, isXY = false): string {
  return FLAGS[option] ?? `--${option}${isXY ? "-xy" : ""}`;
}

/** A position as it is typed after `--from`: "4,5". */
export function asTyped(at: Position): string {
  return `${at.row + 1},${at.column + 1}`;
}

/** Arguments as they are typed in a shell. Double quotes are preferred, because Windows knows no others. */
export function forShell(args: readonly string[]): string {
  return args.map(shellWord).join(" ");
}

function shellWord(word: string): string {
  if (/^[\w.,:+/-]+$/.test(word)) return word;
  if (/\p{Cc}/u.test(word)) return `$'${word.replace(/[\p{Cc}'\\]/gu, escaped)}'`;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function escaped(character: string): string {
  return [...Buffer.from(character)].map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("");
}

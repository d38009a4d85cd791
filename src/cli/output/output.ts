// Where a command's result goes: the output flags, files, standard output and JSON.

import { extname, sep } from "node:path";
import { type Command, Option } from "commander";
import type { FormatName } from "../../formats/format.js";
import { FORMAT_NAMES } from "../../formats/formats.js";
import type { Spelling } from "../../formats/like.js";
import type { Maze } from "../../grid/maze.js";
import type { Pixels } from "../../grid/pixels.js";
import type { Position } from "../../grid/position.js";
import type { FileReading } from "../../node/read-maze.js";
import type { Content } from "../../node/replace-file.js";
import type { Route } from "../../queries/route.js";
import type { Recording } from "../../queries/trace.js";
import { numberValue } from "../input/flags.js";
import { checkNotLoaded } from "../input/load.js";
import { about, Failure } from "../terminal/failure.js";
import { withProgress } from "../terminal/progress.js";
import { chunked, print } from "../terminal/terminal.js";

const PICTURE_FORMATS = ["svg", "png", "gif", "pdf"] as const;
const FORMATS_BY_EXTENSION: Readonly<Record<string, OutputFlags["as"]>> = {
  ...Object.fromEntries(PICTURE_FORMATS.map((format) => [`.${format}`, format])),
  ".json": "json",
  ".maz": "maz",
  ".num": "num",
  ".map": "movingai",
};
const BINARY_FORMATS = ["png", "gif", "pdf", "maz"];
const OTHER_PICTURE_NAME = /\.(jpe?g|webp|bmp|tiff?|avif|heic)$/i;
const ANY_PICTURE = { needs: "a picture", formats: ["png", "svg", "gif", "pdf"] };
/** The flags that only some formats can honour. */
const PICTURE_FLAGS = [
  { key: "heatMap", flag: "--heat-map", ...ANY_PICTURE },
  { key: "lineWidth", flag: "--line-width", ...ANY_PICTURE },
  { key: "print", flag: "--print", ...ANY_PICTURE },
  {
    key: "cellSize",
    flag: "--cell-size",
    needs: "a picture that is measured in pixels",
    formats: ["png", "svg", "gif"],
  },
  { key: "title", flag: "--title", needs: "a PDF or an SVG", formats: ["pdf", "svg"] },
  { key: "paper", flag: "--paper", needs: "a PDF", formats: ["pdf"] },
] as const;

/** A kind of picture that can be written. */
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The flags that say where a result goes, and in what form. */
export interface OutputFlags {
  readonly output?: string;
  readonly as?: FormatName | PictureFormat;
  /** The spelling of the sample that `--like` names. */
  readonly spelling?: Spelling;
  readonly animate?: boolean;
  readonly heatMap?: boolean;
  readonly cellSize?: number;
  readonly lineWidth?: number;
  /** Only `generate` has these three. */
  readonly paper?: string;
  readonly title?: string;
  readonly print?: boolean;
}

/** What a command has to show, however the flags ask for it to be shown. */
export interface Presentation {
  readonly maze: Maze;
  readonly route?: Route | undefined;
  /** The exits found from the maze's start. As text, such a maze is drawn with no marks at all. */
  readonly exits?: readonly Position[];
  /** The file that is being converted, which the result may replace if that loses nothing. */
  readonly source?: FileReading;
  /** Lines of text above the drawing. */
  readonly above?: readonly string[];
  /** Lines of text below it. */
  readonly below?: readonly string[];
  /** Runs the work again, for an animation. */
  readonly record?: () => Promise<Recording>;
  /** For an animation of the maze being made: each passage as its two cells, in the order carved. */
  readonly carving?: () => Promise<Int32Array>;
  /** The picture that the maze was read from, with a route on it or else only its ends. */
  readonly picture?: ((route: Route | undefined) => Promise<Pixels>) | undefined;
}

/** The flags of a command that can answer in JSON. */
export interface JsonFlags {
  readonly json?: boolean;
  readonly output?: string;
}

/** Adds the flags that say where a result goes, and in what form. */
export function addOutputFlags(command: Command): Command {
  const options = [
    new Option("--as <format>", "write this format, whatever the name").choices([...PICTURE_FORMATS, ...FORMAT_NAMES]),
    new Option("--animate", "watch the work in the terminal"),
    new Option("--heat-map", "shade a picture by distance from the start"),
    new Option("--cell-size <pixels>", "how large each cell is in a picture").argParser(numberValue),
    new Option("--line-width <width>", "how thick thin walls are: in pixels, or in a PDF in points").argParser(
      numberValue,
    ),
  ];
  command.optionsGroup("Output:");
  command.option("-o, --output <file>", "write .svg, .png, .gif, .pdf, .json, .maz, .num, .map, or else text");
  for (const option of options) command.addOption(option.conflicts("json"));
  return command.optionsGroup("Options:").hook("preAction", () => checkFlags(command.opts()));
}

/** The file to write, or nothing for standard output. */
export function fileOf({ output }: OutputFlags): string | undefined {
  return output === "-" ? undefined : output;
}

/** The format that the flags ask for, or nothing for the usual text. */
export function formatOf({ as, output = "" }: OutputFlags): OutputFlags["as"] {
  return as ?? FORMATS_BY_EXTENSION[extname(output).toLowerCase()];
}

/** The usual ending of a file in a format, or of the usual text. */
export function extensionOf(format: OutputFlags["as"]): string {
  if (format === "pyamaze") return ".csv";
  return Object.keys(FORMATS_BY_EXTENSION).find((extension) => FORMATS_BY_EXTENSION[extension] === format) ?? ".txt";
}

/** Whether a format is a picture, rather than a maze file. */
export function isPicture(format: OutputFlags["as"]): format is PictureFormat {
  return PICTURE_FORMATS.includes(format as PictureFormat);
}

/** Refuses flags that cannot be honoured, before any question is asked or any work done. */
function checkFlags(flags: OutputFlags & { json?: boolean; count?: number }): void {
  const format = formatOf(flags);
  if (format && BINARY_FORMATS.includes(format) && fileOf(flags) === undefined && process.stdout.isTTY) {
    throw new Failure(`clew: ${format} is not text, so a terminal cannot show it; add -o maze.${format}`);
  }
  if (format === undefined && OTHER_PICTURE_NAME.test(flags.output ?? "")) {
    throw new Failure(`${flags.output}: Clew cannot write this kind of picture; name it .png, .svg, .gif or .pdf`);
  }
  if (flags.json && isPicture(format)) {
    throw new Failure(`clew: --json writes text, but ${flags.output} names a picture; leave out one or the other`);
  }
  for (const { key, flag, needs, formats } of PICTURE_FLAGS) {
    if (flags[key] === undefined || formats.some((suited) => suited === format)) continue;
    const remedy = flags.count === undefined ? `-o maze.${formats[0]}` : `--as ${formats[0]}`;
    throw new Failure(`clew: ${flag} needs ${needs}; ${format === undefined ? "add" : "use"} ${remedy}`);
  }
}

/** Refuses a folder's name where a file's is needed. */
export function checkNamesFile(path: string): void {
  if (path.endsWith("/") || path.endsWith(sep)) throw new Failure(`${path}: this names a folder; add a file's name`);
}

/** How to save a file. */
interface SaveOptions {
  /** Whether the content holds the whole of the maze that was read, so that nothing is lost if it replaces that. */
  readonly mayReplaceInput?: boolean;
}

/** Replaces a file whole or not at all. It refuses a file that this command reads. */
export async function save(file: string, content: Content, { mayReplaceInput }: SaveOptions = {}): Promise<void> {
  checkNamesFile(file);
  if (!mayReplaceInput) checkNotLoaded(file);
  const { replaceFile } = await import("../../node/replace-file.js");
  await about(file, () => replaceFile(file, content));
}

/** Saves some chunks in a file, or prints them where there is none. `cells` is the maze's size, for showing progress. */
export async function deliver(
  file: string | undefined,
  chunks: Iterable<string | Uint8Array>,
  { cells = 0, ...options }: SaveOptions & { readonly cells?: number } = {},
): Promise<void> {
  await (file === undefined ? print(chunks) : withProgress("Writing", cells, () => save(file, chunks, options)));
}

/** Adds `--json`. */
export function addJsonFlag(command: Command, effect = "print the answer as JSON"): Command {
  return command.optionsGroup("Output:").option("--json", effect).optionsGroup("Options:");
}

/** Prints or saves one line of JSON, which comes in parts because a long route does not fit in one string. */
export async function presentJson(parts: Iterable<string>, flags: JsonFlags = {}): Promise<void> {
  await deliver(fileOf(flags), chunked(withNewline(parts)));
}

function* withNewline(parts: Iterable<string>): Generator<string> {
  yield* parts;
  yield "\n";
}

const COST_DECIMALS = 3;

/** A route's cost as a user is told it. */
export function roundedCost(cost: number): number {
  return Number(cost.toFixed(COST_DECIMALS));
}

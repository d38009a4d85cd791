import { extname } from "node:path";
import { type Command, Option } from "commander";
import type { FormatName } from "../formats/format.js";
import { FORMAT_NAMES } from "../formats/formats.js";
import { Failure } from "./failure.js";
import { numberValue } from "./flag-values.js";

const PICTURE_FORMATS = ["svg", "png", "gif", "pdf"] as const;
const FORMATS_BY_EXTENSION = [...PICTURE_FORMATS, "json"] as const;
const BINARY_FORMATS = ["png", "gif", "pdf", "maz"];

/** A kind of picture that can be written. */
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The flags that say where a result goes, and in what form. */
export interface OutputFlags {
  readonly output?: string;
  readonly as?: FormatName | PictureFormat;
  readonly animate?: boolean;
  readonly heatMap?: boolean;
  readonly cellSize?: number;
}

/** Adds the flags that say where a result goes, and in what form. */
export function addOutputFlags(command: Command): Command {
  const options = [
    new Option("--as <format>", "write this format, whatever the name").choices([...PICTURE_FORMATS, ...FORMAT_NAMES]),
    new Option("--animate", "watch the work in the terminal"),
    new Option("--heat-map", "shade a picture by distance from the start"),
    new Option("--cell-size <pixels>", "how large each cell is in a picture").argParser(numberValue),
  ];
  command.optionsGroup("Output:");
  command.option("-o, --output <file>", "write to a file: .svg, .png, .gif, .pdf, .json, or else text");
  for (const option of options) command.addOption(option.conflicts("json"));
  return command.optionsGroup("Options:").hook("preAction", () => checkFlags(command.opts()));
}

/** The file to write, or nothing for standard output. */
export function fileOf({ output }: OutputFlags): string | undefined {
  return output === "-" ? undefined : output;
}

/** The format that the flags ask for, or nothing for the usual text. */
export function formatOf({ as, output = "" }: OutputFlags): OutputFlags["as"] {
  return as ?? FORMATS_BY_EXTENSION.find((format) => extname(output).toLowerCase() === `.${format}`);
}

/** Whether a format is a picture, rather than a maze file. */
export function isPicture(format: OutputFlags["as"]): format is PictureFormat {
  return PICTURE_FORMATS.includes(format as PictureFormat);
}

/** Refuses flags that cannot be honoured, before any question is asked or any work done. */
function checkFlags(flags: OutputFlags & { json?: boolean }): void {
  const format = formatOf(flags);
  if (format && BINARY_FORMATS.includes(format) && fileOf(flags) === undefined && process.stdout.isTTY) {
    throw new Failure(`clew: ${format} is not text, so a terminal cannot show it; add -o maze.${format}`);
  }
  if (flags.json && isPicture(format)) {
    throw new Failure(`clew: --json writes text, but ${flags.output} names a picture; leave out one or the other`);
  }
  if (flags.heatMap && !isPicture(format)) throw new Failure("clew: --heat-map needs a picture; add -o maze.png");
  if (flags.cellSize !== undefined && (!isPicture(format) || format === "pdf")) {
    throw new Failure("clew: --cell-size needs a picture that is measured in pixels; use -o maze.png, .svg or .gif");
  }
}

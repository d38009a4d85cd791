// Shows a result in the form that the flags ask for. The code for each form but text loads only when it is used.

import { type Command, Option } from "commander";
import type { DrawnLayout } from "../../draw/scene/scene.js";
import { haveSameEnds } from "../../formats/ends.js";
import type { Target } from "../../formats/serialize.js";
import type { Maze } from "../../grid/maze.js";
import type { Pixels } from "../../grid/pixels.js";
import type { FileReading } from "../../node/read-maze.js";
import { checkNotLoaded } from "../input/load.js";
import { about, Failure } from "../terminal/failure.js";
import { withFlags } from "../terminal/option-flags.js";
import { withProgress } from "../terminal/progress.js";
import { printLines, printNote } from "../terminal/terminal.js";
import { deliver, fileOf, formatOf, isPicture, type OutputFlags, type Presentation } from "./output.js";
import { presentText, textFile } from "./present-text.js";

/** The flags of a command that can draw over the picture that it read. */
export interface ViewFlags extends OutputFlags {
  readonly showWalls?: boolean;
}

/** Shows a result on standard output, or saves it, in the form that the flags ask for. */
export async function present(presentation: Presentation, flags: OutputFlags): Promise<void> {
  const file = fileOf(flags);
  const format = formatOf(flags);
  if (flags.animate) await (await import("../terminal/animate.js")).animate(presentation);
  if (format === undefined) return await presentText(presentation, file);
  const { pieces, warnings, keepsAll } = await about(file ?? "clew", () => contentOf(presentation, flags));
  for (const warning of warnings) printNote(`${file === undefined ? "" : `${file}: `}warning: ${warning}`);
  const { maze, source } = presentation;
  const loss = source && lossOf(source, maze, keepsAll);
  if (file !== undefined && loss) checkNotLoaded(file, loss);
  await deliver(file, pieces, { cells: maze.rows * maze.columns, mayReplaceInput: source !== undefined });
  const verdict = [presentation.above ?? [], presentation.below ?? []].flat().filter(Boolean);
  if (file === undefined) verdict.forEach(printNote);
  else await printLines(verdict);
}

/** What a file is to hold. */
interface FileContent {
  readonly pieces: Iterable<string | Uint8Array>;
  readonly warnings: readonly string[];
  /** Whether the maze could be read back from it whole. */
  readonly keepsAll: boolean;
}

/** A result as the content of a file, in the form that the flags ask for. */
export async function contentOf(presentation: Presentation, flags: OutputFlags): Promise<FileContent> {
  const format = formatOf(flags);
  if (format === undefined) return { pieces: textFile(presentation), warnings: [], keepsAll: false };
  if (!isPicture(format)) return await mazeFile(presentation, flags.spelling ?? format);
  const { pictureOf } = await import("./present-picture.js");
  return { pieces: [await pictureOf(presentation, format, flags)], warnings: [], keepsAll: false };
}

async function mazeFile({ maze, route, exits }: Presentation, format: Target): Promise<FileContent> {
  const { write } = await import("../../formats/serialize.js");
  const written = await withProgress("Converting", maze.rows * maze.columns, () => write(maze, format));
  const warnings = written.warnings.map(withFlags);
  if (route || exits)
    warnings.push(`a maze file holds no ${route ? "route" : "list of exits"}; draw a picture, or use --json`);
  return { pieces: written.pieces, warnings, keepsAll: written.warnings.length === 0 };
}

/** What would be lost if a maze replaced the file that it was read from. */
function lossOf({ maze: own, format, ends, warnings }: FileReading, maze: Maze, keepsAll: boolean): string | undefined {
  if (format === "picture") return "the original picture";
  if (format === "tiled") return "the parts of the Tiled map that are not the maze";
  if (ends === "stated" && !haveSameEnds(own, maze)) return "its own start or goal, which --from or --to changes";
  // A warning tells of a guess, or of a part left unread.
  if (warnings.length > 0) return "the part that the warning above is about";
  return keepsAll ? undefined : "what the new format cannot hold";
}

/** Refuses a maze that the output could not hold, before the work of making or solving it. */
export async function checkOutputFits(layout: DrawnLayout, flags: OutputFlags): Promise<void> {
  const format = formatOf(flags);
  if (format === undefined) return;
  await about(fileOf(flags) ?? "clew", async () => {
    if (!isPicture(format))
      return (await import("../../formats/serialize.js")).checkLayout(layout, flags.spelling ?? format);
    const { chooseCellSize, LIMITS } = await import("../../draw/picture-limits.js");
    chooseCellSize(layout, LIMITS[format], flags.cellSize);
  });
}

/** Adds `--show-walls`. */
export function addViewFlag(command: Command): Command {
  const flag = new Option("--show-walls", "draw a picture's walls and ends as they were understood");
  return command
    .optionsGroup("Output:")
    .addOption(flag.conflicts(["json", "heatMap", "cellSize", "lineWidth"]))
    .optionsGroup("Options:");
}

/** Where the maze came from a picture, makes a saved picture show the result over that picture. */
export function overPicture({ seen }: FileReading, shown: Presentation, flags: ViewFlags): Presentation {
  const { showWalls } = flags;
  if (showWalls && !seen) throw new Failure("clew: --show-walls is for a maze that is read from a picture");
  if (showWalls && formatOf(flags) !== "png" && formatOf(flags) !== "svg") {
    throw new Failure("clew: --show-walls draws a picture; add -o walls.png");
  }
  if (!seen) return shown;
  const picture = async (route: Presentation["route"]): Promise<Pixels> =>
    (await import("../../picture/build/overlay.js")).viewOf(seen, { maze: shown.maze, route, showWalls });
  return { ...shown, picture };
}

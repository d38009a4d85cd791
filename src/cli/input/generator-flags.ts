import { type Command, Option } from "commander";
import { plainLines } from "../../formats/text/source.js";
import type { GenerateOptions } from "../../generate/generate-options.js";
import { GENERATOR_NAMES } from "../../generate/generators.js";
import { DIFFICULTIES } from "../../generate/levels.js";
import { isBlank, type Mask, readMask } from "../../generate/mask.js";
import { chooseSeed } from "../../generate/random.js";
import { SHAPES } from "../../grid/shapes/shapes.js";
import { decodePicture, isPicture } from "../../node/decode-picture.js";
import { about, placeIn } from "../terminal/failure.js";
import { printNote } from "../terminal/terminal.js";
import { numberValue } from "./flags.js";
import { loadBytes } from "./load.js";

/** The flags of every command that makes mazes. */
export interface GeneratorFlags extends Omit<GenerateOptions, "mask" | "onWarning"> {
  readonly mask?: string;
}

/** Adds the flags that say what maze to make. */
export function addGeneratorFlags(command: Command): Command {
  return command
    .optionsGroup("Maze:")
    .option("--rows <count>", "rows of cells; in a circle, rings", numberValue)
    .option("--columns <count>", "columns of cells; as many as rows unless given", numberValue)
    .option("--seed <number>", "the same seed makes the same again", numberValue)
    .addOption(new Option("--shape <shape>", "the shape of the cells").choices(SHAPES))
    .addOption(
      new Option("--difficulty <level>", "how hard to make the route and its wrong turns").choices(DIFFICULTIES),
    )
    .addOption(new Option("--algorithm <name>", "how to carve the passages").choices(GENERATOR_NAMES))
    .option("--braid <share>", "open this share of dead ends into loops, from 0 to 1", numberValue)
    .option("--mask <file>", "an outline: a picture, or text with . to keep a cell and # to leave it out")
    .option("--unsolvable", "leave no route")
    .optionsGroup("Options:");
}

/** Makes something from the flags' options, then prints its warnings and, by default if none was given, its seed. */
export async function withGeneratorOptions<Result>(
  flags: GeneratorFlags,
  make: (options: GenerateOptions & { readonly seed: number }) => Promise<Result>,
  tellsSeed = flags.seed === undefined,
): Promise<Result> {
  const { rows, columns, shape, difficulty, algorithm, braid, unsolvable } = flags;
  const mask = flags.mask === undefined ? undefined : await loadMask(flags.mask);
  const seed = chooseSeed(flags.seed);
  const warnings = new Set<string>();
  const onWarning = (message: string): unknown => warnings.add(message);
  const result = await make({ rows, columns, shape, difficulty, algorithm, braid, unsolvable, mask, seed, onWarning });
  for (const warning of warnings)
    printNote(`${placeIn((warning.startsWith("the mask") && flags.mask) || "clew")}: warning: ${warning}`);
  if (tellsSeed) printNote(`Seed ${seed}; add --seed ${seed} to make the same again.`);
  return result;
}

async function loadMask(file: string): Promise<Mask> {
  const bytes = await loadBytes(file);
  return await about(file, async () => {
    const mask = isPicture(bytes) ? await decodeMask(bytes) : plainLines(bytes);
    // Read here as well, so that a fault in it is told with the file's name.
    readMask(mask);
    return mask;
  });
}

/** A mask is laid over white, so its white parts are holes. If that leaves nothing, its transparency gives the shape. */
async function decodeMask(bytes: Uint8Array): Promise<Mask> {
  const overWhite = await decodePicture(bytes);
  return isBlank(overWhite) ? await decodePicture(bytes, true) : overWhite;
}

// `--like`: writing a maze as a sample file spells one.

import { type Command, Option } from "commander";
import { type Spelling, spellingOf } from "../../formats/like.js";
import { formatOf, isPicture, type OutputFlags } from "../output/output.js";
import { AmbiguousFile, about, Failure } from "../terminal/failure.js";
import { loadBytes } from "./load.js";

/** The flags of a command that can write like a sample. */
export interface LikeFlags extends OutputFlags {
  readonly like?: string;
}

/** Adds `--like`. */
export function addLikeFlag(command: Command): Command {
  const like = new Option("--like <sample>", "write the maze as this file spells one").conflicts("as");
  return command.optionsGroup("Output:").addOption(like).optionsGroup("Options:");
}

/** The flags, with the spelling of any sample that they name. */
export async function withSpelling<Flags extends LikeFlags>(flags: Flags): Promise<Flags> {
  const { like } = flags;
  if (like === undefined) return flags;
  if (isPicture(formatOf(flags)))
    throw new Failure(`clew: --like writes a maze file, but ${flags.output} names a picture`);
  const sample = await loadBytes(like);
  const spelling: Spelling = await about(like, () => spellingOf(sample)).catch((error) => {
    if (!(error instanceof AmbiguousFile)) throw error;
    throw new Failure(`${like}: this sample can be read in several ways; add a line above it such as "# = wall"`);
  });
  return { ...flags, as: spelling.name, spelling };
}

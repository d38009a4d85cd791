import type { Command } from "commander";
import { addEndFlags, type EndFlags, withFlaggedEnds } from "../input/end-flags.js";
import { addExamples } from "../input/flags.js";
import { addLikeFlag, type LikeFlags, withSpelling } from "../input/like-flag.js";
import { addReadingFlags, loadMaze, type ReadingFlags } from "../input/load.js";
import { eachFile } from "../output/each-file.js";
import { addOutputFlags, fileOf, formatOf } from "../output/output.js";
import { present } from "../output/present.js";
import { Failure } from "../terminal/failure.js";

interface ConvertFlags extends ReadingFlags, EndFlags, LikeFlags {}

/** `clew convert FILE... --as FORMAT`: the same maze in another format. */
export function define(command: Command): void {
  command
    .summary("write a maze in another format")
    .description(
      "Writes a maze in another format. It refuses to change the passages, and warns if it drops ends, exits or costs.",
    )
    .argument("<files...>", "mazes in any format, or - for standard input; for several, -o names a folder")
    .action(run);
  addExamples(addReadingFlags(addLikeFlag(addOutputFlags(addEndFlags(command)))), {
    "clew convert maze1.txt --as tiles": "thin walls as solid tiles",
    "clew convert a.txt --like course.txt": "in the spelling of a course's own file",
    "clew convert contest.txt --as maz -o contest.maz": "a micromouse binary",
    "clew convert contests/* --as num -o converted/": "many files at once",
    "clew convert a.txt --from 4,5 --to 1,7 -o a.json": "save it with new ends",
    "clew convert maze1.txt -o maze1.svg": "an unsolved picture",
  });
}

async function run(files: string[], given: ConvertFlags): Promise<void> {
  const flags = await withSpelling(given);
  if (formatOf(flags) === undefined) {
    const cause = fileOf(flags) === undefined ? "" : `, and the name ${flags.output} does not choose one`;
    throw new Failure(`clew: convert needs a format${cause}; add one, such as --as tiles`);
  }
  await eachFile(files, flags, convert);
}

async function convert(file: string, flags: ConvertFlags): Promise<void> {
  const reading = await loadMaze(file, flags);
  const maze = withFlaggedEnds(reading, flags);
  await present({ maze, source: reading }, flags);
}

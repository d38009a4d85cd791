import { type Command, Option } from "commander";
import { FORMATS } from "../../formats/formats.js";
import { asTiles, enclosed, sizeAsTiles } from "../../formats/thin-walls.js";
import { chooseDimensions } from "../../generate/dimensions.js";
import { checkExitCount, withExits } from "../../generate/exits.js";
import { generate, recordCarving } from "../../generate/generate.js";
import { NO_SOLUTION } from "../../judging/classroom-wording.js";
import { solve } from "../../queries/solve.js";
import { addExamples, numberValue } from "../flags.js";
import { addGeneratorFlags, type GeneratorFlags, withGeneratorOptions } from "../generator-flags.js";
import { addOutputFlags, formatOf, isPicture, type OutputFlags } from "../output.js";
import { present } from "../present.js";
import { withProgress } from "../progress.js";

interface GenerateFlags extends GeneratorFlags, OutputFlags {
  readonly solve?: boolean;
  readonly exits?: number;
}

/** `clew generate`: a new maze. */
export function define(command: Command): void {
  command
    .summary("make a maze")
    .description("Makes a maze: by default, 10 by 10 squares carved by the backtracker.")
    .action(run);
  const exits = new Option("--exits <count>", "make tiles for the exits exercise, with so many exits and no ends")
    .argParser(numberValue)
    .conflicts(["shape", "mask", "unsolvable", "solve", "animate"]);
  addExamples(
    addOutputFlags(addGeneratorFlags(command).addOption(exits).option("--solve", "draw a shortest route too")),
    {
      "clew generate --rows 8 --columns 12 --as walls": "a test maze in the classroom format",
      "clew generate --rows 5 --exits 3 -o e.txt": "one for the exits exercise",
      "clew generate --shape circle --solve -o round.svg": "a round maze and its answer",
      "clew generate --mask heart.png -o heart.pdf": "a maze in the outline of a picture",
      "clew generate --algorithm prim --animate": "watch the carving",
    },
  );
}

async function run(flags: GenerateFlags): Promise<void> {
  const { rows = 1, columns = rows, exits } = flags;
  if (exits !== undefined) checkExitCount(chooseDimensions("square", flags), exits);
  const format = formatOf(flags);
  const isTiles =
    exits !== undefined || (format !== undefined && !isPicture(format) && FORMATS[format].style === "tiles");
  // The carving of so large a maze would take long, and all for nothing.
  if (isTiles && flags.mask === undefined && flags.shape !== "circle") sizeAsTiles(chooseDimensions("square", flags));
  const { maze, options } = await withGeneratorOptions(flags, async (options) => ({
    maze: await withProgress("Carving", rows * columns, () => generate(options)),
    options,
  }));
  if (exits !== undefined)
    return await present({ maze: withExits(asTiles(enclosed(maze)), exits) }, { ...flags, as: format ?? "tiles" });
  const route = flags.solve ? solve(maze) : undefined;
  const above = flags.solve && !route ? [NO_SOLUTION] : [];
  await present({ maze, route, above, carving: async () => recordCarving(options).passages }, flags);
}

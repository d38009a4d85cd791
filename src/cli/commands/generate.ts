import { type Command, Option } from "commander";
import { FORMATS } from "../../formats/formats.js";
import { madeToFit } from "../../formats/like.js";
import { asTiles, enclosed, sizeAsTiles } from "../../formats/thin-walls.js";
import { checkExitCount, withExits } from "../../generate/exits.js";
import { generate, layoutOf, recordCarving } from "../../generate/generate.js";
import type { LatticeSpec } from "../../grid/shapes/lattice.js";
import { NO_SOLUTION } from "../../judging/classroom-wording.js";
import { solve } from "../../queries/solve.js";
import { addExamples, numberValue } from "../flags.js";
import { addGeneratorFlags, type GeneratorFlags, withGeneratorOptions } from "../generator-flags.js";
import { addLikeFlag, type LikeFlags, withSpelling } from "../like.js";
import { addOutputFlags, fileOf, formatOf, isPicture } from "../output.js";
import { checkOutputFits, present } from "../present.js";
import { checkTextFits } from "../present-text.js";
import { withProgress } from "../progress.js";

interface GenerateFlags extends GeneratorFlags, LikeFlags {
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
    addLikeFlag(
      addOutputFlags(addGeneratorFlags(command).addOption(exits).option("--solve", "draw a shortest route too")),
    ),
    {
      "clew generate --rows 8 --columns 12 --as walls": "a test maze in the classroom format",
      "clew generate --rows 5 --exits 3 -o e.txt": "one for the exits exercise",
      "clew generate --shape circle --solve -o round.svg": "a round maze and its answer",
      "clew generate --mask heart.png -o heart.pdf": "a maze in the outline of a picture",
      "clew generate --algorithm prim --animate": "watch the carving",
    },
  );
}

async function run(given: GenerateFlags): Promise<void> {
  const flags = await withSpelling(given);
  const { exits } = flags;
  const output = exits === undefined ? flags : { ...flags, as: formatOf(flags) ?? "tiles" };
  const { carved, options } = await withGeneratorOptions(flags, async (options) => {
    const layout = layoutOf(options);
    await checkBeforeCarving(layout, output);
    return { carved: await withProgress("Carving", layout.rows * layout.columns, () => generate(options)), options };
  });
  if (exits !== undefined) return await present({ maze: withExits(asTiles(enclosed(carved)), exits) }, output);
  const format = formatOf(flags);
  // Nobody asked for the two openings, so a format that has none loses nothing.
  const target = flags.spelling ?? (format && !isPicture(format) ? { ...FORMATS[format], name: format } : undefined);
  const maze = target ? madeToFit(carved, target) : carved;
  const route = flags.solve ? solve(maze) : undefined;
  const above = flags.solve && !route ? [NO_SOLUTION] : [];
  await present({ maze, route, above, carving: async () => recordCarving(options).passages }, flags);
}

async function checkBeforeCarving(layout: LatticeSpec, flags: GenerateFlags): Promise<void> {
  if (flags.exits !== undefined) {
    checkExitCount(layout, flags.exits);
    await checkOutputFits({ ...layout, ...sizeAsTiles(layout), style: "tiles" }, flags);
  } else if (formatOf(flags) === undefined) checkTextFits(layout, fileOf(flags));
  else await checkOutputFits({ ...layout, style: "lines" }, flags);
}

import { type Command, Option } from "commander";
import { FORMATS } from "../../formats/formats.js";
import { madeToFit, type Spelling } from "../../formats/like.js";
import { asTiles, enclosed, sizeAsTiles } from "../../formats/thin-walls.js";
import { checkExitCount, withExits } from "../../generate/exercise-exits.js";
import { generate, layoutOf, recordCarving } from "../../generate/generate.js";
import type { GenerateOptions } from "../../generate/generate-options.js";
import type { LatticeSpec } from "../../grid/shapes/lattice.js";
import { NO_SOLUTION } from "../../judging/classroom-wording.js";
import { solve } from "../../queries/solve.js";
import { addExamples, numberValue } from "../input/flags.js";
import { addGeneratorFlags, type GeneratorFlags, withGeneratorOptions } from "../input/generator-flags.js";
import { addLikeFlag, type LikeFlags, withSpelling } from "../input/like-flag.js";
import { addOutputFlags, fileOf, formatOf, isPicture, type Presentation } from "../output/output.js";
import { checkOutputFits, present } from "../output/present.js";
import { checkTextFits } from "../output/present-text.js";
import { Failure } from "../terminal/failure.js";
import { withProgress } from "../terminal/progress.js";

interface GenerateFlags extends GeneratorFlags, LikeFlags {
  readonly solve?: boolean;
  readonly exits?: number;
  readonly count?: number;
}

/** `clew generate`: a new maze. */
export function define(command: Command): void {
  command
    .summary("make a maze")
    .description("Makes a maze: by default, 10 by 10 squares carved by the backtracker.")
    .action(run);
  const exits = new Option("--exits <count>", "make tiles for the exits exercise, with so many exits and no ends")
    .argParser(numberValue)
    .conflicts(["shape", "mask", "difficulty", "unsolvable", "solve", "animate"]);
  addGeneratorFlags(command).addOption(exits).option("--solve", "draw a shortest route too");
  addLikeFlag(addOutputFlags(command))
    .optionsGroup("Output:")
    .addOption(
      new Option("--count <number>", "make so many mazes, in the folder that -o names")
        .argParser(numberValue)
        .conflicts("animate"),
    )
    .option("--title <text>", "a heading for a PDF or an SVG")
    .option("--paper <size>", "for a PDF: a4, letter, or a size such as 6x9in or 170x240mm")
    .option("--print", "draw in black and grey only, on a transparent background")
    .optionsGroup("Options:");
  addExamples(command, {
    "clew generate --rows 8 --columns 12 --as walls": "a test maze in the classroom format",
    "clew generate --rows 5 --exits 3 -o e.txt": "one for the exits exercise",
    "clew generate --rows 20 --difficulty hard -o hard.pdf": "a puzzle with many deep wrong turns",
    "clew generate --count 30 --solve --as pdf -o class/": "30 sheets and their answers",
    "clew generate --shape circle --solve -o round.svg": "a round maze and its answer",
    "clew generate --mask heart.png -o heart.pdf": "a maze in the outline of a picture",
    "clew generate --algorithm prim --animate": "watch the carving",
  });
}

async function run(given: GenerateFlags): Promise<void> {
  const withSample = await withSpelling(given);
  const flags = withSample.exits === undefined ? withSample : { ...withSample, as: formatOf(withSample) ?? "tiles" };
  const { count } = flags;
  const single = await withGeneratorOptions(flags, async (options) => {
    await checkBeforeCarving(layoutOf(options), flags);
    if (count === undefined) return await makeMaze(options, flags);
    const { saveBatch } = await import("../output/batch.js");
    return await saveBatch({ ...flags, count }, options.seed, (seed, isSolved) =>
      makeMaze({ ...options, seed }, { ...flags, solve: isSolved }),
    );
  });
  if (single) await present(single, flags);
}

async function makeMaze(options: GenerateOptions, flags: GenerateFlags): Promise<Presentation> {
  const { rows, columns } = layoutOf(options);
  const carved = await withProgress("Carving", rows * columns, () => generate(options));
  if (flags.exits !== undefined) return { maze: withExits(asTiles(enclosed(carved)), flags.exits) };
  // Nobody asked for the two openings, so a format that has none loses nothing.
  const target = targetOf(flags);
  const maze = target ? madeToFit(carved, target) : carved;
  const route = flags.solve ? solve(maze) : undefined;
  const above = flags.solve && !route ? [NO_SOLUTION] : [];
  return { maze, route, above, carving: async () => recordCarving(options).passages };
}

/** How a maze file is to be spelt, unless the output is a picture or the usual text. */
function targetOf(flags: GenerateFlags): Spelling | undefined {
  const format = formatOf(flags);
  return flags.spelling ?? (format && !isPicture(format) ? { ...FORMATS[format], name: format } : undefined);
}

async function checkBeforeCarving(layout: LatticeSpec, flags: GenerateFlags): Promise<void> {
  const format = formatOf(flags);
  if (flags.difficulty && (format === "maz" || format === "num" || flags.spelling?.hasMouseEnds)) {
    throw new Failure(
      "clew: --difficulty builds a route between corners, but a micromouse file's goal is its centre; use another format",
    );
  }
  if (flags.exits !== undefined) {
    checkExitCount(layout, flags.exits);
    await checkOutputFits({ ...layout, ...sizeAsTiles(layout), style: "tiles" }, flags);
  } else if (format !== undefined) await checkOutputFits({ ...layout, style: "lines" }, flags);
  else if (flags.count !== undefined && layout.shape !== "square") {
    throw new Failure(`clew: a ${layout.shape} maze has no text drawing; add --as pdf, svg, png or json`);
  } else checkTextFits(layout, fileOf(flags));
}

import type { Command } from "commander";
import type { BookOptions } from "../../book/book-options.js";
import { addExamples, numberValue } from "../input/flags.js";
import { addGeneratorFlags, type GeneratorFlags, withGeneratorOptions } from "../input/generator-flags.js";
import { checkNamesFile, deliver, fileOf, formatOf } from "../output/output.js";
import { Failure } from "../terminal/failure.js";
import { withCountFlag } from "../terminal/option-flags.js";
import { withProgress } from "../terminal/progress.js";

interface BookFlags
  extends GeneratorFlags,
    Pick<BookOptions, "count" | "paper" | "perPage" | "title" | "author" | "lineWidth" | "print"> {
  readonly output?: string;
}

/** `clew book -o FILE.pdf`: mazes to print, with their answers. */
export function define(command: Command): void {
  command
    .summary("make a printable book of mazes")
    .description("Makes a PDF book: a title page, mazes that grow harder, and their answers.")
    .optionsGroup("Book:")
    .option("-o, --output <file>", "the PDF to write, or - for standard output")
    .option("--title <text>", "the words on the title page")
    .option("--author <name>", "a name for the title page and its copyright line")
    .option("--count <number>", "how many mazes (default: 24)", numberValue)
    .option("--paper <size>", "a4, letter, or a size such as 6x9in or 170x240mm (default: a4)")
    .option("--per-page <number>", "mazes on each page (default: 1)", numberValue)
    .option("--line-width <points>", "how thick the walls are", numberValue)
    .option("--print", "for a print-on-demand service: no colour, bookmarks, metadata or seed")
    .action(run);
  addExamples(addGeneratorFlags(command), {
    "clew book -o mazes.pdf": "24 mazes in four shapes, from easy to hard",
    'clew book -o zoe.pdf --title "Mazes for Zoë" --difficulty easy': "for a small child",
    "clew book -o pocket.pdf --paper 6x9in --count 100 --shape hex --print": "for a print-on-demand service",
  });
}

async function run(flags: BookFlags): Promise<void> {
  const { count, paper, perPage, title, author, lineWidth, print, seed } = flags;
  const file = bookFile(flags);
  const { toBook } = await import("../../pdf.js");
  await withGeneratorOptions(
    flags,
    async (options) => {
      const onWarning = (warning: string): void => options.onWarning?.(withCountFlag(warning));
      const book = await withProgress("Making the book", Infinity, (onProgress) =>
        toBook({ ...options, count, paper, perPage, title, author, lineWidth, print, onProgress, onWarning }),
      );
      await deliver(file, [book]);
    },
    print || seed === undefined,
  );
}

function bookFile(flags: BookFlags): string | undefined {
  const file = fileOf(flags);
  const format = formatOf(flags);
  if (file === undefined && (process.stdout.isTTY || !flags.output)) {
    throw new Failure("clew: a book needs a file to go in; add -o mazes.pdf");
  }
  if (file !== undefined) checkNamesFile(file);
  if (format !== undefined && format !== "pdf") throw new Failure(`${file}: a book is a PDF; end its name with .pdf`);
  return file;
}

// `generate --count`: many mazes, each in a file of its own.

import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkWholeNumber } from "../../grid/options.js";
import { counted } from "../../grid/words.js";
import { about, Failure } from "../terminal/failure.js";
import { printNote } from "../terminal/terminal.js";
import { extensionOf, formatOf, isPicture, type OutputFlags, type Presentation, save } from "./output.js";
import { contentOf } from "./present.js";

/** The flags of a batch. */
export interface BatchFlags extends OutputFlags {
  readonly count: number;
  readonly solve?: boolean;
  readonly difficulty?: string | undefined;
}

/** One file of a batch. */
interface BatchFile {
  readonly path: string;
  readonly seed: number;
  readonly isAnswer: boolean;
}

/** Makes the maze of a seed, with or without its route. */
type MakeMaze = (seed: number, isSolved: boolean) => Promise<Presentation>;

const MOST_MAZES = 10_000;
/** Seeds are padded to this many digits, so that the names sort in order. */
const SEED_DIGITS = 4;

/** Saves the mazes of consecutive seeds in a folder, with their answers if asked. It never replaces a file. */
export async function saveBatch(flags: BatchFlags, firstSeed: number, make: MakeMaze): Promise<void> {
  const folder = folderOf(flags);
  const files = filesOf(folder, flags, firstSeed);
  const warnings = new Set<string>();
  const bytesOf = async ({ seed, isAnswer }: BatchFile): Promise<Buffer> => {
    const shown = await make(seed, isAnswer);
    const content = await about(folder, () => contentOf(shown, flags));
    for (const warning of content.warnings) warnings.add(warning);
    return Buffer.concat(Array.from(content.pieces, (piece) => Buffer.from(piece)));
  };

  // The user did not choose these names, so a clash is looked for before anything is written.
  for (const file of files.filter(({ path }) => existsSync(path))) {
    const old = await about(file.path, () => readFileSync(file.path));
    if (old.equals(await bytesOf(file))) continue;
    throw new Failure(
      `${file.path}: this file already exists, and its content is different; remove it, or choose another folder or seed`,
    );
  }
  for (const file of files.filter(({ path }) => !existsSync(path))) {
    const bytes = await bytesOf(file);
    await about(folder, () => mkdirSync(folder, { recursive: true }));
    await save(file.path, bytes);
  }
  for (const warning of warnings) printNote(`${folder}: warning: ${warning}`);
  printNote(`${folder}: ${counted(flags.count, "maze")}${flags.solve ? ", with answers" : ""}`);
}

function folderOf(flags: BatchFlags): string {
  const { output } = flags;
  if (!output || output === "-") throw new Failure("clew: --count needs a folder for the mazes; add -o mazes/");
  const isFile = existsSync(output) ? !statSync(output).isDirectory() : formatOf({ output }) !== undefined;
  if (isFile) throw new Failure(`${output}: --count needs a folder, not a file; use -o mazes/ with --as`);
  return output;
}

function filesOf(folder: string, flags: BatchFlags, firstSeed: number): BatchFile[] {
  const { count, solve, difficulty } = flags;
  const format = formatOf(flags);
  checkWholeNumber("count", count, 1, MOST_MAZES);
  checkWholeNumber("seed", firstSeed, 0, Number.MAX_SAFE_INTEGER - (count - 1));
  if (solve && format !== undefined && !isPicture(format)) {
    throw new Failure("clew: a maze file holds no route; for answers use --as svg, png or pdf");
  }
  return Array.from({ length: count }, (_, index) => firstSeed + index).flatMap((seed) =>
    (solve ? [false, true] : [false]).map((isAnswer) => {
      const words = [isAnswer ? "answer" : "maze", difficulty, String(seed).padStart(SEED_DIGITS, "0")];
      return { path: join(folder, words.filter(Boolean).join("-") + extensionOf(format)), seed, isAnswer };
    }),
  );
}

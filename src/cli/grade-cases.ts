import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../generate/random.js";
import { asWallsFile, ownExitsCases, ownRouteCases } from "../grading/own-cases.js";
import { builtInSuite, type Task } from "../grading/suite.js";
import type { TestCase } from "../grading/test-case.js";
import { type EndFlags, withRequiredEnds } from "./ends.js";
import { about, Failure, placeIn } from "./failure.js";
import { loadMaze, type ReadingFlags } from "./load.js";
import { save } from "./save.js";
import { typedStart } from "./typed-start.js";

/** The flags that decide what the cases are. */
export interface CaseFlags extends ReadingFlags, EndFlags {
  readonly task: Task;
  readonly seed: number;
}

const LONGEST_STEM = 60;

/** The cases made from the teacher's own mazes, or the built-in ones where there are none. */
export async function casesFor(files: readonly string[], flags: CaseFlags): Promise<TestCase[]> {
  const { task, seed, from, fromXy, to, toXy, inputFormat, wall, order, threshold } = flags;
  if (flags.diagonal !== undefined && flags.diagonal !== "never") {
    throw new Failure("clew grade: neither task has diagonal steps; leave out --diagonal");
  }
  if (task === "exits" && (to || toXy)) throw new Failure("clew grade: --task exits has no goal; leave out --to");
  if (files.length > 0) return await (task === "route" ? routeCases : exitsCases)(files, flags);
  if (from || fromXy || to || toXy || inputFormat || wall || order || threshold) {
    throw new Failure("clew grade: ends and reading flags are for your own mazes; name one, or leave them out");
  }
  return builtInSuite(task, seed);
}

/** Writes each case's maze and model answer into a folder, with what to type where the task asks questions. */
export async function saveCases(folder: string, cases: readonly TestCase[]): Promise<void> {
  await about(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [index, testCase] of cases.entries()) {
    const words = testCase.name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    const stem = [String(index + 1).padStart(2, "0"), ...words].join("-").slice(0, LONGEST_STEM);
    const { input } = testCase.call(`${stem}.txt`);
    await save(join(folder, `${stem}.txt`), testCase.file);
    await save(join(folder, `${stem}.answer`), `${testCase.modelAnswer().join("\n")}\n`);
    if (input) await save(join(folder, `${stem}.input`), input);
  }
}

async function routeCases(files: readonly string[], flags: CaseFlags): Promise<TestCase[]> {
  const written = [];
  for (const file of files) {
    const reading = await loadMaze(file, flags);
    written.push({ name: placeIn(file), file: await about(file, () => asWallsFile(withRequiredEnds(reading, flags))) });
  }
  return ownRouteCases(written);
}

async function exitsCases(files: readonly string[], flags: CaseFlags): Promise<TestCase[]> {
  const random = new Random(flags.seed);
  const cases: TestCase[] = [];
  for (const file of files) {
    const { maze } = await loadMaze(file, flags);
    cases.push(...(await about(file, () => ownExitsCases(placeIn(file), maze, typedStart(maze, flags), random))));
  }
  return cases;
}

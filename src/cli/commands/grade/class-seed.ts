// The `--seed` of a class's grading is remembered, so that `--student` grades one student on the same cases.

import { existsSync } from "node:fs";
import { rememberedSeed, rememberSeed, stateFolder } from "../../../grading/cases/seed.js";
import { about } from "../../terminal/failure.js";
import { printNote } from "../../terminal/terminal.js";
import type { GradeFlags } from "./grade-flags.js";
import { destinationsOf, realPlace } from "./reports.js";

/** After a whole class is graded, records its `--seed`, or that it had none, for each report and for the assignment. */
export function rememberClassSeed(flags: GradeFlags): void {
  if (flags.student !== undefined) return;
  try {
    for (const path of [...reportsOf(flags), assignmentOf(flags)]) rememberSeed(realPlace(path), flags.seed);
  } catch {
    printNote(
      `warning: Clew could not save the seed in ${stateFolder()}. If you use --student later, give the same --seed again.`,
    );
  }
}

/** For `--student` with no `--seed`: the one that made the reports to be changed, or else the assignment's latest. */
export async function earlierClassSeed(flags: GradeFlags): Promise<number | undefined> {
  if (flags.student === undefined || flags.seed !== undefined) return undefined;
  const [path = assignmentOf(flags)] = reportsOf(flags).filter(existsSync);
  const seed = await about(stateFolder(), () => rememberedSeed(realPlace(path)));
  if (seed !== undefined) printNote(`The class was graded with --seed ${seed}, so this student is too.`);
  return seed;
}

function reportsOf(flags: GradeFlags): string[] {
  return destinationsOf({ ...flags, save: undefined });
}

function assignmentOf({ assignment = "." }: GradeFlags): string {
  return assignment;
}

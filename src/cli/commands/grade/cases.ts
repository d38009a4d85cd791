// Reads the mazes that the command line or the assignment names, and chooses the seeds that make cases of them.

import { basename } from "node:path";
import type { OwnCase } from "../../../grading/assignment.js";
import { listCases, type OwnMaze, type WeightedCase } from "../../../grading/cases/case-list.js";
import { handoutSeed, privateSeed, secretFile } from "../../../grading/cases/seed.js";
import type { Grading, Settings } from "../../../grading/settings.js";
import { plainText } from "../../../grid/words.js";
import { type EndFlags, typedStart } from "../../input/end-flags.js";
import { loadMaze, type ReadingFlags, readingOptions } from "../../input/load.js";
import { withRequiredEnds } from "../../input/required-ends.js";
import { about, Failure, placeIn } from "../../terminal/failure.js";
import { earlierClassSeed } from "./class-seed.js";
import { besideAssignment, type GradeFlags } from "./grade-flags.js";

type Entry = "built-in" | (OwnMaze & { readonly file: string });

/** The cases of one line of the rubric, or all of them where there is no rubric. */
interface Group {
  readonly line?: string;
  readonly points: number | undefined;
  readonly run: string;
  readonly entries: readonly Entry[];
}

/** All that cases are made from. */
export interface CaseSource {
  readonly flags: GradeFlags;
  readonly settings: Settings;
  readonly groups: readonly Group[];
  /** Whether the mazes were named on the command line. */
  readonly areNamed: boolean;
}

/** Reads the teacher's own mazes. */
export async function readCases(files: readonly string[], flags: GradeFlags, settings: Settings): Promise<CaseSource> {
  const { rubric, cases = ["built-in" as const], points, run } = settings;
  const lines = rubric?.flatMap((line, index) => ("cases" in line ? [{ ...line, key: `rubric[${index}].cases` }] : []));
  const listed = lines ?? [{ name: undefined, cases, points, run, key: "cases" }];
  checkCaseFlags(files, flags, { ...settings, cases: listed.flatMap((each) => each.cases) });
  if (files.length > 0 && rubric)
    throw new Failure(
      `${flags.assignment}: the rubric already lists the mazes to grade on; name none on the command line`,
    );
  if (files.length > 0)
    return {
      flags,
      settings,
      groups: [{ points, run, entries: await readNamed(files, flags, settings) }],
      areNamed: true,
    };
  const groups: Group[] = [];
  for (const { name, key, ...group } of listed) {
    const entries: Entry[] = [];
    for (const [index, entry] of group.cases.entries()) {
      entries.push(entry === "built-in" ? entry : await readEntry(entry, `${key}[${index}]`, flags, settings));
    }
    groups.push({ line: name && plainText(name), points: group.points, run: group.run ?? run, entries });
  }
  return { flags, settings, groups, areNamed: false };
}

async function readNamed(files: readonly string[], flags: GradeFlags, settings: Settings): Promise<Entry[]> {
  const entries: Entry[] = [];
  const starts = flags.from ?? [undefined];
  for (const file of files) {
    for (const from of starts) {
      const name = settings.task === "route" && starts.length > 1 ? `${placeIn(file)} from ${from}` : placeIn(file);
      entries.push({ name, ...(await readMaze(file, { ...flags, from }, settings)) });
    }
  }
  return entries;
}

/** The cases that programs are graded on, and their seed. */
export async function casesToGrade(source: CaseSource): Promise<Pick<Grading, "cases" | "seed">> {
  const { flags, settings } = source;
  const seed =
    (await earlierClassSeed(flags)) ??
    settings.seed ??
    (await about(`clew grade: cannot use ${secretFile()}, which is needed unless you give --seed`, () =>
      privateSeed(basename(flags.assignment ?? "")),
    ));
  return { seed, cases: await casesFor(source, seed) };
}

/** The cases for students to practise on: none that is hidden, and not the graded ones unless `--seed` asks. */
export async function casesToHandOut(source: CaseSource): Promise<WeightedCase[]> {
  const { flags, settings } = source;
  const all = new Set(source.groups.flatMap(({ entries }) => entries));
  const entries = [...all].filter((entry) => entry === "built-in" || (entry.visibility ?? "visible") === "visible");
  if (entries.length === 0)
    throw new Failure(`${flags.assignment}: every case is hidden from students, so --save has nothing to write`);
  return await casesFor(
    { ...source, groups: [{ points: undefined, run: settings.run, entries }] },
    flags.seed ?? handoutSeed(settings.seed),
  );
}

async function casesFor({ flags, settings, groups, areNamed }: CaseSource, seed: number): Promise<WeightedCase[]> {
  const plan = { ...settings, seed, drawsOwnMaze: areNamed, visibility: flags.visibility };
  const cases: WeightedCase[] = [];
  for (const { line, entries, ...group } of groups) {
    const own = await about(flags.assignment ?? "clew grade", () => listCases(entries, { ...plan, ...group }));
    cases.push(...own.map((each) => (line ? { ...each, line, name: `${line}: ${each.name}` } : each)));
  }
  return cases;
}

function checkCaseFlags(files: readonly string[], flags: GradeFlags, { task, cases = [] }: Settings): void {
  const { from, fromXy, to, toXy } = flags;
  if (flags.diagonal !== undefined && flags.diagonal !== "never") {
    throw new Failure("clew grade: neither task has diagonal steps; leave out --diagonal");
  }
  if (task === "exits" && (to || toXy)) throw new Failure("clew grade: --task exits has no goal; leave out --to");
  const reading = cases.some((each) => each !== "built-in") ? {} : { ...readingOptions(flags), diagonal: undefined };
  if (
    files.length === 0 &&
    Object.values({ ...reading, from, fromXy, to, toXy }).some((value) => value !== undefined)
  ) {
    throw new Failure(
      "clew grade: flags such as --from, --to and --wall apply only to your own mazes; name a maze file, or leave them out",
    );
  }
}

async function readEntry(
  { maze, from, to, name, points = 1, visibility }: OwnCase,
  key: string,
  flags: GradeFlags,
  settings: Settings,
): Promise<OwnMaze & { file: string }> {
  const inEntry = async <Result>(work: Promise<Result>): Promise<Result> =>
    await work.catch((error) => {
      if (error instanceof Failure) error.message = `${flags.assignment}: ${key}: ${error.message}`;
      throw error;
    });
  const own = await inEntry(
    readMaze(besideAssignment(flags, maze), { ...readingOptions(flags), from, to: to && [to] }, settings),
  );
  return {
    ...own,
    name: name ?? (from && settings.task === "route" ? `${maze} from ${from}` : maze),
    isNamed: name !== undefined,
    points,
    visibility,
    about: (work) => inEntry(own.about(work)),
  };
}

async function readMaze(
  file: string,
  flags: ReadingFlags & EndFlags,
  { task }: Settings,
): Promise<Omit<OwnMaze, "name"> & { file: string }> {
  const reading = await loadMaze(file, flags);
  const ends = await about(file, () =>
    task === "route"
      ? { maze: withRequiredEnds(reading, flags) }
      : { maze: reading.maze, start: typedStart(reading.maze, flags) },
  );
  return { ...ends, file, about: (work) => about(file, work) };
}

// A class's work, as a folder or as the zip that a learning platform gave, split up by student.

import { existsSync, readdirSync, statSync } from "node:fs";
import { ensureString } from "ensure-string";
import { MazeError, quote } from "../../grid/errors.js";
import { either } from "../../grid/words.js";
import { below } from "../file-tree.js";
import { distinct } from "../reports/file-names.js";
import { canvas } from "./platforms/canvas.js";
import { d2l } from "./platforms/d2l.js";
import { gradescope } from "./platforms/gradescope.js";
import { moodle } from "./platforms/moodle.js";
import type { Platform, Submission } from "./platforms/platform.js";
import { CLUTTER, DOCUMENT, fileEntry, folderEntries, isZip } from "./submitted-files.js";
import { type Entry, zipEntries } from "./zip.js";

/** Every platform, from the most distinctive names to the least. */
export const PLATFORMS: readonly Platform[] = [gradescope, moodle, d2l, canvas];

/** A class's work. */
export interface Download {
  readonly platform?: Platform;
  /** Sorted by student. */
  readonly submissions: readonly Submission[];
  /** Files that are nobody's. */
  readonly strays: readonly string[];
}

/** Lists the students. The platform is the one whose names explain most of the download, or there is none. */
export async function readDownload(path: string): Promise<Download> {
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && !isZip(path)) throw new MazeError("syntax", "this is neither a folder nor a zip");
  const topLevel = isFolder ? topLevelOfFolder(path) : topLevelOf(await downloadEntries(path));
  const [only, other] = topLevel.values();
  const inner = only?.isFolder && !other ? topLevelOf(only.entries) : undefined;
  const found = (await asPlatformDownload(topLevel)) ?? (inner && (await asPlatformDownload(inner)));
  // A zip of a folder of submissions has that folder at its top.
  const isWrapped =
    !isFolder && inner && [...inner].every(([name, top]) => top.isFolder || isZip(name)) && inner.size > 1;
  const { submissions, ...rest } = found ?? { submissions: byName(isWrapped ? inner : topLevel), strays: [] };
  const sorted = submissions.toSorted((one, next) => one.student.localeCompare(next.student, "en"));
  const students = distinct(sorted.map(({ student }) => student));
  return { ...rest, submissions: sorted.map((each, index) => ({ ...each, student: students[index] })) };
}

/** What stands at the top of a download, by name: a folder's files, or one file. */
type TopLevel = Map<string, { readonly isFolder: boolean; readonly entries: Entry[] }>;

function topLevelOfFolder(folder: string): TopLevel {
  const paths = readdirSync(folder, "buffer").map((name) => ({ name: ensureString(name), path: below(folder, name) }));
  const listed = paths.filter(({ name, path }) => !name.startsWith(".") && !CLUTTER.test(name) && existsSync(path));
  return new Map(
    listed.map(({ name, path }) => {
      const stats = statSync(path);
      const entries = stats.isDirectory()
        ? folderEntries(path)
        : stats.isFile() && stats.size > 0
          ? [fileEntry(name, path)]
          : [];
      return [name, { isFolder: stats.isDirectory(), entries }];
    }),
  );
}

/** A damaged download stops the grading, so that no student gets a zero for it. */
async function downloadEntries(path: string): Promise<Entry[]> {
  const rethrow = (error: Error): never => {
    throw error instanceof MazeError ? new Error(`${path} is damaged; download it again`) : error;
  };
  return (await zipEntries(path)).map((entry) => ({ ...entry, read: () => entry.read().catch(rethrow) }));
}

function topLevelOf(entries: readonly Entry[]): TopLevel {
  const topLevel: TopLevel = new Map();
  for (const entry of entries.filter(({ path }) => !path.startsWith(".") && !CLUTTER.test(path))) {
    const [name, ...rest] = entry.path.split("/");
    if (!topLevel.has(name)) topLevel.set(name, { isFolder: rest.length > 0, entries: [] });
    topLevel.get(name)?.entries.push({ ...entry, path: rest.join("/") || name });
  }
  return topLevel;
}

async function asPlatformDownload(topLevel: TopLevel): Promise<(Download & { submissions: Submission[] }) | undefined> {
  const entries = [...topLevel].flatMap(([name, top]) =>
    top.entries.map((entry) => ({ ...entry, path: top.isFolder ? `${name}/${entry.path}` : name })),
  );
  for (const platform of PLATFORMS) {
    const others = entries.filter(
      ({ path }) => !platform.pattern.test(path) && !DOCUMENT.test(path) && !path.endsWith(".yml"),
    );
    const strays = [...new Set(others.map(({ path }) => path.split("/")[0]))];
    const submissions = 2 * strays.length <= topLevel.size ? await platform.submissionsIn(entries) : [];
    if (submissions.length > 0) return { platform, submissions, strays };
  }
  return undefined;
}

/** Each folder, zip or source file is one student. Where two would share a name, each keeps its extension. */
function byName(topLevel: TopLevel): Submission[] {
  const stems = Array.from(topLevel, ([name, { isFolder }]) =>
    isFolder ? name : name.replace(/(?<=.)(?:\.tar)?\.[^.]*$/, ""),
  );
  return Array.from(topLevel, ([name, { isFolder, entries }], index) => {
    const student = stems.indexOf(stems[index]) === stems.lastIndexOf(stems[index]) ? stems[index] : name;
    return { student, entries, isLone: !isFolder, names: [student] };
  });
}

/** The one student whom a name, or a part of it, picks out. */
export function studentNamed(submissions: readonly Submission[], name: string): Submission {
  const plain = (text: string): string => text.normalize().toLowerCase();
  const exact = submissions.filter(({ student, rosterName = student, names, id }) =>
    [student, rosterName, id ?? "", ...names].some((one) => plain(one) === plain(name)),
  );
  const partial = submissions.filter(({ student, rosterName = student }) =>
    [student, rosterName].some((one) => plain(one).includes(plain(name))),
  );
  const found = exact.length > 0 ? exact : partial;
  const [chosen] = submissions.filter(({ student }) => student === name);
  if (chosen ?? found.length === 1) return chosen ?? found[0];
  const reason =
    found.length > 0
      ? `could be ${either(found.map(({ student, rosterName = student }) => quote(rosterName)))}`
      : "matches no student who handed work in; give a part of a name from the class summary";
  throw new MazeError("invalid-option", [{ option: "student" }, ` ${quote(name)} ${reason}`]);
}

// A student's own copy to build and run in: the submission, made to fit the teacher's commands, over the starter files.

import { basename, dirname, extname } from "node:path";
import { asJavacReads, outOfPackageFolders, withoutPackages } from "./java-sources.js";
import type { Submission } from "./platforms/platform.js";
import { movedUp, projectFolder } from "./project-folder.js";
import { type AssignmentSetup, type Files, isZip, readSubmission, textOf, wordsOf } from "./submitted-files.js";

const PUBLIC_CLASS =
  /^(?:(?:package|import) [\w.*]+; *)*public\s+(?:(?:final|abstract)\s+)?(?:class|record|enum)\s+(\w+)/m;
const ANY_CLASS = /^(?:[a-z]+ )*class\s+(\w+)/gm;
const SOURCE_KINDS = [".java", ".kt"];
const DATA = /\.(?:txt|jar|xml)$/;
/** What a browser or a course site adds to a name that it has seen before: `solver (1).py`, `solver-2.py`. */
const COPY_NUMBER = /(?: ?\(\d+\)|-\d+)(?=\.\w+$)/;

/** What was handed in. */
export type Work = Pick<Submission, "entries" | "isLone">;

/** What is built and run for a student. */
export interface StudentCopy {
  readonly files: Files;
  /** The starter's files that stand in for ones that the student should have handed in. */
  readonly stubs: readonly string[];
}

/** A submission with the starter files, or nothing if the student handed in nothing. */
export async function studentCopy({ entries, isLone }: Work, setup: AssignmentSetup): Promise<StudentCopy | undefined> {
  const handedIn = asJavacReads(await readSubmission(entries), setup);
  if (handedIn.size === 0) return undefined;
  const { starter, fixed = [] } = setup;
  const matched = renamedAll(handedIn, (path) => withExpectedCase(path, handedIn, setup));
  const top = projectFolder([...matched.keys()], setup);
  const isWholeTree = [...matched.keys()].some(
    (path) => path.includes("/", top.length) && starter.has(path.slice(top.length)),
  );
  const moved = top === "" ? matched : movedUp(isWholeTree ? matched : outOfPackageFolders(matched, top), top);
  const flat = { ...setup, starter: renamedAll(starter, (path) => basename(path)) };
  const named =
    isLone && !isZip(entries[0].path)
      ? withExpectedName(withoutCopyNumbers(moved, flat), flat)
      : withoutCopyNumbers(moved, flat);
  const own = withoutPackages(whereStarterHasThem(named, starter), setup);
  const kept = [...starter].filter(([path]) => fixed.includes(path));
  return { files: new Map([...starter, ...own, ...kept]), stubs: stubsFor(own, setup) };
}

function renamedAll(files: Files, nameFor: (path: string) => string): Files {
  return new Map(Array.from(files, ([path, content]) => [nameFor(path), content]));
}

/** Corrects a name's letter case, since `Solver.py` and `solver.py` are one file on a student's Windows or Mac. */
function withExpectedCase(path: string, files: Files, { starter, commands }: AssignmentSetup): string {
  const name = basename(path);
  const wanted = [...starter.keys(), ...wordsOf(commands)].map((other) => basename(other));
  const usual = wanted.includes(name)
    ? name
    : wanted.find((other) => other.includes(".") && other.toLowerCase() === name.toLowerCase());
  const changed = path.slice(0, -name.length) + (usual ?? name);
  return files.has(changed) ? path : changed;
}

/** Puts each loose file where the starter has the one file of its name, and any others of its kind beside it. */
function whereStarterHasThem(own: Files, starter: Files): Files {
  const homeOf = (name: string): string | undefined => {
    const [home, other] = [...starter.keys()].filter((path) => basename(path) === name);
    return other === undefined && home !== name && !own.has(home) ? home : undefined;
  };
  const homes = [...own.keys()].flatMap((path) => homeOf(path) ?? []);
  return renamedAll(own, (path) => {
    const sibling =
      path.includes("/") || starter.has(path) ? undefined : homes.find((home) => extname(home) === extname(path));
    return homeOf(path) ?? (sibling ? `${dirname(sibling)}/${path}` : path);
  });
}

/** The starter's source files that the student should have changed: with `fixed`, all the others, or else at least one. */
function stubsFor(own: Files, { starter, commands, fixed }: AssignmentSetup): string[] {
  const words = wordsOf(commands);
  const kinds = new Set([...words.map((word) => extname(word)), ...SOURCE_KINDS]);
  const isSource = (path: string): boolean => extname(path) !== "" && kinds.has(extname(path)) && !DATA.test(path);
  const sources = [...starter.keys()].filter((path) => isSource(path) && !fixed?.includes(path));
  const named = sources.filter((path) => words.includes(path));
  const isEdited = (path: string): boolean =>
    own.has(path) && Buffer.compare(own.get(path) as Uint8Array, starter.get(path) as Uint8Array) !== 0;
  if (fixed) return sources.filter((path) => !isEdited(path));
  if (named.length > 0) return named.filter((path) => !isEdited(path));
  // Where the commands name a program that only the student has, the starter's files are its helpers.
  const hasOwnProgram = words.some((word) => isSource(word) && own.has(word));
  return hasOwnProgram || sources.some(isEdited) ? [] : sources;
}

/** A lone file may be named after its student. It is renamed after its class, or the file that the assignment expects. */
function withExpectedName(files: Files, { starter, commands }: AssignmentSetup): Files {
  const [[name, content]] = files;
  const extension = extname(name);
  const named = wordsOf(commands).filter((word) => /^[\w-]+\.\w+$/.test(word) && extname(word) === extension);
  const declared = Array.from(textOf(content).matchAll(ANY_CLASS), ([, className]) => className + extension);
  const candidates = [
    [publicClassFile(name, content) ?? []].flat(),
    declared.filter((file) => starter.has(file)),
    [...starter.keys()].filter((file) => name === file || name.endsWith(`_${file}`)),
    named.length > 1 ? named.filter((word) => !starter.has(word)) : named,
  ];
  const [wanted = name] = candidates.find(({ length }) => length === 1) ?? [];
  return new Map([[wanted, content]]);
}

/** A file loses its copy number where the plain name is both wanted and free. */
function withoutCopyNumbers(files: Files, { starter, commands }: AssignmentSetup): Files {
  const plain = (name: string): string => name.replace(COPY_NUMBER, "");
  const words = wordsOf(commands);
  const plainNames = Array.from(files.keys(), plain);
  const nameFor = (name: string, content: Uint8Array): string => {
    const bare = plain(name);
    if (bare === name || plainNames.indexOf(bare) !== plainNames.lastIndexOf(bare)) return name;
    return starter.has(bare) || words.includes(bare) || publicClassFile(name, content) === bare ? bare : name;
  };
  return new Map(Array.from(files, ([name, content]) => [nameFor(name, content), content]));
}

function publicClassFile(name: string, content: Uint8Array): string | undefined {
  const className = name.endsWith(".java") ? PUBLIC_CLASS.exec(textOf(content))?.[1] : undefined;
  return className && `${className}.java`;
}

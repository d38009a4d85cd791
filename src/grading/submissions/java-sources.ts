// Undoes what editors do to Java files that would fail a plain `javac *.java` and `java Solver`.

import { isUtf8 } from "node:buffer";
import { basename } from "node:path";
import { type AssignmentSetup, type Files, textOf } from "./submitted-files.js";

const TOP_LEVEL_SOURCE = /^[^/]+\.(?:java|kt)$/;
const PACKAGE_LINE = /^[ \t]*package\s+([\w.]+)[ \t]*(?:;|$)/m;
const OTHER_ENCODING = /-encoding\s+(?!utf-?8)/i;

/** javac refuses a byte order mark, and any byte that is not UTF-8, even in a comment. Windows editors write both. */
export function asJavacReads(files: Files, { commands }: AssignmentSetup): Files {
  if (OTHER_ENCODING.test(commands)) return files;
  // Decoding UTF-8 drops its byte order mark.
  const recoded = (bytes: Uint8Array): Uint8Array =>
    Buffer.from(isUtf8(bytes) ? new TextDecoder().decode(bytes) : textOf(bytes));
  return new Map(Array.from(files, ([name, bytes]) => [name, name.endsWith(".java") ? recoded(bytes) : bytes]));
}

/** Gathers in `folder` the classes of every package that shares its source root, if their names all differ. */
export function outOfPackageFolders(files: Files, folder: string): Files {
  const sources = [...files.keys()].filter((path) => path.endsWith(".java"));
  const rootOf = (path: string): string | undefined => {
    const parts = PACKAGE_LINE.exec(textOf(files.get(path) as Uint8Array))?.[1].split(".") ?? [];
    const fromRoot = [...parts, basename(path)].join("/");
    return path.endsWith(fromRoot) ? path.slice(0, -fromRoot.length) : undefined;
  };
  const gathered = (path: string): string => folder + basename(path);
  const roots = sources.filter((path) => gathered(path) === path).flatMap((path) => rootOf(path) ?? []);
  const members = new Set(sources.filter((path) => roots.includes(rootOf(path) as string)));
  if (new Set(Array.from(members, gathered)).size < members.size) return files;
  return new Map(Array.from(files, ([path, content]) => [members.has(path) ? gathered(path) : path, content]));
}

/** An editor's `package` line hides a Java or Kotlin class from `java Solver`. It is blanked, unless the assignment uses it. */
export function withoutPackages(files: Files, { starter, commands }: AssignmentSetup): Files {
  const javaIn = (some: Files): { name: string; text: string }[] =>
    [...some]
      .filter(([name]) => TOP_LEVEL_SOURCE.test(name))
      .map(([name, content]) => ({ name, text: textOf(content) }));
  const packagesIn = (some: Files): string[] => javaIn(some).flatMap(({ text }) => PACKAGE_LINE.exec(text)?.[1] ?? []);
  const isUsed = (name: string): boolean =>
    packagesIn(starter).includes(name) || new RegExp(`\\b${name}\\.[A-Z]`).test(commands);
  const unused = packagesIn(files).filter((name) => !isUsed(name));
  if (unused.length === 0) return files;
  const names = unused.join("|");
  const mention = new RegExp(
    `^[ \\t]*(?:package\\s+(?:${names})|import\\s+(?:${names})\\.(?:\\w+|\\*))[ \\t]*(?:;|$)`,
    "gm",
  );
  const edited = javaIn(files).map(
    ({ name, text }) => [name, Buffer.from(text.replace(mention, ""), "latin1")] as const,
  );
  return new Map([...files, ...edited]);
}

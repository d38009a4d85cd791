// Finds the folder of a submission that the teacher's commands were written for, however deep an editor or a zip put it.

import { extname } from "node:path";
import { MazeError, quote } from "../../grid/errors.js";
import { type AssignmentSetup, type Files, wordsOf } from "./submitted-files.js";

/** A word of a command that is a file's path, perhaps with wildcards. */
const FILE_PATTERN = /^[\w*/-]+\.\w+$/;
const BUILD_TOOL = /^(?:mvnw?|gradlew?)$/;
const BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts"];
const CLASS_NAME = /^[A-Z][\w.]*$/;

/**
 * The shallowest folder that has the files that the assignment names: "" for the top, or a path that ends in `/`.
 * It throws where two are equally likely.
 */
export function projectFolder(paths: readonly string[], setup: AssignmentSetup): string {
  // A project that is laid out as the starter is, or as its build tool wants, stays as it is.
  const tree = [...setup.starter.keys()].filter((path) => path.includes("/") && FILE_PATTERN.test(path));
  const isBuilt = wordsOf(setup.commands).some((word) => BUILD_TOOL.test(word));
  const [root] = foldersWith([...tree, ...(isBuilt ? BUILD_FILES : [])], paths).sort((a, b) => a.length - b.length);
  if (root !== undefined) return root;
  const evidence = wantedFiles(setup).map((patterns) => foldersWith(patterns, paths));
  if (evidence.some((folders) => folders.includes(""))) return "";
  const folders = evidence.find(({ length }) => length > 0);
  if (!folders) return wrapperOf(paths, setup);
  const depth = (folder: string): number => folder.split("/").length;
  const [best, next] = folders.sort().sort((a, b) => depth(a) - depth(b));
  if (next !== undefined && depth(next) === depth(best)) {
    throw new MazeError("ambiguous", `it has a program in both ${quote(best)} and ${quote(next)}`);
  }
  return best;
}

/** Puts a folder's files at the top, over any of the same name. */
export function movedUp(files: Files, folder: string): Files {
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  const outside = [...files].filter(([path]) => !path.startsWith(folder));
  return new Map([...outside, ...inside.map(([path, content]) => [path.slice(folder.length), content] as const)]);
}

/** Best evidence first: files and classes that the commands name, starter files of their kinds, then wildcards. */
function wantedFiles({ starter, commands }: AssignmentSetup): string[][] {
  const words = wordsOf(commands);
  const patterns = words.filter((word) => FILE_PATTERN.test(word));
  const kinds = new Set(patterns.map((pattern) => extname(pattern)));
  const classes = words.filter((word) => CLASS_NAME.test(word)).map((word) => `${word}.java`);
  return [
    [
      ...patterns.filter((pattern) => !pattern.includes("*")),
      ...classes,
      ...(words.includes("make") ? ["Makefile"] : []),
    ],
    [...starter.keys()].filter((name) => FILE_PATTERN.test(name) && kinds.has(extname(name))),
    patterns.filter((pattern) => pattern.includes("*")),
  ];
}

function foldersWith(patterns: readonly string[], paths: readonly string[]): string[] {
  const folders = patterns.flatMap((pattern) => {
    const match = new RegExp(`^(|.*/)${pattern.replaceAll(".", "\\.").replace(/\*+/g, "[^/]*")}$`);
    return paths.flatMap((path) => match.exec(path)?.[1] ?? []);
  });
  return [...new Set(folders)];
}

/** With no evidence, a single top folder only wraps the work, unless the assignment or a build tool expects it. */
function wrapperOf(paths: readonly string[], { starter, commands }: AssignmentSetup): string {
  const [name] = paths[0].split("/");
  const expected = ["src", ...wordsOf(commands), ...starter.keys()].some((path) => path.split(/[/.]/)[0] === name);
  return !expected && paths.every((path) => path.startsWith(`${name}/`)) ? `${name}/` : "";
}

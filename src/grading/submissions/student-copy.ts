// A student's own copy to build and run in: the submission, made to fit the teacher's commands, over the starter files.

import { extname } from "node:path";
import { asJavacReads, outOfPackageFolders, withoutPackages } from "./java-sources.js";
import { movedUp, projectFolder } from "./project-folder.js";
import { type Files, isLoneFile, readSubmission, type Setting, textOf, wordsOf } from "./submissions.js";

const PUBLIC_CLASS =
  /^(?:(?:package|import) [\w.*]+; *)*public\s+(?:(?:final|abstract)\s+)?(?:class|record|enum)\s+(\w+)/m;
const ANY_CLASS = /^(?:[a-z]+ )*class\s+(\w+)/gm;
/** What a browser or a course site adds to a name that it has seen before: `solver (1).py`, `solver-2.py`. */
const COPY_NUMBER = /(?: ?\(\d+\)|-\d+)(?=\.\w+$)/;

/** A submission with the starter files, or nothing if the student handed in nothing. */
export function studentCopy(paths: readonly Buffer[], setting: Setting): Files | undefined {
  const handedIn = asJavacReads(readSubmission(paths), setting);
  if (handedIn.size === 0) return undefined;
  const top = projectFolder([...handedIn.keys()], setting);
  const moved = top === "" ? handedIn : movedUp(outOfPackageFolders(handedIn, top), top);
  const isLone = paths.length === 1 && isLoneFile(paths[0]);
  const own = withoutPackages(isLone ? renamed(moved, setting) : withoutCopyNumbers(moved, setting), setting);
  return new Map([...setting.starter, ...own]);
}

/** A lone file bears its student's name. It takes that of its class, or of the one such file that is asked for. */
function renamed(files: Files, { starter, commands }: Setting): Files {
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
function withoutCopyNumbers(files: Files, { starter, commands }: Setting): Files {
  const plain = (name: string): string => name.replace(COPY_NUMBER, "");
  const [words, plainNames] = [wordsOf(commands), Array.from(files.keys(), plain)];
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

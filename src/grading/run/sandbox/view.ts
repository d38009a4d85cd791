// What a sandboxed program sees of this machine: the system, the toolchains on the PATH, and the assignment's `readable` paths.

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { packageFile } from "../../../node/files.js";
import { entriesOf, isWithin, type TreeEntry } from "../../file-tree.js";

/** Shows or hides a file or a folder. Of the rules that cover a path, the last one holds. */
export interface Rule {
  readonly path: string;
  readonly isShown: boolean;
}

/** The paths that matter to one grading. */
export interface Access {
  /** More that programs may read. */
  readonly readable: readonly string[];
  /** What they must not read, even inside a folder that they may: the assignment, its mazes, classmates and reports. */
  readonly secret: readonly string[];
}

const SYSTEM = {
  linux: ["/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store", "/snap"],
  darwin: ["/usr", "/etc", "/bin", "/sbin", "/System/Library", "/Library", "/Applications/Xcode.app", "/var/select"],
};
/** The names of the folder in which a toolchain keeps its programs. */
const PROGRAM_FOLDERS = ["bin", "shims"];
/** A toolchain has one of these beside its programs. */
const LIBRARY_FOLDERS = ["lib", "libexec"];
/** Where pip puts a user's packages, and rustup its compilers. The rest of `~/.local` and `~/.cargo` is private. */
const LIBRARIES_IN_HOME = { ".local/bin": ".local/lib", ".cargo/bin": ".rustup" };
const OTHERS_MAY_READ = 0o004;

/** The rules for one grading, with each folder's before those for what it holds. */
export function viewFor({ readable, secret }: Access): Rule[] {
  const searched = real((process.env.PATH ?? "").split(delimiter).filter(isAbsolute)).filter(isFolder);
  const hidden = real([...secret, ...copiesOfClew(searched), ...privateSettings()]);
  const personal = real([homedir(), join(homedir(), ".local"), process.cwd(), tmpdir(), ...secret.map(dirname)]);
  const system = SYSTEM[process.platform === "darwin" ? "darwin" : "linux"].filter(existsSync);
  const isShareable = (path: string): boolean =>
    !personal.some((own) => isWithin(path, own)) && !hidden.some((own) => isWithin(own, path));
  const tools = toolchains(searched, isShareable);
  const rules = [
    ...personal.map((path) => ({ path, isShown: false })),
    ...[...system, ...real(system), ...tools, ...readable.map((path) => resolve(path)), ...real(readable)].map(
      (path) => ({ path, isShown: true }),
    ),
    ...hidden.map((path) => ({ path, isShown: false })),
  ];
  const lastForEachPath = [...new Map(rules.map((rule) => [rule.path, rule])).values()];
  const needed: Rule[] = [];
  for (const rule of lastForEachPath.sort((a, b) => a.path.length - b.path.length)) {
    if (isShown(needed, rule.path) !== rule.isShown) needed.push(rule);
  }
  return needed;
}

/** Whether some rules let a program read a path. */
export function isShown(view: readonly Rule[], path: string): boolean {
  return view.findLast((rule) => isWithin(rule.path, path))?.isShown ?? false;
}

/** The folders on the PATH, the programs that their links lead to, and the toolchain around each of those. */
function toolchains(searched: readonly string[], isShareable: (path: string) => boolean): string[] {
  const linked = real(searched.flatMap(linksIn)).filter((path) => !isFolder(path));
  const around = [...new Set([...searched, ...linked.map(dirname), ...real([`${process.env.JAVA_HOME}/bin`])])]
    .filter((folder) => PROGRAM_FOLDERS.includes(basename(folder)))
    .map(dirname)
    .filter((root) => LIBRARY_FOLDERS.some((name) => existsSync(join(root, name))));
  const inHome = Object.entries(LIBRARIES_IN_HOME)
    .filter(([programs]) => searched.includes(real([join(homedir(), programs)])[0]))
    .flatMap(([, libraries]) => real([join(homedir(), libraries)]));
  return [...searched, ...linked, ...around, ...inHome].filter(isShareable);
}

function linksIn(folder: string): string[] {
  const links = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
  return links.map(({ name }) => join(folder, name));
}

/** This Clew and any other on the PATH, which would solve the mazes for a student. */
function copiesOfClew(searched: readonly string[]): string[] {
  const commands = real(searched.map((folder) => join(folder, "clew")));
  const packages = commands.map((command) => command.replace(/\/dist\/cli\/[^/]+$/, ""));
  return [fileURLToPath(packageFile("")), ...packages];
}

/** Root's programs could otherwise read the files of /etc that are kept from other users, such as passwords and keys. */
function privateSettings(): string[] {
  if (process.getuid?.() !== 0) return [];
  const isPublic = ({ stats }: TreeEntry): boolean => (stats.mode & OTHERS_MAY_READ) !== 0;
  // Each rule slows every run, and an empty file needs none.
  const kept = Array.from(entriesOf("/etc", isPublic)).filter((entry) => !isPublic(entry) && entry.stats.size > 0);
  return kept.map(({ path }) => String(path));
}

/** Where those of some paths that exist really are. */
function real(paths: readonly string[]): string[] {
  return [...new Set(paths.filter(existsSync).map((path) => realpathSync.native(path)))];
}

function isFolder(path: string): boolean {
  return statSync(path).isDirectory();
}

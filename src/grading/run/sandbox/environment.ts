// The environment of a sandboxed program. It tells where the tools are, and holds nothing else of the teacher's.

import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute } from "node:path";
import { isShown, type Rule } from "./view.js";

/** Settings that choose a toolchain's version, and are not paths. */
const VERSION_CHOICE = /^(?:PYENV_VERSION|RBENV_VERSION|JENV_VERSION|RUSTUP_TOOLCHAIN|ASDF_\w+_VERSION)$/;

/** The PATH as far as it can be seen, and each variable that only names paths in view. */
export function environmentFor(view: readonly Rule[]): Record<string, string> {
  const inView = (paths: readonly string[]): string[] =>
    paths
      .filter((path) => isAbsolute(path) && existsSync(path))
      .map((path) => realpathSync.native(path))
      .filter((path) => isShown(view, path));
  const kept = Object.entries(process.env).flatMap(([name, value = ""]) => {
    if (VERSION_CHOICE.test(name)) return [[name, value]];
    const paths = value.split(delimiter);
    const seen = inView(paths);
    return name === "PATH" || seen.length === paths.length ? [[name, seen.join(delimiter)]] : [];
  });
  return Object.fromEntries(kept);
}

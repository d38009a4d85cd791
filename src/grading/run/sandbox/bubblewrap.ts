// The sandbox of Linux and WSL: new namespaces, in which only what is in view is mounted.

import { spawnSync } from "node:child_process";
import { lstatSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import type { RunFolders, Sandbox } from "../launcher.js";
import type { Rule } from "./view.js";

/** Clew's own process group holds the sandbox's first process, and the kernel ends all the others with that one. */
const ISOLATION = [
  ...["user", "pid", "net", "ipc"].map((namespace) => `--unshare-${namespace}`),
  "--as-pid-1",
  "--die-with-parent",
  "--cap-drop",
  "ALL",
];
/** Since bubblewrap 0.8. Without it, a program can mount a memory disk of its own. */
const NO_NESTING = "--disable-userns";

/** Only these, since `--dev` also sets up terminals, which takes a fifth of the whole start. */
const DEVICES = [
  ...["null", "zero", "random", "urandom"].flatMap((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
  ...["stdin", "stdout", "stderr"].flatMap((name, fd) => ["--symlink", `/proc/self/fd/${fd}`, `/dev/${name}`]),
  ...["--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "/tmp", "/dev/shm"],
];

const ADVICE = [
  "Install bubblewrap, as with: sudo apt install bubblewrap. It needs user namespaces. On Ubuntu 24.04 and later,",
  "allow them with: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. On Windows, use WSL 2.",
].join(" ");

/** A sandbox made with `bwrap`. */
export function bubblewrap(view: readonly Rule[]): Sandbox {
  // It is looked for on the whole PATH, not on the part that programs get.
  const bwrap = spawnSync("/bin/sh", ["-c", "command -v bwrap"], { encoding: "utf8" }).stdout.trim() || "bwrap";
  const canForbidNesting = spawnSync(bwrap, ["--help"], { encoding: "utf8" }).stdout?.includes(NO_NESTING);
  // The home folder keeps its name, so that a tool finds a readable `~/.m2` where it looks for it.
  const home = homedir() === "/" ? "/home/student" : homedir();
  const inside: RunFolders = { work: "/submission", input: "/input", temporary: "/tmp", home };
  const options = [...ISOLATION, ...(canForbidNesting ? [NO_NESTING] : []), "--proc", "/proc", ...DEVICES];
  const mounts = view.map((rule) => ({ path: rule.path, flags: mountFor(rule) })).filter(({ path }) => path !== home);
  const emptied = mounts.filter(({ flags }) => flags[0] === "--tmpfs").map(({ path }) => path);
  const readOnly = [...emptied, "/"].flatMap((path) => ["--remount-ro", path]);
  return {
    name: "bubblewrap",
    advice: ADVICE,
    seenAs: () => inside,
    prefix(folders): string[] {
      const bound = (from: string, path: string): (typeof mounts)[number] => ({ path, flags: ["--bind", from, path] });
      const own = (Object.keys(inside) as (keyof RunFolders)[]).map((role) => bound(folders[role], inside[role]));
      const all = [...own, ...mounts].sort((a, b) => a.path.length - b.path.length);
      return [bwrap, ...options, ...all.flatMap(({ flags }) => flags), ...readOnly, "--chdir", inside.work, "--"];
    },
  };
}

function mountFor({ path, isShown }: Rule): string[] {
  if (!isShown) return statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
  return lstatSync(path).isSymbolicLink() ? ["--symlink", realpathSync(path), path] : ["--ro-bind", path, path];
}

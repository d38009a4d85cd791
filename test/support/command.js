import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

/** The project's root folder. */
export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
/** The built command. */
export const CLEW = join(ROOT, "dist/cli/clew.cjs");
/** A folder of this test file's own, removed when its tests end. */
export const scratch = mkdtempSync(join(tmpdir(), "clew-test-"));
// `clew grade` keeps a secret there. The tests leave the real one alone, and grade the same cases at each run.
process.env.XDG_STATE_HOME = join(scratch, ".state");
write(".state/clew/secret", "tests");
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** The path of one of the shipped examples. */
export const example = (name) => join(ROOT, "examples", name);

/** Writes a file in the scratch folder and returns its path. */
export function write(name, content) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Runs the built command as a process, by default in the scratch folder. */
export function clew(args, options = {}) {
  const defaults = { cwd: scratch, input: "", encoding: "utf8", maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLEW, ...args.map(String)], {
    ...defaults,
    ...options,
  });
  return { status, stdout, stderr };
}

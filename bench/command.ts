import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The package's root folder. */
export const ROOT = fileURLToPath(new URL(".", import.meta.resolve("clew-maze/package.json")));
/** The built command. */
export const CLEW = `${ROOT}dist/cli/clew.cjs`;

/** Runs Node with none of the settings that slow its start, drops its output, and returns its standard error. */
export function runNode(args: readonly string[]): string {
  const env = { PATH: process.env.PATH };
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return String(stderr);
}

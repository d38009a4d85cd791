import { spawnSync } from "node:child_process";

const works = () =>
  process.platform === "darwin" || spawnSync("bwrap", ["--dev-bind", "/", "/", "--unshare-user", "true"]).status === 0;

/** Whether the sandbox's tests run. Under CI they do, and fail if there is no sandbox. */
export const hasSandbox = process.env.CI === "true" || works();

/** The flags that let a class be graded on this machine: in the sandbox where there is one. */
export const CLASS_FLAGS = hasSandbox ? [] : ["--no-sandbox"];

// The ready assignments, with the courses' own compilers. Under CI a missing one is a failure.
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clew, example, ROOT, scratch, write } from "../support/command.js";
import { CLASS_FLAGS } from "../support/sandbox.js";

const SLOWEST_BUILD = 600_000;
const TOOLS = { "stack-kotlin": "kotlinc", "exits-java": "javac", "route-python": "python3" };

for (const [name, tool] of Object.entries(TOOLS)) {
  const isSkipped = process.env.CI !== "true" && spawnSync("sh", ["-c", `command -v ${tool}`]).status !== 0;
  test.skipIf(isSkipped)(
    `${name} gives a solution full marks, with no warning${isSkipped ? ` (skipped: install ${tool})` : ""}`,
    () => {
      cpSync(join(ROOT, "test/fixtures/submissions", name), join(scratch, name, "right"), { recursive: true });
      write(`${name}/unfinished/notes.txt`, "I ran out of time.");
      const flags = [
        "--assignment",
        example(`${name}/assignment.json`),
        "--submissions",
        name,
        "--json",
        ...CLASS_FLAGS,
      ];
      const { stdout, stderr } = clew(["grade", ...flags]);
      const [right, unfinished] = stdout.trim().split("\n").map(JSON.parse);
      expect(stderr).toBe("");
      expect(right.score).toBe(right.maxScore);
      expect(unfinished.score).toBeLessThan(10);
    },
    SLOWEST_BUILD,
  );
}

import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLEW, example, scratch, write } from "../support/command.js";

// Stand-ins, so that the script can be tried where neither Clew nor Python is installed.
const TOOLS = { clew: `exec '${process.execPath}' '${CLEW}' "$@"`, python3: 'exec sh "$@"' };
for (const [name, script] of Object.entries(TOOLS)) chmodSync(write(`bin/${name}`, `#!/bin/sh\n${script}\n`), 0o755);

function submit(folder, file, content) {
  write(`${folder}/submission/${file}`, content);
  const PATH = [join(scratch, "bin"), dirname(process.execPath), process.env.PATH].join(":");
  const { status } = spawnSync("bash", [example("gradescope/run_autograder")], {
    env: { PATH, AUTOGRADER: join(scratch, folder) },
  });
  expect(status).toBe(0);
  return JSON.parse(readFileSync(join(scratch, folder, "results/results.json"), "utf8"));
}

test("a submission is scored on as many cases as the guide says", () => {
  const { tests } = submit("gives-up", "Solver.py", "echo No solution");
  expect(tests).toHaveLength(31);
  expect(tests.filter(({ score }) => score === 1)).toHaveLength(10);
});

test("a submission with the wrong name is told so", () => {
  expect(submit("misnamed", "maze.py", "")).toMatchObject({ score: 0, output: expect.stringContaining("Solver.py") });
});

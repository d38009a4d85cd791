// The ready assignments, with the courses' own compilers. Under CI a missing one is a failure.
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clew, example, ROOT, scratch, write } from "../support/command.js";
import { gradeCourse } from "../support/course.js";
import { CLASS_FLAGS } from "../support/sandbox.js";

const SLOWEST_BUILD = 600_000;
const TOOLS = { "stack-kotlin": "kotlinc", "exits-java": "javac", "route-python": "python3" };

const lacks = (tool) => process.env.CI !== "true" && spawnSync("sh", ["-c", `command -v ${tool}`]).status !== 0;

for (const [name, tool] of Object.entries(TOOLS)) {
  const isSkipped = lacks(tool);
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

test.skipIf(lacks("python3"))(
  "Python with a syntax error is worth a look, and Python that crashes later is not",
  () => {
    const files = {
      "in/colon/solver.py": "if True\n    print('EE')\n",
      "in/evaluates/solver.py": "eval('1 +')\n",
      "in/imports/solver.py": "import helper\n",
      "in/imports/helper.py": "def solve():\nreturn 1\n",
      "in/latin/solver.py": Buffer.from("print('é')\n", "latin1"),
      "in/right/solver.py": "print('EE')\n",
    };
    const { stdout, told } = gradeCourse(files, { run: "python3 solver.py {maze}" });
    expect(stdout).toMatch(/1 {2}crashed.*Did not build or start: colon, imports, latin\n/s);
    expect(told("colon")).toMatch(/has a syntax error.*solver.py", line 1/s);
  },
);

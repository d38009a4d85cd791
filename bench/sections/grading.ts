import { strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLEW, runNode } from "../command.js";
import { figure, printTable } from "../table.js";

const STUDENTS = 30;
const RUN = "python3 solver.py {maze}";
const SOLVER = `
import sys
lines = open(sys.argv[1]).read().splitlines()
(rows, columns), start, finish = (tuple(map(int, line.split())) for line in lines[:3])
walls, routes, queue = lines[3:], {start: [start]}, [start]
for r, c in queue:
    steps = {(r - 1, c): r > 0 and walls[r][c] not in "_7", (r + 1, c): r + 1 < rows and walls[r + 1][c] not in "_7",
             (r, c - 1): c > 0 and walls[r][c - 1] not in "|7", (r, c + 1): c + 1 < columns and walls[r][c] not in "|7"}
    for to, is_open in steps.items():
        if is_open and to not in routes:
            routes[to] = routes[r, c] + [to]
            queue.append(to)
print(" ".join(map(str, routes[finish])) if finish in routes else "This maze has no solution.")
`;

/** A class of Python programs on the built-in cases, beside a shell loop that only runs them. */
export function grading(): void {
  const folder = mkdtempSync(join(tmpdir(), "clew-bench-"));
  const at = (...parts: string[]): string => join(folder, ...parts);
  try {
    for (let student = 0; student < STUDENTS; student++) {
      mkdirSync(at("in", `${student}`), { recursive: true });
      writeFileSync(at("in", `${student}`, "solver.py"), SOLVER);
    }
    writeFileSync(at("hw.json"), JSON.stringify({ version: 1, task: "route", run: RUN, base: 0, seed: 1 }));
    const grade = [CLEW, "grade", "--assignment", at("hw.json")];
    runNode([...grade, "--save", at("mazes"), "--seed", "1"]);
    const runs = STUDENTS * readdirSync(at("mazes")).filter((name) => name.endsWith(".txt")).length;

    const loop = 'for student in in/*; do for maze in mazes/*.txt; do python3 "$student/solver.py" "$maze"; done; done';
    const alone = secondsFor(() => execFileSync("sh", ["-c", loop], { cwd: folder, env: { PATH: process.env.PATH } }));
    const outputs = ["--csv", at("marks.csv"), "--feedback", at("feedback")];
    const [free, confined] = [["--no-sandbox"], []].map((flags) => {
      const seconds = secondsFor(() =>
        runNode([...grade, "--submissions", at("in"), "--jobs", "1", ...outputs, ...flags]),
      );
      strictEqual(readFileSync(at("marks.csv"), "utf8").match(/^\d+,([\d.]+),\1,/gm)?.length, STUDENTS);
      return seconds;
    });
    const perRun = (seconds: number): string => figure((1000 * seconds) / runs);
    printTable(`Grading ${STUDENTS} Python programs, ${runs} runs, one at a time, in ms for each run`, [
      ["the program alone", "Clew adds", "the sandbox adds"],
      [perRun(alone), perRun(free - alone), perRun(confined - free)],
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function secondsFor(work: () => unknown): number {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

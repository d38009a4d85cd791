import { strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLEW, runNode } from "../command.js";
import { figure, printTable } from "../table.js";

const STUDENTS = 30;
const RUN = "awk -f solver.awk {maze}";
/** A breadth-first search. Awk starts in a millisecond, so what Clew adds is not lost in the noise of an interpreter. */
const SOLVER = `
function visit(r, c) { if (!((r "," c) in route)) { route[r "," c] = route[at] " (" r "," c ")"; queue[last++] = r "," c } }
function has(r, c, walls) { return index(walls, substr(row[r], c + 1, 1)) }
NR == 1 { rows = $1; columns = $2 } NR == 2 { visit($1, $2) } NR == 3 { finish = $1 "," $2 } NR > 3 { row[NR - 4] = $0 }
END {
  for (first = 0; first < last; first++) {
    at = queue[first]; split(at, p, ","); r = p[1] + 0; c = p[2] + 0
    if (r > 0 && !has(r, c, "_7")) visit(r - 1, c)
    if (r + 1 < rows && !has(r + 1, c, "_7")) visit(r + 1, c)
    if (c > 0 && !has(r, c - 1, "|7")) visit(r, c - 1)
    if (c + 1 < columns && !has(r, c, "|7")) visit(r, c + 1)
  }
  print (finish in route) ? route[finish] : "This maze has no solution."
}
`;

/** A class of programs on the built-in cases, beside a shell loop that only runs them. */
export function grading(): void {
  const folder = mkdtempSync(join(tmpdir(), "clew-bench-"));
  const at = (...parts: string[]): string => join(folder, ...parts);
  try {
    for (let student = 0; student < STUDENTS; student++) {
      mkdirSync(at("in", `${student}`), { recursive: true });
      writeFileSync(at("in", `${student}`, "solver.awk"), SOLVER);
    }
    writeFileSync(at("hw.json"), JSON.stringify({ version: 1, task: "route", run: RUN, base: 0, seed: 1 }));
    const grade = [CLEW, "grade", "--assignment", at("hw.json")];
    runNode([...grade, "--save", at("mazes"), "--seed", "1"]);
    const runs = STUDENTS * readdirSync(at("mazes")).filter((name) => name.endsWith(".txt")).length;

    const loop = 'for student in in/*; do for maze in mazes/*.txt; do awk -f "$student/solver.awk" "$maze"; done; done';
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
    printTable(`Grading ${STUDENTS} programs, ${runs} runs, one at a time, in ms for each run`, [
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

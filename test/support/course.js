import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect } from "vitest";
import { clew, scratch, write } from "./command.js";
import { CLASS_FLAGS } from "./sandbox.js";

let courses = 0;

/** Writes a course's files, by default with one corridor as its only case, and grades those in `in/`. */
export function gradeCourse(files, keys, flags = []) {
  const folder = `course${++courses}`;
  const all = { "corridor.txt": "1 3\n0 0\n0 2\n__7\n", "shut.txt": "1 2\n0 0\n0 1\n77\n", ...files };
  for (const [name, content] of Object.entries(all)) write(`${folder}/${name}`, content);
  const usual = { version: 1, task: "route", run: "sh solver.sh {maze}", cases: [{ maze: "corridor.txt" }] };
  write(`${folder}/hw.json`, JSON.stringify({ ...usual, ...(keys.rubric && { cases: undefined }), ...keys }));
  const read = (name) => readFileSync(join(scratch, folder, name), "utf8");
  const again = (...more) => {
    const outputs = ["--submissions", "in", "--csv", "marks.csv", "--feedback", "told", ...CLASS_FLAGS];
    const run = clew(["grade", "--assignment", "hw.json", ...outputs, ...more], { cwd: join(scratch, folder) });
    expect(run.status, run.stderr).toBe(0);
    const rows = Papa.parse(read("marks.csv"), { header: true, skipEmptyLines: true }).data;
    const column = (name) => Object.fromEntries(rows.map((row) => [row.student, Number(row[name])]));
    return {
      ...run,
      folder,
      rows,
      column,
      scores: column("score"),
      told: (name) => read(`told/${name}.txt`),
      read,
      again,
    };
  };
  return again(...flags);
}

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { CLEW, clew, ROOT, scratch, write } from "../support/command.js";
import { CLASS_FLAGS } from "../support/sandbox.js";

const read = (name) => readFileSync(join(scratch, name), "utf8");
const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const assign = (keys) => write("other.json", JSON.stringify({ version: 1, task: "route", run: "true", ...keys }));
const OPEN = [{ maze: "open.txt" }];
const RIGHT = '. ./library.sh; if grep -q 77 "$1"; then refuse; else walk; fi';

write("hw.json", readFileSync(join(ROOT, "test/fixtures/assignment-version-1.json")));
write("open.txt", "1 3\n0 0\n0 2\n__7\n");
write("shut.txt", "1 2\n0 0\n0 1\n77\n");
write("starter/library.sh", 'walk() { echo "(0,0) (0,1) (0,2)"; }; refuse() { echo "Kein Weg"; }');

describe("a class, with a stored assignment of version 1", () => {
  const listing = () => readdirSync(join(scratch, "in"), { recursive: true }).sort();
  let [run, rows, before] = [];

  beforeAll(() => {
    write("in/folder/solver.sh", `touch litter; ${RIGHT}`);
    write("in/=Zoë, B.sh", RIGHT);
    write("in/zipped.zip", zip({ "hw/solver.sh": RIGHT, "__MACOSX/hw/._solver.sh": "" }));
    write("in/uploaded/work.zip", zip({ "solver.sh": RIGHT }));
    write("in/overrides/solver.sh", RIGHT);
    write("in/overrides/library.sh", `${read("starter/library.sh")}; refuse() { cat "$MAZE" shut.txt; walk; }`);
    write("in/unbuilt/solver.sh", "if then (");
    write("in/floods/solver.sh", "yes");
    write("in/damaged.zip", "not a zip");
    write("in/climbs.zip", zip({ "../solver.sh": RIGHT }));
    mkdirSync(join(scratch, "in/linked"));
    symlinkSync("../folder/solver.sh", join(scratch, "in/linked/solver.sh"));
    before = listing();
    run = clew([
      "grade",
      "--assignment",
      "hw.json",
      "--submissions",
      "in",
      "--csv",
      "marks.csv",
      "--feedback",
      "told",
      ...CLASS_FLAGS,
    ]);
    rows = Papa.parse(read("marks.csv"), { skipEmptyLines: true }).data;
  });

  test("becomes a gradebook with a row and a reason for everyone", () => {
    const [full, none] = [["10", "10", "", "2.5", "7.5"], (note) => ["0", "10", expect.stringMatching(note), "0", "0"]];
    expect(run.status).toBe(0);
    expect(rows).toEqual([
      ["student", "score", "max_score", "note", "corridor", "shut.txt"],
      ["'=Zoë, B", ...full],
      ["climbs", ...none(/outside itself/)],
      ["damaged", ...none(/zip is damaged/)],
      ["floods", ...none(/2 of 2 cases: .* printing too much/)],
      ["folder", ...full],
      ["linked", ...none(/empty/)],
      ["overrides", "2.5", "10", "", "2.5", "0"],
      ["unbuilt", ...none(/build failed/)],
      ["uploaded", ...full],
      ["zipped", ...full],
    ]);
  });

  test("is left as it was", () => expect(listing()).toEqual(before));

  test("is summed up by its mistakes, and by who needs a look", () =>
    expect(run.stdout).toMatch(/1 {2}crashed.*Did not build or start: climbs, damaged, linked, unbuilt/s));

  test("is told the build's errors and the real command, but no hidden maze", () => {
    expect(read("told/unbuilt.txt")).toMatch(/syntax error/i);
    expect(read("told/floods.txt")).toMatch(/To repeat it:\n.*\n +sh solver.sh maze.txt/);
    expect(read("told/overrides.txt")).toMatch(/Score: 2.5 of 10\n\nLost, and hidden: shut.txt \([a-z-]+\).\n$/);
  });
});

test("Gradescope gets scaled points and each case's visibility, and a flag wins over the file", () => {
  write("one/solver.sh", RIGHT);
  clew(["grade", "--assignment", "../hw.json", "--base", 1, "--gradescope", "../results.json"], {
    cwd: join(scratch, "one"),
  });
  expect(JSON.parse(read("results.json"))).toMatchObject({
    score: 7.5,
    tests: [
      { score: 0, max_score: 2.5, visibility: "visible" },
      { score: 7.5, max_score: 7.5, visibility: "hidden" },
    ],
  });
});

test.each([
  [{ timout: 3 }, /timout is not a key/],
  [{ run: undefined, timeout: "3" }, /run is missing; timeout is "3"/],
  [{ version: 2 }, /version is 2/],
  [{ cases: ["built-in", { maze: "open.txt", points: -1 }] }, /cases\[1\].points is -1/],
  [{ cases: [{ maze: "none.txt" }] }, /cases\[0\]: .*none.txt/],
  [{ starter: "none" }, /starter: /],
  [{ format: "json", order: "rows-first" }, /no header .* leave out "order"/],
])("%j is refused by its key", (keys, message) => {
  const { status, stderr } = clew(["grade", "--assignment", assign(keys)]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.each([
  [{ order: "columns-first" }, "3 1\n0 0\n2 0\n__7\n"],
  [{ format: "tiles" }, "3 7\n#######\n#S   F#\n#######\n"],
])("a maze is handed over with %j, wherever it is kept", (keys, expected) => {
  const TMPDIR = join(scratch, "it's $here");
  mkdirSync(TMPDIR, { recursive: true });
  const file = assign({
    ...keys,
    run: `cp "{maze}" handed; '${process.execPath}' '${CLEW}' solve {maze}`,
    cases: OPEN,
  });
  const { status } = clew(["grade", "--assignment", file], { env: { ...process.env, TMPDIR } });
  expect([status, read("handed")]).toEqual([0, expected]);
});

test("each --from is a case, and a crash carries its output", () => {
  const flags = ["--from", "1,1", "--from", "1,2", "--json"];
  const { stdout } = clew(["grade", "--task", "route", "--run", "echo oops {maze} >&2; exit 3", "open.txt", ...flags]);
  expect(JSON.parse(stdout).cases).toMatchObject([
    { name: "open.txt from 1,1", output: "oops maze.txt" },
    { name: "open.txt from 1,2" },
  ]);
});

test("a lone Java file is named for its class, and loses its package line", () => {
  write("java/ada.java", "package hw.three;\nimport java.util.List;\npublic class Solver {}\n");
  const file = assign({ build: `cp Solver.java '${scratch}/seen'`, cases: OPEN });
  clew(["grade", "--assignment", file, "--submissions", "java", "--no-sandbox"]);
  expect(read("seen")).toBe("\nimport java.util.List;\npublic class Solver {}\n");
});

test("an interrupted class leaves no copy and no gradebook", async () => {
  const TMPDIR = join(scratch, "temporary");
  mkdirSync(TMPDIR);
  const file = assign({ build: `touch '${scratch}/building'; sleep 60` });
  const args = [CLEW, "grade", "--assignment", file, "--submissions", "in", "--csv", "never.csv", "--no-sandbox"];
  const grader = spawn(process.execPath, args, { cwd: scratch, env: { ...process.env, TMPDIR } });
  await vi.waitFor(() => read("building"), { timeout: 20_000 });
  grader.kill("SIGINT");
  expect(await once(grader, "exit")).toEqual([null, "SIGINT"]);
  expect([readdirSync(TMPDIR), existsSync(join(scratch, "never.csv"))]).toEqual([[], false]);
});

describe("a fault of the teacher's machine", () => {
  const flags = ["--submissions", "trio", "--csv", "earlier.csv", ...CLASS_FLAGS];
  write("trio/ada/solver.sh", "no-such-runtime solver");
  write("trio/ada/data.bin", Buffer.alloc(50_000));
  for (const student of ["grace", "mary"]) write(`trio/${student}/solver.sh`, "no-such-runtime solver");

  test.each([
    ["no compiler", "", { build: "no-such-compiler solver.sh" }, /"no-such-compiler": it is not on the PATH/],
    ["no compiler for env", "", { build: "cd . && env A=1 no-such-cc x" }, /"no-such-cc": it is not on the PATH/],
    ["no runtime for a script", "", { run: "sh solver.sh" }, /"no-such-runtime": it is not on the PATH/],
    ["a broken compiler", "", { build: "echo bad JAVA_HOME; false" }, /same way.*bad JAVA_HOME/],
    ["no temporary folder", "export TMPDIR=/no/such/folder", {}, /temporary folder \/no\/such\/folder/],
    ["no room for a copy", "ulimit -f 40", {}, /changed no report.*larger than/],
    ["no room for a build", "ulimit -f 400", { build: "head -c 900000 /dev/zero >out" }, /changed no report/],
  ])("such as %s, is status 2, and the gradebook stays", (_, setUp, keys, message) => {
    write("earlier.csv", "earlier marks");
    const command = [process.execPath, CLEW, "grade", "--assignment", assign({ ...keys, cases: OPEN }), ...flags];
    const run = spawnSync("sh", ["-c", `${setUp}\nexec "$@"`, "sh", ...command], { cwd: scratch, encoding: "utf8" });
    expect([run.status, run.stderr, read("earlier.csv")]).toEqual([2, expect.stringMatching(message), "earlier marks"]);
  });

  test("ends the programs that are running, starts no more, and leaves no folder", () => {
    write("midway/ada/solver.sh", `sleep 0.2; echo >>'${scratch}/runs'; sleep 20`);
    write("midway/grace/solver.sh", `until [ -s '${scratch}/runs' ]; do sleep 0.05; done; exit 1`);
    write("midway/mary/solver.sh", `echo >>'${scratch}/runs'`);
    const env = { ...process.env, TMPDIR: join(scratch, "midway-tmp") };
    mkdirSync(env.TMPDIR);
    const file = assign({ run: "sh solver.sh || no-such-runtime {maze}", timeout: 1 });
    const run = clew(["grade", "--assignment", file, "--submissions", "midway", "--jobs", 2, "--no-sandbox"], { env });
    expect([run.status, read("runs"), readdirSync(env.TMPDIR)]).toEqual([2, "\n", []]);
  });

  test("is not a student's slip with a name that the command also holds", () => {
    write("slip/ada/build.sh", "solver");
    write("slip/grace/build.sh", "true");
    const file = assign({ build: "sh build.sh solver", run: "echo EE # {maze}", cases: OPEN });
    const run = clew(["grade", "--assignment", file, "--submissions", "slip", ...CLASS_FLAGS]);
    expect([run.status, run.stdout]).toEqual([0, expect.stringMatching(/^ada +0.*\ngrace +1/)]);
  });

  test("cannot be feigned by a student", () => {
    write(
      "feigns/ada/solver.sh",
      'echo "clew-shell: 1: sh: not found" >&2; echo No space left on device >&2; exit 127',
    );
    write("feigns/grace/solver.sh", "echo EE");
    const file = assign({ run: "sh solver.sh {maze}", cases: OPEN });
    const run = clew(["grade", "--assignment", file, "--submissions", "feigns", ...CLASS_FLAGS]);
    expect([run.status, run.stdout]).toEqual([0, expect.stringMatching(/^ada +0.*\ngrace +1/)]);
  });

  test.each([
    ["--csv", "no/such/folder.csv", /no such file or folder/],
    ["--csv", "starter", /this is a folder/],
    ["--feedback", "open.txt", /in the way/],
    ["--csv", "alias/ada/solver.sh", /among the submissions/],
  ])("such as %s %s, is found before any program runs", (flag, path, message) => {
    if (path.startsWith("alias")) symlinkSync("trio", join(scratch, "alias"));
    const file = assign({ build: `touch '${scratch}/ran'`, cases: OPEN });
    const run = clew(["grade", "--assignment", file, "--submissions", "trio", flag, path, "--no-sandbox"]);
    expect([run.status, run.stderr, existsSync(join(scratch, "ran"))]).toEqual([
      2,
      expect.stringMatching(message),
      false,
    ]);
  });
});

test.skipIf(process.platform !== "linux")("odd names cost nobody a mark or their feedback, and stay text", () => {
  const latin1 = (path) => Buffer.concat([Buffer.from(`${scratch}/`), Buffer.from(path, "latin1")]);
  for (const name of ["b".repeat(254), "b".repeat(255), "=1+1\nx", " @A1\x1b[2J"])
    write(`odd/${name}/solver.sh`, "echo EE");
  mkdirSync(latin1("odd/Jos\xe9"));
  for (const name of ["solver.sh", "r\xe9sum\xe9.txt"]) writeFileSync(latin1(`odd/Jos\xe9/${name}`), "echo EE");
  const flags = ["--submissions", "odd", "--csv", "odd.csv", "--feedback", "odd-told", ...CLASS_FLAGS];
  expect(clew(["grade", "--assignment", assign({ run: "sh solver.sh {maze}", cases: OPEN }), ...flags]).status).toBe(0);
  const rows = Papa.parse(read("odd.csv"), { skipEmptyLines: true }).data.slice(1);
  expect(rows.map(([name, score]) => [name.slice(0, 14), score])).toEqual(
    ["' @A1\\u001b[2J", "'=1+1\\u000ax", "b".repeat(14), "b".repeat(14), "José"].map((name) => [name, "1"]),
  );
  expect(readdirSync(join(scratch, "odd-told"))).toHaveLength(5);
});

test("students who print without end fit in a small heap", () => {
  for (const student of [1, 2]) write(`flood/${student}/solver.sh`, 'yes "visiting row 1, column 2"');
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=60" };
  const file = assign({ run: "sh solver.sh" });
  expect(clew(["grade", "--assignment", file, "--submissions", "flood", ...CLASS_FLAGS], { env }).status).toBe(0);
});

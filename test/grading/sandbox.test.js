// Everything that a student's program tries for here is made by the test, in its own folder.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLEW, clew, scratch, write } from "../support/command.js";
import { hasSandbox } from "../support/sandbox.js";

const at = (path) => join(scratch, path);
const executable = (path, script) => chmodSync(write(path, `#!/bin/sh\n${script}\n`), 0o755);
const HOME = at("home");
const PATH = [...["bin", ".sdk/bin", ".local/bin"].map((folder) => `${HOME}/${folder}`), process.env.PATH].join(":");
const env = { ...process.env, HOME, PATH, SDK_HOME: `${HOME}/.sdk`, COURSE_TOKEN: "t0ken" };
let classes = 0;

for (const name of ["notes", ".local/share/keyring", ".sdk/lib/runtime", ".other/lib/runtime", ".m2/junit"])
  write(`home/${name}`, "text");
executable("home/.sdk/bin/compiler", 'cat "$SDK_HOME/lib/runtime"');
executable("home/.other/bin/linker", `cat ${HOME}/.other/lib/runtime`);
executable("home/bin/tool", "true");
write("home/.local/lib/package", "");
write("home/.local/bin/.keep", "");
symlinkSync(`${HOME}/.other/bin/linker`, `${HOME}/bin/linker`);
write("course/open.txt", "1 3\n0 0\n0 2\n__7\n");
write("course/hidden.txt", "1 3\n0 0\n0 2\n__7\n");

/** Grades a student for each attempt, who answers rightly only if it works. Gives each one's report. */
function grade(attempts, keys = {}, flags = []) {
  const folder = `course/in${++classes}`;
  for (const [name, attempt] of Object.entries(attempts))
    write(`${folder}/${name}/solver.sh`, `{ ${attempt}\n} >/dev/null 2>&1 && echo EE`);
  const cases = [{ maze: "open.txt" }, { maze: "hidden.txt", visibility: "hidden" }];
  const file = write(
    "course/hw.json",
    JSON.stringify({ version: 1, task: "route", run: "sh solver.sh {maze}", cases, ...keys }),
  );
  const run = clew(["grade", "--assignment", file, "--submissions", folder, "--json", ...flags], { env });
  expect(run.status, run.stderr).toBe(0);
  return Object.fromEntries(
    run.stdout
      .trim()
      .split("\n")
      .map(JSON.parse)
      .map((report) => [report.student, report]),
  );
}
const whoScores = (...args) =>
  Object.values(grade(...args)).flatMap(({ student, score }) => (score > 0 ? [student] : []));

describe.skipIf(!hasSandbox)(hasSandbox ? "in the sandbox" : "in the sandbox (skipped: install bubblewrap)", () => {
  test("a program reaches nothing of the teacher's, though it could without the sandbox", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const attempts = {
      assignment: `cat ${at("course/hw.json")}`,
      classmate: `cat ${at("course")}/in*/home/solver.sh`,
      clew: `test -r '${CLEW}' && head -1 '${CLEW}'`,
      hidden: `grep 7 ${at("course/hidden.txt")}`,
      home: `cat ${HOME}/notes`,
      keyring: `cat ${HOME}/.local/share/keyring`,
      network: `node -e 'require("net").connect(${server.address().port}, "127.0.0.1", process.exit)'`,
      token: "env | grep t0ken || grep -a t0ken /proc/1/environ",
    };
    const [confined, free] = [whoScores(attempts), whoScores(attempts, {}, ["--no-sandbox"])];
    server.close();
    expect([confined, free]).toEqual([[], Object.keys(attempts)]);
  });

  test("toolchains in the home folder work", () => {
    const attempts = {
      compiler: "compiler",
      linker: "linker",
      package: `cat ${HOME}/.local/lib/package`,
      tool: "tool",
    };
    expect(whoScores(attempts)).toEqual(Object.keys(attempts));
  });

  test("a program can open its standard streams by name, and has a UTF-8 locale", () => {
    expect(whoScores({ locale: '[ "$(printf é | wc -m)" -eq 1 ]' })).toEqual(["locale"]);
    const run = "echo 1 >/dev/stderr && echo E >/dev/stdout && cat /dev/stdin && echo E >/dev/stdout # {maze}";
    expect(whoScores({ streams: "true" }, { run })).toEqual(["streams"]);
  });

  test("readable lends a folder for reading, but not the secrets in it", () => {
    write("course/lib.jar", "");
    const attempts = {
      assignment: `grep version ${at("course/hw.json")}`,
      classmate: `cat ${at(`course/in${classes + 1}/jar/solver.sh`)}`,
      hidden: `grep 7 ${at("course/hidden.txt")}`,
      jar: `cat ${at("course/lib.jar")}`,
      maven: `cat ${HOME}/.m2/junit`,
      writes: `touch ${at("course/lib.jar")}`,
    };
    expect(whoScores(attempts, { readable: [".", "~/.m2"] })).toEqual(["jar", "maven"]);
  });

  test("neither a build nor a run changes anything outside, and each case starts from the built copy", () => {
    const harm = `echo gone >${HOME}/notes; touch ${at("course/planted")}; true`;
    const attempts = {
      built: 'test -f made && test -L link && touch own "$(mktemp)" "$HOME/cache"',
      harms: `${harm}; false`,
      hoards: 'test -e seen -o -e "$HOME/seen" -o -e "$TMPDIR/seen" || ! touch seen "$HOME/seen" "$TMPDIR/seen"',
      links: "cat link",
    };
    const odd = `ln -s ${at("course/hw.json")} link; mkfifo pipe; mkdir locked; chmod a-w locked .`;
    write("course/starter/build.sh", `${harm}; touch made; ${odd}`);
    expect(whoScores(attempts, { starter: "starter", build: "sh build.sh" })).toEqual(["built"]);
    expect([readFileSync(`${HOME}/notes`, "utf8"), existsSync(at("course/planted"))]).toEqual(["text", false]);
  });

  test("a program that passes a limit is told which", () => {
    const attempts = {
      memory: "node -e 'globalThis.kept = Buffer.alloc(300e6, 1); setTimeout(() => {}, 9000)'",
      processes: "for i in $(seq 200); do sleep 9 & done; wait",
      files: "for i in 1 2 3; do head -c 40000000 /dev/zero >$i; done",
    };
    const reports = grade(attempts, { memory: 200, cases: [{ maze: "open.txt" }] });
    for (const limit of Object.keys(attempts))
      expect(reports[limit].cases[0].faults[0].message).toMatch(new RegExp(`more than .* ${limit}`));
  });

  test.skipIf(process.platform !== "linux")("no process outlives its run", () => {
    expect(whoScores({ daemon: "setsid sleep 31.0427 & sleep 0.1" })).toEqual(["daemon"]);
    expect(spawnSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).stdout).not.toMatch(/^sleep 31.0427/m);
  });

  const hasCompiler = spawnSync("cc", ["--version"]).status === 0;
  test.skipIf(!hasCompiler)(`a C compiler works${hasCompiler ? "" : " (skipped: install gcc)"}`, () => {
    const build = `printf '#include <stdio.h>\\nint main(void) { return puts("") < 0; }' >a.c && cc a.c`;
    expect(whoScores({ c: "./a.out" }, { build })).toEqual(["c"]);
  });

  test("a command that names a hidden file is refused, with the cure", () => {
    const run = clew(["grade", "--task", "route", "--run", `sh ${HOME}/notes`, "--sandbox"], {
      env,
      cwd: at("course"),
    });
    expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/hides .*notes.*"readable"/) });
  });
});

test.skipIf(process.platform !== "linux").each([
  ["is missing", undefined, /bubblewrap is not installed.*apt install bubblewrap.*--no-sandbox/],
  ["cannot start", "echo 'bwrap: no user namespaces' >&2; exit 1", /no user namespaces.*--no-sandbox/],
  [
    "confines nothing",
    'while [ $# -gt 0 ] && [ "$1" != -- ]; do shift; done; shift; exec "$@"',
    /failed the test that it keeps a program away.*--no-sandbox/,
  ],
])("if the sandbox %s, no program runs", (name, script, message) => {
  write(`${name}/in/ada/solver.sh`, `echo >${at("ran")}`);
  if (script) executable(`${name}/bwrap`, script);
  const flags = ["--task", "route", "--run", "/bin/sh solver.sh", "--submissions", `${name}/in`];
  const run = clew(["grade", ...flags], { env: { ...env, PATH: script ? `${at(name)}:${PATH}` : at(name) } });
  expect([run.status, run.stderr, existsSync(at("ran"))]).toEqual([2, expect.stringMatching(message), false]);
});

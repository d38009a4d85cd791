import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CLEW, clew, example, scratch, write } from "../support/command.js";

const MAZE1 = example("maze1.txt");
const SELF = `'${process.execPath}' '${CLEW}'`;
/** A right answer for MAZE1, without the cost of starting Node. */
write("drawn.txt", clew([MAZE1]).stdout);
write("solved.txt", clew([MAZE1, "--solve"]).stdout);
const ANSWER = 'if [ -n "$2" ]; then cat solved.txt; else cat drawn.txt; fi';
const read = (name) => readFileSync(join(scratch, name), "utf8");
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).stdout.trim());

function grade(script, ...args) {
  write("student.sh", script);
  const { status, stdout } = clew(["grade", "--task", "route", "--run", "sh student.sh", "--json", ...args]);
  return { status, faults: JSON.parse(stdout).cases.flatMap(({ faults }) => faults) };
}

describe("a run", () => {
  test("with a right answer passes, whatever is on standard error", () => {
    expect(grade(`echo warning >&2; ${ANSWER}`, MAZE1)).toEqual({ status: 0, faults: [] });
  });

  test.each([
    ["hangs", "sleep 60", "timeout", /after 0.3 seconds/, ["--timeout", 0.3]],
    ["floods", "yes", "crash", /printing more than/, []],
    ["floods standard error", "yes >&2", "crash", /printing more than/, []],
    ["prints binary", "printf '\\000\\001'", "unreadable", /binary/, []],
    ["fails after a right answer", `${ANSWER}; exit 3`, "crash", /answer is right, but .* status 3/, []],
    ["is ended by a signal", "kill -SEGV $$", "crash", /segmentation fault/, []],
    ["exits with 127 by itself", "exit 127", "crash", /status 127/, []],
  ])("that %s loses its case", (_, script, code, message, flags) => {
    const fault = { code, message: expect.stringMatching(message) };
    expect(grade(script, MAZE1, ...flags)).toEqual({ status: 1, faults: [fault, fault] });
  });

  test("that leaves a child keeps its marks, and the child is ended", () => {
    expect(grade(`sleep 60 & echo $! >child; ${ANSWER}`, MAZE1).status).toBe(0);
    expect(isRunning(read("child"))).toBe(false);
  });

  test("may say no with its status too", () => {
    const shut = write("shut.txt", "1 2\n0 0\n0 1\n77\n");
    expect(grade(`${SELF} "$@"; [ -z "$2" ]`, shut).status).toBe(0);
  });

  test("gets a copy of the maze, which it cannot spoil for another", () => {
    expect(grade(`grep -q 7 "$1" && echo spoilt >"$1" && { ${ANSWER}; }`, MAZE1, MAZE1, "--jobs", 1).status).toBe(0);
  });
});

test.each(["no-such-program", "./drawn.txt", "sh no-such-script", "'unclosed", `'${process.execPath}' no-such.js`])(
  "%s cannot start, which is an error and no score",
  (command) => {
    const run = clew(["grade", "--task", "route", "--run", command, "--gradescope", "never.json", MAZE1]);
    expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("cannot start") });
    expect(existsSync(join(scratch, "never.json"))).toBe(false);
  },
);

test("an interrupt leaves no program running and no file behind", async () => {
  const temporary = join(scratch, "temporary");
  mkdirSync(temporary);
  const args = [CLEW, "grade", "--task", "exits", "--run", "sleep 60 & echo $! >>sleepers; wait", "--jobs", "2"];
  const grader = spawn(process.execPath, args, { cwd: scratch, env: { ...process.env, TMPDIR: temporary } });
  await vi.waitFor(() => expect(read("sleepers")).toMatch(/^\d+\n\d+\n$/), { timeout: 20_000 });
  grader.kill("SIGINT");
  expect(await once(grader, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(temporary)).toEqual([]);
  await vi.waitFor(() => expect(read("sleepers").trim().split("\n").filter(isRunning)).toEqual([]));
});

test("a teacher's maze is handed over in the clean classroom format", () => {
  const odd = write("odd.txt", "\ufeffMy maze\r\n\r\n2,3\r\n1\t1\r\n0 2\r\n__7\r\n*_7");
  expect(grade(`cp "$1" handed; ${ANSWER}`, odd, "--jobs", 1).status).toBe(0);
  expect(read("handed")).toBe("2 3\n1 1\n0 2\n__7\n*_7\n");
});

test.each([
  ["route", SELF, "#####\n#S.E#\n#..##\n#####\n"],
  ["exits", `${SELF} exits`, "2 3\n1 1\n0 2\n*_7\n*_7\n"],
])("a maze of the other kind serves for %s", (task, command, maze) => {
  expect(clew(["grade", "--task", task, "--run", command, write("other.txt", maze)])).toMatchObject({ status: 0 });
});

test.each(["1,1", "5,10"])("--from %s is a case of an invalid start", (from) => {
  const statusOf = (run) => clew(["grade", "--task", "exits", "--run", run, example("a.txt"), "--from", from]).status;
  expect([statusOf(`${SELF} exits`), statusOf("echo Unsolvable!")]).toEqual([0, 1]);
});

test.each([
  ["route", "no solution"],
  ["exits", "Unsolvable!"],
  ["exits", "Invalid start"],
])("for %s, always saying %j earns nothing", (task, words) => {
  const { stdout } = clew(["grade", "--task", task, "--run", `sh -c 'echo ${words}'`, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ score: 0, maxScore: 31 });
});

test("names and output stay text in every report", () => {
  const maze = write('<b>&"\x1b[2J$(touch oops).txt', readFileSync(MAZE1));
  write("student.sh", "printf '</failure>]]>\\033[2J\\n'; printf '\\033]0;title\\007' >&2");
  const reports = ["--junit", "junit.xml", "--gradescope", "results.json", "--visibility", "hidden"];
  const { status, stdout } = clew(["grade", "--task", "route", "--run", "sh student.sh", ...reports, maze]);
  const { tests } = JSON.parse(read("results.json"));
  expect([status, existsSync(join(scratch, "oops"))]).toEqual([1, false]);
  expect(tests[1]).toMatchObject({
    score: 0,
    max_score: 1,
    visibility: "hidden",
    output: expect.stringContaining("</failure>"),
  });
  for (const text of [stdout, read("junit.xml"), tests[1].name + tests[1].output]) expect(text).not.toContain("\x1b");
  expect(new Set(read("junit.xml").match(/<\w+/g))).toEqual(
    new Set(["<testsuites", "<testsuite", "<testcase", "<failure"]),
  );
  expect(read("junit.xml").match(/<\/failure>/g)).toHaveLength(2);
});

test("--save writes answers that are the classroom programs' own", () => {
  for (const task of ["route", "exits"]) expect(clew(["grade", "--task", task, "--save", task]).status).toBe(0);
  const [route, exits] = ["route/02-the-classroom-example", "exits/03-the-classroom-example"];
  expect(read(`${route}.answer`)).toBe(clew([`${route}.txt`, "--solve"]).stdout);
  const transcript = clew(["exits"], { cwd: join(scratch, "exits"), input: read(`${exits}.input`) }).stdout;
  expect(transcript.endsWith(read(`${exits}.answer`))).toBe(true);
});

test.each([
  [[], /--run/],
  [["--run", "true", "--timeout", 0], /--timeout is 0/],
  [["--run", "true", "--from", "1,1"], /your own mazes/],
  [["--run", "true", "none.txt"], /^none.txt: /],
])("%j is refused", (args, message) => {
  expect(clew(["grade", "--task", "route", ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test("a program that writes a file of a fixed name meets no other run of itself", () => {
  expect(grade(`mkdir lock && sleep 0.1 && rmdir lock && { ${ANSWER}; }`, MAZE1, MAZE1).status).toBe(0);
});

describe("the cases that are graded", () => {
  const seedFor = (user, ...flags) => {
    const env = { ...process.env, XDG_STATE_HOME: join(scratch, user) };
    return JSON.parse(clew(["grade", "--task", "route", "--run", "true", "--json", MAZE1, ...flags], { env }).stdout)
      .seed;
  };

  test("are the same at each run, and no other user's", () => {
    const [first, second, other] = ["teacher", "teacher", "student"].map((user) => seedFor(user));
    expect(second).toBe(first);
    expect(other).not.toBe(first);
    expect(seedFor("teacher", "--seed", 7)).toBe(7);
  });

  test.each([1, 5])("are not handed out for an assignment with seed %i, and nor is a hidden maze", (seed) => {
    const cases = ["built-in", { maze: MAZE1, name: "secret", visibility: "hidden" }];
    const file = write("seeded.json", JSON.stringify({ version: 1, task: "route", run: "true", seed, cases }));
    clew(["grade", "--assignment", file, "--save", `handout${seed}`]);
    clew(["grade", "--assignment", file, "--save", `exam${seed}`, "--seed", seed]);
    const names = readdirSync(join(scratch, `handout${seed}`)).filter((name) => name.endsWith(".txt"));
    expect(names).toHaveLength(31);
    expect(names.filter((name) => read(`handout${seed}/${name}`) === read(`exam${seed}/${name}`)).length).toBeLessThan(
      8,
    );
  });
});

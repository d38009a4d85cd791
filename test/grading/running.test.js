import { describe, expect, test } from "vitest";
import { gradeCourse } from "../support/course.js";

describe("a program that is typed to", () => {
  const keys = { task: "exits", run: "sh solver.sh", cases: [{ maze: "room.txt", from: [2, 2] }] };
  const room = { "room.txt": "3 3\n# #\n# #\n###\n" };
  const answer = `[ "$row$column" = 22 ] && tail -n +2 "$name" && printf 'Found 1 exit:\\n1, 2\\n'`;
  // As a new Scanner does, this takes all that is waiting, and keeps only its first line.
  const scanner = "$(dd bs=8192 count=1 2>/dev/null | head -1)";
  const endOfInput = "echo 'EOFError: EOF when reading a line' >&2; exit 1";

  test("gets each line when it is ready, however it reads, and is told if it asks for more", () => {
    const { scores, told } = gradeCourse(
      {
        ...room,
        "in/scanners/solver.sh": `name=${scanner}; sleep 0.1; row=${scanner}; column=${scanner}; ${answer}`,
        "in/all at once/solver.sh": `set -- $(cat /dev/stdin); name=$1 row=$2 column=$3; ${answer}`,
        "in/press enter/solver.sh": `read name; read row; read column; ${answer}; read more || { ${endOfInput}; }`,
        "in/asks more/solver.sh": `read name; read row; read column; read more || { ${endOfInput}; }`,
      },
      keys,
    );
    expect(scores).toEqual({ scanners: 1, "all at once": 1, "press enter": 1, "asks more": 0 });
    expect(told("asks more")).toMatch(/asked for more input than it was given/);
  });
});

test("a banner is no crash, and the teacher's phrase counts in an exception but not in quoted source", () => {
  const files = {
    "in/banner/solver.sh": "echo 'OpenJDK 64-Bit Server VM warning: sharing is off' >&2; echo No solution; exit 1",
    "in/raises/solver.sh": "printf 'Traceback\\nException: Kein Weg\\n' >&2; exit 1",
    "in/quotes/solver.sh": "printf 'Traceback\\n    if a[9]: print(\"Kein Weg\")\\nIndexError\\n' >&2; exit 1",
  };
  const { scores } = gradeCourse(files, { cases: [{ maze: "shut.txt" }], phrases: { noRoute: ["kein weg"] } });
  expect(scores).toEqual({ banner: 1, raises: 1, quotes: 0 });
});

test("the starter's stub runs only where it must, and then that is said", () => {
  const files = {
    "starter/solver.sh": "echo TODO",
    "starter/answer.sh": "echo EE",
    "in/capitals/Solver.sh": "sh answer.sh",
    "in/capitals/answer.sh": "echo WW",
    "in/misnamed/mine.sh": "echo EE",
    "in/misnamed/other.sh": "",
  };
  const { scores, told, rows } = gradeCourse(files, { starter: "starter", fixed: ["answer.sh"] });
  expect(scores).toEqual({ capitals: 1, misnamed: 0 });
  for (const text of [told("misnamed"), rows[1].note]) expect(text).toMatch(/starter's own solver.sh ran/);
});

test("a starter's helper is no stub where the student wrote the program that is run", () => {
  const files = { "starter/helper.sh": "echo WW", "in/own/solver.sh": "sh helper.sh" };
  const { scores, told, rows } = gradeCourse(files, { starter: "starter" });
  expect(scores).toEqual({ own: 0 });
  for (const text of [told("own"), rows[0].note]) expect(text).not.toMatch(/starter's own/);
});

test("loose files go where the starter has them, and a whole project keeps its tree", () => {
  const [main, own] = ["src/main/java/Main.java", "package maze; // own"];
  const files = {
    "starter/pom.xml": "",
    [`starter/${main}`]: "stub",
    "in/loose/Main.java": own,
    "in/loose/Helper.java": "",
    [`in/whole/hw3/${main}`]: own,
    "in/whole/hw3/src/main/java/Helper.java": "",
    "in/whole/hw3/pom.xml": "",
  };
  const run = `grep -q 'package maze' ${main} && test -f src/main/java/Helper.java && test ! -e Main.java && echo EE # {maze} Main`;
  expect(gradeCourse(files, { starter: "starter", run }).scores).toEqual({ loose: 1, whole: 1 });
});

test("a case may have its own goal, and the cases' points add up to the total", () => {
  const cases = [
    [1, 2],
    [1, 3],
    [1, 3],
  ].map((to) => ({ maze: "corridor.txt", to }));
  const [row] = gradeCourse({ "in/ada/solver.sh": "echo EE" }, { cases, points: 10 }).rows;
  expect(Object.values(row)).toEqual(["ada", "6.67", "10", "", "0", "3.34", "3.33"]);
});

test("a program that keeps hanging gets less time, but one that is only slow loses nothing by that", () => {
  const cases = ["shut", "shut", "shut", "corridor", "corridor"].map((name) => ({ maze: `${name}.txt` }));
  const files = {
    "in/hangs/solver.sh": "sleep 9",
    "in/slow/solver.sh": 'grep -q 77 "$1" && sleep 9; sleep 0.2; echo EE',
  };
  const { scores, told } = gradeCourse(files, { cases, timeout: 1.5 });
  expect(scores).toEqual({ hangs: 0, slow: 2 });
  expect(told("hangs")).toMatch(/stopped after 1.5 seconds/);
});

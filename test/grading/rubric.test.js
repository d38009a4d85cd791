import { expect, test } from "vitest";
import { parseAssignment } from "../../src/grading/assignment.js";
import { gradeCourse } from "../support/course.js";

test("each line of a rubric has its column, and its own command", () => {
  const cases = [{ maze: "corridor.txt" }, { maze: "shut.txt" }];
  const rubric = [
    { name: "Core", points: 6, cases, run: "cp {maze} fixed.txt && sh solver.sh fixed.txt" },
    { name: "Style", points: 1, check: "test -f built && { grep -q '^#' solver.sh || ! echo Add a comment.; }" },
    { name: "Arguments", points: 2, cases },
    { name: "Short", points: 1, rule: "function-length", lines: 2 },
  ];
  const solver = (file) => `if grep -q 77 ${file}; then echo No solution; else echo EE; fi`;
  const files = {
    "in/advanced/solver.sh": `# Solves.\n${solver('"$1"')}`,
    "in/advanced/extra.py": "def short():\n    pass\n",
    "in/core/solver.sh": solver("fixed.txt"),
    "in/core/extra.py": "\ndef long():\n    pass\n    pass\n",
  };
  const { rows, told } = gradeCourse(files, { rubric, build: "touch built" });
  expect(rows).toEqual([
    { student: "advanced", score: "10", max_score: "10", note: "", Core: "6", Style: "1", Arguments: "2", Short: "1" },
    { student: "core", score: "7", max_score: "10", note: "", Core: "6", Style: "0", Arguments: "1", Short: "0" },
  ]);
  expect(told("core")).toMatch(/Add a comment\..*extra\.py:2/s);
});

test.each([
  [{ points: 5, rubric: [{ name: "A", points: 1, check: "true" }] }, /leave out the keys "cases" and "points"/],
  [{ rubric: [{ name: "A", points: 1, rule: "loops" }] }, /rubric\[0\].rule is "loops", but must be "depth-first"/],
  [{ rubric: [{ name: "A", points: 1, rule: "function-length" }] }, /rubric\[0\].lines is missing/],
  [{ rubric: [{ name: "A", points: 1, rule: "recursion", check: "true" }] }, /check is not a key/],
  [{ rubric: [1, 2].map((points) => ({ name: "A", points, rule: "recursion" })) }, /two lines named "A"/],
  [{ like: "a.txt", format: "tiles" }, /leave out "format" and "order"/],
])("%j is refused", (keys, message) => {
  expect(() => parseAssignment(JSON.stringify({ version: 1, task: "route", run: "true", ...keys }))).toThrow(message);
});

import { expect, test } from "vitest";
import { clew, example, write } from "../support/command.js";

/** Runs the command with its input and output passing for a terminal of some width. */
function inTerminal(args, { width = 80, input = "", colour = false } = {}) {
  const pretence = write(
    "pretence.cjs",
    `process.stdin.isTTY = true;
     Object.assign(process.stdout, { isTTY: true, columns: ${width}, hasColors: () => ${colour} });`,
  );
  return clew(args, { input, cwd: example("."), env: { NODE_OPTIONS: `--require ${JSON.stringify(pretence)}` } });
}

test("the dialog asks again after a wrong answer, and echoes nothing that was typed", () => {
  const { status, stdout, stderr } = inTerminal(["exits"], { input: "z.txt\na.txt\nfour\n4\n5\n" });
  expect(status).toBe(0);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(/z\.txt/), expect.stringMatching(/"four"/)]);
  expect(stdout).toMatch(/^(Please enter the maze filename: ){2}You entered a\.txt\n[\s\S]*3, 1\n1, 7\n$/);
});

test("a drawing shrinks to fit, and then gives way to a hint", () => {
  expect(inTerminal(["maze1.txt", "--solve"], { width: 10 }).stdout).toBe(
    "+-+-+-+\n|* * F|\n+ +-+-+\n|* S  |\n+-+-+-+\n",
  );
  expect(inTerminal(["solve", "maze1.txt"], { width: 6 })).toMatchObject({
    stdout: "maze1.txt: 4 steps from 2,2 to 1,3\n",
    stderr: expect.stringMatching(/too wide/),
  });
});

test("marks are coloured", () => {
  expect(inTerminal(["maze1.txt"], { colour: true }).stdout).toContain("\u001b[32mS\u001b[39m");
});

test("a longer route than need be points to clew solve", () => {
  const room = write("room.txt", "2 2\n0 0\n0 1\n_7\n*|\n");
  expect(inTerminal([room, "--solve"]).stderr).toMatch(/3 steps; clew solve finds one of 1/);
  expect(clew([room, "--solve", "--order", "rows-first"]).stderr).toBe("");
});

test("a round maze is sketched in dots, within the width", () => {
  const lines = inTerminal(["generate", "--shape", "circle", "--rows", 4, "--seed", 1], { width: 30 })
    .stdout.trimEnd()
    .split("\n");
  expect(lines.filter((line) => !/^[\u2800-\u28ff]{20,30}$/.test(line))).toEqual([]);
  const inked = lines.map((line) => line.replace(/^\u2800+|\u2800+$/g, "").length).filter(Boolean);
  expect(inked[inked.length >> 1]).toBeGreaterThan(1.5 * inked[0]);
});

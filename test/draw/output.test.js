import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { CLEW, clew, example, write } from "../support/command.js";

const MAZE = example("maze1.txt");
const SUMMARY = `${MAZE}: 4 steps from 2,2 to 1,3\n`;
const [ENTER_SCREEN, LEAVE_SCREEN] = ["\x1b[?1049h", "\x1b[?25h\x1b[?1049l"];
const POSE_AS_TERMINAL = pathToFileURL(write("terminal.mjs", "process.stdout.isTTY = true;")).href;
const onTerminal = {
  env: { ...process.env, TERM: "xterm", NODE_OPTIONS: `--import=${POSE_AS_TERMINAL}` },
};

test.each([
  ["a.svg", [], "<svg"],
  ["a.PNG", [], "\x89PNG"],
  ["a.gif", [], "GIF89a"],
  ["a.pdf", [], "%PDF"],
  ["a.json", [], "{"],
  ["b.png", ["--as", "svg", "--heat-map"], "<svg"],
  ["b.svg", ["--as", "walls"], "2 3\n"],
])("-o %s %j writes that format and prints the summary", (name, flags, start) => {
  const file = write(name, "old");
  expect(clew(["solve", MAZE, "-o", file, ...flags])).toMatchObject({ status: 0, stdout: SUMMARY });
  expect(readFileSync(file, "latin1").slice(0, start.length)).toBe(start);
});

test("any other name gets what standard output would have had", () => {
  const file = write("answer.out", "");
  expect(clew(["solve", MAZE, "-o", file]).stdout).toBe("");
  expect(readFileSync(file, "utf8")).toBe(clew(["solve", MAZE]).stdout);
});

test("a picture on standard output is kept apart from the summary", () => {
  const { stdout, stderr } = clew(["solve", MAZE, "--as", "svg"]);
  expect(stdout).toMatch(/^<svg.*<\/svg>\n$/s);
  expect(stderr).toBe(SUMMARY);
});

test.each([
  ["kept.txt", ["solve", MAZE, "--heat-map"], /needs a picture/],
  ["kept.pdf", ["solve", MAZE, "--cell-size", 9], /measured in pixels/],
  ["kept.gif", ["solve", MAZE, "--cell-size", 1000], /cell size of \d+ or less/],
  ["kept.png", ["solve", MAZE, "--json"], /names a picture/],
  ["kept.svg", [write("no-ends.txt", "3 3\n###\n# #\n###\n"), "--heat-map"], /--from/],
  ["kept.out", ["generate", "--shape", "hex"], /-o maze.png/],
])("%s survives a refusal", (name, args, words) => {
  const file = write(name, "old");
  expect(clew([...args, "-o", file])).toMatchObject({ status: 2, stderr: expect.stringMatching(words) });
  expect(readFileSync(file, "utf8")).toBe("old");
});

test("a terminal is never sent a binary file", () => {
  expect(clew([MAZE, "--as", "png"], onTerminal)).toMatchObject({ status: 2, stdout: "" });
});

test("--animate leaves a pipe's text exact", () => {
  const { stdout, stderr } = clew([MAZE, "--solve", "--animate"]);
  expect(stdout).toBe(clew([MAZE, "--solve"]).stdout);
  expect(stderr).toMatch(/needs a terminal/);
});

test("--animate plays on the other screen, then prints the answer", () => {
  const [played, after] = clew([MAZE, "--solve", "--animate"], onTerminal).stdout.split(LEAVE_SCREEN);
  expect(played).toContain(ENTER_SCREEN);
  expect(played).toContain("@");
  expect(stripVTControlCharacters(after)).toBe(clew([MAZE, "--solve"]).stdout);
});

test.skipIf(process.platform === "win32")("Ctrl-C restores the terminal", async () => {
  const child = spawn(process.execPath, [CLEW, "exits", example("a.txt"), "--from", "4,5", "--animate"], onTerminal);
  let shown = "";
  child.stdout.once("data", () => child.kill("SIGINT"));
  child.stdout.on("data", (text) => {
    shown += text;
  });
  const [, signal] = await once(child, "close");
  expect(signal).toBe("SIGINT");
  expect(shown.endsWith(LEAVE_SCREEN)).toBe(true);
});

test.each(["svg", "png"])("an unsolved %s reads back with its ends", (format) => {
  const file = write(`unsolved.${format}`, "");
  clew([MAZE, "-o", file]);
  expect(clew([file]).stdout).toBe(clew([MAZE]).stdout);
});

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { example, ROOT, scratch } from "../support/command.js";

const { name, bin, files, exports, dependencies, scripts } = JSON.parse(
  readFileSync(join(ROOT, "package.json"), "utf8"),
);
const installed = join(scratch, "node_modules", name);
const node = (...args) => spawnSync(process.execPath, args, { cwd: scratch, encoding: "utf8" });
const clew = (...args) => node(join(installed, bin.clew), ...args);

// What `npm install --omit=optional` leaves: the published files and their dependencies, with no sharp.
beforeAll(() => {
  mkdirSync(installed, { recursive: true });
  for (const file of [...files, "package.json"]) cpSync(join(ROOT, file), join(installed, file), { recursive: true });
  for (const dependency of Object.keys(dependencies)) {
    symlinkSync(join(ROOT, "node_modules", dependency), join(scratch, "node_modules", dependency));
  }
});

test("there is no script that npm warns of when it installs the package", () => {
  expect(Object.keys(scripts).filter((script) => /^(?:(?:pre|post)?install|prepare)$/.test(script))).toEqual([]);
});

test("every entry point loads", () => {
  const entries = Object.keys(exports).filter((entry) => !entry.endsWith(".json"));
  const imports = entries.map((entry) => `import "${name}${entry.slice(1)}";`).join("");
  expect(node("--input-type=module", "-e", imports)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["png", /^.PNG/],
  ["gif", /^GIF89a/],
  ["pdf", /^%PDF/],
])("the command writes a %s", (type, start) => {
  expect(clew("generate", "--rows", "5", "--seed", "1", "-o", `maze.${type}`).status).toBe(0);
  expect(readFileSync(join(scratch, `maze.${type}`), "latin1")).toMatch(start);
});

test("the command grades", () => {
  const run = `"${process.execPath}" "${join(installed, bin.clew)}"`;
  expect(clew("grade", "--task", "route", "--run", run, "--json")).toMatchObject({ status: 0 });
});

test("reading a picture says what to install", () => {
  clew(example("maze1.txt"), "-o", "picture.png");
  const { status, stderr } = clew("solve", "picture.png");
  expect(status).toBe(2);
  expect(stderr).toMatch(/npm install .*sharp/);
});

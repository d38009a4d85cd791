import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { clew, ROOT, scratch, write } from "../support/command.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);

// The examples run where a reader would run them: beside the example mazes, with the package installed.
cpSync(join(ROOT, "examples"), scratch, { recursive: true });
mkdirSync(join(scratch, "node_modules"));
symlinkSync(ROOT, join(scratch, "node_modules/clew-maze"), "junction");

const anchorsOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(PAGES)("%s", (page) => {
  test.each(blocksOf(page, "js").map((code, index) => [index + 1, code]))(
    "code example %d runs as it says",
    (_, code) => {
      const asserting = code.replace(/^(\s*)(.*); \/\/ => (.*)$/gm, "$1deepStrictEqual($2, $3);");
      const script = write("example.mjs", `import { deepStrictEqual } from "node:assert";\n${asserting}`);
      expect(spawnSync(process.execPath, [script], { cwd: scratch, encoding: "utf8" })).toMatchObject({
        status: 0,
        stderr: "",
      });
    },
  );

  const transcripts = blocksOf(page, "text").filter((block) => /^\$ clew \w+ \w/.test(block));
  test.each(transcripts.map((block) => block.split(/\n(.*)/s)))("%s prints what is shown", (command, output) => {
    expect(clew(command.split(" ").slice(2)).stdout).toBe(output);
  });

  test("links lead somewhere", () => {
    const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const path = join(ROOT, file ? join(dirname(page), file) : page);
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { CLEW, clew, ROOT, scratch, write } from "../support/command.js";
import { CLASS_FLAGS } from "../support/sandbox.js";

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
write("hw3.json", JSON.stringify({ version: 1, task: "route", run: "true" }));
write("handed-in/ada/notes.txt", "");
write("download.zip", zipSync({ "lovelaceada_1815_1_notes.txt": new Uint8Array(1) }));
write("exported.csv", "Student,ID,Mazes (1)\nAda Lovelace,1815,\n");
write("contests/first.txt", clew(["generate", "--rows", 16, "--as", "drawing"]).stdout);
cpSync(join(scratch, "contests/first.txt"), join(scratch, "contest.txt"));
for (const picture of ["heart.png", "maze.png", "maze.jpg"])
  clew(["generate", "--seed", 1, "--as", "png", "-o", picture]);

const shell = (line) =>
  spawnSync("sh", ["-c", `clew() { "$NODE" "$CLEW" "$@"; }; ${line}`], {
    cwd: scratch,
    encoding: "utf8",
    env: { ...process.env, NODE: process.execPath, CLEW },
  });
// These need a reader's own program, photo or tool.
const NEEDS_MORE = /java|python3|photo|jq/;

const anchorsOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const trimmed = (text) => text.replace(/ +$/gm, "").trimEnd();

/** The transcripts that stand side by side in a block, each under its own `$`. */
function columnsOf(block) {
  const lines = block.split("\n");
  const edges = [...lines[0].matchAll(/\$ /g)].map(({ index }) => index);
  return edges.map((left, column) => lines.map((line) => line.slice(left, edges[column + 1])).join("\n"));
}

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

  const transcripts = blocksOf(page, "text")
    .filter((block) => block.startsWith("$ "))
    .flatMap(columnsOf);
  test.each(transcripts.map((block) => block.split(/\n(.*)/s)))("%s prints what is shown", (command, output) => {
    expect(trimmed(shell(command.slice("$ ".length)).stdout)).toBe(trimmed(output));
  });

  const commands = blocksOf(page, "sh").flatMap((block) => block.match(/^clew .*/gm) ?? []);
  test.each(commands.filter((line) => !NEEDS_MORE.test(line)))("%s gives an answer", (line) => {
    const { status, stderr } = shell([line, ...(line.includes("--submissions") ? CLASS_FLAGS : [])].join(" "));
    expect([0, 1], stderr).toContain(status);
  });

  test("links lead somewhere", () => {
    const broken = [...textOf(page).matchAll(/(?:\]\(|src=")(?!https?:|clew)([^)"#]*)#?([^)"]*)/g)].filter(
      ([, file, anchor]) => {
        const path = join(ROOT, file ? join(dirname(page), file) : page);
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

describe("the references", () => {
  const manifest = JSON.parse(textOf("package.json"));
  const commands = clew(["--help"]).stdout.match(/(?<=^ {2})\w+(?= \[options])/gm);
  const sections = textOf("docs/commands.md").split(/^(?=## )/m);
  const flagsIn = (text) => text.match(/--[a-z][\w-]*/g) ?? [];

  test.each(["", ...commands])("name every flag of clew %s", (command) => {
    const heading = `## \`${`clew ${command}`.trim()}\`\n`;
    const own = sections.find((section) => section.startsWith(heading));
    const borrowed = command === "book" ? sections.find((section) => section.startsWith("## `clew generate`")) : "";
    const [introduction, shared] = sections;
    const documented = flagsIn(introduction + shared + own + borrowed);
    const flags = clew([command, "--help"].filter(Boolean)).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
    expect(own).toBeDefined();
    expect(flags.filter((flag) => !documented.includes(flag))).toEqual([]);
  });

  test.each(Object.entries(manifest.exports).filter(([, { types }]) => types))("name all of %s", (entry, { types }) => {
    const lists = textOf(types).match(/(?<=\{).*(?=\})/g);
    const names = [join(manifest.name, entry), ...lists.join().match(/\b(?!type\b)\w+/g)];
    const manual = textOf("docs/library.md");
    expect(names.filter((name) => !new RegExp(`\`(await )?${name}[\`(]`).test(manual))).toEqual([]);
  });
});

test("every source file that the docs name exists", () => {
  const named = PAGES.flatMap((page) => textOf(page).match(/(?<=`)[\w/-]+\/[\w.-]+\.(ts|test\.js)(?=`)/g) ?? []);
  const isFound = (file) => ["", "src", "test"].some((folder) => existsSync(join(ROOT, folder, file)));
  expect(named.filter((file) => !isFound(file))).toEqual([]);
});

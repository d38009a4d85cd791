// With default settings, the command loses nothing of the user's, and does no work that it must throw away.
import { spawnSync } from "node:child_process";
import { existsSync, linkSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generate, parse, serialize } from "../../src/index.js";
import { toPng } from "../../src/png.js";
import { CLEW, clew, example, scratch, write } from "../support/command.js";

const MAZE = readFileSync(example("maze1.txt"), "utf8");
const TILES = readFileSync(example("a.txt"), "utf8");
const PICTURE = Buffer.from(toPng(generate({ rows: 6, seed: 1 })));
const MASK = "......\n......\n......\n......\n";
const REFUSED = { status: 2, stderr: expect.stringContaining("would replace an input") };
const isWindows = process.platform === "win32";

const contentOf = (name) => readFileSync(join(scratch, name));
const shell = (script) =>
  spawnSync("sh", ["-c", `clew() { "$0" '${CLEW}' "$@"; }; ${script}`, process.execPath], {
    cwd: scratch,
    encoding: "utf8",
  });

describe.skipIf(isWindows)("an input is not replaced", () => {
  test.each([
    ["solve in -o in", MAZE],
    ["solve in --json -o ./in", MAZE],
    ["solve in --as json -o in", MAZE],
    ["solve - -o in <in", MAZE],
    ["in --solve -o in", MAZE],
    ["in -o in", MAZE],
    ["exits in --from 4,5 -o in", TILES],
    [`exits '${example("a.txt")}' -o in <in`, "4 5\n"],
    ["solve in --as png -o in", PICTURE],
    ["solve in --show-walls --as png -o in", PICTURE],
    ["convert in --as json -o in", PICTURE],
    ["convert in --as svg -o in", MAZE],
    ["convert in --as num -o in", MAZE],
    ["convert in --from 1,1 --as walls -o in", MAZE],
    ["convert in --as json -o in", `\`\`\`\n${MAZE}\`\`\`\n\`\`\`\n${TILES}\`\`\`\n`],
    ["generate --mask in --as json -o in", MASK],
    ["book --count 1 --mask in -o in", MASK],
  ])("by clew %s", (line, content) => {
    write("in", content);
    expect(shell(`clew ${line}`)).toMatchObject(REFUSED);
    expect(contentOf("in")).toEqual(Buffer.from(content));
  });

  test.each([
    ["--as walls --from 1,1", MAZE, "lose its own start or goal, which --from or --to changes"],
    ["--as json", PICTURE, "lose the original picture"],
    ["--as num", MAZE, "lose what the new format cannot hold"],
    ["--from 1,1", MAZE, "the name in does not choose one; add one, such as --as"],
  ])("and clew convert in -o in %s says why", (flags, content, cause) => {
    write("in", content);
    expect(shell(`clew convert in -o in ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test.each([symlinkSync, linkSync])("through a link, even before it is read (%#)", (link) => {
    const [first, second] = ["first", "second"].map((name) => write(`${link.name}/${name}.txt`, MAZE));
    const folder = join(write(`${link.name}/out/other`, ""), "..");
    link(second, join(folder, "first.txt"));
    expect(clew(["solve", second, "-o", join(folder, "first.txt")])).toMatchObject(REFUSED);
    expect(clew(["solve", first, second, "-o", folder])).toMatchObject(REFUSED);
    expect(readFileSync(join(folder, "first.txt"), "utf8")).toBe(MAZE);
  });

  test("but by a conversion that keeps the whole maze", () => {
    write("in", MAZE);
    expect(shell("clew convert in --as json -o in")).toMatchObject({ status: 0, stderr: "" });
    expect(JSON.parse(contentOf("in")).rows).toBe(2);
    expect(serialize(parse(contentOf("in")), "walls")).toBe(MAZE);
  });
});

describe.skipIf(isWindows)("standard output", () => {
  // The file has room for a few more bytes, so that the one write is cut short and does not fail.
  test.each(["--help", "--version", "in", "in -o /dev/stdout", "info in --json", "generate --seed 1 --as svg"])(
    "that is cut short is an error in clew %s",
    (line) => {
      write("in", MAZE);
      const limited = (script) => shell(`ulimit -f 1; ${script}`);
      limited("head -c 9999 /dev/zero >nearly-full");
      write("nearly-full", contentOf("nearly-full").subarray(2));
      const stderr = expect.stringContaining("larger than this system allows");
      expect(limited(`clew ${line} >>nearly-full`)).toMatchObject({ status: 2, stderr });
    },
  );

  test("that nobody reads does not stop the files that are due", () => {
    for (const name of "abc") write(`${name}.txt`, MAZE);
    expect(shell("clew solve a.txt b.txt c.txt --as svg -o drawn/ | true").stderr).toBe("");
    expect(existsSync(join(scratch, "drawn/c.svg"))).toBe(true);
  });
});

describe("what cannot be written is refused before it is made", () => {
  // Wilson's algorithm refuses a maze this narrow as soon as it starts, so any other refusal came before the carving.
  const narrow = "generate --algorithm wilson --rows 2 --columns";

  test.each([
    [`${narrow} 2200000 -o x.svg`, /an SVG .* too large/],
    [`${narrow} 2200000 --shape hex -o x.pdf`, /a PDF .* too large/],
    [`${narrow} 2200000 --shape triangle -o x.png`, /a PNG .* too large/],
    [`${narrow} 30000 --exits 2 --cell-size 9 -o x.gif`, /a GIF .* too large/],
    [`${narrow} 30000 -o x.maz`, /only 16 by 16/],
    [`${narrow} 30000 --shape hex --as walls`, /cannot hold a hex maze/],
    [`${narrow} 30000 --shape hex`, /no text drawing/],
    [`${narrow} 30000 -o x.jpg`, /cannot write this kind of picture/],
    ["book --rows 1000 --count 1000 --paper 200x200in -o x.pdf", /past the limit of 30,000,000/],
  ])("clew %s", (line, message) => {
    expect(clew(line.split(" "))).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

test("a new maze's own openings are closed without a warning, and a saved one's with one", () => {
  expect(clew(["generate", "--seed", 1, "--as", "walls"]).stderr).toBe("");
  clew(["generate", "--seed", 1, "-o", "saved.json"]);
  expect(clew(["convert", "saved.json", "--as", "walls"]).stderr).toMatch(/closes 2 exits/);
});

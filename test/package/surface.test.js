// Everything listed here is a promise to users. Add to it sparingly, and never take from it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clew, ROOT } from "../support/command.js";

const EXPORTS = {
  ".": "MazeError canSee checkRoute costAt distances edit findExits flow fromXY generate grid isFloor neighbours parse prepare serialize smooth solve startFlow startSolve toSvg toText toXY trace traceExits",
  "./node": "readMaze",
  "./picture": "fromPixels routePixels",
  "./png": "toPng",
  "./gif": "toGif",
  "./pdf": "toBook toPdf",
};

const READING = "input-format wall floor start goal threshold order header-base diagonal";
const ENDS = "from from-xy to to-xy";
const OUTPUT = "output as animate heat-map cell-size line-width";
const MAKING = "rows columns seed shape difficulty algorithm braid mask unsolvable";
const FLAGS = {
  "": `solve walk-right version show-walls ${ENDS} ${OUTPUT} ${READING}`,
  exits: `from from-xy json ${OUTPUT} ${READING}`,
  solve: `algorithm json show-walls ${ENDS} ${OUTPUT} ${READING}`,
  info: `json ${ENDS} ${READING}`,
  convert: `like ${ENDS} ${OUTPUT} ${READING}`,
  generate: `like exits solve count title paper print ${MAKING} ${OUTPUT}`,
  book: `output title author count line-width paper per-page print ${MAKING}`,
  check: `base shortest json ${ENDS} ${READING}`,
  grade: `assignment submissions csv feedback base shortest strict user task run timeout jobs seed save junit gradescope visibility json sandbox no-sandbox roster column upload student ${ENDS} ${READING}`,
  web: "port",
};

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

test("the package has these entries", () => {
  expect(Object.keys(manifest.exports)).toEqual([...Object.keys(EXPORTS), "./browser", "./package.json"]);
});

test.each(Object.entries(EXPORTS))("%s exports %s", async (entry, names) => {
  expect(Object.keys(await import(join(ROOT, manifest.exports[entry].default))).sort()).toEqual(names.split(" "));
});

test("the command has these commands", () => {
  const [listing] = clew(["--help"]).stdout.match(/^Commands:[\s\S]*?\n\n/m);
  expect(listing.match(/(?<=^ {2})\w+/gm)).toEqual([...Object.keys(FLAGS).filter(Boolean), "help"]);
});

test.each(Object.entries(FLAGS))("clew %s takes %s", (command, flags) => {
  const { stdout } = clew([command, "--help"].filter(Boolean));
  expect(stdout.match(/(?<=^ {2}(-\w, )?--)[\w-]+/gm).sort()).toEqual([...flags.split(" "), "help"].sort());
});

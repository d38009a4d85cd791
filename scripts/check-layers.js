// Part of `npm run lint`: imports point only down the list of layers in docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** The folders of `src/`, from the top down. "." is the entry points, directly in `src/`. */
const LAYERS = [
  "cli",
  ".",
  "grading",
  "node",
  "judging",
  "formats",
  "picture",
  "book",
  "draw",
  "generate",
  "queries",
  "planner",
  "search",
  "grid",
];
const RELATIVE_IMPORT = /(?:from |import\()"(\.[^"]+)"/g;

const layerOf = (path) => LAYERS.indexOf(dirname(path).split(sep)[0]);

for (const file of readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"))) {
  const faults = Array.from(readFileSync(join("src", file), "utf8").matchAll(RELATIVE_IMPORT), ([, path]) => path)
    .filter((path) => !join(dirname(file), path).startsWith("..") && layerOf(join(dirname(file), path)) < layerOf(file))
    .map((path) => `imports ${path}, which is in a higher layer`);
  if (layerOf(file) < 0) faults.push("is in a folder that is not among the layers");
  for (const fault of faults) process.stderr.write(`src/${file} ${fault}\n`);
  if (faults.length > 0) process.exitCode = 1;
}

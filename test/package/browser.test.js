import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { ROOT } from "../support/command.js";

const { unpkg, exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const contentOf = (file, encoding) => readFileSync(join(ROOT, file), encoding);

// Neither a bare context nor a data URL can reach node_modules.
const LOADERS = {
  script: () => runInNewContext(`${contentOf(unpkg, "utf8")};Clew`, { TextDecoder, TextEncoder }),
  module: () => import(`data:text/javascript;base64,${contentOf(exports["./browser"].default, "base64")}`),
};

test.each(Object.entries(LOADERS))("the %s is the whole library, by itself", async (_, load) => {
  const bundled = await load();
  const drawing = ({ generate, parse, prepare, serialize, toSvg }) => {
    const maze = parse(serialize(generate({ rows: 9, seed: 1 }), "json"));
    return toSvg(maze, { route: prepare(maze).solve() });
  };
  expect(Object.keys(bundled).sort()).toEqual(Object.keys(library).sort());
  expect(drawing(bundled)).toBe(drawing(library));
});

test("the script means the same in a page that is not UTF-8", () => {
  const code = (encoding) => contentOf(unpkg, encoding).split("*/").slice(1).join("*/");
  expect(code("latin1") === code("utf8")).toBe(true);
});

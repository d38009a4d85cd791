import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch, write } from "../support/command.js";

const GAME = `
import { grid, type Maze, MazeError, type Position, prepare, type Route, serialize, solve } from "clew-maze";
import type { CellCosts, Change, DoorChange, PositionPair, Wrap } from "clew-maze";
import { toGif } from "clew-maze/gif";
import { readMaze } from "clew-maze/node";
import { toBook } from "clew-maze/pdf";
import { fromPixels } from "clew-maze/picture";
import { toPng } from "clew-maze/png";

const map: Maze = grid([[0, 1]], { diagonal: "around-corners", costs: { 0: 1 } });
const doubled: CellCosts<number> = (id) => id * 2;
const [wrap, thinWalls]: [Wrap, PositionPair[]] = ["both", []];
export const tiled: Maze[] = [
  grid({ rows: 1, columns: 1, data: [3] }, { costs: doubled, wrap, thinWalls }),
  grid([[3]], { costs: (id) => id - 1 }),
  grid(["a"], { costs: (letter) => letter.length }),
];
const from: Position = { row: 0, column: 0 };
export const costOf = (change: Change): number => change.cost;
const door: DoorChange = { between: [from, from], open: false };
prepare(map).edit([door, { at: from, cost: 2 }]);
export const route: Route | undefined = prepare(map).solve({ from, to: [from], fewestTurns: true });
export const files: (string | Uint8Array)[] = [serialize(map, "json").trim(), toPng(map, { route }), toGif(map), await toBook()];
export const opened: Maze[] = [await readMaze("maze1.txt"), fromPixels(new ImageData(1, 1))];

// @ts-expect-error: not a diagonal rule
grid(["."], { diagonal: true });
// @ts-expect-error: positions name their parts
solve(map, { from: [0, 0] });
// @ts-expect-error: a maze's insides are not public
map.terrain;
// @ts-expect-error: nor are the parts of a message
new MazeError("syntax", "").wording;
`;

mkdirSync(join(scratch, "node_modules"));
symlinkSync(ROOT, join(scratch, "node_modules/clew-maze"), "junction");

function typeCheck(sources, options) {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: "preserve",
    target: "es2022",
    ...options,
  };
  const files = sources.map((source, index) => write(`example-${index + 1}.ts`, source));
  write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
  const compiler = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [compiler], { cwd: scratch, encoding: "utf8" });
  return { stdout, status };
}

test("a strict browser project type-checks against the built package, with no types of Node's", () => {
  expect(typeCheck([GAME], { types: [] })).toEqual({ stdout: "", status: 0 });
});

test("every recipe for games is strict TypeScript as it stands", () => {
  const recipes = readFileSync(join(ROOT, "docs/games.md"), "utf8").match(/(?<=^```js\n)[\s\S]*?(?=^```)/gm);
  const options = { types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")], skipLibCheck: true };
  expect(recipes.length).toBeGreaterThan(5);
  expect(typeCheck(recipes, options)).toEqual({ stdout: "", status: 0 });
});

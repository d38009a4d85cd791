import { expect, test } from "vitest";
import { toGif } from "../../src/gif.js";
import { canSee, fromXY, grid, smooth, solve, toXY, trace } from "../../src/index.js";

const at = (row, column) => ({ row, column });

/** Whether a line touches a tile: their boxes overlap, and the tile's corners are not all on one side of it. */
function touches(a, b, tile) {
  const overlaps = (part) => Math.min(a[part], b[part]) <= tile[part] && tile[part] <= Math.max(a[part], b[part]);
  const side = (down, right) =>
    (tile.row + down - a.row) * (b.column - a.column) - (tile.column + right - a.column) * (b.row - a.row);
  const sides = [-0.5, 0.5].flatMap((down) => [side(down, -0.5), side(down, 0.5)]);
  return overlaps("row") && overlaps("column") && Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

test.each([{}, { diagonal: "always" }, { unitSize: 2 }])("sight agrees with geometry under %j", (options) => {
  const rows = [".......", "..#..#.", "...#...", ".......", "#....#."];
  const maze = grid(rows, options);
  const cells = rows.flatMap((text, row) => [...text].map((_, column) => at(row, column)));
  const walls = cells.filter(({ row, column }) => rows[row][column] === "#");
  const table = (sees) => cells.map((a) => cells.map((b) => sees(a, b)));
  expect(table((a, b) => canSee(maze, a, b))).toEqual(table((a, b) => !walls.some((wall) => touches(a, b, wall))));
});

test("a one-way step blocks sight both ways", () => {
  const maze = grid([".."], { oneWay: [[at(0, 0), at(0, 1)]] });
  expect([canSee(maze, at(0, 0), at(0, 1)), canSee(maze, at(0, 1), at(0, 0))]).toEqual([false, false]);
});

test("points and positions", () => {
  expect([fromXY({ x: 31.9, y: 32 }, 32), fromXY({ x: -0.5, y: 2 })]).toEqual([at(1, 0), at(2, -1)]);
  expect([toXY(at(1, 2), 32), toXY(at(1, 2))]).toEqual([
    { x: 80, y: 48 },
    { x: 2, y: 1 },
  ]);
});

test.each([Array, Uint16Array, Int32Array, Float64Array])("tile ids in a flat array (%#)", (List) => {
  const trip = { from: at(0, 0), to: at(0, 2) };
  const flat = (ids) => ({ rows: 2, columns: 3, data: List.from(ids) });
  expect(solve(grid(flat([0, 256, 0, 0, 0, 0])), trip).cost).toBe(4);
  const costs = (id) => (id === 7 ? Infinity : id - 299);
  expect(solve(grid(flat([300, 7, 300, 300, 301, 300]), { costs }), trip).cost).toBe(5);
});

test("smoothing never adds positions", () => {
  const maze = grid([".#", ".."], { diagonal: "cut-corners" });
  expect(smooth(maze, solve(maze, { from: at(0, 0), to: at(1, 1) }))).toEqual([at(0, 0), at(1, 1)]);
});

const line = grid(["..."]);
const trip = { from: at(0, 0), to: at(0, 2) };

test("a copied trace makes the same GIF", () => {
  expect(toGif(line, { trace: [...trace(line, trip)] })).toEqual(toGif(line, { trace: trace(line, trip) }));
});

test.each([
  [/no option "budget"/, () => smooth(line, solve(line, trip), { budget: 1 })],
  [/avoid is a Set, but must be an array/, () => solve(line, { ...trip, avoid: new Set() })],
  [/costs is a Map/, () => grid(["."], { costs: new Map([[".", 1]]) })],
  [/options argument is a Map/, () => grid(["."], new Map())],
  [/costs\(7\) is undefined/, () => grid([[7]], { costs: () => undefined })],
  [/canSee needs square cells/, () => canSee(grid(["."], { shape: "hex" }), at(0, 0), at(0, 0))],
  [/must be { x, y }/, () => fromXY(at(0, 0))],
  [/tileSize is 0/, () => toXY(at(0, 0), 0)],
  [/trace\[0\].at .* is outside/, () => toGif(line, { trace: [{ kind: "enter", at: at(5, 5) }] })],
])("refuses with %s", (message, call) => {
  expect(call).toThrow(message);
});

import { describe, expect, test } from "vitest";
import { edit, generate, grid, parse, solve } from "../../src/index.js";
import { carryEdits } from "../../web/worker/carry-edits.js";
import { ROOM, THIN_ROOM } from "./mazes.js";

const at = (row, column) => ({ row, column });

/** Open ground on a picture 24 pixels square, in blocks of some size. */
function photo(block) {
  const middles = Int32Array.from({ length: 24 / block }, (_, index) => index * block + (block >> 1));
  const maze = grid([...middles].map(() => ".".repeat(middles.length)));
  const placement = { kind: "pixels", xs: middles, ys: middles, width: 24, height: 24, tips: [], given: [] };
  return { ...maze, terrain: { ...maze.terrain, placement } };
}

describe("carrying edits to another reading", () => {
  test("puts up the same thin walls", () => {
    const before = parse(THIN_ROOM);
    const after = edit(before, [{ between: [at(1, 1), at(1, 2)], open: false }]);
    const { maze, lost } = carryEdits({ before, after }, parse(THIN_ROOM));
    expect([solve(maze).steps, lost]).toEqual([6, []]);
  });

  test("covers the same pixels where a photo's tiles are finer", () => {
    const before = photo(6);
    const after = edit(before, [{ at: at(1, 2), cost: Infinity }]);
    const { maze, lost } = carryEdits({ before, after }, photo(2));
    // The tile of 6 pixels is three of 2, from column 6 and row 3, so a route past its middle goes two rows out and back.
    expect([solve(maze, { from: at(4, 5), to: at(4, 9) }).steps, lost]).toEqual([8, []]);
  });

  test("names what has no place among other cells", () => {
    const before = parse(ROOM);
    const after = { ...edit(before, [{ at: at(1, 3), cost: Infinity }]), start: at(1, 1) };
    const other = generate({ rows: 4, seed: 1 });
    const { maze, lost } = carryEdits({ before, after }, other);
    expect(lost).toEqual(["your changes to the walls", "your start"]);
    expect(solve(maze).path).toEqual(solve(other).path);
  });
});

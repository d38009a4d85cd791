// Prepared mazes of thin walls, against breadth-first search; and which map gets which structure.
import { expect, test } from "vitest";
import { spaceOf } from "../../src/grid/search-space.js";
import { checkRoute, distances, generate, grid, prepare, solve } from "../../src/index.js";
import { LandmarkTables } from "../../src/planner/alt.js";
import { buildStructure } from "../../src/planner/structures.js";
import { dice } from "../support/dice.js";
import { forAll } from "../support/property.js";

const at = (row, column) => ({ row, column });

test("a prepared maze of any shape gives legal routes of the fewest steps", () => {
  const check = (roll) => {
    const shape = roll.pick(["square", "hex", "triangle", "circle"]);
    const size =
      shape === "circle" ? { rows: 3 + roll.below(14) } : { rows: 3 + roll.below(40), columns: 3 + roll.below(40) };
    const algorithm = roll.pick(["backtracker", "prim"]);
    const maze = generate(
      roll.note({ shape, ...size, algorithm, braid: roll.pick([0, 0.2, 1]), seed: roll.below(1000) }),
    );
    const [planner, cells] = [prepare(maze), distances(maze, maze.start).cells()];
    for (let turn = 0; turn < 25; turn++) {
      const from = roll.pick(cells);
      const query = { from, to: roll.pick(roll.chance(0.5) ? cells : distances(maze, from, { budget: 6 }).cells()) };
      const [route, { steps }] = [planner.solve(query), solve(maze, { ...query, algorithm: "breadth-first" })];
      expect([route.cost, route.steps, route.path.length]).toEqual([steps, steps, steps + 1]);
      expect(checkRoute(maze, route.path, query).legal).toBe(true);
    }
  };
  forAll(dice, check, 60);
});

test("a ring with no junction is walked the short way round", () => {
  const planner = prepare(grid(["......."], { wrap: "columns" }));
  expect(planner.solve({ from: at(0, 1), to: at(0, 6) }).path).toEqual([at(0, 1), at(0, 0), at(0, 6)]);
});

test("a route that is read after an edit is the route that was found", () => {
  const maze = generate({ rows: 12, seed: 1 });
  const planner = prepare(maze);
  const route = planner.solve();
  planner.edit([{ at: solve(maze).path[9], cost: Infinity }]);
  expect(route.path).toEqual(solve(maze).path);
});

const OPEN = ["......", "..#...", "......", "......"];

test.each([
  ["subgoal graph", "tiles of one cost", grid(OPEN)],
  ["corridor graph", "a maze of thin walls", generate({ rows: 8, shape: "hex", braid: 0.5, seed: 1 })],
  ["landmarks", "tiles with costs", grid(OPEN, { costs: { ".": 1, "#": 3 } })],
  ["landmarks", "open hexes", grid(OPEN, { shape: "hex" })],
  ["landmarks", "links", grid(OPEN, { links: [{ from: at(0, 0), to: at(3, 3), cost: 1 }] })],
  ["regions alone", "tiles whose corners are cut", grid(OPEN, { diagonal: "cut-corners" })],
  ["regions alone", "a corridor with a one-way step", grid(["...."], { oneWay: [[at(0, 1), at(0, 2)]] })],
])("%s is built for %s", (name, _, maze) => {
  const space = spaceOf(maze.terrain);
  expect(buildStructure(space, new LandmarkTables(space)).name).toBe(name);
});

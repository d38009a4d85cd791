import { expect, test } from "vitest";
import { edit, grid, solve, startSolve, trace } from "../../src/index.js";
import { NOTHING_AVOIDED } from "../../src/search/avoided.js";
import { suitsStops } from "../../src/search/jump-stops.js";
import { dice } from "../support/dice.js";
import { key, NaiveMap } from "../support/naive.js";
import { forAll } from "../support/property.js";
import { buildingRows, DIAGONALS, randomRows } from "../support/worlds.js";

/** Large enough that a few stops leave room for jumps, and on both sides of a word's edge. */
const SIDES = [24, 32, 35];

/** A map with a few patches of road (r) and mud (m, M). */
function patchyWorld(roll) {
  const tiles = roll.pick([randomRows, buildingRows])(roll, roll.pick(SIDES), roll.pick(SIDES));
  const rows = tiles.map((row) => [...row]);
  const options = { diagonal: roll.pick(DIAGONALS), costs: { ".": roll.pick([1, 1, 0.7]), r: 0.5, m: 1.2, M: 9 } };
  if (options.diagonal !== "never" && roll.chance(0.4)) options.diagonalCost = roll.pick([1, 1.1, 1.9, 2]);
  if (roll.chance(0.1)) options.unitSize = 2;
  const all = new NaiveMap(rows, options).all();
  for (let patches = roll.pick([0, 1, 4, 8]); patches > 0; patches--) {
    const [{ row, column }, tile] = [roll.pick(all), roll.pick([..."rmMM"])];
    for (const line of rows.slice(row, row + roll.pick([1, 2]))) line.fill(tile, column, column + roll.pick([1, 3]));
  }
  const naive = new NaiveMap(roll.note(rows.map((row) => row.join(""))), roll.note(options));
  return { naive, maze: grid(naive.rows, options), floor: all.filter((at) => naive.fits(at)) };
}

/** What is avoided lies on the route that would otherwise be taken. */
function queryOn({ maze, floor }, roll) {
  const to = Array.from({ length: roll.pick([1, 1, 3]) }, () => roll.pick(floor));
  const query = { from: roll.pick(floor), to, within: roll.pick([0, 0, 1, 2]), closest: roll.chance(0.2) };
  const usual = solve(maze, query)?.path ?? floor;
  return roll.note({ ...query, avoid: Array.from({ length: roll.pick([0, 1, 3]) }, () => roll.pick(usual)) });
}

function expectBest(naive, query, route) {
  const best = naive.best(query);
  expect(route?.cost ?? -1).toBeCloseTo(best?.cost ?? -1, 8);
  if (!route) return;
  expect(naive.walk(route.path)).toBeCloseTo(best.cost, 8);
  expect(best.ends).toContain(key(route.path.at(-1)));
  expect(route.path.slice(1).filter((at) => query.avoid.map(key).includes(key(at)))).toEqual([]);
}

function expectAsCheapAsDijkstra(maze, query, route) {
  expect(route?.cost ?? -1).toBeCloseTo(solve(maze, { ...query, algorithm: "dijkstra" })?.cost ?? -1, 8);
}

function forAllWorlds(check, runs) {
  forAll(
    dice,
    (roll) => {
      const world = patchyWorld(roll);
      if (world.floor.length > 0) check(world, roll);
    },
    runs,
  );
}

test("a few costly, cheap or avoided cells and a few goals leave routes the cheapest", () => {
  forAllWorlds((world, roll) => {
    const query = queryOn(world, roll);
    expectBest(world.naive, query, solve(world.maze, query));
  }, 10);
});

test("one query after another agrees with Dijkstra's algorithm", () => {
  forAllWorlds((world, roll) => {
    for (let count = 0; count < 6; count++) {
      const query = queryOn(world, roll);
      expectAsCheapAsDijkstra(world.maze, query, solve(world.maze, query));
    }
  }, 150);
});

test("a paused search keeps its stops while others run on the map and on an edit of it", () => {
  forAllWorlds((world, roll) => {
    const [query, other] = [queryOn(world, roll), queryOn(world, roll)];
    const edited = edit(world.maze, [{ at: roll.pick(world.floor), cost: 5 }]);
    const job = startSolve(world.maze, query);
    while (!job.advance(5)) for (const maze of [world.maze, edited]) solve(maze, other);
    expectAsCheapAsDijkstra(world.maze, query, job.result);
    expect(solve(world.maze, query)?.cost).toBe(job.result?.cost);
  }, 20);
});

test("mud and a unit in the way do not make a search visit open ground cell by cell", () => {
  const rows = Array.from({ length: 200 }, (_, row) => (row === 100 ? `${".".repeat(99)}mm` : "").padEnd(200, "."));
  const maze = grid(rows, { diagonal: "around-corners", costs: { ".": 1, m: 9 } });
  const [from, to] = [0, 199].map((column) => ({ row: 100, column }));
  const job = startSolve(maze, { from, to, avoid: [{ row: 100, column: 50 }] });
  expect(job.advance(50)).toBe(true);
  expect(job.result.cost).toBeCloseTo(197 + 2 * Math.SQRT2, 8);
});

test("jumps are chosen by how much of the floor is mud, however much of the map is wall", () => {
  const suits = (floor) => {
    const { terrain } = grid([floor, ...Array(40).fill("#".repeat(floor.length))], { costs: { ".": 1, m: 2 } });
    return suitsStops(terrain, { mostCells: 1 }, NOTHING_AVOIDED);
  };
  expect([`m${".".repeat(39)}`, "m.".repeat(20)].map(suits)).toEqual([true, false]);
});

test("a trace of jumps does not find a goal that is past the budget", () => {
  const query = { from: { row: 0, column: 0 }, to: { row: 0, column: 3 }, algorithm: "jump-point" };
  const finds = (budget) =>
    [...trace(grid(["....", "...."]), { ...query, budget })].some(({ kind }) => kind === "found");
  expect([2, 3].map(finds)).toEqual([false, true]);
});

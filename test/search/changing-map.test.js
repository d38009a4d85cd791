// A planner on maps large enough for patches, jumps and landmarks, against Dijkstra's algorithm on a map built afresh.
import { expect, test } from "vitest";
import { checkRoute, costAt, edit, grid, prepare, solve, startSolve } from "../../src/index.js";
import { dice } from "../support/dice.js";
import { forAll } from "../support/property.js";
import { buildingRows, DIAGONALS } from "../support/worlds.js";

const at = (row, column) => ({ row, column });
const SIDE = 70;

/** A planner, and a plain table of costs that is edited beside it. */
function randomGame(roll) {
  const [walls, mud] = [buildingRows(roll, SIDE, SIDE), buildingRows(roll, SIDE, SIDE)];
  const muddy = roll.pick([1, 1, 0.5, 4]);
  const costs = walls.map((row, y) =>
    [...row].map((tile, x) => (tile === "#" ? Infinity : mud[y][x] === "#" ? muddy : 1)),
  );
  const spot = () => at(roll.below(SIDE), roll.below(SIDE));
  const options = { costs: (cost) => cost, diagonal: roll.pick(DIAGONALS), unitSize: roll.pick([1, 1, 1, 2]) };
  if (roll.chance(0.25))
    options.links = Array.from({ length: 6 }, () => ({ from: spot(), to: spot(), cost: roll.pick([1, 20]) }));
  const planner = prepare(grid(costs, options));
  const build = () => {
    const [corner, size, cost] = [spot(), 1 + roll.below(3), roll.pick([Infinity, Infinity, 1, 1, muddy, 3])];
    const cells = Array.from({ length: size * size }, (_, i) =>
      at(corner.row + (i % size), corner.column + Math.floor(i / size)),
    );
    const changes = cells.filter(({ row, column }) => row < SIDE && column < SIDE).map((cell) => ({ at: cell, cost }));
    for (const change of changes) costs[change.at.row][change.at.column] = cost;
    planner.edit(changes);
  };
  const canStand = ({ row, column }) =>
    [0, options.unitSize - 1].every((down) =>
      [0, options.unitSize - 1].every((right) => costs[row + down]?.[column + right] < Infinity),
    );
  const best = (query) =>
    canStand(query.from) ? solve(grid(costs, options), { ...query, algorithm: "dijkstra" }) : undefined;
  const query = () => ({
    from: Array.from({ length: 50 }, spot).find(canStand),
    to: spot(),
    closest: roll.chance(0.3),
    within: roll.pick([0, 0, 0, 2]),
    turnCost: roll.pick([0, 0, 0, 0, 1]),
    avoid: Array.from({ length: roll.pick([0, 0, 25]) }, () => ({ at: spot(), cost: roll.pick([2, Infinity]) })),
  });
  return { planner, build, best, query, spot, canStand, costs };
}

function expectSame(route, best) {
  expect(route?.arrived).toBe(best?.arrived);
  expect(route?.cost ?? Infinity).toBeCloseTo(best?.cost ?? Infinity, 6);
}

test("routes stay exact between edits", () => {
  const check = (roll) => {
    const { planner, build, best, query } = randomGame(roll);
    for (let turn = 0; turn < 12; turn++) {
      const asked = query();
      expectSame(planner.solve(asked), best(asked));
      for (let count = roll.below(6); count > 0; count--) build();
    }
  };
  forAll(dice, check, 25);
});

test("jobs that take turns end, and are exact, although the map is edited in every frame", () => {
  const check = (roll) => {
    const { planner, build, best, query } = randomGame(roll);
    let jobs = Array.from({ length: 5 }, query).map((asked) => ({ asked, job: planner.startSolve(asked) }));
    for (let frame = 0; jobs.length > 0; frame++) {
      expect(frame).toBeLessThan(3000);
      const ended = jobs.filter(({ job }) => job.advance(roll.pick([20, 150])));
      for (const { asked, job } of ended) expectSame(job.result, best(asked));
      jobs = jobs.filter((one) => !ended.includes(one));
      build();
    }
  };
  forAll(dice, check, 30);
});

test("a field's steps lead to its goal at the cost that it gives", () => {
  const check = (roll) => {
    const { planner, build, best, query } = randomGame(roll);
    const { to } = query();
    const field = planner.flow(to);
    // The last round has more edits than the planner remembers.
    for (const edits of [1, 1, 2, 5, 9, 20, 1, 1, roll.pick([1, 1, 900])]) {
      for (let count = 0; count < edits; count++) build();
      const { from } = query();
      expect(field.at(from)).toBeCloseTo(best({ from, to })?.cost ?? Infinity, 6);
      let end = from;
      while (field.next(end)) end = field.next(end);
      expect(end).toEqual(field.at(from) < Infinity ? to : from);
    }
  };
  forAll(dice, check, 20);
});

test("a job ends at its caller's pace although something gets cheaper in every frame", () => {
  const rows = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 60 }, (_, column) => 2 + ((row * 7 + column * 13) % 5)),
  );
  const framesOf = (between) => {
    const planner = prepare(grid(rows, { costs: (cost) => cost }));
    const job = planner.startSolve({ from: at(0, 0), to: at(50, 59), avoid: [at(9, 9)] });
    let frames = 1;
    for (; !job.advance(10); frames++) between(planner, frames);
    expect(job.result.cost).toBe(planner.solve({ from: at(0, 0), to: at(50, 59), avoid: [at(9, 9)] }).cost);
    return frames;
  };
  const lower = (planner, frame) => planner.edit([{ at: at(59, 0), cost: 2 + 1 / (frame + 1) }]);
  expect(framesOf(lower)).toBeLessThanOrEqual(framesOf(() => {}) + 2);
});

test("advance(Infinity) ends a job whose route an edit has just closed", () => {
  const planner = prepare(grid(Array(40).fill(".~".repeat(20)), { costs: { ".": 1, "~": 2 } }));
  const job = planner.startSolve({ from: at(0, 0), to: at(0, 39), turnCost: 1 });
  expect(job.advance(5)).toBe(false);
  planner.edit([{ at: at(0, 1), cost: Infinity }]);
  expect([job.advance(Infinity), job.result.cost]).toEqual([true, 64]);
});

test("a planner's edits reach neither the maze that it was given, nor one that it has handed out", () => {
  const given = grid(["...", "..."], { costs: { ".": 2 } });
  const planner = prepare(given);
  planner.edit([{ at: at(0, 1), cost: 5 }]);
  const first = planner.maze;
  planner.edit([
    { at: at(0, 1), cost: Infinity },
    { between: [at(1, 0), at(1, 1)], open: false },
  ]);
  const mazes = [given, first, planner.maze];
  expect(mazes.map((maze) => costAt(maze, at(0, 1)))).toEqual([2, 5, Infinity]);
  expect(mazes.map((maze) => solve(maze, { from: at(0, 0), to: at(0, 2) })?.cost)).toEqual([4, 7, undefined]);
});

test("a list of changes with a bad one changes nothing", () => {
  const planner = prepare(grid(["..."]));
  expect(() =>
    planner.edit([
      { at: at(0, 1), cost: Infinity },
      { at: at(0, 9), cost: 1 },
    ]),
  ).toThrow("changes[1].at");
  expect(planner.solve({ from: at(0, 0), to: at(0, 2) }).cost).toBe(2);
});

test("an empty edit changes nothing, whatever has been searched before", () => {
  const [map, trip] = [grid(["....", ".#..", "..#.", "...."]), { from: at(1, 0), to: at(1, 3) }];
  const planner = prepare(map);
  solve(map, trip);
  planner.edit([]);
  expect([solve(edit(map, []), trip).cost, planner.solve(trip).cost, planner.maze]).toEqual([5, 5, map]);
});

test("a planner knows each cell's cost, and which of its earlier routes are still open", () => {
  const verdicts = new Set();
  const check = (roll) => {
    const { planner, build, query, spot, canStand, costs } = randomGame(roll);
    const trips = Array.from({ length: 8 }, () => ({ from: query().from, to: query().from }));
    const paths = trips.map((trip) => planner.solve(trip)?.path).filter(Boolean);
    for (let count = 0; count < 30; count++) build();
    for (const path of paths) {
      const isLegal = canStand(path[0]) && checkRoute(planner.maze, path, { from: path[0], to: path.at(-1) }).legal;
      expect(planner.isOpen(path)).toBe(isLegal);
      verdicts.add(isLegal);
    }
    for (const cell of Array.from({ length: 50 }, spot))
      expect(planner.costAt(cell)).toBe(costs[cell.row][cell.column]);
  };
  forAll(dice, check, 15);
  expect(verdicts.size).toBe(2);
});

test("a goal in very costly ground does not have the cheap ground searched over and over", () => {
  const side = 120;
  const costOf = (row, column) =>
    Math.max(side - row, side - column) <= 4 ? 1e5 : 1 + ((row * 7 + column * 13) % 5) / 4;
  const costs = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => costOf(row, column)),
  );
  const map = grid(costs, { costs: (cost) => cost, diagonal: "around-corners" });
  const job = startSolve(map, { from: at(0, 0), to: at(side - 1, side - 1) });
  expect(job.advance(10 * side * side)).toBe(true);
});

test("a job is exact after an edit that cuts off nearly all that it has searched", () => {
  const side = 130;
  const costs = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => 1 + ((row + column) % 2)),
  );
  const planner = prepare(grid(costs, { costs: (cost) => cost }));
  // The goal is walled in, so the job searches the whole map before it looks for the closest cell.
  const avoid = [at(side - 2, side - 1), at(side - 1, side - 2)];
  const query = { from: at(0, 0), to: at(side - 1, side - 1), avoid, closest: true };
  const job = planner.startSolve(query);
  expect(job.advance(side * side * 0.8)).toBe(false);
  planner.edit([at(0, 1), at(1, 0)].map((cell) => ({ at: cell, cost: 7 })));
  job.advance(Infinity);
  expectSame(job.result, solve(planner.maze, { ...query, algorithm: "dijkstra" }));
});

test("an empty path is not open, so a unit with no route asks again", () => {
  const planner = prepare(grid([".#"]));
  expect([[], [at(0, 0)], [at(0, 1)]].map(planner.isOpen)).toEqual([false, true, false]);
});

// What a game with many units asks: many goals, avoided cells, and whether a route is still open.
import { expect, test, vi } from "vitest";
import { createLattice } from "../../src/grid/shapes/shapes.js";
import { SquareLattice } from "../../src/grid/shapes/square.js";
import { checkRoute, costAt, distances, flow, grid, smooth, solve } from "../../src/index.js";
import { CanonicalAStar } from "../../src/search/canonical-a-star.js";
import { nearestAmong } from "../../src/search/nearest.js";
import { dice } from "../support/dice.js";
import { forAll } from "../support/property.js";

const at = (row, column) => ({ row, column });

test("the nearest of many cells is the one that measuring to each would find, in every shape", () => {
  const check = (roll) => {
    const shape = roll.pick(["square", "hex", "triangle", "circle"]);
    const wrap = ["square", "hex"].includes(shape) ? roll.pick([undefined, "both"]) : undefined;
    const lattice = createLattice({ shape, rows: 12, columns: 48, wrap });
    const cells = [...Array(12 * 48).keys()].filter((cell) => lattice.contains(Math.floor(cell / 48), cell % 48));
    const goals = Array.from({ length: 1 + roll.below(60) }, () => roll.pick(cells));
    for (const distance of [lattice.fewestSteps.bind(lattice), lattice.straightLine.bind(lattice)]) {
      const [nearest, cell, limit] = [nearestAmong(goals, distance), roll.pick(cells), roll.pick([3, Infinity])];
      expect(nearest(cell, limit)).toBeCloseTo(Math.min(limit, ...goals.map((goal) => distance(cell, goal))), 9);
    }
  };
  forAll(dice, check, 300);
});

test.each([
  ["within", { within: 1 }, "fewestSteps", undefined],
  ["closest", { closest: true }, "straightLine", 29],
])("%s does not measure from every cell to every goal", (_, option, measure, steps) => {
  const map = grid([...Array(30).fill(".".repeat(40)), ...Array(30).fill("#".repeat(40))]);
  const to = Array.from({ length: 1000 }, (_, index) => at(35 + Math.floor(index / 40), index % 40));
  const measured = vi.spyOn(SquareLattice.prototype, measure);
  expect(solve(map, { from: at(0, 0), to, ...option })?.steps).toBe(steps);
  expect(measured.mock.calls.length).toBeLessThan((30 * 40 * to.length) / 20);
  measured.mockRestore();
});

test("an avoided cell with a cost is entered only where that is cheaper, by routes and fields alike", () => {
  const [map, from, to] = [grid(["...", "..."]), at(0, 0), at(0, 2)];
  const costs = (cost) => {
    const avoid = [{ at: at(0, 1), cost }];
    return [
      solve(map, { from, to, avoid }).cost,
      flow(map, to, { avoid }).at(from),
      distances(map, from, { avoid }).at(to),
    ];
  };
  expect([costs(0.5), costs(9)]).toEqual([
    [2.5, 2.5, 2.5],
    [4, 4, 4],
  ]);
});

test.each([
  [/avoid\[0]\.cost is -1/, { avoid: [{ at: at(0, 1), cost: -1 }] }],
  [/avoid\[0]\.cost is undefined/, { avoid: [{ at: at(0, 1) }] }],
  [/avoid\[1] \{ row: 0, column: 7 } is outside/, { avoid: [at(0, 1), { at: at(0, 7), cost: 1 }] }],
  [/cannot honour a cost on avoided cells/, { avoid: [{ at: at(0, 1), cost: 1 }], algorithm: "breadth-first" }],
])("refuses with %s", (message, query) => {
  expect(() => solve(grid(["..."]), { from: at(0, 0), to: at(0, 2), ...query })).toThrow(message);
});

test("a smoothed route keeps out of the cells that its query avoided, and a copy does when told of them", () => {
  const [map, avoid] = [grid([".....", "....."]), [at(1, 2)]];
  const route = solve(map, { from: at(1, 0), to: at(1, 4), avoid });
  const crossesAvoided = (line) =>
    line.some(
      (end, index) =>
        index > 0 && end.row === 1 && line[index - 1].row === 1 && line[index - 1].column < 2 && end.column > 2,
    );
  const copy = structuredClone(route);
  expect([smooth(map, route), smooth(map, copy, { avoid }), smooth(map, copy)].map(crossesAvoided)).toEqual([
    false,
    false,
    true,
  ]);
});

test("closest passes an avoided cell that has a cost", () => {
  const route = solve(grid(["...#."]), {
    from: at(0, 0),
    to: at(0, 4),
    closest: true,
    avoid: [{ at: at(0, 1), cost: 5 }],
  });
  expect([route.cost, route.path.at(-1)]).toEqual([7, at(0, 2)]);
});

test("closest is measured from a large unit's nearest cell", () => {
  const map = grid([".......", ".......", "..###..", "..#.#..", "..###..", ".......", "......."], { unitSize: 2 });
  expect(solve(map, { from: at(0, 2), to: at(3, 3), closest: true }).steps).toBe(0);
});

test("a link between neighbours is taken as a link where that saves a turn", () => {
  const map = grid(["..", "#."], { links: [{ from: at(0, 1), to: at(1, 1), cost: 2 }] });
  const check = (turnCost) =>
    checkRoute(map, [at(0, 0), at(0, 1), at(1, 1)], { from: at(0, 0), to: at(1, 1), turnCost });
  expect([check(5), check(0.5)]).toEqual([3, 2.5].map((cost) => ({ legal: true, shortest: true, cost, faults: [] })));
});

test("checkRoute searches only when it is asked whether the route is shortest", () => {
  const [map, query] = [grid([".~.", "..."], { costs: { ".": 1, "~": 5 } }), { from: at(0, 0), to: at(0, 2) }];
  const searched = vi.spyOn(CanonicalAStar.prototype, "advance");
  const check = checkRoute(map, [at(0, 0), at(0, 1), at(0, 2)], query);
  expect([check.legal, check.cost, searched.mock.calls.length]).toEqual([true, 6, 0]);
  expect([check.shortest, check.shortest, searched.mock.calls.length]).toEqual([false, false, 1]);
  searched.mockRestore();
});

test("costAt gives a cell's cost, and Infinity for a wall", () => {
  const map = grid([".~#"], { costs: { ".": 1, "~": 2.5 } });
  expect([0, 1, 2].map((column) => costAt(map, at(0, column)))).toEqual([1, 2.5, Infinity]);
  expect(() => costAt(map, at(1, 0))).toThrow("outside");
});

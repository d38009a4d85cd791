import fc from "fast-check";
import { expect, test } from "vitest";
import { grid, isFloor, neighbours, solve } from "../../src/index.js";
import { checkRoute } from "../../src/judging/check-route.js";
import { forAll } from "../support/property.js";

const at = (row, column) => ({ row, column });
const path = (text) => text.split(" ").map((pair) => at(...pair.split(",").map(Number)));
const ROOM = grid(["....", ".#..", "...."]);
const ACROSS = { from: at(0, 0), to: at(2, 3) };

const position = fc.record({ row: fc.nat(3), column: fc.nat(4) }).map(({ row, column }) => at(row, column));
const maps = fc
  .tuple(
    fc.array(fc.string({ unit: fc.constantFrom(..."...~#"), minLength: 5, maxLength: 5 }), {
      minLength: 4,
      maxLength: 4,
    }),
    fc.constantFrom({}, { diagonal: "always" }, { diagonal: "around-corners", diagonalCost: 1.5 }, { shape: "hex" }),
    fc.constantFrom({}, { wrap: "both" }, { oneWay: [path("1,1 1,2")] }, { thinWalls: [path("2,1 2,2")] }),
  )
  .map(([rows, shape, rules]) => grid(rows, { costs: { ".": 1, "~": 2.5 }, ...shape, ...rules }));
const queries = fc.record(
  {
    from: position,
    to: fc.array(position, { minLength: 1, maxLength: 2 }),
    within: fc.nat(1),
    closest: fc.boolean(),
    fewestTurns: fc.boolean(),
    turnCost: fc.constantFrom(0, 0.7),
    avoid: fc.array(position, { maxLength: 2 }),
  },
  { requiredKeys: ["from", "to"] },
);

test("what solve finds is legal and shortest, at the same cost, under any options", () => {
  forAll(
    fc.tuple(maps, queries),
    ([map, query]) => {
      const route = isFloor(map, query.from) && solve(map, query);
      if (!route) return;
      const check = checkRoute(map, route.path, query);
      expect(check).toEqual({ legal: true, shortest: true, cost: expect.closeTo(route.cost), faults: [] });
    },
    600,
  );
});

test("the first fault of any path is its first step that neighbours does not list", () => {
  forAll(
    fc.tuple(maps, fc.array(position, { minLength: 1, maxLength: 4 })),
    ([map, steps]) => {
      if (!isFloor(map, steps[0])) return;
      const isListed = (to, step) =>
        step === 0 || neighbours(map, steps[step - 1]).some((next) => next.row === to.row && next.column === to.column);
      const { faults } = checkRoute(map, steps, { from: steps[0], to: steps.at(-1) });
      expect(faults[0]?.step ?? -1).toBe(steps.findIndex((to, step) => !isListed(to, step)));
    },
    600,
  );
});

test.each([
  ["0,0 0,1 1,1 2,1 2,2 2,3", {}, [["through-wall", 2]]],
  ["0,0 -1,0 0,0 0,1 0,2 0,3 1,3 2,3", {}, [["through-wall", 1]]],
  ["0,0 0,1 0,2 0,3 1,3 2,3", { avoid: [at(0, 3)] }, [["through-wall", 3]]],
  ["0,0 0,2 0,3 1,3 2,3", {}, [["gap", 1]]],
  [
    "0,1 0,2 0,3 1,3",
    {},
    [
      ["wrong-end", 0],
      ["wrong-end", 3],
    ],
  ],
  ["0,0 0,1", { to: at(1, 1), closest: true }, []],
  ["0,0", { to: at(1, 1), closest: true }, [["wrong-end", 0]]],
])("%s with %j", (text, query, faults) => {
  const check = checkRoute(ROOM, path(text), { ...ACROSS, ...query });
  expect(check.faults.map(({ code, step }) => [code, step])).toEqual(faults);
  expect([check.legal, check.cost < Infinity]).toEqual([faults.length === 0, faults.length === 0]);
});

test("turns count only where the query says so", () => {
  const stairs = path("0,0 0,1 0,2 1,2 1,3 2,3");
  expect(checkRoute(ROOM, stairs, ACROSS)).toMatchObject({ shortest: true, cost: 5 });
  expect(checkRoute(ROOM, stairs, { ...ACROSS, fewestTurns: true })).toMatchObject({ legal: true, shortest: false });
  expect(checkRoute(ROOM, stairs, { ...ACROSS, turnCost: 2 })).toMatchObject({ shortest: false, cost: 11 });
});

test("a named search does not change what is shortest", () => {
  const [room, query] = [grid(["...", "...", "..."]), { from: at(0, 0), to: at(0, 1), algorithm: "stack" }];
  expect(checkRoute(room, solve(room, query).path, query)).toMatchObject({ legal: true, shortest: false });
});

test("an empty path is wrong, and what is not a path is refused", () => {
  expect(checkRoute(ROOM, [], ACROSS).faults).toEqual([{ code: "wrong-end", step: 0 }]);
  expect(() => checkRoute(ROOM, [[0, 0]], ACROSS)).toThrow(/path\[0\] is \[0,0\]/);
  expect(() => checkRoute(ROOM, undefined, ACROSS)).toThrow(/must be an array/);
  expect(() => checkRoute(ROOM, [], { ...ACROSS, turncost: 1 })).toThrow(/no option/);
});

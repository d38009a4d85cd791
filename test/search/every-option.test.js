import { describe, expect, test } from "vitest";
import { distances, edit, findExits, flow, grid, isFloor, neighbours, prepare, solve, trace } from "../../src/index.js";
import { dice } from "../support/dice.js";
import { key, NaiveMap } from "../support/naive.js";
import { forAll } from "../support/property.js";
import { isRefused, randomQuery, randomWorld } from "../support/worlds.js";

const EXACT = ["dijkstra", "a-star", "jump-point"];
const ALGORITHMS = ["stack", "recursive", "breadth-first", ...EXACT];

/** Whether a named algorithm refuses a query. Which it may refuse is for refusals.test.js to say. */
function refuses(maze, query) {
  try {
    solve(maze, query);
    return false;
  } catch (error) {
    expect(error).toMatchObject({ code: "invalid-option", message: expect.stringContaining(query.algorithm) });
    return true;
  }
}

function deepFreeze(value) {
  if (typeof value === "object") for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  return value;
}

/** Runs a check on random maps and queries. Everything is frozen, so a call that changed its input would throw. */
function forAllWorlds(check, runs) {
  forAll(
    dice,
    (roll) => {
      const world = randomWorld(roll);
      const make = () => grid(deepFreeze(world.rows), deepFreeze(world.options));
      if (isRefused(world)) return expect(make).toThrow(expect.objectContaining({ code: "invalid-option" }));
      const query = randomQuery(roll, world.naive);
      if (query) check({ ...world, maze: make(), query: deepFreeze(query), roll });
    },
    runs,
  );
}

function expectLegal(naive, query, route, best) {
  expect(route === undefined).toBe(best === undefined);
  if (!route) return;
  const turns = Math.max(0, route.waypoints.length - 2);
  expect([route.path[0], route.steps, route.arrived]).toEqual([query.from, route.path.length - 1, best.arrived]);
  expect(best.ends).toContain(key(route.path.at(-1)));
  expect(naive.walk(route.path) + turns * (query.turnCost ?? 0)).toBeCloseTo(route.cost, 8);
  // A cell under the unit at its start is not avoided.
  const avoided = (query.avoid ?? []).filter((at) => !naive.over(at).map(key).includes(key(query.from))).map(key);
  expect(route.path.filter((at) => avoided.includes(key(at)))).toEqual([]);
  expect(route.path.filter((at) => route.waypoints.map(key).includes(key(at)))).toEqual(route.waypoints);
}

function expectBest(naive, query, route, best) {
  expectLegal(naive, query, route, best);
  if (route) expect(route.cost).toBeCloseTo(best.cost, 8);
  if (route && query.fewestTurns) expect(Math.max(0, route.waypoints.length - 2)).toBe(best.turns);
}

describe("every grid option with every query option, against a naive solver", () => {
  test("solve and a planner find a best route", () => {
    forAllWorlds(({ maze, naive, query }) => {
      const best = naive.best(query);
      const routes = [solve(maze, query), prepare(maze).solve(query)];
      for (const route of routes) expectBest(naive, query, route, best);
    }, 2500);
  });

  test.each(ALGORITHMS)("%s honours every option of a query, or refuses it", (algorithm) => {
    let answered = 0;
    forAllWorlds(({ maze, naive, query }) => {
      if (refuses(maze, { ...query, algorithm })) return;
      answered++;
      const route = solve(maze, { ...query, algorithm });
      const best = naive.best(query);
      const mustBeBest = EXACT.includes(algorithm) || query.fewestTurns || query.turnCost;
      (mustBeBest ? expectBest : expectLegal)(naive, query, route, best);
      if (algorithm === "breadth-first" && best?.arrived)
        expect(route.steps).toBe(naive.best({ ...query, stepsOnly: true }).cost);
    }, 1000);
    expect(answered).toBeGreaterThan(20);
  });

  test("neighbours and isFloor describe the same map", () => {
    forAllWorlds(({ maze, naive }) => {
      for (const at of naive.all()) {
        expect(neighbours(maze, at).map(key).sort()).toEqual(
          [...new Set(naive.steps(at).map(({ to }) => key(to)))].sort(),
        );
        expect(isFloor(maze, at)).toBe(naive.cost(at) < Infinity);
      }
    }, 300);
  });

  test("distances reach what the budget allows", () => {
    forAllWorlds(({ maze, naive, query, roll }) => {
      const starts = [query.from, ...[query.to].flat().filter((at) => naive.fits(at) && roll.chance(0.5))];
      const budget = roll.pick([undefined, 0, 0.9, 3, 6]);
      const inReach = [...naive.explore(starts).values()].filter(({ cost }) => cost < (budget ?? Infinity) + 1e-9);
      const field = distances(maze, starts, { budget });
      solve(maze, query);
      expect(field.cells().map(key).sort()).toEqual(inReach.map(({ at }) => key(at)).sort());
      for (const { at, cost } of inReach) expect(field.at(at)).toBeCloseTo(cost, 8);
      expect(naive.all().filter((at) => field.at(at) < Infinity)).toHaveLength(inReach.length);
    }, 500);
  });

  test("following a flow is a cheapest route", () => {
    forAllWorlds(({ maze, naive, query: { from, to } }) => {
      const field = flow(maze, to);
      const path = [from];
      for (let next = field.next(from); next; next = field.next(next)) path.push(next);
      const best = naive.best({ from, to });
      expect(best ? best.ends : [key(from)]).toContain(key(path.at(-1)));
      expect(naive.walk(path)).toBeCloseTo(best?.cost ?? 0, 8);
    }, 500);
  });

  test("an edited maze is the maze that grid would make, and the old one is unchanged", () => {
    forAllWorlds(({ maze, naive, rows, options, query, roll }) => {
      solve(maze, { ...query, algorithm: "a-star" });
      const costs = { ...(options.costs ?? { ".": 1 }), "+": 7 };
      const tiles = rows.map((row) => [...row]);
      const changes = Array.from({ length: 1 + roll.below(3) }, () => {
        const [at, tile] = [roll.pick(naive.all()), roll.pick("#.+")];
        tiles[at.row][at.column] = tile;
        return { at, cost: costs[tile] ?? Infinity };
      });
      const edited = edit(maze, changes);
      const after = new NaiveMap(
        tiles.map((row) => row.join("")),
        { ...options, costs },
      );
      if (after.fits(query.from)) expectBest(after, query, solve(edited, query), after.best(query));
      expectBest(naive, query, solve(maze, query), naive.best(query));
    }, 800);
  });

  test("every way of finding exits finds those that a flood fill does", () => {
    forAllWorlds(({ maze, naive, query: { from } }) => {
      const onEdge = ({ row, column }) =>
        (!naive.wrapsRows && [0, naive.height - naive.unitSize].includes(row)) ||
        (!naive.wrapsColumns && [0, naive.width - naive.unitSize].includes(column));
      const reached = naive.explore([from]);
      const exits = naive.all().filter((at) => onEdge(at) && reached.has(key(at)));
      expect(findExits(maze, from)).toEqual(exits);
      for (const algorithm of ["recursive", "stack", "breadth-first"]) {
        expect(findExits(maze, from, { algorithm }).map(key).sort()).toEqual(exits.map(key).sort());
      }
    }, 500);
  });

  test("a trace starts at the start, enters each cell once, and finds what solve does", () => {
    forAllWorlds(({ maze, query, roll }) => {
      const algorithm = roll.pick(ALGORITHMS);
      if (refuses(maze, { ...query, algorithm })) return;
      const events = [...trace(maze, { ...query, algorithm })];
      const route = solve(maze, { ...query, algorithm });
      const entered = events.filter(({ kind }) => kind === "enter").map(({ at }) => key(at));
      expect(events[0]).toEqual({ kind: "enter", at: query.from });
      expect(new Set(entered).size).toBe(entered.length);
      expect(events.filter(({ kind }) => kind === "found").map(({ at }) => at)).toEqual(
        route?.arrived ? [route.path.at(-1)] : [],
      );
      if (algorithm !== "stack" && algorithm !== "recursive") return;
      const stack = [];
      for (const { kind, at } of events) {
        if (kind === "enter") stack.push(at);
        if (kind === "back") expect(stack.pop()).toEqual(at);
      }
      expect(stack).toEqual(route?.path ?? []);
    }, 800);
  });
});

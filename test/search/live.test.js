// Edits, links, budgets and paused searches, crossed with every other option, against the naive solver.
import { expect, test } from "vitest";
import { checkRoute, distances, edit, flow, grid, prepare, solve, startFlow, startSolve } from "../../src/index.js";
import { dice } from "../support/dice.js";
import { key, NaiveMap } from "../support/naive.js";
import { forAll } from "../support/property.js";
import { buildingRows, DIAGONALS, isRefused, randomQuery, randomWorld } from "../support/worlds.js";

const at = (row, column) => ({ row, column });

function forAllWorlds(check, runs) {
  const attempt = (roll) => {
    const world = randomWorld(roll, true);
    const query = !isRefused(world) && randomQuery(roll, world.naive);
    if (query?.avoid && roll.chance(0.5))
      query.avoid = roll.note(query.avoid.map((cell) => ({ at: cell, cost: roll.pick([0, 0.5, 3, Infinity]) })));
    if (query) check({ ...world, maze: grid(world.rows, world.options), query, roll });
  };
  forAll(dice, attempt, runs);
}

function finished(job, between = () => {}) {
  while (!job.advance(2)) between();
  return job.result;
}

function expectBest(naive, query, route) {
  const best = naive.best(query);
  expect(route?.arrived).toBe(best?.arrived);
  if (!route) return;
  expect(route.cost).toBeCloseTo(best.cost, 8);
  expect(best.ends).toContain(key(route.path.at(-1)));
  if (!query.turnCost && !query.fewestTurns && !query.avoid?.[0].at)
    expect(naive.walk(route.path)).toBeCloseTo(route.cost, 8);
}

/** Changes a tile or a door, and returns the change and the world after it. */
function randomEdit(roll, { rows, options, naive }) {
  const cell = roll.pick(naive.all());
  const other = roll.pick(naive.around(cell))?.to;
  if (other && naive.unitSize === 1 && roll.chance(0.3)) {
    const [between, open] = [[cell, other], roll.chance(0.5)];
    const without = (pairs = []) => pairs.filter((pair) => `${pair.map(key).sort()}` !== `${between.map(key).sort()}`);
    const changed = {
      ...options,
      thinWalls: [...without(options.thinWalls), ...(open ? [] : [between])],
      oneWay: without(options.oneWay),
    };
    return [
      { between, open },
      { rows, options: changed, naive: new NaiveMap(rows, changed) },
    ];
  }
  const costs = { ...(options.costs ?? { ".": 1 }), "+": 7, "-": 0.05 };
  const tile = roll.pick("##..+-");
  const tiles = rows.with(cell.row, [...rows[cell.row]].with(cell.column, tile).join(""));
  const changed = { ...options, costs };
  return [
    { at: cell, cost: costs[tile] ?? Infinity },
    { rows: tiles, options: changed, naive: new NaiveMap(tiles, changed) },
  ];
}

test("every exact search takes links and keeps to a budget, at once or paused", () => {
  forAllWorlds(({ maze, naive, query }) => {
    const disturb = () => solve(maze, { from: query.from, to: at(0, 0) });
    const routes = [
      solve(maze, query),
      solve(maze, { ...query, algorithm: "dijkstra" }),
      prepare(maze).solve(query),
      finished(startSolve(maze, query), disturb),
      finished(prepare(maze).startSolve(query), disturb),
    ];
    for (const route of routes) expectBest(naive, query, route);
    expect(routes[3]?.path).toEqual(routes[0]?.path);
    if (!routes[0]) return;
    const { shortest, cost } = checkRoute(maze, routes[0].path, query);
    expect(shortest).toBe(true);
    expect(cost).toBeCloseTo(routes[0].cost, 8);
  }, 1200);
});

test("a planner stays exact under any series of edits, and so does a job under way", () => {
  forAllWorlds(({ maze, roll, ...first }) => {
    const planner = prepare(maze);
    let world = first;
    for (let turn = 0; turn < 6; turn++) {
      const query = randomQuery(roll, world.naive);
      const job = query && planner.startSolve(query);
      const isUnderWay = job && !job.advance(1 + roll.below(6));
      const [change, after] = randomEdit(roll, world);
      planner.edit([roll.note(change)]);
      world = after;
      if (!query || !world.naive.fits(query.from)) continue;
      for (const route of [planner.solve(query), solve(planner.maze, query)]) expectBest(world.naive, query, route);
      if (isUnderWay) expectBest(world.naive, query, finished(job));
    }
  }, 500);
});

test("a flow gives each cell the cost that a query from it would, its goal's own cost included", () => {
  forAllWorlds(({ maze, naive, query: { from, to, within, avoid = [], budget = Infinity }, roll }) => {
    if (
      avoid.some((cell) =>
        naive
          .over(cell.at ?? cell)
          .map(key)
          .includes(key(from)),
      )
    )
      return;
    const goals = [to]
      .flat()
      .slice(0, 3)
      .map((goal) => ({ at: goal, cost: roll.pick([0, 0, -4, 2]) }));
    const field = finished(startFlow(maze, goals, { within, avoid, budget }));
    const costTo = (goal) => (naive.best({ from, to: goal.at, within, avoid })?.cost ?? Infinity) + goal.cost;
    const best = Math.min(...goals.map(costTo));
    if (best > budget + 1e-9) return expect([field.at(from), field.next(from)]).toEqual([Infinity, undefined]);
    expect(field.at(from)).toBeCloseTo(best, 8);
    const path = [from];
    for (let next = field.next(from); next; next = field.next(next)) path.push(next);
    if (!avoid[0]?.at) expect(naive.walk(path) + field.at(path.at(-1))).toBeCloseTo(best, 8);
  }, 1000);
});

test("distances weigh avoided cells as a route does", () => {
  forAllWorlds(({ maze, naive, query: { from, avoid, budget } }) => {
    const [field, best] = [distances(maze, from, { avoid, budget }), naive.explore([from], { avoid, budget })];
    for (const cell of naive.all()) expect(field.at(cell)).toBeCloseTo(best.get(key(cell))?.cost ?? Infinity, 8);
  }, 200);
});

test("a planner's field is that of the map as it now is, however many edits come between reads", () => {
  forAllWorlds(({ maze, roll, query: { to, within, avoid, budget }, ...first }) => {
    const goals = [to].flat().map((goal) => ({ at: goal, cost: roll.pick([0, 0, -4, 2]) }));
    const planner = prepare(maze);
    const field = planner.flow(goals, { within, avoid, budget });
    let world = first;
    for (let turn = 0; turn < 10; turn++) {
      const [change, after] = randomEdit(roll, world);
      planner.edit([roll.note(change)]);
      world = after;
      if (roll.chance(0.4)) continue;
      const fresh = flow(grid(world.rows, world.options), goals, { within, avoid, budget });
      for (const cell of world.naive.all()) expect(field.at(cell)).toBeCloseTo(fresh.at(cell), 8);
    }
  }, 250);
});

test("wide patches of one cost, where steps are pruned, give Dijkstra's costs through many edits", () => {
  const check = (roll) => {
    const [walls, mud] = [buildingRows(roll, 40, 40), buildingRows(roll, 40, 40)];
    const rows = walls.map((row, index) => row.replace(/\./g, (_, column) => (mud[index][column] === "#" ? "~" : ".")));
    const options = {
      costs: { ".": 1, "~": roll.pick([0.3, 1.2, 900]) },
      diagonal: roll.pick(DIAGONALS),
    };
    if (options.diagonal !== "never") options.diagonalCost = roll.pick([1, Math.SQRT2, 2]);
    const planner = prepare(grid(rows, options));
    const spot = () => at(roll.below(40), roll.below(40));
    for (let turn = 0; turn < 25; turn++) {
      const [from, to] = [spot(), spot()];
      planner.edit([
        { at: spot(), cost: roll.pick([Infinity, 1, 0.3]) },
        { at: from, cost: 1 },
      ]);
      const { maze } = planner;
      const costs = [planner.solve({ from, to })?.cost, solve(maze, { from, to })?.cost, flow(maze, to).at(from)];
      for (const cost of costs) expect(cost ?? Infinity).toBeCloseTo(distances(maze, from).at(to), 6);
    }
  };
  forAll(dice, check, 40);
});

test("a job goes on through edits that leave its route alone", () => {
  const planner = prepare(grid(Array(3).fill(".".repeat(60)).with(1, "~".repeat(60)), { costs: { ".": 1, "~": 2 } }));
  let cost = 2;
  const job = planner.startSolve({ from: at(0, 0), to: at(0, 59) });
  expect(finished(job, () => planner.edit([{ at: at(2, 30), cost: ++cost }])).cost).toBe(59);
});

test("edits do not pile up cost levels", () => {
  let maze = grid(["..."]);
  for (let cost = 2; cost < 600; cost++) maze = edit(maze, [{ at: at(0, 1), cost }]);
  expect([solve(maze, { from: at(0, 0), to: at(0, 2) }).cost, maze.terrain.costs.levels.length]).toEqual([600, 2]);
});

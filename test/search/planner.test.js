import { afterEach, describe, expect, test, vi } from "vitest";
import { terrainOf } from "../../src/grid/maze.js";
import { generate, grid, parse, prepare, serialize, solve } from "../../src/index.js";
import { HubLabels } from "../../src/planner/hierarchy/hub-labels.js";
import { buildSubgoalHierarchy, SubgoalSearch } from "../../src/planner/subgoals/subgoal-graph.js";

const tileMaze = (braid) => parse(serialize(generate({ rows: 30, braid, seed: 1 }), "tiles"));
const pillars = Array.from({ length: 41 }, (_, row) => (row % 4 === 2 ? "..#." : "....").repeat(10));
const ACROSS = { from: { row: 2, column: 0 }, to: { row: 38, column: 39 } };

afterEach(() => vi.restoreAllMocks());

describe("a planner", () => {
  test.each([
    ["a perfect maze", tileMaze(0), {}],
    ["a braided maze", tileMaze(0.5), {}],
    ["a hall of pillars, with diagonals", grid(pillars, { diagonal: "around-corners" }), ACROSS],
  ])("answers from its hierarchy in %s", (_, maze, query) => {
    const find = vi.spyOn(SubgoalSearch.prototype, "find");
    expect(prepare(maze).solve(query).cost).toBeCloseTo(solve(maze, { ...query, algorithm: "dijkstra" }).cost, 8);
    expect(find).toHaveBeenCalledOnce();
  });

  test("leaves its hierarchy alone for a query that it would answer wrongly", () => {
    const find = vi.spyOn(SubgoalSearch.prototype, "find");
    expect(prepare(tileMaze(0.5)).solve({ turnCost: 3 }).arrived).toBe(true);
    expect(find).not.toHaveBeenCalled();
  });

  test("crosses a maze in far fewer edges than the route has turns", () => {
    const find = vi.spyOn(HubLabels.prototype, "find");
    const { waypoints } = prepare(tileMaze(0)).solve();
    expect(find.mock.results[0].value.arcs.length).toBeLessThan(waypoints.length / 10);
  });
});

describe("the subgoal hierarchy", () => {
  test("of a perfect maze has no core, and has labels", () => {
    const { hierarchy, speedUp } = buildSubgoalHierarchy(terrainOf(tileMaze(0)));
    expect(hierarchy.count).toBeGreaterThan(300);
    expect([hierarchy.isCore.includes(1), speedUp]).toEqual([false, expect.any(HubLabels)]);
  });

  test("of a hall of pillars has four subgoals for each", () => {
    const { subgoals } = buildSubgoalHierarchy(terrainOf(grid(pillars, { diagonal: "around-corners" })));
    expect(subgoals.count).toBe(4 * 100);
  });

  test("scans no further than the nearest subgoal on each side", () => {
    const rows = ["..........", "..........", "..........", "..........", ".........."];
    const maze = grid(rows.with(0, ".....#....").with(1, "........#."), { diagonal: "around-corners" });
    const { subgoals, scanner } = buildSubgoalHierarchy(terrainOf(maze));
    const found = [];
    scanner.scanAround({ row: 0, column: 0 }, found);
    // (2, 7) is h-reachable too, but one of the shortest paths to it passes through (1, 4).
    expect(found.map((subgoal) => [subgoals.rows[subgoal], subgoals.columns[subgoal]])).toEqual([[1, 4]]);
  });
});

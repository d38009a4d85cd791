import { describe, expect, test } from "vitest";
import { contract } from "../../src/planner/hierarchy/contraction.js";
import { packHierarchy } from "../../src/planner/hierarchy/hierarchy.js";
import { HierarchyQuery } from "../../src/planner/hierarchy/hierarchy-query.js";
import { HubLabels } from "../../src/planner/hierarchy/hub-labels.js";
import { selectLandmarks } from "../../src/planner/hierarchy/landmarks.js";
import { NO_MIDDLE, WeightedGraph } from "../../src/planner/hierarchy/weighted-graph.js";
import { dice } from "../support/dice.js";
import { forAll } from "../support/property.js";

function graphOf(count, edges) {
  const graph = new WeightedGraph(count);
  for (const [one, other, cost] of edges) graph.join(one, other, cost, NO_MIDDLE);
  return graph;
}

function floydWarshall(count, edges) {
  const nodes = [...Array(count).keys()];
  const distance = nodes.map((from) => nodes.map((to) => (from === to ? 0 : Infinity)));
  for (const [one, other, cost] of edges) [distance[one][other], distance[other][one]] = [cost, cost];
  for (const via of nodes)
    for (const row of distance) for (const to of nodes) row[to] = Math.min(row[to], row[via] + distance[via][to]);
  return distance;
}

/** Checks random graphs that are no grids: contracted fully, in part, or not at all. */
function forAllHierarchies(check) {
  forAll(dice, (roll) => {
    const count = 1 + roll.below(30);
    const edges = Array.from({ length: roll.below(3 * count) }, () => [
      roll.below(count),
      roll.below(count),
      1 + roll.below(9),
    ]).filter(([one, other]) => one !== other);
    const graph = graphOf(count, roll.note(edges));
    const hierarchy = packHierarchy(graph, contract(graph, roll.pick([Infinity, 100, 0])));
    check({ hierarchy, distance: floydWarshall(count, edges), roll });
  });
}

describe("contracting the middle of a path 1 - 0 - 2 of cost 4", () => {
  const shortcutsWith = (...others) => {
    const graph = graphOf(4, [[1, 0, 2], [0, 2, 2], ...others]);
    expect(contract(graph, Infinity)[0]).toBe(0);
    return graph.middles.slice(graph.first[1], graph.end[1]).filter((middle) => middle === 0).length;
  };

  test("needs no shortcut where one edge is a witness", () => {
    expect(shortcutsWith([1, 2, 4])).toBe(0);
  });

  test("needs no shortcut where two edges are", () => {
    const graph = graphOf(4, [
      [1, 0, 2],
      [0, 2, 2],
      [1, 3, 1],
      [3, 2, 3],
    ]);
    // This much work is spent on the first node, so the other three stay as they were left.
    expect([...contract(graph, 1)]).toEqual([0]);
    expect(graph.find(1, 2)).toBe(-1);
  });

  test("needs one where the other path costs more", () => {
    expect(shortcutsWith([1, 2, 5])).toBe(1);
  });
});

test("each edge leads upward, or within the core", () => {
  forAllHierarchies(({ hierarchy: { order, isCore, first, targets } }) => {
    for (const [rank, node] of order.entries()) {
      for (const target of targets.slice(first[node], first[node + 1]))
        expect(isCore[node] ? isCore[target] === 1 : order.indexOf(target) > rank).toBe(true);
    }
  });
});

test("the arcs from a search or from hub labels join the ends, at the distance that Floyd-Warshall gives", () => {
  forAllHierarchies(({ hierarchy, distance, roll }) => {
    const { count, first, targets, costs } = hierarchy;
    const [start, goal] = [0, 1].map(() => ({
      neighbours: { items: [0], length: 1 },
      edgeCost: () => 0,
      lowerBound: () => 0,
    }));
    const query = new HierarchyQuery(hierarchy, selectLandmarks(hierarchy, roll.pick([0, 2, 8])), start, goal);
    const labels = !hierarchy.isCore.includes(1) && roll.chance(0.5) && HubLabels.build(hierarchy, count * count * 2);
    for (let trip = 0; trip < 10; trip++) {
      const [from, to] = [roll.below(count), roll.below(count)];
      if (distance[from][to] === Infinity) continue;
      [start.neighbours.items[0], goal.neighbours.items[0]] = [from, to];
      const { firstNode, arcs, lastNode } = labels ? labels.find(start, goal) : query.run();
      let [node, cost] = [from, 0];
      for (const arc of arcs) {
        const ends = [first.findLastIndex((edge) => edge <= arc >> 1), targets[arc >> 1]];
        expect(ends[arc & 1]).toBe(node);
        [node, cost] = [ends[1 - (arc & 1)], cost + costs[arc >> 1]];
      }
      expect([firstNode, lastNode, node, cost]).toEqual([from, to, to, distance[from][to]]);
    }
  });
});

test("labels that would pass their limit are not built", () => {
  const graph = graphOf(3, [
    [0, 1, 1],
    [1, 2, 1],
  ]);
  const hierarchy = packHierarchy(graph, contract(graph, Infinity));
  expect([HubLabels.build(hierarchy, 4), HubLabels.build(hierarchy, 6)]).toEqual([undefined, expect.any(HubLabels)]);
});

test("a landmark's distances are the true ones from a node of the same component", () => {
  forAllHierarchies(({ hierarchy, distance }) => {
    const { count, distances } = selectLandmarks(hierarchy, 2);
    for (let landmark = 0; landmark < count; landmark++) {
      const measured = (node) => distances[node * count + landmark];
      for (const [node, row] of distance.entries())
        expect(measured(node)).toBe(row.find((cost, other) => cost < Infinity && measured(other) === 0));
    }
  });
});

/** Most of a game's trips are short and meet no wall. Checking for that is much quicker than any search. */
import { hasDirection } from "../grid/direction.js";
import { type Cell, positionOf } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { cheapestCost, costToEnter } from "../grid/terrain.js";
import { addCanonicalPath, directionOf, type Leg, stepsOf, type Walk } from "../grid/walk.js";
import type { Avoided } from "./avoided.js";

/**
 * A walk that would be cheapest on an empty map, where one with at most one turn lies wholly on the cheapest floor.
 * Only a link could beat it. Square cells with no wrap only.
 */
export function directWalk(space: SearchSpace, start: Cell, goal: Cell, avoid: Avoided): Walk | undefined {
  const { terrain } = space;
  const from = positionOf(terrain, start);
  const to = positionOf(terrain, goal);
  const legs: Leg[] = [];
  addCanonicalPath(legs, to.row - from.row, to.column - from.column, terrain.diagonal !== "never");
  return isClear(space, start, legs, avoid) || isClear(space, start, legs.reverse(), avoid)
    ? { start, legs }
    : undefined;
}

function isClear({ terrain, graph }: SearchSpace, start: Cell, legs: readonly Leg[], avoid: Avoided): boolean {
  const cheapest = cheapestCost(terrain);
  for (let index = 0, cell = start; index < legs.length; index++) {
    const direction = directionOf(legs[index]);
    for (let steps = stepsOf(legs[index]); steps > 0; steps--) {
      if (!hasDirection(graph.open[cell], direction)) return false;
      cell = graph.step(cell, direction);
      if (costToEnter(terrain, cell) > cheapest || (avoid.size > 0 && avoid.has(cell))) return false;
    }
  }
  return true;
}

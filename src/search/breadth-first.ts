import { lowestBit } from "../core/bit-grid.js";
import type { Graph } from "../core/graph.js";
import type { Target } from "./target.js";
import type { Trail } from "./trail.js";

/**
 * Spreads from the trail's starts a step at a time, so each cell is reached in the fewest steps. It ignores costs.
 * Returns true as soon as it reaches the target, which is then the trail's last cell.
 * Takes time in proportion to the cells reached.
 */
export function breadthFirstSearch(graph: Graph, trail: Trail, target: Target): boolean {
  if (trail.length > 0 && target.has(trail.at(0))) return true;

  // The trail's own visit order serves as the queue.
  for (let visit = 0; visit < trail.length; visit++) {
    const cell = trail.at(visit);
    for (let open = graph.open[cell]; open !== 0; open &= open - 1) {
      const direction = lowestBit(open);
      if (trail.canStep(cell, direction) && target.has(trail.step(cell, direction))) return true;
    }
  }
  return false;
}

/**
 * Breadth-first search (Moore, "The shortest path through a maze", 1959). Reaches each cell in the fewest steps,
 * whatever they cost, in time proportional to the cells reached.
 */
import { lowestBit } from "../grid/bit-grid.js";
import { DIRECTION_COUNT } from "../grid/direction.js";
import type { Graph } from "../grid/graph.js";
import { NO_CELL } from "../grid/position.js";
import type { SearchTree } from "./search-tree.js";
import type { Target } from "./target.js";

/**
 * Grows the tree from its starts. Returns true as soon as it reaches the target, which is then the tree's last cell,
 * and false once there is no cell left. After `most` cells it pauses and returns undefined; call it again to go on.
 */
export function breadthFirstSearch(
  graph: Graph,
  tree: SearchTree,
  target: Target,
  most = Infinity,
): boolean | undefined {
  if (tree.length > 0 && target.has(tree.at(0))) return true;

  // This loop carries most large searches, so it writes the tree's arrays itself. The visit order is the queue.
  const { memory } = tree;
  memory.makeRoom(Math.ceil(most) * DIRECTION_COUNT);
  const { marks, order } = memory;
  const { open } = graph;
  const { only } = target;
  const hasOthers = only === NO_CELL && target.goals.length > 0;
  let { count } = memory;
  let visit = memory.expanded;
  const pause = Math.min(order.length, visit + Math.ceil(most));
  for (; visit < count && visit < pause; visit++) {
    const cell = order[visit];
    // Leaving out the way back leaves one way on in a corridor, which the processor learns to expect.
    for (let ways = open[cell] & ~(1 << (marks[memory.slotOf(cell)] - 1)); ways !== 0; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const next = graph.step(cell, direction);
      const slot = memory.slotOf(next);
      if (marks[slot] !== 0) continue;
      marks[slot] = graph.wayBack(cell, direction) + 1;
      order[count++] = next;
      if (next === only || (hasOthers && target.has(next))) {
        memory.count = count;
        return true;
      }
    }
  }
  [memory.count, memory.expanded] = [count, visit];
  return visit < count ? undefined : false;
}

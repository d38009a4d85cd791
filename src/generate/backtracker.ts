import type { Cell } from "../core/position.js";
import type { Carving } from "./carving.js";
import type { Random } from "./random.js";

/**
 * Carves onward at random until stuck, then backs up to the last cell with an unreached neighbour.
 * It makes long, winding corridors and few dead ends. Takes time in proportion to the cells, and a byte for each.
 */
export function backtracker(carving: Carving, random: Random): void {
  const graph = carving.possible;
  const isUnreached = (neighbour: Cell): boolean => !carving.isReached(neighbour);
  const wayBack = new Uint8Array(graph.open.length);
  const first = carving.anyCell(random);

  for (let cell = first; ; ) {
    const ways = carving.ways(cell, isUnreached);
    if (ways !== 0) {
      const direction = random.direction(ways);
      const back = graph.wayBack(cell, direction);
      cell = carving.carve(cell, direction);
      wayBack[cell] = back;
    } else if (cell === first) return;
    else cell = graph.step(cell, wayBack[cell]);
  }
}

/** A map with every step and link turned round, for a search that starts at the goals. */
import { lowestBit } from "../grid/bit-grid.js";
import { Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import { groupLinks, type LinksByCell, type SearchSpace } from "../grid/search-space.js";

/** Derives the steps into each cell. Only thin walls can make a step one-way, and a door that an edit closes does not. */
export function reversedGraph({ terrain, graph }: SearchSpace): Graph {
  if (!terrain.walls) return graph;
  const reversed = new Uint8Array(graph.open.length);
  for (let cell = 0; cell < reversed.length; cell++) {
    for (let ways = graph.open[cell]; ways !== 0; ways &= ways - 1) {
      const direction = lowestBit(ways);
      reversed[graph.step(cell, direction)] |= 1 << graph.wayBack(cell, direction);
    }
  }
  return new Graph(graph.lattice, reversed);
}

/** Derives the links into each cell, each with its ends swapped. */
export function reversedLinks({ linksFrom }: SearchSpace): LinksByCell | undefined {
  return (
    linksFrom && groupLinks([...linksFrom.values()].flat().map(({ from, to, cost }) => ({ from: to, to: from, cost })))
  );
}

/** Brings both up to date after an edit that has changed only the steps among some cells. */
export function patchReversed(space: SearchSpace, cells: Iterable<Cell>, haveLinksChanged: boolean): void {
  if (haveLinksChanged) space.derived.delete(reversedLinks);
  const reversed = space.peek(reversedGraph);
  if (!reversed || reversed === space.graph) return;
  const { graph, lattice } = space;
  for (const cell of cells) {
    reversed.open[cell] = 0;
    for (const direction of lattice.moves(cell)) {
      const from = lattice.neighbour(cell, direction);
      if (from !== NO_CELL && graph.isOpen(from, graph.wayBack(cell, direction))) reversed.open[cell] |= 1 << direction;
    }
  }
}

/**
 * Connected-component labelling by union-find, over runs of floor where it can (He, Chao and Suzuki, "A run-based
 * two-scan labeling algorithm", 2008). Takes time and memory that grow linearly.
 */

import { BitRanks, leftNeighbours, lowestBit, mapWords, rowStart, WORD_SHIFT } from "../grid/bit-grid.js";
import { DisjointSets } from "../grid/collections.js";
import { type Cell, positionOf } from "../grid/position.js";
import { type SearchSpace, spaceOf } from "../grid/search-space.js";
import type { Terrain } from "../grid/terrain.js";

/** Gives a floor cell's component. No route joins two components, though one-way steps may also bar the way within one. */
export type ComponentOf = (cell: Cell) => number;

/** Labels the connected components of a map. */
export function connectedComponents(terrain: Terrain): ComponentOf {
  return regions(spaceOf(terrain));
}

/** The same, as a derivation. */
export function regions(space: SearchSpace): ComponentOf {
  return hasRuns(space.terrain) ? joinRuns(space) : joinCells(space);
}

/** Whether a map's components can be labelled by runs, which is some fifty times as quick as by cells. */
export function hasRuns({ shape, walls, wrap, diagonal }: Terrain): boolean {
  return shape === "square" && !walls && !wrap && diagonal !== "always";
}

/** Whether straight steps over the floor bits reach all that can be reached. Only "always" squeezes any further. */
export function isFourConnected(terrain: Terrain): boolean {
  return hasRuns(terrain) && !terrain.links;
}

/** Each run of floor along a row is one thing, and is joined to the runs that it touches in the row above. */
function joinRuns({ clearance: floor, linksFrom }: SearchSpace): ComponentOf {
  const { words, stride } = floor;
  const runStarts = new BitRanks(mapWords(floor, (index) => words[index] & ~leftNeighbours(words, index)));
  const runAt = (index: number, bit: number): number => runStarts.countThrough(index, bit) - 1;
  const runs = new DisjointSets(runStarts.total);
  for (let index = rowStart(floor, 1); index < rowStart(floor, floor.rows); index++) {
    const touching = words[index] & words[index - stride];
    for (let firsts = touching & ~(touching << 1); firsts !== 0; firsts &= firsts - 1) {
      runs.join(runAt(index, lowestBit(firsts)), runAt(index - stride, lowestBit(firsts)));
    }
  }
  const runOf = (cell: Cell): number => {
    const { row, column } = positionOf(floor, cell);
    return runAt(rowStart(floor, row) + (column >> WORD_SHIFT), column);
  };
  for (const links of linksFrom?.values() ?? []) for (const { from, to } of links) runs.join(runOf(from), runOf(to));
  return (cell) => runs.find(runOf(cell));
}

function joinCells({ graph, linksFrom }: SearchSpace): ComponentOf {
  const cells = new DisjointSets(graph.open.length);
  for (let cell = 0; cell < graph.open.length; cell++) {
    for (let ways = graph.open[cell]; ways !== 0; ways &= ways - 1) cells.join(cell, graph.step(cell, lowestBit(ways)));
  }
  for (const links of linksFrom?.values() ?? []) for (const { from, to } of links) cells.join(from, to);
  return (cell) => cells.find(cell);
}

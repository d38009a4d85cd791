/**
 * Repairs a search's labels after edits (Ramalingam and Reps, "An incremental algorithm for a generalization of the
 * shortest-path problem", 1996). Every cell whose way ran through a step that is now closed or dearer loses its label.
 * The cells that border on those, and the cells at the edits, are opened again. Takes time for the labels lost; the
 * caller then carries the search on, which also finds any way that has become cheaper.
 *
 *     s → → → → →        s → o # . .
 *       ↘ → → → →          ↘ o o o o        # is the new wall, . has lost its label, and o is open again
 */
import { lowestBit } from "../grid/bit-grid.js";
import { IntList } from "../grid/collections.js";
import { cellsAround, type Graph } from "../grid/graph.js";
import { type Cell, NO_CELL } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import type { Moves } from "../search/canonical-a-star.js";
import { BY_LINK, CLOSED, type Labels } from "../search/labels.js";
import type { Edit } from "./map-editor.js";

/**
 * Repairs the labels of a search that took these moves. Returns the cells that lost their labels.
 * Past `mostLost` of those it gives up and returns nothing, and the labels are then of no use.
 */
export function repairLabels(
  space: SearchSpace,
  moves: Moves,
  labels: Labels,
  edits: readonly Edit[],
  mostLost: number,
): Int32Array | undefined {
  const touched = new Set(edits.flatMap((edit) => edit.touched));
  const dearer = new Set(edits.flatMap((edit) => edit.dearer));
  const broken = [...touched].filter((cell) => isBroken(labels, moves.graph, dearer, cell));
  const cleared = clearSubtrees(labels, moves, broken, mostLost);
  if (cleared.length > mostLost) return undefined;
  for (const cell of touched) reopen(labels, cell);
  const { graph, linksFrom } = moves;
  for (let index = 0; index < cleared.length; index++) {
    const cell = cleared[index];
    // Among thin walls a step may lead in where none leads out.
    if (space.terrain.walls) for (const near of cellsAround(space.lattice, cell)) reopen(labels, near);
    else
      for (let ways = graph.open[cell]; ways !== 0; ways &= ways - 1) reopen(labels, graph.step(cell, lowestBit(ways)));
  }
  for (const [from, links] of linksFrom ?? [])
    if (labels.markOf(from) !== 0 && links.some(({ to }) => labels.markOf(to) === 0)) reopen(labels, from);
  return cleared;
}

/** Whether the step by which a cell was reached is closed, or may cost more than it did. */
function isBroken(labels: Labels, graph: Graph, dearer: ReadonlySet<Cell>, cell: Cell): boolean {
  const mark = labels.markOf(cell);
  const from = labels.cameFrom(cell, graph);
  if (mark === 0) return false;
  if (dearer.has(cell) || dearer.has(from)) return true;
  return from !== NO_CELL && mark !== BY_LINK && !graph.isOpen(from, graph.wayBack(cell, mark - 1));
}

/** Takes the labels from some cells, and from all that were reached through them, until more than so many have lost theirs. */
function clearSubtrees(labels: Labels, { graph, linksFrom }: Moves, roots: readonly Cell[], most: number): Int32Array {
  const cleared = new IntList();
  const clear = (cell: Cell): void => {
    labels.marks[labels.slotOf(cell)] = 0;
    cleared.push(cell);
  };
  roots.forEach(clear);
  for (let index = 0; index < cleared.length && cleared.length <= most; index++) {
    const cell = cleared.items[index];
    for (let ways = graph.open[cell]; ways !== 0; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const next = graph.step(cell, direction);
      if (labels.markOf(next) === graph.wayBack(cell, direction) + 1) clear(next);
    }
    if (linksFrom) for (const { to } of linksFrom.get(cell) ?? []) if (labels.cameFrom(to, graph) === cell) clear(to);
  }
  return cleared.view();
}

function reopen(labels: Labels, cell: Cell): void {
  const slot = labels.slotOf(cell);
  if (labels.marks[slot] < CLOSED) return;
  labels.marks[slot] -= CLOSED;
  labels.open.push(cell, labels.costs[slot]);
}

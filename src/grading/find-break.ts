import type { Graph } from "../core/graph.js";
import { type Cell, NO_CELL, positionOf } from "../core/position.js";
import type { MarkedCells } from "./marked-cells.js";
import { type Fault, named } from "./verdict.js";

/** A way that the marks may have been meant to go on: across a wall, or over one cell that has no mark. */
interface Repair {
  readonly from: Cell;
  readonly over?: Cell;
  readonly to: Cell;
}

/**
 * Says why the marks do not lead from the start to the goal. `reached` holds those that can be followed from the
 * start, nearest first. A winding route lies beside itself in many places, so the break is sought at loose ends.
 */
export function findBreak(whole: Graph, marked: MarkedCells, reached: ReadonlySet<Cell>): Fault {
  const place = (cell: Cell): string => named(positionOf(whole.lattice, cell));
  const loose = marked.cells.filter((cell) => marked.isLoose(cell));
  const sidesWithLooseEnds = new Set(Array.from(loose, (cell) => reached.has(cell)));
  const isLikely = (cell: Cell): boolean => marked.isLoose(cell) || !sidesWithLooseEnds.has(reached.has(cell));
  const looseness = ({ from, to }: Repair): number => Number(marked.isLoose(from)) + Number(marked.isLoose(to));

  let best: Repair | undefined;
  for (const repair of repairs(whole, marked, reached)) {
    if (repair.over === undefined && !(isLikely(repair.from) && isLikely(repair.to))) continue;
    if (!best || looseness(repair) > looseness(best)) best = repair;
  }
  if (best && best.over === undefined) {
    const message = `The route goes through the wall between ${place(best.from)} and ${place(best.to)}.`;
    return { code: "through-wall", message, at: positionOf(whole.lattice, best.to) };
  }
  if (best?.over !== undefined && isLikely(best.from) && isLikely(best.to)) {
    const message = `The route has a gap: there is no mark at ${place(best.over)}.`;
    return { code: "gap", message, at: positionOf(whole.lattice, best.over) };
  }
  const followed = [...reached];
  const last = followed.findLast((cell) => marked.isLoose(cell)) ?? followed[followed.length - 1];
  const message = `The marks lead from the start only as far as ${place(last)}, and do not join the finish.`;
  return { code: "gap", message, at: positionOf(whole.lattice, last) };
}

function* repairs(whole: Graph, marked: MarkedCells, reached: ReadonlySet<Cell>): Generator<Repair> {
  const { lattice } = whole;
  const isBeyond = (cell: Cell): boolean => cell !== NO_CELL && marked.has(cell) && !reached.has(cell);
  for (const from of reached) {
    for (const direction of lattice.moves(from)) {
      const next = lattice.neighbour(from, direction);
      if (isBeyond(next)) yield { from, to: next };
      if (!whole.isOpen(from, direction) || marked.has(next)) continue;
      for (const onward of lattice.moves(next)) {
        const to = lattice.neighbour(next, onward);
        if (whole.isOpen(next, onward) && isBeyond(to)) yield { from, over: next, to };
      }
    }
  }
}

// Judges a route that is given in no order, as marks on a drawing, and finds where a wrong one breaks.

import { bitCount } from "../grid/bit-grid.js";
import type { Maze } from "../grid/maze.js";
import { type Cell, NO_CELL, positionOf } from "../grid/position.js";
import { cellsOf } from "../grid/walk.js";
import { AStar } from "../search/a-star.js";
import { Target } from "../search/target.js";
import { hamiltonianPath } from "./hamiltonian-path.js";
import type { InducedSubgraph } from "./induced-subgraph.js";
import { lengthFaults } from "./path.js";
import { type Fault, MOST_FAULTS, named } from "./verdict.js";

/** A way that the marks may have been meant to go on: across a wall, or over one cell that has no mark. */
interface Repair {
  readonly from: Cell;
  readonly over?: Cell;
  readonly to: Cell;
}

/** Trying each one takes a search. */
const MOST_MISSING_MARKS_TRIED = 3;

/** Judges whether marks form one route that uses each once and, where `shortest` is asked for, at the least cost. */
export function judgeMarks(maze: Maze, marked: InducedSubgraph, shortest: boolean): Fault[] {
  const { visited, direct } = explore(maze, marked);
  if (!direct) return [findBreak(marked, new Set(visited))];
  const usesAll = direct.length === marked.cells.length;
  const route = usesAll ? direct : hamiltonianPath(marked);
  if (route === "impossible")
    return findMissingMark(marked) ?? strayMarks(maze, marked, new Set(visited), new Set(direct));
  if (shortest) return lengthFaults(maze, marked.cells.length - 1, route === "undecided" ? undefined : route);
  const message = "The marks are too tangled to tell whether they form one route. List its positions or moves instead.";
  return route === "undecided" ? [{ code: "undecided", message }] : [];
}

/** The marks that can be reached from the start, and the cheapest way among them to the goal. */
function explore({ terrain }: Maze, marked: InducedSubgraph): { visited: Int32Array; direct?: Int32Array } {
  const { graph, start, goal } = marked;
  const search = new AStar({ space: { terrain, graph }, starts: [start], target: new Target(graph.lattice) });
  search.advance(Infinity);
  const visited = search.record.visited();
  const visit = visited.indexOf(goal);
  if (visit < 0) return { visited };
  return { visited, direct: cellsOf(graph.lattice, search.walkTo(search.record.closed.items[visit])) };
}

function strayMarks(
  maze: Maze,
  marked: InducedSubgraph,
  reached: ReadonlySet<Cell>,
  direct: ReadonlySet<Cell>,
): Fault[] {
  const stray = (cell: Cell, why: string): Fault => {
    const at = positionOf(maze, cell);
    return { code: "stray-mark", message: `The mark at ${named(at)} ${why}.`, at };
  };
  const extra = marked.cells.filter((cell) => !direct.has(cell));
  const plain = extra.filter((cell) => !reached.has(cell) || marked.isDeadEnd(cell)).subarray(0, MOST_FAULTS);
  if (plain.length === 0) {
    const advice = "Mark every square of the route, and none that the search only tried";
    return [stray(extra[0], `may be left over: no route from start to finish uses each mark once. ${advice}`)];
  }
  return Array.from(plain, (cell) =>
    stray(cell, reached.has(cell) ? "is a dead end; mark only the route itself" : "is not joined to the route"),
  );
}

/**
 * Says why the marks do not lead from the start to the goal. `reached` holds those that can be followed from the
 * start, nearest first. A winding route lies beside itself in many places, so the break is sought at dead ends.
 */
function findBreak(marked: InducedSubgraph, reached: ReadonlySet<Cell>): Fault {
  const { whole } = marked;
  const place = (cell: Cell): string => named(positionOf(whole.lattice, cell));
  const deadEnds = marked.cells.filter((cell) => marked.isDeadEnd(cell));
  const sidesWithDeadEnds = new Set(Array.from(deadEnds, (cell) => reached.has(cell)));
  const isLikely = (cell: Cell): boolean => marked.isDeadEnd(cell) || !sidesWithDeadEnds.has(reached.has(cell));
  const deadEndCount = ({ from, to }: Repair): number => Number(marked.isDeadEnd(from)) + Number(marked.isDeadEnd(to));

  let best: Repair | undefined;
  for (const repair of repairs(marked, reached)) {
    if (repair.over === undefined && !(isLikely(repair.from) && isLikely(repair.to))) continue;
    if (!best || deadEndCount(repair) > deadEndCount(best)) best = repair;
  }
  if (best && best.over === undefined) {
    const message = `The route goes through the wall between ${place(best.from)} and ${place(best.to)}.`;
    return { code: "through-wall", message, at: positionOf(whole.lattice, best.to) };
  }
  if (best?.over !== undefined && isLikely(best.from) && isLikely(best.to)) return gapAt(marked, best.over);
  const followed = [...reached];
  const last = followed.findLast((cell) => marked.isDeadEnd(cell)) ?? followed[followed.length - 1];
  const message = `The marks lead from the start only as far as ${place(last)}, and do not join the finish.`;
  return { code: "gap", message, at: positionOf(whole.lattice, last) };
}

/**
 * A route that touches itself still joins its ends when a mark is left out. This looks for that mark: between two
 * dead ends, or else with marks all round it, and such that the marks would be right with it.
 */
function findMissingMark(marked: InducedSubgraph): Fault[] | undefined {
  const { whole } = marked;
  const around = (cell: Cell): Cell[] =>
    whole.lattice.moves(cell).flatMap((way) => (whole.isOpen(cell, way) ? [whole.step(cell, way)] : []));
  const deadEnds = marked.cells.filter((cell) => marked.isDeadEnd(cell));
  const isCandidate = (cell: Cell): boolean =>
    deadEnds.length > 0
      ? deadEnds.length === 2 && deadEnds.every((end) => around(cell).includes(end))
      : around(cell).every((next) => marked.has(next));
  for (let cell = 0, tried = 0; cell < whole.open.length && tried < MOST_MISSING_MARKS_TRIED; cell++) {
    if (marked.has(cell) || bitCount(whole.open[cell]) < 2 || !isCandidate(cell)) continue;
    if (Array.isArray(hamiltonianPath(marked.with(cell)))) return [gapAt(marked, cell)];
    tried++;
  }
  return undefined;
}

function gapAt({ whole }: InducedSubgraph, cell: Cell): Fault {
  const at = positionOf(whole.lattice, cell);
  return { code: "gap", message: `The route has a gap: there is no mark at ${named(at)}.`, at };
}

function* repairs(marked: InducedSubgraph, reached: ReadonlySet<Cell>): Generator<Repair> {
  const { whole } = marked;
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

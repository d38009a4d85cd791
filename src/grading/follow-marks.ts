import type { Cell } from "../core/position.js";
import type { MarkedCells } from "./marked-cells.js";
import { Threading } from "./threading.js";

/** Each guess looks at every mark, and this many looks take a fraction of a second. */
const MOST_LOOKS = 1_000_000;

/**
 * Looks for a route from the start to the goal that uses each mark once: a Hamiltonian path.
 * That is hard in general, so the search is bounded. It says `"impossible"` only where it has proved so.
 */
export function followMarks(marked: MarkedCells): Cell[] | "impossible" | "undecided" {
  if (marked.start === marked.goal) return marked.cells.length === 1 ? [marked.start] : "impossible";
  const untried = [new Threading(marked)];
  for (let looks = 0; untried.length > 0; looks += marked.cells.length) {
    if (looks > MOST_LOOKS) return "undecided";
    const threading = untried.pop() as Threading;
    if (!threading.settle()) continue;
    const route = threading.isWhole ? threading.route() : undefined;
    if (route) return route;
    if (!threading.isWhole) untried.push(threading, threading.fork());
  }
  return "impossible";
}

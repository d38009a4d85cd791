import { IntList } from "../grid/collections.js";
import { exitTest } from "../grid/exits.js";
import { locate, locateStart } from "../grid/locate.js";
import { type Maze, terrainOf } from "../grid/maze.js";
import { badOption, checkChoice } from "../grid/options.js";
import { type Cell, type Position, positionOf, type Size } from "../grid/position.js";
import { latticeOf } from "../grid/search-space.js";
import type { Lattice } from "../grid/shapes/lattice.js";
import { search } from "../planner/searches.js";
import type { SearchResult } from "../search/problem.js";
import { exploreAll } from "./find-exits.js";
import { poseProblem, type Query } from "./query.js";

const KINDS = ["enter", "back", "found"] as const;
const [ENTER, BACK, FOUND] = KINDS.keys();
const KIND_BITS = 2;
const KIND_MASK = 3;

/** One thing that a search did: `"enter"` a cell, go `"back"` out of one, or `"found"` after entering a goal or exit. */
export interface TraceEvent {
  readonly kind: (typeof KINDS)[number];
  readonly at: Position;
}

/** What a recording holds, as plain data that can be sent to a worker. */
export interface RecordedSearch {
  /** Each event as `cell << 2 | kind`. */
  readonly events: Int32Array;
  /** Whether the cells entered and not yet left are a stack, and so a way from the start. */
  readonly hasStack: boolean;
  /** Of a search that leaps: for each cell entered, the one that it leapt from. */
  readonly leapsFrom?: Int32Array | undefined;
}

/** A trace at four bytes an event, which can be read in any order and any number of times. */
export class Recording implements RecordedSearch, Iterable<TraceEvent> {
  readonly #size: Size;
  readonly events: Int32Array;
  readonly hasStack: boolean;
  readonly leapsFrom: Int32Array | undefined;

  constructor(size: Size, { events, hasStack, leapsFrom }: RecordedSearch) {
    this.#size = size;
    this.events = events;
    this.hasStack = hasStack;
    this.leapsFrom = leapsFrom;
  }

  /** How many events there are. */
  get length(): number {
    return this.events.length;
  }

  /** The kind of the nth event. */
  kind(index: number): TraceEvent["kind"] {
    return KINDS[this.events[index] & KIND_MASK];
  }

  /** The cell of the nth event. */
  cell(index: number): Cell {
    return this.events[index] >> KIND_BITS;
  }

  *[Symbol.iterator](): Iterator<TraceEvent> {
    for (let index = 0; index < this.length; index++) {
      yield { kind: this.kind(index), at: positionOf(this.#size, this.cell(index)) };
    }
  }
}

/** What the search for a route did, in order. The start is entered first. */
export function trace(maze: Maze, query: Query = {}): Iterable<TraceEvent> {
  return recordSearch(maze, query);
}

/** What the recursive search for exits did, in order. */
export function traceExits(maze: Maze, from: Position): Iterable<TraceEvent> {
  return recordExits(maze, from);
}

/** {@link trace}, as a recording. */
export function recordSearch(maze: Maze, query: Query): Recording {
  const problem = poseProblem(maze, query);
  const result = search(problem, query.algorithm);
  return replay(maze, result, (cell) => problem.target.has(cell));
}

/** {@link traceExits}, as a recording. */
export function recordExits(maze: Maze, from: Position): Recording {
  const terrain = terrainOf(maze);
  return replay(maze, exploreAll(terrain, locateStart(terrain, "from", from), "recursive"), exitTest(terrain));
}

/** A caller's trace as a recording. Only its events count, so a copy such as `[...trace(maze)]` plays the same. */
export function recordingOf(maze: Maze, given: Iterable<TraceEvent>): Recording {
  const lattice = latticeOf(terrainOf(maze));
  const events = given instanceof Recording ? given.events : packEvents(lattice, given);
  return new Recording(maze, { events, hasStack: movesLikeWalker(lattice, events) });
}

function packEvents(lattice: Lattice, given: Iterable<TraceEvent>): Int32Array {
  const events = typeof given === "object" && given?.[Symbol.iterator] ? [...given] : [];
  if (events[0]?.kind !== "enter") throw badOption("trace", given, "what trace or traceExits returns");
  const pack = (event: TraceEvent, index: number): number =>
    (locate(lattice, `trace[${index}].at`, event?.at) << KIND_BITS) |
    KINDS.indexOf(checkChoice(`trace[${index}].kind`, event.kind, KINDS));
  return Int32Array.from(events, pack);
}

/** A list of events does not name its search. One with a stack backs up, or else walks straight to its goal. */
function movesLikeWalker(lattice: Lattice, events: Int32Array): boolean {
  for (let event = 1; event < events.length; event++) {
    if ((events[event] & KIND_MASK) === BACK) return true;
    if (lattice.fewestSteps(events[event - 1] >> KIND_BITS, events[event] >> KIND_BITS) > 1) return false;
  }
  return (events[events.length - 1] & KIND_MASK) === FOUND;
}

/** Works out the events from the visit order alone, so that no search has to report as it goes. */
function replay(size: Size, result: SearchResult, isFound: (cell: Cell) => boolean): Recording {
  const events = new IntList();
  const record = (kind: number, cell: Cell): void => events.push((cell << KIND_BITS) | kind);
  const entered = new Uint8Array(size.rows * size.columns);
  const stack = new IntList();
  for (const cell of result.record.visited()) {
    if (entered[cell]) continue;
    entered[cell] = 1;
    if (result.backtrack) {
      // To enter this cell, the search must have backed up to the one that it was entered from.
      while (stack.length > 0 && stack.top() !== result.backtrack.cameFrom(cell)) record(BACK, stack.pop());
      stack.push(cell);
    }
    record(ENTER, cell);
    if (isFound(cell)) record(FOUND, cell);
  }
  while (!result.walk && stack.length > 0) record(BACK, stack.pop());
  const hasStack = result.backtrack !== undefined;
  return new Recording(size, { events: events.view(), hasStack, leapsFrom: result.leapsFrom?.() });
}

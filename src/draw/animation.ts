/**
 * A search or a carving as a sequence of frames, for a GIF, a terminal or the page. Moving from one frame to another
 * takes time linear in the events between them.
 */

import { IntList } from "../grid/collections.js";
import type { Direction } from "../grid/direction.js";
import { createMaze, type Maze, terrainOf } from "../grid/maze.js";
import { type Cell, positionOf } from "../grid/position.js";
import { latticeOf } from "../grid/search-space.js";
import type { Recording } from "../queries/trace.js";
import { type Progress, STATE } from "./scene/fills.js";

/** What one frame of an animation shows. */
export interface AnimationFrame {
  readonly maze: Maze;
  readonly progress: Progress;
}

/** Some work that can be watched, in a GIF or a terminal. */
export interface Animation {
  readonly steps: number;
  /** How things stand after some steps. Ask in rising order; a result is valid only until the next call. */
  after(steps: number): AnimationFrame;
}

/** When the frames of an animation fall. */
export interface Schedule {
  /** The steps done by each frame, from none to all. */
  readonly stops: readonly number[];
  /** Milliseconds for which a frame is shown. */
  readonly delay: number;
}

const LONGEST_PLAY = 10_000;
const SLOWEST_FRAME = 160;
const FASTEST_FRAME = 50;
const NO_CELLS = new Int32Array(0);

/** Gives each step a frame where there is time for it, and otherwise fits them all into ten seconds. */
export function schedule({ steps }: Animation, mostFrames = Infinity): Schedule {
  const frames = Math.max(1, Math.min(steps, mostFrames, LONGEST_PLAY / FASTEST_FRAME));
  const stops = Array.from({ length: frames + 1 }, (_, frame) => Math.round((frame * steps) / frames));
  return { stops, delay: Math.min(SLOWEST_FRAME, LONGEST_PLAY / frames) };
}

/** A search, from the cell where it began. */
export function searchAnimation(given: Maze, recording: Recording): Animation {
  const maze = createMaze(terrainOf(given), { start: positionOf(given, recording.cell(0)), goals: given.goals });
  const playback = new Playback(maze, recording);
  return { steps: playback.length, after: (steps) => ({ maze, progress: playback.seek(steps) }) };
}

/** A thin-walled maze being made, from its passages as pairs of cells in the order carved. The ends come last. */
export function carvingAnimation(maze: Maze, passages: Int32Array): Animation {
  const terrain = terrainOf(maze);
  const lattice = latticeOf(terrain);
  const finished = terrain.walls ?? new Uint8Array(maze.rows * maze.columns);
  const walls = finished.map((_, cell) => lattice.sides(cell).reduce((closed, side) => closed | (1 << side), 0));
  const states = new Uint8Array(walls.length);
  for (const cell of passages) states[cell] = STATE.entered;
  const open = (cell: Cell, toward: Cell): void => {
    const side = lattice.sides(cell).find((way) => lattice.neighbour(cell, way) === toward) as Direction;
    walls[cell] &= finished[cell] | ~(1 << side);
    states[cell] = 0;
  };
  let opened = 0;
  const after = (steps: number): AnimationFrame => {
    const latest = passages.subarray(opened, 2 * steps);
    for (; opened < 2 * steps; opened++) open(passages[opened], passages[opened ^ 1]);
    const isDone = opened === passages.length;
    const active = isDone ? NO_CELLS : latest.filter((_, index) => index % 2 === 1);
    const progress = { states, stack: NO_CELLS, active, found: [] };
    return { maze: isDone ? maze : createMaze({ ...terrain, walls }), progress };
  };
  return { steps: passages.length / 2, after };
}

/** A wavefront is about this many times the square root of the cells behind it. */
const WAVEFRONT_LENGTH = 1.5;

/** A recorded search that can be moved to any event, in time linear in the events between. */
export class Playback {
  readonly #recording: Recording;
  readonly #states: Uint8Array;
  /** The cells entered and not yet left. */
  readonly #entered = new IntList();
  readonly #found: Cell[] = [];
  #position = 0;

  constructor(maze: Maze, recording: Recording) {
    this.#recording = recording;
    this.#states = new Uint8Array(maze.rows * maze.columns);
  }

  /** How many events there are. */
  get length(): number {
    return this.#recording.length;
  }

  /** The search after its first `count` events. The result is valid only until the next call. */
  seek(count: number): Progress {
    while (this.#position < Math.min(count, this.length)) this.#play(this.#position++);
    while (this.#position > Math.max(count, 0)) this.#undo(--this.#position);
    const entered = this.#entered.view();
    const { hasStack, leapsFrom } = this.#recording;
    const wavefront = hasStack || leapsFrom ? 1 : Math.ceil(WAVEFRONT_LENGTH * Math.sqrt(entered.length)) - 1;
    return {
      states: this.#states,
      stack: entered.subarray(0, hasStack ? entered.length : 0),
      active: entered.subarray(this.#position === this.length ? entered.length : -wavefront),
      found: this.#found,
      leaps: leapsFrom && { from: leapsFrom, to: entered },
    };
  }

  #play(event: number): void {
    const kind = this.#recording.kind(event);
    const cell = this.#recording.cell(event);
    if (kind === "found") this.#found.push(cell);
    else this.#toggle(cell, kind, kind === "enter");
  }

  #undo(event: number): void {
    const kind = this.#recording.kind(event);
    if (kind === "found") this.#found.pop();
    else this.#toggle(this.#recording.cell(event), kind, kind === "back");
  }

  /** A cell is entered once and left once, so flipping a bit both plays an event and undoes it. */
  #toggle(cell: Cell, kind: "enter" | "back", isPush: boolean): void {
    this.#states[cell] ^= kind === "enter" ? STATE.entered : STATE.abandoned;
    if (isPush) this.#entered.push(cell);
    else this.#entered.pop();
  }
}

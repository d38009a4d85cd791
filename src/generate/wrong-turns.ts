/**
 * Fills a maze round its route with wrong turns, each a tree grown by the recursive backtracker. Decoys start first,
 * at forks where they look better than the route, and then grow a cell each in turn, so that they share the room.
 * Takes linear time, but for sorting the forks.
 */

import { type Direction, directionsIn } from "../grid/direction.js";
import type { Cell } from "../grid/position.js";
import type { Carving } from "./carving.js";
import type { Level } from "./levels.js";
import type { Random } from "./random.js";

/** One value for solving from the start, and one for solving from the goal. */
export interface BothWays<Value> {
  readonly forwards: Value;
  readonly backwards: Value;
}

/** A place where a wrong turn could leave the route. */
interface Fork {
  readonly cell: Cell;
  readonly direction: Direction;
  /** 1 if the turn leads nearer to the end that the solver wants than the route does, 0 if as near, and -1 if not. */
  readonly appeal: BothWays<number>;
}

/** A branch off the route. */
export interface WrongTurn extends Fork {
  /** How many cells it leads to. */
  cells: number;
  /** Where it grows next. Once it has no room left, this is back on the route. */
  tip: Cell;
}

/** The chance that each of a decoy's first steps heads for an end. Any more, and decoys are known by being straight. */
const HEADING_CHANCE = 0.7;

/** Carves a route and wrong turns off it, until every cell is in the maze. `stepsLeft` ignores walls. */
export function carveWrongTurns(
  carving: Carving,
  route: Int32Array,
  { level, cells, stepsLeft }: { level: Level; cells: number; stepsLeft: BothWays<Int32Array> },
  random: Random,
): WrongTurn[] {
  const grower = new Grower(carving, random);
  for (let index = 1; index < route.length; index++) carving.join(route[index - 1], route[index]);
  const forks = random.shuffled(forksOf(carving, route, stepsLeft));
  const bestAppeal = ({ appeal }: Fork): number => Math.max(appeal.forwards, appeal.backwards);
  forks.sort((one, other) => (bestAppeal(one) - bestAppeal(other)) * (level.misleads ? -1 : 1));

  const wanted = Math.min(
    Math.floor(route.length / level.routeCellsPerDecoy),
    (cells - route.length) / level.spareCellsPerDecoy,
  );
  const turns: WrongTurn[] = [];
  for (const fork of forks) {
    if (turns.length >= wanted || !grower.hasRoom(fork, level.decoyCells)) continue;
    const turn = grower.start(fork);
    const heading = fork.appeal.forwards >= fork.appeal.backwards ? stepsLeft.forwards : stepsLeft.backwards;
    while (turn.cells < level.decoyCells) grower.extend(turn, level.misleads ? heading : undefined);
    turns.push(turn);
  }
  if (level.misleads) grower.fill(turns);
  // The route cuts off some parts from every decoy. Each such part becomes one more wrong turn.
  for (const fork of forks) {
    if (!grower.hasRoom(fork, 1)) continue;
    turns.push(grower.start(fork));
    grower.fill(turns.slice(-1));
  }
  // A short decoy can cut off cells too.
  grower.fill(turns);
  return turns;
}

function forksOf(carving: Carving, route: Int32Array, stepsLeft: BothWays<Int32Array>): Fork[] {
  const { grid, passages } = carving;
  const forks: Fork[] = [];
  for (const [index, cell] of route.entries()) {
    for (const direction of directionsIn(grid.open[cell])) {
      const first = grid.step(cell, direction);
      if (passages.open[first] !== 0) continue;
      const appealOver = (onRoute: Cell | undefined, steps: Int32Array): number =>
        onRoute === undefined ? -1 : Math.sign(steps[onRoute] - steps[first]);
      const forwards = appealOver(route[index + 1], stepsLeft.forwards);
      forks.push({
        cell,
        direction,
        appeal: { forwards, backwards: appealOver(route[index - 1], stepsLeft.backwards) },
      });
    }
  }
  return forks;
}

/** Grows wrong turns into the cells that no passage reaches yet. */
class Grower {
  readonly #carving: Carving;
  readonly #random: Random;
  /** For each cell of a wrong turn, the direction back to the route. */
  readonly #wayBack: Uint8Array;
  readonly #isFree: (cell: Cell) => boolean;

  constructor(carving: Carving, random: Random) {
    const { open } = carving.passages;
    this.#carving = carving;
    this.#random = random;
    this.#wayBack = new Uint8Array(open.length);
    this.#isFree = (cell): boolean => open[cell] === 0;
  }

  /** Whether a fork leads to at least so many free cells. */
  hasRoom({ cell, direction }: Fork, cells: number): boolean {
    const { grid } = this.#carving;
    const found = [grid.step(cell, direction)].filter(this.#isFree);
    for (let index = 0; index < found.length && found.length < cells; index++) {
      for (const onward of directionsIn(grid.open[found[index]])) {
        const next = grid.step(found[index], onward);
        if (this.#isFree(next) && !found.includes(next)) found.push(next);
      }
    }
    return found.length >= cells;
  }

  /** Carves the first cell of a wrong turn. */
  start({ cell, direction, appeal }: Fork): WrongTurn {
    const turn = { cell, direction, appeal, cells: 0, tip: cell };
    this.#carve(turn, direction);
    return turn;
  }

  /** Adds one cell, most often one with fewer `stepsLeft` if those are given. Returns false if there is no room. */
  extend(turn: WrongTurn, stepsLeft?: Int32Array): boolean {
    const carving = this.#carving;
    for (; turn.tip !== turn.cell; turn.tip = carving.grid.step(turn.tip, this.#wayBack[turn.tip])) {
      const free = carving.directionsTo(turn.tip, this.#isFree);
      if (free === 0) continue;
      const isHeading = stepsLeft && this.#random.chance(HEADING_CHANCE);
      const nearer = isHeading ? carving.directionsTo(turn.tip, (next) => stepsLeft[next] < stepsLeft[turn.tip]) : 0;
      this.#carve(turn, this.#random.direction(free & nearer || free));
      return true;
    }
    return false;
  }

  /** Extends some wrong turns by a cell each, round after round, until none has room. */
  fill(turns: readonly WrongTurn[]): void {
    const growing = [...turns];
    while (growing.length > 0) {
      let kept = 0;
      for (const turn of growing) if (this.extend(turn)) growing[kept++] = turn;
      if (kept < growing.length) growing.length = kept;
    }
  }

  #carve(turn: WrongTurn, direction: Direction): void {
    const back = this.#carving.grid.wayBack(turn.tip, direction);
    turn.tip = this.#carving.carve(turn.tip, direction);
    this.#wayBack[turn.tip] = back;
    turn.cells++;
  }
}

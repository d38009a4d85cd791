import { bitCount, lowestBit } from "../core/bit-grid.js";
import type { Direction } from "../core/direction.js";
import type { Cell } from "../core/position.js";
import type { MarkedCells } from "./marked-cells.js";

/**
 * A part-made choice of which links between marks a route uses. Marks go by their index in `MarkedCells.cells`.
 *
 * The start and the goal are imagined tied together, so a whole route is one loop through every mark. The links
 * kept so far form strands, and no strand may close on itself until it is the only one left.
 */
export class Threading {
  readonly #marked: MarkedCells;
  /** For each mark, the directions of its links that are not yet decided. */
  readonly #undecided: Uint8Array;
  readonly #kept: Uint8Array;
  /** For the mark at either end of a strand, the one at its other end. */
  readonly #farEnd: Int32Array;
  #linksToGo: number;
  /** Marks whose links have changed, which may force more changes. */
  readonly #pending: number[];

  constructor(marked: MarkedCells, original?: Threading) {
    this.#marked = marked;
    this.#undecided = (original ? original.#undecided : marked.links).slice();
    this.#kept = original ? original.#kept.slice() : new Uint8Array(marked.cells.length);
    this.#farEnd = original ? original.#farEnd.slice() : marked.cells.map((_, mark) => (mark < 2 ? 1 - mark : mark));
    this.#linksToGo = original ? original.#linksToGo : marked.cells.length - 1;
    this.#pending = original ? [] : Array.from(marked.cells.keys());
  }

  /** Whether every link of a route has been chosen. */
  get isWhole(): boolean {
    return this.#linksToGo === 0;
  }

  /** Makes every choice that is forced. Returns false on finding that no route is left. */
  settle(): boolean {
    for (let mark = this.#pending.pop(); mark !== undefined; mark = this.#pending.pop()) {
      if (!this.#settleMark(mark)) return false;
    }
    return this.#isConnected() && this.#isBalanced();
  }

  /** Guesses at the first undecided link: a copy that keeps it is returned, and this one goes without. */
  fork(): Threading {
    const mark = this.#undecided.findIndex((links) => links !== 0);
    const direction = lowestBit(this.#undecided[mark]);
    const keeping = new Threading(this.#marked, this);
    keeping.#keep(mark, direction);
    this.#drop(mark, direction);
    return keeping;
  }

  /** The cells of a whole route in order, unless it would take a one-way step backwards. */
  route(): Cell[] | undefined {
    const { graph, cells, start } = this.#marked;
    const route = [start];
    for (let mark = 0, wayBack = 0; route.length < cells.length; ) {
      const direction = lowestBit(this.#kept[mark] & ~wayBack);
      if (!graph.isOpen(cells[mark], direction)) return undefined;
      wayBack = this.#wayBack(mark, direction);
      mark = this.#next(mark, direction);
      route.push(cells[mark]);
    }
    return route;
  }

  #settleMark(mark: number): boolean {
    const needed = this.#needed(mark);
    for (let links = this.#undecided[mark]; links !== 0; links &= links - 1) {
      const closesEarly = this.#linksToGo > 1 && this.#next(mark, lowestBit(links)) === this.#farEnd[mark];
      const isRefused = needed === 0 || closesEarly || this.#needed(this.#next(mark, lowestBit(links))) === 0;
      if (isRefused) this.#drop(mark, lowestBit(links));
    }
    const choices = bitCount(this.#undecided[mark]);
    if (needed > 0 && choices === needed) this.#keep(mark, lowestBit(this.#undecided[mark]));
    return choices >= needed;
  }

  #keep(mark: number, direction: Direction): void {
    const next = this.#next(mark, direction);
    const [oneEnd, otherEnd] = [this.#farEnd[mark], this.#farEnd[next]];
    this.#drop(mark, direction);
    this.#kept[mark] |= 1 << direction;
    this.#kept[next] |= this.#wayBack(mark, direction);
    this.#farEnd[oneEnd] = otherEnd;
    this.#farEnd[otherEnd] = oneEnd;
    this.#linksToGo--;
    this.#pending.push(oneEnd);
  }

  #drop(mark: number, direction: Direction): void {
    const next = this.#next(mark, direction);
    this.#undecided[mark] &= ~(1 << direction);
    this.#undecided[next] &= ~this.#wayBack(mark, direction);
    this.#pending.push(mark, next);
  }

  #isConnected(): boolean {
    const links = this.#kept.map((kept, mark) => kept | this.#undecided[mark]);
    return this.#colour(0, links, new Int8Array(links.length)).patch.length === links.length;
  }

  /** On a chessboard every link joins black to white, so in each undecided patch both colours must need as many. */
  #isBalanced(): boolean {
    const colours = new Int8Array(this.#kept.length);
    for (let first = 0; first < colours.length; first++) {
      if (colours[first] !== 0 || this.#undecided[first] === 0) continue;
      const { patch, isChequered } = this.#colour(first, this.#undecided, colours);
      const surplus = patch.reduce((sum, mark) => sum + colours[mark] * this.#needed(mark), 0);
      if (isChequered ? surplus !== 0 : surplus % 2 !== 0) return false;
    }
    return true;
  }

  /** Colours all that is linked to a mark 1 and -1 by turns. Hexes and diagonals make that impossible to do evenly. */
  #colour(first: number, linksOf: Uint8Array, colours: Int8Array): { patch: number[]; isChequered: boolean } {
    const patch = [first];
    let isChequered = true;
    colours[first] = 1;
    for (const mark of patch) {
      for (let links = linksOf[mark]; links !== 0; links &= links - 1) {
        const next = this.#next(mark, lowestBit(links));
        if (colours[next] === colours[mark]) isChequered = false;
        if (colours[next] !== 0) continue;
        colours[next] = -colours[mark];
        patch.push(next);
      }
    }
    return { patch, isChequered };
  }

  #needed(mark: number): number {
    return this.#marked.linksNeeded(this.#marked.cells[mark]) - bitCount(this.#kept[mark]);
  }

  #next(mark: number, direction: Direction): number {
    return this.#marked.indexOf(this.#marked.graph.step(this.#marked.cells[mark], direction));
  }

  /** The same link from its other end, as a set of one direction. */
  #wayBack(mark: number, direction: Direction): number {
    return 1 << this.#marked.graph.wayBack(this.#marked.cells[mark], direction);
  }
}

/** Changes a private copy of a map in place, and patches what has been derived from it, in time for the cells changed. */
import { clearBit, copyBits, countBits, hasBit, setBit } from "../grid/bit-grid.js";
import { standingOver } from "../grid/clearance.js";
import { EditableCostTable } from "../grid/costs.js";
import { DIAGONAL, type Direction, hasDirection, STRAIGHT, STRAIGHTS } from "../grid/direction.js";
import { cellsAround, Graph } from "../grid/graph.js";
import { type Cell, positionOf } from "../grid/position.js";
import { deriveGraph, openLinks, type SearchSpace, spaceOf } from "../grid/search-space.js";
import { costToEnter, isSet, type Terrain } from "../grid/terrain.js";
import { regions } from "../search/components.js";
import { openShare } from "../search/openness.js";
import { cellKinds, LINKED } from "../search/patches.js";
import { patchReversed } from "../search/reversed.js";
import { sharedScratch } from "../search/scratch.js";
import { JumpTableRepair } from "./jump-table-repair.js";

/** One side of a cell, which is to be opened or closed. */
export interface DoorSide {
  readonly cell: Cell;
  readonly side: Direction;
  readonly isOpen: boolean;
}

/** Changes that have been checked, with at most one for each cell and each side. */
export interface Changes {
  /** Infinity makes a wall. */
  readonly costs: ReadonlyMap<Cell, number>;
  readonly doors: readonly DoorSide[];
}

/** What an edit did, as a search sees it. */
export interface Edit {
  /** Both ends of every step or link that may have changed. */
  readonly touched: readonly Cell[];
  /** The cells that now cost more to enter, or have no room for the unit. */
  readonly dearer: readonly Cell[];
  /** Whether any route may have become cheaper. */
  readonly hasCostDecrease: boolean;
}

const EVERY_DIRECTION = [...STRAIGHT, ...DIAGONAL];
/** Open ground is measured again once one cell in this many has changed. Until then, a wrong measure only costs time. */
const CELLS_PER_CHANGE = 64;

/** A copy of a map that shares nothing with it that an edit would write to. */
export function copySpace(original: SearchSpace): SearchSpace {
  const { terrain } = original;
  const { floor, walls, costs } = terrain;
  const copy = spaceOf({
    ...terrain,
    floor: copyBits(floor),
    walls: walls?.slice(),
    costs: costs && { levels: [...costs.levels], counts: [...costs.counts], levelOf: costs.levelOf.slice() },
  });
  const graph = original.peek(deriveGraph);
  if (graph) copy.derived.set(deriveGraph, new Graph(copy.lattice, graph.open.slice()));
  copy.derived.set(sharedScratch, original.get(sharedScratch));
  return copy;
}

/** The owner of a map that changes. */
export class MapEditor {
  readonly space: SearchSpace;
  readonly #terrain: { -readonly [Key in keyof Terrain]: Terrain[Key] };
  readonly #jumpTables: JumpTableRepair;
  #costs: EditableCostTable | undefined;
  /** How many cells have a thin wall; unknown until a door is edited. */
  #walledCells: number | undefined;
  #changedSinceMeasured = 0;

  constructor(original: SearchSpace) {
    this.space = copySpace(original);
    this.#terrain = this.space.terrain;
    this.#jumpTables = new JumpTableRepair(this.space);
  }

  /** Makes some changes. Returns nothing where the map already was as they ask. */
  apply(changes: Changes): Edit | undefined {
    const terrain = this.#terrain;
    const costs = [...changes.costs]
      .map(([cell, cost]) => ({
        cell,
        cost,
        before: isSet(terrain.floor, cell) ? costToEnter(terrain, cell) : Infinity,
      }))
      .filter(({ cost, before }) => cost !== before);
    const doors = changes.doors.filter(
      ({ cell, side, isOpen }) => isOpen === hasDirection(terrain.walls?.[cell] ?? 0, side),
    );
    if (costs.length + doors.length === 0) return undefined;

    for (const { cell, cost } of costs) this.#setCost(cell, cost);
    if (this.#costs) terrain.costs = this.#costs.finish();
    for (const door of doors) this.#toggleDoor(door);
    const changed = costs.flatMap(({ cell }) => standingOver(terrain, cell));
    if (terrain.unitSize > 1) for (const cell of changed) this.#refit(cell);
    const touched = this.#patchAround(changed.concat(doors.map(({ cell }) => cell)));
    this.#jumpTables.note(changed);
    if (doors.length > 0 || costs.some(({ cost, before }) => cost + before === Infinity))
      this.space.derived.delete(regions);
    return {
      touched,
      dearer: costs.filter(({ cost, before }) => cost > before).flatMap(({ cell }) => standingOver(terrain, cell)),
      hasCostDecrease: costs.some(({ cost, before }) => cost < before) || doors.some(({ isOpen }) => isOpen),
    };
  }

  #setCost(cell: Cell, cost: number): void {
    const { floor, costs, rows, columns } = this.#terrain;
    if (costs || (cost !== 1 && cost !== Infinity))
      this.#costs ??= new EditableCostTable(
        costs ?? { levels: [1], counts: [countBits(floor.words)], levelOf: new Uint8Array(rows * columns) },
      );
    const { row, column } = positionOf(floor, cell);
    if (hasBit(floor, row, column)) this.#costs?.remove(cell);
    if (cost < Infinity) this.#costs?.add(cell, cost);
    (cost < Infinity ? setBit : clearBit)(floor, row, column);
  }

  #toggleDoor({ cell, side }: DoorSide): void {
    const terrain = this.#terrain;
    const walls = terrain.walls ?? new Uint8Array(terrain.rows * terrain.columns);
    this.#walledCells ??= terrain.walls?.reduce((count, sides) => count + Math.sign(sides), 0) ?? 0;
    this.#walledCells -= Math.sign(walls[cell]);
    walls[cell] ^= 1 << side;
    this.#walledCells += Math.sign(walls[cell]);
    // With its last door open, a map of tiles is plain again, and has the fastest searches.
    terrain.walls = terrain.style === "tiles" && this.#walledCells === 0 ? undefined : walls;
  }

  /** Works out afresh whether a large unit can stand on a cell. */
  #refit(cell: Cell): void {
    const { floor, unitSize, rows, columns } = this.#terrain;
    const { row, column } = positionOf(floor, cell);
    let fits = row + unitSize <= rows && column + unitSize <= columns;
    for (let part = 0; fits && part < unitSize ** 2; part++)
      fits = hasBit(floor, row + Math.floor(part / unitSize), column + (part % unitSize));
    (fits ? setBit : clearBit)(this.space.clearance, row, column);
  }

  /** A change to a cell can open or close only the steps within its three by three cells, and its own links. */
  #patchAround(changed: readonly Cell[]): Cell[] {
    const { space } = this;
    const { terrain, lattice, rules } = space;
    const directions = terrain.shape === "square" ? EVERY_DIRECTION : undefined;
    const near = new Set<Cell>();
    for (const cell of changed) for (const one of cellsAround(lattice, cell, directions)) near.add(one);
    const [graph, kinds] = [space.peek(deriveGraph), space.peek(cellKinds)];
    let opensDiagonal = false;
    for (const cell of near) {
      const open = rules.openDirections(cell);
      if (graph) graph.open[cell] = open;
      if (kinds) kinds[cell] &= LINKED;
      opensDiagonal ||= open > STRAIGHTS;
    }
    this.#ageOpenShare(changed.length, opensDiagonal);
    const links = terrain.links?.filter(({ from, to }) => near.has(from) || near.has(to)) ?? [];
    if (links.length > 0) space.linksFrom = openLinks(space);
    patchReversed(space, near, links.length > 0);
    return [...near, ...links.flatMap(({ from, to }) => [from, to])];
  }

  /** A share of exactly 0 is taken as proof that there is no diagonal step, so that one must stay true. */
  #ageOpenShare(changedCells: number, opensDiagonal: boolean): void {
    const { rows, columns } = this.#terrain;
    this.#changedSinceMeasured += changedCells;
    const isFalse = opensDiagonal && this.space.peek(openShare) === 0;
    if (!isFalse && this.#changedSinceMeasured * CELLS_PER_CHANGE < rows * columns) return;
    this.space.derived.delete(openShare);
    this.#changedSinceMeasured = 0;
  }
}

/**
 * Keeps the tables of jump point search true under edits. One changed cell can change what a whole row and column of
 * jumps find, so the work waits until a search needs the tables, and an edit takes the same time on a map of any size.
 */
import { clearBit, hasBit, rowStart, setBit, WORD_SHIFT } from "../grid/bit-grid.js";
import { type Cell, type Position, positionOf } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import { summariseCosts } from "../grid/terrain.js";
import type { RowMasks } from "../search/jump-masks.js";
import { type JumpStops, jumpStops } from "../search/jump-stops.js";

/** With more than one changed cell in this many, building the tables afresh is quicker. */
const CELLS_PER_CHANGE = 256;
/** However small the map, so many changes are patched. */
const LEAST_PATCHED = 16;

/** The tables of one map, while they are out of date. */
export class JumpTableRepair {
  readonly #space: SearchSpace;
  #stale: JumpStops | undefined;
  readonly #changed = new Set<Cell>();

  constructor(space: SearchSpace) {
    this.#space = space;
  }

  /** Takes note of the cells whose cost or clearance an edit has changed. */
  note(cells: readonly Cell[]): void {
    const space = this.#space;
    this.#stale ??= space.peek(jumpStops);
    if (!this.#stale) return;
    space.derived.delete(jumpStops);
    for (const cell of cells) this.#changed.add(cell);
    if (this.#changed.size > LEAST_PATCHED + this.#stale.forced.length / CELLS_PER_CHANGE) this.#forget();
    else space.repairs.set(jumpStops, () => this.#repair(this.#stale as JumpStops));
  }

  #repair(stops: JumpStops): JumpStops {
    const space = this.#space;
    const changed = Array.from(this.#changed, (cell) => positionOf(space.terrain, cell));
    this.#forget();
    if (summariseCosts(space.terrain).usual !== stops.usualCost) return jumpStops(space);
    const { rows, columns } = stops.masks;
    const transposed = changed.map(({ row, column }) => ({ row: column, column: row }));
    for (const { row, column } of changed)
      (hasBit(rows.floor, row, column) ? setBit : clearBit)(columns.floor, column, row);
    patchMasks(rows, changed);
    patchMasks(columns, transposed);
    // A cell's stop depends on its neighbours, so those of the changed cells' neighbours depend on the cells one further out.
    stops.undo();
    for (const cell of cellsNear(space, changed, 1)) stops.set(cell, 0);
    for (const cell of cellsNear(space, changed, 2)) stops.surroundIfUnusual(cell);
    return stops;
  }

  #forget(): void {
    this.#stale = undefined;
    this.#changed.clear();
    this.#space.repairs.delete(jumpStops);
  }
}

function patchMasks(masks: RowMasks, changed: readonly Position[]): void {
  const { floor } = masks;
  const words = new Set<number>();
  for (const { row, column } of changed) {
    const [first, last] = [Math.max(column - 1, 0) >> WORD_SHIFT, (column + 1) >> WORD_SHIFT];
    words.add(first).add(last);
    for (let near = Math.max(row - 1, 0); near <= Math.min(row + 1, floor.rows - 1); near++)
      masks.maskWords(rowStart(floor, near) + first, rowStart(floor, near) + last + 1);
  }
  for (const word of words) masks.followColumns(word, word + 1);
}

function cellsNear({ lattice }: SearchSpace, positions: readonly Position[], reach: number): Set<Cell> {
  const cells = new Set<Cell>();
  for (const at of positions)
    for (let row = at.row - reach; row <= at.row + reach; row++)
      for (let column = at.column - reach; column <= at.column + reach; column++)
        if (lattice.contains(row, column)) cells.add(row * lattice.columns + column);
  return cells;
}

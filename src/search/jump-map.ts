import { type BitGrid, clearBit, copyBits, hasBit, setBit } from "../core/bit-grid.js";
import { type Direction, DOWN, LEFT, RIGHT } from "../core/direction.js";
import { type Cell, type Position, positionOf } from "../core/position.js";
import type { Terrain } from "../core/terrain.js";
import { transpose } from "../core/transpose.js";
import { footings } from "../maze/footing.js";
import { JumpLines } from "./jump-lines.js";
import { type Ray, raysOver } from "./rays.js";

/** Where the straight jumps of a terrain stop, in all four directions. */
export class JumpMap {
  /** Indexed by direction. */
  readonly rays: readonly Ray[];
  readonly cutsCorners: boolean;
  readonly #rows: JumpLines;
  readonly #columns: JumpLines;

  /** Given the map from before an edit, it works out only what lies round the changed cells. */
  constructor(terrain: Terrain, edit?: { readonly before: JumpMap; readonly changed: readonly Cell[] }) {
    const floor = footings.of(terrain);
    const [oldRows, oldColumns] = edit ? [edit.before.#rows, edit.before.#columns] : [];
    const corners = [
      { row: 0, column: 0 },
      { row: floor.rows - 1, column: floor.columns - 1 },
    ];
    const changed = edit ? edit.changed.map((cell) => positionOf(floor, cell)) : corners;
    const turned = oldColumns ? retouched(oldColumns.floor, floor, changed) : transpose(floor);
    this.cutsCorners = terrain.diagonal === "cut-corners" || terrain.diagonal === "always";
    this.#rows = new JumpLines(floor, this.cutsCorners, oldRows);
    this.#columns = new JumpLines(turned, this.cutsCorners, oldColumns);

    const rows = span(changed.map(({ row }) => row));
    const columns = span(changed.map(({ column }) => column));
    this.#rows.update(...rows, ...columns);
    this.#columns.update(...columns, ...rows);
    this.rays = raysOver(floor, turned, (lines) => (lines === floor ? this.#rows : this.#columns));
  }

  /** Whether a jump from a cell would find a jump point. Most find only a wall, and need not be made. */
  findsJumpPoint(row: number, column: number, direction: Direction): boolean {
    if (direction === RIGHT || direction === LEFT) {
      const columns = this.#columns;
      return columns.has(direction === RIGHT ? columns.findsBelow : columns.findsAbove, column, row);
    }
    const rows = this.#rows;
    return rows.has(direction === DOWN ? rows.findsBelow : rows.findsAbove, row, column);
  }
}

/** A copy of a transposed floor, made to agree with a new floor at some positions. */
function retouched(turned: BitGrid, floor: BitGrid, changed: readonly Position[]): BitGrid {
  const copy = copyBits(turned);
  for (const { row, column } of changed) (hasBit(floor, row, column) ? setBit : clearBit)(copy, column, row);
  return copy;
}

function span(values: readonly number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

import { type BitGrid, clearBit, copyBits, hasBit, setBit } from "../core/bit-grid.js";
import { type Cell, positionOf } from "../core/position.js";
import type { Terrain } from "../core/terrain.js";
import { TerrainCache } from "../core/terrain-cache.js";
import { transpose } from "../core/transpose.js";
import { footings } from "../maze/footing.js";
import { JumpLines } from "./jump-lines.js";
import { type Ray, raysOver } from "./rays.js";

type Span = readonly [least: number, most: number];

/** Where the straight jumps of a terrain stop, in all four directions. */
export class JumpMap {
  /** Indexed by direction. */
  readonly rays: readonly Ray[];
  /**
   * Up, down, right and left: the cells from which a jump finds a jump point. Most find only a wall, and need not be made.
   * Left and right are transposed.
   */
  readonly finds: readonly BitGrid[];
  readonly cutsCorners: boolean;
  readonly rows: JumpLines;
  /** The same for the transposed floor. */
  readonly columns: JumpLines;

  /** Brings both sets of lines up to date within some rows and columns. */
  constructor(rows: JumpLines, columns: JumpLines, rowSpan: Span, columnSpan: Span) {
    rows.update(...rowSpan, ...columnSpan);
    columns.update(...columnSpan, ...rowSpan);
    this.rows = rows;
    this.columns = columns;
    this.cutsCorners = rows.cutsCorners;
    this.finds = [rows.findsAbove, rows.findsBelow, columns.findsBelow, columns.findsAbove];
    this.rays = raysOver(rows.floor, columns.floor, (floor) => (floor === rows.floor ? rows : columns));
  }
}

/** The jump map of each terrain. */
export const jumpMaps = new TerrainCache((terrain) => {
  const floor = footings.of(terrain);
  const cutsCorners = terrain.diagonal === "cut-corners" || terrain.diagonal === "always";
  const [rows, columns] = [floor, transpose(floor)].map((lines) => new JumpLines(lines, cutsCorners));
  return new JumpMap(rows, columns, [0, floor.rows - 1], [0, floor.columns - 1]);
});

/** The jump map after an edit, worked out afresh only round the changed cells. */
export function patchJumpMap(
  { rows, columns, cutsCorners }: JumpMap,
  terrain: Terrain,
  changed: readonly Cell[],
): JumpMap {
  const floor = footings.of(terrain);
  const turned = copyBits(columns.floor);
  const positions = changed.map((cell) => positionOf(floor, cell));
  for (const { row, column } of positions) (hasBit(floor, row, column) ? setBit : clearBit)(turned, column, row);
  return new JumpMap(
    new JumpLines(floor, cutsCorners, rows),
    new JumpLines(turned, cutsCorners, columns),
    spanOf(positions.map(({ row }) => row)),
    spanOf(positions.map(({ column }) => column)),
  );
}

function spanOf(values: readonly number[]): Span {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

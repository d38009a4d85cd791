/**
 * Sorts the cells of a square map by how many of their neighbours canonical A* may skip. Inside a patch of one cost it
 * steps only where the canonical, diagonal-first path goes on. Elsewhere it skips only the cells beside the one before.
 *
 *     in a patch              at its edge
 *     . . .     . ↑ ↗         . ↑ ↗     ↖ ↑ ↗
 *     → ● →     . ● →         → ● →     . ● →
 *     . . .     ↗ . .         . ↓ ↘     ↗ . ↘
 *
 * Without diagonals the canonical path is vertical first. Cells are sorted when first met, in a byte for each.
 */
import { COLUMN_STEP, DIRECTION_COUNT, EVERY_WAY, HORIZONTAL, ROW_STEP, STRAIGHTS } from "../grid/direction.js";
import type { Cell } from "../grid/position.js";
import type { SearchSpace } from "../grid/search-space.js";
import type { Terrain } from "../grid/terrain.js";
import type { Avoided } from "./avoided.js";
import { CLOSED } from "./labels.js";
import type { Target } from "./target.js";

/** The kind of a cell that, with its eight neighbours, is floor of one cost. A cell not yet sorted has 0. */
export const IN_PATCH = 1;
/** The kind of any other cell. */
export const AT_EDGE = 2;
/** Added to the kind of a cell at either end of a link. */
export const LINKED = 4;
/** Added, while a search runs, to the kind of each cell of its target, and of each at or beside one that it avoids. */
export const SPECIAL = 8;

/** For each mark, the set of the directions that pass a test. It is given the way back and the direction, as steps. */
function onward(goesOn: (backRows: number, backColumns: number, rows: number, columns: number) => boolean): Uint8Array {
  return new Uint8Array(CLOSED).map((_, mark) =>
    ROW_STEP.reduce((set, rows, direction) => {
      const isOn =
        mark > DIRECTION_COUNT || goesOn(ROW_STEP[mark - 1], COLUMN_STEP[mark - 1], rows, COLUMN_STEP[direction]);
      return set | (+isOn << direction);
    }, 0),
  );
}

/** In a patch with diagonals: the ways on for each mark, and the set of directions that then have just one way on. */
export const WITH_DIAGONALS = {
  onward: onward((up, left, rows, columns) => (!rows || rows === -up) && (!columns || columns === -left)),
  runs: STRAIGHTS,
};
/** The same without diagonals. */
export const WITHOUT_DIAGONALS = {
  onward: onward((up, left, rows, columns) => (up ? rows !== up : columns === -left)),
  runs: HORIZONTAL,
};
/** The ways on from any square cell: all but those to the cell before, and to the cells one straight step from that. */
export const ONWARD_AT_EDGE = onward((up, left, rows, columns) => Math.abs(rows - up) + Math.abs(columns - left) > 1);

/** Whether a search can skip neighbours: on square tiles, for a target that is quick to mark. */
export function hasPatches({ shape, walls, wrap, rows, columns }: Terrain, target: Target | undefined): boolean {
  return shape === "square" && !walls && !wrap && (target?.mostCells ?? 0) < rows * columns;
}

/** Derives the kinds of a map's cells, as yet unsorted. */
export function cellKinds({ terrain: { rows, columns, links = [] } }: SearchSpace): Uint8Array {
  const kinds = new Uint8Array(rows * columns);
  for (const { from, to } of links) kinds[from] = kinds[to] = LINKED;
  return kinds;
}

/** Works out a cell's kind from the directions that are open on its map, and stores it. */
export function sortCell(
  { costs, columns, diagonal, diagonalCost }: Terrain,
  open: Uint8Array,
  kinds: Uint8Array,
  cell: Cell,
): number {
  // A diagonal that ties with two straight steps would let two ways each be skipped in favour of the other.
  let isPatch =
    diagonal === "never"
      ? open[cell] === STRAIGHTS && (open[cell - columns] & open[cell + columns] & HORIZONTAL) === HORIZONTAL
      : open[cell] === EVERY_WAY && diagonalCost < 2;
  for (let middle = cell - columns; costs && isPatch && middle <= cell + columns; middle += columns) {
    const { levelOf } = costs;
    isPatch =
      levelOf[middle - 1] === levelOf[cell] &&
      levelOf[middle] === levelOf[cell] &&
      levelOf[middle + 1] === levelOf[cell];
  }
  kinds[cell] = isPatch ? IN_PATCH : AT_EDGE;
  return kinds[cell];
}

/** Adds SPECIAL to the cells of one search, or with a mark of 0 takes it away. A mark that spills over only skips less. */
export function markSpecial(
  kinds: Uint8Array,
  columns: number,
  avoid: Avoided,
  target: Target | undefined,
  mark: number,
): void {
  const markRound = (cell: Cell, reach: number): void => {
    for (let middle = cell - reach * columns; middle <= cell + reach * columns; middle += columns)
      for (let near = middle - reach; near <= middle + reach; near++) kinds[near] = (kinds[near] & ~SPECIAL) | mark;
  };
  if (avoid.size > 0) for (const cell of avoid.keys()) markRound(cell, 1);
  if (target) for (const goal of target.goals) markRound(goal, target.within);
}

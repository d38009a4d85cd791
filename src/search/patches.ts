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
import { CLOSED } from "./labels.js";

/** The kind of a cell that, with its eight neighbours, is floor of one cost. A cell not yet sorted has 0. */
export const IN_PATCH = 1;
/** The kind of any other cell. */
export const AT_EDGE = 2;
/** Added to the kind of a cell at either end of a link. */
export const LINKED = 4;
/** Added, while a search runs, to the kind of a cell that it avoids, and of the eight round it. */
export const NEAR_AVOIDED = 8;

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

/** For each mark, the ways on in a patch with diagonals: ahead, and along the two parts of a diagonal. */
export const ONWARD_WITH_DIAGONALS = onward(
  (up, left, rows, columns) => (!rows || rows === -up) && (!columns || columns === -left),
);
/** The same without diagonals: ahead, and from a column into the rows. */
export const ONWARD_WITHOUT_DIAGONALS = onward((up, left, rows, columns) => (up ? rows !== up : columns === -left));
/** The ways on from any square cell: all but those to the cell before, and to the cells one straight step from that. */
export const ONWARD_AT_EDGE = onward((up, left, rows, columns) => Math.abs(rows - up) + Math.abs(columns - left) > 1);

/** Derives the kinds of a map's cells, as yet unsorted. */
export function cellKinds({ terrain: { rows, columns, links = [] } }: SearchSpace): Uint8Array {
  const kinds = new Uint8Array(rows * columns);
  for (const { from, to } of links) kinds[from] = kinds[to] = LINKED;
  return kinds;
}

/** Works out a cell's kind from the directions that are open on its map. */
export function sortCell({ costs, columns, diagonal, diagonalCost }: Terrain, open: Uint8Array, cell: Cell): number {
  // A diagonal that ties with two straight steps would let two ways each be skipped in favour of the other.
  const isClear =
    diagonal === "never"
      ? open[cell] === STRAIGHTS && (open[cell - columns] & open[cell + columns] & HORIZONTAL) === HORIZONTAL
      : open[cell] === EVERY_WAY && diagonalCost < 2;
  if (!isClear || !costs) return isClear ? IN_PATCH : AT_EDGE;
  const { levelOf } = costs;
  const level = levelOf[cell];
  let differs = 0;
  for (let middle = cell - columns; middle <= cell + columns; middle += columns)
    differs |= (levelOf[middle - 1] ^ level) | (levelOf[middle] ^ level) | (levelOf[middle + 1] ^ level);
  return differs === 0 ? IN_PATCH : AT_EDGE;
}

/** Adds NEAR_AVOIDED round some cells, or takes it away. A mark that spills over a border only skips less. */
export function markAvoided(kinds: Uint8Array, columns: number, cells: Iterable<Cell>, mark: number): void {
  for (const cell of cells)
    for (let middle = cell - columns; middle <= cell + columns; middle += columns)
      for (let near = middle - 1; near <= middle + 1; near++) kinds[near] = (kinds[near] & ~NEAR_AVOIDED) | mark;
}

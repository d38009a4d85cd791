import { DOWN, LEFT, RIGHT, UP } from "../core/direction.js";
import { type Cell, NO_CELL, type Size } from "../core/position.js";

/** Sets each thin wall in the cells on both of its sides. Returns the first cell that disagreed with a neighbour, or NO_CELL. */
export function joinSides({ rows, columns }: Size, walls: Uint8Array): Cell {
  let firstAtOdds = NO_CELL;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const sides = walls[cell];
      const across = column + 1 < columns ? ((sides >> RIGHT) ^ (walls[cell + 1] >> LEFT)) & 1 : 0;
      const down = row + 1 < rows ? ((sides >> DOWN) ^ (walls[cell + columns] >> UP)) & 1 : 0;
      walls[cell] = sides | (across << RIGHT) | (down << DOWN);
      if (column + 1 < columns) walls[cell + 1] |= across << LEFT;
      if (row + 1 < rows) walls[cell + columns] |= down << UP;
      if (firstAtOdds === NO_CELL && (across | down) !== 0) firstAtOdds = cell;
    }
  }
  return firstAtOdds;
}

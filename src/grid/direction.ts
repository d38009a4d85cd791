/**
 * A way out of a cell, from 0 to 7. Opposite directions differ only in the lowest bit.
 * A set of directions is one byte, with the bit `1 << direction` for each.
 */
export type Direction = number;

/** Toward row 0. */
export const UP: Direction = 0;
/** Away from row 0. */
export const DOWN: Direction = 1;
/** Away from column 0. */
export const RIGHT: Direction = 2;
/** Toward column 0. */
export const LEFT: Direction = 3;
/** Between up and right. */
export const UP_RIGHT: Direction = 4;
/** Between down and left. */
export const DOWN_LEFT: Direction = 5;
/** Between up and left. */
export const UP_LEFT: Direction = 6;
/** Between down and right. */
export const DOWN_RIGHT: Direction = 7;

/** Stands where no step has been taken yet. */
export const NO_DIRECTION: Direction = -1;

/** The four directions along rows and columns. */
export const STRAIGHT: readonly Direction[] = [UP, DOWN, RIGHT, LEFT];
/** The four directions between them. */
export const DIAGONAL: readonly Direction[] = [UP_RIGHT, DOWN_LEFT, UP_LEFT, DOWN_RIGHT];
/** How many directions there are. */
export const DIRECTION_COUNT = 8;

/** The set of up and down. */
export const VERTICAL = 0b0011;
/** The set of left and right. */
export const HORIZONTAL = 0b1100;
/** The set of the four straight directions. */
export const STRAIGHTS = 0b1111;
/** The set of all eight directions. */
export const EVERY_WAY = 0b11111111;

/** How each direction changes the row on a square grid. */
export const ROW_STEP: readonly number[] = [-1, 1, 0, 0, -1, 1, -1, 1];
/** How each direction changes the column on a square grid. */
export const COLUMN_STEP: readonly number[] = [0, 0, 1, -1, 1, -1, -1, 1];

/** The direction that points the other way. */
export function opposite(direction: Direction): Direction {
  return direction ^ 1;
}

/** Whether a direction lies between a row and a column. */
export function isDiagonal(direction: Direction): boolean {
  return direction >= UP_RIGHT;
}

/** The up or down part of a diagonal. */
export function verticalPart(diagonal: Direction): Direction {
  return ROW_STEP[diagonal] < 0 ? UP : DOWN;
}

/** The left or right part of a diagonal. */
export function horizontalPart(diagonal: Direction): Direction {
  return COLUMN_STEP[diagonal] < 0 ? LEFT : RIGHT;
}

/** The direction on a square grid whose steps have the signs of these changes. They must not both be 0. */
export function directionToward(rowChange: number, columnChange: number): Direction {
  if (rowChange === 0) return columnChange > 0 ? RIGHT : LEFT;
  if (columnChange === 0) return rowChange > 0 ? DOWN : UP;
  if (rowChange < 0) return columnChange > 0 ? UP_RIGHT : UP_LEFT;
  return columnChange > 0 ? DOWN_RIGHT : DOWN_LEFT;
}

/** Whether a set of directions holds this one. */
export function hasDirection(directions: number, direction: Direction): boolean {
  return (directions & (1 << direction)) !== 0;
}

const MEMBERS: (readonly Direction[])[] = [];

/** The members of a set of directions, lowest first. Only the searches' inner loops walk the bits themselves. */
export function directionsIn(directions: number): readonly Direction[] {
  MEMBERS[directions] ??= [...STRAIGHT, ...DIAGONAL].filter((direction) => hasDirection(directions, direction));
  return MEMBERS[directions];
}

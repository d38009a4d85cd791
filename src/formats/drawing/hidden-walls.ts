import { hasBit } from "../../grid/bit-grid.js";
import { DisjointSets } from "../../grid/collections.js";
import { hasDirection, LEFT, UP } from "../../grid/direction.js";
import { MazeError, type Place } from "../../grid/errors.js";
import { cellAt, type Position } from "../../grid/position.js";
import type { Sheet } from "./found-drawing.js";

/** A cell whose mark stands where an underscore would, so that the wall below it cannot be seen. */
export interface HiddenWall {
  readonly at: Position;
  readonly place: Place;
}

/** Enough for both ends and an item. */
const MOST_WARNINGS = 3;
const HIDES = "this mark hides whether there is a wall below it";

/**
 * Decides each hidden wall from the rest of the maze. It is a wall if the cells on its two sides are joined anyway, and
 * open if nothing else can join them. Where either of two could be the opening, the drawing is refused.
 */
export function settleHiddenWalls(sheet: Sheet, all: readonly HiddenWall[]): void {
  const { size, floor, warnings } = sheet;
  const hidden = all.filter(({ at: { row, column } }) => hasBit(floor, row, column) && hasBit(floor, row + 1, column));
  if (hidden.length === 0) return;
  const regions = visibleRegions(sheet, new Set(hidden.map(({ at }) => cellAt(size, at))));
  const sidesOf = ({ at }: HiddenWall): { above: number; below: number } => ({
    above: cellAt(size, at),
    below: cellAt(size, at) + size.columns,
  });
  const isJoined = (wall: HiddenWall): boolean =>
    regions.find(sidesOf(wall).above) === regions.find(sidesOf(wall).below);
  const walls = new Set(hidden.filter(isJoined));
  for (const wall of hidden) {
    const { at, place } = wall;
    if (walls.has(wall)) sheet.wallAbove(at.row + 1, at.column);
    else if (isJoined(wall)) {
      const remedy = [
        "put back each _ or blank, and give the ends with ",
        { option: "from" },
        " and ",
        { option: "to" },
      ];
      throw new MazeError("ambiguous", [`${HIDES}, and the maze could be either way; `, ...remedy], place);
    } else regions.join(sidesOf(wall).above, sidesOf(wall).below);
    const taken = walls.has(wall)
      ? "one is assumed, since there is a way round"
      : "none is assumed, since there is no way round";
    if (warnings.length < MOST_WARNINGS) warnings.push({ reason: `${HIDES}; ${taken}`, place });
  }
}

function visibleRegions(
  { size: { rows, columns }, walls, floor }: Sheet,
  hiddenBelow: ReadonlySet<number>,
): DisjointSets {
  const regions = new DisjointSets(rows * columns);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (!hasBit(floor, row, column)) continue;
      if (hasBit(floor, row, column - 1) && !hasDirection(walls[cell], LEFT)) regions.join(cell, cell - 1);
      if (hasBit(floor, row - 1, column) && !hasDirection(walls[cell], UP) && !hiddenBelow.has(cell - columns))
        regions.join(cell, cell - columns);
    }
  }
  return regions;
}

import { STRAIGHT } from "../grid/direction.js";
import { MazeError, type Warning, type Wording } from "../grid/errors.js";
import type { Size } from "../grid/position.js";
import { filledLines, type Text } from "./text/lines.js";
import { mirrorSides } from "./thin-walls.js";

// What the formats share that list every cell with its four sides.

/** Names a cell as its format does. */
type CellName = (index: number) => string;

/**
 * Checks that the lines of a body, whose cells are `indexes`, give each cell once.
 * If n lines do not, then either two name the same cell or one of the first n + 1 cells is missing, so only those are tracked.
 */
export function checkCover(
  body: Text,
  { rows, columns }: Size,
  indexes: Int32Array,
  nameOf: CellName,
  hint: Wording = [],
): void {
  const seen = new Uint8Array(indexes.length + 1);
  let entry = 0;
  for (const { number } of filledLines(body)) {
    const index = indexes[entry++];
    if (seen[index])
      throw new MazeError("syntax", `this is a second line for the cell ${nameOf(index)}`, { line: number });
    if (index < seen.length) seen[index] = 1;
  }
  if (indexes.length !== rows * columns)
    throw new MazeError("syntax", [`no line gives the cell ${nameOf(seen.indexOf(0))}`, hint].flat());
}

/** Gives every wall to both of its cells, with a warning if only one had it. */
export function shareWalls(size: Size, walls: Uint8Array, nameOf: CellName): Warning[] {
  const stated = walls.slice();
  for (const side of STRAIGHT) mirrorSides(size, walls, side);
  const firstMismatch = walls.findIndex((sides, cell) => sides !== stated[cell]);
  return firstMismatch < 0
    ? []
    : [{ reason: `cell ${nameOf(firstMismatch)} lacks a wall that its neighbour has; the wall is kept` }];
}

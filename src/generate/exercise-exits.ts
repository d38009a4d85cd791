import { copyBits, setBit } from "../grid/bit-grid.js";
import { MazeError } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import type { Position, Size } from "../grid/position.js";
import { tileTerrain } from "../grid/terrain.js";
import { Random } from "./random.js";

/** Refuses a count of exits that a maze of so many cells has no room for. */
export function checkExitCount({ rows, columns }: Size, count: number): void {
  const most = 2 * (rows + columns);
  if (Number.isInteger(count) && count >= 0 && count <= most) return;
  throw new MazeError("invalid-option", [
    { option: "exits" },
    ` must be a whole number from 0 to ${most} at this size`,
  ]);
}

/** Opens so many tiles of a closed outer wall, each beside a cell of the lattice. The seed chooses which. */
export function withExits({ terrain, rows, columns, seed = 0 }: Maze, count: number): Maze {
  const sides: Position[] = [];
  for (let row = 1; row < rows; row += 2) sides.push({ row, column: 0 }, { row, column: columns - 1 });
  for (let column = 1; column < columns; column += 2) sides.push({ row: 0, column }, { row: rows - 1, column });
  const [floor, random] = [copyBits(terrain.floor), new Random(seed)];
  const unopened = Int32Array.from(sides.keys());
  for (let opened = 0; opened < count; opened++) {
    const { row, column } = sides[random.take(unopened, sides.length - opened)];
    setBit(floor, row, column);
  }
  return createMaze(tileTerrain(floor), { seed });
}

import { describe, expect, test } from "vitest";
import { positionOf } from "../../src/grid/position.js";
import { latticeOf } from "../../src/grid/search-space.js";
import { SHAPES } from "../../src/grid/shapes/shapes.js";
import { generate, isFloor, neighbours } from "../../src/index.js";
import { cellNear, middleOf, windowOver } from "../../web/model/plane.js";
import { spotUnder, withWalls } from "../../web/model/wall-editing.js";

describe.each(SHAPES)("pointing at a %s maze", (shape) => {
  const maze = generate({ shape, rows: 9, seed: 2 });
  const lattice = latticeOf(maze.terrain);
  const all = Array.from({ length: maze.rows * maze.columns }, (_, cell) => cell);
  const cells = all.filter((cell) => isFloor(maze, positionOf(maze, cell)));
  const spots = cells.flatMap((cell) => lattice.sides(cell).map((side) => ({ cell, side })));
  const justInside = (spot) => {
    const [centre, middle] = [lattice.centre(spot.cell), middleOf(lattice, spot)];
    return { x: 0.1 * centre.x + 0.9 * middle.x, y: 0.1 * centre.y + 0.9 * middle.y };
  };

  test("finds each cell from its centre, and each side from just inside it", () => {
    expect(cells.map((cell) => cellNear(maze, lattice.centre(cell)))).toEqual(cells);
    expect(spots.map((spot) => spotUnder(maze, justInside(spot)))).toEqual(spots);
  });

  test("puts each cell in the window over its centre", () => {
    for (const cell of cells) {
      const { top, bottom, left, right } = windowOver(maze, { ...lattice.centre(cell), width: 0, height: 0 });
      const { row, column } = positionOf(maze, cell);
      expect(top <= row && row < bottom && left <= column && column < right).toBe(true);
    }
  });

  test("opens and closes a wall from both sides", () => {
    for (const spot of spots.filter(({ cell, side }) => lattice.neighbour(cell, side) >= 0)) {
      const [here, there] = [spot.cell, lattice.neighbour(spot.cell, spot.side)].map((cell) => positionOf(maze, cell));
      const [open, shut] = [false, true].map((isUp) => withWalls(maze, [spot], isUp));
      expect(neighbours(open, here)).toContainEqual(there);
      expect(neighbours(open, there)).toContainEqual(here);
      expect(neighbours(shut, here)).not.toContainEqual(there);
      expect(neighbours(shut, there)).not.toContainEqual(here);
    }
  });
});

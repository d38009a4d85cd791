import { expect, test } from "vitest";
import { channelsOf, LIGHT } from "../../src/draw/palette.js";
import { drawRouteOver } from "../../src/draw/raster/composite.js";
import { paintScene } from "../../src/draw/raster/painter.js";
import { buildScene } from "../../src/draw/scene/scene.js";
import { generate } from "../../src/generate/generate.js";
import { latticeOf } from "../../src/grid/search-space.js";
import { sideOf } from "../../src/grid/shapes/shapes.js";
import { solve } from "../../src/index.js";
import { routeCells } from "../../src/queries/route.js";
import { middleOf, SHAPES } from "./support.js";

test.each(SHAPES)("a window on a %s maze shows its cells as the whole scene does", (shape) => {
  const maze = generate({ shape, rows: 8, seed: 4 });
  const lattice = latticeOf(maze.terrain);
  const look = (window) => {
    const scene = buildScene(maze, { cellSize: 36, route: routeCells(maze, solve(maze)), window });
    const { width, indexes, colours } = paintScene(scene);
    return ({ x, y }) =>
      colours[indexes[Math.floor((y - scene.box.y) * 36) * width + Math.floor((x - scene.box.x) * 36)]];
  };
  const [whole, part] = [look(), look({ top: 2, left: 3, bottom: 5, right: 6 })];
  const places = [2, 3, 4]
    .flatMap((row) => [3, 4, 5].map((column) => row * maze.columns + column))
    .flatMap((cell) => lattice.sides(cell).map((side) => middleOf(sideOf(lattice, cell, side))));
  expect(places.map(part)).toEqual(places.map(whole));
  const farCell = 7 * maze.columns + 1;
  const farSides = lattice.sides(farCell).map((side) => part(middleOf(sideOf(lattice, farCell, side))));
  expect(farSides).not.toContainEqual(channelsOf(LIGHT.wall));
});

test("a route is drawn over a picture, and the rest is left alone", () => {
  const picture = { width: 40, height: 20, data: new Uint8Array(40 * 20 * 4).fill(200) };
  drawRouteOver(
    picture,
    [5, 34].map((x) => ({ x, y: 10 })),
    3,
  );
  const colourAt = (x, y) => [...picture.data.subarray(4 * (y * 40 + x), 4 * (y * 40 + x) + 3)];
  expect([5, 20, 34].map((x) => colourAt(x, 10))).toEqual([LIGHT.start, LIGHT.route, LIGHT.goal].map(channelsOf));
  expect([8, 12].map((y) => colourAt(20, y))).toEqual(Array(2).fill([200, 200, 200]));
});

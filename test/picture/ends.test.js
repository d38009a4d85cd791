import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate, grid, isFloor, MazeError, parse, serialize, solve } from "../../src/index.js";
import { fromPixels, routePixels } from "../../src/picture.js";
import { forAll } from "../support/property.js";
import {
  distanceBetween,
  expectOffWalls,
  expectToFollow,
  lengthOf,
  lineThrough,
  pixelArt,
  pixelsOf,
  sketch,
  svgOf,
} from "./support.js";

const read = async (style, options) => fromPixels(await pixelsOf(sketch(style).svg), options);
const dot = (row, column, colour) => `<circle cx="${24 + column * 20}" cy="${24 + row * 20}" r="5" fill="${colour}"/>`;
const endsOf = ({ start, goals }) => [start, ...goals].map((at) => at && [at.row, at.column]);

test("a maze of single pixels gives the exact shortest route, from opening to opening", () => {
  const mazes = fc.record({
    rows: fc.integer({ min: 3, max: 20 }),
    columns: fc.integer({ min: 3, max: 20 }),
    seed: fc.nat(),
    braid: fc.constantFrom(0, 0.4),
  });
  const check = (options) => {
    const tiles = parse(serialize(generate(options), "tiles"));
    const rows = Array.from({ length: tiles.rows }, (_, row) =>
      Array.from({ length: tiles.columns }, (_, column) => (isFloor(tiles, { row, column }) ? " " : "#")).join(""),
    );
    const isRim = ({ row, column }) => row % (tiles.rows - 1) === 0 || column % (tiles.columns - 1) === 0;
    const [from, to] = rows
      .flatMap((line, row) => [...line].map((_, column) => ({ row, column })))
      .filter((at) => isRim(at) && isFloor(tiles, at));
    expect(lengthOf(lineThrough(pixelArt(rows)))).toBe(solve(grid(rows), { from, to }).steps);
  };
  forAll(mazes, check, 60);
});

test("any scribble is refused, or has no route through its walls", () => {
  const mark = fc.constantFrom(..."####       GRB");
  const scribbles = fc.integer({ min: 1, max: 14 }).chain((width) => {
    const row = fc.string({ unit: mark, minLength: width, maxLength: width });
    return fc.tuple(fc.array(row, { minLength: 1, maxLength: 14 }), fc.integer({ min: 1, max: 4 }));
  });
  forAll(scribbles, ([rows, scale]) => {
    const enlarged = rows.flatMap((row) => Array(scale).fill(row.replace(/./g, (one) => one.repeat(scale))));
    const pixels = pixelArt(enlarged);
    const ends = { from: { x: 0, y: 0 }, to: { x: pixels.width - 1, y: pixels.height - 1 } };
    for (const options of [{}, ends]) {
      try {
        const maze = fromPixels(pixels, { ...options, wall: "dark" });
        const route = solve(maze);
        if (route) expectOffWalls(routePixels(maze, route), pixels);
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
      }
    }
  });
});

describe("marks", () => {
  test.each([
    ["green starts and red ends", "lime", "red"],
    ["red starts and blue ends", "red", "blue"],
    ["green starts and blue ends", "green", "blue"],
  ])("%s, whatever the openings", async (_, start, goal) => {
    expect(endsOf(await read({ extra: dot(6, 7, start) + dot(2, 3, goal) }))).toEqual([
      [6, 7],
      [2, 3],
    ]);
  });

  test("there may be several goals", async () => {
    const maze = await read({ doors: false, extra: dot(0, 0, "lime") + dot(4, 4, "red") + dot(7, 1, "red") });
    expect(endsOf(maze).toSorted()).toEqual([
      [0, 0],
      [4, 4],
      [7, 1],
    ]);
  });

  test("one mark is paired with the only opening", async () => {
    const seal = '<rect x="235" y="193" width="18" height="2"/>';
    expect(endsOf(await read({ extra: seal + dot(7, 9, "red") }))).toEqual([
      [0, 0],
      [7, 9],
    ]);
  });

  test("a wall between two marks that touch it stays", () => {
    expect(
      solve(
        fromPixels(
          pixelArt(["       ", "#######", "#BB#RR#", "#BB#RR#", "#######", "       "].map((row) => `   ${row}   `)),
        ),
      ),
    ).toBeUndefined();
  });

  test("on open floor, a route may go round the walls", async () => {
    const scene = `${dot(4, 0, "lime")}${dot(4, 8, "red")}<path d="M100 40v120" stroke="black" stroke-width="4"/>`;
    const line = lineThrough(await pixelsOf(svgOf(210, 200, scene)));
    expect(line.some(({ y }) => y < 40 || y > 160)).toBe(true);
  });
});

describe("openings", () => {
  test("the line runs from one to the other", async () => {
    const line = lineThrough(await pixelsOf(sketch().svg));
    expect([line[0], line.at(-1)]).toEqual([
      { x: 24, y: 13 },
      { x: 244, y: 194 },
    ]);
  });

  test("two that are not joined have no route, not even round the outside", async () => {
    const { x, y } = sketch().centres[9];
    const maze = await read({ extra: `<rect x="${x - 10}" y="${y - 10}" width="20" height="20"/>` });
    expect(endsOf(maze)).toEqual([
      [0, 0],
      [8, 11],
    ]);
    expect(solve(maze)).toBeUndefined();
  });

  test("an arrow in a doorway is not a wall of the maze", async () => {
    const arrows =
      '<path d="M75 25v40m-7-9l7 9l7-9M405 324v40m-7-9l7 9l7-9" stroke="black" stroke-width="3" fill="none"/>';
    const { svg, centres, cell } = sketch({ cell: 30, margin: 60, extra: arrows });
    expectToFollow(lineThrough(await pixelsOf(svg)), centres, cell);
  });

  test("with none, the maze has no ends", async () => {
    expect(endsOf(await read({ doors: false }))).toEqual([undefined]);
  });
});

describe("given ends", () => {
  test("win over marks, and the line runs between those very pixels", async () => {
    const [from, to] = [
      { x: 66, y: 41 },
      { x: 203, y: 125 },
    ];
    const maze = await read({ extra: dot(6, 7, "lime") + dot(2, 3, "red") }, { from, to });
    const line = routePixels(maze, solve(maze));
    expect(endsOf(maze)).toEqual([
      [1, 2],
      [5, 9],
    ]);
    expect([line[0], line.at(-1)]).toEqual([from, to]);
  });

  test("pick out one maze on a page of them", async () => {
    const mazes = [1, 2, 3, 4, 5, 6].map((seed) => sketch({ seed, margin: 30 }));
    const page = mazes.map(({ content }, index) => `<g transform="translate(${300 * index})">${content}</g>`);
    const pixels = await pixelsOf(svgOf(1800, 240, page.join("")));
    for (const [index, { centres, path }] of mazes.entries()) {
      const [from, to] = [centres[0], centres.at(-1)].map(({ x, y }) => ({ x: x + 300 * index, y }));
      expect(solve(fromPixels(pixels, { from, to })).path).toEqual(path);
    }
  });

  test("a start alone, in one opening, heads for the other", async () => {
    expect(endsOf(await read({}, { from: { x: 244, y: 203 } }))).toEqual([
      [8, 11],
      [0, 0],
    ]);
  });
});

test("a maze and its route can be posted to a worker and still give pixels", async () => {
  const maze = await read({});
  const line = routePixels(structuredClone(maze), structuredClone(solve(maze)));
  expect(distanceBetween(line[0], { x: 24, y: 14 })).toBeLessThan(2);
  expect(line).toEqual(routePixels(maze, solve(maze)));
});

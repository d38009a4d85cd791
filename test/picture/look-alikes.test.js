import { describe, expect, test } from "vitest";
import { generate, parse, serialize, solve } from "../../src/index.js";
import { fromPixels, routePixels } from "../../src/picture.js";
import {
  distanceBetween,
  expectToFollow,
  lengthOf,
  lineThrough,
  pixelArt,
  pixelsOf,
  sketch,
  svgOf,
} from "./support.js";

/** A picture's maze, with the warnings that reading it gave. */
function read(pixels) {
  const warnings = [];
  return { maze: fromPixels(pixels, { onWarning: (warning) => warnings.push(warning) }), warnings };
}

/** Five rings with a door each, on alternate sides, round a room. */
function rings({ wall = 2, isSealed = false, extra = "" } = {}) {
  const circles = [40, 70, 100, 130, 160].map((radius, ring) => {
    const door = ring === 0 && isSealed ? 0 : 26;
    const dashes = `${2 * Math.PI * radius - door} ${door}`;
    return `<circle r="${radius}" stroke-dasharray="${dashes}" transform="rotate(${ring * 180})"/>`;
  });
  const walls = `<g fill="none" stroke="black" stroke-width="${wall}">${circles.join("")}</g>`;
  return pixelsOf(svgOf(440, 440, `<g transform="translate(220 220)">${walls}${extra}</g>`));
}

describe("one opening", () => {
  test.each([
    ["between thin walls", {}],
    ["between thick walls", { wall: 12 }],
    ["past a green arrow in the door", { extra: '<path d="M150 -13l20 -7v14z" fill="#0b0"/>' }],
  ])("leads to the room %s", async (_, style) => {
    const { maze, warnings } = read(await rings(style));
    expect(distanceBetween(routePixels(maze, solve(maze)).at(-1), { x: 220, y: 220 })).toBeLessThan(10);
    expect(warnings).toEqual([]);
  });

  test("is not joined to a sealed room, and so is no end", async () => {
    const { maze, warnings } = read(await rings({ isSealed: true }));
    expect([maze.start, warnings]).toEqual([undefined, [expect.stringMatching(/no route joins/)]]);
  });

  test("leads nowhere in a square maze with no room", async () => {
    const extra = '<path d="M234 194h20" stroke="black" stroke-width="2"/>';
    const { maze, warnings } = read(await pixelsOf(sketch({ extra }).svg));
    expect([maze.start, warnings]).toEqual([undefined, [expect.stringMatching(/1 opening.*`from` and `to`/)]]);
  });
});

test.each([1, 2, 3, 4])("marked pixels with no outer wall are not turned inside out (seed %i)", (seed) => {
  const text = serialize(generate({ rows: 12, columns: 15, seed }), "tiles");
  const rows = text.split("\n").filter((row) => row.startsWith("#"));
  const inner = rows.slice(1, -1).map((row) => row.slice(1, -1));
  const marked = inner.map((row) => row.replace(/[EFG]/, "R").replace("S", "G"));
  expect(solve(fromPixels(pixelArt(marked))).steps).toBe(solve(parse(text)).steps);
});

describe("broken walls", () => {
  test("dashes are joined up, with a warning", async () => {
    const { svg, centres, cell } = sketch({ cell: 30 });
    const dashed = String(svg).replace('stroke-linecap="square"', 'stroke-dasharray="9 2"');
    const { maze, warnings } = read(await pixelsOf(Buffer.from(dashed)));
    expectToFollow(routePixels(maze, solve(maze)), centres, cell);
    expect(warnings).toEqual([expect.stringMatching(/closed small gaps/)]);
  });

  test("a crack is no short cut", async () => {
    const cracked = await rings({ extra: '<path d="M120 -13h20" stroke="white" stroke-width="3"/>' });
    expect(lengthOf(lineThrough(cracked))).toBeCloseTo(lengthOf(lineThrough(await rings())), -1);
  });
});

test.each(["red", "orange", "blue"])("a route already drawn in %s is no wall", async (colour) => {
  const { centres, cell } = sketch();
  const ends = [{ ...centres[0], y: 14 }, ...centres, { ...centres.at(-1), y: 194 }];
  const extra = `<path d="M${ends.map(({ x, y }) => `${x} ${y}`).join("L")}" fill="none" stroke="${colour}" stroke-width="18"/>`;
  expectToFollow(lineThrough(await pixelsOf(sketch({ extra }).svg)), centres, cell);
});

test("a toolbar just above a maze is no part of it", async () => {
  const { content, path } = sketch();
  const page = `<rect width="400" height="50" fill="#222"/><g transform="translate(60 60)">${content}</g>`;
  expect(solve(fromPixels(await pixelsOf(svgOf(400, 300, page)))).path).toEqual(path);
});

test("a colour chart is no maze", async () => {
  const swatches = Array.from({ length: 48 }, (_, index) => {
    const fill = `rgb(${[97, 151, 59].map((step) => (index * index * step + index * 31) % 256)})`;
    return `<rect x="${(index % 8) * 40}" y="${(index >> 3) * 40}" width="40" height="40" fill="${fill}"/>`;
  });
  const pixels = await pixelsOf(svgOf(320, 240, swatches.join("")));
  expect(() => fromPixels(pixels)).toThrow(/no maze/);
});

describe("a picture of tiles with a route already coloured in", () => {
  const enlarged = (rows) =>
    pixelArt(rows.flatMap((row) => Array(20).fill(row.replace(/./g, (tile) => tile.repeat(20)))));
  const solved = ["#########", "#       #", "# ##### #", "# #   # #", "# # # # #", "#GYYYYYR#", "#########"];

  test("is a question, where a longer way round would otherwise be the answer", () => {
    const { maze, warnings } = read(enlarged(solved));
    expect([maze.start, warnings]).toEqual([undefined, [expect.stringMatching(/may be a route/)]]);
  });

  test("is not confused with walls of one colour that touch both marks", () => {
    const rows = solved.map((row) => row.replaceAll("#", "Y"));
    const { maze, warnings } = read(enlarged(rows));
    expect([solve(maze).steps, warnings]).toEqual([14, []]);
  });
});

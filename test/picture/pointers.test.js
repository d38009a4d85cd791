// Ends that free-standing ink shows, and walls that the ground or a ruling hides.

import { expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { readPicture } from "../../src/picture/read-picture.js";
import { fromPixels } from "../../src/picture.js";
import { scene } from "./scenes.js";
import { distanceBetween, expectToFollow, lineThrough, pixelsOf, sketch, svgOf } from "./support.js";

const arrowAt = (x, y) => `<path d="M${x - 7} ${y}h14l-7 14z"/>`;

test("arrows pick two of three openings", async () => {
  const { content, width, height, centres, cell } = sketch({ margin: 60 });
  const third = '<rect x="161" y="56" width="18" height="8" fill="white"/>';
  const pixels = await pixelsOf(svgOf(width, height, content + third + arrowAt(70, 38) + arrowAt(290, 248)));
  expectToFollow(lineThrough(pixels), centres, cell);
});

test("two black dots are the ends of a closed maze", async () => {
  const dots = [24, 184].map((at) => `<circle cx="${at}" cy="${at}" r="5"/>`).join("");
  const { start, goals } = fromPixels(await pixelsOf(sketch({ doors: false, extra: dots }).svg));
  expect([start, ...goals]).toEqual([0, 8].map((at) => ({ row: at, column: at })));
});

test.each([
  ["lines that are ruled over tiles are no walls", { walls: "ruled tiles", colours: "dark on light" }],
  ["white walls on a transparent ground are seen", { walls: "square", colours: "white on transparent" }],
])("%s", async (_, traits) => {
  const { pixels, ends, radius } = await scene(10, {
    medium: "drawing",
    ends: "openings",
    route: "solvable",
    ...traits,
  });
  const line = lineThrough(pixels);
  for (const end of ends)
    expect(Math.min(distanceBetween(line[0], end), distanceBetween(line.at(-1), end))).toBeLessThan(radius);
});

test("a faint line that the route must cross is reported with its place", async () => {
  const { content, width, height, centres, cell } = sketch({ stroke: "#666", paper: "#ddd", margin: 30, doors: false });
  const at = centres[centres.length >> 1];
  const smudge = `<rect x="${at.x - 10}" y="${at.y - 10}" width="20" height="20" fill="none" stroke="#00000030" stroke-width="2"/>`;
  const shade = `<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1" stop-opacity="0.25"/></linearGradient>
    <rect width="${width}" height="${height}" fill="url(#g)"/>`;
  const pixels = await pixelsOf(svgOf(width, height, content + smudge + shade));
  const { maze, warnings } = readPicture(pixels, { from: centres[0], to: centres.at(-1) });
  expect(solve(maze)).toBeDefined();
  expect(distanceBetween(warnings.flatMap((warning) => warning.pixels)[0], at)).toBeLessThan(cell);
});

test("a refusal names its cause, and the walls can still be shown", async () => {
  const pixels = await pixelsOf(svgOf(200, 200, '<circle cx="100" cy="100" r="60" fill="none" stroke="black"/>'));
  expect(() => fromPixels(pixels)).toThrow(/no maze was found in this picture, because it has too few cells/);
  expect(readPicture(pixels, { showWalls: true }).refusal.message).toMatch(/too few cells/);
});

import { describe, expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { fromPixels } from "../../src/picture.js";
import { MEDIA, photograph } from "./spoil.js";
import { distanceBetween, expectToFollow, lineThrough, pixelsOf, pointsOn, sketch, svgOf } from "./support.js";

const SEED = 100 * Number(process.env.SEED ?? 0);
const MAZES = [
  { shape: "square", rows: 11 },
  { shape: "circle", rows: 5 },
  { shape: "hex", rows: 8 },
];

describe.each(Object.keys(MEDIA))("in a photo of %s, with the ends given", (medium) => {
  test.each(MAZES)("the route through a $shape maze is the true one", async (maze) => {
    const { pixels, from, to, faultsOf } = await photograph({
      ...maze,
      medium,
      seed: SEED + maze.rows + medium.length,
    });
    const line = lineThrough(pixels, { from, to });
    expect(faultsOf(pointsOn(line))).toEqual([]);
    expect(Math.max(distanceBetween(line[0], from), distanceBetween(line.at(-1), to))).toBeLessThan(4);
  });
});

describe("in a photo of pencil", () => {
  const { content, width, height, centres, cell } = sketch({ stroke: "#666", paper: "#ddd", margin: 30, doors: false });
  const ends = { from: centres[0], to: centres.at(-1) };
  const middle = centres[centres.length >> 1];
  const box = (colour) =>
    `<rect x="${middle.x - 10}" y="${middle.y - 10}" width="20" height="20" fill="none" stroke="${colour}" stroke-width="2"/>`;
  const shade = `<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1" stop-opacity="0.25"/></linearGradient>
    <rect width="${width}" height="${height}" fill="url(#g)"/>`;
  const shot = (over) => pixelsOf(svgOf(width, height, content + over + shade));

  test.each([
    ["a smudge", box("#00000018")],
    ["a yellow stain", `<circle cx="${middle.x}" cy="${middle.y}" r="14" fill="#ff0" opacity="0.3"/>`],
  ])("%s across the only route does not block it", async (_, over) => {
    expectToFollow(lineThrough(await shot(over), ends), centres, cell);
  });

  test("a wall across the only route does", async () => {
    expect(solve(fromPixels(await shot(box("#666")), ends))).toBeUndefined();
  });

  test("an end inside a letter stands for the corridor round it", async () => {
    const letter = `<circle cx="${ends.from.x}" cy="${ends.from.y}" r="4" fill="none" stroke="#666" stroke-width="2"/>`;
    expectToFollow(lineThrough(await shot(letter), ends), centres, cell);
  });
});

// Mazes whose truth is known, spoilt in ways that hide their ends or suggest others.

import { describe, expect, test } from "vitest";
import { generate, isFloor, parse, serialize, solve, toSvg } from "../../src/index.js";
import { readPicture } from "../../src/picture/read-picture.js";
import { routePixels } from "../../src/picture.js";
import { distanceBetween, expectToFollow, lineThrough, pixelArt, pixelsOf, sketch, svgOf } from "./support.js";

const SEEDS = [1, 2, 3].map((seed) => seed + 3 * Number(process.env.SEED ?? 0));
const MARGIN = 60;
const [WIDTH, HEIGHT] = [240 + 2 * MARGIN, 180 + 2 * MARGIN];

const stroke = (path, style = "") => `<path d="${path}" fill="none" stroke="black" stroke-width="2" ${style}/>`;
const blank = (x, y, width, height) => `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="white"/>`;
const frame = (gap) => stroke(`M${MARGIN - gap} ${MARGIN - gap}h${240 + 2 * gap}v${180 + 2 * gap}h${-240 - 2 * gap}z`);
const dot = (x, y, colour) => `<circle cx="${x}" cy="${y}" r="6" fill="${colour}"/>`;
/** Strokes stand for letters, so that no font is needed. */
const caption = (x, y, count) =>
  stroke(Array.from({ length: count }, (_, letter) => `M${x + 12 * letter} ${y}h8v10h-8v-5h4`).join(""));
const SEALED_EXIT = stroke("M280 240h20");
const SEALED_ENTRANCE = stroke("M60 60h20");

/** A sketch with something drawn over it, turned about its middle. */
async function spoilt(seed, over, degrees) {
  const { content, centres, cell } = sketch({ seed, margin: MARGIN });
  const [x, y] = [WIDTH / 2, HEIGHT / 2];
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  const turn = (at) => ({ x: x + (at.x - x) * cos - (at.y - y) * sin, y: y + (at.x - x) * sin + (at.y - y) * cos });
  const svg = svgOf(WIDTH, HEIGHT, `<g transform="rotate(${degrees} ${x} ${y})">${content}${over}</g>`);
  return { ...readPicture(await pixelsOf(svg), {}), centres: centres.map(turn), cell };
}

describe.each([0, 4])("turned by %i degrees", (degrees) => {
  test.each([
    ["a caption below", caption(90, 262, 12)],
    ["words at the doors", caption(50, 40, 5) + caption(270, 250, 3)],
    ["a frame", frame(35)],
    ["a frame one corridor away", frame(20)],
    ["a frame and a caption", frame(45) + caption(90, 256, 12)],
    ["a logo in two colours", dot(30, 270, "green") + dot(330, 25, "red")],
  ])("a maze with %s is solved", async (_, over) => {
    for (const seed of SEEDS) {
      const { maze, centres, cell } = await spoilt(seed, over, degrees);
      expectToFollow(routePixels(maze, solve(maze)), centres, cell);
    }
  });

  test.each([
    ["its exit sealed", SEALED_EXIT],
    ["both ends sealed", SEALED_EXIT + SEALED_ENTRANCE],
    ["both ends sealed, in a frame", SEALED_EXIT + SEALED_ENTRANCE + frame(20)],
    ["both ends sealed, and words", SEALED_EXIT + SEALED_ENTRANCE + caption(50, 44, 5) + caption(270, 246, 3)],
    ["both ends sealed, and a logo", SEALED_EXIT + SEALED_ENTRANCE + dot(30, 270, "green") + dot(330, 25, "red")],
    ["a third opening", blank(161, 56, 18, 8)],
    ["two more openings", blank(161, 56, 18, 8) + blank(56, 141, 8, 18)],
    ["a mark beside its two openings", dot(170, 150, "red")],
  ])("a maze with %s is asked about, and its true ends are offered", async (_, over) => {
    for (const seed of SEEDS) {
      const { maze, alternatives, centres, cell } = await spoilt(seed, over, degrees);
      expect([maze.start, maze.goals]).toEqual([undefined, []]);
      const isTrue = ({ options }) =>
        distanceBetween(options.from, centres[0]) < cell && distanceBetween(options.to, centres.at(-1)) < cell;
      expect(alternatives.some(isTrue)).toBe(true);
    }
  });

  test("a blocked maze has no route only where its grid was recovered", async () => {
    for (const seed of SEEDS) {
      const { centres } = sketch({ seed, margin: MARGIN });
      const { x, y } = centres[centres.length >> 1];
      const { maze } = await spoilt(seed, stroke(`M${x - 10} ${y - 10}h20v20h-20z`), degrees);
      expect(maze.start ? solve(maze) : "asked").toBe(degrees === 0 ? undefined : "asked");
    }
  });
});

test.each([0, 1, 3])("tiles with no route, in a margin of %i, are not read inside out", (margin) => {
  for (const seed of SEEDS) {
    const tiles = parse(serialize(generate({ rows: 10, seed, unsolvable: true }), "tiles"));
    const indices = Array.from({ length: 4 * (tiles.rows + 2 * margin) }, (_, index) => (index >> 2) - margin);
    const isWall = (at) => Object.values(at).every((index) => index >= 0 && index < tiles.rows) && !isFloor(tiles, at);
    const rows = indices.map((row) => indices.map((column) => (isWall({ row, column }) ? "#" : " ")).join(""));
    const { maze, hypothesis } = readPicture(pixelArt(rows), {});
    expect([hypothesis.background.wall, maze.rows, solve(maze)]).toEqual(["dark", tiles.rows, undefined]);
  }
});

test("an outer wall that touches no inner wall is not taken for a frame", async () => {
  const inner = Array.from({ length: 4 }, (_, row) => `M80 ${80 + 20 * row}h160M${120 + 20 * row} ${80 + 20 * row}v20`);
  const walls = stroke(`${inner.join("")}M80 160h160`) + stroke("M80 60H260V180M60 60V180H240");
  const line = lineThrough(await pixelsOf(svgOf(320, 240, walls)));
  expect(distanceBetween(line[0], { x: 70, y: 60 }) + distanceBetween(line.at(-1), { x: 250, y: 180 })).toBeLessThan(
    10,
  );
});

test("a large maze of fine, blurred lines is solved from its openings", async () => {
  const svg = toSvg(generate({ rows: 120, seed: 1 }), { cellSize: 12 }).replace(/<path fill="#[^>]*>/g, "");
  const pixels = await pixelsOf(Buffer.from(svg), (image) => image.resize(500).greyscale().jpeg());
  const line = lineThrough(pixels);
  expect(distanceBetween(line[0], { x: 0, y: 0 }) + distanceBetween(line.at(-1), { x: 500, y: 500 })).toBeLessThan(40);
});

test("coloured words in a maze without a grid are not taken for marks", async () => {
  const word = stroke("M65 67h3v6h-3m6 0v-6h3v6").replace("black", "red");
  const over = SEALED_EXIT + SEALED_ENTRANCE + word;
  for (const seed of SEEDS) expect((await spoilt(seed, over, 4)).maze.start).toBeUndefined();
});

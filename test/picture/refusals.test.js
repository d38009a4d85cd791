// Pictures that hold no maze, and mazes whose walls leave even given ends without a sure answer.

import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";
import { describe, expect, test } from "vitest";
import { readPicture } from "../../src/picture/read-picture.js";
import { fromPixels } from "../../src/picture.js";
import { distanceBetween, expectOffWalls, expectToFollow, lineThrough, pixelsOf, sketch, svgOf } from "./support.js";

const repeat = (length, part) => Array.from({ length }, (_, index) => part(index)).join("");
const stroke = (path, width) => `<path d="${path}" fill="none" stroke="black" stroke-width="${width}"/>`;
const AXES = stroke("M10 10V190H290", 2);

test.each([
  ["a line chart", (next) => AXES + stroke(`M10 100${repeat(14, (at) => `L${30 + 20 * at} ${20 + 150 * next()}`)}`, 2)],
  [
    "a bar chart",
    (next) =>
      AXES +
      stroke(
        repeat(9, (at) => `M${35 + 30 * at} 190v${-20 - 150 * next()}`),
        18,
      ),
  ],
  [
    "a code of random squares",
    (next) =>
      stroke(
        repeat(576, (at) => (next() < 0.5 ? `M${8 * (at % 24)} ${4 + 8 * Math.floor(at / 24)}h8` : "")),
        8,
      ),
  ],
])("%s is no maze", async (_, draw) => {
  const random = mersenne(1);
  const drawing = draw(() => uniformFloat32(random));
  const pixels = await pixelsOf(svgOf(300, 200, drawing));
  expect(() => fromPixels(pixels)).toThrow(/no maze/);
});

test("offered pairs are told apart where two openings are close", async () => {
  const gaps = [75, 135, 155].map((x) => `<rect x="${x}" y="10" width="18" height="8" fill="white"/>`);
  const { content, width, height } = sketch({ columns: 24 });
  const { alternatives } = readPicture(await pixelsOf(svgOf(width, height, content + gaps.join(""))), {});
  expect(new Set(alternatives.map(({ description }) => description)).size).toBe(4);
});

describe("with given ends", () => {
  test.each(["white", "magenta"])("on %s dots, light walls on a dark floor are solved", async (colour) => {
    const { centres, cell } = sketch();
    const [from, to] = [centres[0], centres.at(-1)];
    const extra = [from, to].map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="6" fill="${colour}"/>`).join("");
    const pixels = await pixelsOf(sketch({ stroke: "white", paper: "black", extra }).svg);
    expectToFollow(lineThrough(pixels, { from, to }), centres, cell);
  });

  test("corridors that blur has choked are not said to have no route", async () => {
    const { svg, width, centres } = sketch({ rows: 30, columns: 30, wall: 13 });
    const pixels = await pixelsOf(svg, (image) => image.resize(Math.round(width / 8)).png());
    const [from, to] = [centres[0], centres.at(-1)].map(({ x, y }) => ({ x: x >> 3, y: y >> 3 }));
    expect(() => fromPixels(pixels, { from, to })).toThrow(/too narrow to be sure/);
  });

  test.each([1, 2, 4])("a maze that lost its outer wall is not said to have no route (seed %i)", async (seed) => {
    const { content, width, height, centres } = sketch({ seed });
    const inner = `<svg x="19" y="19" width="230" height="170" viewBox="19 19 230 170">${content}</svg>`;
    const pixels = await pixelsOf(svgOf(width, height, inner));
    expect(() => fromPixels(pixels, { from: centres[0], to: centres.at(-1) })).toThrow(/no outer wall/);
  });

  test("a route round the outside of a sealed maze is refused", async () => {
    const { svg, width, height } = sketch({ margin: 90, doors: false });
    const ends = { from: { x: 5, y: 5 }, to: { x: width - 5, y: height - 5 } };
    const pixels = await pixelsOf(svg);
    expect(() => fromPixels(pixels, ends)).toThrow(/outside the maze/);
  });

  test.each([5, 15, 40])("a route leads from end to end among %i obstacles", async (count) => {
    const random = mersenne(count);
    const upTo = (most) => most * uniformFloat32(random);
    const blots = repeat(count, () => `<circle cx="${70 + upTo(460)}" cy="${70 + upTo(260)}" r="${5 + upTo(25)}"/>`);
    const pixels = await pixelsOf(svgOf(600, 400, `<rect width="600" height="400" fill="white"/>${blots}`));
    const [from, to] = [20, 380].map((y) => ({ x: 1.5 * y, y }));
    const line = lineThrough(pixels, { from, to });
    expect(distanceBetween(line[0], from) + distanceBetween(line.at(-1), to)).toBeLessThan(10);
    expectOffWalls(line, pixels);
  });
});

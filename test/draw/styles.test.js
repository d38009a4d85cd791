import sharp from "sharp";
import { expect, test } from "vitest";
import { toGif } from "../../src/gif.js";
import { distances, generate, parse, solve, toSvg, trace } from "../../src/index.js";
import { toPng } from "../../src/png.js";

const maze = generate({ rows: 5, seed: 1 });
const FORMATS = Object.entries({ svg: (...given) => Buffer.from(toSvg(...given)), png: toPng, gif: toGif });

/** A picture's rows, each a list of `{ red, green, blue, alpha }`. */
async function rowsOf(bytes) {
  const { data, info } = await sharp(bytes)
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return Array.from({ length: info.height }, (_, y) =>
    Array.from({ length: info.width }, (_, x) => {
      const [red, green, blue, alpha] = data.subarray(4 * (y * info.width + x));
      return { red, green, blue, alpha };
    }),
  );
}

test.each(FORMATS)("for print, %s has solid black walls and greys, on nothing", async (_, draw) => {
  for (const heatMap of [undefined, distances(maze, maze.start)]) {
    const pixels = (await rowsOf(draw(maze, { print: true, cellSize: 16, route: solve(maze), heatMap }))).flat();
    expect(pixels[0].alpha).toBe(0);
    expect(pixels).toContainEqual({ red: 0, green: 0, blue: 0, alpha: 255 });
    expect(pixels.filter(({ red, green, blue }) => red !== green || green !== blue)).toEqual([]);
  }
});

test.each(FORMATS)("a wall in %s is so many pixels thick, with sharp edges", async (_, draw) => {
  for (const lineWidth of [1, 4, 10]) {
    const rows = await rowsOf(draw(maze, { cellSize: 20, lineWidth }));
    // This row crosses the outer wall halfway down the third row of cells.
    const acrossWall = rows[61].slice(0, 20).filter(({ red }) => red < 255);
    expect(acrossWall.map(({ red }) => red)).toEqual(Array(lineWidth).fill(0x1c));
  }
});

test("a title in any script is text in an SVG, above the whole maze", async () => {
  const svg = toSvg(maze, { title: '迷路 مرحبا 🦄 <b>&"$&' });
  expect(svg).toContain(">迷路 مرحبا 🦄 &lt;b&gt;&amp;&quot;$&amp;</text>");
  const [titled, plain] = await Promise.all([svg, toSvg(maze)].map((text) => rowsOf(Buffer.from(text))));
  expect(titled.length).toBeGreaterThan(plain.length);
  expect(titled.at(-100)).toEqual(plain.at(-100));
});

test.each([
  [() => toSvg(maze, { lineWidth: 11, cellSize: 20 }), /from 0.1 to 10, which is half a cell/],
  [() => toSvg(maze, { lineWidth: "2" }), /line width is "2"/],
  [() => toSvg(parse("#####\n#S F#\n#####\n"), { lineWidth: 2 }), /only tiles/],
  [() => toSvg(maze, { print: true, theme: "dark" }), /no dark theme/],
  [() => toSvg(maze, { title: "a\u0007" }), /no control characters/],
  [() => toPng(maze, { title: "Week 3" }), /no option "title"/],
  [() => toGif(maze, { print: true, trace: trace(maze) }), /still picture/],
])("refuses what it cannot draw, case %#", (draw, message) => {
  expect(draw).toThrow(message);
});

import sharp from "sharp";
import { expect } from "vitest";
import { generate, neighbours, solve } from "../../src/index.js";
import { decodePicture } from "../../src/node/decode-picture.js";
import { fromPixels, routePixels } from "../../src/picture.js";

/**
 * A perfect square maze, drawn here and not by Clew, with doors above its first cell and below its last.
 * `centres` are the middles of the cells on its only route.
 */
export function sketch({ rows = 9, columns = 12, seed = 1, cell = 20, wall = 2, margin = 14, ...style } = {}) {
  const { stroke = "black", paper = "white", doors = true, extra = "" } = style;
  const maze = generate({ rows, columns, seed });
  const joins = (row, column, to) => neighbours(maze, { row, column }).some(to);
  const line = (row, column, way) => `M${margin + column * cell} ${margin + row * cell}${way}${cell}`;
  const lines = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const isInside = row < rows && column < columns;
      const isDoor = doors && ((row === 0 && column === 0) || (row === rows && column === columns - 1));
      const opensUp = isDoor || (isInside && joins(row, column, (next) => next.row < row));
      if (column < columns && !opensUp) lines.push(line(row, column, "h"));
      if (row < rows && !(isInside && joins(row, column, (next) => next.column < column)))
        lines.push(line(row, column, "v"));
    }
  }
  const [width, height] = [columns * cell + 2 * margin, rows * cell + 2 * margin];
  const walls = `<path d="${lines.join("")}" stroke="${stroke}" stroke-width="${wall}" stroke-linecap="square"/>`;
  const content = `<rect width="${width}" height="${height}" fill="${paper}"/>${extra}${walls}`;
  const { path } = solve(maze, { from: { row: 0, column: 0 }, to: { row: rows - 1, column: columns - 1 } });
  const centres = path.map(({ row, column }) => ({
    x: margin + (column + 0.5) * cell,
    y: margin + (row + 0.5) * cell,
  }));
  return { svg: svgOf(width, height, content), content, width, height, maze, path, centres, cell };
}

/** An SVG file's bytes. */
export function svgOf(width, height, content) {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`);
}

/** The pixels of a picture file, after an optional change made with sharp. */
export async function pixelsOf(bytes, change = (image) => image.png()) {
  return await decodePicture(await change(sharp(bytes)).toBuffer());
}

/** Rows of characters as a picture with a pixel for each. */
export function pixelArt(rows) {
  const colours = {
    "#": [0, 0, 0],
    " ": [255, 255, 255],
    G: [0, 255, 0],
    R: [255, 0, 0],
    B: [0, 0, 255],
    Y: [230, 230, 90],
  };
  const data = Uint8ClampedArray.from([...rows.join("")].flatMap((mark) => [...colours[mark], 255]));
  return { width: rows[0].length, height: rows.length, data };
}

/** The line of a picture's route. */
export function lineThrough(pixels, options) {
  const maze = fromPixels(pixels, options);
  return routePixels(maze, solve(maze));
}

export const distanceBetween = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const lengthOf = (line) => line.reduce((sum, at, index) => sum + distanceBetween(at, line[index - 1] ?? at), 0);

/** Points along a line, at most half a pixel apart. */
export function pointsOn(line) {
  return line.slice(1).flatMap((to, index) => {
    const from = line[index];
    const steps = Math.ceil(2 * distanceBetween(from, to));
    return Array.from({ length: steps + 1 }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    }));
  });
}

/** Checks that a line passes near the middle of every cell of a route, and takes no detour. */
export function expectToFollow(line, centres, cell) {
  const points = pointsOn(line);
  const missed = centres.filter((centre) => !points.some((point) => distanceBetween(point, centre) < cell / 2));
  expect(missed).toEqual([]);
  expect(lengthOf(line)).toBeLessThan(1.05 * lengthOf(centres) + 2 * cell);
}

/** Checks that no point of a line lies on a dark pixel. */
export function expectOffWalls(line, { width, data }) {
  const colourAt = (pixel) => data.subarray(pixel * 4, pixel * 4 + 3);
  const isDark = ({ x, y }) => Math.max(...colourAt(Math.round(y) * width + Math.round(x))) < 100;
  expect(pointsOn(line).filter(isDark)).toEqual([]);
}

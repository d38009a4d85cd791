import { expect, test } from "vitest";
import { generate } from "../../src/generate/generate.js";
import { neighbours, parse, solve } from "../../src/index.js";
import { toPdf } from "../../src/pdf.js";
import { cellsOf, key } from "../generate/support.js";
import { describeWithPoppler, pageSize, pageTexts, poppler, render, thinnestLine } from "./poppler.js";

const isWall = (red, green, blue) => Math.max(red, green, blue) < 80;
const isRoute = (red, green, blue) => blue > 200 && red < 80 && green < 130;
const maze = generate({ rows: 9, columns: 7, seed: 4 });

describeWithPoppler("one maze as a PDF", () => {
  test("has ink on every wall, none in any passage, and the route on its cells", async () => {
    const route = solve(maze);
    const page = render(await toPdf(maze, { route }), 1, 100);
    const { left, top, right } = page.boundsOf(isWall);
    // The box takes in half of the outer wall at each side, and a wall is an eighth of a cell thick.
    const cell = (right - left) / (maze.columns + 1 / 8);
    const colourOf = (row, column) => page.colourAt(left + (column + 9 / 16) * cell, top + (row + 9 / 16) * cell);
    const onRoute = route.path.slice(1, -1).map(key);
    for (const at of cellsOf(maze).slice(0, -1)) {
      const open = neighbours(maze, at).map(key);
      expect(isWall(...colourOf(at.row, at.column + 0.5))).toBe(!open.includes(key({ ...at, column: at.column + 1 })));
      expect(isWall(...colourOf(at.row + 0.5, at.column))).toBe(!open.includes(key({ ...at, row: at.row + 1 })));
      expect(isRoute(...colourOf(at.row, at.column))).toBe(onRoute.includes(key(at)));
    }
  });

  test("draws a circle's rim round", async () => {
    const page = render(await toPdf(generate({ shape: "circle", rows: 20, seed: 1 })), 1, 150);
    const { left, top, right, bottom } = page.boundsOf(isWall);
    const radius = (right - left) / 2 - 1.5;
    for (let angle = 0.3; angle < 6; angle += 0.1) {
      const [x, y] = [(left + right) / 2 + radius * Math.sin(angle), (top + bottom) / 2 - radius * Math.cos(angle)];
      expect(page.colourAt(x, y)[0]).toBeLessThan(160);
    }
  });

  test("points in at the entrance and out at the exit", async () => {
    const page = render(await toPdf(maze), 1, 50);
    const walls = page.boundsOf(isWall);
    expect(page.boundsOf((red, green) => green > red + 80).top).toBeLessThan(walls.top);
    expect(page.boundsOf((red, green) => red > green + 120).right).toBeGreaterThan(walls.right);
  });

  test("draws no arrow through a solid wall", async () => {
    const page = render(await toPdf(parse("#####\n#S F#\n#####\n")), 1, 50);
    const { left, top, right, bottom } = page.boundsOf((red, green) => green > red + 80);
    const cell = (page.boundsOf(isWall).right - page.boundsOf(isWall).left) / 5;
    expect(Math.max(right - left, bottom - top)).toBeLessThan(0.7 * cell);
  });

  test.each([
    ["A4", [595, 842]],
    ["Letter", [612, 792]],
    ["6x9", [432, 648]],
    ["6 by 9 in", [432, 648]],
    ["20x10cm", [567, 283]],
    ["210x297", [595, 842]],
  ])("is on %s paper", async (paper, size) => {
    expect(pageSize(await toPdf(maze, { paper }))).toEqual(size);
  });

  test("has walls of so many points, and for print no colour", async () => {
    expect(thinnestLine(await toPdf(maze, { lineWidth: 0.5 }))).toBeCloseTo(0.5, 1);
    const page = render(await toPdf(maze, { print: true, route: solve(maze), title: "Grey" }), 1, 40);
    expect(page.boundsOf((red, _, blue) => red !== blue).left).toBe(Infinity);
  });

  test("turns or enlarges the page to leave room for a pencil", async () => {
    expect(pageSize(await toPdf(generate({ rows: 10, columns: 30 })))).toEqual([842, 595]);
    const [width] = pageSize(await toPdf(generate({ rows: 120 })));
    expect((width / 72) * 25.4).toBeGreaterThan(120 * 3);
  });

  test.each(["Zoë’s (100%) <b>&amp;</b> \\ office", "Λαβύρινθοι", "Лабиринты", "Łódź Việt"])(
    "prints %s as typed, in an embedded font",
    async (title) => {
      const pdf = await toPdf(maze, { title: title.normalize("NFD") });
      expect(pageTexts(pdf)[0].trim().replaceAll("\n", " ")).toBe(title);
      expect(poppler("pdffonts", pdf).toString()).toMatch(/-\n\w+\+Comfortaa.* yes yes yes .*\n$/);
    },
  );
});

test.each([
  [{ title: "Mazes 迷路" }, /"迷" \(U\+8FF7\), which the font cannot show/],
  [{ title: "🦄" }, /U\+1F984/],
  [{ title: " " }, /title is " "/],
  [{ paper: "constructor" }, /paper is "constructor"/],
  [{ paper: "1x1in" }, /from 3 to 200 inches/],
  [{ theme: "dark" }, /no option "theme"/],
])("refuses %o", async (options, message) => {
  await expect(toPdf(maze, options)).rejects.toThrow(message);
});

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { planBook } from "../../src/book/book-options.js";
import { BookMazes } from "../../src/book/mazes.js";
import { boundTypeArea, readPaper } from "../../src/draw/pdf/page.js";
import { solve } from "../../src/index.js";
import { toBook } from "../../src/pdf.js";
import { difficultyOf } from "../../src/queries/difficulty.js";
import { passagesOf, wrongTurnsOf } from "../generate/support.js";
import { clew, scratch, write } from "../support/command.js";
import { describeWithPoppler, pageTexts, poppler, render, thinnestLine } from "./poppler.js";

const puzzlesOf = (options) => new BookMazes(options).make(planBook({ seed: 1, ...options }));
const mazesOf = (options) => puzzlesOf(options).map(({ maze }) => maze);
const meanDifficulty = (mazes) => mazes.reduce((sum, maze) => sum + difficultyOf(maze), 0) / mazes.length;

describe("a book's mazes", () => {
  test.each([{}, { shape: "hex", braid: 0.3 }, { algorithm: "eller" }, { rows: 3, count: 40 }])(
    "can be solved and never repeat, given %o",
    (options) => {
      const mazes = mazesOf(options);
      expect(mazes.filter((maze) => solve(maze))).toHaveLength(options.count ?? 24);
      expect(new Set(mazes.map((maze) => passagesOf(maze).join())).size).toBe(mazes.length);
    },
  );

  test("take the shapes in turn, unless one is asked for", () => {
    const shapesOf = (options) => mazesOf({ count: 8, ...options }).map(({ shape }) => shape);
    expect(shapesOf({}).join(" ")).toBe("square circle hex triangle square circle hex triangle");
    expect(new Set(shapesOf({ shape: "triangle" }))).toEqual(new Set(["triangle"]));
  });

  test("are built for their levels, a third of the book for each", () => {
    const puzzles = puzzlesOf({ rows: 20, count: 6 });
    expect(puzzles.map(({ difficulty }) => difficulty).join(" ")).toBe("easy easy medium medium hard hard");
    const deep = puzzles.map(({ maze }) => wrongTurnsOf(maze).deep);
    expect(Math.max(...deep.slice(0, 2))).toBeLessThanOrEqual(3);
    expect(Math.min(...deep.slice(4))).toBeGreaterThanOrEqual(11);
  });

  test.each([{}, { rows: 10 }, { rows: 10, algorithm: "prim" }, { rows: 10, braid: 0.2 }])(
    "are harder at each level, given %o",
    (size) => {
      const [easy, medium, hard] = ["easy", "medium", "hard"].map((difficulty) =>
        meanDifficulty(mazesOf({ ...size, difficulty, count: 8 })),
      );
      expect(easy).toBeLessThan(medium);
      expect(medium).toBeLessThan(hard);
    },
  );

  test("keep their corridors 3 mm wide in a small space", () => {
    const mazes = mazesOf({ shape: "square", difficulty: "hard", count: 4, paper: "3x3in" });
    const typeAreaMillimetres = (3 - 0.375 - 0.25) * 25.4;
    expect(Math.max(...mazes.map(({ columns }) => columns))).toBeLessThanOrEqual(typeAreaMillimetres / 3);
  });
});

test.each([
  [150, 0.375],
  [151, 0.5],
  [301, 0.625],
  [501, 0.75],
])("a book of %i pages has mirrored margins, of %f inch inside", (pages, inside) => {
  const paper = readPaper("3x5in");
  const [odd, even] = [1, 2].map((page) => boundTypeArea(paper, page, pages));
  expect([odd.x, paper.width - odd.x - odd.width]).toEqual([inside * 72, 18]);
  expect([even.x, paper.width - even.x - even.width]).toEqual([18, inside * 72]);
});

describeWithPoppler("a book", () => {
  test("has a title page, numbered mazes, then their answers", async () => {
    const pages = pageTexts(await toBook({ title: "Rainy Days", count: 9, perPage: 2, seed: 5 }));
    const numbers = pages.map((text) => [...text.matchAll(/Maze (\d+)/g)].map(([, number]) => number).join(""));
    expect(pages[0]).toMatch(/^Rainy Days\n9 mazes.*seed 5/s);
    expect(numbers).toEqual(["", "12", "34", "56", "78", "9", "12345", "6789"]);
    expect(pages.map((text) => text.includes("Answers")).indexOf(true)).toBe(6);
  });

  test("names its author, and for a printer neither Clew nor its seed", async () => {
    const options = { count: 1, seed: 4711, author: "Zoë (Иванова) \\ Λ" };
    const [plain] = pageTexts(await toBook(options));
    const [printed] = pageTexts(await toBook({ ...options, print: true }));
    for (const text of [plain, printed]) expect(text).toContain(`Copyright © ${options.author}\n`);
    expect([plain, printed].map((text) => /Clew|4711/.test(text))).toEqual([true, false]);
  });

  test("shows another maze on the title page for each seed", async () => {
    const covers = new Set();
    for (const seed of [1, 2, 3, 4]) {
      covers.add(String(poppler("pdftocairo", await toBook({ count: 1, seed, print: true }), "-svg", "-l", 1)));
    }
    expect(covers.size).toBe(4);
  });

  test("gives a maze the stars of its level, wherever it is in the book", async () => {
    const solidStars = (pdf, page) => {
      const svg = String(poppler("pdftocairo", pdf, "-svg", "-f", page, "-l", page));
      return /<path[^>]*fill[=:]"?rgb\(94\.\d+%[^>]*>/.exec(svg)[0].match(/Z/g).length;
    };
    const [mixed, hard] = await Promise.all(
      [{}, { difficulty: "hard" }].map((level) => toBook({ count: 3, rows: 8, ...level })),
    );
    expect([2, 3, 4].map((page) => solidStars(mixed, page))).toEqual([1, 2, 3]);
    expect([2, 3, 4].map((page) => solidStars(hard, page))).toEqual([3, 3, 3]);
  });

  test("says so where a maze has no route", async () => {
    expect(pageTexts(await toBook({ count: 1, unsolvable: true })).at(-1)).toContain("Maze 1 has no way through");
  });

  test.each([
    ["6x9in", 1],
    ["letter", 6],
    ["4x3in", 1],
  ])("keeps all ink within the margins of %s paper, %i to a page", async (paper, perPage) => {
    const pdf = await toBook({ paper, perPage, count: 2 * perPage, seed: 1, title: "W".repeat(30) });
    for (const number of [1, 2, 3, 4]) {
      const { width, height, boundsOf } = render(pdf, number, 72);
      const { left, top, right, bottom } = boundsOf((red, green, blue) => Math.min(red, green, blue) < 200);
      const [inside, outside] = number % 2 === 1 ? [left, width - right] : [width - right, left];
      expect(inside).toBeGreaterThanOrEqual(0.375 * 72);
      expect(Math.min(outside, top, height - bottom)).toBeGreaterThanOrEqual(0.25 * 72);
    }
  });
});

describeWithPoppler("a book for a printer", () => {
  test.each([
    { paper: "3x3in", count: 4, unsolvable: true },
    { paper: "6x9in", count: 5, difficulty: "hard" },
    { paper: "a5", count: 12, perPage: 12 },
    { paper: "a3", count: 2, shape: "triangle", rows: 40, print: true },
  ])("has lines of 0.75 pt and type of 7 pt or more, given %o", async (options) => {
    const pdf = await toBook({ seed: 1, ...options });
    const fonts = String(poppler("pdftohtml", pdf, "-xml", "-stdout", "-zoom", 3, "-i"));
    const sizes = [...fonts.matchAll(/<fontspec[^>]* size="(\d+)"/g)].map(([, size]) => size / 3);
    expect(sizes.toSorted((one, other) => one - other)[0]).toBeGreaterThanOrEqual(7);
    expect(thinnestLine(pdf)).toBeGreaterThan(0.749);
  });

  test("has fewer answers to a page where they would be too fine", async () => {
    const answerPages = async (rows) =>
      pageTexts(await toBook({ count: 4, rows, seed: 1 })).filter((text) => text.includes("Answers")).length;
    expect(await answerPages(20)).toBe(1);
    expect(await answerPages(54)).toBeGreaterThan(1);
  });

  test("has no colour, bookmarks or metadata, and a grey route", async () => {
    const pdf = await toBook({ count: 1, seed: 1, print: true });
    expect(String(poppler("pdfinfo", pdf))).not.toMatch(/^(Title|Subject|Creator|Producer):/m);
    expect(String(poppler("pdftohtml", pdf, "-xml", "-stdout", "-i"))).not.toContain("<outline>");
    const pages = [1, 2, 3].map((number) => render(pdf, number, 40));
    for (const { boundsOf } of pages) expect(boundsOf((red, _, blue) => red !== blue).left).toBe(Infinity);
    const { top, bottom } = pages[2].boundsOf((red) => red === 0x99);
    expect(bottom - top).toBeGreaterThan(pages[2].height / 2);
  });

  test("draws a circle from margin to margin", async () => {
    const { left, right } = render(await toBook({ count: 1, shape: "circle", seed: 1 }), 2, 72).boundsOf(
      (red) => red < 99,
    );
    expect(right - left).toBeGreaterThan(0.98 * boundTypeArea(readPaper("a4"), 2, 3).width);
  });
});

test("a page too small for the difficulty warns, and names a layout that does not", async () => {
  const warningsAt = async (perPage) => {
    const warnings = [];
    await toBook({ difficulty: "hard", count: 1, perPage, seed: 1, onWarning: (warning) => warnings.push(warning) });
    return warnings;
  };
  const [warning] = await warningsAt(12);
  const named = Number(/hard ones .* use (\d+) to a page/.exec(warning)[1]);
  expect(await warningsAt(named)).toEqual([]);
  expect(await warningsAt(named + 1)).toHaveLength(1);
});

test.each([
  [{ count: 4 }, 24],
  [{ count: 1, perPage: 6, rows: 4 }, 24],
  [{ count: 700, rows: 5, algorithm: "prim" }, 828],
])("a print book of %o is told a count that gives %i pages", async (options, limit) => {
  const made = async (count) => {
    const warnings = [];
    const pdf = await toBook({ ...options, count, seed: 1, print: true, onWarning: (text) => warnings.push(text) });
    return {
      warnings,
      pages: Buffer.from(pdf)
        .toString("latin1")
        .match(/\/Type \/Page\b/g).length,
    };
  };
  const { warnings, pages } = await made(options.count);
  expect(warnings).toEqual([expect.stringContaining(`has ${pages} pages`)]);
  const fitted = await made(Number(/count of (\d+)/.exec(warnings[0])[1]));
  expect(fitted.warnings).toEqual([]);
  expect(Math.abs(fitted.pages - limit)).toBeLessThanOrEqual(1);
});

test("progress counts up to its total", async () => {
  const reports = [];
  await toBook({ count: 3, onProgress: (done, total) => reports.push(done / total) });
  expect(reports).toEqual(reports.map((_, index) => (index + 1) / reports.length));
  expect(reports.length).toBeGreaterThanOrEqual(3);
});

test.each([
  [{ count: 0 }, /count is 0/],
  [{ perPage: 13 }, /per page is 13/],
  [{ difficulty: "fiendish" }, /difficulty is "fiendish"/],
  [{ rows: 100 }, /3 mm that a pencil needs; use about 54 rows/],
  [{ paper: "3x3in", title: "W".repeat(60), count: 1 }, /no room for .* 7 pt/],
  [{ author: "迷路" }, /the author has "迷"/],
  [{ lineWidth: 0.5 }, /line width is 0.5, but must be a number of 0.75 or more/],
  [{ print: "yes" }, /print is "yes"/],
  [{ rows: 2, count: 5 }, /ran out after 4 mazes/],
])("refuses %o", async (options, message) => {
  await expect(toBook(options)).rejects.toThrow(message);
});

describe("clew book", () => {
  test("writes, byte for byte, the book that its seed stands for", async () => {
    const file = write("book.pdf", "");
    const { stderr } = clew(["book", "-o", file, "--count", 4, "--per-page", 2, "--paper", "letter"]);
    const seed = Number(/--seed (\d+)/.exec(stderr)[1]);
    // The build has the browser's pdfkit, which deflates to other bytes than the one that the source imports.
    const built = await import("../../dist/pdf.js");
    expect(readFileSync(file).equals(await built.toBook({ count: 4, perPage: 2, paper: "letter", seed }))).toBe(true);
  });

  test("refuses a folder's name, and writes no file of that name", () => {
    expect(clew(["book", "-o", "out/"])).toMatchObject({ status: 2, stderr: expect.stringContaining("folder") });
    expect(existsSync(join(scratch, "out"))).toBe(false);
  });

  test("names the --count that would suit a printing service", () => {
    expect(clew(["book", "-o", "thin.pdf", "--print", "--count", 1]).stderr).toMatch(/KDP .*; --count \d+ would fit/);
  });

  test.each(["--as=pdf", "--solve"])("refuses %s, which only clew generate takes", (flag) => {
    const stderr = expect.stringContaining("unknown option");
    expect(clew(["book", "-o", "x.pdf", flag])).toMatchObject({ status: 2, stderr });
  });

  test("leaves an older file alone when it refuses", () => {
    const file = write("older.pdf", "older");
    expect(clew(["book", "-o", file, "--title", "迷路"]).status).toBe(2);
    expect(readFileSync(file, "utf8")).toBe("older");
  });

  test.each([[[]], [["-o", "book.png"]]])("asks for a PDF's name, given %o", (flags) => {
    expect(clew(["book", ...flags])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(".pdf") });
  });
});

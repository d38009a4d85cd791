import { expect, test } from "vitest";
import { FORMAT_NAMES } from "../../src/formats/formats.js";
import { generate, serialize, solve, toSvg } from "../../src/index.js";
import { toPng } from "../../src/png.js";
import { describePage, eventually, visit } from "./browser.js";

const textOf = async (user) => (await user.download("Download")).bytes.toString();

describePage("making and saving", () => {
  test("makes the library's maze from every control", async () => {
    const user = await visit();
    await user.tab("Make");
    await user.field("Hex").check();
    await user.type("Rows", 8);
    await user.type("Columns", 11);
    await user.field("Algorithm").selectOption("prim");
    await user.page.getByLabel("Braiding").fill("0.5");
    await user.type("Seed", 42);
    await user.sees(".summary", "Hex maze 42");
    await user.tab("Save");
    const expected = generate({ shape: "hex", rows: 8, columns: 11, algorithm: "prim", braid: 0.5, seed: 42 });
    expect(await textOf(user)).toBe(serialize(expected, "json"));
  });

  test("makes the library's maze for a difficulty, and goes back to the algorithm without one", async () => {
    const user = await visit("#v=1&rows=12&algorithm=prim&braid=0.5&seed=4");
    const hash = () => new URL(user.page.url()).hash;
    await user.tab("Make");
    await user.field("Difficulty").selectOption("hard");
    await eventually(hash).toBe("#v=2&rows=12&difficulty=hard&seed=4&answer=hidden");
    await user.reload();
    await user.tab("Save");
    expect(await textOf(user)).toBe(serialize(generate({ rows: 12, difficulty: "hard", seed: 4 }), "json"));
    await user.tab("Make");
    await user.field("Difficulty").selectOption("");
    await eventually(hash).toBe("#v=1&rows=12&algorithm=prim&braid=0.5&seed=4&answer=hidden");
  });

  test("takes the user's own mask, and gives up an algorithm that cannot", async () => {
    const user = await visit("#v=1&rows=6&algorithm=eller&seed=1");
    const mask = "..#\n...\n#..";
    await user.tab("Make");
    await user
      .field("Your own mask")
      .setInputFiles({ name: "m.txt", mimeType: "text/plain", buffer: Buffer.from(mask) });
    await user.page.locator('[aria-label="Undo"][aria-disabled="false"]').waitFor();
    await user.tab("Save");
    expect(await textOf(user)).toBe(serialize(generate({ rows: 6, seed: 1, mask }), "json"));
  });

  test("keeps Columns through a change of mask, and takes up the algorithm again", async () => {
    const user = await visit("#v=1&rows=12&columns=20&algorithm=eller&seed=1");
    const hash = () => new URL(user.page.url()).hash;
    await user.tab("Make");
    await user.field("Mask").selectOption("heart");
    await user.sees("#controls", "Eller needs square cells and no mask");
    await eventually(hash).toBe("#v=1&rows=12&columns=20&mask=heart&seed=1&answer=hidden");
    await user.reload();
    await user.field("Mask").selectOption("");
    await eventually(hash).toBe("#v=1&rows=12&columns=20&algorithm=eller&seed=1&answer=hidden");
  });

  test("takes a white shape on a transparent picture as a mask", async () => {
    const user = await visit("#v=1&rows=3&seed=1");
    const drawTee = () => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 3, height: 3 });
      const context = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
      context.fillRect(0, 0, 3, 1);
      context.fillRect(1, 0, 1, 3);
      return canvas.toDataURL().split(",")[1];
    };
    const buffer = Buffer.from(await user.page.evaluate(drawTee), "base64");
    await user.tab("Make");
    await user.field("Your own mask").setInputFiles({ name: "tee.png", mimeType: "image/png", buffer });
    await user.page.locator('[aria-label="Undo"][aria-disabled="false"]').waitFor();
    await user.tab("Save");
    expect(await textOf(user)).toBe(serialize(generate({ rows: 3, seed: 1, mask: "...\n#.#\n#.#" }), "json"));
  });

  test("refuses a size that makes no maze, or too large a one", async () => {
    const user = await visit("#v=1&rows=6&seed=1");
    await user.tab("Make");
    await user.type("Rows", 0);
    await user.sees(".fault", "“Rows” must be a whole number of 1 or more");
    for (const rows of [9000, 99999]) {
      await user.type("Rows", rows);
      await user.sees("[role=alert]", `${rows.toLocaleString("en")} columns is past the page's limit`);
    }
    expect(await user.field("Rows").inputValue()).toBe("6");
  });

  test("downloads every text format and picture", async () => {
    const user = await visit("#v=1&rows=16&seed=5");
    const maze = generate({ rows: 16, seed: 5 });
    await user.tab("Save");
    for (const format of FORMAT_NAMES) {
      await user.field("Text format").selectOption(format);
      expect((await user.download("Download")).bytes).toEqual(Buffer.from(serialize(maze, format)));
      // A browser drops downloads that come faster than ten a second.
      await user.page.waitForTimeout(120);
    }
    const svg = await user.download("SVG to edit");
    expect([svg.name, svg.bytes.toString()]).toEqual(["square-maze-5-answer.svg", toSvg(maze, { route: solve(maze) })]);
    await user.field("Show the route").uncheck();
    expect((await user.download("PNG to share")).bytes).toEqual(Buffer.from(toPng(maze)));
    expect((await user.download("GIF to watch")).bytes.toString("latin1")).toMatch(/^GIF89a.*NETSCAPE/s);
    expect((await user.download("PDF to print")).bytes.toString("latin1")).toMatch(/^%PDF.*%%EOF\s*$/s);
  });

  test("shows a long book's progress, cancels it, and makes another", async () => {
    const user = await visit();
    await user.tab("Save");
    await user.type("Mazes", 1000);
    await user.press("Make the book");
    await user.page.locator("progress[value]").waitFor();
    await user.press("Cancel");
    await user.page.getByRole("progressbar").waitFor({ state: "detached" });
    await user.type("Mazes", 2);
    await user.type("Title", "Für Zoë");
    await user.type("Author", "A. Maker");
    const { name, bytes } = await user.download("Make the book");
    expect(bytes.toString("latin1")).toContain("(A. Maker)");
    expect(name).toBe("für-zoë.pdf");
    expect(bytes.toString("latin1")).toContain("2 mazes from seed");
  });

  test("makes a book in each built-in mask", async () => {
    const user = await visit("#v=1&rows=12&seed=1");
    for (const mask of ["heart", "ring", "diamond", "cross"]) {
      await user.tab("Make");
      await user.field("Mask").selectOption(mask);
      await eventually(() => user.page.url()).toContain(mask);
      await user.tab("Save");
      await user.type("Mazes", 2);
      await user.field("Use the style chosen in Make").check();
      expect((await user.download("Make the book")).bytes.toString("latin1")).toContain("2 mazes from seed");
      expect(await user.page.getByRole("alert").innerText()).not.toContain("island");
    }
  });

  test("refuses a seed that is no number, in words, and makes nothing from it", async () => {
    const user = await visit("#v=1&rows=6&seed=1");
    const refusal = "“Seed” must be a whole number of 0 or more, and “12e” is not.";
    await user.tab("Make");
    await user.type("Seed", "12e");
    await user.sees(".fault", refusal);
    await user.sees(".summary", "Square maze 1 ");
    await user.type("Seed", 12);
    await user.keys("ArrowUp");
    await user.sees(".summary", "Square maze 13 ");
    await user.tab("Save");
    await user.type("Seed", "12e");
    await user.press("Make the book");
    await user.sees(".fault", refusal);
    expect(await user.field("Seed").evaluate((field) => field === document.activeElement)).toBe(true);
  });

  test("names a control by its label when its value is refused", async () => {
    const user = await visit();
    await user.tab("Save");
    for (const [label, bad, good] of [
      ["Mazes", 5000, 1],
      ["On each page", 13, 1],
      ["Author", "x".repeat(500), ""],
      ["Title", "x".repeat(500), "Mazes"],
    ]) {
      await user.type(label, bad);
      await user.press("Make the book");
      await user.sees("[role=alert]", `“${label}” is `);
      await user.type(label, good);
    }
  });
});

import sharp from "sharp";
import { expect, test } from "vitest";
import { channelsOf, LIGHT } from "../../src/draw/palette.js";
import { generate, solve, toSvg } from "../../src/index.js";
import { toPng } from "../../src/png.js";
import { describePage, eventually, visit } from "./browser.js";
import { openRoom } from "./mazes.js";

const BRAIDED = { link: "#v=1&rows=14&braid=0.6&seed=5", maze: generate({ rows: 14, braid: 0.6, seed: 5 }) };
const MESSAGES = "[role=alert]";

/** The share of a picture, or of a GIF's last frame, that is close to one colour. */
async function shareOf(bytes, colour) {
  const { pages = 1 } = await sharp(bytes).metadata();
  const data = await sharp(bytes, { page: pages - 1 })
    .removeAlpha()
    .toColourspace("srgb")
    .raw()
    .toBuffer();
  const wanted = channelsOf(colour);
  let count = 0;
  for (let at = 0; at < data.length; at += 3) {
    if (wanted.every((channel, index) => Math.abs(data[at + index] - channel) < 12)) count++;
  }
  return count / (data.length / 3);
}

describePage("saving", () => {
  test("every picture has the route that the page shows, or none", async () => {
    const user = await visit(BRAIDED.link);
    for (const [tab, algorithm] of [
      ["Learn", "stack"],
      ["Solve", undefined],
    ]) {
      const route = solve(BRAIDED.maze, { algorithm });
      await user.tab(tab);
      await user.tab("Save");
      await user.seesStatus(`${route.steps} steps`);
      expect((await user.download("SVG to edit")).bytes.toString()).toBe(toSvg(BRAIDED.maze, { route }));
      const { bytes } = await user.download("GIF to watch");
      const cellSize = Math.floor((await sharp(bytes).metadata()).width / 15);
      const still = await shareOf(toPng(BRAIDED.maze, { route, cellSize }), LIGHT.route);
      expect((await shareOf(bytes, LIGHT.route)) / still).toBeCloseTo(1, 1);
    }
    await user.field("Answer").selectOption("stack");
    await user.field("Show the route").uncheck();
    expect(await shareOf((await user.download("GIF to watch")).bytes, LIGHT.route)).toBe(0);
  });

  test("the exits are saved as they are shown", async () => {
    const user = await visit();
    await user.open("exits.txt", ["#######", "  S#   ", "#F#####", "#######"].join("\n"));
    await user.tab("Save");
    await user.field("Answer").selectOption("exits");
    await user.seesStatus("1 of 2 exits reachable");
    const [start, exit] = [await user.find(LIGHT.start), await user.find(LIGHT.goal)];
    expect([exit.y, exit.x < start.x]).toEqual([expect.closeTo(start.y, -1), true]);
    const { bytes } = await user.download("PNG to share");
    const leftmost = await sharp(bytes).extract({ left: 0, top: 0, width: 96, height: 160 }).toBuffer();
    expect([await shareOf(bytes, LIGHT.route), (await shareOf(leftmost, LIGHT.goal)) > 0]).toEqual([0, true]);
  });

  test("a maze shown as its picture is saved as its picture", async () => {
    const paper = "#f0e0b0";
    const svg = toSvg(generate({ rows: 8, seed: 2 })).replace(LIGHT.background, paper);
    const user = await visit();
    await user.open("scan.png", await sharp(Buffer.from(svg)).png().toBuffer(), "image/png");
    await user.tab("Save");
    for (const button of ["PNG to share", "SVG to edit", "GIF to watch"]) {
      const { bytes } = await user.download(button);
      expect(await shareOf(bytes, paper)).toBeGreaterThan(0.5);
      expect(await shareOf(bytes, LIGHT.route)).toBeGreaterThan(0);
    }
    expect((await user.download("PDF to print")).bytes.toString("latin1")).toContain("/Subtype /Image");
  });

  test("a puzzle and its answer have different names, and a closed gap is mentioned", async () => {
    const user = await visit(BRAIDED.link);
    await user.tab("Save");
    expect((await user.download("SVG to edit")).name).toBe("square-maze-5-answer.svg");
    await user.field("Show the route").uncheck();
    expect((await user.download("SVG to edit")).name).toBe("square-maze-5.svg");
    await user.field("Text format").selectOption("walls");
    await user.download("Download");
    await user.sees(MESSAGES, "closes 2 exits in the outer wall");
  });

  test("a changed maze is saved as its own file spells one, with no ends that nobody gave", async () => {
    const csv = "1,1,1,1,1\n1,0,0,0,1\n1,0,0,0,1\n1,0,0,0,1\n1,1,1,1,1\n";
    const user = await visit();
    await user.choose("level.csv", csv);
    await user.page.getByRole("button", { name: "1 is wall (" }).click();
    await user.sees(".summary", "level.csv");
    await user.settle();
    await user.canvas.focus();
    await user.keys("ArrowUp", "Space");
    await user.tab("Save");
    await user.field("Text format").selectOption({ label: "The same as level.csv" });
    const { name, bytes } = await user.download("Download");
    expect([name, bytes.toString()]).toEqual(["level.csv", csv.replace("1,0,0,0,1", "1,0,1,0,1")]);
  });

  test("a sheet has the title, the paper and the line width that are chosen", async () => {
    const user = await visit(BRAIDED.link);
    await user.tab("Save");
    await user.type("Title, for a PDF or an SVG", "Week 3");
    await user.field("Paper, for a PDF").selectOption("letter");
    const pdf = (await user.download("PDF to print")).bytes.toString("latin1");
    expect([pdf.includes("(Week 3)"), pdf.includes("/MediaBox [0 0 612 792]")]).toEqual([true, true]);
    await user.type("Line width", "1,5");
    const expected = toSvg(BRAIDED.maze, { route: solve(BRAIDED.maze), title: "Week 3", lineWidth: 1.5 });
    expect((await user.download("SVG to edit")).bytes.toString()).toBe(expected);
    await user.type("Line width", 400);
    await user.press("PNG to share");
    await user.sees(MESSAGES, "“Line width” is 400");
  });

  test("saves wait their turn, and Cancel stops only the one under way", async () => {
    const user = await visit(BRAIDED.link);
    const names = [];
    user.page.on("download", (download) => names.push(download.suggestedFilename()));
    await user.tab("Save");
    await user.type("Mazes", 1000);
    for (const button of ["Make the book", "GIF to watch", "PNG to share"]) await user.press(button);
    await user.sees(".cards", "2 more to follow");
    await user.press("Cancel");
    await eventually(() => names).toEqual(["square-maze-5-answer.gif", "square-maze-5-answer.png"]);
  });

  test("saves that waited together each keep their warning or error, until the next is asked for", async () => {
    const user = await visit(BRAIDED.link);
    const subjects = () => user.page.locator(`${MESSAGES} strong`).allInnerTexts();
    await user.tab("Save");
    await user.type("Mazes", 1000);
    await user.press("Make the book");
    for (const format of ["movingai", "maz", "num"]) {
      await user.field("Text format").selectOption(format);
      await user.press("Download");
    }
    await user.press("Cancel");
    await eventually(subjects).toEqual(["square-maze-5.map", "Could not save square-maze-5.maz", "square-maze-5.num"]);
    await user.page.getByRole("button", { name: "Dismiss" }).first().click();
    await eventually(subjects).toEqual(["Could not save square-maze-5.maz", "square-maze-5.num"]);
    await user.field("Text format").selectOption("movingai");
    await user.press("Download");
    await eventually(subjects).toEqual(["square-maze-5.map"]);
  });

  test("each book has a new seed unless one is typed, and says which", async () => {
    const user = await visit();
    const makeBook = async () => (await user.download("Make the book")).bytes.toString("latin1");
    const seedOf = (book) => book.match(/from seed (\d+)/)[1];
    await user.tab("Save");
    await user.type("Mazes", 1);
    await user.field("Use the style chosen in Make").check();
    const [first, second] = [seedOf(await makeBook()), seedOf(await makeBook())];
    expect(second).not.toBe(first);
    await user.sees(MESSAGES, `seed ${second}`);
    await user.type("Seed", first);
    expect(seedOf(await makeBook())).toBe(first);
  });

  test("a book can be made for a printer, and its warnings are shown", async () => {
    const user = await visit();
    await user.tab("Save");
    await user.type("Mazes", 2);
    await user.type("On each page", 12);
    await user.field("Difficulty").selectOption("hard");
    await user.field("For a print-on-demand service").check();
    expect((await user.download("Make the book")).bytes.toString("latin1")).not.toMatch(/\/Outlines|from seed/);
    await user.sees(MESSAGES, "to a page");
  });
});

describePage("notices", () => {
  test.each([
    [1366, 625],
    [360, 740],
  ])("at %i by %i neither cover the maze nor move it", async (width, height) => {
    const user = await visit("", { viewport: { width, height } });
    const before = await user.canvas.boundingBox();
    await user.tab("Save");
    await user.type("Mazes", 5000);
    await user.press("Make the book");
    await user.sees(MESSAGES, "Could not make the book");
    const card = await user.page.locator(".cards").boundingBox();
    expect(await user.canvas.boundingBox()).toEqual(before);
    expect(card.x + card.width <= before.x || card.y >= before.y + before.height).toBe(true);
  });

  test("go when the maze changes, or when what failed succeeds", async () => {
    const user = await visit("", { permissions: ["clipboard-write"] });
    const said = () => user.page.locator(MESSAGES).innerText();
    const at = await openRoom(user);
    await user.tab("Save");
    await user.press("Copy a link to this maze");
    await user.sees(MESSAGES, "Link copied");
    await user.drag(at(4, 0), at(3, 0));
    await eventually(said).toBe("");
    await user.type("Mazes", 5000);
    await user.press("Make the book");
    await user.sees(MESSAGES, "Could not make the book");
    await user.type("Mazes", 1);
    await user.download("Make the book");
    await eventually(said).not.toContain("Could not");
  });
});

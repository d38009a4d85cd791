import { expect, test } from "vitest";
import { LIGHT } from "../../src/draw/palette.js";
import { clew, write } from "../support/command.js";
import { describePage, eventually, visit } from "./browser.js";
import { openRoom, TWO_EXITS } from "./mazes.js";

/** The texts that are on the canvas after some action, each with its place on the screen. */
async function textsAfter(user, action) {
  await user.canvas.evaluate((canvas) => {
    const [context, box] = [canvas.getContext("2d"), canvas.getBoundingClientRect()];
    const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
    context.clearRect = (...area) => {
      canvas.texts = [];
      clearRect.apply(context, area);
    };
    context.fillText = (text, x, y) => {
      canvas.texts.push({ text, x: box.x + x, y: box.y + y, isRow: context.textAlign === "right" });
      fillText.call(context, text, x, y);
    };
  });
  await action();
  await user.settle();
  const texts = await user.canvas.evaluate((canvas) => canvas.texts);
  return { rows: texts.filter(({ isRow }) => isRow), columns: texts.filter(({ isRow }) => !isRow) };
}

const numbersOf = (labels) => labels.map(({ text }) => Number(text));

describePage("the exits exercise", () => {
  test("prints what the command prints for a typed start, valid or not", async () => {
    const user = await visit("", { viewport: { width: 1366, height: 625 } });
    await user.open("a.txt", TWO_EXITS);
    await user.tab("Learn");
    await user.field("Find the exits").check();
    await user.sees(".controls", "count from 1");
    const list = await user.page.locator(".printed").boundingBox();
    expect(list.y + list.height).toBeLessThanOrEqual(625);
    for (const [row, column] of [
      [4, 5],
      [1, 1],
      [5, 10],
      [0, 2],
      [2, 2],
    ]) {
      await user.type("Starting row", row);
      await user.type("Starting column", column);
      const { stdout } = clew(["exits", write("a.txt", TWO_EXITS)], { input: `${row} ${column}` });
      await eventually(() => user.page.locator(".printed").innerText()).toBe(stdout.trim().split("\n\n").at(-1));
      const isRefused = stdout.includes("Unable to start");
      await user.seesStatus(isRefused ? "Unable to start" : "2 of 2 exits reachable");
      expect((await user.find(LIGHT.start)) === null).toBe(isRefused);
    }
  });

  test("sets a long list of exits in columns, with none cut off on a phone", async () => {
    const user = await visit("", { viewport: { width: 360, height: 740 } });
    await user.open("field.txt", Array(12).fill("............").with(5, "....S#.F....").join("\n"));
    await user.tab("Learn");
    await user.field("Find the exits").check();
    await user.sees(".printed", "Found 44 exits");
    const size = (box) => ({ height: box.offsetHeight, hidden: box.scrollHeight - box.clientHeight });
    const { height, hidden } = await user.page.locator(".printed").evaluate(size);
    expect([height < 400, hidden]).toEqual([true, 0]);
  });

  test("numbers each row and column of a small maze, in line with its cells", async () => {
    const user = await visit();
    const placeOf = await openRoom(user);
    const { rows, columns } = await textsAfter(user, () => user.tab("Check"));
    expect(numbersOf(rows)).toEqual([1, 2, 3, 4, 5]);
    expect(numbersOf(columns)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(Math.hypot(columns[1].x - placeOf(0, 0).x, rows[2].y - placeOf(0, 0).y)).toBeLessThan(2);
  });

  test("thins the numbers of a large maze, and keeps them in view when zoomed", async () => {
    const user = await visit("#v=1&rows=200&seed=1");
    const whole = await textsAfter(user, () => user.tab("Check"));
    expect(numbersOf(whole.columns).slice(0, 4)).toEqual([1, 10, 20, 30]);
    const near = await textsAfter(user, async () => {
      for (let times = 0; times < 6; times++) await user.press("Zoom in");
    });
    expect(numbersOf(near.rows)).toEqual(expect.arrayContaining([99, 100, 101]));
    expect(near.rows[0].x).toBeGreaterThan((await user.canvas.boundingBox()).x);
  });
});

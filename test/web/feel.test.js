import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DARK, LIGHT } from "../../src/draw/palette.js";
import { ROOT } from "../support/command.js";
import { describePage, visit } from "./browser.js";
import { openRoom, THIN_ROOM } from "./mazes.js";

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const TABS = ["Solve", "Learn", "Check", "Make", "Save"];

/** Puts fingers down, moves them through some places, and lifts them. */
async function touch(user, ...moments) {
  const session = await user.page.context().newCDPSession(user.page);
  for (const [index, fingers] of moments.entries()) {
    const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

describePage("the feel", () => {
  test("first loads under 150 kB gzipped, with no PDF or GIF code", async () => {
    const user = await visit();
    const files = [...user.requests].map((path) => readFileSync(join(ROOT, "dist", path)));
    expect(files.some((file) => file.includes("transferToImageBitmap"))).toBe(true);
    expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(150_000);
    expect(files.some((file) => file.includes("%PDF") || file.includes("GIF89a"))).toBe(false);
  });

  test("is dark where the system is, until told otherwise", async () => {
    const user = await visit("", { colorScheme: "dark" });
    const stageColour = () => user.page.locator("main").evaluate((main) => getComputedStyle(main).backgroundColor);
    expect([await stageColour(), await user.find(DARK.wall)]).toEqual(["rgb(18, 22, 28)", expect.any(Object)]);
    expect(await user.find(LIGHT.route)).toBeNull();
    await user.press("Use light colours");
    expect(await stageColour()).toBe("rgb(255, 255, 255)");
    expect(await user.find(LIGHT.route)).not.toBeNull();
  });

  test("zooms about the pointer, pans, and fits again", async () => {
    const user = await visit();
    const before = await user.find(LIGHT.goal);
    await user.page.mouse.move(before.x, before.y);
    await user.page.mouse.wheel(0, -300);
    await user.drag({ x: 500, y: 300 }, { x: 560, y: 260 });
    const after = await user.find(LIGHT.goal);
    expect(after.width / before.width).toBeGreaterThan(1.8);
    expect([after.x - before.x, after.y - before.y]).toEqual([expect.closeTo(60, -1), expect.closeTo(-40, -1)]);
    await user.press("Show the whole maze");
    expect(await user.find(LIGHT.goal)).toEqual(before);
  });

  test("works by keyboard alone", async () => {
    const user = await visit();
    await openRoom(user, THIN_ROOM);
    await user.field("Show the whole maze").focus();
    await user.keys("Tab", "ArrowRight", "Space");
    await user.sees("[aria-live]", "Row 2, column 2: wall");
    await user.seesStatus("6 steps");
    await user.keys("ArrowUp", "g");
    await user.seesStatus("2 steps");
    await user.keys("Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Tab", "Tab", "Enter");
    await user.sees(".summary", "Circle maze");
  });

  test("works by touch, and a pinch draws nothing", async () => {
    const user = await visit("", PHONE);
    const at = await openRoom(user);
    await touch(user, [at(4, 0)], [at(3.5, 0)], [at(3, 0)]);
    await user.seesStatus("3 steps");
    const before = await user.find(LIGHT.goal);
    await user.field("Draw").tap();
    await touch(user, [at(1, 0), at(2, 0)], [at(0.9, 0), at(2.1, 0)], [at(0.75, 0), at(2.25, 0)]);
    expect((await user.find(LIGHT.goal)).width / before.width).toBeGreaterThan(1.3);
    await user.seesStatus("3 steps");
  });

  test("names every control, and fits a phone", async () => {
    const user = await visit("", PHONE);
    for (const tab of TABS) {
      await user.tab(tab);
      const outline = await user.page.locator("body").ariaSnapshot();
      expect(outline).toContain(`tabpanel "${tab}"`);
      expect(outline).not.toMatch(/- (button|checkbox|radio|combobox|slider|spinbutton|textbox)(?! ")/);
      const overflow = await user.page
        .locator("html, #controls")
        .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
      expect(overflow).toEqual([0, 0]);
    }
  });

  test("gives every control 44 pixels on a phone", async () => {
    const user = await visit("#v=1&rows=5&seed=1&answer=hidden", PHONE);
    const tooSmall = (controls) =>
      controls
        .filter((control) => control.offsetParent && Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML);
    for (const tab of TABS) {
      await user.tab(tab);
      const controls = user.page.locator("button, .button, .segments label, .switch, .field > :is(input, select)");
      expect(await controls.evaluateAll(tooSmall)).toEqual([]);
    }
  });

  test("shows and solves a million cells", async () => {
    const user = await visit("#v=1&rows=1000&algorithm=kruskal&seed=1");
    const [start, goal] = [await user.find(LIGHT.start), await user.find(LIGHT.goal)];
    const route = await user.find(LIGHT.route);
    expect(route.width).toBeGreaterThan(0.9 * (goal.x - start.x));
  });
});

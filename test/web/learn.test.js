import { expect, test } from "vitest";
import { LIGHT } from "../../src/draw/palette.js";
import { createMaze } from "../../src/grid/maze.js";
import { generate, grid, parse, serialize, solve, trace } from "../../src/index.js";
import { ALGORITHMS } from "../../src/planner/searches.js";
import { describePage, eventually, visit } from "./browser.js";
import { openRoom, ROOM } from "./mazes.js";

const stackOf = (user) => user.page.locator(".stack li").allInnerTexts();
const STILL = { reducedMotion: "reduce" };

/** Opens a maze, and a lesson on it. With reduced motion, that opens on its end. */
async function learn(text, algorithm) {
  const user = await visit("", STILL);
  await user.open("lesson.txt", text);
  await user.tab("Learn");
  await user.field("Algorithm").selectOption(algorithm);
  await user.settle();
  return user;
}

describePage("learning", () => {
  test("plays, pauses, and plays on to the end", async () => {
    const user = await visit("#v=1&rows=30&seed=1");
    await user.tab("Learn");
    const timeline = user.field("Timeline");
    await eventually(async () => Number(await timeline.inputValue())).toBeGreaterThan(0);
    await user.press("Pause");
    await user.settle();
    const [paused, last] = [await timeline.inputValue(), await timeline.getAttribute("max")];
    expect(await user.find(LIGHT.active)).not.toBeNull();
    expect(await timeline.inputValue()).toBe(paused);
    await timeline.fill(String(last - 5));
    await user.press("Play");
    await user.sees(".search-state", "Goal at 30, 30");
  });

  test("steps both ways, with the stack beside the maze", async () => {
    const user = await visit();
    await user.open("fork.txt", ["#####", "# ###", "#S F#", "#####"].join("\n"));
    await user.tab("Learn");
    await user.settle();
    await user.press("Go to the beginning");
    await user.press("Step forward");
    await user.press("Step forward");
    await eventually(() => stackOf(user)).toEqual(["(2, 2)", "(3, 2)"]);
    await user.press("Step forward");
    await user.sees(".search-state", "Pop 2, 2");
    expect(await stackOf(user)).toEqual(["(3, 2)"]);
    await user.press("Step back");
    await user.sees(".search-state", "Push 2, 2");
    await user.field("Algorithm").selectOption("recursive");
    await user.settle();
    await user.field("Timeline").fill("2");
    await eventually(() => stackOf(user)).toEqual(["explore(3, 3)", "explore(3, 2)"]);
    await user.sees(".search-state", "Recursion depth\n2");
  });

  test("shows every algorithm as the library traces it", async () => {
    const user = await visit("", { reducedMotion: "reduce" });
    await openRoom(user);
    await user.tab("Learn");
    for (const algorithm of ALGORITHMS) {
      await user.field("Algorithm").selectOption(algorithm);
      await user.seesStatus(`${solve(parse(ROOM), { algorithm }).steps} steps`);
      const entered = [...trace(parse(ROOM), { algorithm })].filter(({ kind }) => kind === "enter");
      await user.sees(".search-state", `Cells visited\n${entered.length}\n`);
    }
  });

  test("marks the exits that can be reached, and those that cannot", async () => {
    const user = await visit();
    await user.open("exits.txt", ["#######", "  S#   ", "#F#####", "#######"].join("\n"));
    await user.tab("Learn");
    await user.field("Find the exits").check();
    await user.seesStatus("1 of 2 exits reachable");
    const [reached, start, unreached] = await Promise.all(
      [LIGHT.goal, LIGHT.start, "#8a93a0"].map((c) => user.find(c)),
    );
    expect((unreached.x - start.x) / (start.x - reached.x)).toBeCloseTo(2, 1);
  });

  test("Space on the maze plays and pauses, and changes no wall", async () => {
    const user = await visit("#v=1&rows=30&seed=1");
    await user.tab("Learn");
    await user.canvas.click();
    await user.keys("Space");
    await user.field("Play").waitFor();
    const paused = Number(await user.field("Timeline").inputValue());
    await user.keys(".", ".", ",");
    await eventually(() => user.field("Timeline").inputValue()).toBe(String(paused + 1));
    await user.keys("Space");
    await user.field("Pause").waitFor();
    await user.tab("Solve");
    await user.canvas.click();
    await user.keys("Space");
    expect(await user.field("Undo").getAttribute("aria-disabled")).toBe("true");
  });

  test("keeps its paused place while another tab is open", async () => {
    const user = await visit("#v=1&rows=30&seed=1");
    await user.tab("Learn");
    await user.settle();
    await user.field("Timeline").fill("37");
    for (const tab of ["Solve", "Save", "Learn"]) await user.tab(tab);
    await user.settle();
    expect([await user.field("Timeline").inputValue(), await user.field("Play").count()]).toEqual(["37", 1]);
  });

  test("Play takes up a search that was cancelled", async () => {
    const user = await visit("#v=1&rows=30&seed=1");
    await user.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      // The next search is never answered, so it stands for a long one.
      Worker.prototype.postMessage = function (message) {
        if (message.job === "search") Worker.prototype.postMessage = postMessage;
        else postMessage.call(this, message);
      };
    });
    await user.tab("Learn");
    await user.press("Cancel");
    await user.seesStatus("Cancelled");
    await user.press("Play");
    await eventually(async () => Number(await user.field("Timeline").inputValue())).toBeGreaterThan(0);
  });

  test("draws no line for a search without a stack, even along a corridor", async () => {
    const user = await learn(["########", "#S   #F#", "########"].join("\n"), "breadth-first");
    await user.seesStatus("No route");
    expect([await user.find(LIGHT.route), await user.find(LIGHT.entered)]).toEqual([null, expect.any(Object)]);
  });

  test("draws jump points and their leaps on a large map", async () => {
    const size = 400;
    const tile = (row, column) => (column === size / 2 && row < size - 50 ? "#" : " ");
    const rows = Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, at) => tile(row, at)));
    [rows[0][0], rows[0][size - 1]] = ["S", "F"];
    const border = "#".repeat(size + 2);
    const user = await learn([border, ...rows.map((row) => `#${row.join("")}#`), border].join("\n"), "jump-point");
    await user.press("Step back");
    await user.sees(".search-state", "Leap to 2, 401");
    const [start, goal] = [await user.find(LIGHT.start), await user.find(LIGHT.goal)];
    const [earlier, latest] = [await user.find(LIGHT.leap), await user.find(LIGHT.active)];
    for (const leaps of [earlier, latest]) expect(leaps.height).toBeGreaterThan((goal.x - start.x) / 2);
  });

  test("says why a search cannot run, and what is shown instead", async () => {
    const user = await learn(serialize(generate({ rows: 4, seed: 1 }), "json"), "jump-point");
    await user.sees(".remark", "A* is shown instead. “Jump point” cannot search a maze with thin walls");
    await openRoom(user);
    expect(await user.page.locator(".remark").count()).toBe(0);
  });

  test("shows costs through the shading of visited floor", async () => {
    const strip = grid([[1, 1, 9, 1, 1]], { costs: (cost) => cost });
    const maze = createMaze(strip.terrain, { start: { row: 0, column: 0 }, goals: [{ row: 0, column: 4 }] });
    const user = await learn(serialize(maze, "json"), "dijkstra");
    const [cheap, dear] = [await user.find(LIGHT.entered), await user.find(LIGHT.enteredCosts.at(-1))];
    expect([dear.x, dear.width * 5]).toEqual([expect.closeTo(cheap.x, -1), expect.closeTo(cheap.width, -2)]);
  });

  test.each([
    [1366, 625],
    [360, 740],
    [740, 360],
  ])("at %i by %i the stack is in sight beside the player, and scrolls to its bottom", async (width, height) => {
    const user = await visit("#v=1&rows=30&seed=1", { ...STILL, viewport: { width, height } });
    await user.tab("Learn");
    await user.settle();
    for (const part of [user.field("Step back"), user.page.locator(".stack")]) {
      const box = await part.boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(height);
    }
    expect((await stackOf(user))[0]).toBe("(30, 30)");
    await user.page.locator(".stack").evaluate((stack) => stack.scrollTo(0, stack.scrollHeight));
    await eventually(async () => (await stackOf(user)).at(-1)).toBe("(1, 1)");
  });
});

import sharp from "sharp";
import { expect, test } from "vitest";
import { LIGHT } from "../../src/draw/palette.js";
import { DOWN, LEFT, RIGHT, UP } from "../../src/grid/direction.js";
import { createMaze } from "../../src/grid/maze.js";
import { generate, parse, solve, toSvg } from "../../src/index.js";
import { describePage, visit } from "./browser.js";
import { FAULT_COLOUR, openRoom, ROOM } from "./mazes.js";

const ALERT = "[role=alert]";
const SVG = "image/svg+xml";
const INK = "#400060";
const SIDE = 12;
const NO_FLAGS = /--[a-z]|`|inputFormat|headerBase|toSvg/;

/** Nothing shows whether `q` or `z` is the wall. */
const TWO_WAYS = ["Sqqq", "zqqq", "zzzq", "zzzF"].join("\n");

const plain = generate({ rows: SIDE, seed: 5 });
/** A picture of a maze whose outer wall is whole, and which marks nothing. */
const sealed = (() => {
  const walls = plain.terrain.walls.map((sides, cell) =>
    cell === 0 || cell === SIDE ** 2 - 1 ? sides | outerSides(cell) : sides,
  );
  return toSvg(createMaze({ ...plain.terrain, walls })).replaceAll(LIGHT.wall, INK);
})();

function outerSides(cell) {
  return cell === 0 ? (1 << UP) | (1 << LEFT) : (1 << DOWN) | (1 << RIGHT);
}

function stepsBetween([row, column], [toRow, toColumn]) {
  return `${solve(plain, { from: { row, column }, to: { row: toRow, column: toColumn } }).steps} steps`;
}

/** Opens the sealed picture, and returns a function from a row and a column to a place on the screen. */
async function openSealed(user) {
  await user.open("sealed.svg", sealed, SVG);
  await user.seesStatus("Tap the start");
  const { x, y, width } = await user.find(INK);
  const along = (index) => ((index + 0.5) / SIDE - 0.5) * width;
  return (row, column) => ({ x: x + along(column), y: y + along(row) });
}

/** Notes every status from now on, and returns a function that lists them. */
async function watchStatus(user) {
  const seen = await user.page.getByRole("status").evaluateHandle((output) => {
    const texts = [];
    const everything = { characterData: true, childList: true, subtree: true };
    new MutationObserver(() => texts.push(output.textContent)).observe(output, everything);
    return texts;
  });
  return () => seen.jsonValue();
}

const click = (user, { x, y }) => user.page.mouse.click(x, y);
const unfold = (user) => user.page.getByText("Read it another way", { exact: true }).click();

describePage("asking", () => {
  test("a plain maze with one opening, as the exits exercise has, needs no question", async () => {
    const user = await visit();
    await user.open("exits.txt", "4 5\n# ###\n#   #\n# # #\n#####\n");
    expect(await user.page.getByRole("dialog").count()).toBe(0);
  });

  test("shows a text's readings as pictures, and opens the one that is chosen", async () => {
    const user = await visit();
    await openRoom(user);
    await user.choose("two.txt", TWO_WAYS);
    const choices = user.page.getByRole("dialog").locator("button:has(img)");
    await user.sees("dialog", "two.txt");
    expect(await choices.count()).toBe(2);
    expect(await user.page.getByRole("dialog").innerText()).not.toMatch(NO_FLAGS);
    await user.keys("Escape");
    await user.sees(".summary", "room.txt");

    await user.choose("two.txt", TWO_WAYS);
    await choices.filter({ hasText: /^q is wall/ }).click();
    await user.sees(".summary", "two.txt");
    await user.seesStatus(`${solve(parse(TWO_WAYS, { wall: "q" })).steps} steps`);
  });

  test("shows a picture with no ends and no route, until both are tapped", async () => {
    const user = await visit("", { hasTouch: true });
    const at = await openSealed(user);
    for (const colour of [LIGHT.start, LIGHT.goal, LIGHT.route]) expect(await user.find(colour)).toBeNull();
    await user.drag(at(3, 3), at(5, 5), at(3, 3));
    await user.seesStatus("Tap the start");
    await user.page.touchscreen.tap(at(2, 9).x, at(2, 9).y);
    await user.seesStatus("Tap the goal");
    expect(await user.find(LIGHT.route)).toBeNull();
    await user.page.touchscreen.tap(at(10, 1).x, at(10, 1).y);
    await user.seesStatus(stepsBetween([2, 9], [10, 1]));
  });

  test("takes a tap in a picture's margin for the opening beside it, and rings that", async () => {
    // A third gap leaves the ends in doubt. The first tap is above the cell beside that gap.
    const gaps = plain.terrain.walls.with(5, plain.terrain.walls[5] & ~(1 << UP));
    const drawn = toSvg(createMaze({ ...plain.terrain, walls: gaps }), { cellSize: 24 }).replaceAll(LIGHT.wall, INK);
    const margin = { top: 90, bottom: 90, left: 90, right: 90, background: "white" };
    const user = await visit();
    await user.open("three-gaps.png", await sharp(Buffer.from(drawn)).extend(margin).png().toBuffer(), "image/png");
    await user.seesStatus("Tap the start");
    const { x, y, width } = await user.find(INK);
    const along = (index) => ((index + 0.5) / SIDE - 0.5) * width;
    await click(user, { x: x + along(6), y: y + along(-2.5) });
    await user.sees(ALERT, "the opening that it faces (ringed on the picture)");
    await user.seesStatus("Tap the goal");
    expect((await user.find(FAULT_COLOUR)).x).toBeCloseTo(x + along(5), -1.5);
    await click(user, { x: x + along(1), y: y + along(10) });
    await user.seesStatus(stepsBetween([0, 5], [10, 1]));
    await user.reload();
    expect(await user.find(FAULT_COLOUR)).not.toBeNull();
  });

  test("takes a picture's ends from an offered pair, or from the keyboard", async () => {
    const user = await visit();
    const at = await openSealed(user);
    await click(user, at(5, 5));
    await user.seesStatus("Tap the goal");
    await user.press("From the top left to the bottom right");
    await user.seesStatus(stepsBetween([0, 0], [SIDE - 1, SIDE - 1]));
    await user.press("Undo");
    await user.press("Undo");
    await user.seesStatus("Tap the start");
    await user.canvas.focus();
    await user.keys("ArrowUp", "s", "ArrowDown", "ArrowDown", "ArrowRight", "g");
    await user.seesStatus(stepsBetween([0, 0], [2, 1]));
  });

  test("reads a picture again with a moved end, as one step, and never says that there is no route", async () => {
    const user = await visit();
    await user.open(
      "round.svg",
      toSvg(generate({ shape: "circle", rows: 6, seed: 2 })).replaceAll(LIGHT.wall, INK),
      SVG,
    );
    await user.sees("output", "pixels");
    const [before, goal, walls] = [
      await user.page.getByRole("status").innerText(),
      await user.find(LIGHT.goal),
      await user.find(INK),
    ];
    const statuses = await watchStatus(user);
    // The corner of the picture was taken to be outside the maze.
    await user.drag(goal, { x: walls.x + walls.width * 0.36, y: walls.y + walls.height * 0.36 });
    await user.settle();
    await user.sees("output", "pixels");
    expect(await statuses()).toContain("Reading the picture again…");
    expect(await statuses()).not.toContain("No route");
    expect(await user.page.getByRole("status").innerText()).not.toBe(before);
    await user.press("Undo");
    await user.seesStatus(before);
  });

  test("takes a gap that is erased in a picture of fine tiles, even when it is read again", async () => {
    const user = await visit();
    await user.open("round.svg", toSvg(generate({ shape: "circle", rows: 6, seed: 2 })), SVG);
    await user.sees("output", "pixels");
    const length = async () => Number((await user.page.getByRole("status").innerText()).replace(/\D/g, ""));
    const [whole, start, goal] = [await length(), await user.find(LIGHT.start), await user.find(LIGHT.goal)];
    await user.page.getByText("Erase", { exact: true }).click();
    await user.drag(start, goal);
    await user.page.getByText("Move", { exact: true }).click();
    await user.drag(goal, { x: goal.x + 12, y: goal.y });
    await user.settle();
    expect(await length()).toBeLessThan(whole / 2);
  });

  test("leaves the maze alone for a picture of no maze, and speaks of its own controls", async () => {
    const user = await visit();
    await openRoom(user);
    const disc =
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="30"/></svg>';
    await user.choose("disc.svg", disc, SVG);
    await user.sees(ALERT, "“Show it anyway”");
    expect(await user.page.locator(ALERT).innerText()).not.toMatch(NO_FLAGS);
    await user.sees(".summary", "room.txt");
    await user.seesStatus("4 steps");
    await user.press("Show it anyway");
    await user.seesStatus("Tap the start");
    await user.press("Undo");
    await user.choose("letter.txt", "Dear all,");
    await user.press("Forget this file");
    await unfold(user);
    await user.type("Start character", "?");
    await user.sees(ALERT, "“Start character”");
    await user.seesStatus("4 steps");
  });

  test("has controls for the floor, the start and the goal", async () => {
    const user = await visit();
    await user.open("marks.txt", ["#######", "#S.a.F#", "#.###.#", "#..b..#", "#######"].join("\n"));
    await unfold(user);
    await user.type("Start character", "a");
    await user.page.getByRole("dialog").locator("button:has(img)", { hasText: "F is the goal" }).click();
    await user.seesStatus("2 steps");
    await user.type("Goal characters", "b");
    await user.seesStatus("6 steps");
    await user.type("Wall characters", "");
    await user.type("Floor characters", ".");
    await user.seesStatus("No route");
  });

  test("keeps edits in another reading, and says which do not fit", async () => {
    const user = await visit();
    const at = await openRoom(user);
    await user.drag(at(4, 0), at(4, 1));
    await user.page.getByText("Draw", { exact: true }).click();
    await user.drag(at(2, 0), at(2, 1));
    await user.seesStatus("7 steps");
    await unfold(user);
    await user.field("Diagonal steps").selectOption("always");
    await user.seesStatus("4 steps, cost 5.2");

    await user.type("Wall characters", " ");
    await user.sees(ALERT, "no place for your goal");
    await user.press("Undo");
    await user.seesStatus("4 steps, cost 5.2");
  });

  test("reads the file that Undo brought back", async () => {
    const user = await visit();
    await user.open("first.txt", ROOM.replace("#S   F#", "#S    #").replace("#     #", "#    F#"));
    await user.open("second.txt", ROOM);
    await user.press("Undo");
    await unfold(user);
    await user.field("Diagonal steps").selectOption("always");
    await user.seesStatus("4 steps, cost 4.4");
    await user.sees(".summary", "first.txt");
  });

  test("puts Draw down when another file opens", async () => {
    const user = await visit();
    await user.page.getByText("Draw", { exact: true }).click();
    const at = await openRoom(user);
    await click(user, at(2, 0));
    expect(await user.page.getByRole("radio", { name: "Move" }).isChecked()).toBe(true);
    await user.seesStatus("4 steps");
  });
});

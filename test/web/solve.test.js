import { expect, test } from "vitest";
import { LIGHT } from "../../src/draw/palette.js";
import { describePage, visit } from "./browser.js";
import { openRoom, THIN_ROOM } from "./mazes.js";

describePage("solving", () => {
  test("follows the start and the goal as they are dragged, but never onto a wall", async () => {
    const user = await visit();
    const at = await openRoom(user);
    await user.drag(at(4, 0), at(2, 1));
    await user.seesStatus("3 steps");
    await user.drag(at(0, 0), at(0, -1), at(0, -2));
    await user.seesStatus("4 steps");
    expect((await user.find(LIGHT.start)).y).toBeCloseTo(at(0, -1).y, -1);
  });

  test("draws and erases tiles, and undoes a stroke as one", async () => {
    const user = await visit();
    const at = await openRoom(user);
    await user.field("Draw").check();
    await user.drag(at(2, -1), at(2, 1));
    await user.seesStatus("No route");
    await user.field("Erase").check();
    await user.drag(at(2, 1));
    await user.seesStatus("6 steps");
    await user.press("Undo");
    await user.seesStatus("No route");
    await user.keys("Control+z");
    await user.seesStatus("4 steps");
    await user.press("Redo");
    await user.seesStatus("No route");
  });

  test("draws thin walls along a line, and erases those that a stroke crosses", async () => {
    const user = await visit();
    const at = await openRoom(user, THIN_ROOM);
    await user.field("Draw").check();
    await user.drag(at(1.5, -1), at(1.5, 1));
    await user.seesStatus("No route");
    await user.field("Erase").check();
    await user.drag(at(1.3, -1), at(2, -1));
    await user.seesStatus("6 steps");
  });

  test("undoes the opening of another maze", async () => {
    const user = await visit();
    await openRoom(user);
    await user.press("Honeycomb");
    await user.sees(".summary", "Hex maze");
    await user.press("Undo");
    await user.seesStatus("4 steps");
  });

  test("Ctrl+Z in the middle of a stroke cancels that stroke and nothing else", async () => {
    const user = await visit();
    const at = await openRoom(user);
    const { mouse } = user.page;
    await user.drag(at(4, 0), at(3, 0));
    await user.field("Draw").check();
    await mouse.move(at(2, 0).x, at(2, 0).y);
    await mouse.down();
    await user.seesStatus("5 steps");
    await user.keys("Control+z", "Control+z");
    await mouse.move(at(1, 0).x, at(1, 0).y, { steps: 3 });
    await mouse.up();
    await user.seesStatus("3 steps");
    expect(await user.field("Redo").getAttribute("aria-disabled")).toBe("true");
    await user.press("Undo");
    await user.seesStatus("4 steps");
  });
});

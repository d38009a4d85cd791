import { expect, test } from "vitest";
import { LIGHT } from "../../src/draw/palette.js";
import { clew, write } from "../support/command.js";
import { describePage, eventually, visit } from "./browser.js";
import { FAULT_COLOUR, ROOM, TWO_EXITS } from "./mazes.js";

const WALLS = "2 3\n1 1\n0 2\n__7\n*_7\n";
/** It marks no ends, and has no openings to stand for them. */
const CLOSED = "#######\n#     #\n# ### #\n#   # #\n#######\n";
const ASKS = "Where are the ends?";
const boxOf = (user) => user.field("Your program's output");

async function checking(maze, options) {
  const user = await visit("", options);
  await user.open("maze.txt", maze);
  await user.tab("Check");
  return user;
}

/** Expects the page to say of an output just what the command says, and returns the faults' codes, or that both ask. */
async function expectAsCommand(user, maze, output, ...flags) {
  const { stdout } = clew(["check", write("maze.txt", maze), "-", "--json", ...flags], { input: output });
  await boxOf(user).fill(output);
  await user.settle();
  const { correct, faults, error } = JSON.parse(stdout || '{ "error": "asked" }');
  if (error) {
    await user.seesStatus(ASKS);
    return ASKS;
  }
  expect(await user.page.getByRole("status").innerText()).toBe(correct ? "Correct" : "Not correct");
  expect(await user.page.locator(".faults li").allInnerTexts()).toEqual(faults.map(({ message }) => message));
  return faults.map(({ code }) => code);
}

/** Pastes or drops some text, or a file of some bytes. */
function send(target, type, content) {
  return target.evaluate(
    (element, [name, given]) => {
      const data = new DataTransfer();
      if (typeof given === "string") data.setData("text/plain", given);
      else data.items.add(new File([Uint8Array.from(given)], "dropped.txt"));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      element.dispatchEvent(new (name === "paste" ? ClipboardEvent : DragEvent)(name, init));
    },
    [type, typeof content === "string" ? content : [...content]],
  );
}

describePage("checking an answer", () => {
  test("gives the command's verdict on a route in each form", async () => {
    const user = await checking(WALLS);
    const drawn = clew([write("walls.txt", WALLS), "--solve"]).stdout;
    const judge = (output) => expectAsCommand(user, WALLS, output);
    expect(await judge(drawn)).toEqual([]);
    expect(await judge(drawn.replace("*     F", "      F"))).toEqual(["gap"]);
    expect(await judge("WNEE")).toEqual([]);
    expect(await judge("NE")).toEqual(["through-wall"]);
    expect(await judge("(1,1) (1,0) (0,0) (0,1) (0,2)")).toContain("wrong-end");
    expect(await judge("This maze has no solution.")).toEqual(["wrong-verdict"]);
    expect(await judge("<img src=x onerror=alert(1)>")).toEqual(["unreadable"]);
  });

  test("has the options as controls", async () => {
    const user = await checking(ROOM);
    expect(await expectAsCommand(user, ROOM, "NEEEES")).toEqual([]);
    await user.field("Only a shortest route").check();
    expect(await expectAsCommand(user, ROOM, "NEEEES", "--shortest")).toEqual(["not-shortest"]);
    await user.field("Your program's lists count from").selectOption("0");
    expect(await expectAsCommand(user, ROOM, "2,1\n2,2\n2,3\n2,4\n2,5", "--shortest", "--base", 0)).toEqual([]);
    await user.field("The exercise's exact drawing and words").check();
    await user.sees(".faults", "no drawing of it was found");
  });

  test("gives the command's verdict on exits, from the output's start or a typed one", async () => {
    const user = await checking(TWO_EXITS);
    const printed = (start) => clew(["exits", write("exits.txt", TWO_EXITS)], { input: start }).stdout;
    const judge = (...given) => expectAsCommand(user, TWO_EXITS, ...given);
    expect(await judge(printed("2 2"))).toEqual([]);
    await user.sees(".findings", "the exits from row 2, column 2");
    expect(await judge(printed("9 9"))).toEqual([]);
    expect(await judge(printed("2 2").replace("3, 1", "3, 2"))).toEqual(["false-exit", "missed-exit"]);
    await user.type("Starting row", 4);
    await user.type("Starting column", 5);
    expect(await judge("1, 7\n3, 1", "--from", "4,5")).toEqual([]);
    expect(await judge("NNEEN", "--from", "4,5")).toContain("through-wall");
    expect(await judge("ENNEN", "--from", "4,5")).toEqual([]);
    await user.type("Starting row", 5);
    expect(await judge("Unsolvable!", "--from", "5,5")).toEqual(["wrong-verdict"]);
  });

  test.each([
    ["floor", 4, 5, "1, 7\n3, 1"],
    ["the maze's own opening", 1, 7, "1, 7\n3, 1"],
    ["a wall", 5, 5, "That is an invalid location"],
    ["a place off the maze", 0, 20, "That is an invalid location"],
  ])("keeps a start that is typed on %s, and so the verdict, over a reload", async (_, row, column, output) => {
    const user = await checking(TWO_EXITS);
    await user.type("Starting row", row);
    await user.type("Starting column", column);
    await boxOf(user).fill(output);
    await user.seesStatus("Correct");
    await user.reload();
    await user.seesStatus("Correct");
    expect(await user.field("Starting column").inputValue()).toBe(String(column));
  });

  test("takes an output's own start in place of a typed one, says so, and can clear that", async () => {
    const user = await checking(TWO_EXITS);
    await user.type("Starting row", 5);
    await user.type("Starting column", 5);
    expect(await expectAsCommand(user, TWO_EXITS, "Starting from 2, 2\nFound 2 exits:\n1, 7\n3, 1")).toEqual([]);
    await user.sees(".findings", "its own start, row 2, column 2, so your start, row 5, column 5, is not used");
    await user.press("Clear my start and goal");
    expect(await expectAsCommand(user, TWO_EXITS, "Found 2 exits:\n1, 7\n3, 1")).toBe(ASKS);
    expect(await user.field("Starting row").inputValue()).toBe("");
  });

  test("asks for the ends of a maze that has none, and judges by those that are typed", async () => {
    const user = await checking(CLOSED);
    expect([await user.find(LIGHT.start), await user.find(LIGHT.goal)]).toEqual([null, null]);
    expect(await expectAsCommand(user, CLOSED, "EEEE")).toBe(ASKS);
    await user.sees(".remark", "does not say where to start");
    await user.reload();
    await user.seesStatus(ASKS);
    const ends = { "Starting row": 2, "Starting column": 2, "Goal row": 2, "Goal column": 6 };
    for (const [label, number] of Object.entries(ends)) await user.type(label, number);
    expect(await expectAsCommand(user, CLOSED, "EEEE", "--from", "2,2", "--to", "2,6")).toEqual([]);
    expect(await expectAsCommand(user, CLOSED, "EEE", "--from", "2,2", "--to", "2,6")).toEqual(["wrong-end"]);
  });

  test("agrees with the command on two runs, exits with no count, and counting from 0", async () => {
    const user = await checking(TWO_EXITS);
    const judge = (...given) => expectAsCommand(user, TWO_EXITS, ...given);
    const run = (start, ...exits) => [`Starting from ${start}`, ...exits, ""].join("\n");
    expect(await judge(run("2, 2", "1, 7", "3, 1") + run("4, 5", "3, 1", "1, 7"))).toEqual([]);
    expect(await judge(run("2, 2", "Exits:", "1, 7", "3, 1") + run("4, 5", "Exits:", "1, 7"))).toEqual(["missed-exit"]);
    expect(await judge("1, 7\n3, 1")).toBe(ASKS);
    await user.type("Starting row", 4);
    await user.type("Starting column", 5);
    expect(await judge(run("2, 2", "1, 7", "3, 1") + run("6, 2", "3, 1", "1, 7"))).toEqual([]);
    expect(await judge("Exits:\n0, 6\n2, 0", "--from", "4,5")).toContain("false-exit");
    await user.press("Count from 0");
    expect(await judge(run("4, 5", "0, 6", "2, 0"), "--from", "4,5", "--base", 0)).toEqual([]);
  });

  test("judges a list of exits as one, even where the maze has a goal", async () => {
    const maze = ROOM.replace("#     #", "      #");
    const user = await checking(maze);
    expect(await expectAsCommand(user, maze, "Starting from 3, 3\nFound 1 exit:\n2, 1")).toEqual([]);
  });

  test("Ctrl+Z undoes a paste, in the box or outside it, before it touches the maze", async () => {
    const user = await checking(ROOM);
    await send(user.canvas, "paste", "EEEE");
    await send(user.canvas, "paste", "EE");
    await user.keys("Control+z");
    await user.seesStatus("Correct");
    await boxOf(user).focus();
    await user.keys("Control+z", "Control+z");
    await user.seesStatus("Nothing to check yet");
    await user.keys("Control+Shift+z");
    await user.seesStatus("Correct");
    await user.sees(".summary", "maze.txt");
    await user.press("Undo");
    await user.seesStatus("Nothing to check yet");
    await user.press("Undo");
    await user.sees(".summary", "Circle maze");
  });

  test("draws the student's route and not its own, and rings the fault", async () => {
    const user = await checking(ROOM);
    expect(await user.find(LIGHT.route)).toBeNull();
    const [start, goal] = [await user.find(LIGHT.start), await user.find(LIGHT.goal)];
    const cell = (goal.x - start.x) / 4;
    await boxOf(user).fill("NEE");
    const [route, ring] = [await user.find(LIGHT.route), await user.find(FAULT_COLOUR)];
    const inCells = ({ x, y }) => [(x - start.x) / cell, (start.y - y) / cell].map((at) => Math.round(at * 2) / 2);
    expect(inCells(route)).toEqual([1, 0.5]);
    expect(inCells(ring)).toEqual([2, 1]);
    await user.tab("Solve");
    expect(await user.find(FAULT_COLOUR)).toBeNull();
  });

  test("brings a chosen fault into view", async () => {
    const user = await visit("#v=1&rows=120&seed=1");
    await user.tab("Check");
    await boxOf(user).fill("100, 110");
    await user.sees(".faults", "The route ends at row 100, column 110");
    await user.page.getByRole("button", { name: "The route begins" }).click();
    const [ring, canvas] = [await user.find(FAULT_COLOUR), await user.canvas.boundingBox()];
    expect(Math.hypot(ring.x - canvas.x - canvas.width / 2, ring.y - canvas.y - canvas.height / 2)).toBeLessThan(10);
  });

  test("takes a paste, or a drop on its box, as output, and a drop elsewhere as a maze", async () => {
    const user = await checking(ROOM);
    await send(user.canvas, "paste", "EEEE");
    await user.seesStatus("Correct");
    await send(boxOf(user), "drop", Buffer.from("\ufeffEE\r\n", "utf16le"));
    await user.sees(".faults", "The route ends at row 3, column 4");
    await send(boxOf(user), "drop", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1]));
    await user.sees("[role=alert]", "not text");
    expect(await boxOf(user).inputValue()).toBe("EE\n");
    await user.sees(".summary", "maze.txt");
    await send(user.canvas, "drop", Buffer.from(WALLS));
    await user.sees(".summary", "dropped.txt");
  });

  test("refuses an output that is past the limit", async () => {
    const user = await checking(ROOM);
    await send(user.canvas, "paste", "EEEE\n".repeat(300_000));
    await user.seesStatus("Not checked");
    await user.sees(".findings", "past the limit of 1,003,500 bytes");
  });

  test("fits five tabs on a small phone", async () => {
    const user = await checking(ROOM, { viewport: { width: 360, height: 640 }, hasTouch: true });
    const fits = (tabs) =>
      tabs.map((tab) => tab.scrollWidth <= tab.clientWidth && tab.getBoundingClientRect().right <= 360);
    await eventually(() => user.page.getByRole("tab").evaluateAll(fits)).toEqual(Array(5).fill(true));
  });
});

import { readdirSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { LIGHT } from "../../src/draw/palette.js";
import { FORMAT_NAMES } from "../../src/formats/formats.js";
import { generate, parse, serialize, solve, toSvg } from "../../src/index.js";
import { toPng } from "../../src/png.js";
import { example, write } from "../support/command.js";
import { describePage, eventually, visit } from "./browser.js";
import { ROOM } from "./mazes.js";

const ALERT = "[role=alert]";
const maze = generate({ rows: 16, seed: 3 });
const steps = `${solve(maze).steps} steps`;

function send(user, type, { file, text }) {
  return user.page.evaluate(
    ([type, file, text]) => {
      const data = new DataTransfer();
      if (file) data.items.add(new File([text], file));
      else data.setData("text/plain", text);
      const init = { dataTransfer: data, clipboardData: data, bubbles: true };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [type, file, text],
  );
}

describePage("opening", () => {
  test("starts on a maze that is already solved", async () => {
    const user = await visit();
    await user.sees("output", " steps");
    expect(await user.find(LIGHT.route)).not.toBeNull();
  });

  test("reads every format as the library does", async () => {
    const user = await visit();
    for (const format of FORMAT_NAMES) {
      const content = serialize(maze, format);
      const read = parse(content);
      await user.open(`in.${format}`, content);
      await user.sees(".summary", `${read.rows} × ${read.columns}`);
      if (read.start && read.goals.length > 0) await user.seesStatus(`${solve(read).steps} steps`);
    }
  });

  test("opens every example", async () => {
    const user = await visit();
    for (const name of [...readdirSync(example("")).filter((file) => file.endsWith(".txt")), "Hills", "Open ground"]) {
      await user.press(name);
      await user.sees(".summary", name);
      await eventually(() => user.page.getByRole("status").innerText()).toMatch(/^\d+ step/);
    }
  });

  test("takes a dropped file, pasted text and a pasted link", async () => {
    const user = await visit();
    await send(user, "drop", { file: "dropped.txt", text: serialize(maze, "walls") });
    await user.seesStatus(steps);
    await send(user, "paste", { text: ROOM });
    await user.seesStatus("4 steps");
    await send(user, "paste", { text: `${user.page.url().split("#")[0]}#v=1&rows=16&seed=3` });
    await user.seesStatus(steps);
  });

  test("shows a route over a picture, and on request the walls as understood", async () => {
    const user = await visit();
    const inked = toSvg(maze).replaceAll(LIGHT.wall, "#400060");
    await user.open("drawn.svg", inked, "image/svg+xml");
    await user.seesStatus(steps);
    expect(await user.find("#400060")).not.toBeNull();
    expect(await user.find(LIGHT.route)).not.toBeNull();
    await user.field("Show the walls as understood").check();
    expect(await user.find("#400060")).toBeNull();
    expect(await user.find(LIGHT.wall)).not.toBeNull();
  });

  test("tells a picture by its content", async () => {
    const user = await visit();
    await user.open("misnamed.txt", toPng(maze));
    await user.seesStatus(steps);
  });

  test("gives the library's message for a bad file, and keeps the maze", async () => {
    const user = await visit();
    await user.open("room.txt", ROOM);
    const broken = readFileSync(example("maze1.txt"), "utf8").replace("*_7", "*x7");
    await user.choose("broken.txt", broken);
    await user.sees(ALERT, "broken.txt");
    const [, message] = (await user.page.locator(ALERT).innerText()).split(/\n+/);
    expect(() => parse(broken)).toThrow(message);
    await user.choose("cut.png", toPng(maze).subarray(0, 40), "image/png");
    await user.sees(ALERT, "damaged");
    await user.sees(".summary", "room.txt");
    await user.seesStatus("4 steps");
  });

  test("refuses a text that is no maze in a sentence, and keeps the maze", async () => {
    const user = await visit();
    await user.open("room.txt", ROOM);
    await user.choose(
      "table.txt",
      "+------+-------+\n| Item | Price |\n+------+-------+\n| Milk | three |\n+------+-------+\n",
    );
    await user.sees(ALERT, "Could not open table.txt");
    await send(user, "paste", { text: "Dear class,\nthe homework is due on Friday.\nBring a pencil, please.\n" });
    await eventually(() => user.page.locator(ALERT).innerText()).toMatch(/^Could not open (?!table).*\n+.*\w \w/);
    await user.sees(".summary", "room.txt");
    await user.seesStatus("4 steps");
  });

  test("reads Windows-1252", async () => {
    const user = await visit();
    await user.open("dots.txt", Buffer.from(ROOM.replaceAll("#", "\x95"), "latin1"));
    await user.seesStatus("4 steps");
  });

  test("reads a file again with other options", async () => {
    const user = await visit();
    await user.open("open.txt", ["#####", "#S  #", "#   #", "#  F#", "#####"].join("\n"));
    await user.seesStatus("4 steps");
    await user.page.getByText("Read it another way").click();
    await user.field("Diagonal steps").selectOption("always");
    await user.seesStatus("2 steps, cost 2.8");
  });

  test("keeps markup in names and contents as text", async () => {
    const user = await visit();
    const markup = '<img src=x onerror="alert(1)"><i>';
    await user.open(markup, ROOM);
    await user.choose(`${markup}.json`, '{ "version": "<i>x</i>" }');
    await user.sees(ALERT, `${markup}.json`);
    await user.sees(ALERT, "<i>x</i>");
    expect(await user.page.locator("main img, main i").count()).toBe(0);
  });

  test("refuses a pasted list of words, and keeps the maze", async () => {
    const user = await visit();
    await user.open("room.txt", ROOM);
    await send(user, "paste", { text: "cat\ndog\nfox\nhen\n" });
    await user.sees(ALERT, "it is a list of words");
    await user.sees(".summary", "room.txt");
  });

  test("says what to do with a TIFF, whatever it is called", async () => {
    const user = await visit();
    await user.choose("scan", await sharp(toPng(maze)).tiff().toBuffer(), "application/octet-stream");
    await user.sees(ALERT, "cannot read TIFF pictures; open it in a picture viewer, save it as a PNG");
  });

  test("reads the bytes that were opened, after the file has changed on the disk", async () => {
    const user = await visit();
    await user.field("Open a maze").setInputFiles(write("changing.txt", "#####\n#S  #\n#   #\n#  F#\n#####\n"));
    await user.seesStatus("4 steps");
    write("changing.txt", "gone");
    await user.page.getByText("Read it another way").click();
    await user.field("Diagonal steps").selectOption("always");
    await user.seesStatus("2 steps, cost 2.8");
  });

  test("warns of a header's order again after a reload", async () => {
    const user = await visit();
    await user.open("square.txt", "3 3\n0 0\n0 2\n__7\n__7\n__7\n");
    await user.sees(ALERT, "header's order");
    await user.reload();
    await user.sees(ALERT, "header's order");
  });

  test("leaves a default goal where it is when the diagonal rule changes", async () => {
    const user = await visit();
    // The far corner is four steps away, or two diagonal ones; the corridor's end is three in any case.
    await user.open("unmarked.txt", ["########", "#   ####", "#   ####", "#  S   #", "########"].join("\n"));
    const goal = await user.find(LIGHT.goal);
    await user.page.getByText("Read it another way").click();
    await user.field("Diagonal steps").selectOption("always");
    await user.sees("output", "cost");
    expect(await user.find(LIGHT.goal)).toEqual(goal);
  });
});

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { generate, parse, serialize } from "../../src/index.js";
import { toPng } from "../../src/png.js";
import { describePage, eventually, visit } from "./browser.js";
import { openRoom, ROOM } from "./mazes.js";
import { createDatabase, readDatabase } from "./storage.js";

/** What version 1 stored, and the mazes of its steps from the last to the first. Never change it. */
const SAMPLE = JSON.parse(readFileSync(new URL("../fixtures/web/storage-v1.json", import.meta.url), "utf8"));

/** The same, as the page of release 1.1.0 stored it in Chromium, with the verdict on its output. Never change it. */
const RELEASED = JSON.parse(readFileSync(new URL("../fixtures/web/storage-1.1.0.json", import.meta.url), "utf8"));

/** Past the size at which the address follows each edit. */
const FIELD = parse(["S...F".padEnd(210, "."), ...Array(209).fill(".".repeat(210))].join("\n"), { floor: "." });
const LARGE_LINKS = {
  recipe: "#v=1&rows=201&seed=4",
  packed: `#v=1&maze=${deflateSync(serialize(FIELD, "json")).toString("base64url")}`,
};

/** Either letter could be the wall, so the page asks. */
const AMBIGUOUS = "xoxo\noxxo\nxoox\noxox";

const hashOf = (user) => new URL(user.page.url()).hash;
const stored = (user) => user.page.evaluate(readDatabase);
const visitWith = (records) => visit("", {}, (page) => page.addInitScript(createDatabase, records));

async function fingerprint(user) {
  await user.tab("Save");
  // A browser drops downloads that come faster than ten a second.
  await user.page.waitForTimeout(110);
  const maze = JSON.parse((await user.download("Download")).bytes);
  return createHash("sha256").update(JSON.stringify(maze)).digest("hex").slice(0, 16);
}

async function changeWall(user) {
  await user.tab("Solve");
  await user.canvas.focus();
  await user.keys("ArrowRight", "Space");
}

/** Reloads at once, whatever the browser asks, and gives the kinds of its prompts. */
async function reloadRegardless({ page }) {
  const prompts = [];
  const leave = (dialog) => prompts.push(dialog.type()) && dialog.accept();
  page.on("dialog", leave);
  await page.reload();
  page.off("dialog", leave);
  return prompts;
}

describePage("what is kept", () => {
  test("a reload straight after an edit keeps it, with undo and redo", async () => {
    const user = await visit();
    const at = await openRoom(user);
    await user.drag(at(4, 0), at(3, 0));
    await user.field("Draw").check();
    await user.drag(at(2, 0));
    await user.reload();
    await user.seesStatus("5 steps");
    await user.sees(".summary", "room.txt");
    await user.press("Undo");
    await user.reload();
    await user.seesStatus("3 steps");
    await user.press("Redo");
    await user.seesStatus("5 steps");
    for (let step = 0; step < 3; step++) await user.press("Undo");
    await user.sees(".summary", "Circle maze");
  });

  test.each(Object.keys(LARGE_LINKS))("a large %s link stays in the address, and comes back edited", async (form) => {
    const user = await visit(LARGE_LINKS[form]);
    const linked = await fingerprint(user);
    await changeWall(user);
    const edited = await fingerprint(user);
    expect(edited).not.toBe(linked);
    await user.reload();
    expect([await fingerprint(user), hashOf(user)]).toEqual([edited, LARGE_LINKS[form]]);
    const terrains = Object.values((await stored(user)).parts).filter((part) => part.floor);
    expect(terrains.map((part) => JSON.stringify(part).length < 2000).sort()).toEqual([false, true]);

    const other = await user.newTab(LARGE_LINKS[form]);
    expect(await fingerprint(other)).toBe(linked);
    await other.press("Undo");
    expect(await fingerprint(other)).toBe(edited);
  });

  test("another link is a step that can be undone", async () => {
    const user = await visit();
    await openRoom(user);
    const address = user.page.url().split("#")[0];
    await user.page.goto("about:blank");
    await user.page.goto(`${address}#v=1&shape=hex&rows=4&seed=9`);
    await user.sees(".summary", "Hex maze 9");
    await user.press("Undo");
    await user.sees(".summary", "room.txt");
  });

  test("a picture comes back, stored once, with the open tab", async () => {
    const user = await visit();
    const png = Buffer.from(toPng(generate({ rows: 6, seed: 2 })));
    await user.open("maze.png", png, "image/png");
    await user.tab("Save");
    const before = (await user.download("PNG to share")).bytes;
    await user.reload();
    expect((await user.download("PNG to share")).bytes).toEqual(before);
    const files = Object.values((await stored(user)).parts).filter((part) => part.bytes);
    expect(files).toEqual([{ name: "maze.png", type: "image/png", bytes: { base64: png.toString("base64") } }]);
  });

  test("a program's output and a question about a file come back", async () => {
    const user = await visit();
    await openRoom(user);
    await user.tab("Check");
    await user.page.locator("textarea").fill("no route");
    await user.choose("either.txt", AMBIGUOUS);
    await user.sees("dialog", "either.txt");
    await user.reload();
    await user.sees("dialog", "either.txt");
    expect(await user.page.locator("textarea").inputValue()).toBe("no route");
  });

  test("asks before leaving a question whose file is slow to store", async () => {
    const user = await visit();
    await user.page.evaluate(() => {
      const { arrayBuffer } = Blob.prototype;
      Blob.prototype.arrayBuffer = function () {
        return new Promise((resolve) => setTimeout(() => resolve(arrayBuffer.call(this)), 2000));
      };
    });
    await user.choose("either.txt", AMBIGUOUS);
    await user.sees("dialog", "either.txt");
    await user.reload();
    await user.sees("dialog", "either.txt");
  });

  test("a question outlives a second reload, made while its file is read again", async () => {
    const user = await visit();
    await user.choose("either.txt", AMBIGUOUS);
    await user.sees("dialog", "either.txt");
    await user.reload();
    await user.sees("dialog", "either.txt");
    await user.page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      const isStalled = sessionStorage.getItem("stalled") === null;
      sessionStorage.setItem("stalled", "");
      Worker.prototype.postMessage = function (message) {
        if (!isStalled || message.job !== "open") postMessage.call(this, message);
      };
    });
    await user.reload();
    await user.reload();
    await user.sees("dialog", "either.txt");
  });

  test("a new tab and a duplicated tab start from the work, and never overwrite it", async () => {
    const first = await visit();
    await openRoom(first);
    const copy = await first.page.evaluate(() => ({ ...sessionStorage }));
    const duplicate = (page) =>
      page.addInitScript((items) => sessionStorage.length || Object.assign(sessionStorage, items), copy);
    const tabs = { "room.txt": first, "new.txt": await first.newTab(), "twin.txt": await first.newTab("", duplicate) };
    for (const name of ["new.txt", "twin.txt"]) {
      await tabs[name].sees(".summary", "room.txt");
      await tabs[name].open(name, ROOM);
    }
    for (const [name, user] of Object.entries(tabs).reverse()) {
      await user.reload();
      await user.sees(".summary", name);
    }
  });

  test("what version 1 stored opens whole", async () => {
    const user = await visitWith(SAMPLE.records);
    expect(await user.field("Seed").inputValue()).toBe("12");
    await user.press("Redo");
    for (const { name, sha256 } of SAMPLE.steps) {
      await user.sees(".summary", name);
      expect(await fingerprint(user)).toBe(sha256);
      await user.keys("Control+z");
    }
  });

  test("what release 1.1.0 stored opens whole", async () => {
    const user = await visitWith(RELEASED.records);
    await user.seesStatus(RELEASED.verdict);
    await user.press("Redo");
    await user.sees(".summary", "Hex maze 3");
    await user.tab("Solve");
    expect(await user.field("Show the route").isChecked()).toBe(false);
    for (const { name, status, sha256 } of RELEASED.steps) {
      await user.press("Undo");
      await user.sees(".summary", name);
      if (name === "closed.txt") {
        await user.tab("Check");
        await user.seesStatus("Where are the ends?");
      }
      expect(await fingerprint(user)).toBe(sha256);
      await user.seesStatus(status);
    }
  });

  test("the lesson, Answer and the forms in Save come back", async () => {
    const user = await visit("#v=1&rows=8&seed=1");
    const reloadAndRead = async (labels) => {
      await user.reload();
      return await Promise.all(labels.map((label) => user.field(label).inputValue()));
    };
    await user.tab("Learn");
    await user.field("Algorithm").selectOption("dijkstra");
    await user.field("Speed").selectOption("0.3");
    await user.settle();
    await user.field("Timeline").fill("9");
    expect(await reloadAndRead(["Algorithm", "Speed", "Timeline"])).toEqual(["dijkstra", "0.3", "9"]);
    await user.press("Play");
    await eventually(async () => Number(await user.field("Timeline").inputValue())).toBeGreaterThan(10);
    expect(Number(...(await reloadAndRead(["Timeline"])))).toBeGreaterThan(10);
    await user.tab("Save");
    const choices = { Answer: "exits", "Text format": "tiles", Paper: "letter" };
    const texts = { "Title, for a PDF or an SVG": "Week 3", Title: "For Ada", Mazes: "7", Seed: "99" };
    for (const [label, value] of Object.entries(choices)) await user.field(label).selectOption(value);
    for (const [label, value] of Object.entries(texts)) await user.type(label, value);
    await user.field("For a print-on-demand service").check();
    const all = { ...choices, ...texts };
    expect(await reloadAndRead(Object.keys(all))).toEqual(Object.values(all));
    expect(await user.field("For a print-on-demand service").isChecked()).toBe(true);
  });

  test("old tabs are pruned with their parts, and an open tab that was pruned stores itself again", async () => {
    const [session] = Object.values(SAMPLE.records.sessions);
    const old = Array.from({ length: 25 }, (_, age) => [`old ${age}`, { ...session, savedAt: session.savedAt - age }]);
    const user = await visitWith({ sessions: Object.fromEntries(old), parts: { ...SAMPLE.records.parts, unused: {} } });
    await eventually(async () => Object.keys((await stored(user)).sessions).length).toBe(20);
    const { sessions, parts } = await stored(user);
    expect(["old 18" in sessions, "old 19" in sessions, "unused" in parts]).toEqual([true, false, false]);

    await user.page.evaluate(() => {
      indexedDB.open("clew").onsuccess = ({ target }) =>
        target.result.transaction("parts", "readwrite").objectStore("parts").clear();
    });
    await eventually(async () => (await stored(user)).parts).toEqual({});
    await user.tab("Solve");
    // An origin is now stored with its file's ends, in place of the one flag that the sample has for them.
    for (const part of Object.values(parts)) delete part.lacksGoal;
    await eventually(async () => (await stored(user)).parts).toMatchObject(parts);
  });

  test("damaged work is left alone, and new work is kept", async () => {
    const records = structuredClone(SAMPLE.records);
    Object.values(records.parts).find((part) => part.walls?.base64).walls.base64 = "AAAA";
    const user = await visitWith(records);
    await user.sees(".cards", "is damaged");
    await openRoom(user);
    await user.reload();
    await user.sees(".summary", "room.txt");
    expect(await stored(user)).toMatchObject(records);
  });

  test("a newer version's work is left alone", async () => {
    const user = await visitWith({ ...SAMPLE.records, version: 2 });
    await openRoom(user);
    await user.sees(".cards", "A newer Clew");
    expect(await stored(user)).toEqual(SAMPLE.records);
  });

  test("says that storage is refused", async () => {
    const refuse = () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    };
    const user = await visit("", {}, (page) => page.addInitScript(refuse));
    await openRoom(user);
    await user.sees(".cards", "does not let the page store");
  });

  test("says that storage is full, and asks before the work is lost", async () => {
    const user = await visit("", {}, async (page, origin) => {
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    });
    await openRoom(user);
    await user.sees(".cards", "storage is full");
    await user.field("Draw").check();
    expect(await reloadRegardless(user)).toEqual(["beforeunload"]);
  });
});

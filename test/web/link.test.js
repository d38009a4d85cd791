import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIGHT } from "../../src/draw/palette.js";
import { generate, solve } from "../../src/index.js";
import { describePage, eventually, visit } from "./browser.js";
import { openRoom } from "./mazes.js";

/** Links that have been given out. Add to them, but never change one. */
const PROMISED = ["links-v1.json", "links-v2.json"].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/web/${name}`, import.meta.url), "utf8")),
);

const PUZZLE_LINK = "#v=1&rows=8&seed=3&answer=hidden";

const BAD_LINKS = {
  "#top": "not a link to a maze",
  "#v=3&rows=3&seed=1": "needs a newer Clew",
  "#v=1&rows=3": "seed is missing",
  "#v=1&rows=many&seed=1": '“Rows” is "many"',
  "#v=1&shape=<b>&rows=3&seed=1": 'shape is "<b>"',
  "#v=1&rows=3&seed=1&mask=constructor": 'mask is "constructor"',
  "#v=1&rows=3&seed=1&from=9,9": "outside the maze",
  "#v=1&rows=99999999&seed=1": "the page's limit",
  "#v=1&maze=eJyr5lJQ": "cut off or damaged",
};

async function fingerprint(user) {
  await user.tab("Save");
  const maze = JSON.parse((await user.download("Download")).bytes);
  return createHash("sha256").update(JSON.stringify(maze)).digest("hex").slice(0, 16);
}

describePage("links", () => {
  test.each(PROMISED)("a link still gives $about", async ({ link, status, sha256 }) => {
    const user = await visit(link);
    await user.seesStatus(status);
    expect(await fingerprint(user)).toBe(sha256);
  });

  test("a generated maze's link is its recipe, and follows it in the address bar", async () => {
    const user = await visit();
    await user.press("Honeycomb");
    await user.sees(".summary", "Hex maze");
    await user.canvas.focus();
    await user.keys("ArrowDown", "s");
    await eventually(() => new URL(user.page.url()).hash).toBe("#v=1&shape=hex&rows=22&seed=3&from=2,1&answer=hidden");
  });

  test("a copied link restores an edited maze", async () => {
    const user = await visit("", { permissions: ["clipboard-read", "clipboard-write"] });
    const at = await openRoom(user);
    await user.field("Draw").check();
    await user.drag(at(2, 0));
    await user.tab("Save");
    await user.press("Copy a link to this maze");
    await user.sees("[role=alert]", "Link copied");
    const friend = await visit(new URL(await user.page.evaluate(() => navigator.clipboard.readText())).hash);
    await friend.press("Show the answer");
    await friend.seesStatus("6 steps");
    expect(await fingerprint(friend)).toBe(await fingerprint(user));
  });

  test("a bad link is explained, and the maze stays", async () => {
    const user = await visit("#v=1&rows=0&seed=1");
    await user.sees("[role=alert]", "“Rows” is 0");
    await openRoom(user);
    for (const [link, complaint] of Object.entries(BAD_LINKS)) {
      await user.page.evaluate((hash) => location.assign(hash), link);
      await user.sees("[role=alert]", complaint);
    }
    await user.seesStatus("4 steps");
  });

  test("a shared link opens unsolved, even for its sender and after a reload, until one press", async () => {
    const sender = await visit("#v=1&rows=8&seed=3", { permissions: ["clipboard-read", "clipboard-write"] });
    expect(await sender.find(LIGHT.route)).not.toBeNull();
    await sender.tab("Save");
    await sender.press("Copy a link to this maze");
    await sender.sees("[role=alert]", "Link copied");
    const { hash } = new URL(await sender.page.evaluate(() => navigator.clipboard.readText()));
    expect(hash).toBe(PUZZLE_LINK);
    await sender.tab("Learn");
    for (const user of [await sender.newTab(hash), await visit(hash)]) {
      await user.seesStatus("Find the way");
      await user.reload();
      await user.seesStatus("Find the way");
      expect(await user.find(LIGHT.route)).toBeNull();
      await user.press("Show the answer");
      await user.seesStatus(`${solve(generate({ rows: 8, seed: 3 })).steps} steps`);
      expect(await user.find(LIGHT.route)).not.toBeNull();
    }
  });

  test("a link that does not hide its answer shows it, even after one that does", async () => {
    const user = await visit(PUZZLE_LINK);
    await user.page.evaluate((hash) => location.assign(hash), PROMISED[0].link);
    await user.seesStatus(PROMISED[0].status);
    expect(await user.find(LIGHT.route)).not.toBeNull();
  });
});

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { generate, parse, solve } from "../../src/index.js";
import { servePage } from "../../src/node/serve-page.js";
import { toPng } from "../../src/png.js";
import { ROOT } from "../support/command.js";
import { eventually } from "./browser.js";
import { ROOM } from "./mazes.js";
import { describeWithout, findProgram } from "./programs.js";

const BROWSERS = {
  Firefox: {
    command: ["geckodriver"],
    needs: ["geckodriver", "firefox"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  // WebKitGTK has no headless mode.
  WebKit: { command: ["xvfb-run", "-a", "WebKitWebDriver"], needs: ["xvfb-run", "WebKitWebDriver"], capabilities: {} },
};
const DRIVER_START = 30_000;

/** Runs in the page. WebDriver cannot read a download, so this keeps what the page hands over for one. */
function keepDownloads() {
  const create = URL.createObjectURL;
  const blobs = new Map();
  window.downloads = {};
  URL.createObjectURL = (blob) => {
    const href = create(blob);
    blobs.set(href, blob);
    return href;
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.downloads[this.download] = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
  };
}

function mainJobs({ command: [program, ...args], capabilities }) {
  let [driver, service, server, folder] = [];
  const find = (xpath) => driver.findElement(By.xpath(xpath));
  const press = (name) => find(`//button[starts-with(normalize-space(), "${name}")]`).click();
  const sees = (selector, words) =>
    eventually(() => driver.findElement(By.css(selector)).getProperty("textContent")).toContain(words);
  const visit = async (hash = "", status = "steps") => {
    await driver.get("about:blank");
    await driver.get(`http://127.0.0.1:${server.address().port}/${hash}`);
    await sees(".summary output", status);
  };
  const open = async (name, content) => {
    writeFileSync(join(folder, name), content);
    await find('//label[contains(., "Open a maze")]//input').sendKeys(join(folder, name));
    await sees(".summary", name);
  };
  const download = async (button, name) => {
    const bytes = () => driver.executeScript((file) => window.downloads[file], name);
    await press(button);
    await eventually(bytes).toBeTruthy();
    return Buffer.from(await bytes());
  };

  beforeAll(async () => {
    const port = await findFreePort();
    folder = mkdtempSync(join(tmpdir(), "clew-"));
    server = await servePage(join(ROOT, "dist/web"), 0);
    service = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
    await waitForServer(`http://127.0.0.1:${port}`, DRIVER_START);
    driver = WebDriver.createSession(new Executor(new HttpClient(`http://127.0.0.1:${port}`)), capabilities);
    await driver.manage().window().setRect({ width: 1200, height: 900 });
  });
  afterAll(async () => {
    await driver?.quit().catch(() => {});
    if (service) process.kill(-service.pid);
    server?.close();
    rmSync(folder, { recursive: true });
  });

  test("opens a text, solves it, and saves it in every kind of file", async () => {
    await visit();
    await open("room.txt", ROOM);
    await sees(".summary output", "4 steps");
    await driver.executeScript(keepDownloads);
    await press("Save");
    const saved = parse((await download("Download", "room.json")).toString());
    expect(solve(saved).path).toEqual(solve(parse(ROOM)).path);
    for (const [format, start] of Object.entries({ PNG: /^.PNG/, SVG: /<svg/, PDF: /^%PDF/, GIF: /^GIF89a/ })) {
      expect((await download(format, `room-answer.${format.toLowerCase()}`)).toString("latin1")).toMatch(start);
    }
  });

  test("opens a picture, and still has it after a reload", async () => {
    const maze = generate({ rows: 9, seed: 2 });
    await visit();
    await open("picture.png", await toPng(maze));
    await sees(".summary output", `${solve(maze).steps} steps`);
    await driver.navigate().refresh();
    await sees(".summary", "picture.png");
    await sees(".summary output", `${solve(maze).steps} steps`);
  });

  test("copies a link that opens the same maze", async () => {
    await visit();
    await open("room.txt", ROOM);
    await press("Save");
    await press("Copy a link to this maze");
    await sees("body", "Link copied");
    const { hash } = new URL(await driver.getCurrentUrl());
    await open("other.txt", "S.F\n...\n");
    await eventually(() => driver.getCurrentUrl()).not.toContain(hash);
    await visit(hash, "Find the way");
    await press("Show the answer");
    await sees(".summary output", "4 steps");
  });
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  const missing = browser.needs.find((program) => !findProgram(program));
  if (missing) describeWithout(`${missing} is not on the PATH`, name, () => mainJobs(browser));
  else describe(name, () => mainJobs(browser));
}

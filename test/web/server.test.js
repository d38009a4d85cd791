import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { servePage } from "../../src/node/serve-page.js";
import { CLEW, clew, scratch } from "../support/command.js";

let command;
let address;

/** Unlike `fetch`, this sends a path exactly as it is given. */
async function ask(path, method = "GET") {
  const [response] = await once(request(address, { path, method }).end(), "response");
  return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
}

describe("clew web", () => {
  beforeAll(async () => {
    command = spawn(process.execPath, [CLEW, "web", "--port", "0"]);
    address = String(await once(command.stdout, "data")).trim();
  });
  afterAll(() => command.kill());

  test("prints its address, and serves the page and its script there", async () => {
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await ask("/?any=query");
    expect(page).toMatchObject({ status: 200, type: "text/html; charset=utf-8" });
    const [, script] = /src="\.(\/assets\/[^"]+\.js)"/.exec(page.body);
    expect(await ask(script)).toMatchObject({ status: 200, type: "text/javascript; charset=utf-8" });
  });

  test("listens to this machine only", async () => {
    const server = await servePage(scratch, 0);
    expect(server.address().address).toBe("127.0.0.1");
    server.close();
  });

  test.each([
    "/../index.js",
    "/../../package.json",
    "/%2e%2e/index.js",
    "/..%2findex.js",
    "/..\\index.js",
    "/assets",
    "/%",
    "/%00",
  ])("serves nothing at %s", async (path) => {
    expect(await ask(path)).toMatchObject({ status: 404, body: "Not found\n" });
  });

  test("takes nothing in", async () => {
    expect((await ask("/index.html", "PUT")).status).toBe(405);
  });

  test("explains a port that is in use, or is no port", () => {
    const { port } = new URL(address);
    expect(clew(["web", "--port", port])).toMatchObject({ status: 2, stderr: expect.stringContaining("is in use") });
    expect(clew(["web", "--port", 70000])).toMatchObject({ status: 2, stderr: expect.stringContaining("0 to 65535") });
  });
});

import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { checkWholeNumber } from "../../grid/options.js";
import { packageFile } from "../../node/files.js";
import { addExamples, numberValue } from "../input/flags.js";
import { Failure } from "../terminal/failure.js";
import { printLines, printNote } from "../terminal/terminal.js";

/** The digits that spell "CLEW" on a telephone keypad. */
const DEFAULT_PORT = 2539;
const ANY_PORT = 0;
const LAST_PORT = 65_535;

/** `clew web`: the page, served to this machine. */
export function define(command: Command): void {
  command
    .summary("serve the web page on this machine")
    .description("Serves Clew's web page on 127.0.0.1, and prints its address.")
    .option("--port <number>", `the port, or 0 for any free one (default: ${DEFAULT_PORT} if it is free)`, numberValue)
    .action(run);
  addExamples(command, {
    "clew web": "then open the address in a browser",
    "clew web --port 8000": "on a port of your choice",
  });
}

async function run({ port }: { readonly port?: number }): Promise<void> {
  const address =
    port === undefined
      ? await serve(DEFAULT_PORT).catch(() => serve(ANY_PORT))
      : await serve(checkWholeNumber("--port", port, ANY_PORT, LAST_PORT));
  await printLines([address]);
  if (process.stderr.isTTY) printNote("Open this address in a browser. Press Ctrl+C to stop.");
}

async function serve(port: number): Promise<string> {
  const { LOOPBACK, servePage } = await import("../../node/serve-page.js");
  try {
    const server = await servePage(fileURLToPath(packageFile("dist/web")), port);
    return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new Failure('clew: the page has not been built; run "npm run build"');
    if (syscall !== "listen") throw error;
    const cause = code === "EADDRINUSE" ? "is in use" : "cannot be used";
    throw new Failure(`clew: port ${port} ${cause}; choose another, or give --port 0 for any free one`);
  }
}

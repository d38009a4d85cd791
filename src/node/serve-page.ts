import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join, relative, sep } from "node:path";

/** The only address that is listened on, so that no other machine can connect. */
export const LOOPBACK = "127.0.0.1";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};
const HTTP = { ok: 200, notFound: 404, badMethod: 405 };
const PLAIN_TEXT = "text/plain; charset=utf-8";

interface PageFile {
  readonly type: string;
  readonly content: Uint8Array | string;
}

/**
 * Serves the files of one folder to this machine. Port 0 takes any free one.
 * They are all read at the start, so no request ever names a path on the disk.
 */
export async function servePage(folder: string, port: number): Promise<Server> {
  const files = new Map(filesIn(folder).map((path) => [addressOf(folder, path), load(path)]));
  const server = createServer((request, response) => answer(files, request, response));
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
  });
}

function addressOf(folder: string, path: string): string {
  return `/${relative(folder, path).replaceAll(sep, "/")}`;
}

function load(path: string): PageFile {
  return { type: TYPES[extname(path)] ?? PLAIN_TEXT, content: readFileSync(path) };
}

function answer(
  files: ReadonlyMap<string, PageFile>,
  { method, url = "" }: IncomingMessage,
  response: ServerResponse,
): void {
  const send = (status: number, { type, content }: PageFile): void => {
    response.writeHead(status, { "content-type": type, "x-content-type-options": "nosniff", allow: "GET, HEAD" });
    response.end(content);
  };
  const [path] = url.split("?");
  const file = files.get(path === "/" ? "/index.html" : path);
  if (method !== "GET" && method !== "HEAD") send(HTTP.badMethod, { type: PLAIN_TEXT, content: "Not allowed\n" });
  else if (file) send(HTTP.ok, file);
  else send(HTTP.notFound, { type: PLAIN_TEXT, content: "Not found\n" });
}

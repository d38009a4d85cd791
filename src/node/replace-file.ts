import {
  accessSync,
  constants,
  createWriteStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";

/** What a file is to hold: all at once, or in pieces. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

const drafts = new Set<string>();
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes a file whole or not at all: a draft beside it takes its place only once it is complete. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, cannot be replaced, only written to.
  if (old && !old.isFile()) return await pipeline(pieces, createWriteStream(path));
  if (old) accessSync(path, constants.W_OK);
  await writeThroughDraft(existsSync(path) ? realpathSync(path) : path, pieces, old);
}

async function writeThroughDraft(path: string, pieces: Iterable<string | Uint8Array>, old?: Stats): Promise<void> {
  const draft = join(dirname(path), `.clew-${crypto.randomUUID()}.tmp`);
  if (drafts.size === 0) for (const signal of ENDING_SIGNALS) process.on(signal, abandonDrafts);
  drafts.add(draft);
  try {
    await pipeline(pieces, createWriteStream(draft, { flags: "wx", mode: old?.mode }));
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
    drafts.delete(draft);
    if (drafts.size === 0) stopListening();
  }
}

/** Removes what is half written, then lets the signal end the process as it would have. */
function abandonDrafts(signal: NodeJS.Signals): void {
  for (const draft of drafts) rmSync(draft, { force: true });
  stopListening();
  process.kill(process.pid, signal);
}

function stopListening(): void {
  for (const signal of ENDING_SIGNALS) process.off(signal, abandonDrafts);
}

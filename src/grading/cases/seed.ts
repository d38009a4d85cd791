// Which seed makes the cases. Anyone can work out a known seed's cases, so the one that grades is private.

import { createHash, createHmac, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { OWNER_ONLY } from "../file-tree.js";

const HANDOUT_SEED = 1;
/** Too many seeds to try them all, and few enough for a safe integer. */
const SEED_BYTES = 6;

/** Where this user's secret and seeds are kept, by the XDG Base Directory Specification. */
export function stateFolder(): string {
  return join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "clew");
}

/** The file from which private seeds are worked out. */
export function secretFile(): string {
  return join(stateFolder(), "secret");
}

/** A seed that is always the same for this user and this assignment's name, and that nobody else can work out. */
export function privateSeed(assignmentName: string): number {
  const file = secretFile();
  if (!existsSync(file)) createSecret(file);
  return createHmac("sha256", readFileSync(file)).update(assignmentName).digest().readUIntBE(0, SEED_BYTES);
}

/** The seed of the cases to hand out, which is never the one that grades. */
export function handoutSeed(gradingSeed: number | undefined): number {
  return gradingSeed === HANDOUT_SEED ? HANDOUT_SEED + 1 : HANDOUT_SEED;
}

/** Records the seed that was chosen for a path, such as a report's, or that none was. Students may see the report itself. */
export function rememberSeed(path: string, seed: number | undefined): void {
  const file = seedFile(path);
  if (seed !== undefined) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, String(seed), { mode: OWNER_ONLY });
  } else if (existsSync(file)) rmSync(file);
}

/** The seed that {@link rememberSeed} last recorded for a path. */
export function rememberedSeed(path: string): number | undefined {
  const file = seedFile(path);
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

function seedFile(path: string): string {
  return join(stateFolder(), "seeds", createHash("sha256").update(path).digest("hex"));
}

function createSecret(file: string): void {
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(file, randomUUID(), { flag: "wx", mode: OWNER_ONLY });
  } catch (error) {
    // Another grading has just made it, and its secret must stand.
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

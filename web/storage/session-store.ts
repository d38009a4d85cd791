import type { IDBPDatabase } from "idb";
import { newKey, prune, read, write } from "./database.js";
import { Decoder, Encoder, type Session } from "./session.js";

/** In `sessionStorage`, which outlives a reload: the key of this browser tab's session. */
const OWN_KEY = "clew.session";
/** Set there once the page has gone. A duplicated tab copies the key without this, and so takes a key of its own. */
const IS_FREE = "clew.free";
/** Milliseconds with no change before old records are deleted. A write that waited behind it would be lost with the page. */
const PRUNING_DELAY = 1000;

/** Keeps one browser tab's session, and never writes to another's. */
export class SessionStore {
  readonly #database: IDBPDatabase;
  #key = newKey();
  /** The parts that were in the database when it was last seen. */
  #held = new Set<string>();
  /** Aborted when a newer save begins. */
  #latest = new AbortController();

  constructor(database: IDBPDatabase) {
    this.#database = database;
  }

  /** Reads this tab's session, or else the latest of any. If that is damaged it throws, and the record stays as it is. */
  async restore(): Promise<{ session: Session; isOwn: boolean } | undefined> {
    const [wanted, isFree] = [sessionStorage.getItem(OWN_KEY) ?? undefined, sessionStorage.getItem(IS_FREE) !== null];
    const found = await read(this.#database, wanted);
    if (!found) return undefined;
    const session = new Decoder(found.parts).session(found.record);
    const isOwn = found.key === wanted;
    if (isOwn && isFree) this.#key = found.key;
    this.#held = new Set(found.parts.keys());
    return { session, isOwn };
  }

  /** Makes the session this tab's, for as long as the page is here. */
  claim(): void {
    const take = (): void => sessionStorage.removeItem(IS_FREE);
    take();
    sessionStorage.setItem(OWN_KEY, this.#key);
    addEventListener("pageshow", take);
    addEventListener("pagehide", () => sessionStorage.setItem(IS_FREE, ""));
  }

  /** Writes a session, with only those parts that the database lacks. A later call cancels an earlier one. */
  async save(session: Session): Promise<void> {
    this.#latest.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const encoder = new Encoder();
    const record = encoder.session(session);
    const lacking = [...encoder.parts].filter(([key]) => !this.#held.has(key));
    const parts = new Map(await Promise.all(lacking.map(async ([key, make]) => [key, await make()] as const)));
    if (signal.aborted) return;
    // From here, a part that this record does not name may be pruned at any time.
    this.#held = new Set(record.parts.filter((key) => this.#held.has(key)));
    try {
      await write(this.#database, { key: this.#key, record, parts });
      if (!signal.aborted) this.#held = new Set(record.parts);
    } finally {
      // Pruning may make room for a write that failed. If it fails too, it is tried again after the next save.
      setTimeout(() => signal.aborted || this.#tidy(session, signal).catch(() => undefined), PRUNING_DELAY);
    }
  }

  /** Prunes the database. A tab that has long been idle may find that others have pruned its parts, and stores them again. */
  async #tidy(session: Session, signal: AbortSignal): Promise<void> {
    const remaining = await prune(this.#database, signal);
    if (signal.aborted || [...this.#held].every((key) => remaining.has(key))) return;
    this.#held = remaining;
    await this.save(session);
  }
}

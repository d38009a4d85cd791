import type { Edit } from "./map-editor.js";

/** The log keeps at least so many touched cells, and one more for every `CELLS_PER_ENTRY` cells of the map. */
const LEAST_ENTRIES = 4096;
const CELLS_PER_ENTRY = 16;

/**
 * A planner's latest edits. Its fields and jobs each remember a version and catch up when used, so the planner holds
 * none of them, and one that is dropped costs nothing. One that falls further behind than the log goes starts afresh.
 */
export class EditLog {
  /** How many edits there have been. */
  version = 0;
  #edits: Edit[] = [];
  #entries = 0;
  readonly #mostEntries: number;

  constructor(cellCount: number) {
    this.#mostEntries = 2 * (LEAST_ENTRIES + cellCount / CELLS_PER_ENTRY);
  }

  /** Records an edit, and forgets the older half of a log that is full. */
  add(edit: Edit): void {
    this.version++;
    this.#edits.push(edit);
    this.#entries += edit.touched.length;
    if (this.#entries <= this.#mostEntries) return;
    let forgotten = 0;
    while (this.#entries > this.#mostEntries / 2) this.#entries -= this.#edits[forgotten++].touched.length;
    this.#edits = this.#edits.slice(forgotten);
  }

  /** The edits made since a version, or undefined where some are forgotten. */
  since(version: number): Edit[] | undefined {
    const first = this.#edits.length - (this.version - version);
    return first < 0 ? undefined : this.#edits.slice(first);
  }
}

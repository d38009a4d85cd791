import type { Fault } from "../verdict.js";

/** One drawing of a maze in an answer. */
export interface Drawing {
  readonly lines: readonly string[];
  /** The indexes of its first and last lines in the answer, where they might be mistaken for a list. */
  readonly span?: { readonly first: number; readonly last: number };
  /** For each cell, what is drawn on it, without blanks. */
  readonly values: readonly string[];
  /** What is drawn on a wall tile. */
  readonly wall?: string | undefined;
  /** How its walls differ from the maze's. A drawing of the right maze has none. */
  readonly faults: readonly Fault[];
  /** Whether it may be something else, such as a banner, or a list that happens to fit a maze with few walls. */
  readonly isUnsure?: boolean;
}

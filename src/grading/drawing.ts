import type { Fault } from "./verdict.js";

/** One drawing of a maze in an answer. */
export interface Drawing {
  readonly lines: readonly string[];
  /** For each cell, the code of the character that marks it, or 0. */
  readonly marks: Uint16Array;
  /** How its walls differ from the maze's. A drawing of the right maze has none. */
  readonly faults: readonly Fault[];
  /** Whether it is so unlike the maze that it may be something else, such as a banner. */
  readonly isUnlike?: boolean;
}

/** A drawing that cannot be compared with the maze cell by cell. */
export function unlikeDrawing(message: string): Drawing {
  return { lines: [], marks: new Uint16Array(), faults: [{ code: "wrong-maze", message }], isUnlike: true };
}

/** The slots of the memory that the working thread shares with the one that draws progress. */
export const SLOT = { phase: 0, isShown: 1, done: 2, total: 3 } as const;

/** What the `phase` slot holds. It is a lock: the line is never cleared while it is being drawn. */
export const PHASE = { working: 0, drawing: 1, finished: 2 } as const;

/** Moves to the start of the terminal's line and blanks it. */
export const CLEAR_LINE = "\r\u001b[2K";

/** What the drawing thread is started with. */
export interface ProgressData {
  readonly label: string;
  readonly shared: Int32Array;
}

import { packageFile } from "../../node/files.js";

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

/** Tells how far some work has come. Work that cannot count gets a spinner instead of a bar. */
export type ReportProgress = (done: number, total: number) => void;

/** Work on fewer cells or bytes than this ends well within a second. */
const LEAST_SLOW_SIZE = 100_000;

/**
 * Does some work, and shows progress in a terminal once it has taken a second. The work must print nothing.
 * Another thread does the drawing, so that no search has to pause for it. No thread is started for a small `size`.
 */
export async function withProgress<Result>(
  label: string,
  size: number,
  work: (report: ReportProgress) => Result | Promise<Result>,
): Promise<Result> {
  if (size < LEAST_SLOW_SIZE || !process.stderr.isTTY) return await work(() => undefined);
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const shared = new Int32Array(new SharedArrayBuffer(Object.keys(SLOT).length * Int32Array.BYTES_PER_ELEMENT));
  const workerData: ProgressData = { label, shared };
  // The work goes on even if drawing its progress fails.
  new Worker(packageFile("dist/cli/progress-worker.cjs"), { workerData }).on("error", () => undefined).unref();
  try {
    return await work((done, total) => shared.set([done, total], SLOT.done));
  } finally {
    finish(shared);
  }
}

function finish(shared: Int32Array): void {
  while (Atomics.compareExchange(shared, SLOT.phase, PHASE.working, PHASE.finished) === PHASE.drawing) {
    Atomics.wait(shared, SLOT.phase, PHASE.drawing, 1);
  }
  Atomics.notify(shared, SLOT.phase);
  if (shared[SLOT.isShown]) process.stderr.write(CLEAR_LINE);
}

import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { CLEAR_LINE, PHASE, type ProgressData, SLOT } from "./progress.js";

const STDERR_FD = 2;
const MS_PER_SECOND = 1000;
const DELAY_MS = 1000;
const FRAME_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const BAR_WIDTH = 20;

const { label, shared } = workerData as ProgressData;

function progressLine(frame: number): string {
  const done = shared[SLOT.done];
  const total = shared[SLOT.total];
  const seconds = Math.floor((DELAY_MS + frame * FRAME_MS) / MS_PER_SECOND);
  if (total === 0) return `${SPINNER[frame % SPINNER.length]} ${label}, ${seconds} s`;
  return `${"█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░")} ${label}, ${done} of ${total}`;
}

// Quick work is over before this first wait ends, and shows nothing.
Atomics.wait(shared, SLOT.phase, PHASE.working, DELAY_MS);
for (
  let frame = 0;
  Atomics.compareExchange(shared, SLOT.phase, PHASE.working, PHASE.drawing) === PHASE.working;
  frame++
) {
  try {
    shared[SLOT.isShown] = 1;
    writeSync(STDERR_FD, CLEAR_LINE + progressLine(frame));
  } finally {
    Atomics.store(shared, SLOT.phase, PHASE.working);
  }
  Atomics.wait(shared, SLOT.phase, PHASE.working, FRAME_MS);
}

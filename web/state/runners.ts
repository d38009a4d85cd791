import { computed, effect } from "@preact/signals";
import { QueuedRunner, Runner } from "../worker/job-runner.js";

/** Opens and makes mazes. Each runner has a worker of its own, so a long book never holds up a route. */
export const opener = new Runner();
/** Finds routes and exits. */
export const searcher = new Runner();
/** Judges a program's output. */
export const checker = new Runner();
/** Reads a file of output. */
export const decoder = new Runner();
/** Writes files and links, each in its turn. */
export const saver = new QueuedRunner();

/** The runner whose job the user is waiting for, if any. */
export const busyRunner = computed(() =>
  [opener, saver, searcher, decoder, checker].find(({ activity }) => activity.value),
);

/**
 * Runs some slow work whenever the signals that `read` uses change. Only one run is under way at a time,
 * and of the changes that come meanwhile, only the latest is run.
 */
export function runOnLatest<Wanted>(read: () => Wanted | undefined, work: (wanted: Wanted) => Promise<unknown>): void {
  let latest: Wanted | undefined;
  let isWorking = false;
  const catchUp = async (): Promise<void> => {
    if (isWorking) return;
    isWorking = true;
    while (latest !== undefined) {
      const wanted = latest;
      latest = undefined;
      await work(wanted);
    }
    isWorking = false;
  };
  effect(() => {
    latest = read();
    // Running the work outside the effect keeps the effect from subscribing to the signals that the work reads.
    queueMicrotask(catchUp);
  });
}

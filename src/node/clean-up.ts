// Cleaning up after work that an interrupt may cut short.

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** The clean-ups of the work that is under way. */
const pending = new Set<() => void>();

/** Does some work and then cleans up, however the work ends: by itself, by an error, by a signal or by `process.exit`. */
export async function withCleanUp<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  if (pending.size === 0) setListeners("on");
  pending.add(cleanUp);
  try {
    return await work();
  } finally {
    // It stays pending until it is done, so that a signal cannot end the process half way through it.
    try {
      cleanUp();
    } finally {
      pending.delete(cleanUp);
      if (pending.size === 0) setListeners("off");
    }
  }
}

function setListeners(state: "on" | "off"): void {
  const events: NodeJS.EventEmitter = process;
  for (const signal of ENDING_SIGNALS) events[state](signal, endBy);
  events[state]("exit", cleanUpAll);
}

function cleanUpAll(): void {
  for (const cleanUp of pending) cleanUp();
}

/** Cleans up, then lets the signal end the process as it would have. */
function endBy(signal: NodeJS.Signals): void {
  cleanUpAll();
  setListeners("off");
  process.kill(process.pid, signal);
}

import { signal } from "@preact/signals";
import type { Input, JobName, Output, Reply } from "./protocol.js";

/** What a cancelled job's promise is rejected with. */
export class Cancelled extends Error {}

/** A job under way. */
interface Activity {
  readonly label: string;
  /** How much is done, from 0 to 1, where the job can tell. */
  readonly share?: number;
}

/** The page's end of one worker, which does one job at a time. */
export class Runner {
  readonly activity = signal<Activity | undefined>();
  /** How many jobs wait for that one to end. */
  readonly waiting = signal(0);
  #worker: Worker | undefined;
  #reject: ((error: Error) => void) | undefined;

  /** Does a job, in place of any that is under way. */
  async run<Name extends JobName>(job: Name, input: Input<Name>, label = ""): Promise<Output<Name>> {
    this.cancel();
    this.#worker ??= new Worker(new URL("./entry.ts", import.meta.url), { type: "module" });
    const worker = this.#worker;
    worker.postMessage({ job, input });
    this.activity.value = { label };
    return await new Promise((resolve, reject) => {
      this.#reject = reject;
      worker.onerror = (): void => this.#abort(new Error("part of the page did not load; reload it"));
      worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
        if (worker !== this.#worker) return;
        if ("failure" in data) this.#abort(new Error(data.failure));
        else if ("share" in data) this.activity.value = { label, share: data.share };
        else {
          this.#becomeIdle();
          resolve(data.output as Output<Name>);
        }
      };
    });
  }

  /** Stops the job under way, if there is one. */
  cancel(): void {
    if (this.#reject) this.#abort(new Cancelled("cancelled"));
  }

  /** A job cannot be interrupted, so its worker is ended. The next job starts a new one. */
  #abort(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#reject?.(reason);
    this.#becomeIdle();
  }

  #becomeIdle(): void {
    this.#reject = undefined;
    this.activity.value = undefined;
  }
}

/** A runner whose jobs wait their turn. Cancelling stops only the one under way. */
export class QueuedRunner extends Runner {
  #last: Promise<unknown> = Promise.resolve();

  /** Does a job once all before it have ended, however they end. */
  override async run<Name extends JobName>(job: Name, input: Input<Name>, label = ""): Promise<Output<Name>> {
    this.waiting.value++;
    const output = this.#last.then(() => {
      this.waiting.value--;
      return super.run(job, input, label);
    });
    this.#last = Promise.allSettled([output]);
    return await output;
  }
}

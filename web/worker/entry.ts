import { messageOf } from "../model/wording.js";
import type { JobName, ProgressListener, Reply } from "./protocol.js";

interface JobModule {
  run(input: unknown, report: ProgressListener): object | Promise<object>;
}

self.onmessage = async ({ data: { job, input } }: MessageEvent<{ job: JobName; input: unknown }>): Promise<void> => {
  try {
    const { run }: JobModule = await import(`./jobs/${job}.ts`);
    const output = await run(input, (done, total) => reply({ share: done / total }));
    reply({ output }, Object.values(output).flatMap(transferableOf));
  } catch (error) {
    reply({ failure: messageOf(error) });
  }
};

function reply(message: Reply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

/** The bulk of an output is handed over, since copying it would hold up the page. */
function transferableOf(part: unknown): Transferable[] {
  if (part instanceof Int32Array) return [part.buffer];
  return part instanceof ImageBitmap ? [part] : [];
}

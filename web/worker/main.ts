import { messageOf } from "../model/messages.js";
import type { JobName, Reply, Report } from "./protocol.js";

interface Job {
  run(input: unknown, report: Report): object | Promise<object>;
}

self.onmessage = async ({ data: { job, input } }: MessageEvent<{ job: JobName; input: unknown }>): Promise<void> => {
  try {
    const { run }: Job = await import(`./jobs/${job}.ts`);
    const output = await run(input, (done, total) => reply({ share: done / total }));
    const bitmaps = Object.values(output).filter((part) => part instanceof ImageBitmap);
    reply({ output }, bitmaps);
  } catch (error) {
    reply({ failure: messageOf(error) });
  }
};

function reply(message: Reply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

// Loaded before the command, so that the benchmark can learn its peak memory on any system.
import { writeSync } from "node:fs";
import { peakBytes } from "./measure.js";

process.on("exit", () => writeSync(process.stderr.fd, `\n${peakBytes()}`));

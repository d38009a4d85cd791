import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLEW, runNode } from "../command.js";
import { figure, megabytes, printTable } from "../table.js";

const SMALL = 1601;
const LARGE = 4001;
const HUGE = 16_001;
const NANOSECONDS = 1_000_000;

/** The whole command on ever larger maze files. */
export function scale(): void {
  const folder = mkdtempSync(join(tmpdir(), "clew-bench-"));
  try {
    const rows = [SMALL, LARGE, HUGE].flatMap((side) => {
      const file = join(folder, "maze.txt");
      runNode([CLEW, "generate", "--rows", String(side >> 1), "--seed", "1", "--as", "tiles", "-o", file]);
      return [measure(side, ["solve", file]), measure(side, ["exits", file, "--from", "2,2"])];
    });
    printTable("A maze file, whole process", [["", "ms", "ns a tile", "peak MB"], ...rows]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function measure(side: number, args: readonly string[]): string[] {
  const before = performance.now();
  const stderr = runNode(["--import", new URL("../report-memory.js", import.meta.url).href, CLEW, ...args]);
  const time = performance.now() - before;
  const peak = megabytes(Number(stderr.split("\n").at(-1)));
  return [`clew ${args[0]}, ${side} square`, figure(time), figure((time * NANOSECONDS) / side ** 2), peak];
}

import { setTimeout as sleep } from "node:timers/promises";
import { type Animation, carvingAnimation, schedule, searchAnimation } from "../../draw/animation.js";
import { hasTextDrawing, markedLines } from "../../draw/text-drawing.js";
import { markProgress } from "../../draw/text-marks.js";
import { routeCells } from "../../queries/route.js";
import type { Presentation } from "../output/output.js";
import { coloured, compactToFit } from "../output/present-text.js";
import { printNote, standardOutput } from "./terminal.js";

/** How long the last frame stays, before the answer is printed. */
const LAST_FRAME_MS = 800;
const GIF_ADVICE = "add -o maze.gif for an animation";

/** The alternate screen, without a cursor or line wrapping, and the way back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const ERASE_REST = "\x1b[K";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP"] as const;

/** The work behind a result, where there is any to watch. */
export async function animationOf({ maze, record, carving }: Presentation): Promise<Animation | undefined> {
  if (carving) return carvingAnimation(maze, await carving());
  return record && searchAnimation(maze, await record());
}

/** Plays the work behind a result in the terminal, or says why it cannot. */
export async function animate(presentation: Presentation): Promise<void> {
  const { maze, record, carving } = presentation;
  if (!record && !carving) return printNote("There is no search here to animate; --animate goes with solving.");
  if (!process.stdout.isTTY || process.env.TERM === "dumb")
    return printNote(`--animate needs a terminal; ${GIF_ADVICE}.`);
  if (!hasTextDrawing(maze)) return printNote(`A ${maze.shape} maze cannot be played as text; ${GIF_ADVICE}.`);
  const compact = compactToFit(maze, process.stdout.rows);
  if (compact === undefined) return printNote(`The maze is too large to play in this terminal; ${GIF_ADVICE}.`);
  await play((await animationOf(presentation)) as Animation, presentation, compact);
}

async function play(animation: Animation, { maze: solved, route }: Presentation, compact: boolean): Promise<void> {
  const { stops, delay } = schedule(animation);
  const screen = new AlternateScreen();
  try {
    const began = performance.now();
    for (const [frame, steps] of stops.entries()) {
      const { maze, progress } = animation.after(steps);
      const stack = route && steps === animation.steps ? routeCells(solved, route) : progress.stack;
      screen.show([...coloured(markedLines(maze, markProgress(maze, { ...progress, stack }), compact))]);
      await sleep(Math.max(0, began + (frame + 1) * delay - performance.now()));
    }
    await sleep(LAST_FRAME_MS);
  } finally {
    screen.close();
  }
}

/** The terminal's alternate screen. The normal one is restored by `close`, and also on Ctrl-C or Ctrl-Z. */
class AlternateScreen {
  #shown: readonly string[] = [];

  constructor() {
    this.#open();
  }

  /** Shows some lines, writing only those that have changed. */
  show(lines: readonly string[]): void {
    const changes = lines.map((line, row) => (line === this.#shown[row] ? "" : `\x1b[${row + 1}H${ERASE_REST}${line}`));
    standardOutput.write(changes.join(""));
    this.#shown = lines;
  }

  /** Puts back what the terminal showed before. */
  close(): void {
    for (const signal of SIGNALS) process.off(signal, this.#restoreAndResend);
    standardOutput.write(LEAVE);
  }

  #open(): void {
    for (const signal of SIGNALS) process.on(signal, this.#restoreAndResend);
    standardOutput.write(ENTER);
    this.#shown = [];
  }

  readonly #restoreAndResend = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
    // Only a process that was stopped, and has now been resumed, comes this far.
    if (signal === "SIGTSTP") this.#open();
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { type Animation, carvingAnimation, schedule, searchAnimation } from "../draw/animation.js";
import { hasTextDrawing, markedLines } from "../draw/text.js";
import { markProgress, routeCells } from "../draw/text-marks.js";
import { coloured, compactToFit } from "./present-text.js";
import type { Presentation } from "./presentation.js";
import { Screen } from "./screen.js";
import { printNote } from "./terminal.js";

/** Milliseconds for which the last frame stays, before the answer is printed. */
const HOLD = 800;
const INSTEAD = "add -o maze.gif for an animation";

/** The work behind a result, where there is any to watch. */
export async function animationOf({ maze, record, carving }: Presentation): Promise<Animation | undefined> {
  if (carving) return carvingAnimation(maze, await carving());
  return record && searchAnimation(maze, await record());
}

/** Plays the work behind a result in the terminal, or says why it cannot. */
export async function animate(presentation: Presentation): Promise<void> {
  const { maze, record, carving } = presentation;
  if (!record && !carving) return printNote("There is no search here to animate; --animate goes with solving.");
  if (!process.stdout.isTTY || process.env.TERM === "dumb") return printNote(`--animate needs a terminal; ${INSTEAD}.`);
  if (!hasTextDrawing(maze)) return printNote(`A ${maze.shape} maze cannot be played as text; ${INSTEAD}.`);
  const compact = compactToFit(maze, process.stdout.rows);
  if (compact === undefined) return printNote(`The maze is too large to play in this terminal; ${INSTEAD}.`);
  await play((await animationOf(presentation)) as Animation, presentation, compact);
}

async function play(animation: Animation, { maze: solved, route }: Presentation, compact: boolean): Promise<void> {
  const { stops, delay } = schedule(animation);
  const screen = new Screen();
  try {
    const began = performance.now();
    for (const [frame, steps] of stops.entries()) {
      const { maze, progress } = animation.after(steps);
      const stack = route && steps === animation.steps ? routeCells(solved, route) : progress.stack;
      screen.show([...coloured(markedLines(maze, markProgress(maze, { ...progress, stack }), compact))]);
      await sleep(Math.max(0, began + (frame + 1) * delay - performance.now()));
    }
    await sleep(HOLD);
  } finally {
    screen.close();
  }
}

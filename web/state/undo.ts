/** Undo and Redo act on the latest change in sight: a stroke under way, the output in Check, or else the maze. */

import { computed, signal } from "@preact/signals";
import { canRedo, canUndo, type Revision, redo, undo } from "./history.js";
import { isOutputNext, stepOutput } from "./program-output.js";
import { openTab } from "./view-options.js";

/** Which way to go through the history. */
export type Way = "undo" | "redo";

const MAZE_STEPS = { undo: { isPossible: canUndo, take: undo }, redo: { isPossible: canRedo, take: redo } };

/** What a pointer is changing, for as long as it is down. */
export const strokeUnderWay = signal<Revision | undefined>();

const movesOutput = computed(() => (openTab.value === "check" ? isOutputNext.value : { undo: false, redo: false }));

/** Whether there is a step to undo, or to redo. */
export function canStep(way: Way): boolean {
  return movesOutput.value[way] || MAZE_STEPS[way].isPossible.value;
}

/** Undoes or redoes one step. In the middle of a stroke, Undo cancels that stroke and Redo does nothing. */
export function takeStep(way: Way): void {
  if (strokeUnderWay.value) {
    if (way === "undo") strokeUnderWay.value.abandon();
  } else if (movesOutput.value[way]) stepOutput(way);
  else MAZE_STEPS[way].take();
}

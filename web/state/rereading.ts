/** Reads a picture again when its ends are moved, by any means. */

import { computed, effect, signal } from "@preact/signals";
import { chosenAfterReading } from "../model/chosen-ends.js";
import type { Opening } from "../model/opening.js";
import { awaitsReading, editsFor, missingEnd, openingWithEnds } from "../model/picture-ends.js";
import type { Work } from "../model/work.js";
import { Cancelled, Runner } from "../worker/job-runner.js";
import { amend, undo, work } from "./history.js";
import { attempt } from "./notice.js";
import { originOf } from "./open-file.js";
import { withSameView } from "./pan-and-zoom.js";

const reader = new Runner();

/** Whether a pointer is down on the maze. An end that is being dragged is read only where it is let go. */
export const isPointerDown = signal(false);
/** The end that the user is asked to choose. */
export const wantedEnd = computed(() => work.value && missingEnd(work.value.maze));
/** Whether the picture has yet to be read with the ends that are on it. */
export const isRereading = computed(() => work.value !== undefined && awaitsReading(work.value));

/** Reads a picture again whenever its ends have moved. The move and the new reading are one step to undo. */
export function rereadOnEndChange(): void {
  effect(() => {
    if (!isRereading.value) return;
    const now = work.value;
    if (!now?.origin.opening || isPointerDown.value) return;
    const opening = openingWithEnds(now, now.origin.opening);
    // Reading outside the effect keeps the effect from subscribing to the signals that the reading uses.
    const timer = setTimeout(() => attempt("Could not read the picture with that end", () => reread(now, opening)));
    return (): void => {
      clearTimeout(timer);
      reader.cancel();
    };
  });
}

async function reread(now: Work, opening: Opening): Promise<void> {
  const [{ origin }, edits] = [now, editsFor(now, opening)];
  const file = new File([origin.picture ?? opening.file], origin.name);
  try {
    const outcome = await reader.run("open", { ...opening, file, edits });
    if ("reason" in outcome) throw new Error(outcome.reason);
    const next = { ...originOf(outcome, opening), picture: origin.picture ?? file };
    withSameView(() => amend({ origin: next, maze: outcome.maze, chosen: chosenAfterReading(now, outcome.maze) }));
  } catch (error) {
    if (!(error instanceof Cancelled)) undo();
    throw error;
  }
}

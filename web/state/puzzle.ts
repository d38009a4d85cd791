/** A maze from a puzzle's link is shown unsolved, until the user asks for its answer or goes on to another maze. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { Origin } from "../model/work.js";
import { origin } from "./history.js";
import { openTab, showsRoute } from "./view-options.js";

const puzzle = signal<Origin | undefined>();

/** Whether the maze on the page is a puzzle whose answer has not been asked for. */
export const isUnsolved = computed(() => puzzle.value !== undefined);

/** Hides the answer to the maze on the page. */
export function hideAnswer(): void {
  batch(() => {
    puzzle.value = origin.value;
    showsRoute.value = false;
    // A lesson would play the search at once.
    if (openTab.value === "learn") openTab.value = "solve";
  });
}

/** Shows the answer. */
export function showAnswer(): void {
  batch(() => {
    puzzle.value = undefined;
    showsRoute.value = true;
  });
}

/** Ends the puzzle when the route is switched on, a search is watched, or another maze is opened. */
export function watchPuzzle(): void {
  effect(() => {
    if (puzzle.value && (showsRoute.value || openTab.value === "learn" || puzzle.value !== origin.value)) showAnswer();
  });
}

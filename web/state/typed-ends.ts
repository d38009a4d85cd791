import { computed } from "@preact/signals";
import { isSame } from "../../src/grid/position.js";
import type { Position } from "../../src/index.js";
import { givenEndsOf, withChosenEnd, withoutChosenEnd } from "../model/chosen-ends.js";
import type { EndName } from "../model/work.js";
import { maze, Revision, work } from "./history.js";
import { isWatching, searchKind } from "./shown-search.js";

/** The start, if the user has typed it or moved it. A typed one may be a wall or off the maze. */
export const chosenStart = computed(() => work.value && givenEndsOf(work.value).start);
/** The goal, if the user has typed it or moved it. */
export const chosenGoal = computed((): Position | undefined => work.value && givenEndsOf(work.value).goals[0]);

/** A typed start that the lesson on exits must refuse, as the exercise does. */
export const refusedStart = computed(() => {
  const at = isWatching.value && searchKind.value === "exits" ? chosenStart.value : undefined;
  return at && !isSame(at, maze.value?.start) ? at : undefined;
});

/** Takes any position for an end, or with none forgets the one that was chosen. It is a step that can be undone. */
export function typeEnd(end: EndName, at: Position | undefined): void {
  const chosen = (end === "start" ? chosenStart : chosenGoal).value;
  if (at ? isSame(at, chosen) : !chosen) return;
  new Revision().apply((before) => (at ? withChosenEnd(before, end, { at }) : withoutChosenEnd(before, end)));
}

/** Forgets both chosen ends, as one step. */
export function clearEnds(): void {
  new Revision().apply((before) => withoutChosenEnd(withoutChosenEnd(before, "start"), "goal"));
}

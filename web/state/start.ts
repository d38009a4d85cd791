import { batch, computed, signal } from "@preact/signals";
import { cellAt, isSame } from "../../src/grid/position.js";
import { clearanceOf, latticeOf } from "../../src/grid/search-space.js";
import { isSet } from "../../src/grid/terrain.js";
import type { Maze, Position } from "../../src/index.js";
import { withEnd } from "../model/work.js";
import { isWatching, topic } from "./topic.js";
import { maze, origin, Revision } from "./work.js";

/** The start as it was typed. It holds until the maze next changes. */
const typed = signal<{ at: Position; on: Maze | undefined } | undefined>();

/** The start, if the user has typed it or moved it. A typed one may be a wall or off the maze. */
export const chosenStart = computed(() => {
  if (typed.value && typed.value.on === maze.value) return typed.value.at;
  const start = maze.value?.start;
  return start && !isSame(start, origin.value?.maze.start) ? start : undefined;
});

/** A typed start that the lesson on exits must refuse, as the exercise does. */
export const refusedStart = computed(() => {
  const at = isWatching.value && topic.value === "exits" ? chosenStart.value : undefined;
  return at && !isSame(at, maze.value?.start) ? at : undefined;
});

/** Takes any position for the start. The mark moves there only if it is floor. */
export function typeStart(at: Position): void {
  batch(() => {
    new Revision().apply((before) =>
      canStandAt(before, at) && !isSame(at, before.start) ? withEnd(before, "start", at) : before,
    );
    typed.value = { at, on: maze.value };
  });
}

function canStandAt(shown: Maze, at: Position): boolean {
  return latticeOf(shown.terrain).contains(at.row, at.column) && isSet(clearanceOf(shown.terrain), cellAt(shown, at));
}

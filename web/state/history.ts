import { computed, signal } from "@preact/signals";
import type { Maze } from "../../src/index.js";
import type { Work } from "../model/work.js";

interface History {
  readonly past: readonly Work[];
  readonly present: Work | undefined;
  readonly future: readonly Work[];
}

/** Each step may hold a copy of the walls, so a large maze has fewer. */
const MOST = { steps: 200, cells: 200_000_000 };

const history = signal<History>({ past: [], present: undefined, future: [] });

/** Every step, for the browser to keep. */
export const steps = computed(() => history.value);
/** What is on the page. It is missing only until the first maze arrives. */
export const work = computed(() => history.value.present);
/** The maze on the page. */
export const maze = computed(() => work.value?.maze);
/** Where it came from. This stays the same through every edit. */
export const origin = computed(() => work.value?.origin);
/** Whether there is a step to undo. */
export const canUndo = computed(() => history.value.past.length > 0);
/** Whether there is a step to redo. */
export const canRedo = computed(() => history.value.future.length > 0);

/** Puts some work on the page, as a step that can be undone. */
export function commit(next: Work): void {
  const { past, present } = history.value;
  const kept = Math.min(MOST.steps, Math.ceil(MOST.cells / (next.maze.rows * next.maze.columns)));
  history.value = { past: present ? [...past, present].slice(-kept) : past, present: next, future: [] };
}

/** Restores a stored history. Anything that has been opened meanwhile becomes its next step. */
export function resume(kept: History): void {
  const { present } = history.value;
  history.value = kept;
  if (present) commit(present);
}

/** Goes back a step. */
export function undo(): void {
  const { past, present, future } = history.value;
  if (!present || past.length === 0) return;
  history.value = { past: past.slice(0, -1), present: past.at(-1), future: [present, ...future] };
}

/** Takes a step again. */
export function redo(): void {
  const { past, present, future } = history.value;
  if (!present || future.length === 0) return;
  history.value = { past: [...past, present], present: future[0], future: future.slice(1) };
}

/** Replaces the work on the page, with no step of its own to undo. */
export function amend(next: Work): void {
  history.value = { ...history.value, present: next };
}

/** Any number of changes to the work that are undone as one, such as a stroke. */
export class Revision {
  readonly #before = history.value;
  #isAbandoned = false;

  /** Changes the work. */
  apply(change: (before: Work) => Work): void {
    const { present } = history.value;
    if (!present || this.#isAbandoned) return;
    const next = change(present);
    if (next === present) return;
    if (history.value === this.#before) commit(next);
    else amend(next);
  }

  /** Changes only the maze. */
  applyToMaze(change: (before: Maze) => Maze): void {
    this.apply((before) => {
      const changed = change(before.maze);
      return changed === before.maze ? before : { ...before, maze: changed };
    });
  }

  /** Takes it all back, leaves nothing of it to redo, and ignores any further change. */
  abandon(): void {
    if (!this.#isAbandoned) history.value = this.#before;
    this.#isAbandoned = true;
  }
}

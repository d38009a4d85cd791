/** What the student's program printed, and its earlier versions for Undo. */

import { batch, computed, signal } from "@preact/signals";
import type { Work } from "../model/work.js";
import { maze, work } from "./history.js";
import { attempt } from "./notice.js";
import { decoder } from "./runners.js";

/** A text of the output, and the work that was on the page when it was replaced. */
interface Version {
  readonly text: string;
  readonly work: Work | undefined;
}

const MOST_VERSIONS = 50;

/** The output. */
export const output = signal("");
/** Its versions for Undo and for Redo. In each list, the next to come back is last. */
const versions = { undo: signal<readonly Version[]>([]), redo: signal<readonly Version[]>([]) };
/** The text after the latest keystroke. Typing that goes on from it is undone in one step. */
let lastTyped: string | undefined;

/** Whether the next step to undo, and to redo, is the output's and not the maze's. */
export const isOutputNext = computed(() => {
  const isNext = (list: readonly Version[]): boolean => list.length > 0 && list.at(-1)?.work === work.value;
  return { undo: isNext(versions.undo.value), redo: isNext(versions.redo.value) };
});

/** Replaces the output, as a step that can be undone. */
export function replaceOutput(text: string): void {
  if (text === output.value) return;
  lastTyped = undefined;
  batch(() => {
    versions.undo.value = [...versions.undo.value, { text: output.value, work: work.value }].slice(-MOST_VERSIONS);
    versions.redo.value = [];
    output.value = text;
  });
}

/** Takes the output as it is after a keystroke. */
export function typeOutput(text: string): void {
  if (output.value === lastTyped && isOutputNext.value.undo) output.value = text;
  else replaceOutput(text);
  lastTyped = text;
}

/** Undoes or redoes a change to the output, if there is one. */
export function stepOutput(way: "undo" | "redo"): void {
  const [from, to] = way === "undo" ? [versions.undo, versions.redo] : [versions.redo, versions.undo];
  const next = from.value.at(-1);
  if (!next) return;
  lastTyped = undefined;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { text: output.value, work: work.value }];
    output.value = next.text;
  });
}

/** Takes a file's text for the output. If that fails, the output stays as it was. */
export async function openOutput(file: File): Promise<void> {
  const { rows = 0, columns = 0 } = maze.value ?? {};
  await attempt(`Could not read ${file.name}`, async () => {
    replaceOutput((await decoder.run("decode", { file, size: { rows, columns } }, `Reading ${file.name}`)).text);
  });
}

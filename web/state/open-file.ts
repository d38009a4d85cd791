import { batch, computed, signal } from "@preact/signals";
import type { Maze } from "../../src/index.js";
import { chosenAfterReading } from "../model/chosen-ends.js";
import type { Opening, Refusal } from "../model/opening.js";
import { editsFor, missingEnd } from "../model/picture-ends.js";
import type { Origin, Work } from "../model/work.js";
import type { Opened } from "../worker/jobs/open.js";
import { commit, work } from "./history.js";
import { inMemory, rasterised } from "./in-memory.js";
import { attempt, dismiss } from "./notice.js";
import { opener } from "./runners.js";
import { chosenTool, openTab } from "./view-options.js";

/** A file that is not open, since it could not be read or awaits a choice. It is no part of the history. */
export interface FileQuestion extends Refusal {
  readonly opening: Opening;
}

const asked = signal<{ question: FileQuestion; during: Work | undefined } | undefined>();

/** The question that awaits an answer. Changing the open maze dismisses it. */
export const question = computed(() => (asked.value?.during === work.value ? asked.value?.question : undefined));

/** The file that is being read, and how. A second change of its options builds on the first. */
export const fileBeingRead = signal<Opening | undefined>();

/** Forgets the file that was asked about. */
export function dropQuestion(): void {
  asked.value = undefined;
}

/** The file that the user chose last. A slower one that was chosen before it must not replace it. */
let latestFile: File | undefined;

/** Opens a file that the user has chosen, and keeps its bytes for any later reading. */
export async function openFile(file: File): Promise<void> {
  latestFile = file;
  await attempt(`Could not open ${file.name}`, async () => {
    const copy = await inMemory(file);
    if (file === latestFile) void open({ file: copy });
  });
}

/**
 * Opens a maze of any format. If that fails, the maze on the page stays.
 * Where that maze came from the same file, it keeps the edits that still apply.
 */
export async function open(opening: Opening): Promise<void> {
  const { name } = opening.file;
  const now = work.value?.origin.opening?.file === opening.file ? work.value : undefined;
  if (question.value?.opening.file !== opening.file) dropQuestion();
  const edits = now && editsFor(now, opening);
  fileBeingRead.value = opening;
  await attempt(`Could not open ${name}`, async () => {
    const file = await rasterised(opening.file);
    const outcome = await opener.run("open", { ...opening, file, edits }, `Reading ${name}`);
    if ("reason" in outcome) return ask({ ...outcome, opening });
    const origin = originOf(outcome, opening);
    if (!now) return showMaze(origin);
    dropQuestion();
    const chosen = outcome.lost.length === 0 ? chosenAfterReading(now, outcome.maze) : undefined;
    commit({ origin, maze: outcome.maze, chosen });
  });
  if (fileBeingRead.value === opening) fileBeingRead.value = undefined;
}

/** Opens one of the page's own examples. Those that mark no ends are meant that way, so nothing is said of it. */
export async function openExample(name: string, text: string): Promise<void> {
  await attempt(`Could not open ${name}`, async () => {
    const outcome = await opener.run("open", { file: new File([text], name), asText: {} }, `Reading ${name}`);
    if ("reason" in outcome) throw new Error(outcome.reason);
    showMaze({ ...outcome.origin, warnings: [] });
  });
}

/** Puts a new maze on the page. The tool goes back to Move, so that no click changes it. */
export function showMaze(origin: Origin, maze: Maze = origin.maze): void {
  batch(() => {
    dropQuestion();
    chosenTool.value = "move";
    if (missingEnd(maze)) openTab.value = "solve";
    commit({ origin, maze });
  });
}

/** The origin of what a worker has read, with the user's own file, and a warning of any edits that were lost. */
export function originOf({ origin, lost }: Opened, opening: Opening): Origin {
  const losses = new Intl.ListFormat("en-GB").format(lost);
  const loss = losses
    ? [`this reading has no place for ${losses}; Undo goes back to the last one, as you left it`]
    : [];
  return { ...origin, opening, warnings: [...loss, ...origin.warnings] };
}

/** With no choices to show, the reason is an error like any other. */
function ask(next: FileQuestion): void {
  asked.value = { question: next, during: work.value };
  if (next.choices.length === 0) throw new Error(next.reason);
  dismiss();
}

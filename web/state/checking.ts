import { computed, signal } from "@preact/signals";
import { createMaze } from "../../src/grid/maze.js";
import { isSame } from "../../src/grid/position.js";
import { capitalised, messageOf } from "../model/messages.js";
import { pointOf } from "../model/places.js";
import type { Origin, Work } from "../model/work.js";
import type { CheckRequest, Judgement } from "../worker/jobs/check.js";
import { lookAt } from "./camera.js";
import { attempt } from "./notice.js";
import { checker, decoder, keepUp } from "./runners.js";
import { chosenStart, refusedStart } from "./start.js";
import { mode } from "./view.js";
import { maze, origin, work } from "./work.js";

interface Outcome {
  readonly submission: CheckRequest;
  readonly origin: Origin | undefined;
  readonly judgement?: Judgement;
  readonly failure?: string;
}

/** Any more rings would hide the maze. */
const MOST_FAULTS_SHOWN = 99;

/** What the student's program printed. */
export const output = signal("");
/** Whether only a shortest route is right. */
export const wantsShortest = signal(false);
/** Whether the output must have the exercise's own drawing and words. */
export const wantsExactText = signal(false);
/** What the output's lists call the first row and column. */
export const base = signal<"0" | "1">("1");

const submission = computed((): CheckRequest | undefined => {
  if (mode.value !== "check" || !work.value || !/\S/.test(output.value)) return undefined;
  return {
    maze: work.value.maze,
    output: output.value,
    options: { shortest: wantsShortest.value, strict: wantsExactText.value, base: base.value === "0" ? 0 : 1 },
    chosenStart: chosenStart.value,
    hasGoal: hasGoal(work.value),
  };
});

const latest = signal<Outcome | undefined>();
/** While a change is being judged, the outcome before it still stands, so that the marks never blink. */
const standing = computed(() => (submission.value && latest.value?.origin === origin.value ? latest.value : undefined));
const chosen = signal<{ index: number; of: Judgement | undefined } | undefined>();

/** What has been made of the output, while the Check tab is open. */
export const judgement = computed(() => standing.value?.judgement);
/** The faults that are listed and marked. */
export const shownFaults = computed(() => judgement.value?.faults.slice(0, MOST_FAULTS_SHOWN) ?? []);
/** Why the output could not be judged. */
export const failure = computed(() => standing.value?.failure);
/** Whether the verdict has yet to catch up with the page. */
export const isChecking = computed(() => standing.value?.submission !== submission.value);
/** Which fault the user has picked out. */
export const chosenFault = computed(() => (chosen.value?.of === judgement.value ? chosen.value?.index : undefined));

/** The verdict in a few words. */
export const verdict = computed(() => {
  if (!submission.value) return "Nothing to check yet";
  if (!judgement.value) return failure.value ? "Not checked" : "Checking…";
  const { faults } = judgement.value;
  if (faults.some(({ code }) => code === "undecided")) return "Undecided";
  return faults.length === 0 ? "Correct" : "Not correct";
});

/** The maze with the ends to show: those that an output was judged by, and none where the start is refused. */
export const shownMaze = computed(() => {
  const ends = refusedStart.value ? {} : judgement.value?.ends;
  return maze.value && ends ? createMaze(maze.value.terrain, ends) : maze.value;
});

/** Picks out a fault, and brings its place into view. */
export function chooseFault(index: number): void {
  chosen.value = { index, of: judgement.value };
  const at = judgement.value?.faults[index].at;
  const point = at && maze.value && pointOf(maze.value, at);
  if (point) lookAt(point);
}

/** Takes a file's text for the output. If that fails, the output stays as it was. */
export async function openOutput(file: File): Promise<void> {
  const { rows = 0, columns = 0 } = maze.value ?? {};
  await attempt(`Could not read ${file.name}`, async () => {
    output.value = (await decoder.run("decode", { file, size: { rows, columns } }, `Reading ${file.name}`)).text;
  });
}

/** Judges the output whenever it, the maze or an option changes. */
export function keepChecking(): void {
  keepUp(
    () => submission.value && { submission: submission.value, origin: origin.value },
    async (asked) => {
      try {
        latest.value = { ...asked, judgement: await checker.run("check", asked.submission, "Checking") };
      } catch (error) {
        latest.value = { ...asked, failure: capitalised(messageOf(error)) };
      }
    },
  );
}

function hasGoal({ maze: { goals }, origin: opened }: Work): boolean {
  return !opened.lacksGoal || goals.some((goal, index) => !isSame(goal, opened.maze.goals[index]));
}

import { computed, signal } from "@preact/signals";
import type { Ends } from "../../src/grid/maze.js";
import { createMaze } from "../../src/grid/maze.js";
import { isSame } from "../../src/grid/position.js";
import { fileMazeOf, givenEndsOf, isOnFloor } from "../model/chosen-ends.js";
import { pointOf } from "../model/places.js";
import { capitalised, messageOf } from "../model/wording.js";
import type { Origin, Work } from "../model/work.js";
import type { CheckRequest, Judgement } from "../worker/jobs/check.js";
import { maze, origin, work } from "./history.js";
import { lookAt } from "./pan-and-zoom.js";
import { output } from "./program-output.js";
import { checker, runOnLatest } from "./runners.js";
import { refusedStart } from "./typed-ends.js";
import { openTab } from "./view-options.js";

interface Outcome {
  readonly submission: CheckRequest;
  readonly origin: Origin | undefined;
  readonly judgement?: Judgement;
  /** Why there can be no verdict until the user gives the ends. */
  readonly request?: string;
  readonly failure?: string;
}

/** Any more rings would hide the maze. */
const MOST_FAULTS_SHOWN = 99;

/** Whether only a shortest route is right. */
export const wantsShortest = signal(false);
/** Whether the output must have the exercise's own drawing and words. */
export const wantsExactText = signal(false);
/** What the output's lists call the first row and column. */
export const base = signal<"0" | "1">("1");

const submission = computed((): CheckRequest | undefined => {
  if (openTab.value !== "check" || !work.value || !/\S/.test(output.value)) return undefined;
  return {
    file: fileMazeOf(work.value),
    chosen: givenEndsOf(work.value),
    output: output.value,
    options: { shortest: wantsShortest.value, strict: wantsExactText.value, base: base.value === "0" ? 0 : undefined },
  };
});

const latest = signal<Outcome | undefined>();
/** The last outcome is shown until the next is ready, so that the marks do not flicker. */
const currentResult = computed(() =>
  submission.value && latest.value?.origin === origin.value ? latest.value : undefined,
);
const chosen = signal<{ index: number; of: Judgement | undefined } | undefined>();

/** What has been made of the output, while the Check tab is open. */
export const judgement = computed(() => currentResult.value?.judgement);
/** The faults that are listed and marked. */
export const shownFaults = computed(() => judgement.value?.faults.slice(0, MOST_FAULTS_SHOWN) ?? []);
/** Why the page is asking for the ends, if it is. */
export const endsRequest = computed(() => currentResult.value?.request);
/** Why the output could not be judged. */
export const failure = computed(() => currentResult.value?.failure);
/** Whether the verdict is out of date. */
export const isChecking = computed(() => currentResult.value?.submission !== submission.value);
/** Which fault the user has picked out. */
export const chosenFault = computed(() => (chosen.value?.of === judgement.value ? chosen.value?.index : undefined));

/** The start that the user chose, where the output named another that was used instead. */
export const unusedStart = computed(() => {
  const [found, chosen] = [judgement.value, currentResult.value?.submission.chosen.start];
  return found && chosen && !isSame(chosen, found.exitsFrom ?? found.ends.start) ? chosen : undefined;
});

/** The verdict in a few words. */
export const verdict = computed(() => {
  if (!submission.value) return "Nothing to check yet";
  if (endsRequest.value) return "Where are the ends?";
  if (!judgement.value) return failure.value ? "Not checked" : "Checking…";
  const { faults } = judgement.value;
  if (faults.some(({ code }) => code === "undecided")) return "Undecided";
  return faults.length === 0 ? "Correct" : "Not correct";
});

/**
 * The maze with the ends to show: those that an output was judged by, and none where the start is refused.
 * Check never shows a default end, since no output is judged by one.
 */
export const shownMaze = computed(() => {
  const ends = refusedStart.value
    ? {}
    : (judgement.value?.ends ?? (openTab.value === "check" && work.value && knownEnds(work.value)));
  return maze.value && ends ? createMaze(maze.value.terrain, ends) : maze.value;
});

/** Picks out a fault, and brings its place into view. */
export function chooseFault(index: number): void {
  chosen.value = { index, of: judgement.value };
  const at = judgement.value?.faults[index].at;
  const point = at && maze.value && pointOf(maze.value, at);
  if (point) lookAt(point);
}

/** Judges the output whenever it, the maze or an option changes. */
export function checkOnChange(): void {
  runOnLatest(
    () => submission.value && { submission: submission.value, origin: origin.value },
    async (asked) => {
      try {
        latest.value = { ...asked, ...(await checker.run("check", asked.submission, "Checking")) };
      } catch (error) {
        latest.value = { ...asked, failure: capitalised(messageOf(error)) };
      }
    },
  );
}

function knownEnds(now: Work): Ends {
  const [file, given] = [fileMazeOf(now).maze, givenEndsOf(now)];
  const start = given.start ? [given.start].find((at) => isSame(at, now.maze.start)) : file.start;
  return { start, goals: given.goals.length > 0 ? given.goals.filter((at) => isOnFloor(file, at)) : file.goals };
}

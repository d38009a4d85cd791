import { computed, signal } from "@preact/signals";
import { counted, grouped } from "../../src/grid/words.js";
import { placementOf } from "../../src/picture/build/placement.js";
import { describeLength } from "../../src/picture/build/route-line.js";
import { capitalised, messageOf } from "../model/messages.js";
import { awaitsReading } from "../model/picture-ends.js";
import type { Work } from "../model/work.js";
import type { SearchAnswer } from "../worker/jobs/search.js";
import { Cancelled } from "../worker/runner.js";
import type { Topic } from "../worker/solving.js";
import { refusedStart } from "./given-ends.js";
import { isUnsolved } from "./puzzle.js";
import { isPointerDown, isRereading, wantedEnd } from "./rereading.js";
import { keepUp, searcher } from "./runners.js";
import { isWatching, topic } from "./topic.js";
import { origin, work } from "./work.js";

interface SearchSettings {
  readonly topic: Topic | undefined;
  readonly isWatched: boolean;
  readonly retries: number;
}

interface Finding {
  readonly work: Work;
  readonly request: SearchSettings;
  readonly answer?: SearchAnswer;
  readonly failure?: string;
  readonly isCancelled?: boolean;
}

const COST_DIGITS = 1;

const retries = signal(0);
const request = computed(
  (): SearchSettings => ({ topic: topic.value, isWatched: isWatching.value, retries: retries.value }),
);
const latest = signal<Finding | undefined>();
/** While an edit is being solved, the finding before it still stands, so that the route never blinks. */
const standing = computed(() => {
  const finding = latest.value;
  return finding?.work.origin === origin.value && finding?.request === request.value ? finding : undefined;
});

/** What has been found in the maze on the page. */
export const answer = computed(() => (refusedStart.value ? undefined : standing.value?.answer));
/** Whether a search has yet to catch up with the page. */
export const isSearching = computed(() => standing.value?.work !== work.value || isRereading.value);

/** What a picture still needs, before anything can be said of its route. */
const pending = computed(() => {
  if (wantedEnd.value) return `Tap the ${wantedEnd.value}`;
  if (isRereading.value && !isPointerDown.value) return "Reading the picture again…";
  const finding = standing.value;
  if (!finding || finding.answer?.route || !awaitsReading(finding.work)) return undefined;
  return isRereading.value ? "Let go to look for a route" : "Solving…";
});

/** Whether the user stopped the search before it had an answer. */
export const isCancelled = computed(() => standing.value?.isCancelled === true);

/** The answer in a few words. */
export const status = computed(() => {
  if (pending.value) return pending.value;
  if (isUnsolved.value) return "Find the way";
  const { answer: found, failure } = standing.value ?? {};
  if (refusedStart.value) return "Unable to start";
  if (failure) return capitalised(failure);
  if (!found) return "Solving…";
  const { route, exits } = found;
  if (exits) return describeExits(exits.reached.length, exits.reached.length + exits.unreached.length);
  if (!route) return "No route";
  const maze = standing.value?.work.maze;
  if (route.pixels && maze && placementOf(maze)?.kind === "pixels") return describeLength(route.pixels);
  const cost = route.cost !== route.steps ? `, cost ${Number(route.cost.toFixed(COST_DIGITS))}` : "";
  return counted(route.steps, "step") + cost;
});

/** Solves the maze whenever it, or what is asked of it, changes. */
export function keepAnswering(): void {
  for (const asked of [origin, request]) asked.subscribe(() => searcher.cancel());
  keepUp(
    () => work.value && { work: work.value, request: request.value },
    async (asked) => {
      try {
        const found = await searcher.run("search", { maze: asked.work.maze, ...asked.request }, "Searching");
        latest.value = { ...asked, answer: found };
      } catch (error) {
        latest.value = { ...asked, failure: messageOf(error), isCancelled: error instanceof Cancelled };
      }
    },
  );
}

/** Starts a cancelled search again. */
export function resumeSearch(): void {
  if (isCancelled.value) retries.value++;
}

function describeExits(reached: number, all: number): string {
  return all === 0 ? "No exits" : `${grouped(reached)} of ${counted(all, "exit")} reachable`;
}

import { computed, signal } from "@preact/signals";
import { counted, grouped } from "../../src/grid/words.js";
import { placementOf } from "../../src/picture/build/placement.js";
import { describeLength } from "../../src/picture/build/route-line.js";
import { awaitsReading } from "../model/picture-ends.js";
import { capitalised, messageOf } from "../model/wording.js";
import type { Work } from "../model/work.js";
import { Cancelled } from "../worker/job-runner.js";
import type { SearchAnswer } from "../worker/jobs/search.js";
import type { SearchKind } from "../worker/search-requests.js";
import { origin, work } from "./history.js";
import { isUnsolved } from "./puzzle.js";
import { isPointerDown, isRereading, wantedEnd } from "./rereading.js";
import { runOnLatest, searcher } from "./runners.js";
import { isWatching, searchKind } from "./shown-search.js";
import { refusedStart } from "./typed-ends.js";

interface SearchSettings {
  readonly searchKind: SearchKind | undefined;
  readonly isWatched: boolean;
  readonly retries: number;
}

interface SearchResult {
  readonly work: Work;
  readonly request: SearchSettings;
  readonly answer?: SearchAnswer;
  readonly failure?: string;
  readonly isCancelled?: boolean;
}

const COST_DIGITS = 1;

const retries = signal(0);
const request = computed(
  (): SearchSettings => ({ searchKind: searchKind.value, isWatched: isWatching.value, retries: retries.value }),
);
const latest = signal<SearchResult | undefined>();
/** The last result is shown until the next is ready, so that the route does not flicker. */
const currentResult = computed(() => {
  const result = latest.value;
  return result?.work.origin === origin.value && result?.request === request.value ? result : undefined;
});

/** What has been found in the maze on the page. */
export const answer = computed(() => (refusedStart.value ? undefined : currentResult.value?.answer));
/** Whether the search's result is out of date. */
export const isSearching = computed(() => currentResult.value?.work !== work.value || isRereading.value);

/** What a picture still needs, before anything can be said of its route. */
const pending = computed(() => {
  if (wantedEnd.value) return `Tap the ${wantedEnd.value}`;
  if (isRereading.value && !isPointerDown.value) return "Reading the picture again…";
  const result = currentResult.value;
  if (!result || result.answer?.route || !awaitsReading(result.work)) return undefined;
  return isRereading.value ? "Let go to look for a route" : "Solving…";
});

/** Whether the user stopped the search before it had an answer. */
export const isCancelled = computed(() => currentResult.value?.isCancelled === true);

/** The answer in a few words. */
export const status = computed(() => {
  if (pending.value) return pending.value;
  if (isUnsolved.value) return "Find the way";
  const { answer: found, failure } = currentResult.value ?? {};
  if (refusedStart.value) return "Unable to start";
  if (failure) return capitalised(failure);
  if (!found) return "Solving…";
  const { route, exits } = found;
  if (exits) return describeExits(exits.reached.length, exits.reached.length + exits.unreached.length);
  if (!route) return "No route";
  const maze = currentResult.value?.work.maze;
  if (route.pixels && maze && placementOf(maze)?.kind === "pixels") return describeLength(route.pixels);
  const cost = route.cost !== route.steps ? `, cost ${Number(route.cost.toFixed(COST_DIGITS))}` : "";
  return counted(route.steps, "step") + cost;
});

/** Solves the maze whenever it, or what is asked of it, changes. */
export function solveOnChange(): void {
  for (const asked of [origin, request]) asked.subscribe(() => searcher.cancel());
  runOnLatest(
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

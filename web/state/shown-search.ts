import { computed, effect, signal } from "@preact/signals";
import type { Algorithm } from "../../src/index.js";
import type { SearchKind } from "../worker/search-requests.js";
import { openTab } from "./view-options.js";

/** Whether the lesson is on finding a route, or every exit. */
export const aim = signal<"route" | "exits">("route");
/** The search for a route that the user chose. */
export const chosenAlgorithm = signal<Algorithm>("stack");
/** What Learn is set to, whichever tab is open. */
export const lessonSearch = computed((): SearchKind => (aim.value === "exits" ? "exits" : chosenAlgorithm.value));
/** The search whose answer Save shows and saves. With none, that is a best route. */
export const savedSearch = signal<SearchKind | undefined>();

/** Whether a search is being watched step by step. */
export const isWatching = computed(() => openTab.value === "learn");
/** The search whose answer is on the page. With none, that is a best route. */
export const searchKind = computed((): SearchKind | undefined => {
  if (openTab.value === "save") return savedSearch.value;
  return isWatching.value ? lessonSearch.value : undefined;
});

/** Has Save open on the answer that the tab before it showed. */
export function carrySearchToSave(): void {
  effect(() => {
    if (openTab.value !== "save") savedSearch.value = isWatching.value ? lessonSearch.value : undefined;
  });
}

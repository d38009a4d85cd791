import { computed, signal } from "@preact/signals";
import type { Spot } from "../model/plane.js";
import { maze, origin } from "./history.js";

/** One of the panel's tabs. */
export type TabName = "solve" | "learn" | "check" | "make" | "save";
/** What dragging on the maze does. */
export type Tool = "move" | "draw" | "erase";

/** The tab that is open. */
export const openTab = signal<TabName>("solve");
/** The tool chosen for solving. */
export const chosenTool = signal<Tool>("move");
/** The current tool. Walls are drawn only where the tools can be seen. */
export const tool = computed(() => (openTab.value === "solve" ? chosenTool.value : "move"));
/** Whether the route is drawn, on the page and in what is saved. */
export const showsRoute = signal(true);
/** Whether the user has asked to see a picture's walls as they were understood. */
export const wantsWalls = signal(false);
/** Whether the walls must be shown, because the picture could not show a change to them. */
export const needsWalls = computed(() => tool.value !== "move" || maze.value?.terrain !== origin.value?.maze.terrain);
/** The picture that is shown in place of the walls, if any. */
export const picture = computed(() => (wantsWalls.value || needsWalls.value ? undefined : origin.value?.picture));

const pointed = signal<{ spot: Spot; on: unknown } | undefined>();

/** The spot that the keyboard, or a hovering tool, would act on. */
export const cursor = computed(() => (pointed.value?.on === origin.value ? pointed.value?.spot : undefined));

/** Moves the cursor, or hides it. */
export function setCursor(spot: Spot | undefined): void {
  pointed.value = spot && { spot, on: origin.value };
}

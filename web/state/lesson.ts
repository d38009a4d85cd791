import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { origin } from "./history.js";
import { answer, isCancelled, resumeSearch } from "./search-result.js";
import { lessonSearch } from "./shown-search.js";

/** A step of a lesson, and whether it plays on from there. */
export interface LessonPlace {
  readonly step?: number | undefined;
  readonly isPlaying: boolean;
}

/** At normal speed a search plays for this long, unless that would be slower than the least pace. */
const USUAL_SECONDS = 16;
const LEAST_STEPS_PER_SECOND = 4;

/** In steps and parts of a step. Infinity holds it at the end, however the maze is changed. */
const playhead = signal(0);
const wantsPlay = signal(false);
/** Where the playhead last stopped. The playhead itself moves at every frame, which is too often to store. */
const lastStop = signal(0);

/** How many steps the search takes in all. */
export const length = computed(() => answer.value?.events?.length ?? 0);
/** How many of them are shown. */
export const step = computed(() => Math.min(Math.floor(playhead.value), length.value));
/** Whether the search is playing, or will as soon as it is ready. */
export const isPlaying = computed(() => wantsPlay.value && !isCancelled.value);
/** How many times faster than normal it plays. */
export const speed = signal(1);

/** Where the lesson stands, for the browser to keep. With no step, it is at the end. */
export const lessonPlace = computed(
  (): LessonPlace => ({
    step: Number.isFinite(lastStop.value) ? Math.floor(lastStop.value) : undefined,
    isPlaying: wantsPlay.value,
  }),
);

/** Puts the lesson at a place. */
export function resumeLesson({ step: to = Infinity, isPlaying: plays }: LessonPlace): void {
  batch(() => {
    playhead.value = to;
    lastStop.value = to;
    wantsPlay.value = plays;
  });
}

/** Brings {@link lessonPlace} up to the playhead, for when the page is about to go. */
export function noteLessonPlace(): void {
  lastStop.value = playhead.value;
}

/** Pauses at a step. */
export function seek(to: number): void {
  resumeLesson({ step: answer.value && to >= length.value ? Infinity : Math.max(0, to), isPlaying: false });
  resumeSearch();
}

/** Pauses, or plays on. From the end, it plays again. */
export function playOrPause(): void {
  const isAtEnd = playhead.value >= (answer.value ? length.value : Infinity);
  resumeLesson({ step: !isPlaying.value && isAtEnd ? 0 : playhead.value, isPlaying: !isPlaying.value });
  resumeSearch();
}

/** Starts each new lesson, and moves it on while it plays. On another tab it has no steps, and so keeps its place. */
export function runLessons(): void {
  effect(() => {
    // A student wants the list of exits first, so that lesson opens at its end.
    const opensOnAnswer = lessonSearch.value === "exits" || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const plays = origin.value !== undefined && !opensOnAnswer;
    resumeLesson({ step: plays ? 0 : Infinity, isPlaying: plays });
  });
  effect(() => (isPlaying.value && length.value > 0 ? untracked(play) : undefined));
}

/** Plays until the function that it returns is called. */
function play(): () => void {
  let before = performance.now();
  const advance = (): void => {
    request = requestAnimationFrame(advance);
    const now = performance.now();
    const pace = Math.max(LEAST_STEPS_PER_SECOND, length.value / USUAL_SECONDS) * speed.value;
    playhead.value += (pace * (now - before)) / 1000;
    before = now;
    if (playhead.value >= length.value) seek(Infinity);
  };
  let request = requestAnimationFrame(advance);
  return () => cancelAnimationFrame(request);
}

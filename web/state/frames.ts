import { computed, signal } from "@preact/signals";
import { covers, type Patch, patchInView } from "../model/patch.js";
import type { Origin } from "../model/work.js";
import { Runner } from "../worker/job-runner.js";
import type { Painting, PaintState } from "../worker/jobs/paint.js";
import { judgement, shownMaze } from "./checking.js";
import { origin } from "./history.js";
import { step } from "./lesson.js";
import { attempt } from "./notice.js";
import { bounds, camera, viewport } from "./pan-and-zoom.js";
import { runOnLatest } from "./runners.js";
import { answer } from "./search-result.js";
import { isDark } from "./theme.js";
import { openTab, picture, showsRoute } from "./view-options.js";

/** A painted patch of a maze. The page only slides and scales these, so panning costs the same for any maze. */
export interface PaintedFrame extends Painting {
  readonly patch: Patch;
  readonly state: PaintState;
  readonly origin: Origin | undefined;
}

/** The share of the canvas that is painted beyond each of its edges, ready for a pan. */
const SPARE = 0.3;

const painter = new Runner();

const state = computed(
  (): PaintState | undefined =>
    shownMaze.value && {
      terrain: shownMaze.value.terrain,
      start: shownMaze.value.start,
      goals: shownMaze.value.goals,
      marks: judgement.value?.marks,
      answer: answer.value,
      step: step.value,
      picture: picture.value,
      showsRoute: showsRoute.value && openTab.value !== "check",
      isDark: isDark.value,
      density: viewport.value.density,
    },
);

/** The latest frame, and the latest of the whole maze, which fills in round it during a quick pan or zoom. */
export const frames = signal<{ readonly latest?: PaintedFrame; readonly whole?: PaintedFrame | undefined }>({});
/** The state of the search at the step that is shown. */
export const replayMoment = computed(() => frames.value.latest?.replayMoment);
/** Whether a new maze has yet to be painted for the first time. */
export const awaitsFirstFrame = computed(() => frames.value.latest?.origin !== origin.value);
/** Whether the latest frame reaches every edge of the view, at the camera's scale. */
export const fillsView = computed(() => {
  const patch = frames.value.latest?.patch;
  return patch !== undefined && covers(patch, patchSeen(0));
});
/** Whether the latest frame is out of date, or does not fill the view. */
export const isPainting = computed(() => frames.value.latest?.state !== state.value || !fillsView.value);

/** Has a worker paint the maze whenever the latest frame is out of date or too small. */
export function paintOnChange(): void {
  let sent: PaintState | undefined;
  origin.subscribe(() => painter.cancel());
  runOnLatest(
    () =>
      isPainting.value && state.value
        ? { state: state.value, patch: patchSeen(SPARE), origin: origin.value }
        : undefined,
    async (wanted) => {
      const changes = changesBetween(sent, wanted.state);
      const isPainted = await attempt("Could not draw the maze", async () => {
        show({ ...wanted, ...(await painter.run("paint", { changes, patch: wanted.patch })) });
      });
      sent = isPainted ? wanted.state : undefined;
    },
  );
}

function patchSeen(spare: number): Patch {
  return patchInView(camera.value, bounds.value, viewport.value, spare);
}

function changesBetween(before: PaintState | undefined, after: PaintState): Partial<PaintState> {
  const parts = Object.entries(after).filter(([name, part]) => !before || part !== before[name as keyof PaintState]);
  return Object.fromEntries(parts);
}

function show(latest: PaintedFrame): void {
  const before = frames.value;
  const kept = before.whole?.origin === latest.origin ? before.whole : undefined;
  const whole = latest.patch.isWhole ? latest : kept;
  frames.value = { latest, whole };
  // Left to the garbage collector, sixty bitmaps a second would soon fill a phone's memory.
  for (const frame of [before.latest, before.whole]) if (frame !== whole) frame?.bitmap.close();
}

import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { positionOf } from "../../src/grid/position.js";
import { pressKey, showCursor } from "../input/keys.js";
import { Pointers } from "../input/pointer-events.js";
import { isWall } from "../model/wall-editing.js";
import { isChecking } from "../state/checking.js";
import { awaitsFirstFrame, isPainting } from "../state/frames.js";
import { maze } from "../state/history.js";
import { viewport } from "../state/pan-and-zoom.js";
import { isSearching } from "../state/search-result.js";
import { cursor, setCursor } from "../state/view-options.js";
import { compose } from "./compose.js";
import { KeyHints } from "./key-hints.js";

const isBusy = computed(() => isSearching.value || isChecking.value || isPainting.value);

const cursorPlace = computed(() => {
  if (!maze.value || !cursor.value) return "";
  const { row, column } = positionOf(maze.value, cursor.value.cell);
  return `Row ${row + 1}, column ${column + 1}: ${isWall(maze.value, cursor.value) ? "wall" : "open"}`;
});

/** The maze, which takes the pointer and the keyboard. */
export function MazeCanvas(): JSX.Element {
  return (
    <div class={awaitsFirstFrame.value ? "maze awaited" : "maze"} role="application" aria-label="Maze editor">
      <canvas
        ref={attach}
        tabIndex={0}
        aria-label="The maze"
        aria-describedby="keys"
        aria-busy={isBusy}
        onKeyDown={pressKey}
        onFocus={showCursorForKeyboard}
        onBlur={(): void => setCursor(undefined)}
      />
      <KeyHints />
      <p class="unseen" aria-live="polite">
        {cursorPlace}
      </p>
    </div>
  );
}

function showCursorForKeyboard({ target }: FocusEvent): void {
  if ((target as Element).matches(":focus-visible")) showCursor();
}

function attach(canvas: HTMLCanvasElement | null): (() => void) | undefined {
  const context = canvas?.getContext("2d");
  if (!canvas || !context) return undefined;
  const listening = new AbortController();
  new Pointers(canvas).listen(listening.signal);
  const sizing = new ResizeObserver(([{ contentRect }]) => {
    const [width, height] = [contentRect.width, contentRect.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    viewport.value = { width, height, density: devicePixelRatio };
  });
  sizing.observe(canvas);
  const stopComposing = effect(() => compose(context));
  return () => {
    listening.abort();
    sizing.disconnect();
    stopComposing();
  };
}

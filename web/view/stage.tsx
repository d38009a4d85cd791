import type { JSX } from "preact";
import { counted, grouped } from "../../src/grid/words.js";
import { placementOf } from "../../src/picture/build/placement.js";
import type { Work } from "../model/work.js";
import { verdict } from "../state/checking.js";
import { work } from "../state/history.js";
import { fit, ZOOM_STEP, zoom } from "../state/pan-and-zoom.js";
import { isUnsolved, showAnswer } from "../state/puzzle.js";
import { status } from "../state/search-result.js";
import { canStep, takeStep } from "../state/undo.js";
import { openTab } from "../state/view-options.js";
import { Button, IconButton } from "./buttons.js";
import { MazeCanvas } from "./maze-canvas.js";
import { SearchSummary } from "./search-state.js";

/** The maze, with its answer above it. */
export function Stage(): JSX.Element {
  return (
    <main class="stage">
      <div class="stage-bar">
        <div class="summary">
          <output>{openTab.value === "check" ? verdict : status}</output>
          <SearchSummary />
          <p>{work.value && describe(work.value)}</p>
        </div>
        {isUnsolved.value && openTab.value !== "check" && (
          <Button isPrimary onPress={showAnswer}>
            Show the answer
          </Button>
        )}
        <IconButton icon="undo" label="Undo" isOff={!canStep("undo")} onPress={(): void => takeStep("undo")} />
        <IconButton icon="redo" label="Redo" isOff={!canStep("redo")} onPress={(): void => takeStep("redo")} />
        <hr />
        <IconButton icon="minus" label="Zoom out" onPress={(): void => zoom(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" onPress={(): void => zoom(ZOOM_STEP)} />
        <IconButton icon="fit" label="Show the whole maze" onPress={fit} />
      </div>
      <MazeCanvas />
    </main>
  );
}

function describe({ origin, maze }: Work): string {
  // A photo's fine grid is the reader's own, and its size would mean nothing to the user.
  if (placementOf(maze)?.kind === "pixels") return origin.name;
  const size =
    maze.shape === "circle" ? counted(maze.rows, "ring") : `${grouped(maze.rows)} × ${grouped(maze.columns)}`;
  return `${origin.name} · ${size}`;
}
